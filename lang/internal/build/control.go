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
		if b.ground.Recipe != nil {
			b.refuseOnRandom(seed.Span, "control fill").Helpf("leave out fill, to give the force the city alone")
		} else if at, ok := b.locate(b.ground, seed); ok && found {
			b.claimRegion(force, at, seed)
		}
		return
	}
	if n.Arg("AREA") == nil {
		return
	}
	areas, _ := b.areas(b.ground, n.Repeated())
	for at := range areas.Locations() {
		if found {
			b.claim(force, at)
		}
	}
}

func (b *battle) claim(force int, at scenario.Location) {
	if b.ground.IsLand(at) {
		b.Control[b.ground.Index(at)] = uint8(force + 1)
	}
}

func (b *battle) claimRegion(force int, seed scenario.Location, written *syntax.Expr) {
	taken := scenario.Nowhere()
	for _, at := range b.ground.Enclosed(seed, func(cell int) bool { return int(b.Control[cell]) == force+1 }) {
		if b.Control[b.ground.Index(at)] != 0 {
			taken = at
		}
		b.claim(force, at)
	}
	if taken != scenario.Nowhere() {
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
