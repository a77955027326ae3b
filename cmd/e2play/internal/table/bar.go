package table

import (
	"fmt"
	"image"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

// drawBar says what to do next, beside the buttons that give no orders.
func (t *Table) drawBar(c *ui.Canvas, r image.Rectangle) {
	draw.Fill(c.Picture, r, ui.Surface)
	draw.Fill(c.Picture, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+c.Px(1)), ui.Edge)
	c.Claim(ui.Spot{Bounds: r})
	free := image.Rect(r.Min.X+c.Px(12), r.Min.Y+c.Px(5), r.Max.X-c.Px(12), r.Max.Y-c.Px(4))
	actions := []ui.Action{showHelp, saveGame, showLog, showBriefing, showControl}
	if len(t.stage.tasks) > 0 {
		actions = append(actions, showPlans)
	}
	if actions = append(actions, changePace); t.maySetUp() {
		actions = append(actions, showSetup)
	}
	if len(t.session.Problems()) > 0 {
		actions = append(actions, showProblems)
	}
	for _, action := range actions {
		binding, look := keymap.Of(action), ui.Ready
		switch {
		case action == changePace:
			binding.Label += ": " + t.display.Pace
		case action == showControl && t.display.Control, action == showPlans && t.display.Plans, action == showProblems:
			look = ui.On
		}
		button := free
		button.Min.X = free.Max.X - c.ButtonWidth(binding)
		c.Button(button, binding, look)
		free.Max.X = button.Min.X - c.Px(4)
	}
	c.Small.Draw(c.Picture, image.Pt(free.Min.X, c.Small.Centred(free, "").Y), ui.Muted, c.Small.Shorten(t.prompt(), free.Dx()))
}

var toolPrompts = map[ui.Action]string{
	move:   "Click where to march.",
	fire:   "Click a target within the red line.",
	pursue: "Click the unit to follow.",
	patrol: "Click each corner of the patrol, then press Enter.",
}

func (t *Table) prompt() string {
	switch view := t.session.View(); {
	case t.sheet != nil:
		return strings.Join(t.notes.toast.lines, " ") // over the map it would lie on the sheet
	case t.pointer.spot.Hint != "":
		return t.pointer.spot.Hint + "."
	case view.Over() && !t.stage.busy():
		return t.session.Result() + "."
	case t.paused:
		return "The computer is paused."
	case t.session.Watching():
		return "The computer plays every side. This is what " + view.Scenario().Sides[view.Side()].Title + " can see."
	case t.waiting():
		return "The other side is moving."
	case t.tool != "":
		return toolPrompts[t.tool] + " Esc cancels."
	case t.unit() == nil:
		return "Click one of your units, or press Space for the next."
	case view.ExitAt(t.unit(), t.unit().At) != nil:
		return "This unit stands in an exit. Press V to march it off the map."
	case view.Sequencing() == engine.Parallel:
		return "Click to queue a move or an attack. All orders run when the turn ends."
	}
	return "Click or drag to move, or onto an enemy to attack."
}

type tipLine struct {
	ink  draw.Color
	text string
}

// mostListed is how many units of a stack the tip names.
const mostListed = 6

func (t *Table) tipLines() (lines []tipLine) {
	add := func(ink draw.Color, format string, args ...any) {
		lines = append(lines, tipLine{ink, fmt.Sprintf(format, args...)})
	}
	stack := t.stage.stacks[t.pointer.over]
	for i := range stack[:min(len(stack), mostListed)] {
		if u := &stack[i]; u.IsContact() {
			add(ui.Text, "Unidentified unit, %s", t.session.View().Scenario().Forces[u.Force].Title)
		} else {
			kind, name := t.typeOf(u), u.Name
			if len(u.Formations) > 0 {
				name += " (" + u.Formations[len(u.Formations)-1] + ")"
			}
			add(ui.Text, "%s: %s, %d / %d", name, titleOr(kind.Title, kind.Name), u.Strength, u.MaxStrength(kind))
			if state := stateOf(u); state != "" {
				add(ui.Muted, "%s", state)
			}
		}
	}
	if len(stack) > mostListed {
		add(ui.Muted, "and %d more", len(stack)-mostListed)
	}
	for _, objective := range t.session.View().Scenario().Objectives {
		if s := t.session.View().Scenario(); objective.At == t.pointer.over && objective.For != "" {
			add(ui.Muted, "Worth %s to %s", worth(objective), s.Sides[s.SideIndex(objective.For)].Title)
		}
	}
	a := t.advise()
	switch odds := a.Odds; {
	case a.Refusal != nil:
		add(ui.Bad, "%s", sentence(a.Refusal))
	case odds == nil:
	case odds.Unknown:
		add(ui.Accent, "The losses cannot be foreseen.")
	case odds.Accuracy > 0 && len(t.friendsAt(t.pointer.over)) > 0:
		add(ui.Bad, "This would fire on your own unit.")
	case odds.Accuracy > 0:
		add(ui.Accent, "Fire: %d%% to hit, for about %d.", odds.Accuracy, odds.Dealt)
	default:
		add(ui.Accent, "Attack: they lose about %d, you about %d.", odds.Dealt, odds.Taken)
	}
	if a.Exit != nil {
		add(ui.Accent, "%s leaves the map here%s.", t.unit().Name, reward(a.Exit.Points, ""))
	}
	if len(a.Legs) > 0 && a.Legs[len(a.Legs)-1].Later && a.Cost == 0 {
		add(laterInk, "Other units are in the way for now.")
	} else if len(a.Legs) > 0 && a.Legs[len(a.Legs)-1].Later {
		add(laterInk, "Costs %v: beyond this turn", a.Cost)
	} else if len(a.Legs) > 0 {
		add(ui.Muted, "Costs %v", a.Cost)
	}
	return lines
}

// drawTip tells, beside the location pointed at, who is there and what a click would do. It keeps off the path.
func (t *Table) drawTip(c *ui.Canvas) {
	if t.pointer.over == scenario.Nowhere {
		return
	}
	lines, width, margin := t.tipLines(), 0, c.Px(7)
	if len(lines) == 0 {
		return
	}
	for _, line := range lines {
		width = min(max(width, c.Small.Width(line.text)), c.Px(320))
	}
	content := func(c *ui.Column) {
		for _, line := range lines {
			c.Paragraph(c.Small, line.ink, line.text)
		}
	}
	size := image.Pt(width, c.Measure(width, content)).Add(image.Pt(2*margin, 2*margin))
	square, area := t.cameraAt(t.pointer.at).square(t.pointer.over).Inset(-margin), t.camera.area.Inset(margin)
	area.Max.Y -= c.Px(toastRoom)
	corner := square.Max
	u := t.unit()
	if u != nil && u.At.Y > t.pointer.over.Y && square.Min.Y-size.Y >= area.Min.Y || corner.Y+size.Y > area.Max.Y {
		corner.Y = min(square.Min.Y, area.Max.Y) - size.Y
	}
	corner.X = max(min(square.Min.X+margin, area.Max.X-size.X), area.Min.X)
	r := image.Rectangle{corner, corner.Add(size)}
	c.Card(r, ui.Edge)
	content(c.Column(r.Inset(margin)))
}
