package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// searches bounds the marches tried for standing orders, since each may cover the whole map.
const searches = 100

// ways finds the standing orders and the exits that lead where their units can never go.
func (p *pass) ways() {
	tried := 0
	for _, m := range p.members {
		if m.Order == nil {
			continue
		}
		for _, goal := range m.Order.Route {
			if tried++; tried <= searches && !p.canReach([]member{m}, scenario.Areas{{From: goal, To: goal}}) {
				p.fault(m, diag.NoWay, "cannot carry out its order: it has no way to %v", goal).
					Helpf("choose a location that it can enter, or open a way in the map or in the %v chart", m.Mode.CostChart())
			}
		}
	}
	for i, exit := range p.Exits[:min(len(p.Exits), searches)] {
		leavers := slices.DeleteFunc(slices.Clone(p.members), func(m member) bool { return !p.Includes(exit.Who, m.Force, m.Name, m.Formations) })
		if len(leavers) > 0 && !p.canReach(leavers, exit.Areas) {
			p.diags.Warnf(p.origins.Exits[i], diag.NoWay, "no unit of %v has a way to this exit", exit.Who).
				Helpf("every way to it is closed by the movement charts; open one, or move the exit")
		}
	}
}

func (p *pass) canReach(members []member, goal scenario.Areas) (reached bool) {
	for unitType := range p.Technology.Types {
		p.march(unitType, members, func(at scenario.Location, _ int64) bool {
			reached = reached || goal.Contains(at)
			return !reached
		})
	}
	return reached
}
