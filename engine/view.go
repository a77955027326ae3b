package engine

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
)

// View is what one seat knows. It is a store of its own, with no way back to the game: the game writes to it whatever
// the seat sees, and paths, refusals, the screen and the computer read nothing else.
type View struct {
	board
	seat, side int
	scenario   *scenario.Scenario
	// known is indexed by slot, and nil for what the side does not see.
	known []*Unit
	// byID also holds contacts, which can be fired at by whoever knows their identity from earlier.
	byID map[scenario.UnitID]*Unit
	// plans are the side's own, and watched what has been revealed to it for now.
	plans   []Plan
	watched scenario.Areas
	// fogless marks an Overview.
	fogless   bool
	knowledge knowledge
	// cities are the seat's own, by cell, and accounts by force.
	cities   map[int]City
	accounts map[int]Account
}

// Seat is whose view this is.
func (v *View) Seat() int { return v.seat }

// Side is that of the seat.
func (v *View) Side() int { return v.side }

// Scenario is the part of the scenario that the side may read.
func (v *View) Scenario() *scenario.Scenario { return v.scenario }

// Unit finds one of the side's own units or an identified enemy.
func (v *View) Unit(id scenario.UnitID) (*Unit, bool) {
	if u := v.byID[id]; u != nil && !u.IsContact() {
		return u, true
	}
	return nil, false
}

// Commands tells whether a force takes its orders from the seat.
func (v *View) Commands(force int) bool {
	return force != scenario.Nobody && v.commanders[force] == v.seat
}

// Friends lists the seat's own units, in the order in which they entered the game.
func (v *View) Friends() []*Unit {
	return v.knownUnits(func(u *Unit) bool { return v.commanders[u.Force] == v.seat })
}

// Allies lists those that it sees of the units of its side's other seats.
func (v *View) Allies() []*Unit {
	return v.knownUnits(func(u *Unit) bool { return v.SideOf(u) == v.side && v.commanders[u.Force] != v.seat })
}

// Enemies lists the identified enemies and the contacts, from the top left of the map.
func (v *View) Enemies() []*Unit {
	enemies := v.knownUnits(func(u *Unit) bool { return v.SideOf(u) != v.side })
	slices.SortFunc(enemies, func(a, b *Unit) int {
		return cmp.Or(v.ground.Index(a.At)-v.ground.Index(b.At), a.arrival-b.arrival)
	})
	return enemies
}

func (v *View) knownUnits(wanted func(*Unit) bool) []*Unit {
	var units []*Unit
	for _, u := range v.known {
		if u != nil && wanted(u) {
			units = append(units, u)
		}
	}
	return units
}

// InEnemyZone tells whether a location on the map lies in the zone of control of an identified enemy.
func (v *View) InEnemyZone(at scenario.Location) bool {
	return v.inEnemyZone(v.side, v.ground.Index(at))
}

// InSight tells for each location, laid out like the map's cells, whether the side would now detect an ordinary enemy
// there. It gives nil without the sighting rule.
func (v *View) InSight() []bool {
	if !v.tech.Rules.Sighting || v.fogless || v.seesAll {
		return nil
	}
	lit := make([]bool, len(v.control))
	for _, u := range v.knownUnits(func(u *Unit) bool { return v.eyesOf(u.Force).Has(v.seat) }) {
		if next := u.next; next != nil && next.Force == u.Force && !next.IsContact() && v.typeOf(next).Sight == v.typeOf(u).Sight {
			continue // the next in its stack sees the same
		}
		for at := range v.overlooked(u.At, v.sightOf(u)) {
			lit[v.ground.Index(at)] = true
		}
	}
	for _, city := range v.homes(v.eyes[v.seat]) {
		for at := range v.overlooked(city, v.tech.Cities.Sight) {
			lit[v.ground.Index(at)] = true
		}
	}
	for at := range v.watched.Locations() {
		lit[v.ground.Index(at)] = true
	}
	return lit
}

// publish tells every seat what it may know of a unit now.
func (g *Game) publish(p *piece) {
	for _, v := range g.views {
		switch {
		case !p.onMap() || !p.Detected.Has(v.seat):
			if p.slot < len(v.known) && v.known[p.slot] != nil {
				v.forget(p.ID)
			}
		case g.commanders[p.Force] == v.seat:
			v.learn(p.ID, p.Unit)
		case p.Identified.Has(v.seat):
			v.learn(p.ID, p.outwardly())
		default:
			v.learn(p.ID, Unit{Type: -1, Force: p.Force, At: p.At, slot: p.slot, arrival: p.arrival})
		}
	}
}

func (v *View) learn(id scenario.UnitID, news Unit) {
	for len(v.known) <= news.slot {
		v.known = append(v.known, nil)
	}
	news.Orders = slices.Clone(news.Orders)
	u := v.known[news.slot]
	switch {
	case u == nil:
		u = new(Unit)
		v.known[news.slot], v.byID[id] = u, u
		v.recognise(&news)
	case u.At == news.At && u.arrival == news.arrival && v.hasZone(u) == v.hasZone(&news):
		news.next = u.next
		*u = news
		return
	default:
		v.lift(u)
	}
	*u = news
	v.put(u)
}

func (v *View) forget(id scenario.UnitID) {
	if u := v.byID[id]; u != nil {
		v.lift(u)
		v.known[u.slot] = nil
		delete(v.byID, id)
	}
}
