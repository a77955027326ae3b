package table

import (
	"fmt"
	"image"
	"strconv"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine"
)

// mostQueued is how many orders the panel lists: the first, and the last ones.
const mostQueued = 4

// drawQueue lists a unit's orders. A click on the cross beside the last drops it.
func (t *Table) drawQueue(c *ui.Column, u *engine.Unit) {
	if len(u.Orders) == 0 {
		c.Line(c.Small, ui.Muted, "No orders")
	}
	for i, order := range u.Orders {
		if hidden := len(u.Orders) - mostQueued + 1; hidden > 1 && i > 0 && i <= hidden {
			if i == 1 {
				c.Beside(c.Px(20), func(c *ui.Column) { c.Line(c.Small, ui.Muted, fmt.Sprint(hidden, " more")) })
			}
			continue
		}
		words, row := t.wordsFor(u, order), c.Take(c.Small.LineHeight())
		c.Small.Draw(c.Picture, row.Min, ui.Accent, strconv.Itoa(i+1))
		c.Small.Draw(c.Picture, row.Min.Add(image.Pt(c.Px(20), 0)), ui.Text, c.Small.Shorten(words, row.Dx()-c.Px(40)))
		if row.Min.X = row.Max.X - row.Dy(); i == len(u.Orders)-1 && t.isOpen(dropLast) {
			pictograms[unorder](pen{c.Picture, row.Inset(c.Px(3)), ui.Muted})
			c.Claim(ui.Spot{Bounds: row, Action: dropLast, Hint: keymap.Of(dropLast).Hint})
		}
	}
}

func (t *Table) wordsFor(u *engine.Unit, order engine.Order) string {
	if order.Scripted {
		order.Scripted = false
		return t.wordsFor(u, order) + " (opening order)"
	}
	view, at := t.session.View(), t.session.Spot(order.At)
	switch {
	case order.Kind == engine.Move && view.ExitAt(u, order.At) != nil:
		return "Leave the map at " + at
	case order.Kind == engine.Head && t.typeOf(u).Missile != nil:
		return "In flight"
	}
	return capitalized(phrase.Told(view, order, at))
}

// drawMilestones writes on a way that outlasts this turn where each turn will leave the unit.
func (t *Table) drawMilestones(c *ui.Canvas, v draw.Viewport, a *advice) {
	legs, font := a.Legs, draw.Font{Style: draw.Bold, Size: c.Px(11)}
	if len(legs) == 0 {
		legs = a.plan
	}
	if len(legs) == 0 || legs[len(legs)-1].Turns == 0 || v.Cell < font.LineHeight() {
		return
	}
	for i, leg := range legs {
		if endsTurn(legs, i) && v.Square(leg.To).Overlaps(v.Picture.Rect) && leg.Kind != engine.Fire {
			ink, turn, centre := laterInk, strconv.Itoa(t.session.View().Turn()+leg.Turns), v.Centre(leg.To)
			if !leg.Later {
				ink = thisTurnInk
			}
			if i == len(legs)-1 {
				centre = centre.Plus(draw.Pt(0.42, -0.42).Times(float64(v.Cell))) // clear of the arrowhead
			}
			radius := float64(max(font.Width(turn), font.Size))/2 + float64(c.Px(3))
			draw.Disc(v.Picture, centre, radius+1.2, draw.Ink)
			draw.Disc(v.Picture, centre, radius, ink)
			font.Draw(v.Picture, font.Centred(image.Rectangle{centre.Round(), centre.Round()}, turn), draw.Ink, turn)
		}
	}
}

func endsTurn(legs []session.Leg, i int) bool {
	return (i == len(legs)-1 || legs[i+1].Turns > legs[i].Turns) && (!legs[i].Later || legs[i].Turns > 0)
}
