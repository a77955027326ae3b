package draw

import (
	"fmt"
	"image"
	"math"

	"e2/iconlib"
)

// ContactSheet shows icons by name, each on a card with a column for every colour and a row for every zoom.
type ContactSheet struct {
	Title  string
	Icons  []iconlib.Icon
	Colors []Color
	// Scale is the side of the square that shows a pixel.
	Scale int
}

// colorsInBand keeps a card narrow where there are many forces.
const colorsInBand = 8

var allZooms = []iconlib.Zoom{iconlib.Large, iconlib.Medium, iconlib.Small}

func (s ContactSheet) gap() int      { return 4 + 3*s.Scale }
func (s ContactSheet) title() Font   { return Font{Bold, 14 + 4*s.Scale} }
func (s ContactSheet) caption() Font { return Font{Bold, 9 + 3*s.Scale} }

// swatch is the size of one colour's field, which holds the three zooms one below another.
func (s ContactSheet) swatch() image.Point {
	size := image.Pt(iconlib.Large.Size().X+4, 2)
	for _, zoom := range allZooms {
		size.Y += zoom.Size().Y + 2
	}
	return size.Mul(s.Scale)
}

// layout gives a card's size, the number of columns that makes the sheet about square, and where the first card lies.
func (s ContactSheet) layout() (card image.Point, columns int, first image.Point) {
	across, down := min(len(s.Colors), colorsInBand), (len(s.Colors)+colorsInBand-1)/colorsInBand
	card = image.Pt(max(across, 3)*s.swatch().X, down*s.swatch().Y+s.caption().LineHeight())
	columns = int(math.Ceil(math.Sqrt(float64(len(s.Icons)*card.Y) / float64(card.X))))
	return card, max(min(columns, len(s.Icons)), 1), image.Pt(2*s.gap(), 2*s.gap()+s.title().LineHeight())
}

// Size is that of the picture that Paint gives.
func (s ContactSheet) Size() image.Point {
	card, columns, first := s.layout()
	rows := (len(s.Icons) + columns - 1) / columns
	return first.Add(image.Pt(columns*(card.X+2*s.gap()), rows*(card.Y+s.gap())+s.gap()))
}

// Paint needs at least one colour.
func (s ContactSheet) Paint() *image.RGBA {
	sheet := image.NewRGBA(image.Rectangle{Max: s.Size()})
	card, columns, first := s.layout()
	Fill(sheet, sheet.Rect, Paper)
	heading := fmt.Sprintf("%s (%d)", s.Title, len(s.Icons))
	s.title().Draw(sheet, image.Pt(first.X, s.gap()), Ink, s.title().Shorten(heading, sheet.Rect.Dx()-2*first.X))
	for i := range s.Icons {
		corner := first.Add(image.Pt(i%columns*(card.X+2*s.gap()), i/columns*(card.Y+s.gap())))
		s.caption().Draw(sheet, corner, Ink, s.caption().Shorten(s.Icons[i].Name, card.X))
		s.paintSwatches(sheet, corner.Add(image.Pt(0, s.caption().LineHeight())), &s.Icons[i])
	}
	return sheet
}

func (s ContactSheet) paintSwatches(sheet *image.RGBA, corner image.Point, icon *iconlib.Icon) {
	size := s.swatch()
	for i, color := range s.Colors {
		field := image.Rectangle{Max: size}.Add(corner.Add(image.Pt(i%colorsInBand*size.X, i/colorsInBand*size.Y)))
		Fill(sheet, field, color)
		y := field.Min.Y + 2*s.Scale
		for _, zoom := range allZooms {
			enlarge(sheet, image.Pt(field.Min.X+(size.X-zoom.Size().X*s.Scale)/2, y), icon.Image(zoom), s.Scale)
			y += (zoom.Size().Y + 2) * s.Scale
		}
	}
}

// enlarge draws each pixel of an icon as a square.
func enlarge(dst *image.RGBA, corner image.Point, icon *image.NRGBA, scale int) {
	for y := range icon.Rect.Dy() {
		for x := range icon.Rect.Dx() {
			Fill(dst, image.Rect(0, 0, scale, scale).Add(corner.Add(image.Pt(x, y).Mul(scale))), icon.NRGBAAt(x, y))
		}
	}
}
