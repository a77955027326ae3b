package engine_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

// A seat reads its view and gives commands, and the game answers with events.
func Example() {
	files := fstest.MapFS{"plain.e2": {Data: []byte(`import "std/muskets"

scenario plain {
  map { size 8 4 }
  technology muskets
  side west; side east
  deploy west { infantry A-2 "Van" }
  deploy east { infantry H-2 "Guard" }
  victory { turns 5 }
}
`)}}
	game, _ := engine.New(lang.Compile(files, "plain.e2").Scenarios[0], engine.Setup{Seed: 1})

	seat := game.NextSeat()
	van := game.View(seat).Friends()[0]
	events, err := game.Apply(engine.Command{Kind: engine.Move, Seat: "west", Unit: van.ID, At: scenario.At(2, 1)})
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range events {
		if e, seen := event.For(seat); seen && e.Kind == engine.Moved {
			fmt.Println(e.Name, "moves to", e.At)
		}
	}

	loaded, err := engine.Load(game.Save())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the save has it at", loaded.View(seat).Friends()[0].At)
	// Output:
	// Van moves to B-2
	// Van moves to C-2
	// the save has it at C-2
}
