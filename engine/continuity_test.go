package engine_test

import (
	"bytes"
	"encoding/binary"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"pgregory.net/rapid"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

// campaign gives the battle with every kind of event, after edits as for melee.
func campaign(t fataler, edits ...string) *scenario.Scenario {
	t.Helper()
	source, err := os.ReadFile("testdata/campaign.e2")
	if err != nil {
		t.Fatalf("%v", err)
	}
	return compile(t, edited(t, string(source), edits...))
}

func drawCampaign(t *rapid.T, s *scenario.Scenario, setup engine.Setup) *engine.Game {
	setup.Options = rapid.MapOf(rapid.SampledFrom([]string{"rain", "allies"}), rapid.Bool()).Draw(t, "options")
	g, _ := engine.New(s, setup)
	return g
}

// stateIn gives the last section of a save, which holds the game as it stands.
func stateIn(save []byte) []byte { return save[bytes.LastIndex(save, []byte("STAT"))+8 : len(save)-4] }

func withState(save, state []byte) []byte {
	head := slices.Clone(save[:bytes.LastIndex(save, []byte("STAT"))+4])
	return reseal(slices.Concat(binary.BigEndian.AppendUint32(head, uint32(len(state))), state, make([]byte, 4)))
}

func expectAlike(t fataler, want, got *engine.Game) {
	t.Helper()
	if a, b := stateIn(want.Save()), stateIn(got.Save()); !bytes.Equal(a, b) {
		before, _ := cbor.Diagnose(a)
		after, _ := cbor.Diagnose(b)
		t.Fatalf("the state went from\n%s\nto\n%s", before, after)
	}
	for side := range want.Scenario().Sides {
		a, b := want.View(side), got.View(side)
		if !slices.Equal(a.InSight(), b.InSight()) || len(a.Enemies()) != len(b.Enemies()) {
			t.Fatalf("side %d sees otherwise", side)
		}
		for i, u := range a.Friends() {
			if before, after := a.PlansFor(u), b.PlansFor(b.Friends()[i]); !reflect.DeepEqual(before, after) {
				t.Fatalf("the plans of %s went from %+v to %+v", u.Name, before, after)
			}
		}
	}
}

func TestSavingOrReloadingUnchangedAtAnyMomentChangesNothing(t *testing.T) {
	s, again, met := campaign(t), campaign(t), map[engine.EventKind]bool{}
	bothSequencings(t, func(t *rapid.T, setup engine.Setup) {
		g := drawCampaign(t, s, setup)
		twin, _ := engine.New(s, g.Setup())
		for players := drawTable(t); !g.Over(); {
			var (
				err     error
				notices []string
			)
			switch rapid.IntRange(0, 11).Draw(t, "interruption") {
			case 5:
				twin, err = engine.Load(twin.Save())
				if err == nil {
					expectAlike(t, g, twin)
				}
			case 6:
				twin, notices = twin.Reload(again)
				expectAlike(t, g, twin)
			}
			if err != nil || notices != nil {
				t.Fatalf("%v, with the notices %q", err, notices)
			}
			command := players.next(g)
			want, got := apply(t, g, command), apply(t, twin, command)
			if !reflect.DeepEqual(want, got) {
				t.Fatalf("%+v gives\n%+v\nand not\n%+v", command, got, want)
			}
			for _, e := range want {
				met[e.Kind] = true
			}
		}
		twin, _ = twin.Reload(again)
		expectAlike(t, g, twin)
	})
	for _, kind := range []engine.EventKind{engine.Exited, engine.Transferred, engine.ReinforcementsWait, engine.PlanGiven, engine.EventFired, engine.MapChanged} {
		if !met[kind] {
			t.Errorf("no game came to an event of kind %d", kind)
		}
	}
}

func TestEditsOfTheScriptInMidGameLeaveAGameThatSavesAndReplays(t *testing.T) {
	var edits []*scenario.Scenario
	for _, edit := range [][]string{
		nil,
		{"storm", "gale", "ridge", "crest", "Levy", "Horde", "Militia", "Mob", "rain", "wet"},
		{"west", "north", "blue", "navy", "horse", "rider", "Decisive", "Total"},
		{"after 2 turns", "after 4 turns", "turn 2..8 every 3", "turn 1..9 every 2", "turn 2 {", "turn 5 {", "for 2 turns", "for 1 turn"},
		{"turn 2..9 chance 30", "turn 3", "turn 2 {", "when turn > 3 {", "when turn == 7", "turn 1..9 chance 50"},
		{`option rain "It rains" no`, "option first yes", "if rain", "if not first", `come" yes`, `come" no`},
		{"rules sighting morale", "rules supply", "max_strength 30", "max_strength 7", "; guard", "; move A-1", "F-2..G-5", "E-6..F-8"},
		{"size 12 8", "size 12 7", "-8", "-7", "side west { force blue; force green }", "", "side east { force red }", "side east { force red; force green }\nside west { force blue }"},
	} {
		edits = append(edits, campaign(t, edit...))
	}
	bothSequencings(t, func(t *rapid.T, setup engine.Setup) {
		g := drawCampaign(t, edits[0], setup)
		for !g.Over() {
			players := drawTable(t)
			for n := rapid.IntRange(10, 40).Draw(t, "commands"); n > 0 && !g.Over(); n-- {
				apply(t, g, players.next(g))
			}
			carried, _ := g.Reload(rapid.SampledFrom(edits).Draw(t, "edit"))
			checkInvariants(t, carried)
			var err error
			if g, err = engine.Load(carried.Save()); err != nil {
				t.Fatalf("%v", err)
			}
		}
		if again, err := g.Replay(); err != nil || !bytes.Equal(again.Save(), g.Save()) {
			t.Fatalf("the replay through the reloads comes to another state (%v)", err)
		}
	})
}

// eventful gives a save of the campaign in which every part of the game's memory is in use.
func eventful(t fataler) []byte {
	s := campaign(t)
	for seed := range uint64(100) {
		g, _ := engine.New(s, engine.Setup{Seed: seed})
		for players := newTable(seed, ai.Easy, ai.Easy); !g.Over(); {
			apply(t, g, players.next(g))
			save := g.Save()
			if !slices.ContainsFunc(strings.Fields("happened held_since due plans watches lost formations"), func(key string) bool {
				return !bytes.Contains(stateIn(save), []byte(key))
			}) {
				return save
			}
		}
	}
	t.Fatalf("no game of the campaign uses all of its memory at once")
	return nil
}

// damage calls try with each value in a decoded state replaced in turn by each of some wrong ones, or left out.
func damage(value any, replace func(any), try func()) {
	var wrong []any
	switch v := value.(type) {
	case map[any]any:
		for key, inner := range v {
			damage(inner, func(other any) { v[key] = other }, try)
		}
	case []any:
		for i, inner := range v[:min(len(v), 2)] {
			damage(inner, func(other any) { v[i] = other }, try)
		}
		wrong = []any{slices.Concat(v, v)}
	case string:
		wrong = []any{"nonsense"}
	case uint64, int64:
		wrong = []any{-1, 13, 1 << 62}
	}
	for _, other := range append(wrong, nil) {
		replace(other)
		try()
	}
	replace(value)
}

// The checksum catches accidents. These saves have a good one, as a faulty program would write them.
func TestASaveWithAnyWrongValueIsRefusedOrPlaysOn(t *testing.T) {
	save := eventful(t)
	var state any
	if err := cbor.Unmarshal(stateIn(save), &state); err != nil {
		t.Fatal(err)
	}
	refusals, played := map[string]bool{}, 0
	damage(state, func(other any) { state = other }, func() {
		encoded, err := cbor.Marshal(state)
		if err != nil {
			t.Fatal(err)
		}
		g, err := engine.Load(withState(save, encoded))
		if err != nil {
			refusals[err.Error()] = true
			return
		}
		played++
		g, _ = g.Reload(g.Source())
		playOn(t, g)
	})
	for _, want := range []string{"a turn that has not been", "cannot wait", "action that waits", "revealed area", "negative losses", "is no plan", "off the map"} {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(refusals)), func(said string) bool { return strings.Contains(said, want) }) {
			t.Errorf("no save was refused with %q", want)
		}
	}
	if played == 0 {
		t.Error("every save was refused, so none was played")
	}
}

func FuzzEventfulSave(f *testing.F) {
	save := eventful(f)
	f.Add(stateIn(save))
	f.Fuzz(func(t *testing.T, state []byte) {
		if g, err := engine.Load(withState(save, state)); err == nil {
			playOn(t, g)
		}
	})
}

func TestWaterlooGoesOnAlikeWhenSavedAndReloadedOnEveryTurn(t *testing.T) {
	s := lang.Compile(os.DirFS("../examples/waterloo"), "waterloo.e2").Scenarios[0]
	setup := engine.Setup{Seed: 1, Options: map[string]bool{"grouchy": true}}
	g, _ := engine.New(s, setup)
	twin, _ := engine.New(s, setup)
	for players := newTable(1, ai.Easy, ai.Easy); !g.Over(); {
		command := players.next(g)
		apply(t, g, command)
		if apply(t, twin, command); command.Kind != engine.EndTurn {
			continue
		}
		loaded, err := engine.Load(twin.Save())
		if err != nil {
			t.Fatal(err)
		}
		twin, _ = loaded.Reload(s)
		expectAlike(t, g, twin)
	}
}
