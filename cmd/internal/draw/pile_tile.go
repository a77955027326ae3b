package draw

import (
	"image"
	"strconv"

	"e2/iconlib"
)

// deepWater shows through the tile of hidden units.
var deepWater = RGB(0x16324f)

// paint sets the icon above the count or beside it, whichever shows more. A small tile has the count alone, and a tiny one its colour.
func (t Tile) paint(size image.Point) *image.RGBA {
	body, least := image.Rectangle{Max: size}, min(size.X, size.Y)
	dst, radius := image.NewRGBA(body.Inset(-10-least/3)), min(float64(least)/6, 5)
	if least < 6 {
		Fill(dst, body, t.Color)
		return dst
	}
	face, fill := body.Inset(1), t.Color
	if t.Hidden {
		fill = Mix(fill, deepWater, 0.45)
	}
	t.plate(dst, body.Add(image.Pt(1, 1+least/24)), radius, Fade(Ink, 0.4))
	t.plate(dst, body, radius, shaded(t.Color, 0.75))
	if t.Side%2 == 1 && least >= 15 {
		t.plate(dst, face, radius*0.7, rimOf(t.Color, t.Side))
		t.plate(dst, face.Inset(1), radius*0.7, fill)
	} else {
		t.plate(dst, face, radius*0.7, fill)
	}
	emblem, figure, font := t.arrange(face)
	if t.Ally.A != 0 {
		fill = t.Ally
		t.plate(Clip(dst, figure), face, radius*0.7, fill)
	}
	if !emblem.Empty() {
		t.paintEmblem(dst, emblem)
	}
	if count := strconv.Itoa(t.Count); font.Size >= 8 {
		font.Draw(dst, font.Centred(figure, count), InkOn(fill), count)
	}
	if t.Spent {
		t.plate(dst, body, radius, Fade(Ink, 0.42))
	}
	if size.X >= 18 {
		t.paintTags(dst, body)
	}
	return dst
}

func (t Tile) arrange(face image.Rectangle) (emblem, figure image.Rectangle, font Font) {
	count := strconv.Itoa(t.Count)
	fitted := func(size, width int) Font {
		font := Font{Bold, size}
		for font.Size > 8 && font.Width(count) > width {
			font.Size--
		}
		return font
	}
	emblem, figure = face, face
	smallest := iconlib.Small.Size()
	switch {
	case 3*face.Dy() > 2*face.Dx() && face.Dy() >= smallest.Y+8 && face.Dx() >= smallest.X:
		figure.Min.Y = face.Max.Y - max(face.Dy()*3/8, 8)
		emblem.Max.Y = figure.Min.Y + 1
		return emblem, figure, fitted(figure.Dy()+1, face.Dx())
	case face.Dy() >= smallest.Y && face.Dx() >= smallest.X+6:
		font = fitted(min(face.Dy()+1, face.Dx()*3/8+1), max(face.Dx()/3, min(face.Dx()-smallest.X, 11)))
		figure.Min.X = face.Max.X - min(max(font.Width(count)+2, face.Dx()*5/16), face.Dx()-smallest.X)
		emblem.Max.X, emblem.Min.Y, emblem.Max.Y = figure.Min.X, face.Min.Y-1, face.Max.Y+1
		return emblem, figure, font
	}
	return image.Rectangle{}, figure, fitted(face.Dy()+1, face.Dx())
}

// paintTags marks hidden units by a wave, cargo by its number, and an order as on a counter.
func (t Tile) paintTags(dst *image.RGBA, body image.Rectangle) {
	if t.Hidden {
		var wave []Point
		for i := range 9 {
			wave = append(wave, Pt(float64(body.Dx()*i)/8, float64(i%2)*(1.5+float64(body.Dy())/20)-0.5))
		}
		Line(dst, 3.4, Ink, wave...)
		Line(dst, 1.6, RGB(0xd5f1ff), wave...)
	}
	if t.Cargo > 0 {
		font, text := Font{Bold, 7 + body.Dx()/14}, "+"+strconv.Itoa(t.Cargo)
		tag := image.Rect(0, -font.Size, font.Width(text)+3, 0).Add(image.Pt(-5, body.Max.Y))
		Box(dst, tag.Inset(-1), 3, Ink)
		Box(dst, tag, 2, Paper)
		font.Draw(dst, font.Centred(tag, text), Ink, text)
	}
	if side := min(body.Dx(), 2*body.Dy()) * 3 / 4; t.Ordered {
		Counter{Ordered: true}.paintMarks(dst, image.Rect(body.Max.X-side, 0, body.Max.X, side))
	}
}
