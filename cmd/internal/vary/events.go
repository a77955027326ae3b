package vary

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// events go by their names. Others are numbered from 1, since a turn that stood for one could not be varied.
func (e *editor) events() {
	counts, timed := map[string]int{}, map[string][]*scenario.Event{}
	for i := range e.Events {
		if event := &e.Events[i]; !event.IsTrigger() {
			timed[event.Name] = append(timed[event.Name], event)
		}
	}
	for i := range e.Events {
		event, word := &e.Events[i], "event"
		if event.IsTrigger() {
			word = "when"
		}
		path, about := "event."+event.Name, provided(event.Cue(), event.If)
		if event.Name == "" {
			counts[word]++
			path = fmt.Sprint(word, ".", counts[word])
		}
		if path = e.unique(path); event.IsTrigger() {
			e.numbers(path+".number", about, event.When)
			e.whole(path+".for", 0, scenario.MaxTurns, &event.For).About = about
		} else {
			e.turns(path, about, event)
		}
		if cues := timed[event.Name]; event.Name != "" && cues != nil && cues[0] == event {
			e.shift("event."+event.Name, cues...)
		} else if event.Name == "" && event.First != event.Last {
			e.shift(path, event)
		}
		for action := range event.All() {
			e.action(path, about, action)
		}
	}
	e.weatherKinds()
}

func (e *editor) turns(path, about string, event *scenario.Event) {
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
	if event.Chance > 0 {
		e.whole(path+".chance", 1, 100, &event.Chance).About = about
	}
}

// shift moves every turn of some cues together, to ask what an earlier or a later arrival does.
func (e *editor) shift(path string, cues ...*scenario.Event) {
	first, last := scenario.MaxTurns, 1
	for _, cue := range cues {
		first, last = min(first, cue.First), max(last, cue.Last)
	}
	e.add(path+".shift", 0, 1-first, scenario.MaxTurns-last, func(value scenario.Fixed) {
		for _, cue := range cues {
			cue.First, cue.Last = cue.First+int(value/scenario.One), cue.Last+int(value/scenario.One)
		}
	}).About = "so many turns later"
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

func (e *editor) action(path, about string, action *scenario.Action) {
	switch action.Kind {
	case scenario.After:
		e.whole(path+".after", 1, scenario.MaxTurns, &action.Turns).About = about
	case scenario.If:
		e.numbers(path+".if.number", about+": "+phrase.If(action.Condition), action.Condition)
	case scenario.Replace:
		e.whole(path+".replace."+e.Forces[action.Force].Name, 1, scenario.MaxReplacements, &action.Points).About = about
	case scenario.Award:
		e.whole(path+".award."+e.Sides[action.Side].Name, -scenario.MaxPoints, scenario.MaxPoints, &action.Points).About = about
	case scenario.Grant:
		e.whole(path+".grant."+e.Forces[action.Force].Name, -scenario.MaxPoints, scenario.MaxPoints, &action.Points).About = about
	case scenario.Damage:
		e.whole(path+".damage", 1, scenario.MaxStrength, &action.Points).About = about + ": " + phrase.Action(e.Scenario, action, phrase.ByName)
	case scenario.ChangeWeather:
		e.weather(path+".weather", about+": "+phrase.Sky(*action.Weather), action.Weather)
	case scenario.Reinforce:
		for i := range action.Units {
			if unit := &action.Units[i]; unit.Name == "" {
				e.unit(path+".reinforce."+e.Technology.Types[unit.Type].Name, unit)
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
