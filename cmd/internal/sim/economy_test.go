package sim

import (
	"math"
	"reflect"
	"testing"

	"e2/engine/ai"
	"e2/engine/scenario"
)

const narrows = `import "std/winwar"
scenario narrows {
  map { grid {
    | C . P ~ P . C . C
    | . . c ~ c . . . .
  } }
  technology winwar { economy { factory { first 3 } } }
  side free { neutral }
  side axis { force red { stock 60 } }
  side allies { force blue { stock 5 }; force teal }
  turn_order red blue teal
  territory A-1 9 { owner red; factories 4; capital }
  territory C-1 6 { owner red; factories 4 }
  territory E-1 2 { owner blue; factories 1; flak 4; capital }
  territory G-1 3 { owner teal; factories 2; capital }
  territory I-1 1 { owner free }
  deploy red { transport C-1; armor C-1; bomber C-1 }
  deploy blue { infantry E-1 }
  deploy free { infantry I-1 }
  turn 2 { grant teal 4 }
  victory { capitals 2; turns 12 }
}`

func TestTheLedgersOfAnEconomyBalance(t *testing.T) {
	const games = 6
	s := compiled(t, narrows)
	plan := Plan{Games: games, Seed: 1, Levels: []ai.Level{ai.Normal, ai.Normal, ai.Random, ai.Normal}}
	tally := played(t, s, plan, Whole, 2).Tallies[0]
	e := tally.Economy
	for force, given := range map[string]int{"red": 60, "blue": 5, "teal": 4} {
		ledger, spent := e.Nations[s.ForceIndex(force)].Ledger, 0
		for entry := Upkeep; entry <= Unspent; entry++ {
			spent += ledger[entry]
		}
		if had := ledger[Income] + games*int(scenario.Whole(given)); spent != had {
			t.Errorf("%s had %d, and its ledger accounts for %d: %v", force, had, spent, ledger)
		}
	}
	red := e.Nations[s.ForceIndex("red")]
	if e.Decided.Count == 0 || e.Decided.Count+e.Expired != games || red.Ledger[Invasions] == 0 || red.Ledger[Landed] < red.Ledger[Invasions] {
		t.Errorf("red should win some games by landing: %+v", e)
	}
	if e.Capitals[1].Lost < e.Decided.Count || e.Capitals[1].Falls.Count < e.Capitals[1].Lost {
		t.Errorf("%d games were decided, and blue's capital has %+v", e.Decided.Count, e.Capitals[1])
	}
	if red.Changes.UpTo(0) != 15*games || int64(red.Changes.UpTo(math.MaxInt)) < 15*games || tally.Wins(0) != 0 {
		t.Errorf("red's holdings change by %v, and the neutrals won %d", red.Changes, tally.Wins(0))
	}
	var own, others Troops
	for side, troops := range tally.Troops {
		for _, did := range troops {
			map[bool]*Troops{true: &own, false: &others}[side == s.SideIndex("axis")].Add(did)
		}
	}
	if own.Kills == 0 || own.Kills > others.Lost || own.Lost != red.Lost.Total() || own.Built != red.Bought.Total() {
		t.Errorf("red did %+v and has %+v; the others did %+v", own, red, others)
	}
	var merger Merger
	for _, part := range []Part{{2, 2}, {1, 2}} {
		if err := merger.Add("shard", must(played(t, s, plan, part, 1).Shard(part, ""))); err != nil {
			t.Fatal(err)
		}
	}
	if merged := must(merger.Study()).Tallies[0].Economy; !reflect.DeepEqual(merged, e) {
		t.Errorf("shards give %+v, and one run %+v", merged, e)
	}
}
