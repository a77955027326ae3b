package engine

import (
	"iter"
	"slices"

	"e2/engine/scenario"
)

// sighting is how well a unit is seen.
type sighting uint8

const (
	unsighted sighting = iota
	detected
	identified
)

func (s sighting) String() string { return [...]string{"unsighted", "detected", "identified"}[s] }

// idleAfter is the number of turns without acting, this one included, that make a unit harder to see.
const idleAfter = 3

// sees judges one look. Ranges are compared in thousandths, so nothing is rounded.
func (f *field) sees(looker, target int, distance scenario.Fixed, idle bool) sighting {
	modifier := f.charts.Modifier(scenario.SightingChart, looker, target)
	scale := scenario.Fixed((10 + modifier) * (10 + f.Sky.Sighting) * 10)
	if idle {
		scale = scale * 8 / 10
	}
	switch {
	case modifier == scenario.No:
		return unsighted
	case modifier == scenario.SeesAll || distance*1000 <= f.tech.Identify*scale:
		return identified
	case distance*1000 <= f.tech.Detect*scale:
		return detected
	}
	return unsighted
}

// mayOverlookEnemy tells whether some enemy could stand at a location without the unit seeing it.
func (f *field) mayOverlookEnemy(u *Unit, at scenario.Location) bool {
	for target := range f.tech.Types {
		if f.tech.Rules.Sighting && f.sees(u.Type, target, u.At.Distance(at), true) == unsighted {
			return true
		}
	}
	return false
}

// sightRange is the longest range in this weather with a modifier from the sighting chart, rounded down.
func (f *field) sightRange(modifier int) scenario.Fixed {
	return max(f.tech.Detect, f.tech.Identify) * scenario.Fixed((10+modifier)*(10+f.Sky.Sighting)) / 100
}

// overlooked yields the cells whose control can be seen from a location.
func (f *field) overlooked(from scenario.Location) iter.Seq[int] {
	return func(yield func(int) bool) {
		reach := f.sightRange(0)
		for at := range f.ground.Around(from, int(reach/scenario.One)).Locations() {
			if from.Distance(at) <= reach && !yield(f.ground.Index(at)) {
				return
			}
		}
	}
}

func (g *Game) alwaysSeenBy(p *piece) Sides { return g.sidesThatSee(g.SideOf(&p.Unit)) }

// sidesThatSee are those that know a side's doings without looking.
func (g *Game) sidesThatSee(side int) Sides {
	if g.tech.Rules.Sighting {
		return only(side)
	}
	return everyone
}

func (p *piece) sightingBy(sides Sides) sighting {
	switch {
	case p.Identified&sides != 0:
		return identified
	case p.Detected&sides != 0:
		return detected
	}
	return unsighted
}

func (p *piece) raise(side int, level sighting) {
	if level >= detected {
		p.Detected |= only(side)
	}
	if level == identified {
		p.Identified |= only(side)
	}
}

func (g *Game) look(looker, target *piece) sighting {
	return g.sees(looker.Type, target.Type, looker.At.Distance(target.At), g.TurnNumber-target.LastActive >= idleAfter)
}

// enemiesNear lists, in a fixed order, at least those enemies that could see the unit or be seen by it.
func (g *Game) enemiesNear(p *piece) []*piece {
	side := g.SideOf(&p.Unit)
	steps := int(g.sightRange(g.script.keenestSight) / scenario.One)
	if g.script.keenestSight == scenario.SeesAll || (2*steps+1)*(2*steps+1) > len(g.pieces) {
		return g.unitsOf(everyone &^ only(side))
	}
	var enemies []*piece
	for at := range g.ground.Around(p.At, steps).Locations() {
		if g.holdsEnemy(side, g.ground.Index(at)) {
			enemies = append(enemies, g.piecesAt(at)...)
		}
	}
	slices.SortFunc(enemies, func(a, b *piece) int { return a.slot - b.slot })
	return enemies
}

// resetSighting judges every unit afresh. Between resets a unit can only become better seen.
func (g *Game) resetSighting() {
	if !g.tech.Rules.Sighting {
		return
	}
	for _, p := range g.unitsOf(everyone) {
		before := p.Detected
		p.Detected, p.Identified = g.alwaysSeenBy(p), g.alwaysSeenBy(p)
		for _, enemy := range g.enemiesNear(p) {
			p.raise(g.SideOf(&enemy.Unit), g.look(enemy, p))
		}
		for _, w := range g.Watches {
			if w.Areas.Contains(p.At) {
				p.raise(w.Side, identified)
			}
		}
		g.showTo(p, p.Detected&^before)
		g.survey(p)
	}
	g.surveyWatched()
}

// lookAround is the sighting by and of a unit that has just moved or arrived.
func (g *Game) lookAround(p *piece) {
	if !g.tech.Rules.Sighting {
		return
	}
	for _, enemy := range g.enemiesNear(p) {
		g.reveal(g.SideOf(&p.Unit), enemy, g.look(p, enemy))
		g.reveal(g.SideOf(&enemy.Unit), p, g.look(enemy, p))
	}
	for _, w := range g.Watches {
		if w.Areas.Contains(p.At) {
			g.identify(w.Side, p)
		}
	}
	g.survey(p)
}

func (g *Game) identify(side int, units ...*piece) {
	for _, p := range units {
		g.reveal(side, p, identified)
	}
}

func (g *Game) reveal(side int, p *piece, level sighting) {
	if level > p.sightingBy(only(side)) {
		g.surprises++
		p.raise(side, level)
		g.showTo(p, only(side))
	}
}

// showTo publishes a unit after its sighting has changed, and tells the sides to whom that is news.
func (g *Game) showTo(p *piece, sides Sides) {
	g.publish(p)
	cell := g.ground.Index(p.At)
	g.setControl(cell, int(g.control[cell])-1, p.Detected)
	if sides != 0 {
		g.emitAbout(p, Event{Kind: Sighted}, sides)
	}
}

// survey brings a side's knowledge of control up to date around one of its units.
func (g *Game) survey(p *piece) {
	known := g.viewOf(p).control
	for cell := range g.overlooked(p.At) {
		known[cell] = g.control[cell]
	}
}
