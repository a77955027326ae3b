package preview

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// Subject is a unit of the roster, or a fresh unit of some type, which has no ID and stands nowhere.
type Subject struct {
	scenario.Recruit
	// earliest is the first turn on which a reinforcement can come.
	earliest int
	doubtful bool
}

func subjectOf(s *scenario.Scenario, recruit scenario.Recruit) Subject {
	for _, p := range Prospects(s) {
		if p.Action == recruit.By {
			return Subject{recruit, p.Earliest(), !p.IsSure()}
		}
	}
	return Subject{Recruit: recruit}
}

func (s Subject) isType() bool { return s.ID == 0 }

// assumption says what is supposed about a unit that is not deployed, or nothing.
func (s Subject) assumption(in *scenario.Scenario) []string {
	switch {
	case s.isType():
		return []string{fmt.Sprintf("%s is a type, so a fresh unit of %s in supply stands for it.", s.Name, in.Forces[s.Force].Name)}
	case s.doubtful:
		return []string{fmt.Sprintf("%s is a reinforcement that may never come, and is taken to have arrived in supply.", s.Name)}
	case s.By != nil:
		return []string{fmt.Sprintf("%s is a reinforcement, and is taken to have arrived in supply.", s.Name)}
	}
	return nil
}

// FindUnit takes a unit's name, or else a type's name or title, in any letter case.
func FindUnit(s *scenario.Scenario, name string) (Subject, error) {
	roster := s.Roster()
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(roster, func(r scenario.Recruit) bool { return same(r.Name, name) }); i >= 0 {
			return subjectOf(s, roster[i]), nil
		}
		if i := slices.IndexFunc(s.Technology.Types, func(t scenario.UnitType) bool { return same(t.Name, name) || same(t.Title, name) }); i >= 0 {
			kind := &s.Technology.Types[i]
			fresh := scenario.Unit{Name: kind.Name, Type: i, At: scenario.Nowhere(), Strength: kind.Strength, FireStrength: kind.MaxFireStrength()}
			fresh.Force = forceFor(s, i, scenario.Nobody)
			return Subject{Recruit: scenario.Recruit{Unit: fresh}}, nil
		}
	}
	var known []string
	for _, kind := range s.Technology.Types {
		known = append(known, kind.Name)
	}
	for _, recruit := range roster {
		known = append(known, recruit.Name)
	}
	return Subject{}, fmt.Errorf("there is no unit or unit type %q%s", name, hint(name, known))
}

// FirstAt gives the first unit that is deployed at a location.
func FirstAt(s *scenario.Scenario, at scenario.Location) (Subject, error) {
	for _, recruit := range s.Roster() {
		if recruit.By == nil && recruit.At == at {
			return Subject{Recruit: recruit}, nil
		}
	}
	return Subject{}, fmt.Errorf("no unit is deployed at %s", phrase.Where(s.Map, at))
}

// forceFor picks a force that is not of some side: the first that has units of a type, or else the first.
func forceFor(s *scenario.Scenario, unitType, notOfSide int) int {
	for _, recruit := range s.Roster() {
		if recruit.Type == unitType && s.SideOf(recruit.Force) != notOfSide {
			return recruit.Force
		}
	}
	return slices.IndexFunc(s.Forces, func(force scenario.Force) bool { return force.Side != notOfSide })
}

// FindLocation takes a place's name or label, or a location on the map.
func FindLocation(m *scenario.Map, word string) (scenario.Location, error) {
	var known []string
	for _, place := range m.Places {
		if known = append(known, place.Name); strings.EqualFold(place.Name, word) {
			return place.At, nil
		}
	}
	at, isLocation := scenario.ParseLocation(word)
	if isLocation && m.Contains(at) {
		return at, nil
	}
	for _, place := range m.Places {
		if place.Label != "" && strings.EqualFold(place.Label, word) {
			return place.At, nil
		}
	}
	if isLocation {
		return at, fmt.Errorf("%s is off the map, which ends at %v", word, m.Bounds().To)
	}
	return at, fmt.Errorf("%q is neither a place nor a location such as %v%s", word, m.Bounds().To, hint(word, known))
}

// hint completes an error with the name that was probably meant, or else with some that would do.
func hint(word string, known []string) string {
	word = strings.ToLower(word)
	best, least := "", 3+utf8.RuneCountInString(word)/5
	for _, name := range known {
		if len(word) > len(name)+utf8.UTFMax*least {
			continue
		}
		if slips := levenshtein.Distance(word, strings.ToLower(name), nil); slips < min(least, utf8.RuneCountInString(name)) {
			best, least = name, slips
		}
	}
	if i := slices.IndexFunc(known, func(name string) bool { return strings.Contains(strings.ToLower(name), word) }); best == "" && i >= 0 && len(word) > 2 {
		best = known[i]
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0:
		return "; choose from " + phrase.List(known, 8)
	}
	return ""
}
