package table

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
)

// toolRows are the orders that this kind of play has, in their places on the toolbar.
func (t *Table) toolRows() [][]ui.Action {
	if t.hasStacks() {
		return t.partyRows()
	}
	if t.hasErrands() {
		return t.errandRows()
	}
	wait, amend := t.waitAndAmend()
	return [][]ui.Action{{move, fire, pursue, patrol, transit, entrench, guard}, {wait, amend, unorder, leave, wholeStack, advisor, undo}}
}

func (t *Table) waitAndAmend() (wait, amend ui.Action) {
	if t.parallel() {
		return delay, dropLast
	}
	return hold, resume
}

func (t *Table) drawToolbar(c *ui.Column) {
	if t.replay != nil {
		return
	}
	for _, row := range t.toolRows() {
		for i, cell := range c.Split(c.Px(35), max(len(row), 7))[:len(row)] {
			t.drawTool(c.Canvas, cell, row[i], t.lookOf(row[i]))
		}
		c.Gap(4)
	}
	c.Gap(4)
	cells, main, look := c.Split(c.Px(35), 7), keymap.Of(endTurn), ui.Foremost
	switch {
	case t.session.View().Over():
		look = ui.Dimmed
	case t.session.Watching() || t.paused:
		if main = keymap.Of(pause); t.paused {
			main.Label = "Go on"
		}
	case t.waiting():
		look = ui.Dimmed
	}
	if next, skip := keymap.Of(nextUnit), ui.Ready; t.waiting() {
		if next.Label = "Skip"; t.guest != nil && !t.stage.busy() {
			skip = ui.Dimmed
		}
		c.Button(cells[0].Union(cells[2]), next, skip)
	} else {
		t.drawTool(c.Canvas, cells[0], previousUnit, ui.Ready)
		t.drawTool(c.Canvas, cells[2], nextUnit, ui.Ready)
		t.drawIdleCount(c.Canvas, cells[1])
	}
	c.Button(cells[3].Union(cells[6]), main, look)
}

func (t *Table) drawIdleCount(c *ui.Canvas, r image.Rectangle) {
	count, ink, small := strconv.Itoa(t.idleCount()), ui.Accent, draw.Font{Style: draw.Regular, Size: c.Px(11)}
	if count == "0" {
		ink = ui.Faint
	}
	c.Strong.Draw(c.Picture, c.Strong.Centred(r, count).Sub(image.Pt(0, c.Px(7))), ink, count)
	small.Draw(c.Picture, small.Centred(r, "idle").Add(image.Pt(0, c.Px(9))), ui.Muted, "idle")
	counted := "units"
	if t.hasStacks() {
		counted = "stacks"
	}
	c.Claim(ui.Spot{Bounds: r, Hint: "How many of your " + counted + " could still take an order, and have none"})
}

// drawTool is a button with a pictogram, and with its key in the corner if that is a single letter.
func (t *Table) drawTool(c *ui.Canvas, r image.Rectangle, action ui.Action, look ui.Look) {
	b, ink, keyInk := t.binding(action), ui.Text, ui.Accent
	c.Button(r, ui.Binding{}, look)
	spot := ui.Spot{Bounds: r, Action: action, Hint: b.Hint, Tip: b.Label + " (" + b.Key() + ")"}
	if look == ui.Dimmed && t.hasStacks() {
		spot.Hint += ". " + strings.TrimSuffix(t.whyNot(action), ".")
		spot.Tip += ": " + t.whyNot(action)
	}
	c.Claim(spot)
	switch look {
	case ui.Dimmed:
		ink, keyInk = draw.Mix(ui.Faint, ui.Surface, 0.25), ui.Faint
	case ui.On:
		ink = ui.Accent
	}
	side := c.Px(19)
	square := image.Rect(0, 0, side, side).Add(r.Min).Add(r.Size().Sub(image.Pt(side, side)).Div(2))
	if key, font := strings.Replace(b.Key(), "Shift+", "↑", 1), (draw.Font{Style: draw.Bold, Size: c.Px(9)}); len(b.Key()) == 1 || key != b.Key() && action != dropLast && action != previousUnit && action != disband {
		square = square.Sub(image.Pt(c.Px(2), c.Px(2)))
		font.Draw(c.Picture, r.Max.Sub(image.Pt(font.Width(key)+c.Px(3), font.LineHeight())), keyInk, key)
	}
	pictograms[action](pen{c.Picture, square, ink})
}

// waiting tells whether the other sides are moving, or being shown to.
func (t *Table) waiting() bool { return !t.session.YourTurn() || t.stage.othersMoving }

// lookOf tells whether an order could be given now, and whether its tool or its mode is on.
func (t *Table) lookOf(action ui.Action) ui.Look {
	switch {
	case t.waiting():
	case t.isOn(action):
		return ui.On
	case t.isOpen(action):
		return ui.Ready
	}
	return ui.Dimmed
}

func (t *Table) isOn(action ui.Action) bool {
	mode, isMode := modeOrders[action]
	u := t.unit()
	return action == showCycle && t.notes.statement || action == flightPath && t.tool == flightPath || u != nil && (action == t.tool || isMode && t.session.View().Projected(u).Mode == mode || action == wholeStack && !t.hasStacks() && len(t.group()) > 1)
}

func (t *Table) isOpen(action ui.Action) bool {
	u := t.unit()
	switch {
	case t.waiting():
		return false
	case action == undo:
		return t.session.CanUndo()
	case action == production, action == flightPath:
		return len(t.session.View().Cities()) > 0
	case action == research, action == showCycle:
		return true
	case u == nil:
		return false
	case t.isJoint(action):
		return t.session.Check(t.partyCommand(action)) == nil
	case action == advisor:
		return true
	case action == wholeStack:
		return len(t.friendsAt(u.At)) > 1
	}
	return slices.ContainsFunc(t.group(), func(u *engine.Unit) bool { return t.isOpenTo(u, action) })
}

func (t *Table) isOpenTo(u *engine.Unit, action ui.Action) bool {
	able := u.Moves > 0 && !u.Demoralized
	switch {
	case action == fire:
		return able && t.typeOf(u).Fire != nil
	case action == leave:
		return able && slices.ContainsFunc(t.stage.exits, func(e exit) bool { return e.serves(t.session.View().Scenario(), u) })
	case action == explore, action == goHome, action == patrol, action == pursue: // whether there is a way takes a search
		return able && t.typeOf(u).Missile == nil
	case action == unload:
		return u.Carrier != 0 || len(t.session.View().Cargo(u)) > 0
	case isTool(action):
		return able
	case (action == unorder || action == dropLast) && len(u.Orders) == 0:
		return false
	}
	return t.session.Check(t.plainOrder(u, action)) == nil
}
