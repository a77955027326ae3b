package engine_test

import (
	"testing"

	"e2/engine"
)

const archipelago = `
scenario s {
  map { size 1000 1000; fill deep_sea A-1..T-20; fill clear B-2..S-19 }
  technology {
    unit foot { speed 4; strength 10 }
    chart movement {
      |      | clear |
      | foot | 2     |
    }
  }
  side west; side east
  deploy west { foot B-2 "islander"; foot U-1 "mainlander" }
  victory { turns 1 }
}`

func TestLongSearchesFindAWayOnlyWhereThereIsOne(t *testing.T) {
	g, _ := engine.New(compile(t, archipelago), engine.Setup{})
	if path := g.View(0).Path(unit(t, g, "islander"), at("ZZ-900")); path != nil {
		t.Errorf("the islander walks %d steps", len(path))
	}
	if path := g.View(0).Path(unit(t, g, "mainlander"), at("A-21")); len(path) != 39 || path[38].Cost != 7900 {
		t.Errorf("around the sea: %v", path)
	}
}

func BenchmarkNoWayOffAnIsland(b *testing.B) {
	g, _ := engine.New(compile(b, archipelago), engine.Setup{})
	for b.Loop() {
		g.View(0).Path(unit(b, g, "islander"), at("ZZ-900"))
	}
}
