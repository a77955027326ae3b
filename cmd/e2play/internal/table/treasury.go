package table

import (
	"fmt"
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

const (
	research  ui.Action = "research"
	showCycle ui.Action = "statement"
)

func init() {
	Register(
		Command{Binding: bind(research, "Research…", "Improve your industry, or your land, sea or air units", "Shift+I"),
			Menu: OrdersMenu, Group: 26, Shown: (*Table).hasEconomy, Do: (*Table).openResearch},
		Command{Binding: bind(showCycle, "Statement", "Show this turn's production cycle, and the next", "Shift+P"),
			Menu: OrdersMenu, Group: 26, Shown: (*Table).hasEconomy, Ticked: func(t *Table) bool { return t.notes.statement },
			Do: func(t *Table) { t.notes.statement = !t.notes.statement }},
	)
}

func (t *Table) hasEconomy() bool { return t.technology().Economy != nil }

// purse is the force whose resources are shown: the selected unit's, or else the person's first. It may be Nobody.
func (t *Table) purse() int {
	forces := t.session.Purses()
	if u := t.unit(); u != nil && slices.Contains(forces, u.Force) {
		return u.Force
	}
	return append(forces, scenario.Nobody)[0]
}

// mover is the seat whose turn is being shown.
func (t *Table) mover() (seat scenario.Seat, color draw.Color, found bool) {
	view := t.session.View()
	if seats := view.Seats(); t.stage.mover >= 0 && t.stage.mover < len(seats) {
		if seat, color = seats[t.stage.mover], t.sideColor(seats[t.stage.mover].Side); seat.Force != scenario.Nobody {
			color = draw.RGB(view.Scenario().Forces[seat.Force].Color)
		}
		return seat, color, true
	}
	return seat, color, false
}

// drawTreasury tells at the right of the menu bar whose turn it is, the stock and the support, and gives the room left.
func (t *Table) drawTreasury(c *ui.Canvas, r image.Rectangle) image.Rectangle {
	view, force := t.session.View(), t.purse()
	if t.replay != nil || force == scenario.Nobody && len(view.Scenario().TurnOrder) == 0 {
		return r
	}
	whole := r
	write := func(gap int, font draw.Font, ink draw.Color, text string) {
		if width := font.Width(text); r.Dx() >= width+c.Px(gap) {
			r.Max.X -= width + c.Px(gap)
			font.Draw(c.Picture, image.Pt(r.Max.X, font.Centred(r, "").Y), ink, text)
		}
	}
	if force != scenario.Nobody {
		support, ink := view.Nations()[force].Support, ui.Text
		if support < scenario.One {
			ink = ui.Bad
		}
		write(14, c.Strong, ink, fmt.Sprint(int(support), "%"))
		write(5, c.Small, ui.Muted, "Support")
		write(16, c.Strong, ui.Accent, view.Account(force).Stock.String())
		write(5, c.Small, ui.Muted, "Your stock")
		whole.Min.X = r.Max.X
		c.Claim(ui.Spot{Bounds: whole, Action: showCycle, Hint: keymap.Of(showCycle).Hint})
	}
	if seat, color, found := t.mover(); found && r.Dx() > c.Strong.Width(seat.Title)+c.Px(90) {
		write(22, c.Small, ui.Muted, "to move")
		write(5, c.Strong, ui.Text, seat.Title)
		r.Max.X -= c.Px(18)
		draw.Box(c.Picture, image.Rect(0, -c.Px(6), c.Px(12), c.Px(6)).Add(image.Pt(r.Max.X, (r.Min.Y+r.Max.Y)/2)), float64(c.Px(3)), color)
	}
	return r
}

// statement gives the lines of a force's last cycle and of its next, leaving out the losses that neither has.
func (t *Table) statement(force int) (rows [][3]string) {
	view := t.session.View()
	last, next := view.Account(force).Cycle, view.Forecast(force)
	row := func(label, sign string, always bool, of func(engine.Cycle) scenario.Fixed) {
		if cells := [3]string{label, "0", "0"}; always || of(last) != 0 || of(next) != 0 {
			for i, cycle := range []engine.Cycle{last, next} {
				if of(cycle) != 0 {
					cells[i+1] = sign + of(cycle).String()
				}
			}
			rows = append(rows, cells)
		}
	}
	row("In stock", "", true, func(c engine.Cycle) scenario.Fixed { return c.Opening })
	row("Territories", "+", true, func(c engine.Cycle) scenario.Fixed { return c.Gross })
	row("Lost capital", "−", false, func(c engine.Cycle) scenario.Fixed { return c.LostCapital })
	row("Bombing", "−", false, func(c engine.Cycle) scenario.Fixed { return c.Bombed })
	row("Blockade", "−", false, func(c engine.Cycle) scenario.Fixed { return c.Blockaded })
	row("Upkeep", "−", true, func(c engine.Cycle) scenario.Fixed { return c.Upkeep })
	stock, support := last.Outcome()
	nextStock, nextSupport := next.Outcome()
	return append(rows, [3]string{"To spend", stock.String(), nextStock.String()}, [3]string{"Support", fmt.Sprint(int(support), "%"), fmt.Sprint(int(nextSupport), "%")})
}

// drawStatement keeps to a corner of the map, and takes no key but Esc.
func (t *Table) drawStatement(c *ui.Canvas) {
	force := t.purse()
	if !t.notes.statement || force == scenario.Nobody {
		return
	}
	view, rows := t.session.View(), t.statement(force)
	content := func(c *ui.Column) {
		c.Pair(c.Strong, ui.Accent, "Production", ui.Faint, "Esc")
		c.Line(c.Small, ui.Muted, fmt.Sprintf("Territories worth %d, industry ×%v", view.Holdings(force), view.Nations()[force].Multiples[scenario.Industry]))
		c.Gap(4)
		figureRow(c, c.Small, ui.Faint, "", "this turn", "next")
		for i, row := range rows {
			font, ink := c.Small, ui.Text
			if i == len(rows)-2 {
				draw.Fill(c.Picture, c.Take(c.Px(1)), ui.Edge)
				font = c.Strong
			} else if i == len(rows)-1 && (row[1] != "100%" || row[2] != "100%") {
				ink = ui.Bad
			}
			figureRow(c, font, ink, row[0], row[1:]...)
		}
	}
	width, margin := c.Px(232), c.Px(10)
	inner := image.Rect(0, -c.Measure(width, content), width, 0).Add(image.Pt(t.camera.area.Min.X+2*margin, t.camera.area.Max.Y-2*margin))
	c.Card(inner.Inset(-margin), ui.Edge)
	c.Claim(ui.Spot{Bounds: inner.Inset(-margin), Action: showCycle, Hint: "The next cycle is as things stand: each point that a unit moves adds to the upkeep. Click to dismiss"})
	content(c.Column(inner))
}

// economyScore is a side's score, with the capitals that it has of those that it needs.
func (t *Table) economyScore(side int) string {
	view, score := t.session.View(), fmt.Sprint(t.stage.scores[side])
	if needed := view.Scenario().Victory.Capitals; needed > 0 {
		return fmt.Sprintf("%s · %d of %s", score, t.stage.capitals[side], phrase.Count(needed, "capital"))
	}
	return score
}
