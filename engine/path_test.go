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

func TestAFreshStackReachesAsFarAsOneStepWhateverItCosts(t *testing.T) {
	g, _ := engine.New(compile(t, `scenario s {
  map { size 3 1 mountain }
  technology {
    stacks
    unit foot { speed 4; strength 10 }
    chart movement {
      |      | mountain |
      | foot | 6        |
    }
  }
  side west; side east
  deploy west { foot A-1 "climber" }
  victory { turns 1 }
}`), engine.Setup{})
	climber := unit(t, g, "climber")
	if reach := g.View(0).Reach(climber, climber.Moves); len(reach) != 1 || reach[0].At != at("B-1") {
		t.Errorf("with all its points it reaches %v", reach)
	}
	if reach := g.View(0).Reach(climber, climber.Moves-1); reach != nil {
		t.Errorf("with fewer it reaches %v", reach)
	}
}

func BenchmarkNoWayOffAnIsland(b *testing.B) {
	g, _ := engine.New(compile(b, archipelago), engine.Setup{})
	for b.Loop() {
		g.View(0).Path(unit(b, g, "islander"), at("ZZ-900"))
	}
}
