package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// duty is what the scenario's plans ask of some units.
type duty struct {
	stance        scenario.Stance
	areas, banned scenario.Areas
	// first is one of those units, and goal the cell that they make for, or -1 if they play for the points.
	first *engine.Unit
	goal  int
}

// noDuty is that of a unit without a plan.
var noDuty = &duty{goal: -1}

func (t *turn) dutyOf(u *engine.Unit) *duty {
	if d := t.duties[u.ID]; d != nil {
		return d
	}
	return noDuty
}

// readPlans gives one duty to all the units that move alike and have the same plans.
func (t *turn) readPlans() {
	for _, u := range t.v.Friends() {
		d := &duty{first: u, goal: -1}
		for _, plan := range t.v.PlansFor(u) {
			if plan.Stance == scenario.Avoid {
				d.banned = append(d.banned, plan.Areas...)
			} else if d.areas == nil || d.stance == plan.Stance {
				d.stance, d.areas = plan.Stance, append(d.areas, plan.Areas...)
			}
		}
		if d.areas == nil && d.banned == nil {
			continue
		}
		i := slices.IndexFunc(t.allDuties, func(other *duty) bool {
			return other.stance == d.stance && slices.Equal(other.areas, d.areas) && slices.Equal(other.banned, d.banned) &&
				t.kindOf(other.first).gait == t.kindOf(u).gait
		})
		if i < 0 {
			i, t.allDuties = len(t.allDuties), append(t.allDuties, d)
		}
		t.duties[u.ID] = t.allDuties[i]
	}
}

// listPosts picks each duty's goal, and makes a site of it. An attack goes for the enemies and sites in its area, and
// then for the rest of its land.
func (t *turn) listPosts() {
	for _, d := range t.allDuties {
		attacks := d.stance == scenario.Assault
		at, found := bestOf(slices.Collect(d.areas.Locations()), func(at scenario.Location) int {
			cell, ours := t.cell(at), t.v.SideAt(at) == t.v.Side()
			switch steps := t.m.Steps(d.first.At, at); {
			case !t.kindOf(d.first).gait.stands[cell]:
			case attacks && t.hostAt[cell] != nil, t.siteAt[cell] != nil && !(attacks && ours):
				return far - steps
			case !attacks || !ours && t.m.IsLand(at):
				return far/2 - steps
			}
			return 0
		})
		if d.goal = -1; !found {
			continue
		}
		d.goal = t.cell(at)
		t.addSite(t.siteFor(at, 0))
		if t.siteAt[d.goal].planned = true; attacks {
			t.obstacles[d.goal] = max(t.obstacles[d.goal], 10*t.soldier.worth)
		}
	}
}

// allowsAttack keeps defenders to the enemies in their area, and those who delay from attacking at all.
func (d *duty) allowsAttack(at scenario.Location) bool {
	return !d.banned.Contains(at) && (d.goal < 0 || d.stance == scenario.Assault || d.stance == scenario.Defend && d.areas.Contains(at))
}

// fieldFor gives that of a goal, round the areas that a party is to avoid.
func (t *turn) fieldFor(p party, goal int) field {
	g, banned := t.kindOf(p[0]).gait, t.dutyOf(p[0]).banned
	if banned == nil || banned.Contains(p[0].At) {
		return t.toward(g, goal)
	}
	return t.spread(g, goal, func(cell int) bool { return banned.Contains(t.at(cell)) })
}
