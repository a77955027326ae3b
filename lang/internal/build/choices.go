package build

import (
	"iter"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/syntax"
)

// never is the choice of what takes part in no game.
var never = &scenario.Expr{Op: scenario.WordConstant, Name: "no"}

// choice compiles a condition that must be settled before the game. After a mistake it gives never, so that what
// it guards is in nobody's way.
func (b *battle) choice(e *syntax.Expr, help string) *scenario.Expr {
	errors, condition := b.diags.Errors, b.condition(e)
	switch {
	case e == nil || b.diags.Errors > errors || isUnresolved(&condition):
	case condition.AsksOnlyOptions():
		return &condition
	default:
		b.diags.Errorf(e.Span, diag.NotAvailable, "this is settled before the game starts, so it can ask only about options").Helpf("%s", help)
	}
	return never
}

func isUnresolved(e *scenario.Expr) bool {
	return e.Op == "" || slices.ContainsFunc(e.Args, func(arg scenario.Expr) bool { return isUnresolved(&arg) })
}

// settings yields a test of conditions for each way of choosing the options that these ask about. Beyond the first
// few, an option keeps its default.
func (b *battle) settings(choices ...*scenario.Expr) iter.Seq[func(*scenario.Expr) bool] {
	const mostVaried = 8
	var varied []int
	var collect func(e *scenario.Expr)
	collect = func(e *scenario.Expr) {
		if i := b.OptionIndex(e.Name); e.Op == scenario.OptionConstant && len(varied) < mostVaried && !slices.Contains(varied, i) {
			varied = append(varied, i)
		}
		for i := range e.Args {
			collect(&e.Args[i])
		}
	}
	for _, choice := range choices {
		if choice != nil {
			collect(choice)
		}
	}
	return func(yield func(func(*scenario.Expr) bool) bool) {
		chosen := scenario.Scenario{Options: slices.Clone(b.Options)}
		holds := func(e *scenario.Expr) bool {
			holds, _ := chosen.Settles(e)
			return holds
		}
		for bits := range 1 << len(varied) {
			for bit, i := range varied {
				chosen.Options[i].On = bits>>bit&1 == 1
			}
			if !yield(holds) {
				return
			}
		}
	}
}

// mostAtOnce is how many of the choices can hold in one game.
func (b *battle) mostAtOnce(choices ...*scenario.Expr) (most int) {
	for holds := range b.settings(choices...) {
		count := 0
		for _, choice := range choices {
			if holds(choice) {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}
