package session

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Leg is one stroke of an order on the map: a step, an attack, a shot or a pursuit.
type Leg struct {
	Kind     engine.Kind
	From, To scenario.Location
	// Later marks what this turn's points will not pay for.
	Later bool
	// Turns is how many more turns it takes to pay for it, if the weather holds and nothing gets in the way.
	Turns int
	// Toll is what the kinds of edge that a step has Crossed add to its cost.
	Toll    scenario.Fixed
	Crossed scenario.EdgeSet
}

// Advice is what would come of a command, as far as the side can tell.
type Advice struct {
	Refusal error
	Legs    []Leg
	// Cost is in movement points.
	Cost scenario.Fixed
	// Odds are nil if no unit would be struck.
	Odds *Odds
	// Exit is the one by which the unit would leave the map, or nil.
	Exit *scenario.Exit
}

// Idle lists the side's units that could still take an order and have none.
func (s *Session) Idle() []*engine.Unit {
	return slices.DeleteFunc(s.View().Friends(), func(u *engine.Unit) bool { return !s.IsIdle(u) })
}

// IsIdle tells whether a unit is one of those.
func (s *Session) IsIdle(u *engine.Unit) bool {
	return u.Moves > 0 && len(u.Orders) == 0 && !u.Demoralized && s.Commands(u) && !s.isPassenger(u) && !s.isStuck(u)
}

// Approach gives the command that pointing a unit at a location most likely means: one combat against an adjacent
// enemy, a shot at an enemy that it can fire on and is not next to or cannot attack, and otherwise a march.
func (s *Session) Approach(u *engine.Unit, at scenario.Location) engine.Command {
	command := engine.Command{Kind: engine.Move, Unit: u.ID, At: at}
	if len(s.enemiesAt(at)) == 0 {
		return command
	}
	if s.View().Map().Steps(s.View().Projected(u).At, at) == 1 {
		if command.Kind = engine.Attack; s.Check(command) == nil {
			return command
		}
	}
	if shot := s.Aim(u, at); s.Check(shot) == nil {
		return shot
	}
	return command
}

// Aim gives a shot at a location. In parallel play it follows an identified enemy there, which may move first.
func (s *Session) Aim(u *engine.Unit, at scenario.Location) engine.Command {
	command := engine.Command{Kind: engine.Fire, Unit: u.ID, At: at}
	if enemies := s.enemiesAt(at); len(enemies) > 0 && s.seen().Sequencing() == engine.Parallel {
		command.Target = enemies[0].ID
	}
	return command
}

func (s *Session) stack(at scenario.Location) []*engine.Unit {
	if !s.View().Map().Contains(at) {
		return nil
	}
	return slices.Collect(s.View().Stack(at))
}

// enemiesAt leaves out the side's own, who in layers may share a location with them.
func (s *Session) enemiesAt(at scenario.Location) []*engine.Unit {
	return slices.DeleteFunc(s.stack(at), func(u *engine.Unit) bool { return s.View().SideOf(u) == s.side })
}

// Advise works out a command for one of the side's units without giving it.
func (s *Session) Advise(command engine.Command) Advice {
	u, known := s.View().Unit(command.Unit)
	if err := s.Check(command); err != nil || !known {
		return Advice{Refusal: err}
	}
	m := s.marchAfterQueue(u)
	before := m.spent
	m.legs = nil
	order := engine.Order{Kind: command.Kind, At: command.At, Target: command.Target, Mode: command.Mode}
	if command.Kind == engine.Patrol {
		order.At, order.Route = command.Route[0], append(slices.Clone(command.Route[1:]), m.unit.At)
	}
	if command.Kind == engine.Head || s.View().Scenario().Technology.Types[u.Type].Missile != nil {
		order = engine.Order{Kind: engine.Head, At: u.At, Heading: s.View().Map().Way(u.At, command.At)}
	}
	m.follow(order)
	advice := Advice{Legs: m.legs, Cost: m.spent - before}
	if len(m.legs) > 0 {
		last := m.legs[len(m.legs)-1]
		m.unit.At = last.From
		if advice.Odds = s.Attack(&m.unit, last.To); last.Kind == engine.Fire {
			advice.Odds = s.Shot(&m.unit, last.To)
		}
	}
	if command.Kind == engine.Move && advice.Odds == nil {
		advice.Exit = s.View().ExitAt(u, command.At)
	}
	return advice
}

