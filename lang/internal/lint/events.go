package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

func (p *pass) lateEvents() {
	last := p.lastTurn()
	for i := range p.Events {
		switch event, first := &p.Events[i], earliest(&p.Events[i]); {
		case first <= last:
			p.lateActions(event, first)
		case event.IsTrigger():
			p.diags.Warnf(p.origins.Events[i], diag.LateEvent, "this condition cannot hold before turn %d, and the game ends after turn %d", first, last).
				Helpf("ask for an earlier turn, or raise turns in victory")
		default:
			p.diags.Warnf(p.origins.Events[i], diag.LateEvent, "this event never happens: it is for turn %d%s, and the game ends after turn %d", first, p.clockOf(first), last).
				Helpf("move it earlier, or raise turns in victory")
		}
	}
}

func (p *pass) clockOf(turn int) string {
	if p.Start == nil {
		return ""
	}
	return " (" + p.Clock(turn) + ")"
}

// absentTargets finds the actions that come before any of their units can be on the map.
func (p *pass) absentTargets() {
	p.eachAction(func(action *scenario.Action, _, last, _ int) {
		if !slices.Contains([]scenario.ActionKind{scenario.Withdraw, scenario.Damage, scenario.Transfer}, action.Kind) {
			return
		}
		arrival := 0
		for _, m := range p.members {
			if action.Text != "" && (m.Name == action.Text || slices.Contains(m.Formations, action.Text)) && (arrival == 0 || m.turn < arrival) {
				arrival = m.turn
			}
		}
		if arrival > last {
			p.diags.Warnf(p.origins.Actions[action].Span, diag.EarlyEvent, "this does nothing: it happens by turn %d, and %s does not arrive before turn %d", last, diag.Quote(action.Text), arrival).
				Helpf("it acts only on units that are on the map; to keep one from coming, put an if around its reinforce action")
		}
	})
}

func (p *pass) lateActions(event *scenario.Event, first int) {
	for action, around := range event.All() {
		if begins := first + around.Delay; begins <= p.lastTurn() && begins+action.Turns > p.lastTurn() {
			p.diags.Warnf(p.origins.Actions[action].Span, diag.LateEvent, "this delay cannot end before turn %d, and the game ends after turn %d", begins+action.Turns, p.lastTurn()).
				Helpf("shorten it, or raise turns in victory")
		}
	}
}

// earliest is the first turn on which an event might happen.
func earliest(event *scenario.Event) int {
	if event.IsTrigger() {
		return max(1, earliestTurn(event.When)) + event.For
	}
	return event.First
}

// earliestTurn reads only the plain comparisons of turn with a number.
func earliestTurn(e *scenario.Expr) int {
	switch {
	case e.Op == "and":
		return max(earliestTurn(&e.Args[0]), earliestTurn(&e.Args[1]))
	case e.Op == "or":
		return min(earliestTurn(&e.Args[0]), earliestTurn(&e.Args[1]))
	case len(e.Args) != 2 || e.Args[0].Op != "turn" || e.Args[1].Op != scenario.NumberConstant:
	case e.Op == ">":
		return int(e.Args[1].Number/scenario.One) + 1
	case e.Op == ">=" || e.Op == "==":
		return int(e.Args[1].Number / scenario.One)
	}
	return 1
}

// replacements finds those for which the force has no unit of the right kind by then.
func (p *pass) replacements() {
	p.eachAction(func(action *scenario.Action, _, last, _ int) {
		if action.Kind != scenario.Replace {
			return
		}
		transferred := false
		for other := range p.Actions() {
			transferred = transferred || other.Kind == scenario.Transfer && other.Force == action.Force
		}
		belongs := func(m member) bool { return (m.Force == action.Force || transferred) && m.turn <= last }
		if slices.ContainsFunc(p.members, func(m member) bool { return belongs(m) && action.Pool.Serves(&p.Technology.Types[m.Type]) }) {
			return
		}
		lacking := map[scenario.Pool]string{scenario.LandPool: "land unit", scenario.SeaPool: "sea unit", scenario.FirePool: "unit with ranged fire"}[action.Pool]
		if !slices.ContainsFunc(p.members, belongs) {
			lacking = "unit"
		}
		p.diags.Warnf(p.origins.Actions[action].Span, diag.IdleReplacements, "nobody can take these %s replacements: %s has no %s by then",
			scenario.PoolNames()[action.Pool], p.Forces[action.Force].Name, lacking).Helpf("replacements rebuild damaged units; new units come by reinforce")
	})
}
