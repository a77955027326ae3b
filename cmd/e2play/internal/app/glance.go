package app

import (
	"image"
	"slices"

	xdraw "golang.org/x/image/draw"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// glance is a picture of a whole game that fits a part of a page. The zero one paints itself afresh.
type glance struct {
	picture *image.RGBA
	room    image.Point
}

func (g *glance) draw(c *ui.Canvas, area image.Rectangle, s *session.Session) {
	if area.Dx() < 8 || area.Dy() < 8 {
		return
	}
	if g.room != area.Size() {
		if view := s.View(); view.Scenario().Technology.Rules.Exploration && !view.Over() && (s.HotSeat() || !s.Begun()) {
			g.room, g.picture = area.Size(), unexplored(view.Map(), area.Size())
		} else {
			g.room, g.picture = area.Size(), fitted(position(s), area.Size(), c.Px(64))
		}
	}
	r := g.picture.Rect.Add(area.Min).Add(area.Size().Sub(g.picture.Rect.Size()).Div(2))
	draw.Fill(c.Picture, r.Inset(-c.Px(1)), ui.Edge)
	xdraw.Draw(c.Picture, r, g.picture, image.Point{}, xdraw.Src)
}

// position is the game as the side knows it. Where several people may be looking, it has no unit that could be a secret.
func position(s *session.Session) *scenario.Scenario {
	view := s.View()
	shown := *view.Scenario()
	shown.Map, shown.Units = view.Map(), nil
	if s.HotSeat() && shown.Technology.Rules.Sighting && !view.Over() {
		return &shown
	}
	for _, u := range slices.DeleteFunc(slices.Concat(view.Friends(), view.Allies(), view.Enemies()), func(u *engine.Unit) bool { return u.IsContact() || u.Carrier != 0 }) {
		shown.Units = append(shown.Units, scenario.Unit{Type: u.Type, Force: u.Force, At: u.At, Strength: u.Strength, Mode: u.Mode, Size: u.Size})
	}
	shown.Control = slices.Clone(shown.Control)
	for _, objective := range shown.Objectives {
		shown.Control[shown.Map.Index(objective.At)] = uint8(view.Controller(objective.At) + 1)
	}
	for at := range shown.Map.Bounds().Locations() {
		if view.IsCity(at) {
			shown.Control[shown.Map.Index(at)] = uint8(view.Controller(at) + 1)
		}
	}
	return &shown
}
