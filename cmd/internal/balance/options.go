package balance

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
)

// comparison is the report on playing each option both ways. Its totals are over all the games.
type comparison struct {
	totals
	Verdict  string   `json:"verdict"`
	Baseline *summary `json:"baseline"`
	Effects  []effect `json:"compared"`
}

// effect is what turning an option on does. Each difference is on less off, whichever is the baseline.
type effect struct {
	Option  string                     `json:"option"`
	Title   string                     `json:"title,omitempty"`
	Verdict string                     `json:"verdict"`
	Wins    map[string]page.Difference `json:"wins"`
	Draws   page.Difference            `json:"draws"`
	Levels  []levelShift               `json:"victory_levels"`
	Scores  map[string]page.Difference `json:"scores"`
	// Lead is that of the first side.
	Lead page.Difference `json:"lead"`
	// Flipped is the report with the option the other way than in the baseline.
	Flipped *summary `json:"flipped"`

	off, on *summary
}

type levelShift struct {
	Side  string `json:"side"`
	Level string `json:"level"`
	page.Difference
}

func comparisonOf(study *sim.Study) *comparison {
	c := &comparison{totals: totalsOf(study, study.Tallies...), Baseline: summarize(study, 0)}
	for i, name := range study.Compare {
		c.Effects = append(c.Effects, effectOf(name, c.Baseline, summarize(study, i+1)))
	}
	c.Verdict = c.verdict()
	return c
}

func effectOf(name string, baseline, flipped *summary) effect {
	s := flipped.s
	option := s.Options[s.OptionIndex(name)]
	e := effect{
		Option: name, Title: option.Title, Flipped: flipped, off: baseline, on: flipped,
		Wins: map[string]page.Difference{}, Scores: map[string]page.Difference{}, Levels: []levelShift{},
	}
	if !option.On {
		e.off, e.on = flipped, baseline
	}
	for _, side := range flipped.rivals {
		name := s.Sides[side].Name
		e.Wins[name], e.Scores[name] = e.outcomeShift(side), e.meanShift(flipped.tally.Contrast.Scores[side])
	}
	for i, level := range flipped.VictoryLevels {
		e.Levels = append(e.Levels, levelShift{level.Side, level.Level, e.shareShift(func(ending int) bool { return ending == i })})
	}
	e.Draws, e.Lead = e.outcomeShift(len(s.Sides)), e.meanShift(flipped.tally.Contrast.Lead)
	e.Verdict = e.verdict()
	return e
}

func (e *effect) shareShift(counted func(ending int) bool) page.Difference {
	gained, lost := e.Flipped.tally.Contrast.Turned(counted)
	if e.Flipped == e.off {
		gained, lost = lost, gained
	}
	return pairedShare(gained, lost, e.on.Games)
}

func (e *effect) outcomeShift(outcome int) page.Difference {
	endings := sim.Endings(e.on.s)
	return e.shareShift(func(ending int) bool { return endings[ending].Outcome == outcome })
}

func (e *effect) meanShift(m sim.Moments) page.Difference {
	if e.Flipped == e.off {
		m.Sum = -m.Sum
	}
	return pairedMean(m, e.on.Games)
}

// gainer is the side whose wins the option changes most, and of two the one that it helps.
func (e *effect) gainer() (side int, shift page.Difference) {
	sides := e.on.s.Sides
	for _, i := range e.on.rivals {
		d := e.Wins[sides[i].Name]
		if i == e.on.rivals[0] || math.Abs(d.Change) > math.Abs(shift.Change) || d.Change == -shift.Change && d.Change > 0 {
			side, shift = i, d
		}
	}
	return side, shift
}

func (e *effect) verdict() string {
	side, wins := e.gainer()
	rate := func(r *summary) string { return r.WinRates[r.s.Sides[side].Name].Percent() }
	change, interval := wins.Spell(100, 0)
	figures := fmt.Sprintf("%s wins %s of the games with it and %s without (%s percentage points, 95%% interval %s)", e.on.sideTitle(side), rate(e.on), rate(e.off), change, interval)
	lead, leadInterval := e.Lead.Spell(1, 1)
	moved := func(m sim.Moments) bool { return m.Squares.Sign() != 0 }
	switch contrast := e.Flipped.tally.Contrast; {
	case wins.IsClear():
		return fmt.Sprintf("%s matters: %s.", e.Option, figures)
	case e.Lead.IsClear():
		return fmt.Sprintf("%s changes the lead of %s by %s (95%% interval %s), but not clearly who wins.", e.Option, e.on.sideTitle(e.on.rivals[0]), lead, leadInterval)
	case wins.Change == 0 && !slices.ContainsFunc(contrast.Scores, moved):
		return e.Option + " changed no score in any game."
	}
	return fmt.Sprintf("%s has no effect that these games can tell from luck: %s.", e.Option, figures)
}

func (c *comparison) verdict() string {
	if len(c.Effects) == 1 {
		return c.Effects[0].Verdict
	}
	var clear []string
	for _, e := range c.Effects {
		if _, wins := e.gainer(); wins.IsClear() {
			clear = append(clear, e.Option)
		}
	}
	if clear == nil {
		return "No option clearly changes who wins."
	}
	return "Who wins clearly depends on " + phrase.And(clear) + "."
}

