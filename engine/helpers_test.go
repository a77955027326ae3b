package engine_test

import (
	"os"
	"strings"
	"testing/fstest"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

// fataler is what testing.TB and rapid.T share.
type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

// compile gives the last scenario of a source, through the codec.
func compile(t fataler, source string) *scenario.Scenario {
	t.Helper()
	result := lang.Compile(fstest.MapFS{"a.e2": {Data: []byte(source)}}, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatalf("%s", result.Diagnostics[0].Text(false))
	}
	s, err := scenario.Decode(result.Scenarios[len(result.Scenarios)-1].Encode())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s
}

// melee gives the battle with every rule, after replacing each old text with the new one that follows it.
func melee(t fataler, edits ...string) *scenario.Scenario {
	t.Helper()
	source, err := os.ReadFile("testdata/melee.e2")
	if err != nil {
		t.Fatalf("%v", err)
	}
	return compile(t, edited(t, string(source), edits...))
}

func edited(t fataler, source string, edits ...string) string {
	t.Helper()
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(source, edits[i]) {
			t.Fatalf("the source has no %q", edits[i])
		}
		source = strings.ReplaceAll(source, edits[i], edits[i+1])
	}
	return source
}

func apply(t fataler, g *engine.Game, command engine.Command) []engine.Event {
	t.Helper()
	events, err := g.Apply(command)
	if err != nil {
		t.Fatalf("%+v: %v", command, err)
	}
	return events
}

func unit(t fataler, g *engine.Game, name string) *engine.Unit {
	t.Helper()
	u, found := g.UnitNamed(name)
	if !found {
		t.Fatalf("%s is not on the map", name)
	}
	return u
}

func at(word string) scenario.Location {
	location, _ := scenario.ParseLocation(word)
	return location
}

func order(t fataler, g *engine.Game, kind engine.Kind, name, to string) []engine.Event {
	t.Helper()
	u := unit(t, g, name)
	return apply(t, g, engine.Command{Kind: kind, Seat: g.Scenario().Sides[g.SideOf(u)].Name, Unit: u.ID, At: at(to)})
}

func endSide(t fataler, g *engine.Game) []engine.Event {
	t.Helper()
	return apply(t, g, engine.Command{Kind: engine.EndTurn, Seat: g.Scenario().Sides[g.NextSeat()].Name})
}

// table gives the next command of a game whose sides are played by the computer.
type table []*ai.Commander

func newTable(seed uint64, levels ...ai.Level) (commanders table) {
	for side, level := range levels {
		commanders = append(commanders, ai.New(level, seed+uint64(side)))
	}
	return commanders
}

func (c table) next(g *engine.Game) engine.Command { return c[g.NextSeat()].Next(g.View(g.NextSeat())) }
