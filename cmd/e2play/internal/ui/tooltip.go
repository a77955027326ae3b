package ui

import (
	"image"
	"time"
)

const tipDelay = 450 * time.Millisecond

// tip is the tooltip of the spot that the cursor rests on.
type tip struct {
	spot         Spot
	since        time.Time
	shown, spent bool
}

func (t *tip) follow(under Spot, in Input) (changed bool) {
	was := t.shown
	if under.Bounds != t.spot.Bounds {
		*t = tip{since: in.Now}
	}
	t.spot = under
	t.spent = t.spent || in.Primary.Pressed || len(in.Pressed) > 0
	t.shown = under.Tip != "" && !t.spent && in.Now.Sub(t.since) >= tipDelay
	return t.shown != was
}

func (t *tip) draw(c *Canvas) {
	if !t.shown || c.desk.menu != nil {
		return
	}
	margin, width := c.Px(8), 0
	for _, line := range c.Small.Wrap(t.spot.Tip, c.Px(320)) {
		width = max(width, c.Small.Width(line))
	}
	content := func(c *Column) { c.Paragraph(c.Small, Text, t.spot.Tip) }
	r := c.placeBeside(t.spot.Bounds.Inset(-c.Px(4)), image.Pt(width+2*margin, c.Measure(width, content)+2*margin))
	c.Card(r, Edge)
	content(c.Column(r.Inset(margin)))
}

// placeBeside finds room below an anchor, or else above it, and always within the picture.
func (c *Canvas) placeBeside(anchor image.Rectangle, size image.Point) image.Rectangle {
	area, corner := c.Picture.Rect.Inset(c.Px(4)), image.Pt(anchor.Min.X, anchor.Max.Y)
	if corner.Y+size.Y > area.Max.Y && anchor.Min.Y-size.Y >= area.Min.Y {
		corner.Y = anchor.Min.Y - size.Y
	}
	corner.X = max(min(corner.X, area.Max.X-size.X), area.Min.X)
	corner.Y = max(min(corner.Y, area.Max.Y-size.Y), area.Min.Y)
	return image.Rectangle{corner, corner.Add(size)}
}
