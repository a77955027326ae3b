package forecast

import (
	"fmt"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Factor is one line of the working of some blows, with a value for each.
type Factor struct {
	Name   string
	Values []string
}

// working sets some blows side by side.
type working struct {
	blows   []engine.Blow
	factors []Factor
}

// row leaves out a line that would be blank.
func (w *working) row(name string, text func(engine.Blow) string) {
	f := Factor{Name: name}
	for _, blow := range w.blows {
		f.Values = append(f.Values, text(blow))
	}
	if slices.Max(f.Values) != "" {
		w.factors = append(w.factors, f)
	}
}

func (w *working) modifiers() {
	for factor := range w.blows[0].Modifiers {
		w.row(engine.Factor(factor).String(), func(b engine.Blow) string { return Multiplier(b.Modifiers[factor]) })
	}
	for i, name := range []string{"technology level", "support", "supply"} {
		w.row(name, func(b engine.Blow) string {
			if multiple := [...]scenario.Fixed{b.Fitness.Level, b.Fitness.Support, b.Fitness.Supply}[i]; b.Fitness.Applies && multiple != scenario.One {
				return "×" + multiple.String()
			}
			return ""
		})
	}
}

// Modifiers has only the lines of Factors that change a blow.
func Modifiers(blows ...engine.Blow) []Factor {
	w := working{blows: blows}
	w.modifiers()
	return w.factors
}

// Factors sets some blows side by side: what strikes, each modifier or multiple that changes any of them, and the damage.
func Factors(g Ground, blows ...engine.Blow) []Factor {
	w := working{blows: blows}
	w.row("strength", func(b engine.Blow) string {
		if b.Divisor == 1 {
			return fmt.Sprint(b.Strength)
		}
		return fmt.Sprintf("%d ÷ %d", b.Strength, b.Divisor)
	})
	w.row("effectiveness", func(b engine.Blow) string { return fmt.Sprint(b.Effectiveness, "%") })
	w.modifiers()
	w.row("damage", func(b engine.Blow) string { return fmt.Sprint(b.Damage()) })
	if spread := g.Scenario().Technology.Combat.Variance; spread > 0 {
		w.row(fmt.Sprintf("with variance ±%d", spread), func(b engine.Blow) string {
			damages := draws(g, b)
			return Span(damages[0], damages[len(damages)-1])
		})
	}
	return w.factors
}

// SalvoFactors is Factors for one or more shots of a volley. The last line is the chance to hit.
func SalvoFactors(salvos ...engine.Salvo) []Factor {
	var w working
	for _, salvo := range salvos {
		w.blows = append(w.blows, salvo.Blow)
	}
	w.row("attack or defense", func(b engine.Blow) string {
		if b.Strength == 0 {
			return "cannot fire"
		}
		return fmt.Sprint(b.Strength)
	})
	w.modifiers()
	w.row("chance to hit", func(b engine.Blow) string { return fmt.Sprint(engine.Salvo{Blow: b}.Chance(), "%") })
	return w.factors
}
