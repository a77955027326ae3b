package session

import (
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

// certain leaves nothing to luck: armor always hits and infantry never does, and each gun is sure.
var certain = []string{"technology winwar\n", `technology winwar {
    economy { supply { loss 0 }; wreck 100; flak { accuracy 100 } }
    unit armor { attack 100; defense 0; price 4 }
    unit infantry { attack 0; defense 0; price 2 }
    unit destroyer { defense 0 }
    unit submarine { attack 1 }
    unit bomber { bombs 1 }
  }
`}

// order is a command for some units, or with none for a place.
type order struct {
	kind      engine.Kind
	units, at string
	what      string
}

func (s *Session) issue(t *testing.T, orders ...order) {
	t.Helper()
	for _, o := range orders {
		if o.kind == engine.EndTurn {
			s.passOn(t)
			s.HandOver()
			continue
		}
		command := engine.Command{Kind: o.kind, At: location(o.at), Type: o.what}
		for _, name := range strings.Fields(o.units) {
			command.With = append(command.With, s.named(name).ID)
		}
		if command.With != nil {
			command.Unit, command.With = command.With[0], command.With[1:]
		}
		if err := s.Order(command); err != nil {
			t.Fatal(o, err)
		}
	}
}

var endTurn = order{kind: engine.EndTurn}

func TestTheLogSumsUpStacksAndTheUndoKnowsWhatStands(t *testing.T) {
	const convoy = `deploy red { armor H-2 "Marines"; transport H-2 "Ferry" }`
	load, unload := order{engine.LoadCargo, "Ferry", "", ""}, order{engine.UnloadCargo, "Ferry", "", ""}
	for name, c := range map[string]struct {
		deploy   string
		orders   []order
		want     string
		undoable bool
	}{
		"a march": {"", []order{{engine.Move, "Lion Tiger", "B-4", ""}}, "Redland moves 2 Armor from B-3 to B-4.", true},
		"a long march": {
			`deploy red { fighter rome "A"; fighter rome "B"; bomber rome "C" }`, []order{{engine.Move, "A B C", "A-1", ""}},
			"Redland moves 2 Fighters and 1 Bomber from Rome (A-3) to A-1.", true,
		},
		"purchases": {
			"", []order{{engine.Buy, "", "A-3", "infantry"}, {engine.Buy, "", "A-3", "armor"}, {engine.Buy, "", "A-3", "infantry"}},
			"Redland buys 2 Infantry and 1 Armor at Rome (A-3) for 8.", true,
		},
		"a march by steps": {"", []order{{engine.Move, "Lion", "B-4", ""}, {engine.Move, "Lion", "A-4", ""}}, "Redland moves 1 Armor from B-3 to A-4.", true},
		"a stalemate": {
			`deploy teal { destroyer K-2 }; deploy red { submarine J-2 "B" }`, []order{{engine.Attack, "B", "K-2", ""}, {engine.Attack, "B", "K-2", ""}},
			"Redland attacks K-2 with 1 unit in 2 volleys, with no loss to either side.", false,
		},
		"a gun":      {"", []order{{engine.Construct, "", "A-3", "flak"}}, "Redland builds an anti-aircraft gun at Rome (A-3).", true},
		"research":   {"", []order{{engine.Improve, "", "", "industry"}}, "Redland raises its industrial multiple to 1.03.", true},
		"disbanding": {"", []order{{engine.Disband, "Lion Tiger", "", ""}}, "Redland stands down 2 Armor at B-3.", true},
		"a sweep":    {`deploy red { destroyer A-1 "A" }`, []order{{engine.Sweep, "A", "", ""}}, "A sweep at A-1 finds nothing.", false},
		"a capital": {
			`deploy red { armor K-3 "A"; armor K-3 "B" }`, []order{{engine.Move, "A B", "L-3", ""}},
			"Redland attacks London (L-3) with 2 units, and destroys 1 Infantry without loss. It moves in.\n" +
				"Redland takes London (L-3), the capital of Blueland. That makes 1 of 2 for Axis.", false,
		},
		"a landing": {
			convoy, []order{load, {engine.Move, "Ferry", "I-2", ""}, unload},
			"Redland takes 1 Armor aboard at H-2.\nRedland moves 1 Transport from H-2 to Dover (I-2).\nRedland lands 1 Armor at Dover (I-2).\nRedland takes Dover (I-2) from Blueland.", false,
		},
		"a quiet landing": {
			strings.ReplaceAll(convoy, "H-2", "B-2"), []order{load, unload}, "Redland takes 1 Armor aboard at B-2.\nRedland lands 1 Armor at B-2.", true,
		},
		"a raid": {
			`deploy red { bomber dover "A" }`, []order{{engine.Bomb, "A", "", ""}},
			"Redland bombs Dover (I-2), which loses up to 1 of its next yield.\nThe bombs wreck a factory at Dover (I-2).", false,
		},
	} {
		s := atWar(t, everyNation, slices.Concat(certain, []string{"victory", c.deploy + "\nvictory"})...)
		before, saved := s.logText(), s.game.Save()
		s.Together(func() { s.issue(t, c.orders...) })
		if got := strings.TrimPrefix(s.logText(), before); got != c.want+"\n" {
			t.Errorf("%s is told as:\n%s", name, got)
		}
		if _, err := s.Undo(); (err == nil) != c.undoable || c.undoable && (s.logText() != before || !slices.Equal(s.game.Save(), saved)) {
			t.Errorf("%s: the undo gives %v, and the log\n%s", name, err, s.logText())
		}
	}
}

func TestOneLogTellsAPersonOfAllTheirNations(t *testing.T) {
	s := atWar(t, everyNation, slices.Concat(certain, []string{
		`infantry sparta "Hoplite"`, `armor D-4 "Hoplite"`, "ostia 4 {", "ostia 4 { flak 1;",
		"victory", `deploy blue { armor E-2 "Raider"; bomber A-1 "A"; bomber A-1 "B"; fighter C-1 "C" }` + "\nvictory",
	})...)
	s.issue(t, endTurn, order{engine.Move, "A B", "A-2", ""}, order{engine.Move, "Raider", "D-2", ""}, endTurn, endTurn, endTurn,
		order{engine.Move, "Lion", "C-3", ""}, order{engine.Attack, "Lion", "D-2", ""})
	rest := s.logText()
	for _, want := range []string{
		"Turn 1: Redland\nRedland produces 10 and has 40 in stock.",
		"Turn 1: Blueland\nBlueland moves 2 Bombers from A-1 to Ostia (A-2).\nBlueland loses 2 Bombers to the flak of Ostia (A-2).",
		"Blueland takes Sparta (D-2), the capital of Pinkland.",
		"Turn 1: Pinkland\nPinkland produces 0 and has 5 in stock.",
		"Turn 2: Redland",
		"Sparta (D-2), the capital of Pinkland, is liberated from Blueland.",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("the log lacks %q:\n%s", want, s.logText())
		}
	}
	if strings.Contains(s.logText(), "Blueland produces") {
		t.Error("the log tells of the enemy's stock")
	}
}

