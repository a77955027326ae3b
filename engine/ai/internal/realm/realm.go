// Package realm is the part of a commander that runs cities, ferries, aircraft and missiles, and sends troops across
// a world that it has yet to explore. It reads only a side's view, and tells what a type is for from its figures.
package realm

import (
	"math/rand/v2"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Temper is how well a realm is ruled.
type Temper struct {
	// Caution is the percentage at which its own losses count in an attack.
	Caution int
	// Sloth is the percentage of its units that idle in any turn.
	Sloth int
	// Careless leaves out escorts, repairs and missiles, and sails straight through danger.
	Careless bool
	// Farsighted thinks every way over each turn, builds ferries before troops wait for them, and puts the work that
	// would go into idle troops into finding new land.
	Farsighted bool
}

// Ruler keeps what one side has worked out. All of it can be had again from the view, but for some patience.
type Ruler struct {
	Temper
	luck *rand.PCG
	*chart
	kinds   []kind
	voyages map[scenario.UnitID]voyage
	courses map[scenario.UnitID]course
	// escorts gives the ferry that each warship last sailed with.
	escorts   map[scenario.UnitID]scenario.UnitID
	firstTurn int
	// visited holds the last turn in which a unit was in each sector.
	visited     []int
	odds        map[duelKey]int
	way, ashore field
	// beaches are kept for their memory alone.
	beaches []*goal
	// openSeas holds a cell of each sea that leads somewhere, as of the turn surveyed and with so many ports.
	openSeas        []int32
	surveyed, ports int
}

// New gives a ruler that draws on its commander's luck.
func New(temper Temper, luck *rand.PCG) *Ruler {
	return &Ruler{Temper: temper, luck: luck, odds: map[duelKey]int{}, escorts: map[scenario.UnitID]scenario.UnitID{}}
}

// IsNeeded tells a technology with cities, cargo or fuel.
func IsNeeded(tech *scenario.Technology) bool {
	for i := range tech.Types {
		if tech.Types[i].Hold != nil || tech.Types[i].Fuel != nil {
			return true
		}
	}
	return tech.Cities != nil
}

// turn is one side's orders for one turn.
type turn struct {
	*Ruler
	v     *engine.View
	side  string
	issue func(engine.Command) bool
	// own holds all the side's units, and units those that are the ruler's to order, by role.
	own   []*engine.Unit
	units [roles][]*engine.Unit
	// foes are the enemies in sight, and those that were of late.
	foes []engine.Unit
	// homes are the side's cities, and prizes the other cities and the objectives that it lacks.
	homes, prizes []int32
	// targets are what troops go for, and idle the troops that have none and wait for a ferry.
	targets []*goal
	idle    []*engine.Unit
	convoys []*engine.Unit
	// seas and contested are worked out when they are first asked for.
	seas, contested map[int32]bool
	// bases is the way home for the type that is being flown, and baseless is set if it has none.
	bases *field
	// landings are the cities among those bases.
	landings []int32
	baseless bool
	// spared are the units that are left to the tactics of a battle.
	spared map[scenario.UnitID]bool
}

// Play gives a turn's orders, but none to a unit with a standing order. It returns the units that it leaves to the
// tactics of a battle, those among them.
func (r *Ruler) Play(v *engine.View, issue func(engine.Command) bool, hasCharge func(*engine.Unit) bool) map[scenario.UnitID]bool {
	if r.chart == nil || v.Turn() < r.firstTurn || !r.chart.update(v) {
		r.chart = newChart(v)
		r.kinds, r.visited, r.surveyed = rateKinds(v, r.chart), make([]int, r.sectors()), 0
		r.chart.update(v)
		r.firstTurn = v.Turn()
		for id, trip := range r.voyages {
			trip.invading = false // its target is a cell of the old chart
			r.voyages[id] = trip
		}
	}
	t := &turn{Ruler: r, v: v, side: v.Seats()[v.Seat()].Name, issue: issue, own: v.Friends(), spared: map[scenario.UnitID]bool{}}
	t.reviewCourses()
	t.survey()
	t.findTargets()
	t.muster(hasCharge)
	t.launchMissiles()
	t.marchTroops()
	t.deliver()
	t.collect()
	t.hunt()
	t.fly()
	for _, u := range t.own {
		if t.spared[u.ID] && !hasCharge(u) && t.isAwaited(u) {
			delete(t.spared, u.ID)
		}
	}
	t.produce()
	return t.spared
}

// freshFor is for how many turns an enemy that has gone out of sight is looked for where it was.
const freshFor = 3

func (t *turn) survey() {
	for _, u := range t.own {
		t.visited[t.sector(t.cell(u.At))] = t.v.Turn()
	}
	for _, e := range t.v.Enemies() {
		if e.Carrier == 0 {
			t.foes = append(t.foes, t.guess(e))
		}
	}
	for _, s := range t.v.LastSeen() {
		if t.v.Turn()-s.Turn <= freshFor {
			t.foes = append(t.foes, t.guess(&engine.Unit{Type: s.Type, Force: s.Force, At: s.At, Strength: s.Strength}))
		}
	}
	for _, city := range t.cities {
		if t.foreign[city] = t.v.SideAt(t.at(city)) != t.v.Side(); t.foreign[city] {
			t.prizes = append(t.prizes, city)
		} else {
			t.homes = append(t.homes, city)
		}
	}
	for _, u := range t.own {
		if cell, found := t.plannedCell(u); found && t.isPlannedOverseas(u) && !slices.Contains(t.prizes, cell) {
			t.prizes = append(t.prizes, cell)
		}
	}
	s := t.v.Scenario()
	for _, o := range s.Objectives {
		if s.Pays(o, t.v.Side()) && !t.v.IsCity(o.At) && t.v.SideAt(o.At) != t.v.Side() {
			t.prizes = append(t.prizes, t.cell(o.At))
		}
	}
}

// muster sorts the units by role, and readies them to move.
func (t *turn) muster(hasCharge func(*engine.Unit) bool) {
	contested := t.contestedLands()
	for _, u := range t.own {
		role := t.kinds[u.Type].role
		switch {
		case u.Demoralized:
			continue
		case hasCharge(u) || u.Carrier == 0 && t.isForBattle(u, contested):
			t.spared[u.ID] = true
			continue
		case len(u.Orders) > 0 && u.Orders[0].Paid > 0:
			t.order(u, engine.Command{Kind: engine.Resume})
		case u.Mode != scenario.Standard:
			t.order(u, engine.Command{Kind: engine.ChangeMode, Mode: scenario.Standard})
		case len(u.Orders) > 0 && u.Carrier == 0 && role != missile:
			t.order(u, engine.Command{Kind: engine.Clear})
		}
		if t.isPresent(u) && !t.isAwaited(u) && (u.Carrier == 0 || role == flier || role == missile) {
			t.units[role] = append(t.units[role], u)
		}
	}
}

// isForBattle tells a unit whose business is an ordinary fight. Without cities that is any that needs no ferry.
func (t *turn) isForBattle(u *engine.Unit, contested map[int32]bool) bool {
	const nearSteps = 5
	switch role := t.kinds[u.Type].role; {
	case role == flier && t.tech.Cities == nil && !t.kinds[u.Type].gait.flies:
		return true // it cannot fall, and has no city to return to
	case role != trooper && role != hunter:
		return false
	case len(t.v.PlansFor(u)) > 0 && !t.isPlannedOverseas(u):
		return true
	case t.tech.Cities == nil:
		isStranded := len(contested) > 0 && !contested[t.foot.region(t.cell(u.At))] && !t.holdsObjective(u)
		return !isStranded || !t.kinds[u.Type].ferried || !slices.ContainsFunc(t.own, func(f *engine.Unit) bool { return t.v.Carries(f.Type, u.Type) })
	case t.tech.Combat.Duel, slices.ContainsFunc(t.foes, func(foe engine.Unit) bool { return t.m.Steps(u.At, foe.At) == 1 && t.overruns(u, foe.At) }):
		return false
	}
	reach, gait := nearSteps, t.kinds[u.Type].gait
	for i := range t.foes {
		foe := &t.foes[i]
		if steps := t.m.Steps(u.At, foe.At); steps <= reach && t.holdsEnemy(foe.At) && t.kinds[foe.Type].role != flier && !t.overruns(u, foe.At) &&
			(gait.region(t.cell(u.At)) == gait.region(t.cell(foe.At)) && !t.hasGarrisons() || steps == 1 && !t.kinds[u.Type].captures) {
			return true
		}
	}
	return false
}

// plannedCell gives a place in the area to which a plan sends a unit that can ride a ferry.
func (t *turn) plannedCell(u *engine.Unit) (cell int32, found bool) {
	for _, plan := range t.v.PlansFor(u) {
		for at := range plan.Areas.Locations() {
			if plan.Stance == scenario.Avoid || !t.kinds[u.Type].ferried {
				break
			}
			if t.foot.cost[t.cell(at)] > 0 {
				if cell, found = t.cell(at), true; t.foot.region(cell) == t.foot.region(t.cell(u.At)) {
					return cell, true
				}
			}
		}
	}
	return cell, found
}

func (t *turn) isPlannedOverseas(u *engine.Unit) bool {
	cell, found := t.plannedCell(u)
	return found && t.foot.region(cell) != t.foot.region(t.cell(u.At))
}

func (t *turn) hasGarrisons() bool { return t.tech.Cities != nil && t.tech.Cities.Garrison != "" }

func (t *turn) holdsObjective(u *engine.Unit) bool {
	for _, o := range t.v.Scenario().Objectives {
		if o.At == u.At && len(t.foes) > 0 {
			return true
		}
	}
	return false
}

func (t *turn) order(u *engine.Unit, command engine.Command) bool {
	command.Seat, command.Unit = t.side, u.ID
	return t.issue(command)
}

func (t *turn) isPresent(u *engine.Unit) bool {
	_, present := t.v.Unit(u.ID)
	return present
}

func (t *turn) canAct(u *engine.Unit) bool {
	return u.Moves > 0 && !u.Demoralized && !t.v.Over() && t.isPresent(u)
}

func (t *turn) holdsEnemy(at scenario.Location) bool {
	for u := range t.v.Stack(at) {
		return t.v.SideOf(u) != t.v.Side()
	}
	return false
}

func (t *turn) isHome(cell int32) bool { return t.v.IsCity(t.at(cell)) && !t.foreign[cell] }

// isRivals tells a city that is known to be another side's.
func (t *turn) isRivals(cell int32) bool {
	side := t.v.SideAt(t.at(cell))
	return t.foreign[cell] && side != scenario.Nobody && side != t.v.Side()
}

func (r *Ruler) roll(n int) int { return int(r.luck.Uint64() % uint64(n)) }
