package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// nearTicks is how near its area a unit must be to have a part in the defence.
const nearTicks = 3 * ticksPerTurn

// layout shares out the locations in and around an area among those who are to hold it.
type layout struct {
	*turn
	ms     *mission
	bounds scenario.Area
	// spots holds where each of the side's units nearby is or means to be, and claims who they are by location.
	spots  map[scenario.UnitID]scenario.Location
	claims map[scenario.Location][]*engine.Unit
	// crowding is what the claims within spacing steps take from a location's merit.
	crowding map[scenario.Location]int64
	spacing  int
	// facing is the middle of the enemies nearby, or Nowhere.
	facing scenario.Location
}

// hold marches the units to their area, and gives those near it a post each.
func (t *turn) hold(ms *mission, units []*engine.Unit) {
	var near []*engine.Unit
	for _, u := range units {
		ticks := t.ticksTo(u, ms.ground)
		t.duties[u.ID] = duty{goal: ms.ground, ticks: ticks, mission: ms, pressing: ticks > ticksPerTurn && !t.isSupport(u)}
		if ticks <= nearTicks {
			near = append(near, u)
		}
	}
	if len(near) == 0 {
		return
	}
	l := t.newLayout(ms, len(units))
	for _, u := range t.nearestFirst(near, ms.ground) {
		l.post(u)
	}
}

func (t *turn) newLayout(ms *mission, units int) *layout {
	const outskirts, mostSpacing, watchSteps = 3, 6, 2 * nearSteps
	size := ms.areas.Bounds()
	l := &layout{
		turn: t, ms: ms, bounds: t.surroundings(ms.areas, outskirts), spacing: min(1+t.m.Layout.Steps(t.m.Layout.Between(size.From, size.To))/units, mostSpacing), facing: scenario.Nowhere(),
		spots: map[scenario.UnitID]scenario.Location{}, claims: map[scenario.Location][]*engine.Unit{}, crowding: map[scenario.Location]int64{},
	}
	for _, u := range t.view.Friends() {
		spot, d := u.At, t.duties[u.ID]
		if last := t.tasks[u.ID]; d.goal != nil && d.kind == atPost {
			spot = d.at
		} else if last.kind == atPost && d.goal == ms.ground && l.bounds.Contains(last.at) {
			spot = last.at
		}
		if l.spots[u.ID] = spot; l.bounds.Contains(spot) {
			l.claim(u, spot, +1)
		}
	}
	var sum scenario.Location
	var enemies int
	for i := range t.enemies {
		if e := &t.enemies[i]; !e.Demoralized && l.stepsTo(ms.areas, e.At) <= watchSteps {
			sum, enemies = sum.Plus(e.At), enemies+1
		}
	}
	if enemies > 0 {
		l.facing = scenario.At(sum.X/enemies, sum.Y/enemies)
	}
	return l
}

// claim books a location for a unit, or with -1 gives it up.
func (l *layout) claim(u *engine.Unit, spot scenario.Location, sign int64) {
	if l.claims[spot] = slices.DeleteFunc(l.claims[spot], func(other *engine.Unit) bool { return other == u }); sign > 0 {
		l.claims[spot] = append(l.claims[spot], u)
	}
	if l.isSupport(u) || !l.ms.areas.Contains(spot) {
		return
	}
	for at := range l.m.Within(spot, l.spacing) {
		l.crowding[at] += sign * int64(ordinary/20*min(l.spacing, 3)*(l.spacing+1-l.m.Steps(spot, at))/l.spacing)
	}
}

// post gives a unit the best location that is left. One that has a post, or stands in an area that is
// thick with units, looks only around it and at the prizes.
func (l *layout) post(u *engine.Unit) {
	spot, window := l.spots[u.ID], l.bounds
	if l.bounds.Contains(spot) {
		l.claim(u, spot, -1)
	}
	if (l.tasks[u.ID].kind == atPost || l.spacing == 1) && l.ms.areas.Contains(spot) {
		window = l.m.Around(spot, min(1+2*l.spacing, 6))
	}
	candidates := slices.Collect(window.Locations())
	for _, g := range l.goals {
		if g.kind == atPlace && !window.Contains(g.at) {
			candidates = append(candidates, g.at)
		}
	}
	var targets []target
	if l.isSupport(u) {
		targets = l.targetsFor(u)
	}
	best, most := scenario.Nowhere(), int64(0)
	for _, at := range candidates {
		if !l.admits(u, at) {
			continue
		}
		if merit := l.merit(u, at, targets) + l.inertia(u, at); best == scenario.Nowhere() || merit > most {
			best, most = at, merit
		}
	}
	if best == scenario.Nowhere() {
		return
	}
	d := l.duties[u.ID]
	if d.goal, d.ticks = newPost(best, u), 0; best != u.At {
		if d.ticks = l.ticksTo(u, d.goal); d.ticks >= never {
			return
		}
	}
	l.claim(u, best, +1)
	if prize := l.prizes[best]; prize != nil {
		prize.sent += l.worthOf(u)
		d.garrison = best == u.At && l.ms.stance != scenario.Screen
	}
	d.pressing = d.pressing && best != u.At
	l.duties[u.ID] = d
}

