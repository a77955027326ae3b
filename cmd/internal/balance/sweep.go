package balance

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine/scenario"
)

// sweep is the report on the games of each value of a figure. Its totals are over all of them.
type sweep struct {
	totals
	Path      string      `json:"vary"`
	Current   json.Number `json:"current,omitempty"`
	Followers []string    `json:"followers"`
	Verdict   string      `json:"verdict"`
	Balance   *nearest    `json:"balance,omitempty"`
	Values    []variant   `json:"values"`
}

type variant struct {
	Value json.Number `json:"value"`
	*summary
	standing standing
}

// nearest has no Value if no game had a winner.
type nearest struct {
	Value json.Number `json:"value,omitempty"`
	// CouldBeEven lists the values whose wins these games cannot tell from even.
	CouldBeEven []json.Number `json:"could_be_even"`
	Advice      []string      `json:"advice"`
}

func sweepOf(study *sim.Study) *sweep {
	figure, _ := study.Sweep.Figure(study.Scenario) // the study has found it already
	w := &sweep{totals: totalsOf(study, study.Tallies...), Path: figure.Path, Followers: append([]string{}, figure.Followers()...)}
	if figure.Value != nil {
		w.Current = json.Number(figure.Value.String())
	}
	for i, value := range study.Sweep.Values {
		r := summarize(study, i)
		w.Values = append(w.Values, variant{json.Number(value.String()), r, r.standing()})
	}
	if w.Verdict = w.effect(); study.Balance {
		w.balance()
	}
	return w
}

// effect compares the values at which the first side does worst and best.
func (w *sweep) effect() string {
	first := w.Values[0]
	side := first.rivals[0]
	rate := func(v variant) page.Estimate { return v.WinRates[first.s.Sides[side].Name] }
	byWins := func(a, b variant) int { return a.tally.Wins(side) - b.tally.Wins(side) }
	worst, best := slices.MinFunc(w.Values, byWins), slices.MaxFunc(w.Values, byWins)
	if len(w.Values) == 1 {
		return first.Verdict
	}
	if byWins(worst, best) == 0 {
		return fmt.Sprintf("%s won %s of the games at every value of %s.", first.sideTitle(side), rate(first).Percent(), w.Path)
	}
	span := fmt.Sprintf("%s won from %s of the games, with %s at %s, to %s at %s", first.sideTitle(side), rate(worst).Percent(), w.Path, worst.Value, rate(best).Percent(), best.Value)
	if rate(worst).High >= rate(best).Low {
		return span + ". The intervals overlap, so that may be luck."
	}
	return span + "."
}

func (w *sweep) balance() {
	b := &nearest{CouldBeEven: []json.Number{}, Advice: []string{}}
	w.Balance = b
	var best *variant
	var rivals []string
	for i, v := range w.Values {
		if v.standing.decided > 0 && (best == nil || w.isNearer(v, *best)) {
			best = &w.Values[i]
		}
	}
	if best == nil {
		w.Verdict = "No game had a winner at any value of " + w.Path + "."
		return
	}
	for _, v := range w.Values {
		if v.standing.couldBeEven {
			if b.CouldBeEven = append(b.CouldBeEven, v.Value); v.Value != best.Value {
				rivals = append(rivals, v.Value.String())
			}
		}
	}
	b.Value, w.Verdict = best.Value, fmt.Sprintf("Nearest to even is %s = %s, where %s.", w.Path, best.Value, best.leadership())
	advise := func(format string, args ...any) { b.Advice = append(b.Advice, fmt.Sprintf(format, args...)) }
	switch {
	case len(b.CouldBeEven) == 0:
		w.Verdict = "No value tried is even. " + w.Verdict
		if before, after, found := w.crossing(); found {
			advise("The lead changes sides between %s and %s. Try values in between, or a figure with a finer effect.", w.Values[before].Value, w.Values[after].Value)
		} else {
			advise("%s leads throughout. Try a wider range, or another figure.", best.sideTitle(best.standing.leader))
		}
		return
	case rivals != nil:
		advise("Not very: %s could be even too. Four times as many games would halve the intervals.", phrase.List(rivals, 12))
	case len(w.Values) > 1:
		advise("It is the only value tried whose interval includes an even share.")
	}
	values := best.study.Sweep.Values
	if before, after, found := w.crossing(); found && after == before+1 && values[after]-values[before] > scenario.One {
		advise("The lead changes sides between %v and %v, so a value in between may be nearer still.", values[before], values[after])
	}
	if len(values) > 1 {
		advise("The best of several looks a little better than it is. Confirm it on new seeds, with --seed %d.", w.Seed+uint64(best.Games))
	}
}

// isNearer settles a tie for the value with more games to show for it, and then for the one in the scenario.
func (w *sweep) isNearer(v, than variant) bool {
	a, b := v.standing, than.standing
	return a.gap < b.gap || a.gap == b.gap && (a.decided > b.decided || a.decided == b.decided && v.Value == w.Current)
}

