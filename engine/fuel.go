package engine

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

// flies tells an aircraft that has fuel and steers itself.
func (f *field) flies(u *Unit) bool {
	kind := f.typeOf(u)
	return kind.Fuel != nil && kind.Class == scenario.Air && kind.Missile == nil
}

func (b *board) mustHover(u *Unit) bool {
	kind := b.typeOf(u)
	return kind.Class == scenario.Air && !b.isAtBase(u) && !(kind.Fuel.Lands && b.ground.IsLand(u.At))
}

// burn takes fuel from a unit that uses it, or refuels it at a base. An aircraft that has none left falls.
func (g *Game) burn(p *piece, fuel int) {
	tank := g.typeOf(&p.Unit).Fuel
	switch {
	case tank == nil || !p.onMap():
		return
	case g.isAtBase(&p.Unit):
		p.Fuel = tank.Steps
	default:
		p.Fuel = max(p.Fuel-fuel, 0)
	}
	if p.Fuel == 0 && g.mustHover(&p.Unit) {
		g.report(p, Event{Kind: Crashed})
		g.destroy(p, scenario.Nobody)
	}
	g.publish(p)
}

// hover is the end of a turn for a unit that uses fuel.
func (g *Game) hover(p *piece) {
	if tank := g.typeOf(&p.Unit).Fuel; tank != nil && (g.isAtBase(&p.Unit) || g.mustHover(&p.Unit) && p.LastActive < g.status.TurnNumber) {
		g.burn(p, tank.Hover)
	}
}

// FuelToReturn is what a unit should have left at a location to reach a base from there. It is very large if there is none.
func (v *View) FuelToReturn(u *Unit, from scenario.Location) int {
	return v.stepsToBase(v.basesFor(u), from)
}

// mustTurnBack tells whether an aircraft that can still reach a base could not after a step.
func (v *View) mustTurnBack(u *Unit, to scenario.Location) bool {
	bases := v.basesFor(u)
	return v.stepsToBase(bases, to) > u.Fuel-1 && slices.ContainsFunc(bases, func(b base) bool { return v.ground.Steps(u.At, b.at) <= u.Fuel })
}

// nextStop gives where an aircraft flies next on its way to a destination: there, if it can then still reach a base,
// and else the first of the cities in which it refuels on the shortest way, or on the way that gets nearest.
func (v *View) nextStop(u *Unit, destination scenario.Location) scenario.Location {
	reserve, tank := v.FuelToReturn(u, destination), v.typeOf(u).Fuel.Steps
	if v.ground.Steps(u.At, destination)+reserve <= u.Fuel {
		return destination
	}
	type stop struct {
		at, first scenario.Location
		flown     int
	}
	var open []stop
	for _, city := range v.Cities() {
		if open = append(open, stop{city.At, city.At, math.MaxInt}); city.At != u.At && v.ground.Steps(u.At, city.At) <= u.Fuel {
			open[len(open)-1].flown = v.ground.Steps(u.At, city.At)
		}
	}
	best, bestRank := destination, []int{v.ground.Steps(u.At, destination), 0}
	for len(open) > 0 {
		nearest := slices.MinFunc(open, func(a, b stop) int { return a.flown - b.flown })
		if nearest.flown == math.MaxInt {
			break
		}
		open = slices.DeleteFunc(open, func(s stop) bool { return s.at == nearest.at })
		left := v.ground.Steps(nearest.at, destination)
		rank := []int{left, nearest.flown}
		if left+reserve <= tank {
			rank = []int{-1, nearest.flown + left}
		}
		if slices.Compare(rank, bestRank) < 0 {
			best, bestRank = nearest.first, rank
		}
		for i, next := range open {
			if leg := v.ground.Steps(nearest.at, next.at); leg <= tank && nearest.flown+leg < next.flown && next.at != u.At {
				open[i].flown, open[i].first = nearest.flown+leg, nearest.first
			}
		}
	}
	return best
}

// turnBack sends an aircraft home. It gives up a move, and takes any other order up again afterwards.
func (g *Game) turnBack(p *piece) {
	if kind := p.Orders[0].Kind; kind == Move || kind == Head || g.isAtBase(&p.Unit) {
		p.Orders = p.Orders[1:]
	}
	if !g.isAtBase(&p.Unit) {
		p.Orders = slices.Insert(p.Orders, 0, Order{Kind: GoHome})
	}
	g.reportPrivately(p, Event{Kind: TurnedBack})
}

// isOutOfRange tells whether an aircraft could not fly from any base to a location and back.
func (v *View) isOutOfRange(u *Unit, at scenario.Location) bool {
	return !slices.ContainsFunc(v.basesFor(u), func(b base) bool { return 2*v.ground.Steps(b.at, at)+b.margin <= v.typeOf(u).Fuel.Steps })
}