func (c *comparison) Document(pictures bool) *page.Document {
	first := c.Baseline
	d := &page.Document{Title: phrase.Title(first.s.Title, first.s.Name), Summary: c.Verdict, Facts: first.conditions(" for each setting")}
	overview := []page.Block{{Notes: []string{
		"Each option is played on and off with the same seeds, and the others as given above.",
	}}}
	for _, e := range c.Effects {
		if len(c.Effects) > 1 {
			overview[0].Points = append(overview[0].Points, e.Verdict)
		}
	}
	if pictures {
		overview[0].Wide = true
		overview = append(overview, page.Block{Title: "Change in the share of wins", Figure: c.shifts()}, page.Block{Title: "How the games end", Figure: c.stacks()})
	}
	d.Sections = []page.Section{{Title: "What the options do", Blocks: overview}}
	labels, reports := []string{"the baseline"}, []*summary{first}
	each := page.Section{Title: "Option by option"}
	for _, e := range c.Effects {
		each.Blocks = append(each.Blocks, page.Block{Title: phrase.Option(first.s.Options[first.s.OptionIndex(e.Option)]), Table: c.table(&e)})
		labels, reports = append(labels, e.setting()), append(reports, e.Flipped)
	}
	each.Blocks = append(each.Blocks, page.Block{Wide: true, Notes: []string{"A change is on less off, seed by seed; that of a share is in percentage points. With a *, its interval leaves out 0."}})
	d.Sections = append(d.Sections, each)
	if points := sharedFindings("With", "every setting", labels, reports); points != nil {
		d.Sections = append(d.Sections, page.Section{Title: "What stands out", Blocks: []page.Block{{Points: points, Notes: []string{first.meaningOfNever()}}}})
	}
	d.Sections = append(d.Sections, page.Section{Title: "Games to watch", Blocks: []page.Block{{Commands: typicalGames(labels, reports)}}})
	return d
}

func typicalGames(labels []string, reports []*summary) (commands []page.Command) {
	for i, r := range reports {
		typical := r.commands()[0]
		typical.Purpose = strings.Replace(typical.Purpose, ":", " with "+labels[i]+":", 1)
		commands = append(commands, typical)
	}
	return commands
}

// setting says how the flipped games differ from the baseline.
func (e *effect) setting() string { return e.Option + " " + phrase.OnOff(e.Flipped == e.on) }

func (c *comparison) table(e *effect) *page.Table {
	table := page.NewTable("", "#off", "#on", "#change", "#95% interval")
	add := func(head page.Cell, off, on string, d page.Difference, times float64, decimals int) {
		change, interval := d.Spell(times, decimals)
		if d.IsClear() {
			change = "* " + change
		}
		table.Add(head, page.Text(off), page.Text(on), page.Cell{Text: change, Strong: d.IsClear()}, page.Text(interval))
	}
	endings := sim.Endings(e.on.s)
	for _, o := range e.on.outcomes(c.Draws > 0, c.Unfinished > 0) {
		head := page.Cell{Text: o.Label, Swatch: &o.Color}
		if o.index < len(e.on.s.Sides) {
			head.Text = "Wins of " + o.Label
		}
		add(head, e.off.rate(o).Percent(), e.on.rate(o).Percent(), e.outcomeShift(o.index), 100, 0)
		for i, level := range e.Levels {
			if e.on.s.SideIndex(level.Side) == o.index {
				key := e.on.endingKey(o, endings[i])
				add(page.Cell{Text: level.Level, Swatch: &key.Color, Indent: 1}, e.off.VictoryLevels[i].Percent(), e.on.VictoryLevels[i].Percent(), level.Difference, 100, 0)
			}
		}
	}
	for _, i := range e.on.rivals {
		side := e.on.s.Sides[i]
		add(page.Text("Score of "+e.on.sideTitle(i)), decimal(e.off.Scores[side.Name].Mean).Text, decimal(e.on.Scores[side.Name].Mean).Text, e.Scores[side.Name], 1, 1)
	}
	add(page.Text("Lead of "+e.on.sideTitle(e.on.rivals[0])), e.off.meanLead(), e.on.meanLead(), e.Lead, 1, 1)
	return table
}

// meanLead is the first side's. With more than two sides the tallies do not tell it.
func (r *summary) meanLead() string {
	if len(r.rivals) > 2 {
		return ""
	}
	return fmt.Sprintf("%.1f", ratio(r.tally.Scores[r.rivals[0]].Sum-r.tally.Scores[r.rivals[1]].Sum, int64(r.Games)))
}

func (c *comparison) shifts() *page.Figure {
	var shifts []page.Shift
	for _, e := range c.Effects {
		for _, i := range e.on.rivals {
			key := e.on.sideKey(i)
			key.Label = e.Option + ": " + key.Label
			shifts = append(shifts, page.Shift{Key: key, Difference: e.Wins[e.on.s.Sides[i].Name]})
		}
	}
	return page.Shifts("What each option does to each side's share of the wins, with its 95% interval", "percentage points, with the option on", shifts)
}

func (c *comparison) stacks() *page.Figure {
	endings, keys := c.Baseline.spectrum(c.Draws > 0, c.Unfinished > 0)
	stacks := []page.Stack{c.Baseline.stack("the baseline", endings)}
	for _, e := range c.Effects {
		stacks = append(stacks, e.Flipped.stack(e.setting(), endings))
	}
	return page.Stacks("How the games end with each setting", keys, stacks)
}
