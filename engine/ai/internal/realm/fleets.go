package realm

import (
	"slices"

	"e2/engine"
)

// An invasion gathers between these distances from its target: out of its sight, and a short sail away.
const rallyFrom, rallyTo = 9, 4

// awaitsFleet tells a ferry that should lie off a rival's city for a turn, so that the ferries and escorts which
// are close behind arrive with it. Troops that land a shipload at a time are beaten a shipload at a time.
func (t *turn) awaitsFleet(f *engine.Unit) bool {
	const patience, abreast = 4, 2
	trip := t.voyages[f.ID]
	if t.Careless || !trip.invading || trip.rallied >= patience || t.peril[t.cell(f.At)] > 0 || !t.isRivals(trip.target) {
		return false
	}
	target := t.at(trip.target)
	left := t.m.Steps(f.At, target)
	if left > rallyFrom || left < rallyTo {
		return false
	}
	isLate := func(u *engine.Unit, behind int) bool {
		return behind > abreast && behind <= abreast+(patience-trip.rallied)*t.tech.Types[u.Type].Speed && t.isPresent(u)
	}
	return slices.ContainsFunc(t.units[ferry], func(other *engine.Unit) bool {
		its := t.voyages[other.ID]
		return its.sailing && its.invading && t.foot.region(its.target) == t.foot.region(trip.target) &&
			t.m.Steps(t.at(its.target), target) <= rallyFrom && isLate(other, t.m.Steps(other.At, target)-left)
	}) || slices.ContainsFunc(t.units[hunter], func(escort *engine.Unit) bool {
		return t.escorts[escort.ID] == f.ID && isLate(escort, t.m.Steps(escort.At, f.At))
	})
}

// escort gives each laden ferry a hunter that is near it, and two if it invades, once a rival has been met. It gives the rest.
func (t *turn) escort(hunters []*engine.Unit) []*engine.Unit {
	const within = 10
	if clear(t.escorts); t.Careless || !t.isAtWar() {
		return hunters
	}
	var convoys []*goal
	for _, f := range t.convoys {
		if t.isPresent(f) {
			convoy := goalAt(t.cell(f.At), 0, 1)
			if convoy.ferry, convoys = f, append(convoys, convoy); t.voyages[f.ID].invading {
				convoy.need++
			}
		}
	}
	return t.dispatch(hunters, convoys, errand{horizon: within, run: func(u *engine.Unit, g *goal) {
		t.escorts[u.ID] = g.ferry.ID
		t.setOut(u, g)
	}})
}

// arm has each warship that is in port take aboard the aircraft and missiles that rest there.
func (t *turn) arm() {
	for _, ship := range t.units[hunter] {
		if t.tech.Types[ship.Type].Hold == nil || !t.isPresent(ship) || !t.isHome(t.cell(ship.At)) || t.roomIn(ship) == 0 {
			continue
		}
		for u := range t.v.Stack(ship.At) {
			if role := t.kinds[u.Type].role; (role == flier || role == missile) && u.Carrier == 0 && t.v.Carries(ship.Type, u.Type) {
				t.load(ship)
				break
			}
		}
	}
}

// load calls aboard those who are ready now, and waits for no more.
func (t *turn) load(ship *engine.Unit) {
	if t.order(ship, engine.Command{Kind: engine.LoadCargo}) && len(ship.Orders) > 0 {
		t.order(ship, engine.Command{Kind: engine.Clear})
	}
}
