package table

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/forecast"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// takesWholeSteps tells a game whose moves and attacks are advised on for a party, be it of one.
func (t *Table) takesWholeSteps() bool { return t.hasStacks() || t.technology().Combat.Volley }

// surveyParty is the part of the advice that does not depend on the cursor.
func (t *Table) surveyParty(a *advice, u *engine.Unit) {
	movers := engine.Movers(t.group())
	a.party = t.session.RangeOf(movers)
	for at := range a.party.Reach {
		a.reach[at] = len(a.party.Reach) > 1
	}
	if len(u.Orders) > 0 && u.Orders[0].Kind == engine.Move {
		a.plan, _ = t.session.JointLegs(append([]*engine.Unit{u}, t.session.View().Companions(u)...), engine.Move, u.Orders[0].At)
	}
}

// partyOpinions weigh an attack on a location and a landing there, wherever the party now stands.
func (t *Table) partyOpinions(at scenario.Location) (opinions []opinion) {
	party := t.group()
	if odds := t.session.JointAttack(engine.Movers(party), at); odds != nil {
		caveat := ""
		if t.session.View().Map().Steps(party[0].At, at) > 1 {
			caveat = "From the location before it on the way."
		} else if err := t.session.Check(session.Joint(party, engine.Command{Kind: engine.Attack, At: at})); err != nil {
			caveat = sentence(err)
		}
		opinions = append(opinions, opinionOf(odds, caveat))
	}
	return append(opinions, t.landingOpinions(at)...)
}

func (t *Table) landingOpinions(at scenario.Location) []opinion {
	if odds := t.session.Assault(t.group(), at); odds != nil {
		return []opinion{opinionOf(odds, "")}
	}
	return nil
}

func clashTitle(odds *session.Odds) string {
	if odds.Assault {
		return "A landing gets ashore: " + chanceIn(odds.Clash, odds.Clash.Cleared)
	}
	return "One volley clears it: " + chanceIn(odds.Clash, odds.Clash.Cleared)
}

// chanceIn claims no certainty for what has only been sampled.
func chanceIn(clash *forecast.Clash, chance float64) string {
	if clash.Sampled {
		chance = min(max(chance, 0.001), 0.999)
	}
	return forecast.Percent(chance)
}

// clashLines sum up a volley or an assault.
func clashLines(clash *forecast.Clash) (lines tip) {
	theirs, destroyed := forecast.Toll(clash.Defenders)
	own, lost := forecast.Toll(clash.Attackers)
	lines.add(ui.Good, "They lose about %.1f of %d", destroyed, theirs)
	lines.add(ui.Bad, "You lose about %.1f of %d", lost, own)
	if i := slices.IndexFunc(clash.Attackers, func(g forecast.Group) bool { return g.Flak > 0 }); i >= 0 {
		lines.add(ui.Text, "Flak first hits each aircraft %d%% of the time.", clash.Attackers[i].Flak)
	}
	if clash.Unknown > 0 {
		lines.add(ui.Accent, "This leaves out %d not identified.", clash.Unknown)
	}
	return lines
}

// clashReport sets out each type's chance with its factors. It holds its own words, and so outlasts a reload.
func (t *Table) clashReport(odds *session.Odds) func(*ui.Column) {
	type row struct {
		cells   [3]string
		working string
	}
	clash := odds.Clash
	var sides [2][]row
	for i, groups := range [2][]forecast.Group{clash.Attackers, clash.Defenders} {
		for _, g := range groups {
			chance, working := "cannot fire", ""
			if least, most := g.Chances(); len(g.Aims) > 0 {
				chance, working = forecast.Span(least, most)+"%", workingOf(g.Aims[0].Salvo)
			}
			if g.Flak > 0 {
				working += fmt.Sprintf("; flak %d%%", g.Flak)
			}
			name := t.muster(g.Units) + ", " + t.session.View().Scenario().Forces[g.Units[0].Force].Title
			sides[i] = append(sides[i], row{[3]string{name, chance, fmt.Sprintf("%.1f", g.Lost)}, strings.TrimPrefix(working, "; ")})
		}
	}
	return func(c *ui.Column) {
		c.Line(c.Strong, ui.Accent, clashTitle(odds))
		c.Gap(4)
		c.Meter(c.Take(c.Px(8)), int64(1000*clash.Cleared), 1000, ui.Good)
		c.Gap(6)
		for _, line := range clashLines(clash) {
			c.Paragraph(c.Small, line.ink, line.text)
		}
		if c.Line(c.Small, ui.Muted, "All of yours are lost: "+chanceIn(clash, clash.Repulsed)); odds.Assault {
			c.Paragraph(c.Small, ui.Muted, fmt.Sprintf("It is fought until one side is gone, in about %.1f volleys.", clash.Volleys))
		}
		for i, title := range []string{"Attackers", "Defenders"} {
			c.Gap(10)
			figureRow(c, c.Strong, ui.Muted, title, "hits", "lost")
			for _, r := range sides[i] {
				draw.Fill(c.Picture, c.Take(c.Px(1)), ui.Raised)
				figureRow(c, c.Small, ui.Text, r.cells[0], r.cells[1:]...)
				c.Paragraph(c.Font(draw.Regular, 12), ui.Muted, r.working)
				c.Gap(2)
			}
		}
	}
}

