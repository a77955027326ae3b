package table

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// The panel's parts, in sizes for Px.
const (
	minimapHeight = 140
	// leastMinimap is the height below which it is of no use.
	leastMinimap = 70
	// unitHeight is kept for the selected unit, so that little shifts from one to the next.
	unitHeight = 132
	// unitRoom is what the minimap leaves for a unit with much to show.
	unitRoom = 200
)

// drawPanel keeps the toolbar at the foot, where the hand expects it, and the selected unit above that. Where the
// window is low the log gives way first, then the scores, then the minimap.
func (t *Table) drawPanel(c *ui.Canvas, r image.Rectangle) {
	draw.Fill(c.Picture, r, ui.Surface)
	draw.Fill(c.Picture, image.Rect(r.Min.X, r.Min.Y, r.Min.X+c.Px(1), r.Max.Y), ui.Edge)
	c.Claim(ui.Spot{Bounds: r})
	column := c.Column(r.Inset(c.Px(12)))
	width, gap := column.Free.Dx(), c.Px(10)
	fromFoot := func(height int) image.Rectangle {
		part := column.Free
		part.Min.Y, column.Free.Max.Y = part.Max.Y-height, part.Max.Y-height-gap
		return part
	}
	t.drawToolbar(c.Column(fromFoot(c.Measure(width, t.drawToolbar))))
	turn, scores := c.Measure(width, t.drawTurn), c.Measure(width, t.drawScores)+c.Measure(width, t.drawLead)
	// The minimap's size goes by the window alone, so that it stays still from one unit to the next.
	if room := min(column.Free.Dy()-turn-scores-c.Px(unitRoom), max(c.Px(minimapHeight), r.Dy()/5)); room >= c.Px(leastMinimap) {
		t.drawMinimap(column, room)
	} else {
		t.views.minimap.bounds = image.Rectangle{}
	}
	card := max(c.Measure(width-2*gap, t.drawSelected)+2*gap, c.Px(unitHeight))
	if card = min(card, column.Free.Dy()-turn-gap); card > 2*gap {
		r := fromFoot(card)
		draw.Box(c.Picture, r, float64(c.Px(6)), draw.Mix(ui.Surface, ui.Raised, 0.45))
		if t.hasStacks() {
			t.split.list.Draw(c, r.Inset(gap), t.drawSelected)
		} else {
			c.Within(r.Inset(gap/2), 0, func(c *ui.Column) { t.drawSelected(c.Column(r.Inset(gap))) })
		}
	}
	t.drawTurn(column)
	for _, part := range []func(*ui.Column){t.drawScores, t.drawLead} {
		if c.Measure(width, part) <= column.Free.Dy()+gap/2 {
			part(column)
		}
	}
	if column.Free.Dy() > c.Px(17)+2*c.Small.LineHeight() {
		column.Rule()
		t.drawLatest(column)
	}
}

func (t *Table) drawTurn(c *ui.Column) {
	s := t.session.View().Scenario()
	turn := fmt.Sprint("Turn ", t.stage.turn)
	if s.Victory.Turns > 0 {
		turn += fmt.Sprint(" of ", s.Victory.Turns)
	}
	c.Line(c.Title, ui.Text, turn)
	weather := titleOr(t.stage.weather.Label, t.stage.weather.Kind)
	if clock := s.Clock(t.stage.turn); clock != "" {
		c.Pair(c.Small, ui.Muted, clock, ui.Text, weather)
	} else if t.stage.weather != scenario.Daylight() {
		c.Pair(c.Small, ui.Muted, "Weather", ui.Text, weather)
	}
	const mostFronts = 3
	for _, front := range t.stage.fronts[max(len(t.stage.fronts)-mostFronts, 0):] {
		c.Pair(c.Small, ui.Muted, capitalized(t.session.Region(front.Name)), ui.Text, phrase.Sky(front.Weather))
	}
}

// mostScores is how many sides the panel has room for. The briefing lists them all.
const mostScores = 4

func (t *Table) drawScores(c *ui.Column) {
	c.Gap(4)
	sides := t.ranking()
	if len(sides) <= mostScores {
		slices.Sort(sides)
	} else if own := t.session.View().Side(); slices.Index(sides, own) >= mostScores {
		sides[mostScores-1] = own
	}
	for _, side := range sides[:min(len(sides), mostScores)] {
		t.drawScore(c, side)
	}
}

func (t *Table) drawLead(c *ui.Column) {
	if len(t.session.View().Scenario().Victory.Levels) > 0 {
		c.Gap(2)
		t.drawStanding(c)
	}
}

// ranking lists the sides from the highest score down.
func (t *Table) ranking() []int {
	var sides []int
	for side, each := range t.session.View().Scenario().Sides {
		if !each.Neutral && side < len(t.stage.scores) {
			sides = append(sides, side)
		}
	}
	slices.SortStableFunc(sides, func(a, b int) int { return cmp.Compare(t.stage.scores[b], t.stage.scores[a]) })
	return sides
}

func (t *Table) drawScore(c *ui.Column, side int) {
	view := t.session.View()
	title := view.Scenario().Sides[side].Title
	if side == view.Side() && !t.session.Watching() {
		title += " (you)"
	}
	figure := fmt.Sprint(t.stage.scores[side])
	if view.GoesByCities() {
		figure = t.Holdings(side)
	} else if t.hasEconomy() {
		figure = t.economyScore(side)
	}
	c.Keyed(t.sideColor(side), func(c *ui.Column) { c.Pair(c.Body, ui.Text, title, ui.Accent, figure) })
}

func (t *Table) sideColor(side int) draw.Color {
	return draw.SideColor(t.session.View().Scenario(), side)
}

var toneInks = [...]draw.Color{
	session.Plain: ui.Muted, session.Heading: ui.Text, session.Good: ui.Good, session.Bad: ui.Bad, session.Message: ui.Accent,
}

func drawEntry(c *ui.Column, entry session.Entry) {
	font := c.Small
	if entry.Tone == session.Heading {
		font.Style = draw.Bold
	}
	c.Paragraph(font, toneInks[entry.Tone], entry.Text)
}

// drawLatest shows as many whole entries from the end of the log as fit.
func (t *Table) drawLatest(c *ui.Column) {
	if c.Free.Empty() {
		return
	}
	room := c.Free.Dy()
	var latest []session.Entry
	for entry := range newestFirst(t.stage.log) {
		if room -= c.Measure(c.Free.Dx(), func(c *ui.Column) { drawEntry(c, entry) }); room < 0 {
			break
		}
		latest = append(latest, entry)
	}
	c.Claim(ui.Spot{Bounds: c.Free, Action: showLog, Hint: keymap.Of(showLog).Hint})
	for _, entry := range slices.Backward(latest) {
		drawEntry(c, entry)
	}
}

// newestFirst leaves out the headings of past turns in which nothing was seen.
func newestFirst(log []session.Entry) iter.Seq[session.Entry] {
	return func(yield func(session.Entry) bool) {
		for i, entry := range slices.Backward(log) {
			empty := entry.Tone == session.Heading && i+1 < len(log) && log[i+1].Tone == session.Heading
			if !empty && !yield(entry) {
				return
			}
		}
	}
}
