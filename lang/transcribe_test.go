package lang_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

const narrowSea = `import "std/empiremaster"
scenario strait {
  map { size 9 4; fill deep_sea D-1..F-4; fill city C-1 A-4 C-4 G-1 I-4 G-4; wrap north_south }
  technology empiremaster { unit army { build 1 }; unit fighter { build 1 }; unit transport { build 1 }; unit nuke { build 2 } }
  side west
  side east
  control west C-1 C-4
  control east G-1 G-4
  build C-4 fighter
  deploy west { transport D-2; army D-2 }
  victory { conquest; turns 8 }
}`

const narrowWar = `import "std/winwar"
scenario war {
  map { size 3 2 port }
  technology winwar
  side axis { force a { stock 90 }; force b }
  side allies
  turn_order a allies b
  control allies A-1..C-2
  territory A-1 9 { owner a; factories 9 }
  deploy a { bomber A-1; bomber A-1; destroyer A-1; transport A-1; infantry A-1 }
  victory { turns 8 }
}`

func TestEveryKindOfCommandIsWrittenAsAStep(t *testing.T) {
	unwritten := map[engine.Kind]bool{}
	for kind := engine.GoHome; kind <= engine.Improve; kind++ {
		unwritten[kind] = true
	}
	for seed := range uint64(12) {
		source := []string{narrowSea, narrowWar, narrowWar}[seed%3]
		game, _ := engine.New(project{"main.e2": source}.scenario(t), engine.Setup{Seed: seed, Visibility: scenario.Visibility(seed % 4), Industry: map[string]scenario.Fixed{"a": 150}})
		luck := rand.New(rand.NewPCG(seed, 0))
		for range 400 {
			if !game.Over() {
				_, _ = game.Apply(anyCommand(game, luck)) // many are refused
			}
		}
		text, err := lang.Transcribe(game, "battle.e2", "moves")
		if err != nil {
			t.Fatal(err)
		}
		if failure := (project{"battle.e2": source, "main.e2": string(text)}).sound(t).Tests[0].Run().Failure; failure != nil {
			t.Fatalf("%s\n%s", failure.Text(false), text)
		}
		for kind := range unwritten {
			if strings.Contains(string(text), "\n  "+kind.String()+" ") {
				delete(unwritten, kind)
			}
		}
	}
	if len(unwritten) > 0 {
		t.Errorf("never written: %v", unwritten)
	}
}

func anyCommand(game *engine.Game, luck *rand.Rand) engine.Command {
	s, view := game.Scenario(), game.View(game.NextSeat())
	anywhere := func() scenario.Location { return s.Map.Location(luck.IntN(len(s.Map.Cells))) }
	command := engine.Command{
		Kind: engine.Kind(1 + luck.IntN(int(engine.Improve))), Seat: game.Seats()[view.Seat()].Name, At: anywhere(), Route: []scenario.Location{anywhere()},
		Type: s.Technology.Types[luck.IntN(len(s.Technology.Types))].Name, On: luck.IntN(2) == 0, Wake: scenario.WakeReasons(luck.IntN(4)),
	}
	if command.Kind == engine.Resign {
		command.Kind = engine.Move
	}
	if friends := view.Friends(); len(friends) > 0 {
		command.Unit, command.Target = friends[luck.IntN(len(friends))].ID, friends[luck.IntN(len(friends))].ID
		if s.Technology.Stacks != nil && luck.IntN(2) == 0 {
			command.With = []scenario.UnitID{command.Target}
		}
	}
	switch command.Kind {
	case engine.Construct:
		command.Type = scenario.InstallationNames()[luck.IntN(2)]
	case engine.Improve:
		command.Type = scenario.MultipleNames()[luck.IntN(4)]
	}
	if cities := view.Cities(); command.Kind >= engine.Build && len(cities) > 0 {
		command.At, command.Route = cities[luck.IntN(len(cities))].At, command.Route[:luck.IntN(2)]
	}
	return command
}
