package table

import (
	"image"
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// stacksZoom is the farthest at which a territory's plaque and three tiles can all be read.
const stacksZoom = 6

var landingInk = draw.RGB(0x6ee87a)

// drawTerritories writes their plaques, in the colours of the owners that have been shown.
func (t *Table) drawTerritories(v draw.Viewport) {
	view, near := t.session.View(), v.Visible(1)
	for _, at := range t.stage.cities {
		if territory, is := view.TerritoryAt(at); is && near.Contains(at) {
			territory.Owner = t.shownOwner(at)
			v.Territory(view.Scenario(), territory)
		}
	}
}

// drawPiles is drawUnits for a game with stacks. Those that step or attack together are drawn as one pile, on top.
func (t *Table) drawPiles(v draw.Viewport) {
	view, near := t.session.View(), v.Visible(1)
	chosen, ownTurn := map[scenario.UnitID]bool{}, t.session.YourTurn() && !t.stage.othersMoving
	for _, u := range t.group() {
		chosen[u.ID] = true
	}
	var members []draw.Member
	add := func(u *engine.Unit) {
		members = append(members, draw.Member{Unit: u, Chosen: chosen[u.ID], Spent: ownTurn && u.Moves == 0 && u.Allowance > 0})
	}
	room := func(at scenario.Location) image.Rectangle { return v.Room(at, view.IsCity(at)) }
	actors, done := t.progress()
	acts := func(u *engine.Unit, index int) bool {
		return slices.ContainsFunc(actors, func(a actor) bool {
			return a.home == u.At && (a.index == index || u.Carrier != 0 && a.Unit == u.Carrier)
		})
	}
	for at := range near.Locations() {
		members = members[:0]
		for i := range t.stage.stacks[at] {
			if u := &t.stage.stacks[at][i]; !acts(u, i) {
				add(u)
			}
		}
		if len(members) > 0 {
			t.counters.DrawPile(v.Picture, room(at), draw.Pile(view.Scenario(), members), 1)
		}
	}
	if u := t.unit(); u != nil && !t.stage.busy() && near.Contains(u.At) {
		drawBrackets(v, v.Square(u.At).Inset(-4-v.Cell/12))
	}
	if len(actors) == 0 || !near.Contains(actors[0].home) {
		return
	}
	lead, members := &actors[0], members[:0]
	for i := range actors {
		add(&actors[i].unit)
	}
	for i := range t.stage.stacks[lead.home] {
		if u := &t.stage.stacks[lead.home][i]; u.Carrier != 0 && acts(u, -2) {
			add(u)
		}
	}
	shift := lead.square(v, done).Min.Sub(v.Square(lead.home).Min)
	t.counters.DrawPile(v.Picture, room(lead.home).Add(shift), draw.Pile(view.Scenario(), members), lead.opacity(done))
}

// drawBrackets marks the corners of the selected stack's location.
func drawBrackets(v draw.Viewport, r image.Rectangle) {
	arm, width := float64(r.Dx())/4, 1.5+float64(v.Cell)/24
	for _, stroke := range []struct {
		width float64
		ink   draw.Color
	}{{width + 2.5, draw.Ink}, {width, draw.RGB(0xffffff)}} {
		for x, across := range map[int]float64{r.Min.X: arm, r.Max.X: -arm} {
			for y, down := range map[int]float64{r.Min.Y: arm, r.Max.Y: -arm} {
				corner := pointOf(image.Pt(x, y))
				draw.Line(v.Picture, stroke.width, stroke.ink, corner.Plus(draw.Pt(across, 0)), corner, corner.Plus(draw.Pt(0, down)))
			}
		}
	}
}

// drawLandings rings the places at which the party's aircraft can land, and outlines where they can fly and still do so.
func (t *Table) drawLandings(v draw.Viewport, r *session.Range) {
	v.Tint(draw.Color{}, draw.Fade(draw.FuelColor, 0.95), func(at scenario.Location) bool {
		cost, reached := r.Reach[at]
		return reached && r.IsSafe(at, cost)
	})
	for at := range v.Visible(1).Locations() {
		if back, found := r.Return[at]; found && back == 0 {
			radius, width := 0.76*float64(v.Cell)+1, 1+float64(v.Cell)/36
			draw.Ring(v.Picture, v.Centre(at), radius, width+2, draw.Fade(draw.Ink, 0.55))
			draw.Ring(v.Picture, v.Centre(at), radius, width, landingInk)
		}
	}
}

// openOnCapital is the opening view, with the stack nearest to the capital selected.
func (t *Table) openOnCapital() {
	t.camera.zoom, t.camera.fitted = max(t.camera.zoom, stacksZoom), false
	if home := t.showHome(); !t.session.Watching() {
		t.selectNearest(home)
	}
}

// showHome goes to the seat's capital, or else to its first territory or its first unit, and tells where that is.
func (t *Table) showHome() (home scenario.Location) {
	view := t.session.View()
	if friends := view.Friends(); len(friends) > 0 {
		home = friends[0].At
	}
	for _, city := range slices.Backward(view.Cities()) {
		home = city.At
		if territory, _ := view.TerritoryAt(home); territory.Capital && view.Commands(territory.Founder) {
			break
		}
	}
	t.camera.centreOn(home)
	return home
}
