package session

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// HasErrands tells a game of cities, cargo, fuel or exploration, in which units are sent on long errands.
func (s *Session) HasErrands() bool {
	tech := s.appointed.Technology
	return s.seen().Sequencing() == engine.Sequential && (tech.Rules.Exploration || tech.SequentialOnly() != "")
}

// CarryOn has the person's units go on with their standing orders, once a turn, so that those which arrive or wake can
// still be moved. It tells whether the turn was new to it.
func (s *Session) CarryOn() bool {
	p, now := s.posts[s.shown], [2]int{s.seen().Turn(), s.seat}
	if !s.HasErrands() || !s.YourTurn() || p.carriedOn == now {
		return false
	}
	if p.carriedOn = now; s.guest != nil {
		return s.ask(Request{CarryOn: true}) == nil
	}
	var leaders, followers []scenario.UnitID
	for _, u := range s.View().Friends() {
		switch {
		case len(u.Orders) == 0 || slices.Contains([]engine.Kind{engine.Guard, engine.Sentry, engine.LoadCargo}, u.Orders[0].Kind):
		case u.Orders[0].Kind == engine.Pursue:
			followers = append(followers, u.ID)
		default:
			leaders = append(leaders, u.ID)
		}
	}
	resumed := map[scenario.UnitID]bool{}
	for _, id := range append(leaders, followers...) {
		// A stack has gone on with the first of its units, unless that was lost on the way.
		if u, known := s.View().Unit(id); known && slices.ContainsFunc(s.View().Companions(u), func(q *engine.Unit) bool { return resumed[q.ID] }) {
			continue
		}
		resumed[id] = true
		if command := (engine.Command{Kind: engine.Resume, Seat: s.seatName(), Unit: id}); s.Check(command) == nil {
			_ = s.apply(command) // it has been checked
			s.revision++
		}
	}
	return true
}

// isPassenger tells cargo that has no shore to step onto.
func (s *Session) isPassenger(u *engine.Unit) bool {
	if u.Carrier == 0 {
		return false
	}
	view := s.View()
	if stacks := view.Scenario().Technology.Stacks; stacks != nil && stacks.Layers {
		return len(view.Landers([]*engine.Unit{u})) == 0
	}
	for next := range view.Map().Neighbours(u.At) {
		if _, open := view.StepCost(u.Type, u.Mode, u.At, next); open {
			return false
		}
	}
	return true
}

// Heading gives the command that sends a unit toward a location: a missile exactly, and any other in the nearest of
// the six or eight directions.
func (s *Session) Heading(u *engine.Unit, toward scenario.Location) engine.Command {
	if m := s.View().Map(); toward != u.At && s.View().Scenario().Technology.Types[u.Type].Missile == nil {
		toward = m.Shift(u.At, m.Layout.Along(m.Way(u.At, toward), 1))
	}
	return engine.Command{Kind: engine.Head, Unit: u.ID, At: toward}
}

// fly follows a missile to the first target that the side knows of, or to the end of its fuel.
func (m *march) fly(order engine.Order) {
	from := m.unit.At
	for step := 1; step <= m.unit.Fuel; step++ {
		to := m.view.Trajectory(order.At, order.Heading, order.Flown+step)
		m.spent += scenario.One
		m.add(engine.Head, from, to)
		if owner := m.view.SideAt(to); m.view.IsCity(to) && owner != scenario.Nobody && owner != m.view.Side() {
			return
		}
		for u := range m.view.Stack(to) {
			if m.view.SideOf(u) != m.view.Side() {
				return
			}
		}
		from = to
	}
}

// headOn follows a unit in a direction, as far as the ground is known and open.
func (m *march) headOn(direction scenario.Vector) {
	const mostSteps = 30
	ground, from := m.view.Map(), m.unit.At
	for range mostSteps {
		to := ground.Shift(from, direction)
		if !ground.Contains(to) {
			return
		}
		cost, open := m.view.StepCost(m.unit.Type, m.unit.Mode, from, to)
		if !open {
			return
		}
		m.spent += cost
		if m.step(engine.Head, from, to); !m.view.IsExplored(to) {
			return
		}
		from = to
	}
}

// sumOfHits makes one loss of the hits that a unit takes in a duel. For all but its last hit, and for a unit that
// falls, it gives false.
func sumOfHits(news []engine.Event, i int) (sum int, told bool) {
	for _, later := range news[i+1:] {
		if later.Kind != engine.Damaged && later.Kind != engine.Destroyed {
			break
		}
		if later.Unit == news[i].Unit {
			return 0, false
		}
	}
	for j := i; j >= 0 && (news[j].Kind == engine.Damaged || news[j].Kind == engine.Destroyed); j-- {
		if news[j].Unit == news[i].Unit {
			sum += news[j].Amount
		}
	}
	return sum, true
}
