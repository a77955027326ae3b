package sim

import (
	"slices"

	"e2/engine/scenario"
)

// suits tells whether a tally that was read is one of so many games of a scenario, as far as merging it and
// reporting on it rely on that.
func (t *Tally) suits(s *scenario.Scenario, games int) bool {
	sides := len(s.Sides)
	if t == nil || len(t.Outcomes) != sides+2 || len(t.Scores) != sides || len(t.Troops) != sides ||
		len(t.Objectives) != len(Sites(s)) || len(t.Events) != len(s.Events) || len(t.Exits) != len(s.Exits) {
		return false
	}
	sound := t.Lengths.holds(games) && (games == 0 || t.Lengths.Least >= 1 && t.Lengths.Greatest <= scenario.MaxTurns) &&
		t.Fights.tallies(len(s.Map.Cells)) && t.Losses.tallies(len(s.Map.Cells))
	for side := range sides {
		sound = sound && t.Scores[side].holds(games) && len(t.Troops[side]) == len(s.Technology.Types)
	}
	for _, objective := range t.Objectives {
		sound = sound && len(objective.Changes) == sides && objective.Final.tallies(sides) && objective.Contested >= 0 && objective.Contested <= games
	}
	ended := 0
	for _, outcome := range t.Outcomes {
		sound = sound && outcome.suits(sides)
		ended += outcome.Margins.Count
	}
	for _, event := range t.Events {
		sound = sound && event.Turns.tallies(int(t.Lengths.Greatest)+1) && event.Outcomes.tallies(sides+2) &&
			event.Turns.Total() <= games && event.Turns.Total() == event.Outcomes.Total()
	}
	endings := len(Endings(s))
	return sound && t.Conquest.suits(s, games) && t.Economy.suits(s, games) && ended == games && t.Endings.tallies(endings) && t.Endings.Total() == games &&
		!slices.ContainsFunc(t.Exits, func(e Exit) bool { return e.Games < 0 || e.Games > games }) &&
		(t.Contrast == nil || t.Contrast.suits(sides, endings, games))
}

func (c *Contrast) suits(sides, endings, games int) bool {
	for _, counts := range c.Turnovers {
		if !counts.tallies(endings) {
			return false
		}
		games -= counts.Total()
	}
	isUnsound := func(m Moments) bool { return m.Squares == nil || m.Squares.BitLen() > 256 }
	return games == 0 && len(c.Turnovers) == endings && len(c.Scores) == sides && !isUnsound(c.Lead) && !slices.ContainsFunc(c.Scores, isUnsound)
}

func (o *Outcome) suits(sides int) bool {
	isGame := func(g *Game) bool { return g != nil && len(g.Scores) == sides }
	for _, bucket := range o.Margins.Buckets {
		if !isGame(bucket.First) {
			return false
		}
	}
	return o.Margins.holds(o.Margins.Count) && (o.Margins.Count == 0 && o.Widest == nil || o.Margins.Count > 0 && isGame(o.Widest))
}

// holds tells whether the spread is a sound one of so many values.
func (s *Spread) holds(values int) bool {
	const limit = 1 << 61 // no score gets there, and differences cannot overflow
	if s.Count != values || s.Least > s.Greatest || s.Least < -limit || s.Greatest > limit {
		return false
	}
	shift := s.shift()
	for key, bucket := range s.Buckets {
		if key < s.Least>>shift || key > s.Greatest>>shift || bucket.Count < 1 || bucket.Count > MaxGames {
			return false
		}
		values -= bucket.Count
	}
	return values == 0
}

func (s *Spread) holdsUpTo(values int) bool { return s.Count <= values && s.holds(s.Count) }

// tallies tells whether these are counts of so many things.
func (c Counts) tallies(things int) bool {
	for key, n := range c {
		if key < 0 || key >= things || n < 0 || n > 1<<45 {
			return false
		}
	}
	return true
}
