package table

import (
	"image"
	imagedraw "image/draw"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

// minimap keeps its picture until the stage or its room changes.
type minimap struct {
	draw.Overview
	room image.Point
	// bounds is where it was last drawn, and empty while it is hidden.
	bounds image.Rectangle
}

// drawMinimap takes the top of the panel: as much as the map's shape needs, and less in a low window.
func (t *Table) drawMinimap(c *ui.Column, height int) {
	mini, s, view := &t.views.minimap, &t.stage, t.session.View()
	if !t.display.Minimap {
		mini.bounds = image.Rectangle{}
		return
	}
	room := image.Pt(c.Free.Dx(), height)
	if !s.charted || mini.room != room {
		s.charted, mini.room = true, room
		mini.Paint(view.Map(), room, s.inSight)
		t.markCities()
		mini.mark(s.stacks, view)
	}
	well, size := c.Take(max(mini.Picture.Rect.Dy(), c.Px(24))), mini.Picture.Rect.Size()
	mini.bounds = mini.Picture.Rect.Add(well.Min.Add(well.Size().Sub(size).Div(2)))
	draw.Box(c.Picture, well.Inset(-c.Px(3)), float64(c.Px(4)), ui.Backdrop)
	imagedraw.Draw(c.Picture, mini.bounds, mini.Picture, image.Point{}, imagedraw.Src)
	for _, v := range t.views.insets {
		mini.frame(c.Canvas, &v.camera, v.ink())
	}
	mini.frame(c.Canvas, &t.camera, draw.RGB(0xffffff))
	c.Claim(ui.Spot{Bounds: mini.bounds, Hint: "Click or drag to move the view"})
	c.Gap(10)
}

func (t *Table) markCities() {
	view, size := t.session.View(), t.views.minimap.Picture.Rect.Size()
	crowded := 100*len(t.stage.cities) > size.X*size.Y
	for _, at := range t.stage.cities {
		if owner := view.Controller(at); owner == scenario.Nobody {
			t.views.minimap.Mark(at, draw.Paper, 0, crowded)
		} else {
			force := view.Scenario().Forces[owner]
			t.views.minimap.Mark(at, draw.RGB(force.Color), force.Side, crowded)
		}
	}
}

// mark goes in the map's order, since marks overlap and would otherwise flicker.
func (m *minimap) mark(stacks map[scenario.Location][]engine.Unit, view *engine.View) {
	forces, width, size := view.Scenario().Forces, view.Map().Width, m.Picture.Rect.Size()
	marks := make([]int, 0, len(stacks))
	for at, stack := range stacks {
		if len(stack) > 0 {
			marks = append(marks, view.Map().Index(at)*len(forces)+stack[0].Force)
		}
	}
	slices.Sort(marks)
	for _, mark := range marks {
		cell, force := mark/len(forces), &forces[mark%len(forces)]
		m.Mark(scenario.At(cell%width, cell/width), draw.RGB(force.Color), force.Side, 25*len(marks) > size.X*size.Y)
	}
}

// frame outlines what a camera shows.
func (m *minimap) frame(c *ui.Canvas, of *camera, ink draw.Color) {
	onMinimap := func(p image.Point) image.Point {
		return m.Pixels(of.lattice().Locations(pointOf(p.Sub(of.origin())))).Round().Add(m.bounds.Min)
	}
	for _, lap := range of.laps() {
		shown := of.window().Add(lap)
		r := image.Rectangle{onMinimap(shown.Min), onMinimap(shown.Max)}
		if !r.Inset(-1).Overlaps(m.bounds.Inset(1)) && lap != (image.Point{}) {
			continue
		}
		r = r.Inset(-c.Px(1)).Intersect(m.bounds.Inset(-c.Px(1)))
		draw.Frame(c.Picture, r.Inset(-c.Px(1)), 0, float64(c.Px(1)), draw.Fade(draw.Ink, 0.7))
		draw.Frame(c.Picture, r, 0, float64(c.Px(3))/2, ink)
	}
}

// under gives the point of the map, in locations, that lies under a point of the screen.
func (m *minimap) under(p image.Point) draw.Point {
	return m.Locations(pointOf(p.Sub(m.bounds.Min)))
}
