// Package nation is the part of a commander that runs an economy, and moves stacks that fight in volleys. It reads
// only its seat's view, and tells what a type is for from its figures.
package nation

import (
	"math/rand/v2"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Temper is how well a nation is led.
type Temper struct {
	// Caution is the percentage at which its own losses count in an attack.
	Caution int
	// Margin is the percentage of the might that would just do which it wants for an attack, or to stand in danger.
	Margin int
	// Patience is the turns of a journey that halve the appeal of its goal once more, for the upkeep that they take.
	Patience int
	// Sloth is the percentage of its stacks that idle in any turn.
	Sloth int
	// Careless marches and sails straight into danger, and does without escorts, guns and research.
	Careless bool
	// AirShare is the percentage of its forces' worth that it keeps in aircraft.
	AirShare int
	// Farsighted invests for longer, and builds factories enough for the types that give the most for their price.
	Farsighted bool
}

// Leader plays one seat.
type Leader struct {
	Temper
	luck *rand.PCG
	*Chart
	arsenal
	survey
	memory
}

// memory is what a leader keeps from turn to turn. It can do without, as after a game is loaded.
type memory struct {
	rules *scenario.Technology
	// hosts are the enemies in sight, remembered or suspected.
	hosts []*host
	// aims holds the cell of the site that each unit was last sent to.
	aims map[scenario.UnitID]int
	// scouting is where to look when no enemy is known, or -1.
	scouting int
	// ferriesLacking is the weight of the troops that wait at each port with no ferry on its way.
	ferriesLacking map[int]int
	// works are those of the territories at the end of its last turn.
	works map[int]scenario.Works
	// swept holds the last turn in which each port was.
	swept map[int]int
	// lastTurn is the last that it played, and lastFight the last in which it attacked.
	lastTurn, lastFight int
}

// New gives a leader that draws on its commander's luck.
func New(temper Temper, luck *rand.PCG, chart *Chart) *Leader {
	return &Leader{Temper: temper, luck: luck, Chart: chart}
}

// Suffices tells a technology in which a leader moves every type, and no city builds by itself.
func Suffices(tech *scenario.Technology) bool {
	for unitType := range tech.Types {
		if tech.Types[unitType].Build != nil || isAlien(tech, unitType) {
			return false
		}
	}
	return true
}

// turn is one seat's orders for one turn.
type turn struct {
	*Leader
	v     *engine.View
	s     *scenario.Scenario
	m     *scenario.Map
	issue func(engine.Command) bool
	// mights goes by force and then by type.
	mights []might
	// units are those that are the leader's to order, and settled those of them that have their place for this turn.
	units   []*engine.Unit
	settled map[scenario.UnitID]bool
	// means is what is left for the upkeep of further moves.
	means int
	// waiting holds the troops that want a ferry, by the port that they make for.
	waiting map[int]party
	// obstacles holds what it is worth to clear each enemy that stands in the way of a march.
	obstacles map[int]int
	// sailings are the laden ferries as they end the turn.
	sailings []party
	// served are the seas on which the seat has ferries, or could build them.
	served map[int32]bool
	// caution and margin are the temper's, as things stand.
	caution, margin int
	// duties goes by unit, and allDuties lists each once.
	duties    map[scenario.UnitID]*duty
	allDuties []*duty
	// stranded are the troops that have no way to any errand.
	stranded party
	// unexplained is, by force, the blockade of the last cycle that no ship in sight accounts for.
	unexplained map[int]int
	// decks holds the carrier from which each aircraft has taken off, and raided the city that aircraft may now enter.
	decks  map[scenario.UnitID]scenario.UnitID
	raided int
	// sent holds the worth of the troops that make for each site.
	sent map[int]int
	// expedition is the might of the troops that are afloat, and army that of all.
	expedition, army might
}

func (l *Leader) begin(v *engine.View, issue func(engine.Command) bool) *turn {
	if l.update(v); l.kinds == nil || l.kinds[0].gait != l.gaits[0] {
		l.arsenal = newArsenal(v, l.Chart)
	}
	if l.rules != l.tech || v.Turn() < l.lastTurn || len(l.siteAt) != len(v.Map().Cells) {
		l.memory = memory{
			rules: l.tech, scouting: -1, lastFight: v.Turn(),
			aims: map[scenario.UnitID]int{}, ferriesLacking: map[int]int{}, works: map[int]scenario.Works{}, swept: map[int]int{},
		}
	}
	l.lastTurn = v.Turn()
	t := &turn{
		Leader: l, v: v, s: v.Scenario(), m: v.Map(), issue: issue, raided: -1,
		settled: map[scenario.UnitID]bool{}, duties: map[scenario.UnitID]*duty{}, decks: map[scenario.UnitID]scenario.UnitID{},
		waiting: map[int]party{}, obstacles: map[int]int{}, unexplained: map[int]int{}, sent: map[int]int{},
	}
	for force := range v.Nations() {
		if v.Commands(force) {
			t.unexplained[force] = int(v.Account(force).Cycle.Blockaded - v.Forecast(force).Blockaded)
		}
	}
	t.readPlans()
	t.rateForces()
	t.steelNerve()
	t.army = t.strength(filter(v.Friends(), t.isTrooper))
	t.look()
	return t
}

// Move gives a turn's orders in a technology with volleys, but none to a unit with a standing order. It returns the
// units that it has taken care of.
func (l *Leader) Move(v *engine.View, issue func(engine.Command) bool, hasCharge func(*engine.Unit) bool) map[scenario.UnitID]bool {
	t := l.begin(v, issue)
	t.muster(hasCharge)
	t.budgetMoves()
	t.sweep()
	t.shoot()
	t.attackWith(warship)
	t.attackWith(trooper)
	t.look()
	t.march()
	t.shoot()
	t.attackWith(trooper)
	t.ferry()
	t.look()
	t.sail()
	t.fly()
	taken := map[scenario.UnitID]bool{}
	for _, u := range t.units {
		taken[u.ID] = true
	}
	for _, u := range t.stranded {
		delete(taken, u.ID)
	}
	return taken
}

// muster lists the units, readies them to move, and forgets the aims of those that are gone.
func (t *turn) muster(hasCharge func(*engine.Unit) bool) {
	aims := make(map[scenario.UnitID]int, len(t.aims))
	for _, u := range t.v.Friends() {
		if hasCharge(u) || u.Demoralized || t.kindOf(u).alien || u.Carrier != 0 && !t.tech.HasLayers() {
			continue
		}
		if u.Mode != scenario.Standard && u.Carrier == 0 {
			t.order(party{u}, engine.Command{Kind: engine.ChangeMode, Mode: scenario.Standard})
		} else if len(u.Orders) > 0 && u.Carrier == 0 {
			t.order(party{u}, engine.Command{Kind: engine.Clear})
		}
		if aim, has := t.aims[u.ID]; has {
			aims[u.ID] = aim
		}
		t.units = append(t.units, u)
		if t.isTrooper(u) && u.Carrier != 0 {
			t.expedition.add(t.mightOf(u.Force, u.Type), 1)
		}
	}
	t.aims = aims
	for role := range roles {
		for _, p := range t.parties(role) {
			if t.Sloth > 0 && t.roll(100) < t.Sloth {
				t.settle(p)
			}
		}
	}
}

func (t *turn) cell(at scenario.Location) int { return t.m.Index(at) }

func (t *turn) at(cell int) scenario.Location { return t.m.Location(cell) }

func (t *turn) steps(a, b int) int { return t.m.Steps(t.at(a), t.at(b)) }

func (l *Leader) roll(n int) int { return int(l.luck.Uint64() % uint64(n)) }

// bestOf gives the first of the items that score the most, if any scores more than 0.
func bestOf[T any](items []T, score func(T) int) (best T, found bool) {
	most := 0
	for _, item := range items {
		if its := score(item); its > most {
			best, most, found = item, its, true
		}
	}
	return best, found
}

func filter[S ~[]T, T any](items S, wanted func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
