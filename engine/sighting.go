package engine

import (
	"cmp"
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
func (b *board) sees(looker *Unit, target int, at scenario.Location, idle bool) sighting {
	modifier, distance := b.charts.Modifier(scenario.SightingChart, looker.Type, target), b.ground.Distance(looker.At, at)
	scale := scenario.Fixed((10 + modifier) * (10 + b.visibility(looker.At, at)) * 10)
	if idle && !b.tech.Rules.Memory {
		scale = scale * 8 / 10
	}
	identify, detect := b.tech.Identify, b.tech.Detect
	if own := b.typeOf(looker).Sight; own > 0 {
		identify, detect = own, own
	}
	switch {
	case modifier == scenario.No:
		return unsighted
	case modifier == scenario.SeesAll || distance*1000 <= identify*scale:
		return identified
	case distance*1000 <= detect*scale:
		return detected
	}
	return unsighted
}

// mayOverlookEnemy tells whether some enemy could stand at a location without the unit seeing it.
func (b *board) mayOverlookEnemy(u *Unit, at scenario.Location) bool {
	for target := range b.tech.Types {
		if b.tech.Rules.Sighting && b.sees(u, target, at, true) == unsighted {
			return true
		}
	}
	return false
}

// sightRange is a range in the weather of a location with a modifier from the sighting chart, rounded down.
func (f *field) sightRange(at scenario.Location, usual scenario.Fixed, modifier int) scenario.Fixed {
	return usual * scenario.Fixed((10+modifier)*(10+f.skyAt(at).Sighting)) / 100
}

// sightOf is how far a unit sees the ground. One that explores always sees what is next to it.
func (f *field) sightOf(u *Unit) scenario.Fixed {
	reach := f.sightRange(u.At, cmp.Or(f.typeOf(u).Sight, max(f.tech.Detect, f.tech.Identify)), 0)
	if f.tech.Rules.Exploration {
		return max(reach, scenario.One*3/2)
	}
	return reach
}

// overlooked yields the locations within a distance of one.
func (b *board) overlooked(from scenario.Location, reach scenario.Fixed) iter.Seq[scenario.Location] {
	return func(yield func(scenario.Location) bool) {
		steps := int(reach / scenario.One)
		takesCorners := scenario.Whole(steps)*3/2 <= reach
		for at := range b.ground.Within(from, steps) {
			if (takesCorners || b.ground.Distance(from, at) <= reach) && !yield(at) {
				return
			}
		}
	}
}

// isHidden tells a unit that no enemy can see, since it is aboard another, lurks, or is behind a garrison.
func (g *Game) isHidden(p *piece) bool {
	cell := g.ground.Index(p.At)
	return p.Carrier != 0 || g.lurks(&p.Unit) || g.isGarrisoned(cell) && g.controllingSide(cell) == g.SideOf(&p.Unit)
}

// watchers are the seats whose cities see a unit. A city sees every type.
func (g *Game) watchers(p *piece) (seats Seats) {
	if g.tech.Cities == nil || g.isHidden(p) {
		return 0
	}
	for at := range g.overlooked(p.At, g.tech.Cities.Sight) {
		if cell := g.ground.Index(at); g.isCity(cell) && g.control[cell] != 0 {
			seats |= g.eyesOf(g.Controller(at))
		}
	}
	return seats
}

// lookFromCity is the sighting by a city that has an owner.
func (g *Game) lookFromCity(city scenario.Location) {
	if !g.tech.Rules.Sighting {
		return
	}
	eyes := g.eyesOf(g.Controller(city))
	for at := range g.overlooked(city, g.tech.Cities.Sight) {
		cell := g.ground.Index(at)
		for v := range g.viewsOf(eyes) {
			g.show(v, cell)
			delete(v.Sightings, cell)
		}
		g.identifyAt(eyes, at)
	}
}

// identifyAt shows all at a location that is not hidden.
func (g *Game) identifyAt(seats Seats, at scenario.Location) {
	for u := g.first(at); u != nil; u = u.next {
		if p := g.pieces[u.slot]; seats&^p.Identified != 0 && !g.isHidden(p) {
			g.reveal(seats, p, identified)
		}
	}
}

func (g *Game) alwaysSeenBy(p *piece) Seats {
	if g.seesAll && g.isHidden(p) && g.tech.Rules.Sighting {
		return g.eyesOf(p.Force)
	}
	return g.witnessesOf(g.eyesOf(p.Force))
}

// witnessesOf are those that know some seats' doings without looking.
func (g *Game) witnessesOf(seats Seats) Seats {
	if g.tech.Rules.Sighting && !g.seesAll {
		return seats
	}
	return everyone
}

func (p *piece) sightingBy(seats Seats) sighting {
	switch {
	case p.Identified&seats != 0:
		return identified
	case p.Detected&seats != 0:
		return detected
	}
	return unsighted
}

// raise gives those of the seats that did not see the unit so well before.
func (p *piece) raise(seats Seats, level sighting) (news Seats) {
	if level >= detected {
		news, p.Detected = seats&^p.Detected, p.Detected|seats
	}
	if level == identified {
		news, p.Identified = seats&^p.Identified, p.Identified|seats
	}
	return news
}

func (g *Game) look(looker, target *piece) sighting {
	if looker.Carrier != 0 || g.isHidden(target) {
		return unsighted
	}
	return g.sees(&looker.Unit, target.Type, target.At, g.TurnNumber-target.LastActive >= idleAfter)
}

// strangersNear lists, in a fixed order, at least those that do not share a unit's sight and could see it or be seen by it.
func (g *Game) strangersNear(p *piece) []*piece {
	others := everyone &^ g.eyesOf(p.Force)
	steps := int(g.sightRange(p.At, g.script.farthestSight, g.script.keenestSight) / scenario.One)
	if g.script.keenestSight == scenario.SeesAll || (2*steps+1)*(2*steps+1) > len(g.pieces) {
		return g.unitsOf(others)
	}
	var strangers []*piece
	for at := range g.ground.Within(p.At, steps) {
		for u := g.first(at); u != nil; u = u.next {
			if others.Has(g.commanders[u.Force]) {
				strangers = append(strangers, g.pieces[u.slot])
			} else if g.tech.Stacks == nil {
				break
			}
		}
	}
	slices.SortFunc(strangers, func(a, b *piece) int { return a.slot - b.slot })
	return strangers
}

// resetSighting judges every unit afresh. Between resets a unit can only become better seen.
func (g *Game) resetSighting() {
	if !g.tech.Rules.Sighting {
		return
	}
	units := g.unitsOf(everyone)
	for _, p := range units {
		before := g.judgeSight(p)
		for v := range g.viewsOf(before &^ p.Detected) {
			g.remember(v, p)
		}
		g.showTo(p, p.Detected&^before)
	}
	for _, p := range units {
		// A port may hold a great many that all see the same.
		if first := g.first(p.At); first == &p.Unit || first.Type != p.Type || first.Force != p.Force || first.Carrier != 0 {
			g.survey(p)
		}
	}
	for _, city := range g.citiesOf(everyone) {
		g.lookFromCity(city.At)
	}
	g.surveyWatched()
}

// judgeSight works out afresh who sees a unit, and gives those who did.
func (g *Game) judgeSight(p *piece) (before Seats) {
	before, p.Detected = p.Detected, g.alwaysSeenBy(p)|g.watchers(p)
	if p.Identified = p.Detected; g.isHidden(p) {
		return before
	}
	for _, other := range g.strangersNear(p) {
		if eyes := g.eyesOf(other.Force); eyes&^p.Identified != 0 {
			p.raise(eyes, g.look(other, p))
		}
	}
	for _, w := range g.Watches {
		if w.Areas.Contains(p.At) {
			p.raise(g.teams[w.Side], identified)
		}
	}
	return before
}

// resight lets a unit pass out of sight in mid-turn. Those who saw it go know that it is no longer there.
func (g *Game) resight(p *piece) {
	news := Seats(0)
	if g.tech.Rules.Sighting {
		before := g.judgeSight(p)
		news = p.Detected &^ before
	}
	g.showTo(p, news)
}

// lookAround is the sighting by and of a unit that has just moved or arrived.
func (g *Game) lookAround(p *piece) {
	if !g.tech.Rules.Sighting {
		return
	}
	for _, other := range g.strangersNear(p) {
		g.notice(p, other)
		g.notice(other, p)
	}
	for _, w := range g.Watches {
		if w.Areas.Contains(p.At) && !g.isHidden(p) {
			g.identify(g.teams[w.Side], p)
		}
	}
	g.identify(g.watchers(p)|g.alwaysSeenBy(p), p)
	g.survey(p)
}

func (g *Game) notice(looker, target *piece) {
	if eyes := g.eyesOf(looker.Force); eyes&^target.Identified != 0 {
		g.reveal(eyes, target, g.look(looker, target))
	}
}

func (g *Game) identify(seats Seats, units ...*piece) {
	for _, p := range units {
		g.reveal(seats, p, identified)
	}
}

func (g *Game) reveal(seats Seats, p *piece, level sighting) {
	if news := p.raise(seats, level); news != 0 {
		g.surprises++
		g.showTo(p, news)
	}
}

// showTo publishes a unit after its sighting has changed, and tells the seats to whom that is news.
func (g *Game) showTo(p *piece, seats Seats) {
	g.publish(p)
	cell := g.ground.Index(p.At)
	g.setControl(cell, int(g.control[cell])-1, p.Detected)
	if seats != 0 {
		g.emitAbout(p, Event{Kind: Sighted}, seats)
	}
}

// survey brings what a side knows of the ground up to date around one of its units, and drops the sightings that
// the unit can tell are out of date.
func (g *Game) survey(p *piece) {
	if p.Carrier != 0 {
		return
	}
	for v := range g.viewsOf(g.eyesOf(p.Force)) {
		g.surveyFor(v, p)
	}
}

func (g *Game) surveyFor(v *View, p *piece) {
	for at := range g.overlooked(p.At, g.sightOf(&p.Unit)) {
		cell := g.ground.Index(at)
		g.show(v, cell)
		if len(v.Sightings) == 0 {
			continue
		}
		if last, remembered := v.Sightings[cell]; remembered && (last.Type < 0 || v.stacks[cell] != nil || g.sees(&p.Unit, last.Type, at, false) != unsighted) {
			delete(v.Sightings, cell)
		}
	}
}
