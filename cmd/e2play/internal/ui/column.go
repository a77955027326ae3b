package ui

import (
	"image"
	"strings"

	"e2/cmd/internal/draw"
)

// Column lays things out one below another. Its bounds shrink from the top as it fills.
type Column struct {
	*Canvas
	Free image.Rectangle
}

// Column starts a column. It draws nothing outside the picture, but may overrun the rectangle.
func (c *Canvas) Column(r image.Rectangle) *Column { return &Column{c, r} }

// Measure gives the height that some content takes at a width.
func (c *Canvas) Measure(width int, content func(*Column)) int {
	blind := *c
	blind.Picture, blind.spots, blind.named = &image.RGBA{}, nil, map[string]int{}
	column := blind.Column(image.Rect(0, 0, width, 0))
	content(column)
	return column.Free.Min.Y
}

// Within draws content that is cut off at a rectangle's edges, having scrolled so far down it.
func (c *Canvas) Within(r image.Rectangle, scroll int, content func(*Column)) {
	clipped := *c
	clipped.Picture, clipped.spots = draw.Clip(c.Picture, r), nil
	content(clipped.Column(r.Sub(image.Pt(0, scroll))))
	for _, spot := range clipped.spots {
		spot.Bounds = spot.Bounds.Intersect(r)
		c.spots = append(c.spots, spot)
	}
}

// Take gives the next row.
func (c *Column) Take(height int) image.Rectangle {
	row := c.Free
	row.Max.Y = row.Min.Y + height
	c.Free.Min.Y += height
	return row
}

// Gap leaves a space, of a size for Px.
func (c *Column) Gap(size int) { c.Take(c.Px(size)) }

// Rule parts two sections.
func (c *Column) Rule() {
	c.Gap(8)
	draw.Fill(c.Picture, c.Take(c.Px(1)), Raised)
	c.Gap(8)
}

// Line is one line, shortened to fit.
func (c *Column) Line(font draw.Font, ink draw.Color, text string) {
	row := c.Take(font.LineHeight())
	if row.Overlaps(c.Picture.Rect) {
		font.Draw(c.Picture, row.Min, ink, font.Shorten(text, row.Dx()))
	}
}

// Paragraph takes as many lines as it needs, and none for no text.
func (c *Column) Paragraph(font draw.Font, ink draw.Color, text string) {
	if text = strings.TrimRight(text, "\n"); text != "" {
		for _, line := range font.Wrap(text, c.Free.Dx()) {
			c.Line(font, ink, line)
		}
	}
}

// Pair puts a value at the right of a line and a label in what is left.
func (c *Column) Pair(font draw.Font, labelInk draw.Color, label string, valueInk draw.Color, value string) {
	row := c.Take(font.LineHeight())
	value = font.Shorten(value, max(row.Dx()/2, row.Dx()-font.Width(label)-c.Px(8)))
	width := font.Width(value)
	font.Draw(c.Picture, image.Pt(row.Max.X-width, row.Min.Y), valueInk, value)
	font.Draw(c.Picture, row.Min, labelInk, font.Shorten(label, row.Dx()-width-c.Px(8)))
}

// Beside keeps a strip at the left for a picture, and gives it with the content laid out to its right.
func (c *Column) Beside(width int, content func(*Column)) (strip image.Rectangle) {
	strip = c.Free
	c.Free.Min.X += width
	content(c)
	c.Free.Min.X -= width
	strip.Max = image.Pt(strip.Min.X+width, c.Free.Min.Y)
	return strip
}

// Keyed is content with a square of colour before its first line.
func (c *Column) Keyed(key draw.Color, content func(*Column)) {
	corner := c.Beside(c.Px(18), content).Min.Add(image.Pt(0, c.Px(4)))
	draw.Box(c.Picture, image.Rectangle{corner, corner.Add(image.Pt(c.Px(12), c.Px(12)))}, float64(c.Px(3)), key)
}

// Field takes a row for a control, with its label in the first part of the column.
func (c *Column) Field(label string) image.Rectangle {
	row := c.Take(c.RowHeight())
	c.Gap(8)
	name := row
	name.Max.X = row.Min.X + min(row.Dx()*2/5, c.Px(200))
	c.Label(c.padded(name, 0, 8), c.Body, Text, label)
	row.Min.X = name.Max.X
	return row
}

// Split gives the next row in equal parts with gaps between them.
func (c *Column) Split(height, parts int) (cells []image.Rectangle) {
	row, gap := c.Take(height), c.Px(4)
	for i := range parts {
		left, right := (row.Dx()+gap)*i/parts, (row.Dx()+gap)*(i+1)/parts-gap
		cells = append(cells, image.Rect(row.Min.X+left, row.Min.Y, row.Min.X+right, row.Max.Y))
	}
	return cells
}
