package table

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// Each part of the panel keeps its height whatever it shows, so that the buttons stay where the hand expects them.
func (t *Table) drawPanel(c *ui.Canvas, r image.Rectangle) {
	draw.Fill(c.Picture, r, ui.Surface)
	draw.Fill(c.Picture, image.Rect(r.Min.X, r.Min.Y, r.Min.X+c.Px(1), r.Max.Y), ui.Edge)
	c.Claim(ui.Spot{Bounds: r})
	column := c.Column(r.Inset(c.Px(12)))
	t.drawMinimap(column)
	t.drawTurn(column)
	column.Gap(6)
	t.drawScores(column)
	column.Rule()
	c.Within(column.Take(c.Px(t.detailsHeight())), 0, t.drawSelected)
	t.drawButtons(column)
	column.Rule()
	c.Within(column.Take(c.Px(40)), 0, t.drawGround)
	column.Rule()
	t.drawLatest(column)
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
	} else {
		c.Pair(c.Small, ui.Muted, "Weather", ui.Text, weather)
	}
}

// mostScores is how many sides the panel has room for. The briefing lists them all.
const mostScores = 4

func (t *Table) drawScores(c *ui.Column) {
	sides := t.ranking()
	if len(sides) <= mostScores {
		slices.Sort(sides)
	} else if own := t.session.View().Side(); slices.Index(sides, own) >= mostScores {
		sides[mostScores-1] = own
	}
	for _, side := range sides[:min(len(sides), mostScores)] {
		t.drawScore(c, side)
	}
	if len(t.session.View().Scenario().Victory.Levels) > 0 {
		c.Gap(2)
		t.drawStanding(c)
	}
}

// ranking lists the sides from the highest score down.
func (t *Table) ranking() []int {
	sides := make([]int, len(t.stage.scores))
	for side := range sides {
		sides[side] = side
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
	c.Keyed(t.sideColor(side), func(c *ui.Column) { c.Pair(c.Body, ui.Text, title, ui.Accent, fmt.Sprint(t.stage.scores[side])) })
}

func (t *Table) sideColor(side int) draw.Color {
	return draw.SideColor(t.session.View().Scenario(), side)
}

func (t *Table) drawButtons(c *ui.Column) {
	rows := [][]ui.Action{{move, fire, pursue}, {patrol, transit, entrench}, {guard, hold}, {resume, unorder}}
	switch parallel := t.session.View().Sequencing() == engine.Parallel; {
	case parallel && t.hasExit():
		rows = append(rows[:2], []ui.Action{guard, delay}, []ui.Action{leave, unorder})
	case parallel:
		rows = append(rows[:2], []ui.Action{guard, delay, unorder})
	case t.hasExit():
		rows[2] = append(rows[2], leave)
	}
	for _, row := range rows {
		cells := c.Split(c.Px(26), len(row))
		for i, action := range row {
			c.Button(cells[i], keymap.Of(action), t.lookOf(action))
		}
		c.Gap(4)
	}
	c.Gap(4)
	cells, next, main, look := c.Split(c.Px(34), 2), keymap.Of(nextUnit), keymap.Of(endTurn), ui.Foremost
	switch {
	case t.session.View().Over():
		look = ui.Dimmed
	case t.session.Watching() || t.paused:
		if next.Label, main = "Skip", keymap.Of(pause); t.paused {
			main.Label = "Go on"
		}
	case t.waiting():
		next.Label, look = "Skip", ui.Dimmed
	}
	c.Button(cells[0], next, ui.Ready)
	c.Button(cells[1], main, look)
}

// waiting tells whether the other sides are moving, or being shown to.
func (t *Table) waiting() bool { return !t.session.YourTurn() || t.stage.othersMoving }

func (t *Table) lookOf(action ui.Action) ui.Look {
	u := t.unit()
	if u == nil || t.waiting() {
		return ui.Dimmed
	}
	able := u.Moves > 0 && !u.Demoralized && (action != fire || t.typeOf(u).Fire != nil)
	if action == leave {
		able = able && slices.ContainsFunc(t.stage.exits, func(e exit) bool { return e.serves(t.session.View().Scenario(), u) })
	} else if !isTool(action) {
		able = t.session.Check(t.plainOrder(u, action)) == nil && (action != unorder || len(u.Orders) > 0)
	}
	mode, isMode := modeOrders[action]
	switch {
	case action == t.tool, isMode && t.session.View().Projected(u).Mode == mode:
		return ui.On
	case able:
		return ui.Ready
	}
	return ui.Dimmed
}

// drawGround tells of the location pointed at, or failing that of the selected unit's.
func (t *Table) drawGround(c *ui.Column) {
	view, at := t.session.View(), t.pointer.over
	if u := t.unit(); u != nil && !view.Map().Contains(at) {
		at = u.At
	}
	if !view.Map().Contains(at) {
		c.Line(c.Small, ui.Faint, "Point at the map to read the ground.")
		return
	}
	s, terrain := view.Scenario(), view.Map().TerrainAt(at)
	ground := append([]string{titleOr(terrain.Title, strings.ReplaceAll(terrain.Name, "_", " "))}, phrase.Networks(view.Map().NetworksAt(at))...)
	for _, objective := range s.Objectives {
		if objective.At == at && objective.For == "" {
			ground = append(ground, worth(objective))
		}
	}
	if slices.Contains(s.Supply, at) {
		ground = append(ground, "supply")
	}
	for _, e := range t.stage.exits {
		if e.Areas.Contains(at) {
			ground = append(ground, "exit for "+e.users)
		}
	}
	name := t.session.Spot(at)
	for _, region := range view.Map().Regions {
		if region.Label != "" && name == at.String() && region.Areas.Contains(at) {
			name = fmt.Sprintf("%s (%v)", region.Label, at)
		}
	}
	holder := ""
	if force := view.Controller(at); force != scenario.Nobody {
		holder = s.Forces[force].Title
	}
	c.Keyed(draw.RGB(terrain.Color), func(c *ui.Column) {
		c.Pair(c.Body, ui.Text, name, ui.Muted, holder)
		c.Line(c.Small, ui.Muted, capitalized(strings.Join(ground, ", ")))
	})
}

func worth(objective scenario.Objective) string {
	if objective.PerTurn {
		return phrase.Count(objective.Points, "point") + " a turn"
	}
	return phrase.Count(objective.Points, "point") + " at the end"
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
	log, room := t.stage.log, c.Free.Dy()
	first := len(log)
	for ; first > 0; first-- {
		if room -= c.Measure(c.Free.Dx(), func(c *ui.Column) { drawEntry(c, log[first-1]) }); room < 0 {
			break
		}
	}
	if c.Free.Empty() {
		return
	}
	c.Claim(ui.Spot{Bounds: c.Free, Action: showLog, Hint: keymap.Of(showLog).Hint})
	for _, entry := range log[first:] {
		drawEntry(c, entry)
	}
}
