package engine

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
)

// Plan is what the scenario asks some units to do. It binds no one: the computer follows it, and a player is shown it.
type Plan struct {
	Who    scenario.Who    `cbor:"who"`
	Stance scenario.Stance `cbor:"stance"`
	Areas  scenario.Areas  `cbor:"areas,omitempty"`
	// Turn and Moment order the plans. Those of one event, or of one turn's timetable, are given together.
	Turn   int `cbor:"turn"`
	Moment int `cbor:"moment,omitempty"`
	// Foreseen marks one that follows from the timetable alone.
	Foreseen bool `cbor:"foreseen,omitempty"`
}

func (p *Plan) compareAge(other *Plan) int {
	return cmp.Or(cmp.Compare(p.Turn, other.Turn), cmp.Compare(p.Moment, other.Moment))
}

func (g *Game) givePlan(action *scenario.Action, turn int, foreseen bool) {
	plan := Plan{Who: action.Who, Stance: action.Stance, Areas: action.Areas, Turn: turn, Foreseen: foreseen}
	if !foreseen {
		plan.Moment = g.memory.Moment
	}
	g.memory.Plans = append(slices.DeleteFunc(g.memory.Plans, func(old Plan) bool {
		return old.Who == plan.Who && old.Stance == plan.Stance && slices.Equal(old.Areas, plan.Areas) && old.compareAge(&plan) <= 0
	}), plan)
	g.brief()
	for side := range g.sides {
		if g.concerns(plan.Who, side) {
			g.emit(Event{Kind: PlanGiven, Side: side, Plan: &plan}, g.teams[side])
		}
	}
}

// concerns tells whether any of the units meant are the side's, or are to come to it.
func (g *Game) concerns(who scenario.Who, side int) bool {
	if who.Kind != scenario.TroopsConstant {
		return slices.ContainsFunc(g.forces, func(force scenario.Force) bool {
			return force.Side == side && g.scenario.Includes(who, g.scenario.ForceIndex(force.Name), "", nil)
		})
	}
	ours := func(force int) bool { return g.scenario.SideOf(force) == side }
	for _, recruit := range slices.Concat(g.script.named[who.Name], g.script.formed[who.Name]) {
		if p := g.byID[recruit.ID]; p != nil && ours(p.Force) || p == nil && ours(recruit.Force) {
			return true
		}
	}
	return false
}

// brief tells each side its own plans and the areas that have been revealed to it.
func (g *Game) brief() {
	for _, v := range g.views {
		v.plans = slices.DeleteFunc(slices.Clone(g.memory.Plans), func(plan Plan) bool { return !g.concerns(plan.Who, v.side) })
		v.watched = nil
		for _, w := range g.memory.Watches {
			if w.Side == v.side {
				v.watched = append(v.watched, w.Areas...)
			}
		}
	}
}

// PlansFor gives the plans in force for one of the side's units. A plan to attack, defend or delay replaces older
// ones; of those given together, only the ones that name the unit most narrowly count. A plan to avoid an area lasts
// until a newer one sends the unit there, or is none.
func (v *View) PlansFor(u *Unit) (plans []Plan) {
	var tasks, bans []Plan
	for _, plan := range v.plans {
		switch {
		case !v.scenario.Includes(plan.Who, u.Force, u.Name, u.Formations):
		case plan.Stance == scenario.Avoid:
			bans = append(bans, plan)
		default:
			tasks = append(tasks, plan)
		}
	}
	outranks := func(a, b Plan) int { return cmp.Or(a.compareAge(&b), narrowness(a.Who, u)-narrowness(b.Who, u)) }
	for _, task := range tasks {
		if task.Stance != scenario.NoPlan && outranks(task, slices.MaxFunc(tasks, outranks)) == 0 {
			plans = append(plans, task)
		}
	}
	for _, ban := range bans {
		if !slices.ContainsFunc(tasks, func(task Plan) bool {
			return outranks(task, ban) > 0 && (task.Stance == scenario.NoPlan || task.Areas.Overlaps(ban.Areas))
		}) {
			plans = append(plans, ban)
		}
	}
	return plans
}

// LastTask gives the newest plan for one of the side's units that is not to avoid an area. It may be none.
func (v *View) LastTask(u *Unit) (last Plan, found bool) {
	for _, plan := range v.plans {
		if plan.Stance != scenario.Avoid && v.scenario.Includes(plan.Who, u.Force, u.Name, u.Formations) && (!found || plan.compareAge(&last) > 0) {
			last, found = plan, true
		}
	}
	return last, found
}

// narrowness ranks a side, a force, a unit's formations from the largest, and the unit itself.
func narrowness(who scenario.Who, u *Unit) int {
	switch {
	case who.Kind == scenario.SideConstant:
		return 0
	case who.Kind == scenario.ForceConstant:
		return 1
	case slices.Contains(u.Formations, who.Name):
		return 2 + slices.Index(u.Formations, who.Name)
	}
	return 2 + len(u.Formations)
}
