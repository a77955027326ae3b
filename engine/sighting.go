package engine

import (
	"slices"

	"e2/engine/scenario"
)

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
			delete(v.knowledge.Sightings, cell)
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
	return g.sees(&looker.Unit, target.Type, target.At, g.status.TurnNumber-target.LastActive >= idleAfter)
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
	// A stack may hold a great many that see and are seen alike, of which only the first is worked out.
	type likeness struct {
		cell, unitType, force int
		idle, hidden, aboard  bool
	}
	var firsts []*piece
	judged := map[likeness]*piece{}
	for _, p := range g.unitsOf(everyone) {
		var twin *piece
		if p.next != nil || g.first(p.At) != &p.Unit {
			its := likeness{g.ground.Index(p.At), p.Type, p.Force, g.status.TurnNumber-p.LastActive >= idleAfter, g.isHidden(p), p.Carrier != 0}
			if twin = judged[its]; twin == nil {
				judged[its] = p
			}
		}
		before, known := p.Detected, p.Identified
		if twin != nil {
			p.Detected, p.Identified = twin.Detected, twin.Identified
		} else {
			g.judgeSight(p)
			firsts = append(firsts, p)
		}
		for v := range g.viewsOf(before &^ p.Detected) {
			g.remember(v, p)
		}
		if twin == nil || before != p.Detected || known != p.Identified {
			g.showTo(p, p.Detected&^before)
		}
	}
	for _, p := range firsts {
		g.survey(p)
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
	for _, w := range g.memory.Watches {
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
	for _, w := range g.memory.Watches {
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
