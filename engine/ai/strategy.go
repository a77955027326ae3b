package ai

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// strategy is what is decided once a turn: which unit goes where.
type strategy struct {
	goals []*goal
	// prizes are the goals that are places worth holding.
	prizes map[scenario.Location]*goal
	duties map[scenario.UnitID]duty
	// supplied marks where the side's supply reaches, and is nil without the supply rule.
	supplied []bool
	home     *goal
	// army is the worth of all the side's units.
	army int64
	// bans holds the areas that each unit is to avoid.
	bans map[scenario.UnitID]scenario.Areas
	jams []bool
	// lastOwnGoal is the one goal of a single unit whose timetables are kept.
	lastOwnGoal *goal
}

type duty struct {
	*goal
	ticks int64
	// garrison marks the one unit that stays on a prize whatever else it could do.
	garrison bool
	// mission is set if the duty comes from a plan.
	mission *mission
	// pressing marks a unit that is to get there even if it has to fight at poor odds.
	pressing bool
}

func (t *turn) assign() {
	for _, u := range t.view.Friends() {
		t.army += t.worthOf(u)
	}
	t.noteBans()
	t.findGoals()
	t.duties = map[scenario.UnitID]duty{}
	t.home = &goal{aim: aim{kind: atSupply}, ends: t.wherever(func(at scenario.Location) bool { return t.supplied[t.m.Index(at)] })}
	units := slices.DeleteFunc(t.view.Friends(), func(u *engine.Unit) bool { return t.isCarryingOn(u) || t.standGuard(u) || t.getOut(u) })
	units = slices.DeleteFunc(t.followPlans(units), func(u *engine.Unit) bool { return t.duties[u.ID].goal != nil })
	type offer struct {
		unit    *engine.Unit
		ticks   []int64
		nearest int64
	}
	var offers []offer
	for _, u := range t.garrison(units) {
		if t.isCutOff(u) && t.seekSupply(u) {
			continue
		}
		o := offer{u, make([]int64, len(t.goals)), never}
		for i, g := range t.goals {
			if g.kind == atPlace && !t.mayStop(u, g.at) && !t.typeOf(u).Zone {
				o.ticks[i] = never
			} else if o.ticks[i] = t.ticksTo(u, g); g.kind == atPlace {
				o.nearest = min(o.nearest, o.ticks[i])
			}
		}
		offers = append(offers, o)
	}
	// Those nearest to a place choose first.
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(a.nearest, b.nearest) })
	for _, o := range offers {
		t.choose(o.unit, o.ticks)
	}
	t.sendOff()
	t.tasks = make(map[scenario.UnitID]aim, len(t.duties))
	for id, d := range t.duties {
		t.tasks[id] = d.aim
	}
}

// garrison leaves a unit on each prize that an enemy is near; and where there are units to spare, in its trenches
// and on the side's depots. It gives the other units that can move.
func (t *turn) garrison(units []*engine.Unit) (free []*engine.Unit) {
	plenty := len(units) > len(t.prizes)
	for _, u := range units {
		switch g := t.prizes[u.At]; {
		case u.Demoralized:
		case g != nil && g.sent == 0 && (g.needed > ordinary/2 || plenty && (u.Mode == scenario.Entrenched || t.supplied != nil && slices.Contains(t.s.Supply, u.At))):
			t.duties[u.ID], g.sent = duty{goal: g, garrison: true}, t.worthOf(u)
		case t.isMobile(u):
			free = append(free, u)
		}
	}
	return free
}

func (t *turn) isMobile(u *engine.Unit) bool {
	return !u.Demoralized && t.typeOf(u).SpeedIn(u.Mode) > 0 && t.atlas.gaitOf(t.view, u.Type).moves
}

func (t *turn) seekSupply(u *engine.Unit) bool {
	if t.left <= 1 {
		return false
	}
	ticks := t.ticksTo(u, t.home)
	if ticks < never {
		t.duties[u.ID] = duty{goal: t.home, ticks: ticks}
	}
	return ticks < never
}

func (t *turn) ticksTo(u *engine.Unit, g *goal) int64 {
	ticks := t.timetableFor(u, g, !t.plain || u.Mode == scenario.InTransit).from(t.m.Index(u.At), len(t.m.Cells), u.Mode)
	if ticks == never && t.plain {
		ticks = t.timetableFor(u, g, true).from(t.m.Index(u.At), len(t.m.Cells), u.Mode)
	}
	if u.Mode == scenario.Entrenched && ticks > 0 && ticks < never {
		ticks += ticksPerTurn
	}
	return ticks
}

// choose gives a unit the goal that appeals most: worth more, nearer, and still short of the units that it needs.
func (t *turn) choose(u *engine.Unit, ticks []int64) {
	var best duty
	var most int64
	for i, g := range t.goals {
		if ticks[i] >= never {
			continue
		}
		// A goal that cannot be reached in time is still better than standing idle.
		appeal := 1000 * t.worthIn(g, ticks[i]) / (2*ticksPerTurn + ticks[i]) * 1000 / max(g.needed, ordinary)
		appeal = 1 + appeal*g.needed/(g.needed+4*max(0, g.sent+t.worthOf(u)/2-g.needed))
		if g.kind != atPlace {
			appeal = 1 + appeal*max(g.needed, ordinary)/min(max(g.needed, ordinary), 4*ordinary)
		}
		if t.tasks[u.ID] == g.aim {
			appeal += appeal / 2 // a unit that changes its mind every turn arrives nowhere
		}
		if appeal = t.blurred(appeal, u.ID, t.m.Location(i%len(t.m.Cells))); appeal > most {
			best, most = duty{goal: g, ticks: ticks[i]}, appeal
		}
	}
	if best.goal != nil {
		best.sent += t.worthOf(u)
		t.duties[u.ID] = best
	}
}

// seize takes the prizes that stand empty within this turn's reach, before a fight can use up the points.
func (t *turn) seize() {
	for _, u := range t.ready() {
		d := t.duties[u.ID]
		if d.goal == nil || d.kind != atPlace || t.prizes[d.at] == nil || d.ticks > ticksPerTurn || t.isOurs(d.at) || t.holdsEnemy(d.at) {
			continue
		}
		if t.isBaggage(u) && t.left > 0 && t.danger(u, d.at) > 0 {
			continue
		}
		if t.walkNow(u, d.at) {
			d.garrison = u.At == d.at
			t.duties[u.ID] = d
		}
	}
}
