package engine

import (
	"slices"

	"e2/engine/scenario"
)

func (g *Game) holdsEntry(action *scenario.Action) bool {
	return g.controllingSide(g.ground.Index(action.At)) == g.forces[action.Force].Side
}

func (g *Game) mustWait(action *scenario.Action) bool {
	return action.Entry == scenario.WhenControlled && !g.holdsEntry(action)
}

func (g *Game) reinforce(action *scenario.Action, recruits []scenario.Recruit) (allCame bool) {
	side := g.forces[action.Force].Side
	welcome := action.Entry == scenario.Regardless || g.holdsEntry(action)
	var arrived []*piece
	absent := 0
	for _, recruit := range recruits {
		if g.byID[recruit.ID] != nil {
			continue // it came before the rest, or before an edit moved its arrival
		}
		at, found := g.nearestLegal(&Unit{Type: recruit.Type, Force: recruit.Force, Mode: recruit.Mode}, action.At)
		if !welcome || !found {
			absent++
			continue
		}
		p := g.enlist(recruit, at)
		g.report(p, Event{Kind: Arrived})
		arrived = append(arrived, p)
	}
	if news := (Event{Kind: ReinforcementsLost, Side: side, Force: action.Force, At: action.At, Amount: absent}); absent > 0 {
		if action.Entry == scenario.WhenControlled {
			news.Kind = ReinforcementsWait
		}
		g.emit(news, only(g.commanders[action.Force]))
	}
	g.takeStock(side, arrived)
	return absent == 0
}

// takeStock judges the supply and the sighting of a side's units that have just been put on the map.
func (g *Game) takeStock(side int, units []*piece) {
	g.judgeSupply(g.teams[side], units)
	for _, p := range units {
		g.lookAround(p)
	}
}

// shortfall is a strength that replacements can raise.
type shortfall struct {
	piece    *piece
	strength *int
	most     int
	taken    int
}

// weight is 1 − current ÷ maximum, in 32 binary places.
func (s *shortfall) weight() uint64 { return uint64(s.most-*s.strength) << 32 / uint64(s.most) }

func (g *Game) shortfalls(force int, pool scenario.Pool) []shortfall {
	var needs []shortfall
	for _, p := range g.pieces {
		if !p.onMap() || p.Force != force || p.Unsupplied {
			continue
		}
		kind := g.typeOf(&p.Unit)
		switch {
		case !pool.Serves(kind):
		case pool == scenario.FirePool:
			needs = append(needs, shortfall{piece: p, strength: &p.FireStrength, most: kind.MaxFireStrength()})
		default:
			needs = append(needs, shortfall{piece: p, strength: &p.Strength, most: p.MaxStrength(kind)})
		}
	}
	return slices.DeleteFunc(needs, func(need shortfall) bool { return *need.strength >= need.most })
}

// replace hands out the points one by one. What nobody needs is lost.
func (g *Game) replace(action *scenario.Action) {
	needs, total := g.shortfalls(action.Force, action.Pool), uint64(0)
	for i := range needs {
		total += needs[i].weight()
	}
	force := hashOf(g.forces[action.Force].Name)
	for points := action.Points; points > 0 && total > 0; points-- {
		lot, i := g.draw(forReplacements, force, total), 0
		for ; lot >= needs[i].weight(); i++ {
			lot -= needs[i].weight()
		}
		total -= needs[i].weight()
		*needs[i].strength++
		needs[i].taken++
		total += needs[i].weight()
	}
	for _, need := range needs {
		if need.taken > 0 {
			g.reportPrivately(need.piece, Event{Kind: Replenished, Amount: need.taken})
			g.publish(need.piece)
		}
	}
}
