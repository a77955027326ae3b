package app

import (
	"image"

	xdraw "golang.org/x/image/draw"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// painting is a picture that takes too long for a frame, so another goroutine paints it.
type painting[Subject comparable] struct {
	picture *image.RGBA
	// of is what the picture shows, which may lag behind what is wanted.
	of       Subject
	underWay bool
}

// want starts on a subject unless that is done or another is under way, and a frame follows when it is finished.
func (p *painting[Subject]) want(a *App, subject Subject, paint func() *image.RGBA) {
	if p.underWay || p.picture != nil && p.of == subject {
		return
	}
	p.underWay = true
	go func() {
		picture := paint()
		a.Later(func() { p.picture, p.of, p.underWay = picture, subject, false })
	}()
}

// preview is a scenario's map, with no units, since a side is not meant to know where its enemy stands.
func preview(s *scenario.Scenario, room image.Point) *image.RGBA {
	bare := *s
	bare.Units = nil
	if s.Technology.Rules.Exploration {
		return unexplored(s.Map, room)
	}
	return fitted(&bare, room, 160)
}

// unexplored shows only the shape of a world that is the player's to discover.
func unexplored(m *scenario.Map, room image.Point) *image.RGBA {
	const words = "An unexplored world"
	width := max(min(room.X, room.Y*m.Width/m.Height), 1)
	picture := image.NewRGBA(image.Rect(0, 0, width, max(width*m.Height/m.Width, 1)))
	draw.Fill(picture, picture.Rect, draw.RGB(scenario.Unexplored().Color))
	font := draw.Font{Style: draw.Bold, Size: max(width/24, 8)}
	font.Draw(picture, font.Centred(picture.Rect, words), ui.Faint, words)
	return picture
}

func fitted(s *scenario.Scenario, room image.Point, largestCell int) *image.RGBA {
	cell := min(draw.CellWithin(s.Map, room), largestCell)
	// Whole cells would leave much of the room empty on a large map, which is therefore painted too large and shrunk.
	if cell >= 16 {
		return draw.Scenario(s, cell)
	}
	large := draw.Scenario(s, cell+1)
	size := image.Pt(room.X, max(large.Rect.Dy()*room.X/large.Rect.Dx(), 1))
	if size.Y > room.Y {
		size = image.Pt(max(large.Rect.Dx()*room.Y/large.Rect.Dy(), 1), room.Y)
	}
	small := image.NewRGBA(image.Rectangle{Max: size})
	xdraw.BiLinear.Scale(small, small.Rect, large, large.Rect, xdraw.Src, nil)
	return small
}

func paste(dst *image.RGBA, at image.Point, picture *image.RGBA) {
	xdraw.Copy(dst, at, picture, picture.Rect, xdraw.Src, nil)
}
