package ai

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// pace is what it is worth to bring an ordinary unit one turn nearer to its goal.
const pace = ordinary / 5

// marchAll moves those in front first, so that they make room; and guns last, so that they find their screen in place.
func (t *turn) marchAll() {
	units := t.ready()
	rank := func(u *engine.Unit) int64 {
		if t.needsScreen(u) {
			return never + t.duties[u.ID].ticks
		}
		return t.duties[u.ID].ticks
	}
	slices.SortStableFunc(units, func(a, b *engine.Unit) int { return cmp.Compare(rank(a), rank(b)) })
	for _, u := range units {
		// A change of mode and a march may follow one another, as at a beach.
		const legs = 3
		for leg := 0; leg < legs && t.canAct(u) && t.duties[u.ID].goal != nil && t.advance(u, t.duties[u.ID]); leg++ {
		}
	}
	t.hasMarched = true
}

func (t *turn) needsScreen(u *engine.Unit) bool {
	rated := &t.values.types[u.Type]
	return rated.fire > rated.melee/2 || t.isBaggage(u)
}

// isSupport tells guns and baggage, which follow a plan from behind the others.
func (t *turn) isSupport(u *engine.Unit) bool {
	rated := &t.values.types[u.Type]
	return rated.fire > rated.melee/2 && t.typeOf(u).Fire.Range >= scenario.Whole(2) || t.isBaggage(u)
}

// isBaggage tells a unit whose use is to feed others, and not to fight.
func (t *turn) isBaggage(u *engine.Unit) bool {
	return t.supplied != nil && t.typeOf(u).Supplies && t.values.types[u.Type].worth < ordinary
}

// advance takes a unit one leg toward its goal, and tells whether another might follow.
func (t *turn) advance(u *engine.Unit, d duty) bool {
	cell, cells := t.m.Index(u.At), len(t.m.Cells)
	switch {
	case d.kind == atExit && t.stepOff(u, d.exit):
		return false
	case t.isGuard(u) && !t.cells[cell].alert:
		return false
	case u.At == d.at && (d.garrison || d.kind == atPost && !t.mustGiveGround(u, d)):
		return u.Mode == scenario.InTransit && t.changeMode(u, scenario.Standard)
	}
	// Near the enemy a unit walks if it can, however much quicker transit would be.
	times := t.timetableFor(u, d.goal, false)
	if times[cell] == never || !t.plain && !t.cells[cell].alert {
		times = t.timetableFor(u, d.goal, true)
	}
	here, canChange := times.from(cell, cells, u.Mode), t.atlas.gaitOf(t.view, u.Type).changes
	switch {
	case u.Mode == scenario.Entrenched:
		isDue := here > 0 && here < never && (d.isErrand() || t.cells[cell].threat == 0 || t.isLosing())
		return (isDue || d.kind == atExit || t.mustGiveGround(u, d)) && t.changeMode(u, scenario.Standard)
	case canChange == nil || !canChange[cell] || u.Unsupplied:
	case u.Mode == scenario.InTransit && here >= times.from(cell, cells, scenario.Standard)+changeTicks:
		return t.changeMode(u, scenario.Standard)
	case u.Mode == scenario.Standard && here < never && here >= times.from(cell, cells, scenario.InTransit)+changeTicks:
		return t.changeMode(u, scenario.InTransit)
	}
	to := t.bestStop(u, d, times)
	gained := here - times.from(t.m.Index(to), cells, u.Mode)
	if d.pressing && gained >= ticksPerTurn/3 {
		t.efforts[u.ID] = max(t.efforts[u.ID], advanced)
	}
	if d.kind == atPlace && !t.isOurs(d.at) && u.Moves == u.Allowance {
		if gained < ticksPerTurn/3 {
			t.hungBack++
		} else {
			t.pressedOn++
		}
	}
	if to == u.At {
		return false
	}
	t.lendSupport(u, -1)
	from := u.At
	t.walk(u, to)
	t.lendSupport(u, +1)
	return u.At != from && (canChange != nil || u.At != to)
}

func (t *turn) mustGiveGround(u *engine.Unit, d duty) bool {
	if d.mission == nil || d.mission.stance != scenario.Screen {
		return false
	}
	t.lendSupport(u, -1)
	defer t.lendSupport(u, +1)
	return t.hazard(u, u.At) > 0
}

func (t *turn) changeMode(u *engine.Unit, mode scenario.Mode) bool {
	return t.order(u, engine.Command{Kind: engine.ChangeMode, Mode: mode})
}

