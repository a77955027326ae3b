package draw

import (
	"image"
	"math"

	"e2/iconlib"
)

// contactColors are dark, middling and light, as forces' colours are: an icon has to read on each.
var contactColors = []Color{RGB(0x3566c4), RGB(0xc8402f), RGB(0xe6c84a)}

// ContactSheet shows every icon of a library with its name: a row for each of three colours, a column for each zoom.
// Each pixel is drawn so many times as large.
func ContactSheet(library *iconlib.Library, scale int) *image.RGBA {
	zooms := []iconlib.Zoom{iconlib.Large, iconlib.Medium, iconlib.Small}
	gap, title, caption := 6+3*scale, Font{Bold, 14 + 3*scale}, Font{Regular, 9 + 2*scale}
	rim, rowHeight := 2*scale, (iconlib.Large.Size().Y+6)*scale
	card := image.Pt(2*gap-rim, 2*gap+len(contactColors)*rowHeight+caption.LineHeight()-rim)
	for _, zoom := range zooms {
		card.X += zoom.Size().X*scale + 3*rim
	}
	columns := max(int(math.Ceil(math.Sqrt(1.4*float64(len(library.Icons))))), 1)
	columns = min(columns, max(len(library.Icons), 1))
	rows, pitch, first := (len(library.Icons)+columns-1)/columns, card.Add(image.Pt(gap, gap)), image.Pt(gap, 2*gap+title.LineHeight())
	sheet := image.NewRGBA(image.Rect(0, 0, first.X+columns*pitch.X, first.Y+rows*pitch.Y))
	Fill(sheet, sheet.Rect, RGB(0x1f2733))
	title.Draw(sheet, image.Pt(gap, gap), Paper, title.Shorten(library.Name, sheet.Rect.Dx()-2*gap))
	for i := range library.Icons {
		icon := &library.Icons[i]
		corner := first.Add(image.Pt(i%columns*pitch.X, i/columns*pitch.Y))
		Box(sheet, image.Rectangle{corner, corner.Add(card)}, float64(gap)/2, Paper)
		at := corner.Add(image.Pt(gap, gap))
		caption.Draw(sheet, at.Add(image.Pt(0, len(contactColors)*rowHeight)), Ink, caption.Shorten(icon.Name, card.X-2*gap))
		for _, zoom := range zooms {
			picture, size := icon.Image(zoom), zoom.Size().Mul(scale)
			for row, color := range contactColors {
				face := image.Rectangle{Max: size}.Add(at.Add(image.Pt(rim, row*rowHeight+(rowHeight-rim-size.Y)/2)))
				Box(sheet, face.Inset(-rim), float64(rim), color)
				enlarge(sheet, face.Min, picture, scale)
			}
			at.X += size.X + 3*rim
		}
	}
	return sheet
}

// enlarge draws each pixel of an icon as a square.
func enlarge(dst *image.RGBA, corner image.Point, icon *image.NRGBA, scale int) {
	for y := range icon.Rect.Dy() {
		for x := range icon.Rect.Dx() {
			Fill(dst, image.Rect(0, 0, scale, scale).Add(corner.Add(image.Pt(x, y).Mul(scale))), icon.NRGBAAt(x, y))
		}
	}
}
