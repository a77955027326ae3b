package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// party is some units of one force at one location.
type party []*engine.Unit

// parties groups the units of a role that are not settled, by where they are and how they move. Cargo is left out,
// but for aircraft.
func (t *turn) parties(wanted role) (parties []party) {
	type key struct {
		cell, force, sort int
		gait              *gait
		duty              *duty
		apart             bool
	}
	index := map[key]int{}
	for _, u := range t.units {
		k := t.kindOf(u)
		if k.role != wanted || u.Carrier != 0 && wanted != flier || t.settled[u.ID] || !t.isPresent(u) {
			continue
		}
		its := key{t.cell(u.At), u.Force, 0, k.gait, t.dutyOf(u), k.Stealthy || k.Captures}
		if t.tech.Stacks == nil {
			its.sort = len(parties)
		} else if wanted == flier {
			its.sort = u.Type
		}
		i, known := index[its]
		if !known {
			i, index[its], parties = len(parties), len(parties), append(parties, nil)
		}
		parties[i] = append(parties[i], u)
	}
	return parties
}

func (t *turn) isPresent(u *engine.Unit) bool {
	_, present := t.v.Unit(u.ID)
	return present
}

func (t *turn) survivors(p party) party { return filter(p, t.isPresent) }

// able lists those that are still there and have points left.
func (t *turn) able(p party) party {
	return filter(p, func(u *engine.Unit) bool { return u.Moves > 0 && t.isPresent(u) })
}

func (t *turn) settle(p party) {
	for _, u := range p {
		t.settled[u.ID] = true
	}
}

func (t *turn) where(p party) int { return t.cell(p[0].At) }

// points are the fewest that any of a party has left.
func (p party) points() int {
	least := p[0].Moves
	for _, u := range p {
		least = min(least, u.Moves)
	}
	return int(least)
}

func (p party) isFresh() bool {
	return !slices.ContainsFunc(p, func(u *engine.Unit) bool { return u.Moves < u.Allowance })
}

// pace is that of the slowest.
func (t *turn) pace(p party) int {
	least := far
	for _, u := range p {
		least = min(least, t.kindOf(u).pace)
	}
	return least
}

func (t *turn) strength(p party) (sum might) {
	for _, u := range p {
		sum.add(t.mightOf(u.Force, u.Type), 1)
	}
	return sum
}

func (t *turn) worth(p party) (sum int) {
	for _, u := range p {
		sum += t.kindOf(u).worth
	}
	return sum
}

func (t *turn) weight(p party) (sum int) {
	for _, u := range p {
		sum += t.kindOf(u).Bulk()
	}
	return sum
}

func (t *turn) cargo(carriers party) (cargo party) {
	for _, u := range carriers {
		cargo = append(cargo, t.v.Cargo(u)...)
	}
	return cargo
}

// friendsAt is the might of the side's units that would meet an attack by some class at a cell.
func (t *turn) friendsAt(cell int, attackers scenario.Class) (sum might) {
	for u := range t.v.Stack(t.at(cell)) {
		if !u.IsContact() && t.v.SideOf(u) == t.v.Side() && t.meets(t.kindOf(u), attackers) && (u.Carrier == 0 || t.kindOf(u).role == flier) {
			sum.add(t.mightOf(u.Force, u.Type), 1)
		}
	}
	return sum
}

// meets tells whether a type has a part in a fight on land, or in one at sea.
func (t *turn) meets(k *kind, class scenario.Class) bool {
	return k.Class == class || k.Class == scenario.Air
}

// bars gives the test for the cells that a party cannot walk into.
func (t *turn) bars(p party) func(cell int) bool {
	k := t.kindOf(p[0])
	keptOut := k.Class == scenario.Land && !k.Captures || k.Class != scenario.Land && !t.tech.HasLayers() && !(k.Class == scenario.Air && t.overflies())
	banned := t.dutyOf(p[0]).banned
	if banned.Contains(p[0].At) {
		banned = nil // it must get out
	}
	return func(cell int) bool {
		if h := t.hostAt[cell]; h != nil && h.inSight && h.bars(k, t.tech.HasLayers()) {
			return true
		}
		if s := t.siteAt[cell]; s != nil && s.isCity && !s.ours && keptOut {
			return true
		}
		return t.isCrowded(p, cell) || banned != nil && banned.Contains(t.at(cell))
	}
}

