package ai_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"e2/engine"
	"e2/engine/ai"
	"e2/lang"
)

// Each commander is handed its own seat's view, and gives one command at a time. Play does the same for a whole game.
func Example() {
	files := fstest.MapFS{"race.e2": {Data: []byte(`import "std/muskets"

scenario race {
  map { size 20 4 }
  technology muskets
  side west; side east
  deploy west { infantry A-2 }
  deploy east { infantry T-2 }
  objective C-2 10 at_end
  victory { turns 2 }
}
`)}}
	s := lang.Compile(files, "race.e2").Scenarios[0]
	game, _ := engine.New(s, engine.Setup{Seed: 1})

	commanders := []*ai.Commander{ai.Seat(ai.Normal, game.Setup(), 0), ai.Seat(ai.Easy, game.Setup(), 1)}
	for !game.Over() {
		seat := game.NextSeat()
		if _, err := game.Apply(commanders[seat].Next(game.View(seat))); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(s.Sides[game.Winner()].Name, "wins")
	// Output: west wins
}
