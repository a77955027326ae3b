package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/engine/worldgen"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// A map with seed random is compiled as a sample world. Only its starts may be named, since only they have a match
// in every other world.

// refuseOnRandom reports what cannot be said of a world that is not known yet.
func (c *compiler) refuseOnRandom(at source.Span, what string) *diag.Diagnostic {
	return c.diags.Errorf(at, diag.NotAvailable, "%s needs a known map, and seed random makes a new one for each game", what)
}

// withoutPainting reports and leaves out the statements that would change a random world.
func (p *painter) withoutPainting(body schema.Body, strokes []*schema.Node) []*schema.Node {
	return slices.DeleteFunc(slices.Clone(strokes), func(n *schema.Node) bool {
		if isBareGrid(n) && body.Last("generate") != nil {
			return false
		}
		switch n.Word.Name {
		case "generate", "legend", "description", "author", "licence", "version":
			return false
		case "size", "wrap":
			if body.Last("generate") == nil || n.Word.Name == "size" {
				p.diags.Errorf(n.Head, diag.NotAvailable, "%s cannot change a world with seed random", n.Word.Name).
					Helpf("put it before a generate in the same block")
			}
		default:
			p.refuseOnRandom(n.Head, n.Word.Name).Helpf("give generate a number for its seed, or leave this out")
			p.lossy = p.lossy || n.Word.Name == "place" || n.Word.Name == "area"
		}
		return true
	})
}

// admits tells whether a location may be named on a map, and reports one that a random world has no match for.
func (c *compiler) admits(v *canvas, e *syntax.Expr) bool {
	if v.Recipe == nil {
		return true
	}
	for i := range v.Recipe.Starts {
		if e.Text == scenario.StartName(i) {
			return true
		}
	}
	if _, isLocation := scenario.ParseLocation(e.Text); !isLocation && !v.hasPlace(e.Text) {
		return true // it is no place at all, which is another mistake
	}
	c.refuseOnRandom(e.Span, diag.Short(e.Span.Source())).
		Helpf("every such world has the places start_1 to %s; for any other, give generate a number for its seed", scenario.StartName(v.Recipe.Starts-1))
	return false
}

// onWorldOf lets a test's steps name any location, since its seed decides its world. Call the result when they end.
func (b *battle) onWorldOf(seed uint64, at source.Span) (restore func()) {
	sample := b.ground
	if sample.Recipe != nil {
		b.ground = sample.clone()
		b.ground.Recipe = nil
		if seed != scenario.SampleSeed && !sample.flawed && b.afford(generatingCost*len(sample.Cells), at) {
			b.ground.Map = *worldgen.WorldOf(&sample.Map, seed)
			b.ground.indexPlaces()
		}
	}
	return func() { b.ground = sample }
}