func (t *turn) overflies() bool { return t.tech.Cities != nil && t.tech.Cities.Overflight }

// isCrowded tells a cell in which stacking leaves no room for one more.
func (t *turn) isCrowded(p party, cell int) bool {
	if t.tech.Stack >= scenario.MaxUnits && t.tech.Stacks != nil {
		return false
	}
	there := 0
	for u := range t.v.Stack(t.at(cell)) {
		if t.tech.Stacks == nil && u.Force != p[0].Force {
			return true
		}
		if u.Carrier == 0 && t.v.SideOf(u) == t.v.Side() {
			there++
		}
	}
	return there >= t.tech.Stack && !t.v.IsCity(t.at(cell))
}

// stops lists where a party can go in this turn, until the next search.
func (t *turn) stops(p party) []stop {
	return t.reach(t.kindOf(p[0]).gait, t.where(p), p.points(), p.isFresh(), t.bars(p))
}

func (t *turn) order(p party, command engine.Command) bool {
	if len(p) == 0 || t.v.Over() {
		return false
	}
	command.Seat = t.v.Seats()[t.v.Seat()].Name
	command.Unit = p[0].ID
	for _, u := range p[1:] {
		command.With = append(command.With, u.ID)
	}
	return t.issue(command)
}

// walk moves a party, and tells whether its leader has arrived. None is left with an order that the engine would go on with.
func (t *turn) walk(p party, to int) bool {
	if t.where(p) == to {
		return true
	}
	before := t.upkeep(p)
	way := []int{to}
	if t.dutyOf(p[0]).banned != nil && slices.ContainsFunc(t.stops(p), func(s stop) bool { return s.cell == to }) {
		way = t.wayTo(to) // the engine's own might lead through what it is to avoid
	}
	for _, cell := range way {
		t.order(p, engine.Command{Kind: engine.Move, At: t.at(cell)})
		if p = t.survivors(p); len(p) == 0 || t.where(p) != cell {
			break
		}
	}
	t.means -= t.upkeep(p) - before
	for _, u := range p {
		if len(u.Orders) > 0 && u.Carrier == 0 {
			t.order(party{u}, engine.Command{Kind: engine.Clear})
		}
	}
	if len(p) == 0 {
		return false
	}
	t.glance(t.where(p))
	return t.where(p) == to
}

// budgetMoves sets how much may be used up before the next cycle would end in a shortage.
func (t *turn) budgetMoves() {
	if t.means = far; t.tech.Economy == nil || t.Careless {
		return
	}
	t.means = 0
	for force := range t.s.Forces {
		if t.v.Commands(force) {
			t.means += t.leeway(force)
		}
	}
}

// leeway is what a force would have left after its next cycle, if the enemy does somewhat more harm than in the last.
func (t *turn) leeway(force int) int {
	next, last := t.v.Forecast(force), t.v.Account(force).Cycle
	income := next.Income() - last.Bombed - max(last.Blockaded-next.Blockaded, 0)
	return int(next.Opening + max(income, 0)*4/5 - next.Upkeep)
}

func (t *turn) upkeep(p party) (sum int) {
	for _, u := range p {
		sum += int(t.v.Upkeep(u))
	}
	return sum
}

// fare is the upkeep of a party for using so many points.
func (t *turn) fare(p party, points int) (sum int) {
	if t.tech.Economy == nil {
		return 0
	}
	for _, u := range p {
		k := t.kindOf(u)
		sum += k.Price * t.tech.Economy.Upkeep * min(points, k.pace) / k.pace
	}
	return sum
}

func (t *turn) affords(p party, points int) bool { return t.fare(p, points) <= max(t.means, 0) }
