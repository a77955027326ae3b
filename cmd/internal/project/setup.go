package project

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// SetupFlags are the values of --sequencing, --option, --visibility and --industry.
type SetupFlags struct {
	Sequencing, Visibility string
	Options, Industry      []string
}

// Parse gives the setup that they ask for, without a seed.
func (f SetupFlags) Parse(s *scenario.Scenario) (setup engine.Setup, err error) {
	if setup.Sequencing, err = engine.ParseSequencing(strings.ToLower(f.Sequencing)); err == nil {
		err = engine.CheckSequencing(s, setup.Sequencing)
	}
	if err != nil {
		return setup, Usagef("--sequencing: %v", err)
	}
	if setup.Options, err = ParseOptions(s, f.Options); err != nil {
		return setup, err
	}
	if setup.Visibility, err = ParseVisibility(s, f.Visibility); err != nil {
		return setup, err
	}
	setup.Industry, err = ParseIndustry(s, f.Industry)
	return setup, err
}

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

// ParseIndustry reads the values of --industry NAME=N, and gives the multiples by force name. A side's name stands for
// all its forces, and a force's own multiple counts before its side's.
func ParseIndustry(s *scenario.Scenario, flags []string) (map[string]scenario.Fixed, error) {
	if len(flags) == 0 {
		return nil, nil
	}
	if s.Technology.Economy == nil {
		return nil, Usagef("--industry needs an economy, and %s has none", s.Name)
	}
	var forces []string
	for _, force := range s.Forces {
		if !s.Sides[force.Side].Neutral {
			forces = append(forces, force.Name)
		}
	}
	multiples, own := map[string]scenario.Fixed{}, map[string]scenario.Fixed{}
	for _, flag := range flags {
		name, word, _ := strings.Cut(strings.ToLower(flag), "=")
		number, err := strconv.ParseFloat(word, 64)
		if err != nil || !(number >= 0 && number <= scenario.MaxMultiple) {
			return nil, Usagef("--industry takes FORCE=N with N from 0 to %d, such as %s=1.5, not %q", scenario.MaxMultiple, forces[0], flag)
		}
		multiple := scenario.Fixed(math.Round(number * float64(scenario.One)))
		switch side := s.SideIndex(name); {
		case slices.Contains(forces, name):
			own[name] = multiple
		case side == scenario.Nobody || s.Sides[side].Neutral:
			return nil, Usagef("--industry: %q is no side or force that plays; the forces are %s", name, strings.Join(forces, ", "))
		default:
			for _, force := range s.Forces {
				if force.Side == side {
					multiples[force.Name] = multiple
				}
			}
		}
	}
	maps.Copy(multiples, own)
	return multiples, nil
}

// ParseVisibility reads the value of --visibility, which may be empty for the scenario's own.
func ParseVisibility(s *scenario.Scenario, word string) (scenario.Visibility, error) {
	switch visibility := scenario.ParseVisibility(strings.ToLower(word)); {
	case word != "" && visibility == scenario.UsualVisibility:
		return visibility, Usagef("--visibility is own, allied or all, not %q", word)
	case word != "" && !s.Technology.Rules.Sighting:
		return visibility, Usagef("--visibility needs the sighting rule, and in %s every unit is seen", s.Name)
	default:
		return visibility, nil
	}
}
