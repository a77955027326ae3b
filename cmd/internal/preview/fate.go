package preview

import (
	"fmt"

	"e2/cmd/internal/forecast"
	"e2/cmd/internal/page"
)

// fateTable leaves the retreat empty after the first few, which are the defenders of a combat.
func fateTable(defenders int, fates ...forecast.Fate) *page.Table {
	table := page.NewTable("outcome", "#loses", "#on average", "#left", "#destroyed", "#demoralized", "retreats")
	for i, f := range fates {
		fewest, most, retreat := f.Losses.Least(), f.Losses.Most(), ""
		switch {
		case f.Cornered:
			retreat = "never: it has nowhere to go"
		case f.Retreats > 0:
			retreat = fmt.Sprintf("%s, to %v", forecast.Percent(f.Retreats), f.Refuge)
		case i < defenders:
			retreat = "never"
		}
		table.Add(page.Text(f.Unit.Name), page.Text(forecast.Span(fewest, most)), page.Text(figure(f.Losses.Mean())),
			page.Text(forecast.Span(f.Unit.Strength-most, f.Unit.Strength-fewest)),
			page.Text(forecast.Percent(f.Destroyed)), page.Text(forecast.Percent(f.Demoralized)), page.Text(retreat))
	}
	return table.Trimmed()
}
