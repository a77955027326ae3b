package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

func serves(s *scenario.Scenario, exit *scenario.Exit, u *engine.Unit) bool {
	return s.Includes(exit.Who, u.Force, u.Name, u.Formations)
}

// exitPoints is the most that a unit, of either side, could score by leaving the map.
func exitPoints(s *scenario.Scenario, u *engine.Unit) (points int64) {
	for i := range s.Exits {
		if exit := &s.Exits[i]; serves(s, exit, u) {
			points = max(points, int64(exit.Points))
		}
	}
	return points
}

// worthOfLeaving is in the terms of a goal, where a point that only one side can have counts half.
func (t *turn) worthOfLeaving(exit *scenario.Exit) int64 {
	return t.values.ofPoints(int64(exit.Points)) / 2
}

// sendOff turns toward an exit the units that do better to leave than to go on with their duty.
func (t *turn) sendOff() {
	if len(t.s.Exits) == 0 {
		return
	}
	var exits []*goal
	for i := range t.s.Exits {
		exit := &t.s.Exits[i]
		exits = append(exits, &goal{aim: aim{atExit, exit.Areas[0].From}, once: t.worthOfLeaving(exit), exit: exit, ends: func(*engine.Unit) []scenario.Location {
			return slices.Collect(exit.Areas.Locations())
		}})
	}
	spoils := t.spoils()
	for _, u := range t.ready() {
		d := t.duties[u.ID]
		if t.isGuard(u) || !t.isMobile(u) {
			continue
		}
		way, ordered := t.bestExit(u, exits)
		if way.goal == nil || !ordered && !t.shouldLeave(u, way, t.earnings(u, spoils)) {
			continue
		}
		if d.goal != nil && d.kind == atPlace {
			d.sent -= t.worthOf(u)
		}
		t.duties[u.ID] = way
	}
}

// timeLeft is in ticks, and includes this turn.
func (t *turn) timeLeft() int64 { return int64(t.left+1) * ticksPerTurn }

// bestExit is the one that a plan to attack sends the unit into, or else the best paid that it can reach in time.
func (t *turn) bestExit(u *engine.Unit, exits []*goal) (best duty, ordered bool) {
	ms := t.duties[u.ID].mission
	var most int64
	for _, g := range exits {
		if !serves(t.s, g.exit, u) {
			continue
		}
		way := duty{goal: g, ticks: t.ticksTo(u, g), pressing: true}
		if way.ticks < never && ms != nil && ms.stance == scenario.Assault && liesWithin(ms.areas, g.exit.Areas) {
			return way, true
		}
		appeal := g.once * 1000 * ticksPerTurn / (2*t.timeLeft() + way.ticks)
		if way.ticks <= t.timeLeft() && appeal > most {
			best, most = way, appeal
		}
	}
	return best, false
}

func liesWithin(inner, outer scenario.Areas) bool {
	for at := range inner.Locations() {
		if !outer.Contains(at) {
			return false
		}
	}
	return true
}

// shouldLeave holds a unit back while it has a plan, or something to earn first, and time for both.
func (t *turn) shouldLeave(u *engine.Unit, way duty, earnings int64) bool {
	d, begun := t.duties[u.ID], t.tasks[u.ID].kind == atExit
	if begun {
		earnings = earnings * 2 / 3
	}
	// A unit gives up its plan only for a clear road. Those with none may force the way together.
	against, army := t.opposition(u, way.exit), max(t.army, 1)
	worth := way.once * army / (army + 2*against)
	if worth <= earnings || d.mission != nil && 2*against > t.worthOf(u) {
		return false
	}
	// The timetable knows nothing of enemies, of crowded roads or of points left over at the end of each turn.
	isLate := func(ticks int64) bool { return ticks*3/2+2*ticksPerTurn > t.timeLeft() }
	switch {
	case isLate(way.ticks):
		return true
	case d.mission != nil:
		return begun && isLate(way.ticks+2*ticksPerTurn)
	case begun || 4*earnings < worth || t.s.Victory.Turns == 0:
		return true
	}
	onward := t.timetableFor(u, way.goal, true)
	return d.kind == atPlace && isLate(d.ticks+int64(onward[t.m.Index(d.at)]))
}

