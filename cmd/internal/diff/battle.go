package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine/scenario"
)

// Effects tells in a player's words how two settings of one scenario's options differ.
func Effects(off, on *scenario.Scenario) []Change {
	var c comparison
	a, b := battle{off, phrase.ByTitle, true}, battle{on, phrase.ByTitle, true}
	c.set("objectives", a.objectives(), b.objectives())
	c.set("exits", a.exits(), b.exits())
	c.set("units", a.units(), b.units())
	c.set("events", a.events(), b.events())
	return c.changes
}

// battle lists the things of a scenario that options can change.
type battle struct {
	*scenario.Scenario
	call phrase.Naming
	// effectsOnly leaves out events that do nothing.
	effectsOnly bool
}

func condition(options *scenario.Expr) []property { return properties("condition", phrase.If(options)) }

// joined leaves out what is empty.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// objectives that share a location are told apart by whom they pay and the options that they need.
func (b battle) objectives() []thing {
	return listOf(b.Objectives, func(o *scenario.Objective) thing {
		t := site(b.Map, o.At, "points", o.Points, "paid", phrase.Payment(*o), "only for", o.For, "condition", phrase.If(o.If))
		t.summary = joined(phrase.Worth(b.Scenario, *o, b.call), phrase.If(o.If))
		t.keys = append([]string{joined(o.At.String(), o.For, phrase.If(o.If)), joined(o.At.String(), o.For)}, t.keys...)
		return t
	})
}

func (b battle) exits() []thing {
	return listOf(b.Exits, func(exit *scenario.Exit) thing {
		who, at := b.call.Who(b.Scenario, exit.Who), b.call.Area(b.Map, exit.Areas)
		return thing{
			subject: who, keys: []string{joined(who, at, phrase.If(exit.If)), joined(who, at), who, at},
			summary:    joined("at "+at, phrase.Count(exit.Points, "point")+" a unit", phrase.If(exit.If)),
			properties: append(properties("for", who, "at", at, "points", exit.Points), condition(exit.If)...),
		}
	})
}

// units are the deployed ones and then the reinforcements that have names, so that one can be followed from either
// to the other. The rest are part of their action.
func (b battle) units() []thing {
	things := listOf(b.Units, func(u *scenario.Unit) thing { return b.unit(u, "") })
	occasions := b.occasions()
	for _, p := range preview.Prospects(b.Scenario) {
		for _, u := range p.Units {
			if u.At, u.Force = p.At, p.Force; u.Name != "" {
				things = append(things, b.unit(&u, joined(b.when(occasions, p), string(p.Entry))))
			}
		}
	}
	return things
}

// unit knows one by its name, else by where it stands, and an unnamed one that has moved by its kind.
func (b battle) unit(u *scenario.Unit, arrival string) thing {
	kind, force := &b.Technology.Types[u.Type], b.call.Force(b.Scenario, u.Force)
	t := thing{subject: quoted(u.Name), unordered: arrival != "", properties: slices.Concat(
		properties(
			"name", quoted(u.Name), "force", force, "type", kind.Name, "at", u.At, "strength", share(u.Strength, u.MaxStrength(kind)),
			"fire strength", share(u.FireStrength, kind.MaxFireStrength()), "mode", u.Mode,
			"max strength", own(u.OwnStrength != 0, u.MaxStrength(kind)), "morale break", own(u.OwnMoraleBreak != nil, u.MoraleBreak(kind)),
			"formation", quoted(phrase.Formations(u.Formations)), "order", phrase.Order(b.Map, u.Order, b.call),
		),
		condition(u.If), properties("arrives", cmp.Or(arrival, "at the start")),
	)}
	anonymous := *u
	anonymous.Name = ""
	t.summary = joined(fmt.Sprintf("%s %s at %v", force, phrase.Unit(b.Scenario, &anonymous, b.call), u.At), arrival)
	sort := force + " " + kind.Name
	t.keys = []string{fmt.Sprint(t.properties), u.Name, joined(sort, u.At.String(), arrival), ""}
	if u.Name == "" {
		t.subject, t.keys[3] = "unnamed "+sort, sort
	}
	return t
}

// share and own keep a change to a type's figure from being told again for each of its units.
func share(has, most int) string {
	if has == most {
		return "full"
	}
	return fmt.Sprint(has)
}

func own(isOwn bool, figure int) string {
	if !isOwn {
		return "its type's"
	}
	return fmt.Sprint(figure)
}

// occasions names each event: by its name, so that a new cue is one change, or else by its cue.
func (b battle) occasions() map[*scenario.Event]string {
	names, cues := map[*scenario.Event]string{}, map[string]int{}
	for i := range b.Events {
		event := &b.Events[i]
		switch cues[event.Name]++; {
		case event.Name == "":
			names[event] = joined(phrase.If(event.If), event.Cue())
		case cues[event.Name] == 1:
			names[event] = "event " + event.Name
		default:
			names[event] = fmt.Sprintf("event %s (cue %d)", event.Name, cues[event.Name])
		}
	}
	return names
}

func (b battle) when(occasions map[*scenario.Event]string, p preview.Prospect) string {
	parts := []string{occasions[p.Event]}
	for _, around := range p.Within {
		parts = append(parts, phrase.Action(b.Scenario, around, b.call))
	}
	return joined(parts...)
}

// events has a thing for each named event, and one for each action, known again by what it does or else by when.
func (b battle) events() (things []thing) {
	occasions, actions := b.occasions(), map[*scenario.Event][]thing{}
	for _, p := range preview.Prospects(b.Scenario) {
		when, told := b.when(occasions, p), *p.Action
		told.Units = slices.DeleteFunc(slices.Clone(p.Units), func(u scenario.Unit) bool { return u.Name != "" })
		switch what := phrase.Action(b.Scenario, &told, b.call); {
		case len(p.Actions) > 0, len(p.Units) > 0 && len(told.Units) == 0:
		case p.Kind == scenario.If || p.Kind == scenario.After:
			actions[p.Event] = append(actions[p.Event], deed(joined(when, what), "", nothing))
		case p.Kind == scenario.GivePlan:
			actions[p.Event] = append(actions[p.Event], deed(when, "plan "+p.Who.String(), what))
		default:
			actions[p.Event] = append(actions[p.Event], deed(when, string(p.Kind), what))
		}
	}
	for i := range b.Events {
		switch event := &b.Events[i]; {
		case event.Name != "":
			things = append(things, thing{
				subject: occasions[event], summary: joined(phrase.If(event.If), event.Cue()),
				properties: append(properties("", event.Cue()), condition(event.If)...),
			})
		case len(event.Actions) == 0 && !b.effectsOnly:
			things = append(things, deed(occasions[event], "", nothing))
		}
		things = append(things, actions[&b.Events[i]]...)
	}
	return things
}

const nothing = "nothing happens"

func deed(when, kind, what string) thing {
	return thing{
		subject: when, summary: what, keys: []string{when + what, what, when + " " + kind},
		properties: []property{{value: what}, {value: when, subject: what}},
	}
}