func newPost(at scenario.Location, u *engine.Unit) *goal {
	return &goal{aim: aim{atPost, at}, user: u, ends: func(*engine.Unit) []scenario.Location { return []scenario.Location{at} }}
}

func (l *layout) admits(u *engine.Unit, at scenario.Location) bool {
	if l.ms.stance == scenario.Screen && at != u.At && slices.ContainsFunc(slices.Collect(l.m.Neighbours(at)), l.holdsEnemy) {
		return false
	}
	claims := l.claims[at]
	hasRoom := len(claims) == 0 || len(claims) < l.s.Technology.Stack && claims[0].Force == u.Force
	return l.bounds.Contains(at) && hasRoom && !l.holdsEnemy(at) && l.canStand(u, at) && (at == u.At || l.mayStop(u, at))
}

// merit prefers the area itself, and in it prizes, cover, elbow room and the side that the enemy is on.
func (l *layout) merit(u *engine.Unit, at scenario.Location, targets []target) int64 {
	const perStep = ordinary / 80
	merit := 8*(100-l.opennessTo(u, at, scenario.CombatTerrainChart)) + 3*(100-l.opennessTo(u, at, scenario.FireTerrainChart))
	if merit -= int64(len(l.claims[at])) * ordinary / 4; !l.isSupport(u) {
		merit -= l.crowding[at]
	}
	var behind int64
	if l.facing != scenario.Nowhere() {
		behind = int64(l.m.Distance(at, l.facing) / scenario.One)
	}
	if outside := int64(l.stepsTo(l.ms.areas, at)); outside > 0 {
		return merit - 2*ordinary - outside*ordinary/4 + 4*perStep*min(behind, 3*nearSteps)
	}
	switch {
	case l.isBaggage(u):
		return merit + perStep*behind - l.danger(u, at)
	case l.isSupport(u):
		merit += 2*l.fireFrom(u, engine.Waypoint{At: at, Cost: u.Moves}, targets) - l.danger(u, at)/2
	case l.cells[l.m.Index(at)].threat > 0 && l.ms.stance != scenario.Screen:
		merit += ordinary / 8
	}
	if l.prizes[at] != nil && !slices.ContainsFunc(l.claims[at], func(other *engine.Unit) bool { return !l.isSupport(other) }) {
		merit += ordinary * 3 / 4
	}
	return merit - perStep*behind
}

// inertia keeps a unit where it is, or on its way, unless another post is clearly better.
func (l *layout) inertia(u *engine.Unit, at scenario.Location) int64 {
	inertia := -int64(l.m.Steps(u.At, at)) * ordinary / 40
	if at == l.spots[u.ID] {
		inertia += ordinary / 8
	}
	if at == u.At && u.Mode == scenario.Entrenched {
		inertia += ordinary / 4
	}
	if at == u.At && l.cells[l.m.Index(at)].threat > 0 && !l.isSupport(u) {
		inertia += ordinary / 4
	}
	return inertia
}

// opennessTo takes the enemy to be like the unit itself while none is known.
func (l *layout) opennessTo(u *engine.Unit, at scenario.Location, chart scenario.Chart) int64 {
	attacker := u.Type
	if len(l.enemies) > 0 {
		attacker = l.enemies[len(l.enemies)/2].Type
	}
	return l.opennessFor(attacker, at, chart)
}

// hazard is the part of the danger at a location that a delaying unit will not bear. A fresh one bears even odds.
func (t *turn) hazard(u *engine.Unit, at scenario.Location) int64 {
	fitness := t.fitness(u)
	return max(0, t.danger(u, at)-t.worthOf(u)/8*fitness*fitness/10_000)
}
