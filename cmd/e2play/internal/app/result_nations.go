package app

import (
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

// drawAlliances is the figures of a game with an economy: each side's nations, and who has whose capital.
func (r *resultScreen) drawAlliances(c *ui.Column) {
	view, casualties := r.session.View(), r.session.Casualties()
	s := view.Scenario()
	for _, side := range r.ranking() {
		c.Keyed(draw.SideColor(s, side), func(c *ui.Column) {
			figure, left := r.standing(side)
			if needed := s.Victory.Capitals; needed > 0 && left == "" {
				left = fmt.Sprintf("%d of %s", view.Capitals(side), phrase.Count(needed, "capital"))
			}
			c.Pair(c.Strong, ui.Text, s.Sides[side].Title, ui.Text, joined(left, figure))
		})
		forceLine := figureRow(c, c.Small, ui.Muted, 56, "Score", "Lost", "Left")
		c.Label(forceLine.Add(image.Pt(c.Px(18), 0)), c.Small, ui.Muted, "Nation")
		for i, force := range s.Forces {
			if force.Side != side {
				continue
			}
			line := figureRow(c, c.Body, ui.Text, 56, view.Holdings(i), casualties[i].Destroyed, casualties[i].Left)
			forceLabel(c.Canvas, line, ui.Text, force)
			if line.Min.X += c.Px(44) + c.Body.Width(force.Title); !line.Empty() {
				c.Label(line, c.Small, ui.Muted, r.playerOf(i))
			}
		}
		c.Gap(12)
	}
	r.drawCapitals(c)
}

func joined(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " · " + second
}

// playerOf names a person, and says nothing of the computer unless its nation has resigned.
func (r *resultScreen) playerOf(force int) (text string) {
	view := r.session.View()
	if c := r.session.CommanderOf(force); !c.Computer {
		text = c.Title()
	}
	if !view.Plays(view.SeatOf(force)) && !view.HasResigned(view.Scenario().Forces[force].Side) {
		return joined(text, "resigned")
	}
	return text
}

func (r *resultScreen) drawCapitals(c *ui.Column) {
	view := r.session.View()
	s := view.Scenario()
	capitals := slices.DeleteFunc(view.Territories(), func(t engine.Territory) bool {
		return !t.Capital || t.Founder == scenario.Nobody || s.Sides[s.Forces[t.Founder].Side].Neutral
	})
	if len(capitals) == 0 {
		return
	}
	heading(c, "Capitals")
	slices.SortStableFunc(capitals, func(a, b engine.Territory) int { return a.Founder - b.Founder })
	for _, t := range capitals {
		ink, fate := ui.Muted, "held"
		if t.Owner == scenario.Nobody {
			fate = "abandoned"
		} else if view.SideAt(t.At) != s.Forces[t.Founder].Side {
			ink, fate = ui.Accent, "taken by "+s.Forces[t.Owner].Title
		}
		line, capital := c.Take(c.Px(24)), s.Forces[t.Founder]
		capital.Title = strings.TrimSuffix(phrase.Where(s.Map, t.At), fmt.Sprintf(" (%v)", t.At))
		line.Max.X -= c.Body.Width(fate)
		forceLabel(c.Canvas, line, ui.Text, capital)
		c.Label(image.Rect(line.Max.X, line.Min.Y, c.Free.Max.X, line.Max.Y), c.Body, ink, fate)
	}
}

// nationSeries gives the value of each nation's territories at the start and after each turn.
func nationSeries(game *session.Session) (all []ui.Series) {
	view := game.View()
	s := view.Scenario()
	opening := make([]int, len(s.Forces))
	for _, t := range view.Territories() {
		if t.Founder != scenario.Nobody {
			opening[t.Founder] += t.Value
		}
	}
	for i, force := range s.Forces {
		if s.Sides[force.Side].Neutral {
			continue
		}
		line := ui.Series{Title: force.Title, Ink: draw.RGB(force.Color)}
		for _, standing := range append([][]int{opening}, view.Standings()...) {
			line.Values = append(line.Values, int64(standing[i]))
		}
		all = append(all, line)
	}
	return all
}
