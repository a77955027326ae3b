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
	t.drawTurn(column)
	column.Gap(6)
	t.drawScores(column)
	column.Rule()
	c.Within(column.Take(c.Px(136)), 0, t.drawSelected)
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
	for _, force := range t.session.View().Scenario().Forces {
		if force.Side == side {
			return draw.RGB(force.Color)
		}
	}
	return ui.Muted
}

func (t *Table) drawSelected(c *ui.Column) {
	u := t.unit()
	if u == nil {
		c.Line(c.Strong, ui.Muted, "No unit is selected")
		c.Paragraph(c.Small, ui.Faint, "Click a counter of "+t.session.View().Scenario().Sides[t.session.View().Side()].Title+".")
		return
	}
	kind, force := t.typeOf(u), t.session.View().Scenario().Forces[u.Force]
	strip := c.Beside(c.Px(46), func(c *ui.Column) {
		c.Line(c.Strong, ui.Text, u.Name)
		c.Line(c.Small, ui.Muted, titleOr(kind.Title, kind.Name)+", "+force.Title)
	})
	portrait := draw.CounterOf(t.session.View().Scenario(), u)
	portrait.Unsupplied, portrait.Demoralized = false, false
	t.counters.Draw(c.Picture, image.Rect(0, 0, c.Px(36), c.Px(36)).Add(strip.Min), portrait)
	c.Gap(3)
	gauge(c, "Strength", fmt.Sprintf("%d / %d", u.Strength, kind.Strength), int64(u.Strength), int64(kind.Strength), draw.StrengthColor(portrait.Strength))
	gauge(c, "Moves", fmt.Sprintf("%v / %v", u.Moves, u.Allowance), int64(u.Moves), int64(u.Allowance), laterInk)
	if kind.Fire != nil {
		gauge(c, "Fire", fmt.Sprintf("%d, range %v", u.FireStrength, kind.Fire.Range), int64(u.FireStrength), int64(kind.Fire.Strength), ui.Bad)
	}
	if state := stateOf(u); state != "" && u.Disordered() {
		c.Line(c.Small, ui.Bad, state)
	} else if state != "" {
		c.Line(c.Small, ui.Text, state)
	}
	c.Line(c.Small, ui.Muted, t.ordersOf(u))
}

func gauge(c *ui.Column, label, value string, part, whole int64, ink draw.Color) {
	corner := c.Free.Min.Add(image.Pt(c.Px(64), c.Px(7)))
	c.Meter(image.Rect(0, 0, c.Px(104), c.Px(6)).Add(corner), part, whole, ink)
	c.Pair(c.Small, ui.Muted, label, ui.Text, value)
}

// stateOf lists what is out of the ordinary.
func stateOf(u *engine.Unit) string {
	var states []string
	add := func(holds bool, state string) {
		if holds {
			states = append(states, state)
		}
	}
	add(u.Demoralized, "demoralized")
	add(u.Unsupplied, "out of supply")
	add(u.Mode == scenario.Entrenched, "entrenched")
	add(u.Mode == scenario.InTransit, "in transit")
	add(u.Fatigue > 0, fmt.Sprint("fatigue ", u.Fatigue))
	return capitalized(strings.Join(states, ", "))
}

func (t *Table) ordersOf(u *engine.Unit) string {
	if len(u.Orders) == 0 {
		return "No orders"
	}
	var orders []string
	for _, order := range u.Orders {
		words := order.Kind.String()
		switch target, known := t.session.View().Unit(order.Target); {
		case known:
			words += " " + target.Name
		case order.Kind == engine.ChangeMode:
			words = order.Mode.String() + " mode"
		case order.Target == 0 && order.Kind <= engine.Fire:
			words += " " + order.At.String()
		}
		orders = append(orders, words)
	}
	return "Orders: " + strings.Join(orders, ", ")
}

func (t *Table) drawButtons(c *ui.Column) {
	rows := [][]ui.Action{{move, fire, pursue}, {patrol, transit, entrench}, {guard, hold}, {resume, unorder}}
	if t.session.View().Sequencing() == engine.Parallel {
		rows = append(rows[:2], []ui.Action{guard, delay, unorder})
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
	if !isTool(action) {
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
	ground := []string{titleOr(terrain.Title, strings.ReplaceAll(terrain.Name, "_", " "))}
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		if view.Map().NetworksAt(at)&network != 0 {
			ground = append(ground, network.String())
		}
	}
	for _, objective := range s.Objectives {
		if objective.At == at {
			ground = append(ground, worth(objective))
		}
	}
	if slices.Contains(s.Supply, at) {
		ground = append(ground, "supply")
	}
	holder := ""
	if force := view.Controller(at); force != scenario.Nobody {
		holder = s.Forces[force].Title
	}
	c.Keyed(draw.RGB(terrain.Color), func(c *ui.Column) {
		c.Pair(c.Body, ui.Text, t.session.Spot(at), ui.Muted, holder)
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
