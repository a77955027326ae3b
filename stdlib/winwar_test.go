package stdlib_test

import (
	"os"
	"testing"

	"e2/engine/scenario"
	"e2/lang"
)

func winwarTypes(t *testing.T) []scenario.UnitType {
	t.Helper()
	result := lang.Compile(os.DirFS("../examples/winwar"), "winwar.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics[0].Text(false))
	}
	return result.Scenarios[0].Technology.Types
}

func TestWinWarHasFourteenTypesWithIconsOfTheirOwn(t *testing.T) {
	icons := map[string]bool{}
	for _, kind := range winwarTypes(t) {
		icons[kind.Icon] = true
	}
	if delete(icons, ""); len(icons) != 14 {
		t.Errorf("the icons are %v", icons)
	}
}

// worth is what a fixed sum buys of a figure. Numbers count twice in a volley, to fire and to fall.
func worth(figure, price int) float64 { return float64(figure) / float64(price*price) }

func TestEveryWinWarTypeIsWorthItsPrice(t *testing.T) {
	types := winwarTypes(t)
	for _, kind := range types {
		if kind.Hold != nil {
			continue // nothing else does its work
		}
		var bestAttack, bestDefense float64
		for _, rival := range types {
			if rival.Class != kind.Class {
				continue
			}
			bestAttack, bestDefense = max(bestAttack, worth(rival.Attack, rival.Price)), max(bestDefense, worth(rival.Defense, rival.Price))
			if rival.Name != kind.Name && rival.Price <= kind.Price && rival.Attack >= kind.Attack && rival.Defense >= kind.Defense && rival.Speed >= kind.Speed {
				t.Errorf("%s is no dearer than %s, and as good in every way", rival.Name, kind.Name)
			}
		}
		attack, defense := worth(kind.Attack, kind.Price)/bestAttack, worth(kind.Defense, kind.Price)/bestDefense
		t.Logf("%-17s attack %3.0f%%, defense %3.0f%% of the best buy of its class", kind.Name, 100*attack, 100*defense)
		if max(attack, defense) < 0.5 {
			t.Errorf("%s is worth less than half the best of its class, in attack and in defense", kind.Name)
		}
	}
}
