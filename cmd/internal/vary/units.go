package vary

import (
	"fmt"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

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

// units lists the deployed ones and the reinforcements that have names. Others go by their event.
func (e *editor) units() {
	for i, recruit := range e.Roster()[:len(e.Units)] {
		e.unit("deploy."+recruit.Name, &e.Units[i])
	}
	for action := range e.Actions() {
		for i := range action.Units {
			if unit := &action.Units[i]; unit.Name != "" {
				e.unit("deploy."+unit.Name, unit)
			}
		}
	}
}

func (e *editor) unit(path string, unit *scenario.Unit) {
	path, kind := e.unique(path), &e.Technology.Types[unit.Type]
	about := provided(fmt.Sprintf("%s of %s at %v", kind.Name, e.Forces[unit.Force].Name, unit.At), unit.If)
	most, least := unit.MaxStrength(kind), unit.Strength
	if e.Technology.Combat.Volley && most == 1 {
		return // it is whole or destroyed
	}
	e.whole(path+".strength", kind.KillLevel+1, most, &unit.Strength).About = about
	if unit.Strength == most {
		least = kind.KillLevel + 1
	}
	e.own(path+".max_strength", most, least, func(value int) {
		if unit.OwnStrength = value; unit.Strength == most {
			unit.Strength = value
		}
	}).About = about
	if e.Technology.Rules.Morale {
		e.own(path+".morale_break", unit.MoraleBreak(kind), 0, func(value int) { unit.OwnMoraleBreak = &value }).About = about
	}
	if kind.Fire != nil {
		e.whole(path+".fire_strength", 0, kind.Fire.Strength, &unit.FireStrength).About = about
	}
}

// own adds a figure that a unit takes from its type until it is given another.
func (e *editor) own(path string, now, least int, set func(int)) *Figure {
	return e.add(path, scenario.Whole(now), least, scenario.MaxStrength, func(value scenario.Fixed) {
		if value != scenario.Whole(now) {
			set(int(value / scenario.One))
		}
	})
}

// provided adds the options that a figure's owner depends on.
func provided(about string, options *scenario.Expr) string {
	if options == nil {
		return about
	}
	return about + ", " + phrase.If(options)
}
