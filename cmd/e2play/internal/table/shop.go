package table

import (
	"fmt"
	"image"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
)

// ware is one line of a sheet of things to buy.
type ware struct {
	command      engine.Command
	title, facts string
	// warning is of what buying it would also do.
	warning string
	picture func(*ui.Canvas, image.Rectangle)
	// key buys it, and may be empty.
	key ui.Key
}

// shop is a sheet that stays open from one purchase to the next. Its wares are listed afresh for each frame.
type shop struct {
	dialog ui.Dialog
	list   ui.List
	wares  func() []ware
	// news tells of the last purchase or refusal.
	news note
}

const wareRow = 36

// openShop takes a dialog that has its title and its buttons, and what stands beside its wares.
func (t *Table) openShop(s *shop, aside func(*ui.Column)) {
	// A reload may replace the game while the sheet is open, and leave it with fewer wares.
	buy := func(row int) {
		if wares := s.wares(); row < len(wares) {
			s.list.Chosen, s.news = row, note{lines: []string{"Bought: " + wares[row].title + "."}, ink: ui.Good}
			if t.stale = true; !t.order(wares[row].command) {
				s.news, t.notes.toast = t.notes.toast, note{}
			}
		}
	}
	s.dialog.Keys = map[ui.Key]func(){"Ctrl+Z": func() {
		t.undo()
		if s.news, t.notes.toast = t.notes.toast, (note{}); s.news.lines == nil {
			s.news = note{lines: []string{"The purchase is taken back."}, ink: ui.Text}
		}
	}}
	for row, w := range s.wares() {
		if w.key != "" {
			s.dialog.Keys[w.key] = func() { buy(row) }
		}
	}
	s.dialog.Content = func(c *ui.Column) {
		wares, side := s.wares(), c.Px(208)
		room := max((t.canvas.Picture.Rect.Dy()-c.Px(220))/c.Px(wareRow), 3)
		strip := c.Beside(side+c.Px(16), func(c *ui.Column) {
			s.list.Draw(c.Canvas, c.Take(min(len(wares), room)*c.Px(wareRow)), ui.Rows{
				Count: len(wares), Height: wareRow, OpensOnClick: true, Open: buy,
				Label: func(row int) string { return wares[row].title },
				Draw:  func(c *ui.Canvas, r image.Rectangle, row int) { t.drawWare(c, r, wares[row]) },
			})
		})
		strip.Max.X = strip.Min.X + side
		left := c.Column(strip)
		aside(left)
		left.Gap(6)
		// The room is kept, or the wares would shift under the cursor from one click to the next.
		c.Within(left.Take(3*c.Small.LineHeight()), 0, func(c *ui.Column) { c.Paragraph(c.Small, s.news.ink, strings.Join(s.news.lines, " ")) })
		c.Free.Min.Y = max(c.Free.Min.Y, left.Free.Min.Y)
	}
	s.dialog.Buttons = append(s.dialog.Buttons, ui.Choice{Label: "Close", Key: "Esc", Look: ui.Foremost})
	t.notes.statement = false
	t.desk.Open(&s.dialog)
}

func (t *Table) drawWare(c *ui.Canvas, r image.Rectangle, w ware) {
	_, price, unavailable := t.session.View().Quote(w.command)
	ink, priceInk, remark, remarkInk := ui.Text, ui.Accent, w.warning, ui.Accent
	if err := t.session.Check(w.command); err != nil {
		ink, priceInk, remark, remarkInk = ui.Faint, ui.Faint, "too dear", ui.Faint
		if unavailable != nil || !t.session.YourTurn() {
			remark = t.shortRefusal(w.command, err)
		}
	}
	side := c.Px(30)
	w.picture(c, image.Rect(0, 0, side, side).Add(r.Min.Add(image.Pt(c.Px(10), c.Px(3)))))
	figure := image.Rect(r.Max.X-c.Px(44), r.Min.Y, r.Max.X-c.Px(4), r.Max.Y)
	if price > 0 {
		c.Centred(figure, c.Font(draw.Bold, 17), priceInk, fmt.Sprint(price))
	}
	column := c.Column(image.Rect(r.Min.X+c.Px(50), r.Min.Y, figure.Min.X-c.Px(6), r.Max.Y))
	if w.key != "" {
		c.Small.Draw(c.Picture, column.Free.Min.Add(image.Pt(c.Font(draw.Bold, 13).Width(w.title)+c.Px(8), 0)), priceInk, string(w.key))
	}
	top := column.Free
	column.Line(c.Font(draw.Bold, 13), ink, w.title)
	c.Column(top).Pair(c.Small, ink, "", remarkInk, remark)
	column.Line(c.Font(draw.Regular, 12), draw.Mix(ink, ui.Surface, 0.3), w.facts)
}

// shortRefusal leaves out of the engine's words what the sheet shows already.
func (t *Table) shortRefusal(command engine.Command, refusal error) string {
	text := refusal.Error()
	if _, needs, found := strings.Cut(text, " takes "); found {
		needs, _, _ = strings.Cut(needs, ",")
		return "needs " + needs
	}
	text, _, _ = strings.Cut(text, ", so ")
	at := fmt.Sprint(" at ", command.At)
	return strings.NewReplacer("the territory"+at+" ", "", "the city"+at+" ", "", at, "").Replace(text)
}

func (t *Table) drawType(c *ui.Canvas, r image.Rectangle, force, unitType int) {
	counter := draw.CounterOf(t.session.View().Scenario(), &engine.Unit{Type: unitType, Force: force})
	counter.Strength = 0
	t.counters.Draw(c.Picture, r.Inset(-c.Px(2)), counter)
}
