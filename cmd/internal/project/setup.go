package project

import (
	"maps"
	"slices"
	"strings"

	"e2/engine/ai"
	"e2/engine/scenario"
)

// ParseLevels reads the values of --ai NAME=LEVEL, and gives the levels by seat. A side's name stands for all its
// seats, and a nation's own level counts before its side's.
func ParseLevels(s *scenario.Scenario, flags []string) (map[int]ai.Level, error) {
	levels, own := map[int]ai.Level{}, map[int]ai.Level{}
	for _, flag := range flags {
		name, word, paired := strings.Cut(strings.ToLower(flag), "=")
		if !paired {
			return nil, Usagef("--ai takes SIDE=LEVEL, such as %s=easy, not %q", s.Sides[s.Rivals()[0]].Name, flag)
		}
		seats, err := FindSeats(s, name)
		if err != nil {
			return nil, err
		}
		level, err := ai.ParseLevel(word)
		if err != nil {
			return nil, Usagef("--ai %s: %w", flag, err)
		}
		for _, seat := range seats {
			if levels[seat] = level; len(seats) == 1 {
				own[seat] = level
			}
		}
	}
	maps.Copy(levels, own)
	return levels, nil
}

// FindSeats gives the seats that play for a side or a nation named on the command line. There is at least one.
func FindSeats(s *scenario.Scenario, name string) (seats []int, _ error) {
	var sides, nations []string
	for i, seat := range s.Seats() {
		side := s.Sides[seat.Side]
		if strings.EqualFold(name, side.Name) && side.Neutral {
			return nil, Usagef("%s is neutral, and takes no turn", side.Name)
		} else if strings.EqualFold(name, side.Name) || strings.EqualFold(name, seat.Name) {
			seats = append(seats, i)
		}
		if !side.Neutral && !slices.Contains(sides, side.Name) {
			sides = append(sides, side.Name)
		}
		if seat.Force != scenario.Nobody {
			nations = append(nations, seat.Name)
		}
	}
	switch {
	case seats != nil:
		return seats, nil
	case nations != nil:
		return nil, Usagef("there is no side or nation %q; the sides are %s, and the nations %s", name, strings.Join(sides, ", "), strings.Join(nations, ", "))
	}
	return nil, Usagef("there is no side %q; the sides are %s", name, strings.Join(sides, ", "))
}