// crossing finds the first two values in a row, of those with a leader, that have different ones.
func (w *sweep) crossing() (before, after int, found bool) {
	before = -1
	for after, v := range w.Values {
		if v.standing.gap == 0 {
			continue
		}
		if before >= 0 && w.Values[before].standing.leader != v.standing.leader {
			return before, after, true
		}
		before = after
	}
	return 0, 0, false
}

func (w *sweep) Document(pictures bool) *page.Document {
	first := w.Values[0].summary
	d := &page.Document{Title: phrase.Title(first.s.Title, first.s.Name), Summary: w.Verdict, Facts: first.conditions(" for each value")}
	varied := w.Path
	if w.Current != "" {
		varied += ", now " + w.Current.String()
	}
	d.Facts = slices.Insert(d.Facts, 0, page.Fact{Label: "Varied", Value: varied})
	if w.Balance != nil && len(w.Balance.Advice) > 0 {
		d.Sections = append(d.Sections, page.Section{Title: "How sure is that?", Blocks: []page.Block{{Points: w.Balance.Advice}}})
	}
	outcomes := first.outcomes(w.Draws > 0, w.Unfinished > 0)
	results := page.Block{Table: w.table(outcomes), Notes: []string{"Shares of the games, with their 95% intervals. Every value is played on the same seeds."}}
	if len(w.Followers) > 0 {
		results.Notes = append(results.Notes, "These change with it: "+phrase.List(w.Followers, 12)+".")
	}
	blocks := []page.Block{results}
	if pictures {
		blocks = []page.Block{{Title: "Share of the games", Figure: w.curves(outcomes)}, results}
	}
	d.Sections = append(d.Sections, page.Section{Title: "The sweep", Blocks: append(blocks, w.levels(pictures)...)})
	if points := w.findings(); points != nil {
		d.Sections = append(d.Sections, page.Section{Title: "What stands out", Blocks: []page.Block{{Points: points, Notes: []string{first.meaningOfNever()}}}})
	}
	return d
}

func (w *sweep) flag(v variant) string {
	var flags []string
	if v.Value == w.Current {
		flags = append(flags, "now")
	}
	if w.Balance != nil && v.Value == w.Balance.Value {
		flags = append(flags, "nearest")
	}
	return strings.Join(flags, ", ")
}

func (w *sweep) table(outcomes []outcome) *page.Table {
	table := page.NewTable("value")
	for _, o := range outcomes {
		table.Columns = append(table.Columns, page.Column{Title: o.Label, Numeric: true})
	}
	table.Columns, table.Wide = append(table.Columns, page.NewTable("#mean scores", "#mean turns", "").Columns...), true
	for _, v := range w.Values {
		row := []page.Cell{page.Text(v.Value.String())}
		for _, o := range outcomes {
			row = append(row, page.Text(v.rate(o).String()))
		}
		var scores []string
		for _, side := range v.rivals {
			scores = append(scores, decimal(v.Scores[v.s.Sides[side].Name].Mean).Text)
		}
		table.Add(append(row, page.Text(strings.Join(scores, " to ")), decimal(v.Lengths.Mean), page.Text(w.flag(v)))...)
	}
	return table.Trimmed()
}

func (w *sweep) curves(outcomes []outcome) *page.Figure {
	var stops []page.Stop
	curves := make([]page.Curve, len(outcomes))
	for i, v := range w.Values {
		stops = append(stops, page.Stop{At: float64(v.study.Sweep.Values[i]) / float64(scenario.One), Label: v.Value.String(), Flag: w.flag(v)})
		for c, o := range outcomes {
			curves[c] = page.Curve{Key: o.Key, Estimates: append(curves[c].Estimates, v.rate(o))}
		}
	}
	return page.Curves("Each side's share of the wins at each value, with its 95% interval", w.Path, stops, curves)
}

func (w *sweep) findings() []string {
	var labels []string
	var reports []*summary
	for _, v := range w.Values {
		labels, reports = append(labels, v.Value.String()), append(reports, v.summary)
	}
	return sharedFindings("At", "every value", labels, reports)
}

func (w *sweep) levels(pictures bool) []page.Block {
	first := w.Values[0]
	if len(first.VictoryLevels) == 0 {
		return nil
	}
	endings, keys := first.spectrum(w.Draws > 0, w.Unfinished > 0)
	block, stacks := page.Block{Title: "Levels of victory", Table: page.NewTable("value")}, []page.Stack{}
	for _, key := range keys {
		block.Table.Columns = append(block.Table.Columns, page.Column{Title: key.Label, Numeric: true})
	}
	for _, v := range w.Values {
		stack, row := v.stack(v.Value.String(), endings), []page.Cell{page.Text(v.Value.String())}
		for _, share := range stack.Shares {
			row = append(row, page.Text(phrase.Percent(share)))
		}
		block.Table.Add(row...)
		stacks = append(stacks, stack)
	}
	if pictures && len(stacks) <= mostRibbons {
		block.Figure = page.Stacks("How the games end at each value", keys, stacks)
	}
	return []page.Block{block}
}
