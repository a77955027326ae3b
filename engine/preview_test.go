package engine_test

import (
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

const ford = `scenario ford {
  map { size 5 2; road A-1 B-1; stream C-1 C-2 }
  technology {
    rules morale
    combat { variance 2; retreat 25 }
    unit foot { speed 6; strength 20; morale_break 10; kill_level 2; zoc }
    chart movement {
      |      | clear | road | stream |
      | foot | 2     | 0.5  | add 1  |
    }
  }
  side west; side east
  deploy west { foot A-1 "Van" }
  deploy east { foot D-2 "Guard" }
  victory { turns 5 }
}`

func TestTollsExplainAPathsCost(t *testing.T) {
	g, _ := engine.New(compile(t, ford), engine.Setup{})
	van, v := unit(t, g, "Van"), g.View(0)
	for _, c := range []struct {
		from, to string
		want     engine.Toll
		cost     scenario.Fixed
	}{
		{"A-1", "B-1", engine.Toll{Ground: 50, Along: scenario.Road}, 50},
		{"B-1", "C-2", engine.Toll{Ground: 300, Barrier: 100, Diagonal: true, Zone: true}, 900},
	} {
		walker := *van
		walker.At = at(c.from)
		toll, open := v.Toll(&walker, walker.At, at(c.to))
		if charged := v.Path(&walker, at(c.to))[0].Cost; !open || toll != c.want || toll.Cost() != c.cost || charged != c.cost {
			t.Errorf("%s to %s: %+v costs %v and the path %v, want %+v at %v", c.from, c.to, toll, toll.Cost(), charged, c.want, c.cost)
		}
	}
}

func TestAftermathOfALoss(t *testing.T) {
	g, _ := engine.New(compile(t, ford), engine.Setup{})
	// The five draws put the break point at 8, 9, 10, 11 and 12.
	for _, c := range []struct {
		lost, dealt int
		want        engine.Aftermath
	}{
		{4, 0, engine.Aftermath{}},
		{5, 4, engine.Aftermath{Retreats: 1}},
		{5, 5, engine.Aftermath{}},
		{9, 9, engine.Aftermath{Demoralized: 0.4, Retreats: 0.4}},
		{18, 0, engine.Aftermath{Destroyed: 1}},
	} {
		if got := g.Aftermath(unit(t, g, "Guard"), c.lost, c.dealt); got != c.want {
			t.Errorf("losing %d and dealing %d gives %+v, want %+v", c.lost, c.dealt, got, c.want)
		}
	}
}

// The path search, Toll and StepCost each put a step's cost together, the first for speed without naming its parts.
func TestTheThreePricesOfAStepAgreeAcrossEdges(t *testing.T) {
	for _, layout := range []scenario.Layout{scenario.Squares, scenario.EvenRows} {
		g, _ := engine.New(walledMelee(t, layout), engine.Setup{})
		v, tolled := g.View(0), 0
		walker := *v.Friends()[0]
		for from := range v.Map().Bounds().Locations() {
			walker.At = from
			for to := range v.Map().Neighbours(from) {
				toll, open := v.Toll(&walker, from, to)
				path := v.Path(&walker, to)
				if !open || toll.Cheapest || len(path) != 1 {
					continue
				}
				if charged := path[0].Cost; toll.Cost() != charged {
					t.Errorf("%v, %v to %v: the toll is %+v, but the path costs %v", layout, from, to, toll, charged)
				}
				toll.Zone = false
				if plain, _ := v.StepCost(walker.Type, walker.Mode, from, to); plain != toll.Cost() {
					t.Errorf("%v, %v to %v: the toll is %+v, but the step costs %v", layout, from, to, toll, plain)
				}
				if toll.Edge > 0 {
					tolled++
				}
			}
		}
		if tolled == 0 {
			t.Errorf("%v: no step crossed an edge", layout)
		}
	}
}
