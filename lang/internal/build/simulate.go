package build

import (
	"slices"

	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

func levelOf(n *schema.Node) ai.Level {
	if level, err := ai.ParseLevel(n.Text("LEVEL")); err == nil {
		return level
	}
	return ai.Normal
}

// expectations compiles the block of a simulate step.
func (b *battle) expectations(n *schema.Node) (steps []Step) {
	if n.HasBlock {
		b.require(n.Body, n.Head, "this simulation")
	}
	b.simulating = true
	for _, expect := range n.Body.Nodes {
		steps = append(steps, b.step(expect))
	}
	b.simulating = false
	return steps
}

// share settles the words and calls that depend on whether a condition is about one game or about many.
func (b *battle) share(e *syntax.Expr, want schema.Type) (compiled scenario.Expr, t schema.Type, settled bool) {
	// An author's name beats a function's.
	isAuthors := func(t schema.Type) bool { return serves(t, want) && b.names(t, e) }
	if e.Kind != syntax.Call && e.Kind != syntax.Word {
		return compiled, unknown, false
	}
	switch f, isShare := schema.FunctionNamed(e.Text), schema.IsShare(e.Text); {
	case f == nil, e.Kind == syntax.Word && slices.ContainsFunc(wordTypes, isAuthors):
		return compiled, unknown, false
	case isShare && !b.simulating:
		b.diags.Errorf(e.Span, diag.NotAvailable, "%s is a percentage of many games, and is known only inside simulate", f.Name).
			Helpf("for one game, ask for the winner; in a test, write simulate 100 { expect %s >= 40 }", f.Usage())
	case !isShare && b.simulating:
		b.diags.Errorf(e.Span, diag.NotAvailable, "%s asks about one game, and simulate plays many", f.Name).
			Helpf("ask for wins(SIDE) or draws here; to look into one game, use autoplay and then expect")
	case isShare && e.Kind == syntax.Word && f.Params == nil:
		return scenario.Expr{Op: f.Name}, f.Result, true
	default:
		return compiled, unknown, false
	}
	return compiled, unknown, true
}

func (b *battle) functionNames() (names []string) {
	if !b.simulating {
		return schema.FunctionNames()
	}
	for _, f := range schema.Shares {
		names = append(names, f.Name)
	}
	return names
}