// opposition is the worth of the enemies between a unit and an exit.
func (t *turn) opposition(u *engine.Unit, exit *scenario.Exit) (against int64) {
	const aside = 2
	gate := t.m.NearestIn(exit.Areas, u.At)
	for i := range t.enemies {
		e := &t.enemies[i]
		isAhead := t.m.Distance(e.At, gate) < t.m.Distance(u.At, gate)
		if isAhead && !e.Demoralized && t.m.Distance(u.At, e.At)+t.m.Distance(e.At, gate) <= t.m.Distance(u.At, gate)+scenario.Whole(aside) {
			against += t.worthOf(e)
		}
	}
	return against
}

// earnings is a unit's share of the points that its duty may still bring.
func (t *turn) earnings(u *engine.Unit, spoils int64) int64 {
	d, own := t.duties[u.ID], t.worthOf(u)
	switch {
	case d.goal == nil:
	case d.mission != nil:
		var worth int64
		for _, g := range t.goals {
			if t.prizes[g.at] == g && d.mission.areas.Contains(g.at) {
				worth += t.worthIn(g, d.ticks)
			}
		}
		return worth * own / max(d.mission.worth, 1)
	case d.kind == atEnemy:
		return spoils * own / ordinary
	case d.kind == atLand:
		return t.worthIn(d.goal, d.ticks)
	case t.prizes[d.at] == d.goal && d.sent-own < d.needed:
		return t.worthIn(d.goal, d.ticks) * own / max(d.sent, own, 1)
	}
	return 0
}

// spoils is what an ordinary unit may hope to score by destroying the known enemies.
func (t *turn) spoils() int64 {
	var points, theirs int64
	for i := range t.enemies {
		points, theirs = points+t.bountyOn(&t.enemies[i]), theirs+t.worthOf(&t.enemies[i])
	}
	return t.values.ofPoints(points) / 2 * ordinary / max(t.army, 2*theirs, 1)
}

// blockExits makes a prize of each part of an exit that known enemies are nearest to, and of the middle of an
// enemy's exit while none is known.
func (t *turn) blockExits() {
	for i := range t.s.Exits {
		exit := &t.s.Exits[i]
		if exit.Points <= 0 {
			continue
		}
		var gates []*goal
		for i := range t.enemies {
			e := &t.enemies[i]
			if !serves(t.s, exit, e) || e.Demoralized || t.values.types[e.Type].stride == 0 {
				continue
			}
			at := t.m.NearestIn(exit.Areas, e.At)
			near := slices.IndexFunc(gates, func(g *goal) bool { return t.m.Steps(g.at, at) <= 2 })
			if near < 0 {
				near, gates = len(gates), append(gates, t.prize(at))
			}
			gates[near].once += t.worthOfLeaving(exit)
			gates[near].runners += t.worthOf(e)
		}
		if gates == nil && t.s.Technology.Rules.Sighting && t.isEnemys(exit) {
			bounds := exit.Areas.Bounds()
			g := t.prize(t.m.NearestIn(exit.Areas, scenario.At((bounds.From.X+bounds.To.X)/2, (bounds.From.Y+bounds.To.Y)/2)))
			g.once, g.runners = g.once+2*t.worthOfLeaving(exit), g.runners+2*ordinary
		}
	}
}

// isEnemys tells an exit for another side or its force. Whose a formation is, the fog may hide.
func (t *turn) isEnemys(exit *scenario.Exit) bool {
	for force := range t.s.Forces {
		if t.s.Includes(exit.Who, force, "", nil) {
			return t.s.SideOf(force) != t.view.Side()
		}
	}
	return false
}

// stepOff takes a unit off the map if its exit is in this turn's reach.
func (t *turn) stepOff(u *engine.Unit, exit *scenario.Exit) bool {
	if u.Mode == scenario.Entrenched {
		return false
	}
	if exit.Areas.Contains(u.At) {
		return t.order(u, engine.Command{Kind: engine.Move, At: u.At})
	}
	for _, way := range t.view.Reach(u, u.Moves, t.barredTo(u)...) {
		if exit.Areas.Contains(way.At) {
			return t.walk(u, way.At)
		}
	}
	return false
}
