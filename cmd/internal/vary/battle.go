package vary

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

func (e *editor) victory() {
	for i := range e.Objectives {
		objective := &e.Objectives[i]
		name := objective.At.String()
		if place := slices.IndexFunc(e.Map.Places, func(p scenario.Place) bool { return p.At == objective.At }); place >= 0 {
			name = e.Map.Places[place].Name
		}
		f := e.whole("objective."+name+".points", 0, scenario.MaxPoints, &objective.Points)
		f.alias, f.About = spell("objective."+objective.At.String()+".points"), "paid "+phrase.Payment(*objective)
	}
	v := &e.Victory
	unsetIfZero(e.whole("victory.turns", 1, scenario.MaxTurns, &v.Turns))
	unsetIfZero(e.whole("victory.points", 1, scenario.MaxPoints*scenario.MaxMultiplier, &v.Points))
	for i, side := range e.Sides {
		e.whole("victory.score."+side.Name+".objectives", 0, scenario.MaxMultiplier, &v.Scoring[i].Objectives)
		e.whole("victory.score."+side.Name+".control", 0, scenario.MaxMultiplier, &v.Scoring[i].Control)
		e.whole("victory.score."+side.Name+".kills", 0, scenario.MaxMultiplier, &v.Scoring[i].Kills)
	}
	for unitType := range e.Technology.Types {
		e.value(unitType)
	}
}

func unsetIfZero(f *Figure) {
	if *f.Value == 0 {
		f.Value = nil
	}
}

// value is followed by the heirs that are not known to have their own.
func (e *editor) value(unitType int) {
	types, values := e.Technology.Types, e.Victory.Values
	sharers := func() []int {
		found := []int{unitType}
		for i := 0; i < len(found); i++ {
			for heir := range types {
				if types[heir].Parent == types[found[i]].Name && values[heir] == values[unitType] && !slices.Contains(e.stated, "value "+types[heir].Name) {
					found = append(found, heir)
				}
			}
		}
		return found
	}
	f := e.add("victory.value."+types[unitType].Name, scenario.Whole(values[unitType]), 0, scenario.MaxPoints, func(value scenario.Fixed) {
		for _, sharer := range sharers() {
			values[sharer] = int(value / scenario.One)
		}
	})
	f.followers = func() (paths []string) {
		for _, heir := range sharers()[1:] {
			paths = append(paths, "victory.value."+types[heir].Name)
		}
		return paths
	}
}

// everyUnit yields the deployed units and then the reinforcements.
func (e *editor) everyUnit(yield func(*scenario.Unit) bool) {
	lists := [][]scenario.Unit{e.Units}
	for action := range e.Actions() {
		lists = append(lists, action.Units)
	}
	for _, list := range lists {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

func (e *editor) units() {
	for i, recruit := range e.Roster()[:len(e.Units)] {
		e.unit("deploy."+recruit.Name, &e.Units[i])
	}
}

func (e *editor) unit(path string, unit *scenario.Unit) {
	path, kind := e.unique(path), &e.Technology.Types[unit.Type]
	about := fmt.Sprintf("%s of %s at %v", kind.Name, e.Forces[unit.Force].Name, unit.At)
	e.whole(path+".strength", kind.KillLevel+1, kind.Strength, &unit.Strength).About = about
	if kind.Fire != nil {
		e.whole(path+".fire_strength", 0, kind.Fire.Strength, &unit.FireStrength).About = about
	}
}

// events are numbered from 1 in the order written, since a turn that names one could not be varied.
func (e *editor) events() {
	var timetable, triggers []*scenario.Event
	for i := range e.Events {
		if e.Events[i].IsTrigger() {
			triggers = append(triggers, &e.Events[i])
		} else {
			timetable = append(timetable, &e.Events[i])
		}
	}
	for i, event := range timetable {
		path := fmt.Sprint("event.", i+1)
		about := event.Cue()
		if len(event.Actions) > 0 {
			about += ": " + string(event.Actions[0].Kind)
		}
		if event.First == event.Last {
			e.whole(path+".turn", 1, scenario.MaxTurns, &event.First, &event.Last).About = about
		} else {
			e.whole(path+".first", 1, event.Last, &event.First).About = about
			e.whole(path+".last", event.First, scenario.MaxTurns, &event.Last).About = about
			e.whole(path+".every", 1, scenario.MaxTurns, &event.Every).About = about
		}
		e.actions(path, event.Cue(), event.Actions)
	}
	for i, trigger := range triggers {
		path := fmt.Sprint("when.", i+1)
		about := "when " + trigger.When.String()
		e.numbers(path+".number", about, trigger.When)
		e.actions(path, about, trigger.Actions)
	}
	e.weatherKinds()
}

func (e *editor) numbers(path, about string, expr *scenario.Expr) {
	if expr.Op == scenario.NumberConstant {
		const limit = scenario.MaxPoints * scenario.MaxMultiplier
		e.decimal(path, -limit, limit, &expr.Number).About = about
	}
	for i := range expr.Args {
		e.numbers(path, about, &expr.Args[i])
	}
}

func (e *editor) actions(path, about string, actions []scenario.Action) {
	for i := range actions {
		switch action := &actions[i]; action.Kind {
		case scenario.Replace:
			e.whole(path+".replace."+e.Forces[action.Force].Name, 1, scenario.MaxReplacements, &action.Points).About = about
		case scenario.Award:
			e.whole(path+".award."+e.Sides[action.Side].Name, -scenario.MaxPoints, scenario.MaxPoints, &action.Points).About = about
		case scenario.ChangeWeather:
			e.weather(path+".weather", about+": "+phrase.Sky(*action.Weather), action.Weather)
		case scenario.Reinforce:
			for u := range action.Units {
				unit := &action.Units[u]
				e.unit(path+".reinforce."+phrase.Title(unit.Name, e.Technology.Types[unit.Type].Name), unit)
			}
		}
	}
}

func (e *editor) weatherKinds() {
	var kinds []string
	spells := map[string][]*scenario.Weather{}
	for action := range e.Actions() {
		if w := action.Weather; action.Kind == scenario.ChangeWeather {
			if spells[w.Kind] = append(spells[w.Kind], w); len(spells[w.Kind]) == 1 {
				kinds = append(kinds, w.Kind)
			}
		}
	}
	for _, kind := range kinds {
		e.weather("weather."+kind, "in every event that brings it", spells[kind]...)
	}
}

func (e *editor) weather(path, about string, spells ...*scenario.Weather) {
	for i, effect := range phrase.WeatherEffects {
		var places []*int
		for _, w := range spells {
			places = append(places, []*int{&w.Attack, &w.Defend, &w.Fire, &w.LandMove, &w.SeaMove, &w.Sighting}[i])
		}
		f := e.whole(path+"."+strings.ReplaceAll(effect, " ", "_"), -10, 10, places...)
		if f.About = about; slices.ContainsFunc(places, func(place *int) bool { return *place != *places[0] }) {
			f.Value = nil
		}
	}
}
