package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

func (b *battle) control(n *schema.Node) {
	force, found := b.force(b.camps, n.Arg("FORCE"))
	if seed := n.Arg("LOCATION"); seed != nil {
		if at, ok := b.locate(b.ground, seed); ok && found {
			b.claimRegion(force, at, seed)
		}
		return
	}
	if n.Arg("AREA") == nil {
		return
	}
	areas, _ := b.areas(b.ground, n.Repeated())
	for _, area := range areas {
		for at := range area.Locations() {
			if found {
				b.claim(force, at)
			}
		}
	}
}

func (b *battle) claim(force int, at scenario.Location) {
	if b.ground.IsLand(at) {
		b.Control[b.ground.Index(at)] = uint8(force + 1)
	}
}

// claimRegion spreads horizontally and vertically only, so that a diagonal line encloses.
func (b *battle) claimRegion(force int, seed scenario.Location, written *syntax.Expr) {
	reached, taken := make([]bool, len(b.Control)), scenario.Nowhere
	for frontier := []scenario.Location{seed}; len(frontier) > 0; {
		at := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		cell := b.ground.Index(at)
		if reached[cell] || int(b.Control[cell]) == force+1 {
			continue
		}
		if reached[cell] = true; b.Control[cell] != 0 {
			taken = at
		}
		b.claim(force, at)
		for next := range b.ground.Neighbours(at) {
			if at.Distance(next) == scenario.One {
				frontier = append(frontier, next)
			}
		}
	}
	if taken != scenario.Nowhere {
		b.diags.Warnf(written.Span, diag.ControlLeak, "this fill takes land from another force, such as %v", taken).
			Helpf("it stops only at this force's own locations and at the map's edge; look for a gap")
	}
}

// land reads a location that must be on land.
func (b *battle) land(e *syntax.Expr, what string) (scenario.Location, bool) {
	at, ok := b.locate(b.ground, e)
	if ok && !b.ground.IsLand(at) && !b.ground.inDoubt(at) {
		b.diags.Errorf(e.Span, diag.NotOnLand, "%s must be on land, and %v is sea (%s)", what, at, b.ground.TerrainAt(at).Name).
			Helpf("only land can be controlled")
		return at, false
	}
	return at, ok
}

func (b *battle) supply(n *schema.Node) {
	for _, e := range n.Repeated() {
		if at, ok := b.land(e, "a supply location"); ok && !slices.Contains(b.Supply, at) {
			b.Supply = append(b.Supply, at)
		}
	}
}

// objectives merges by location, which a place's name and its coordinates spell in two ways.
func (b *battle) objectives() {
	type declared struct {
		index int
		node  *schema.Node
	}
	firsts := map[scenario.Location]declared{}
	for n := range b.body.All("objective") {
		at, ok := b.land(n.Arg("LOCATION"), "an objective")
		if !ok {
			continue
		}
		objective := scenario.Objective{At: at, Points: n.Int("POINTS", 0), PerTurn: n.Text("WHEN") == "per_turn"}
		first, repeated := firsts[at]
		if !repeated {
			first.index, b.Objectives = len(b.Objectives), append(b.Objectives, objective)
		} else if first.node.Parent == n.Parent {
			b.diags.Errorf(n.First().Span, diag.Duplicate, "%v is an objective already", at).Relate(first.node.Head, "first declared here")
		}
		b.Objectives[first.index], firsts[at] = objective, declared{first.index, n}
		b.origins.Objectives = append(b.origins.Objectives, n.First().Span)[:len(b.Objectives)]
		b.origins.Objectives[first.index] = n.First().Span
	}
}
