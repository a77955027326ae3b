package session

import (
	"slices"

	"e2/cmd/internal/forecast"
	"e2/engine"
	"e2/engine/scenario"
)

// Odds are what one combat or one shot may do.
type Odds struct {
	// Attacker loses nothing by a shot.
	Attacker  forecast.Fate
	Defenders []forecast.Defence
	// Accuracy is a shot's chance to hit each unit that it is tried on, in percent, and 0 for a combat.
	Accuracy int
	// Across are the kinds of edge that lie between neighbours.
	Across scenario.EdgeSet
	// Unknown is set when an unidentified unit is there, so that nothing can be foretold.
	Unknown bool
	// Duel, unless nil, takes the place of the fates. It is fought with Foe.
	Duel *engine.Duel
	Foe  string
	// Clash, unless nil, takes their place in a volley, or in the many volleys of an Assault.
	Clash   *forecast.Clash
	Assault bool
}

// Attack foretells a combat as if the unit were next to a location. It gives nil if no enemy is known to be there.
func (s *Session) Attack(u *engine.Unit, at scenario.Location) *Odds {
	view, defenders := s.View(), s.enemiesAt(at)
	tech := view.Scenario().Technology
	if missile := tech.Types[u.Type].Missile; missile != nil && missile.Blast > 0 {
		return nil // a blast is no combat
	}
	if view.Map().Contains(at) && view.IsCity(at) && view.SideAt(at) != s.side && tech.Cities.Garrison != "" && tech.Types[u.Type].Captures {
		return &Odds{Duel: new(view.Storming(u, at)), Foe: "the garrison"}
	}
	if len(defenders) == 0 {
		return nil
	}
	odds := &Odds{Across: s.between(u.At, at), Unknown: slices.ContainsFunc(defenders, (*engine.Unit).IsContact)}
	switch {
	case odds.Unknown:
	case tech.Combat.Duel:
		champion := view.Champion(u, at)
		if champion == nil {
			return nil
		}
		odds.Duel, odds.Foe = new(view.Duelling(u, champion)), champion.Name
	default:
		odds.Attacker, odds.Defenders = forecast.Combat(view, new(*u), defenders)
	}
	return odds
}

func (s *Session) between(from, to scenario.Location) scenario.EdgeSet {
	if m := s.View().Map(); m.Steps(from, to) == 1 {
		ways := m.Crossings(from, to)
		return ways[0] | ways[1]
	}
	return 0
}

// Shot foretells a shot as if a location were in range. It gives nil if the unit has no fire or no one is known there.
func (s *Session) Shot(u *engine.Unit, at scenario.Location) *Odds {
	targets, weapon := s.stack(at), s.View().Scenario().Technology.Types[u.Type].Fire
	if len(targets) == 0 || weapon == nil {
		return nil
	}
	odds := &Odds{Accuracy: weapon.Accuracy, Across: s.between(u.At, at), Unknown: slices.ContainsFunc(targets, (*engine.Unit).IsContact)}
	if !odds.Unknown {
		odds.Defenders = forecast.Fire(s.View(), u, targets...)
	}
	return odds
}
