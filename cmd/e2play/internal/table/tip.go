package table

import (
	"fmt"
	"image"
	"math"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/forecast"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// tipLine is one item of the tip. With a unit or a fate it is drawn as that, and its text gives its width.
type tipLine struct {
	ink  draw.Color
	text string
	unit *engine.Unit
	fate *forecast.Fate
	// body, unless nil, is drawn in place of the text, in a width for Px.
	body  func(*ui.Column)
	width int
	// parted starts a new section.
	parted bool
}

type tip []tipLine

func (lines *tip) add(ink draw.Color, format string, args ...any) {
	*lines = append(*lines, tipLine{ink: ink, text: fmt.Sprintf(format, args...)})
}

// mostListed is how many units of a stack the tip names.
const mostListed = 4

func (t *Table) tipLines() (lines tip) {
	for _, part := range []tip{t.cityTip(), t.stackTip(), t.lastSeenTip(), append(t.orderTip(), t.partyTip(t.advise())...), t.groundTip()} {
		if len(part) > 0 {
			part[0].parted = len(lines) > 0
		}
		lines = append(lines, part...)
	}
	if weather, local := t.localWeather(t.pointer.over); len(lines) > 0 && local {
		lines.add(ui.Muted, "Weather: %s", phrase.Weather(weather))
	}
	if footing := t.footing(t.pointer.over); len(lines) > 0 && footing != "" && !t.technology().Combat.Duel && !t.hasStacks() {
		lines.add(ui.Muted, "%s", capitalized(footing))
	}
	return lines
}

func (t *Table) stackTip() (lines tip) {
	s, stack := t.session.View().Scenario(), t.stage.stacks[t.pointer.over]
	if t.hasStacks() {
		lines, stack = t.pileTip(), nil
	}
	for i := range stack[:min(len(stack), mostListed)] {
		name, facts := t.describe(&stack[i])
		lines = append(lines, tipLine{text: name + "\n" + facts, unit: &stack[i]})
	}
	if len(stack) > mostListed {
		lines.add(ui.Muted, "and %d more", len(stack)-mostListed)
	}
	for _, objective := range s.Objectives {
		if objective.At == t.pointer.over && objective.For != "" {
			lines.add(ui.Muted, "Worth %s to %s", worth(objective), s.Sides[s.SideIndex(objective.For)].Title)
		}
	}
	return lines
}

// describe gives a unit's name, and in a line all else that the side knows of it.
func (t *Table) describe(u *engine.Unit) (name, facts string) {
	view := t.session.View()
	if u.IsContact() {
		return "Unidentified unit", view.Scenario().Forces[u.Force].Title
	}
	kind, name := t.typeOf(u), u.Name
	if len(u.Formations) > 0 {
		name += " (" + u.Formations[len(u.Formations)-1] + ")"
	}
	facts = fmt.Sprintf("%s, %d / %d", titleOr(kind.Title, kind.Name), u.Strength, u.MaxStrength(kind))
	if view.SideOf(u) == view.Side() {
		facts += fmt.Sprintf(", moves %v", u.Moves)
	}
	if kind.Fuel != nil && view.SideOf(u) == view.Side() {
		facts += fmt.Sprint(", fuel ", u.Fuel)
	}
	if u.Carrier != 0 {
		facts += ", aboard"
	}
	if state := stateOf(u); state != "" {
		facts += ", " + strings.ToLower(state)
	}
	return name, facts
}

// orderTip tells what a click would do.
func (t *Table) orderTip() (lines tip) {
	a := t.advise()
	if a.Refusal != nil {
		lines.add(ui.Bad, "%s", sentence(a.Refusal))
	}
	for _, o := range a.opinions {
		switch {
		case o.Unknown:
			lines.add(ui.Accent, unforeseeable)
			return lines
		case o.Accuracy > 0 && len(t.friendsAt(t.pointer.over)) > 0:
			lines.add(ui.Bad, "This would fire on your own unit.")
			return lines
		}
		lines = append(lines, tipLine{ink: ui.Accent, text: o.title, parted: true})
		if o.caveat != "" {
			lines.add(ui.Muted, "%s", o.caveat)
		}
		if edge := across(t.session.View().Map(), o.Odds); edge != "" {
			lines.add(ui.Text, "%s", edge)
		}
		if o.Clash != nil {
			lines = append(lines, clashLines(o.Clash)...)
		}
		for _, f := range fatesOf(o.Odds) {
			lines = append(lines, tipLine{text: f.Unit.Name + " " + lossOf(f), fate: &f})
		}
	}
	lines = append(lines, t.errandTip(a)...)
	if a.Exit != nil {
		lines.add(ui.Accent, "%s leaves the map here%s.", t.unit().Name, reward(a.Exit.Points, ""))
	}
	if len(a.Legs) > 0 {
		switch last := a.Legs[len(a.Legs)-1]; {
		case last.Later && last.Turns == 0:
			lines.add(laterInk, "Other units are in the way for now.")
		case last.Later:
			lines.add(laterInk, "Costs %v: done on turn %d", a.Cost, t.session.View().Turn()+last.Turns)
		default:
			lines.add(thisTurnInk, "Costs %v: done in this turn", a.Cost)
		}
		lines = append(lines, t.crossingTip(a.Legs)...)
	}
	if len(a.opinions) > 0 && t.tool == advisor {
		lines.add(ui.Muted, "Click for each factor.")
	}
	return lines
}

func (t *Table) drawTipLine(c *ui.Column, line tipLine) {
	switch {
	case line.body != nil:
		line.body(c)
	case line.fate != nil:
		drawFate(c, t.session.View(), *line.fate)
	case line.unit != nil:
		name, facts, _ := strings.Cut(line.text, "\n")
		strip := c.Beside(c.Px(tipIndent), func(c *ui.Column) {
			c.Line(draw.Font{Style: draw.Bold, Size: c.Small.Size}, ui.Text, name)
			c.Paragraph(c.Small, ui.Muted, facts)
		})
		t.counters.Draw(c.Picture, image.Rect(0, c.Px(2), c.Px(30), c.Px(32)).Add(strip.Min), t.counterOf(line.unit))
		c.Gap(2)
	default:
		c.Paragraph(c.Small, line.ink, line.text)
	}
}

const tipIndent = 38

func (lines tip) width(c *ui.Canvas) (width int) {
	for _, line := range lines {
		name, facts, _ := strings.Cut(line.text, "\n")
		needed := max(c.Small.Width(name), c.Small.Width(facts))
		if line.unit != nil || line.fate != nil {
			needed += c.Px(tipIndent) + c.Small.Width(name)/10 // a name is bold
		}
		if line.body != nil {
			needed = c.Px(line.width)
		}
		width = max(width, needed)
	}
	return min(width, c.Px(340))
}

// drawTip tells, beside the location pointed at, who is there and what a click would do. It keeps off the path.
func (t *Table) drawTip(c *ui.Canvas) {
	over := t.pointer.over
	if over == scenario.Nowhere() || t.desk.Modal() {
		return
	}
	lines, margin := t.tipLines(), c.Px(8)
	if len(lines) == 0 {
		return
	}
	content := func(c *ui.Column) {
		for i, line := range lines {
			if line.parted && i > 0 {
				c.Gap(4)
				draw.Fill(c.Picture, c.Take(c.Px(1)), ui.Raised)
				c.Gap(4)
			}
			t.drawTipLine(c, line)
		}
	}
	camera := t.cameraAt(t.pointer.at)
	if t.pointer.byKey {
		camera = &t.camera
	}
	square, area := camera.square(over).Inset(-margin), t.camera.area.Inset(margin)
	width := min(lines.width(c), area.Dx()-2*margin)
	size := image.Pt(width, c.Measure(width, content)).Add(image.Pt(2*margin, 2*margin))
	area.Max.Y -= c.Px(toastRoom)
	from := over
	if legs := t.advise().Legs; len(legs) > 0 {
		from = legs[0].From
	}
	back := camera.m.Offset(over, from)
	corner := placeTip(size, square, area, image.Pt(back.X, back.Y))
	r := image.Rectangle{corner, corner.Add(size)}
	c.Card(r, ui.Edge)
	content(c.Column(r.Inset(margin)))
}

// placeTip takes the side of a square that faces away from where the path comes from, of those with room.
func placeTip(size image.Point, square, area image.Rectangle, path image.Point) (corner image.Point) {
	x := max(min(square.Min.X, area.Max.X-size.X), area.Min.X)
	y := max(min(square.Max.Y-size.Y, area.Max.Y-size.Y), area.Min.Y)
	corner, least := image.Pt(x, y), math.MaxInt
	for _, side := range [][2]image.Point{
		{{0, 1}, {x, square.Max.Y}}, {{0, -1}, {x, square.Min.Y - size.Y}}, {{1, 0}, {square.Max.X, y}}, {{-1, 0}, {square.Min.X - size.X, y}},
	} {
		if toward := side[0].X*path.X + side[0].Y*path.Y; toward < least && (image.Rectangle{side[1], side[1].Add(size)}).In(area) {
			corner, least = side[1], toward
		}
	}
	return corner
}

func worth(objective scenario.Objective) string {
	if objective.PerTurn {
		return phrase.Count(objective.Points, "point") + " a turn"
	}
	return phrase.Count(objective.Points, "point") + " at the end"
}
