package table

import (
	"fmt"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/forecast"
	"e2/cmd/internal/session"
	"e2/engine"
)

func duelTitle(odds *session.Odds) string {
	return fmt.Sprintf("Duel with %s: wins %s", odds.Foe, forecast.Percent(odds.Duel.Odds()))
}

// drawDuel sets the two sides of a duel beside each other, and then works out their strikes.
func drawDuel(c *ui.Column, view *engine.View, attacker string, odds *session.Odds) {
	d := odds.Duel
	c.Gap(4)
	c.Meter(c.Take(c.Px(8)), int64(1000*d.Odds()), 1000, ui.Good)
	c.Gap(6)
	c.Paragraph(c.Small, ui.Muted, "They strike by turns until one is destroyed. A strike hits if it succeeds and is not parried.")
	c.Gap(6)
	factorRow(c, ui.Muted, forecast.Factor{Name: " ", Values: []string{attacker, odds.Foe}})
	row := func(name, format string, figures [2]int) forecast.Factor {
		return forecast.Factor{Name: name, Values: []string{fmt.Sprintf(format, figures[0]), fmt.Sprintf(format, figures[1])}}
	}
	rows := []forecast.Factor{
		row("strike succeeds", "%d%%", d.Attack), row("parries", "%d%%", d.Defense), row("damage of a hit", "%d", d.Damage), row("falls after", "%d", d.Life),
		row("attack factor", "%d%%", [2]int{d.Strikes[0].Strength, d.Strikes[1].Strength}),
		row("defense factor", "%d%%", [2]int{d.Parries[0].Strength, d.Parries[1].Strength}),
	}
	// The first and the last factor, strength and damage, are the attack factor and the chance above.
	factors := forecast.Factors(view, d.Strikes[:]...)
	drawStripes(c, append(rows, factors[1:len(factors)-1]...))
}
