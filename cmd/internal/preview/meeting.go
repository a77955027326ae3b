package preview

import (
	"fmt"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// meeting is an attacker and a defender on a stage.
type meeting struct {
	stage
	// attacker stands beside the defender. It came from home, which for a type is nowhere.
	attacker engine.Unit
	home     scenario.Location
	// comrades are the other units of its force at its home.
	comrades []*engine.Unit
	// defenders is the whole stack, the one asked about first.
	defenders []*engine.Unit
	notes     []string
}

// opposed gives a type a force that is the other subject's enemy.
func opposed(s *scenario.Scenario, a, b Subject) (Subject, Subject, error) {
	switch side := s.SideOf(a.Force); {
	case side != s.SideOf(b.Force):
	case b.isType():
		b.Force = forceFor(s, b.Type, side)
	case a.isType():
		a.Force = forceFor(s, a.Type, side)
	default:
		return a, b, fmt.Errorf("%s and %s are both on the side of %s, so they never fight", a.Name, b.Name, s.Sides[side].Name)
	}
	if a.Name == b.Name {
		a.Name, b.Name = s.Forces[a.Force].Name+" "+a.Name, s.Forces[b.Force].Name+" "+b.Name
	}
	return a, b, nil
}

// meet brings two units together. The defender keeps its ground, since that is the ground that counts.
func meet(st stage, attacker, defender engine.Unit) (*meeting, error) {
	m := &meeting{stage: st, attacker: attacker, home: attacker.At}
	if deployed, known := st.viewOf(&attacker).Unit(attacker.ID); known && deployed.At == attacker.At {
		m.comrades = slices.DeleteFunc(slices.Collect(st.Stack(attacker.At)), func(u *engine.Unit) bool { return u.ID == attacker.ID || u.Force != attacker.Force })
	}
	if defender.At == scenario.Nowhere() {
		var found bool
		if defender.At, found = m.plainGround(&defender); !found {
			return nil, fmt.Errorf("%s can stand nowhere on this map", defender.Name)
		}
		m.notef("%s stands at %v, the ground that changes the attack least.", defender.Name, defender.At)
	}
	if deployed, known := st.viewOf(&defender).Unit(defender.ID); known && deployed.At == defender.At {
		m.defenders = slices.DeleteFunc(slices.Collect(st.Stack(defender.At)), func(u *engine.Unit) bool { return u.ID == defender.ID || st.SideOf(u) == st.SideOf(&attacker) })
	} else {
		alone := scenario.Unit{Name: defender.Name, Type: defender.Type, Force: defender.Force, At: defender.At, Strength: defender.Strength, Size: defender.Size}
		m.stage = staged(st.source, st.turn, []scenario.Unit{alone}, false)
		m.notef("No other unit is near.")
	}
	m.defenders = slices.Insert(m.defenders, 0, &defender)
	if m.fightsInPlace() {
		if m.attacker.At = defender.At; m.home != defender.At {
			m.notef("%s is taken to have come to %v, since it fights troops only at its own location.", attacker.Name, defender.At)
		}
	} else if m.home == scenario.Nowhere() || m.Map().Steps(m.home, defender.At) > 1 || m.home == defender.At && !st.source.Technology.HasLayers() {
		m.closeIn()
	}
	return m, nil
}

// fightsInPlace tells a bombardment or a landing in layers.
func (m *meeting) fightsInPlace() bool {
	kind, target := m.typeOf(&m.attacker), m.defenders[0]
	bombards := kind.Class == scenario.Sea && kind.Bombards && m.typeOf(target).Class == scenario.Land && m.canStand(&m.attacker, target.At)
	return bombards && m.source.Technology.HasLayers() || m.lands()
}

func (m *meeting) lands() bool {
	carrier, aboard := m.viewOf(&m.attacker).Unit(m.attacker.Carrier)
	target := m.defenders[0].At
	return aboard && m.source.Technology.HasLayers() && m.typeOf(&m.attacker).Class == scenario.Land && m.canStand(carrier, target) && m.canStand(&m.attacker, target)
}

func (m *meeting) notef(format string, args ...any) {
	m.notes = append(m.notes, fmt.Sprintf(format, args...))
}

// least gives the first of some locations whose demerits are the lowest. Nil demerits rule a location out.
func least(locations func(func(scenario.Location) bool), demerits func(scenario.Location) []int) (best scenario.Location, found bool) {
	var lowest []int
	for at := range locations {
		if these := demerits(at); these != nil && (!found || slices.Compare(these, lowest) < 0) {
			best, lowest, found = at, these, true
		}
	}
	return best, found
}

func demerit(bad bool) int {
	if bad {
		return 1
	}
	return 0
}

// plainGround picks where a type defends: where it can be attacked, in the open, near the attacker or the middle.
func (m *meeting) plainGround(defender *engine.Unit) (scenario.Location, bool) {
	ground, near := m.Map(), m.home
	if near == scenario.Nowhere() {
		near = scenario.At(ground.Width/2, ground.Height/2)
	}
	return least(ground.Bounds().Locations(), func(at scenario.Location) []int {
		if at == m.home || !m.canStand(defender, at) {
			return nil
		}
		cover := m.Charts().Modifier(scenario.CombatTerrainChart, m.attacker.Type, int(ground.Cells[ground.Index(at)]))
		approached := m.canStand(&m.attacker, at)
		for next := range ground.Neighbours(at) {
			approached = approached || m.canStand(&m.attacker, next) && !m.IsCity(next)
		}
		return []int{
			demerit(m.IsCity(at)), demerit(!m.canStand(&m.attacker, at)), demerit(!approached), max(cover, -cover), demerit(ground.NetworksAt(at) != 0),
			demerit(ground.TerrainAt(at).Name != "clear"), int(ground.Distance(near, at)),
		}
	})
}

// closeIn puts the attacker beside the defender: where it can stand and attack from, on its own side if it can.
func (m *meeting) closeIn() {
	u, target := &m.attacker, m.defenders[0]
	beside, found := least(m.Map().Neighbours(target.At), func(at scenario.Location) []int {
		toll, open := m.Toll(u, at, target.At)
		occupied, distance := m.IsCity(at) && m.SideAt(at) != m.SideOf(u), 0
		for there := range m.Stack(at) {
			occupied = occupied || there.Force != u.Force
		}
		if m.home != scenario.Nowhere() {
			distance = int(m.Map().Distance(m.home, at))
		}
		return []int{demerit(!open), demerit(!m.canStand(u, at)), demerit(occupied), distance, int(toll.Cost())}
	})
	if u.At = beside; !found {
		u.At = target.At // a map of one location, where the engine will refuse the attack
	}
	if m.home != scenario.Nowhere() {
		m.notef("%s is at %v, not next to %s. It is taken to attack from %v, otherwise just as it is.", u.Name, m.home, target.Name, u.At)
	}
}
