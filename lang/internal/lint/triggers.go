package lint

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// readyTriggers finds the conditions that are meant to wait for something in play, and hold before anyone has moved.
func (p *pass) readyTriggers() {
	doubtful := func(event scenario.Event) bool { return event.IsTrigger() && asksAboutPlay(event.When) }
	// The defaults are tried, and then each option changed alone.
	for changed := -1; changed < len(p.Options) && slices.ContainsFunc(p.Events, doubtful); changed++ {
		choices, with := map[string]bool{}, ""
		if changed >= 0 {
			option := p.Options[changed]
			choices[option.Name], with = !option.On, " with "+option.Name+map[bool]string{true: " off", false: " on"}[option.On]
		}
		opening := p.opening(choices)
		for i, event := range p.Events {
			if taken, _ := opening.Scenario().Settles(event.If); taken && doubtful(event) && opening.Evaluate(event.When).Holds() {
				p.reportReady(i, opening, with)
			}
		}
	}
}

func (p *pass) reportReady(i int, opening *engine.Game, with string) {
	name := absentee(opening, p.Events[i].When)
	if p.Events[i].For > 0 && name == "" {
		return // holding on for so long is what it asks
	}
	d := p.diags.Warnf(p.origins.Events[i], diag.HoldsAtStart, "this condition holds at the start%s, before anyone has moved", with)
	if name != "" {
		d.Helpf("%[1]s is not on the map then; ask for destroyed(%[1]s), or add arrived(%[1]s)", diag.Quote(name))
	}
	d.Helpf("add what must happen first, such as turn >= 2; what is meant for the start belongs in turn 1")
}

// opening starts a game in which only the certain events happen.
func (p *pass) opening(choices map[string]bool) *engine.Game {
	s := *p.Scenario
	s.Events = slices.Clone(s.Events)
	for i, event := range s.Events {
		if !event.IsCertain() {
			s.Events[i].When = &scenario.Expr{Op: scenario.WordConstant, Name: "no"}
		}
	}
	g, _ := engine.New(&s, engine.Setup{Options: choices})
	return g
}

// asksAboutPlay tells a condition that needs the players from one that the timetable and the options settle.
func asksAboutPlay(e *scenario.Expr) bool {
	if !e.IsOperator() {
		return !e.IsConstant() && !slices.Contains([]string{"turn", "weather", "happened", "arrived"}, e.Op)
	}
	return slices.ContainsFunc(e.Args, func(arg scenario.Expr) bool { return asksAboutPlay(&arg) })
}

// absentee names a unit or a formation that a condition asks about and that is yet to arrive.
func absentee(g *engine.Game, e *scenario.Expr) string {
	if e.Op == scenario.UnitConstant || e.Op == scenario.TroopsConstant {
		arrived := scenario.Expr{Op: "arrived", Args: []scenario.Expr{{Op: scenario.TroopsConstant, Name: e.Name}}}
		if !g.Evaluate(&arrived).Holds() {
			return e.Name
		}
	}
	for i := range e.Args {
		if name := absentee(g, &e.Args[i]); name != "" {
			return name
		}
	}
	return ""
}