// bestStop weighs each location in reach: nearer to the goal, out of danger, and for a gun with a target in range.
func (t *turn) bestStop(u *engine.Unit, d duty, times timetable) scenario.Location {
	urge, dread := pace*t.worthOf(u)/ordinary, t.dread(u, d)
	if d.kind == atPlace && !t.isBaggage(u) && !t.isOurs(d.at) && !t.holdsEnemy(d.at) {
		// Whoever comes first to an empty prize has only to defend it.
		urge += min(t.worthIn(d.goal, d.ticks), 4*ordinary) / 5
	}
	// A scenario's timing rests on its plans, so no level dawdles over them.
	dawdles, whim := t.plain, urge/2
	if d.isErrand() {
		dawdles, whim = false, 0
	}
	targets := t.targetsFor(u)
	t.lendSupport(u, -1)
	defer t.lendSupport(u, +1)
	merit := func(way engine.Waypoint) int64 {
		ticks := times.from(t.m.Index(way.At), len(t.m.Cells), u.Mode)
		merit := -urge*ticks/ticksPerTurn - dread(way.At) + t.blurred(whim, u.ID, way.At)
		if d.kind == atPost && way.At == d.at || d.kind == atOutside && ticks == 0 {
			merit += urge
		}
		if prize := t.prizes[way.At]; prize != nil && d.covers(way.At) && (!t.isOurs(way.At) || prize.needed > ordinary/2 && t.isEmptyBut(u, way.At)) {
			merit += min(t.worthIn(prize, 1), 2*ordinary)
		}
		if (d.kind == atLand || d.kind == atFront && d.pressing && d.covers(way.At)) && !t.isOurs(way.At) {
			merit += urge * int64(way.Cost) / int64(max(u.Allowance, 1))
		}
		if d.pressing {
			return merit + t.fireFrom(u, way, targets)/(2+2*t.stalls[u.ID])
		}
		return merit + t.fireFrom(u, way, targets)
	}
	// A little is asked for moving at all, so that a unit does not shuffle between equal places.
	best, most := u.At, merit(engine.Waypoint{At: u.At})+urge/50
	for _, way := range t.reach(u, u.Moves) {
		if dawdles && 4*way.Cost > 3*u.Allowance && t.m.Steps(u.At, way.At) > 1 {
			break
		}
		if value := merit(way); value > most {
			best, most = way.At, value
		}
	}
	if best != u.At || u.Moves < u.Allowance {
		return best
	}
	// A step that takes more than a turn's points is paid toward.
	for next := range t.m.Neighbours(u.At) {
		if toll, open := t.view.Toll(u, u.At, next); open && toll.Cost() > u.Moves && t.isEmptyBut(u, next) && (t.mayStop(u, next) || d.kind == atExit && d.exit.Areas.Contains(next)) {
			if value := merit(engine.Waypoint{At: next, Cost: u.Moves}); value > most {
				best, most = next, value
			}
		}
	}
	return best
}

// dread gives what the danger at each location weighs with a unit on its duty.
func (t *turn) dread(u *engine.Unit, d duty) func(scenario.Location) int64 {
	wariness := t.wariness * t.material * t.nerve * t.nerve / 1_000_000
	switch {
	case t.isBaggage(u):
		wariness = 8 * t.wariness
	case t.mustGiveGround(u, d):
		wariness = 500 // once it goes, it gets clear
	case d.mission != nil && d.mission.stance == scenario.Screen:
		return func(at scenario.Location) int64 { return 12 * t.hazard(u, at) }
	case d.pressing:
		wariness = min(wariness, 40) / (1 + t.stalls[u.ID]*t.stalls[u.ID])
	case d.mission != nil && !t.isSupport(u):
		wariness = min(wariness, 30)
	case d.mission != nil:
		wariness = min(wariness, 100)
	}
	return func(at scenario.Location) int64 { return t.danger(u, at) * wariness / 40 }
}

// covers tells whether a prize at a location is any business of a unit with this duty.
func (d duty) covers(at scenario.Location) bool {
	if d.mission != nil {
		return d.kind == atFront && d.mission.areas.Contains(at)
	}
	return !d.isErrand()
}

func (t *turn) isEmptyBut(u *engine.Unit, at scenario.Location) bool {
	for there := range t.view.Stack(at) {
		if there.ID != u.ID {
			return false
		}
	}
	return true
}

// target is an enemy stack and the gain of a shot at it.
type target struct {
	at   scenario.Location
	gain int64
}

// targetsFor lists the few nearest stacks that a gun might have in range after moving.
func (t *turn) targetsFor(u *engine.Unit) (targets []target) {
	const few = 8
	if !t.canFire(u) {
		return nil
	}
	near := t.targetsWithin(u.At, t.typeOf(u).Fire.Range+scenario.Whole(min(t.values.types[u.Type].stride, maxStride)))
	near = slices.DeleteFunc(near, func(at scenario.Location) bool { return t.isDiversion(u, at) })
	slices.SortStableFunc(near, func(a, b scenario.Location) int { return cmp.Compare(t.m.Distance(u.At, a), t.m.Distance(u.At, b)) })
	for _, at := range near[:min(len(near), few)] {
		targets = append(targets, target{at, t.shotGain(u, at)})
	}
	return targets
}

// fireFrom is what the shots are worth that a unit could still fire after a march, and half of one for next turn.
func (t *turn) fireFrom(u *engine.Unit, way engine.Waypoint, targets []target) (best int64) {
	if targets == nil {
		return 0
	}
	weapon := t.typeOf(u).Fire
	for _, target := range targets {
		if t.m.Distance(way.At, target.at) <= weapon.Range {
			best = max(best, target.gain)
		}
	}
	return best*int64((u.Moves-way.Cost)/weapon.Cost) + best/2
}

// digIn entrenches the units that are where they are meant to stay, with an enemy near or nothing else to do.
func (t *turn) digIn() {
	for _, u := range t.ready() {
		d, kind := t.duties[u.ID], t.typeOf(u)
		posted := d.goal != nil && d.kind == atPlace && d.at == u.At && t.prizes[u.At] != nil && (d.garrison || t.cells[t.m.Index(u.At)].alert)
		if d.goal != nil && d.kind == atPost && d.at == u.At {
			// A guard may be a reserve, and one who delays must be free to leave.
			posted = d.mission == nil && t.cells[t.m.Index(u.At)].threat > 0 || d.mission != nil && d.mission.stance != scenario.Screen
		}
		if (!t.plain || posted && d.mission != nil) && kind.Entrench && u.Mode == scenario.Standard && t.left > 0 && (posted || d.goal == nil && !t.cells[t.m.Index(u.At)].alert) {
			t.changeMode(u, scenario.Entrenched)
		}
	}
}
