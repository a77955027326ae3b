package ui

import (
	"image"

	"e2/cmd/internal/draw"
)

// Scroller shows content that may be longer than its room. The screen keeps it from frame to frame.
type Scroller struct {
	// Offset is in pixels from the top, and is brought within range by drawing.
	Offset int
}

// barRoom is the width kept for a scroll bar, as a size for Px.
const barRoom = 14

// Draw lays the content out as a column, and follows the keyboard's focus down it.
func (s *Scroller) Draw(c *Canvas, r image.Rectangle, content func(*Column)) {
	inner, needed := r, c.Measure(r.Dx(), content)
	if needed > r.Dy() {
		inner = c.padded(r, 0, barRoom)
		needed = c.Measure(inner.Dx(), content)
		s.followFocus(c, inner, content)
	}
	s.bar(c, r, needed)
	c.Within(inner, s.Offset, content)
}

func (s *Scroller) followFocus(c *Canvas, r image.Rectangle, content func(*Column)) {
	if !c.desk.focusShown {
		return
	}
	c.Measure(r.Dx(), func(column *Column) {
		for name, count := range c.named {
			column.named[name] = count
		}
		content(column)
		for _, spot := range column.spots {
			if spot.control != nil && spot.control.id == c.desk.focus {
				s.reveal(spot.Bounds.Min.Y, spot.Bounds.Max.Y, r.Dy())
			}
		}
	})
}

func (s *Scroller) reveal(top, bottom, room int) { s.Offset = min(max(s.Offset, bottom-room), top) }

// bar takes the wheel over a rectangle, and draws the thumb at its right if there is more than fits.
func (s *Scroller) bar(c *Canvas, r image.Rectangle, needed int) {
	hidden := max(needed-r.Dy(), 0)
	if s.Offset = min(max(s.Offset, 0), hidden); hidden == 0 {
		return
	}
	c.add(Spot{Bounds: r}, &control{wheel: func(notches float64) {
		s.Offset -= int(notches * float64(c.Px(60)))
		c.desk.focusShown = false
	}})
	track := image.Rect(r.Max.X-c.Px(barRoom-2), r.Min.Y, r.Max.X, r.Max.Y)
	length := min(max(r.Dy()*r.Dy()/needed, c.Px(24)), r.Dy())
	travel := max(r.Dy()-length, 1)
	thumb := image.Rect(track.Min.X+c.Px(4), 0, track.Max.X-c.Px(2), length).Add(image.Pt(0, r.Min.Y+travel*s.Offset/hidden))
	draw.Box(c.Picture, thumb, float64(c.Px(3)), c.lit(track, Faint))
	grip := length / 2
	drag := func(at image.Point) { s.Offset = (at.Y - grip - r.Min.Y) * hidden / travel }
	c.add(Spot{Bounds: track}, &control{drag: drag, press: func(at image.Point, _ bool) {
		if at.Y >= thumb.Min.Y && at.Y < thumb.Max.Y {
			grip = at.Y - thumb.Min.Y
		} else {
			drag(at)
		}
	}})
}
