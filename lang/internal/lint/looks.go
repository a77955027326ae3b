package lint

import (
	"image"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Colors finds a force whose counters look like an earlier one's.
func Colors(forces []scenario.Force, written []source.Span, diags *diag.List) {
	for i, force := range forces {
		for j, earlier := range forces[:i] {
			if force.Color == earlier.Color {
				diags.Warnf(written[i], diag.SameColor, "%s has the same color as %s, so their counters cannot be told apart", force.Name, earlier.Name).
					Helpf("choose another, or leave it out to get an unused one").Relate(written[j], "the other is given here")
				break
			}
		}
	}
}

// Transparency finds art that would hide the force's colour.
func Transparency(art image.Image, written source.Span, help string, diags *diag.List) {
	for y := art.Bounds().Min.Y; y < art.Bounds().Max.Y; y++ {
		for x := art.Bounds().Min.X; x < art.Bounds().Max.X; x++ {
			if _, _, _, alpha := art.At(x, y).RGBA(); alpha < 0x8000 {
				return
			}
		}
	}
	diags.Warnf(written, diag.OpaqueIcon, "this icon has no transparent part, so it hides its force's colour").Helpf("%s", help)
}