func workingOf(salvo engine.Salvo) string {
	factors := forecast.SalvoFactors(salvo)
	parts := []string{"strength " + factors[0].Values[0]}
	for _, factor := range factors[1 : len(factors)-1] {
		parts = append(parts, factor.Name+" "+factor.Values[0])
	}
	return strings.Join(parts, ", ")
}

// figureRow has a label, and figures in columns at its right.
func figureRow(c *ui.Column, font draw.Font, ink draw.Color, label string, figures ...string) {
	row := c.Take(font.LineHeight())
	width := min(c.Px(84), row.Dx()/4)
	for i, figure := range figures {
		font.Draw(c.Picture, image.Pt(row.Max.X-width*(len(figures)-1-i)-font.Width(figure), row.Min.Y), ink, figure)
	}
	font.Draw(c.Picture, row.Min, ink, font.Shorten(label, row.Dx()-width*len(figures)+width/4))
}

// pileTip tells of each force's units at the location pointed at, with their attack and defense.
func (t *Table) pileTip() (lines tip) {
	var units []*engine.Unit
	for i := range t.stage.stacks[t.pointer.over] {
		units = append(units, &t.stage.stacks[t.pointer.over][i])
	}
	for _, own := range sortedInto(units, func(u *engine.Unit) []int { return []int{u.Force} }) {
		if u := t.unit(); u != nil && stackOrder(u, own[0]) == 0 {
			continue // the panel has it
		}
		force := t.session.View().Scenario().Forces[own[0].Force]
		fighting := unitsWhere(own, func(u *engine.Unit) bool { return u.Carrier == 0 || t.classOf(u) == int(scenario.Air) })
		lines = append(lines, tipLine{text: force.Title + ": " + t.muster(fighting), width: 280, parted: true, body: func(c *ui.Column) {
			c.Keyed(draw.RGB(force.Color), func(c *ui.Column) { c.Line(c.Font(draw.Bold, 13), ui.Text, force.Title) })
			t.drawMight(c, fighting, true)
		}})
		if cargo := unitsWhere(own, func(u *engine.Unit) bool { return u.Carrier != 0 }); len(cargo) > 0 {
			lines.add(ui.Muted, "Aboard: %s", t.muster(cargo))
		}
	}
	return lines
}

// partyTip tells what else a click would come to for a stack, and what it would not.
func (t *Table) partyTip(a *advice) (lines tip) {
	view, at, party := t.session.View(), t.pointer.over, t.group()
	if len(party) == 0 || !view.Map().Contains(at) || !t.hasStacks() || t.waiting() || t.tool == advisor {
		return nil
	}
	movers := engine.Movers(party)
	command, meant := t.intent()
	passes := len(view.Defenders(view.Side(), at)) > 0 && view.Map().Steps(party[0].At, at) <= 1
	if (!meant || command.Kind == engine.Move) && passes && t.session.Check(session.Joint(party, engine.Command{Kind: engine.Attack, At: at})) == nil {
		lines.add(ui.Accent, "A click does not fight here. %s and a click attacks.", keymap.Of(strike).Key())
	}
	switch {
	case !meant && at != party[0].At && len(a.reach) > 1:
		lines.add(ui.Muted, "Shift+click or a drag brings the selection here.")
	case a.Refusal != nil && len(sortedInto(movers, func(u *engine.Unit) []int { return []int{t.classOf(u)} })) > 1:
		lines.add(ui.Muted, "Ctrl+1, 2 or 3 selects only land, sea or air.")
	case meant && a.Refusal == nil:
		lines = append(lines, t.flightTip(a, movers)...)
	}
	return lines
}

// flightTip warns of the guns on the way, and of an end from which the aircraft could not land.
func (t *Table) flightTip(a *advice, movers []*engine.Unit) (lines tip) {
	flier := slices.IndexFunc(movers, func(u *engine.Unit) bool { return t.typeOf(u).Class == scenario.Air })
	if flier < 0 {
		return nil
	}
	legs, spent, end := a.Legs, a.Cost, t.pointer.over
	if later := slices.IndexFunc(legs, func(leg session.Leg) bool { return leg.Later }); later >= 0 {
		end = legs[later].From
		spent = a.party.Reach[end]
	} else if a.Odds != nil {
		// An attack may fail, and leave them where they made it.
		if end = movers[0].At; len(legs) > 0 {
			end, legs = legs[len(legs)-1].From, legs[:len(legs)-1]
		}
		spent = a.party.Reach[end] + engine.VolleyCost
	}
	for _, leg := range legs {
		if chance := t.session.View().FlakChance(movers[flier], leg.To); chance > 0 && !leg.Later {
			lines.add(ui.Accent, "Flak at %s hits each aircraft %d%% of the time.", t.session.Spot(leg.To), chance)
		}
	}
	if !a.party.IsSafe(end, spent) {
		lines.add(ui.Bad, "The aircraft could then land nowhere, and would be lost.")
	} else if a.Odds != nil && !a.party.IsSafe(t.pointer.over, a.Cost) {
		lines.add(ui.Bad, "If they clear it they move in, and may find nowhere to land.")
	}
	return lines
}
