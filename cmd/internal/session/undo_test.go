package session

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

func TestOnlyAnOrderThatLedToNothingCanBeUndone(t *testing.T) {
	for name, c := range map[string]struct {
		edits    []string
		kind     engine.Kind
		unit, at string
		undone   bool
	}{
		"a march":         {nil, engine.Move, "Van", "A-2", true},
		"a hold":          {nil, engine.Hold, "Van", "", true},
		"an attack":       {nil, engine.Attack, "Van", "C-3", false},
		"a sure attack":   {[]string{"variance 5", "variance 0"}, engine.Attack, "Van", "C-3", false},
		"a shot at none":  {nil, engine.Fire, "Battery", "B-5", false},
		"a sighting":      {nil, engine.Move, "Van", "C-4", false},
		"the turn's end":  {nil, engine.EndTurn, "", "", false},
		"a quiet trigger": {[]string{"victory", "when count(west, A-2..A-2) > 0 { message east \"Now.\" }\nvictory"}, engine.Move, "Van", "A-2", false},
	} {
		b := edited(t, c.edits...)
		if b.Err != nil {
			t.Fatal(name, b.Err, b.Diagnostics)
		}
		s := New(b.Scenario, engine.Setup{}, Lineup{Side: "west"})
		s.give(t, engine.Guard, "Van", "")
		s.Undo()
		s.give(t, engine.Clear, "Battery", "")
		s.give(t, c.kind, c.unit, c.at)
		if _, err := s.Undo(); (err == nil) != c.undone || s.CanUndo() != c.undone {
			t.Errorf("undoing %s gives %v, and the order before it can be undone: %v", name, err, s.CanUndo())
		}
	}
}

func TestAReloadEndsWhatCanBeUndone(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	s.give(t, engine.Move, "Van", "A-2")
	if s.Reload(edited(t, "speed 4", "speed 5"), io.Discard); s.CanUndo() {
		t.Error("an order under the old rules can be undone")
	}
}

func TestUndoLeavesTheSaveAndTheLogAsTheyWere(t *testing.T) {
	undone := 0
	for seed := range uint64(16) {
		s, luck := begin(t, engine.Sequencing(seed%2), Lineup{Side: "west"}), rand.New(rand.NewPCG(seed, 0))
		var saves [][]byte
		var logs []string
		for step := 0; step < 40 && s.YourTurn() && len(s.View().Friends()) > 0; step++ {
			if last := len(saves) - 1; s.CanUndo() && luck.IntN(3) == 0 {
				if _, err := s.Undo(); err != nil || !bytes.Equal(s.Save(), saves[last]) || s.logText() != logs[last] {
					t.Fatalf("seed %d: an undo gives %v, or another game", seed, err)
				}
				saves, logs, undone = saves[:last], logs[:last], undone+1
				continue
			}
			friends, save, log := s.View().Friends(), s.Save(), s.logText()
			command := engine.Command{Kind: engine.Kind(1 + luck.IntN(int(engine.EndTurn))), Unit: friends[luck.IntN(len(friends))].ID}
			if command.At, command.Mode = scenario.At(luck.IntN(4), luck.IntN(5)), scenario.Entrenched; luck.IntN(2) == 0 {
				command.Kind = engine.Move
			}
			if s.Order(command) == nil {
				saves, logs = append(saves, save), append(logs, log)
			}
			s.letComputerPlay()
		}
		if again := must(must(engine.Load(s.Save())).Replay()); !bytes.Equal(again.Save(), s.game.Save()) {
			t.Errorf("seed %d: the log replays to another game", seed)
		}
	}
	if undone < 25 {
		t.Errorf("only %d orders were undone", undone)
	}
}

func TestDroppingTheLastOrderKeepsWhatWasPaidTowardTheFirst(t *testing.T) {
	s := New(edited(t, "| * | 1 ", "| * | 9 ").Scenario, engine.Setup{Sequencing: engine.Parallel}, Lineup{Side: "west"})
	s.letComputerPlay()
	s.give(t, engine.Move, "Battery", "A-2")
	s.give(t, engine.Move, "Battery", "A-1")
	s.give(t, engine.EndTurn, "", "")
	s.letComputerPlay()
	err := s.Order(engine.Command{Kind: engine.Clear, Unit: s.named("Battery").ID, Keep: 1})
	if orders := s.named("Battery").Orders; err != nil || len(orders) != 1 || orders[0].Paid != scenario.Whole(2) {
		t.Errorf("%v: the queue is %+v", err, orders)
	}
}

func TestAnUndoneMoveIsNeverShownToTheNextPerson(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west", Commanders: []Commander{{Side: "west"}, {Side: "east"}}})
	s.give(t, engine.Move, "Van", "B-2")
	if _, err := s.Undo(); err != nil {
		t.Fatal(err)
	}
	s.give(t, engine.EndTurn, "", "")
	s.HandOver()
	for _, e := range s.TakeNews() {
		if e.Kind == engine.Moved {
			t.Errorf("the enemy is told of %+v", e)
		}
	}
}
