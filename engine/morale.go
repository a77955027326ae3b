package engine

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

// breaks tells whether a unit is at or below a fresh draw of its break point.
func (g *Game) breaks(p *piece) bool { return g.breaksWith(&p.Unit, g.variance(forMorale, p)) }

func (f *field) breaksWith(u *Unit, luck int) bool {
	return u.Strength <= (u.MoraleBreak(f.typeOf(u))*(10+luck)+5)/10
}

func (f *field) startsDemoralized(u scenario.Unit) bool {
	return f.tech.Rules.Morale && u.Strength <= u.MoraleBreak(&f.tech.Types[u.Type])
}

func (g *Game) testMorale(p *piece) {
	if g.tech.Rules.Morale && !p.Demoralized && g.breaks(p) {
		p.Demoralized, p.Orders = true, nil
		g.report(p, Event{Kind: Demoralized})
	}
}

func (g *Game) rally(units []*piece) {
	for _, p := range units {
		if p.Demoralized && !g.breaks(p) {
			p.Demoralized, p.Orders = false, nil
			g.report(p, Event{Kind: Rallied})
			g.publish(p)
		}
	}
}

// flee runs the sides' demoralized units on the points that they have left. Flight is an order like any other, so
// that a slow unit can pay toward a step over several turns.
func (g *Game) flee(seats Seats) {
	broken := slices.DeleteFunc(g.unitsOf(seats), func(p *piece) bool { return !p.Demoralized })
	for _, p := range broken {
		if len(p.Orders) == 0 {
			p.Orders = []Order{{Kind: Flee}}
		}
	}
	g.finishOrders(broken, func(kind Kind) bool { return kind == Flee })
}

// flight gives the way to the cheapest supply source, else one step away from the known enemy, else nothing.
func (v *View) flight(u *Unit) []scenario.Location {
	if sources := v.supplySources(v.side, v.scenario.Supply, v.Friends()); len(sources) > 0 {
		if steps, found := v.route(journey{unit: u, goals: sources, anyGoal: true}); found {
			if len(steps) > 0 && !v.admits(u, v.ground.Index(steps[len(steps)-1])) {
				steps = steps[:len(steps)-1]
			}
			return steps
		}
	}
	enemies := v.Enemies()
	danger := func(at scenario.Location) scenario.Fixed {
		nearest := scenario.Fixed(math.MaxInt64)
		for _, enemy := range enemies {
			nearest = min(nearest, v.ground.Distance(at, enemy.At))
		}
		return nearest
	}
	if to, found := v.farthestStep(u, danger); found && danger(to) > danger(u.At) {
		return []scenario.Location{to}
	}
	return nil
}
