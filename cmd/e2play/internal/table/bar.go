package table

import (
	"image"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

// drawBar says what to do next, and what ground is pointed at.
func (t *Table) drawBar(c *ui.Canvas, r image.Rectangle) {
	draw.Fill(c.Picture, r, ui.Surface)
	draw.Fill(c.Picture, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+c.Px(1)), ui.Edge)
	c.Claim(ui.Spot{Bounds: r})
	free := image.Rect(r.Min.X+c.Px(12), r.Min.Y+c.Px(5), r.Max.X-c.Px(12), r.Max.Y-c.Px(4))
	var actions []ui.Action
	if len(t.session.Problems()) > 0 {
		actions = append(actions, showProblems)
	}
	for _, action := range actions {
		binding, look := keymap.Of(action), ui.Ready
		if action == showProblems {
			look = ui.On
		}
		button := free
		button.Min.X = free.Max.X - c.ButtonWidth(binding)
		c.Button(button, binding, look)
		free.Max.X = button.Min.X - c.Px(4)
	}
	if at := t.pointer.over; t.session.View().Map().Contains(at) {
		free.Max.X = t.drawGround(c, free, at) - c.Px(16)
	}
	c.Small.Draw(c.Picture, image.Pt(free.Min.X, c.Small.Centred(free, "").Y), ui.Muted, c.Small.Shorten(t.prompt(), free.Dx()))
}

// drawGround tells of a location at the right of the bar, and gives where that begins.
func (t *Table) drawGround(c *ui.Canvas, r image.Rectangle, at scenario.Location) (left int) {
	room, ground := r.Dx()*2/3, t.groundAt(at)
	if footing := t.footing(at); footing != "" {
		ground += "; " + footing
	}
	place := c.Small.Shorten(t.placeAt(at), room/2) + "  "
	ground = c.Small.Shorten(ground, room-c.Small.Width(place))
	corner := image.Pt(r.Max.X-c.Px(4)-c.Small.Width(place)-c.Small.Width(ground), c.Small.Centred(r, "").Y)
	c.Small.Draw(c.Picture, corner, ui.Text, place)
	c.Small.Draw(c.Picture, corner.Add(image.Pt(c.Small.Width(place), 0)), ui.Muted, ground)
	key := image.Rect(-c.Px(18), -c.Px(6), -c.Px(6), c.Px(6)).Add(image.Pt(corner.X, (r.Min.Y+r.Max.Y)/2))
	draw.Box(c.Picture, key, float64(c.Px(3)), draw.RGB(t.session.View().Map().TerrainAt(at).Color))
	return key.Min.X
}

var toolPrompts = map[ui.Action]string{
	move:       "Click where to march.",
	fire:       "Click a target within the red line.",
	pursue:     "Click the unit to follow.",
	patrol:     "Click each corner of the patrol, then press Enter.",
	head:       "Click in the direction to go, or to launch.",
	strike:     "Click the enemy beside the stack, or the stack's own location.",
	flightPath: "Click where the city's aircraft should go, or the city itself for no flight path.",
	advisor:    "Point at an enemy for the odds, and click for each factor.",
}

func (t *Table) prompt() string {
	switch view := t.session.View(); {
	case t.sheet != nil:
		return strings.Join(t.notes.toast.lines, " ") // over the map it would lie on the sheet
	case t.pointer.spot.Hint != "":
		return t.pointer.spot.Hint + "."
	case view.Over() && !t.stage.busy():
		return t.session.Result() + "."
	case t.awaitedByMail() != "":
		return "The game waits for " + t.awaitedByMail() + "."
	case t.guestPrompt() != "":
		return t.guestPrompt()
	case t.paused:
		return "The computer is paused."
	case t.session.Watching():
		return "The computer plays every side. This is what " + view.Seats()[view.Seat()].Title + " can see."
	case t.waiting() && len(view.Scenario().TurnOrder) > 0:
		mover, _, _ := t.mover()
		return mover.Title + " is moving. Space skips to your turn."
	case t.waiting():
		return "The other side is moving."
	case t.pointer.byKey:
		return "Enter acts at the cursor, as a click would. Esc puts it away."
	case t.tool != "":
		return toolPrompts[t.tool] + " Esc cancels."
	case t.hasEconomy() && t.idleCount() == 0:
		return "No stack waits for an order. Shift+B buys, and E ends the turn."
	case t.hasStacks() && t.unit() == nil:
		return "Click one of your stacks, or press Space for the next."
	case t.hasStacks() && t.session.Directs(t.unit().At) && t.hasEconomy():
		return "Click to move or attack, or twice on this territory to buy."
	case t.hasCities() && t.idleCount() == 0:
		return "No unit waits for an order. Click a city to choose what it builds, or press E to end the turn."
	case t.unit() == nil:
		return "Click one of your units, or press Space for the next."
	case view.ExitAt(t.unit(), t.unit().At) != nil:
		return "This unit stands in an exit. Press V to march it off the map."
	case view.Sequencing() == engine.Parallel:
		return "Click to queue a move or an attack. All orders run when the turn ends."
	}
	return "Click or drag to move, or onto an enemy to attack."
}
