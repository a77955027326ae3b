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
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// opinion is the advisor's on one way to strike.
type opinion struct {
	title string
	*session.Odds
	// caveat says why the order could not be given as things stand.
	caveat string
}

func opinionOf(odds *session.Odds, caveat string) opinion {
	if odds.Clash != nil {
		return opinion{clashTitle(odds), odds, caveat}
	}
	if odds.Duel != nil {
		return opinion{duelTitle(odds), odds, caveat}
	}
	if odds.Accuracy > 0 {
		return opinion{fmt.Sprintf("Fire, %d%% to hit", odds.Accuracy), odds, caveat}
	}
	return opinion{"Attack", odds, caveat}
}

// opinions weigh an attack and a shot on a location, wherever the unit now stands.
func (t *Table) opinions(u *engine.Unit, at scenario.Location) (opinions []opinion) {
	if t.technology().Combat.Volley {
		return t.partyOpinions(at)
	}
	view := t.session.View()
	future := view.Projected(u)
	future.Orders = nil
	objection := func(u engine.Unit, kind engine.Kind) string {
		if reason := view.Objection(&u, engine.Command{Kind: kind, At: at}); reason != "" {
			return u.Name + " " + reason + "."
		}
		return ""
	}
	beside := future
	if path := view.Path(&future, at); len(path) > 1 {
		beside.At = path[len(path)-2].At
	}
	attack := t.session.Attack(&beside, at)
	if attack == nil {
		return nil
	}
	opinions = []opinion{opinionOf(attack, objection(beside, engine.Attack))}
	if opinions[0].caveat == "" && beside.At != future.At {
		opinions[0].caveat = fmt.Sprintf("After a march to %v.", beside.At)
	}
	if shot := t.session.Shot(&future, at); shot != nil {
		opinions = append(opinions, opinionOf(shot, objection(future, engine.Fire)))
	}
	return opinions
}

// consult opens the advisor's whole report.
func (t *Table) consult(at scenario.Location) {
	u := t.unit()
	if u == nil {
		t.notes.say(t.now, ui.Text, "Select one of your units first.")
		return
	}
	opinions := t.opinions(u, at)
	if opinions == nil {
		t.notes.say(t.now, ui.Text, "No enemy is known to be there.")
		return
	}
	view := t.session.View()
	who, reports := u.Name, make([]func(*ui.Column), len(opinions))
	for i, o := range opinions {
		if o.Clash != nil {
			who, reports[i] = phrase.Count(len(t.group()), "unit"), t.clashReport(o.Odds)
		}
	}
	t.sheet = newSheet(who+" against "+t.session.Spot(at), 620, "Close", func(c *ui.Column) {
		for i, o := range opinions {
			if i > 0 {
				c.Rule()
			}
			if reports[i] != nil {
				reports[i](c)
				c.Paragraph(c.Small, ui.Accent, o.caveat)
				continue
			}
			c.Line(c.Strong, ui.Accent, o.title)
			c.Paragraph(c.Small, ui.Muted, o.caveat)
			c.Paragraph(c.Small, ui.Muted, across(view.Map(), o.Odds))
			if o.Unknown {
				c.Paragraph(c.Small, ui.Text, unforeseeable)
				continue
			}
			if o.Duel != nil {
				drawDuel(c, view, u.Name, o.Odds)
				continue
			}
			for _, f := range fatesOf(o.Odds) {
				c.Gap(6)
				drawFate(c, view, f)
			}
			c.Gap(10)
			drawFactors(c, view, o.Odds)
		}
		c.Gap(6)
	})
}

const unforeseeable = "The losses cannot be foreseen: a unit there is not identified."

// fatesOf puts the enemy first.
func fatesOf(odds *session.Odds) (fates []forecast.Fate) {
	for _, d := range odds.Defenders {
		fates = append(fates, d.Fate)
	}
	if odds.Attacker.Unit != nil {
		fates = append(fates, odds.Attacker)
	}
	return fates
}