func TestAStackGoesOnTogetherAsItsNationsTurnBegins(t *testing.T) {
	s := atWar(t, Lineup{Side: "axis", Commanders: []Commander{{Side: "axis"}}}, "deploy blue { infantry london \"Guards\" }", "", "stock 10", "industry 0")
	s.issue(t, order{engine.Move, "Lion Tiger", "K-4", ""}, endTurn)
	s.CarryOn()
	s.issue(t, endTurn)
	at, told := s.named("Lion").At, len(s.Log())
	if !s.CarryOn() || s.named("Lion").At == at || s.named("Lion").At != s.named("Tiger").At || !strings.HasPrefix(s.Log()[told].Text, "Redland moves 2 Armor") {
		t.Errorf("the stack has come from %v to %v and %v:\n%s", at, s.named("Lion").At, s.named("Tiger").At, s.logText())
	}
}

func TestAFellowCommandersUnitsAndResourcesAreTheirOwn(t *testing.T) {
	s := atWar(t, Lineup{Side: "axis", Commanders: []Commander{{Side: "axis", Forces: []string{"red"}}, {Name: "Ben", Side: "axis", Forces: []string{"pink"}}}},
		"turn_order red blue pink teal", "")
	for want, command := range map[string]engine.Command{
		"Hoplite takes its orders from Ben":              {Kind: engine.Guard, Unit: s.named("Lion").ID, With: []scenario.UnitID{s.named("Hoplite").ID}},
		"the resources of Pinkland are for Ben to spend": {Kind: engine.Improve, Type: "air", Force: "pink"},
	} {
		if err := s.Check(command); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