// Plan gives the way that a unit's orders will take it, step by step.
func (s *Session) Plan(u *engine.Unit) []Leg {
	m := march{view: s.View(), unit: *u}
	for _, order := range u.Orders {
		m.follow(order)
	}
	return m.legs
}

// Sketch is Plan in straight lines, which needs no search and so is cheap enough for a whole army.
func (s *Session) Sketch(u *engine.Unit) []Leg {
	m := march{view: s.View(), unit: *u, straight: true}
	for _, order := range u.Orders {
		m.follow(order)
	}
	return m.legs
}

// Reach lists where a new order could still take one of the side's units in this turn without a fight.
func (s *Session) Reach(u *engine.Unit) []engine.Waypoint {
	m := s.marchAfterQueue(u)
	if m.unit.Mode == scenario.Entrenched || u.Demoralized || s.View().Scenario().Technology.Types[u.Type].Missile != nil {
		return nil
	}
	return m.view.Reach(&m.unit, u.Moves-m.spent)
}

// march follows a copy of a unit through orders.
type march struct {
	view     *engine.View
	unit     engine.Unit
	straight bool
	spent    scenario.Fixed
	legs     []Leg
}

// marchAfterQueue starts where a new order would: behind the queue in parallel play, and in place of it otherwise.
func (s *Session) marchAfterQueue(u *engine.Unit) *march {
	m := &march{view: s.View(), unit: *u}
	if s.seen().Sequencing() == engine.Parallel {
		for _, order := range ordersThatEnd(u) {
			m.follow(order)
		}
	}
	return m
}

func (m *march) follow(order engine.Order) {
	kind := &m.view.Scenario().Technology.Types[m.unit.Type]
	if order.Target != 0 && order.Kind != engine.Patrol {
		target, known := m.view.Unit(order.Target)
		if !known {
			return
		}
		order.At = target.At
	}
	m.spent -= order.Paid
	switch order.Kind {
	case engine.Move, engine.Patrol:
		for _, corner := range append([]scenario.Location{order.At}, order.Route...) {
			m.walk(order.Kind, corner)
			m.unit.At = corner
		}
	case engine.Attack, engine.Pursue:
		m.walk(order.Kind, order.At)
	case engine.Fire:
		if kind.Fire != nil {
			m.spent += kind.Fire.Cost
			m.add(engine.Fire, m.unit.At, order.At)
		}
	case engine.ChangeMode:
		if kind.HasMode(order.Mode) {
			m.spent += scenario.Whole(kind.SpeedIn(m.unit.Mode))
			m.unit.Mode = order.Mode
		}
	case engine.Head:
		if kind.Missile != nil {
			m.fly(order)
		} else {
			m.headOn(order.Heading)
		}
	case engine.Delay:
		m.spent += scenario.One
	}
}

// add ends a leg with all that has been spent. No point is lost: what a turn leaves is paid toward the next step.
func (m *march) add(kind engine.Kind, from, to scenario.Location) {
	leg := Leg{Kind: kind, From: from, To: to, Later: m.spent > m.unit.Moves}
	if rate := m.view.Allowance(&m.unit, m.view.WeatherAt(m.unit.At)); leg.Later && rate > 0 {
		leg.Turns = int((m.spent - m.unit.Moves + rate - 1) / rate)
	}
	m.legs = append(m.legs, leg)
}

// step adds a leg that the unit walks.
func (m *march) step(kind engine.Kind, from, to scenario.Location) {
	m.add(kind, from, to)
	leg := &m.legs[len(m.legs)-1]
	toll, _ := m.view.Toll(&m.unit, from, to)
	bare := toll
	bare.Edge = 0
	leg.Toll, leg.Crossed = toll.Cost()-bare.Cost(), toll.Crossed
}

// walk draws a straight line where other units close every way, since the order would stand all the same.
func (m *march) walk(kind engine.Kind, to scenario.Location) {
	var path []engine.Waypoint
	if !m.straight {
		path = m.view.Path(&m.unit, to)
	}
	if path == nil && to != m.unit.At {
		m.legs = append(m.legs, Leg{Kind: kind, From: m.unit.At, To: to, Later: !m.straight})
	}
	from, start := m.unit.At, m.spent
	for _, step := range path {
		m.spent = start + step.Cost
		m.step(kind, from, step.At)
		if from = step.At; kind == engine.Move && m.leavesAt(from, to) {
			return
		}
	}
}
