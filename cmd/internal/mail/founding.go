package mail

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// founding is what the first link says of the game.
type founding struct {
	Title string `cbor:"title"`
	// Commands word what each commander leads, so that a list of games need unpack no scenario.
	Commands []string `cbor:"commands"`
	// Scenario is a .SCN, deflated.
	Scenario []byte         `cbor:"scenario"`
	Setup    engine.Setup   `cbor:"setup"`
	Lineup   session.Lineup `cbor:"lineup"`
}

// valid checks what can be without the scenario.
func (f *founding) valid() bool {
	handicaps, industries := slices.Collect(maps.Values(f.Setup.Handicaps)), slices.Collect(maps.Values(f.Setup.Industry))
	return len(f.Commands) == len(f.Lineup.Commanders) && len(f.Commands) <= scenario.MaxForces+scenario.MaxSides &&
		f.Setup.Sequencing <= engine.Parallel && f.Setup.Visibility <= scenario.AllUnits &&
		!slices.ContainsFunc(handicaps, func(h int) bool { return h < -10 || h > 10 }) &&
		!slices.ContainsFunc(industries, func(n scenario.Fixed) bool { return n < 0 || n > scenario.MaxMultiple*scenario.One })
}

// Command words what a commander leads.
func (g *Game) Command(commander int) string { return printable(g.founding().Commands[commander]) }

// Terms word what the founder has chosen, for those who are asked to join.
func (g *Game) Terms() string {
	setup, limit := g.founding().Setup, g.founding().Lineup.TimeLimit
	terms := []string{fmt.Sprintf("Play is %v", setup.Sequencing)}
	if limit > 0 {
		terms = append(terms, phrase.Count(int(limit/time.Minute), "minute")+" for a turn")
	}
	if setup.Visibility != scenario.UsualVisibility {
		terms = append(terms, fmt.Sprintf("visibility %v", setup.Visibility))
	}
	for _, name := range slices.Sorted(maps.Keys(setup.Options)) {
		terms = append(terms, printable(phrase.Choice(name, setup.Options[name])))
	}
	for _, name := range slices.Sorted(maps.Keys(setup.Handicaps)) {
		terms = append(terms, fmt.Sprintf("handicap %+d for %s", setup.Handicaps[name], printable(name)))
	}
	for _, name := range slices.Sorted(maps.Keys(setup.Industry)) {
		terms = append(terms, fmt.Sprintf("industry ×%v for %s", setup.Industry[name], printable(name)))
	}
	return strings.Join(terms, "; ") + "."
}
