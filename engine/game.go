// Package engine holds the rules: commands go in and events come out. It knows no source text, files, clock or
// screen, and a game is decided wholly by its scenario, its Setup and its commands. docs/rules.md states the rules.
package engine

import (
	"fmt"
	"maps"
	"slices"

	"e2/engine/scenario"
	"e2/engine/worldgen"
)

// Sequencing is how the sides take their turns.
type Sequencing uint8

const (
	// Sequential sides move one after another, and an order is carried out at once.
	Sequential Sequencing = iota
	// Parallel sides queue their orders, which then all run together.
	Parallel
)

var sequencingNames = []string{"sequential", "parallel"}

func (s Sequencing) String() string { return sequencingNames[s] }

// ParseSequencing is the inverse of String.
func ParseSequencing(word string) (Sequencing, error) {
	if i := slices.Index(sequencingNames, word); i >= 0 {
		return Sequencing(i), nil
	}
	return 0, fmt.Errorf("%q is no sequencing; use sequential or parallel", word)
}

// Setup is what the players choose before a game.
type Setup struct {
	Seed       uint64     `cbor:"seed"`
	Sequencing Sequencing `cbor:"sequencing,omitempty"`
	// Handicaps are modifiers of -10..+10 by force name.
	Handicaps map[string]int `cbor:"handicaps,omitempty"`
	// Options holds the choices by option name. An option that is left out has its default.
	Options    map[string]bool     `cbor:"options,omitempty"`
	Visibility scenario.Visibility `cbor:"visibility,omitempty"`
	// Industry holds industrial multiples by force name, in place of the scenario's.
	Industry map[string]scenario.Fixed `cbor:"industry,omitempty"`
}

// Game is the whole truth of a game in progress. It is not safe for concurrent use, nor are its views.
type Game struct {
	board
	scenario *scenario.Scenario
	setup    Setup
	views    []*View
	pieces   []*piece
	byID     map[scenario.UnitID]*piece
	byName   map[string]*piece
	memory   memory
	script   script
	chapters []chapter
	events   []Event
	// surprises counts whatever may make a planned route stale.
	surprises int
	// bereft are the seats that have lost a city since conquest was last judged.
	bereft Seats
	// trusted are the seats whose supply an imagined game leaves as it is.
	trusted Seats
}

// CheckSequencing tells why a scenario cannot be played with a sequencing, or gives nil.
func CheckSequencing(s *scenario.Scenario, sequencing Sequencing) error {
	if len(s.TurnOrder) > 0 && sequencing == Parallel {
		return fmt.Errorf("%s can be played only in sequence: its forces move one by one", s.Name)
	}
	if mechanism := s.Technology.SequentialOnly(); mechanism != "" && sequencing == Parallel {
		return fmt.Errorf("%s can be played only in sequence: its technology has %s, which parallel play has no rules for", s.Name, mechanism)
	}
	return nil
}

// New starts a game of a valid scenario and plays it up to the first order. It is sequential where CheckSequencing says it must be.
// If the scenario's map has a recipe, the seed makes the world.
func New(s *scenario.Scenario, setup Setup) (*Game, []Event) {
	return begin(s, worldgen.ForGame(s, setup.Seed), setup)
}

// begin starts a game of a source, which is s once it has its world.
func begin(source, s *scenario.Scenario, setup Setup) (*Game, []Event) {
	if CheckSequencing(s, setup.Sequencing) != nil {
		setup.Sequencing = Sequential
	}
	setup.Handicaps, setup.Options, setup.Industry = maps.Clone(setup.Handicaps), maps.Clone(setup.Options), maps.Clone(setup.Industry)
	g := assemble(s.With(setup.Options), setup, openingState(s, setup))
	g.chapters = []chapter{{source: source, scenario: s}}
	for _, recruit := range g.script.roster[:len(g.scenario.Units)] {
		if at, found := g.nearestLegal(new(unitOf(&recruit, recruit.At)), recruit.At); found {
			g.enlist(recruit, at)
		}
	}
	g.judgeSupply(everyone, g.pieces)
	g.events, g.bereft = nil, 0 // the deployment is no news
	g.advance()
	return g, g.drainEvents()
}

// Apply is the one way to change a game. A refused command changes nothing, and its error tells its seat only what
// that seat knows already.
func (g *Game) Apply(command Command) ([]Event, error) {
	seat := g.seatNamed(command.Seat)
	if seat == scenario.Nobody {
		return nil, fmt.Errorf("there is no side %q", command.Seat)
	}
	if err := g.views[seat].Check(command); err != nil {
		return nil, err
	}
	command.Route, command.With = slices.Clone(command.Route), slices.Clone(command.With)
	latest := &g.chapters[len(g.chapters)-1]
	if len(latest.commands) == cap(latest.commands) {
		latest.commands = slices.Grow(latest.commands, len(latest.commands)) // append alone copies a long log too often
	}
	latest.commands = append(latest.commands, command)
	g.dispatch(g.views[seat], command)
	if g.Awaits(seat) && !g.Plays(seat) {
		g.endOrders(seat) // it has resigned, or destroyed its own last city
	}
	return g.drainEvents(), nil
}

// Scenario is the whole scenario as it is played with this game's options, secrets included.
func (g *Game) Scenario() *scenario.Scenario { return g.scenario }

// Source is the scenario that the game was started or last reloaded with, its options and its world still open.
func (g *Game) Source() *scenario.Scenario { return g.chapters[len(g.chapters)-1].source }

// Setup is what the game was started with, its seed included.
func (g *Game) Setup() Setup { return g.setup }

// View gives all that one seat knows. It follows the game as that changes.
func (g *Game) View(seat int) *View { return g.views[seat] }

// UnitNamed finds a unit on the map.
func (g *Game) UnitNamed(name string) (*Unit, bool) {
	if p := g.byName[name]; p != nil && p.onMap() {
		return &p.Unit, true
	}
	return nil, false
}

// Troops lists those on the map of a formation, or else the unit of the name.
func (g *Game) Troops(name string) (units []*Unit) {
	for _, p := range g.unitsOf(everyone) {
		if g.includes(scenario.Who{Kind: scenario.TroopsConstant, Name: name}, p) {
			units = append(units, &p.Unit)
		}
	}
	return units
}