func lossOf(f forecast.Fate) string {
	if f.Losses.Least() == f.Losses.Most() {
		return fmt.Sprintf("loses %d of %d", f.Losses.Most(), f.Unit.Strength)
	}
	return fmt.Sprintf("loses about %.0f (%s) of %d", math.Round(f.Losses.Mean()), forecast.Span(f.Losses.Least(), f.Losses.Most()), f.Unit.Strength)
}

// chancesOf lists only what can come.
func chancesOf(f forecast.Fate) string {
	var chances []string
	add := func(chance float64, what string) {
		if words := forecast.Percent(chance); words == "always" {
			chances = append(chances, what+" for certain")
		} else if chance > 0 {
			chances = append(chances, what+": "+words)
		}
	}
	add(f.Destroyed, "destroyed")
	add(f.Retreats, fmt.Sprint("retreats to ", f.Refuge))
	if !f.Unit.Demoralized {
		add(f.Demoralized, "breaks")
	}
	if f.Cornered {
		chances = append(chances, "has nowhere to retreat")
	}
	return capitalized(strings.Join(chances, "; "))
}

// drawFate shows a unit's strength as a bar: bright where it is safe, dull where luck decides, and dark where it is lost.
func drawFate(c *ui.Column, view *engine.View, f forecast.Fate) {
	ink := draw.SideColor(view.Scenario(), view.SideOf(f.Unit))
	c.Pair(c.Small, ui.Text, f.Unit.Name, ui.Text, lossOf(f))
	bar, whole := c.Take(c.Px(11)), max(f.Unit.Strength, 1)
	bar.Min.Y, bar.Max.Y = bar.Min.Y+c.Px(2), bar.Max.Y-c.Px(2)
	upTo := func(strength int, ink draw.Color) {
		if strength > 0 {
			draw.Box(c.Picture, image.Rect(bar.Min.X, bar.Min.Y, bar.Min.X+bar.Dx()*strength/whole, bar.Max.Y), float64(c.Px(2)), ink)
		}
	}
	upTo(whole, ui.Backdrop)
	upTo(whole-f.Losses.Least(), draw.Mix(ink, ui.Backdrop, 0.6))
	upTo(whole-f.Losses.Most(), ink)
	x := bar.Min.X + int(float64(bar.Dx()-c.Px(2))*(1-f.Losses.Mean()/float64(whole)))
	draw.Fill(c.Picture, image.Rect(x, bar.Min.Y-c.Px(1), x+c.Px(2), bar.Max.Y+c.Px(1)), ui.Text)
	c.Paragraph(c.Small, ui.Accent, chancesOf(f))
}

// drawFactors works out each blow in a column of its own, with a table for each defender.
func drawFactors(c *ui.Column, view *engine.View, odds *session.Odds) {
	for i, d := range odds.Defenders {
		titles, blows := []string{"on " + d.Unit.Name}, []engine.Blow{d.Dealt}
		if odds.Accuracy == 0 {
			titles, blows = append(titles, "from "+d.Unit.Name), append(blows, d.Taken)
		}
		if i > 0 {
			c.Gap(8)
		}
		factorRow(c, ui.Muted, forecast.Factor{Name: "The blow", Values: titles})
		drawStripes(c, forecast.Factors(view, blows...))
	}
}

func drawStripes(c *ui.Column, factors []forecast.Factor) {
	for i, factor := range factors {
		if i%2 == 0 {
			draw.Fill(c.Picture, image.Rect(c.Free.Min.X, c.Free.Min.Y, c.Free.Max.X, c.Free.Min.Y+c.Small.LineHeight()), draw.Fade(ui.Raised, 0.55))
		}
		factorRow(c, ui.Text, factor)
	}
}

func factorRow(c *ui.Column, ink draw.Color, factor forecast.Factor) {
	row, pad := c.Take(c.Small.LineHeight()), c.Px(6)
	width := row.Dx() * 3 / 8
	c.Small.Draw(c.Picture, row.Min.Add(image.Pt(pad, 0)), ui.Muted, capitalized(factor.Name))
	for i, value := range factor.Values {
		value = c.Small.Shorten(value, width-2*pad)
		right := row.Max.X - pad - width*(len(factor.Values)-1-i)
		c.Small.Draw(c.Picture, image.Pt(right-c.Small.Width(value), row.Min.Y), ink, value)
	}
}
