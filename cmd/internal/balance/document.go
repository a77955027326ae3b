package balance

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Document leaves out the figures unless asked for them, since the map takes a while to paint.
func (r *summary) Document(pictures bool) *page.Document {
	d := &page.Document{Title: phrase.Title(r.s.Title, r.s.Name), Summary: r.Verdict, Facts: r.conditions("")}
	add := func(title string, blocks ...page.Block) {
		d.Sections = append(d.Sections, page.Section{Title: title, Blocks: blocks})
	}
	add("What stands out", r.findingsBlock())
	add("Results", r.results(pictures)...)
	if r.Economy != nil {
		add("The war", r.warBlocks()...)
		add("The economies", r.economyBlocks(pictures)...)
	}
	if r.Conquest != nil && (r.Economy == nil || r.s.Victory.Conquest) {
		add("Cities", r.cityBlocks()...)
	}
	if len(r.Units) > 0 {
		add("Units", page.Block{Table: r.unitTable(), Notes: []string{"Means for one game, of all the side's units of the type together."}})
	}
	// Games on worlds of their own have no ground in common.
	if pictures && len(r.tally.Fights) > 0 && r.s.Map.Recipe == nil {
		add("The field", r.heatMaps()...)
	}
	if len(r.Objectives) > 0 {
		add("Objectives", r.objectiveBlocks(pictures)...)
	}
	if len(r.Exits) > 0 {
		add("Exits", r.exitsBlock())
	}
	if len(r.Events) > 0 {
		add("Events", r.eventBlocks(pictures)...)
	}
	add("Games to watch", page.Block{Commands: r.commands()})
	return d
}

func (r *summary) conditions(ofEach string) []page.Fact {
	var levels []string
	for _, side := range r.rivals {
		levels = append(levels, r.levelOf(side))
	}
	if !r.levelsDiffer() {
		levels = []string{levels[0] + " on every side"}
	}
	facts := []page.Fact{
		{Label: "Played", Value: phrase.Count(r.Games, "game") + ofEach + ", " + r.Sequencing},
		{Label: "Seeds", Value: fmt.Sprint(r.Seed, " to ", r.Seed+uint64(r.Games-1))},
		{Label: "Computer", Value: strings.Join(levels, " against ")},
	}
	if r.Visibility != "" {
		facts = append(facts, page.Fact{Label: "Visibility", Value: r.Visibility})
	}
	if len(r.Industry) > 0 {
		facts = append(facts, page.Fact{Label: "Industry", Value: strings.Join(r.industries(), ", ")})
	}
	if len(r.s.Options) > 0 {
		facts = append(facts, page.Fact{Label: "Options", Value: phrase.Settings(r.s.Options)})
	}
	return facts
}

// industries spells the chosen multiples as --industry takes them.
func (t *totals) industries() (settings []string) {
	for _, force := range slices.Sorted(maps.Keys(t.Industry)) {
		settings = append(settings, force+"="+t.Industry[force].String())
	}
	return settings
}

// levelOf names the nations only where those of the side are played differently.
func (r *summary) levelOf(side int) string {
	var levels, each []string
	for _, seat := range r.s.Seats() {
		if seat.Side == side {
			levels, each = append(levels, r.Levels[seat.Name]), append(each, phrase.Title(seat.Title, seat.Name)+" "+r.Levels[seat.Name])
		}
	}
	if len(slices.Compact(levels)) == 1 {
		return levels[0]
	}
	return strings.Join(each, ", ")
}

func (r *summary) levelsDiffer() bool {
	return len(slices.Compact(slices.Collect(maps.Values(r.Levels)))) > 1
}

func (r *summary) findingsBlock() (block page.Block) {
	for _, f := range r.Findings {
		block.Points = append(block.Points, f.Text)
	}
	if caveat := r.caveat(); caveat != "" {
		block.Notes = []string{caveat}
	} else if block.Points == nil {
		block.Prose = "Nothing does."
	} else if slices.ContainsFunc(r.Findings, finding.isAbsolute) {
		block.Notes = []string{r.meaningOfNever()}
	}
	return block
}

// meaningOfNever is the rule of three.
func (r *summary) meaningOfNever() string {
	return fmt.Sprintf("“Never” and “every” speak of %d games, which may miss what happens in fewer than one in %d.", r.Games, r.Games/3)
}

func (r *summary) results(pictures bool) []page.Block {
	wins, spreads := page.NewTable("side", "computer", "#wins", "#share", "#95% interval"), page.NewTable("", "#mean", "#least", "#lower quartile", "#median", "#upper quartile", "#greatest")
	addSpread := func(head page.Cell, s spread) {
		spreads.Add(head, decimal(s.Mean), page.Number(s.Least), page.Number(s.Lower), page.Number(s.Median), page.Number(s.Upper), page.Number(s.Greatest))
	}
	for _, o := range r.outcomes(r.Draws > 0, r.Unfinished > 0) {
		count, level := r.tally.Outcomes[o.index].Margins.Count, ""
		if o.index < len(r.s.Sides) {
			level = r.levelOf(o.index)
			addSpread(page.Cell{Text: "Score of " + o.Label, Swatch: &o.Color}, r.Scores[r.s.Sides[o.index].Name])
		}
		rate := r.rate(o)
		wins.Add(page.Cell{Text: o.Label, Swatch: &o.Color}, page.Text(level), page.Number(count), page.Text(rate.Percent()), page.Text(rate.Interval()))
	}
	addSpread(page.Text("Turns played"), r.Lengths)
	var levels []page.Block
	if len(r.VictoryLevels) > 0 {
		levels = append(levels, r.levelsBlock(pictures))
	}
	if !pictures {
		return slices.Concat([]page.Block{{Table: wins}}, levels, []page.Block{{Table: spreads}})
	}
	return slices.Concat([]page.Block{{Title: "Wins", Table: wins}, r.winBars()}, levels, r.histograms(), []page.Block{{Table: spreads}})
}

func (r *summary) unitTable() *page.Table {
	table := page.NewTable("type", "side", "#units", "#built", "#attacks", "#defences", "#shots", "#damage dealt", "#damage taken", "#kills", "#losses", "#shot down", "#out of fuel", "#garrisons", "#exits", "#survive")
	mean := r.mean
	ifAny := func(total int) page.Cell {
		if total == 0 {
			return page.Cell{}
		}
		return mean(total)
	}
	usual := mean
	if r.s.Technology.Combat.Volley {
		usual = ifAny // a hit destroys, and does no damage
	}
	for _, u := range r.Units {
		counter, surviving := draw.CounterOf(r.s, &engine.Unit{Type: u.unitType, Force: r.firstForce(u.side)}), ratio(u.Fielded-u.Lost, u.Fielded)
		counter.Strength = 0
		exits, survive := page.Cell{}, shareCell(surviving)
		if r.s.Technology.Types[u.unitType].Missile != nil {
			survive = page.Cell{}
		}
		if len(r.Exits) > 0 {
			exits = mean(u.Exited)
		}
		table.Add(page.Cell{Text: r.typeTitle(u.unitType), Counter: &counter}, page.Text(r.sideTitle(u.side)), mean(u.Fielded), ifAny(u.Built), mean(u.Attacks),
			mean(u.Defences), usual(u.Shots), usual(u.Dealt), usual(u.Taken), mean(u.Kills), mean(u.Lost), ifAny(u.ShotDown), ifAny(u.Crashed), ifAny(u.Garrisons), exits, survive)
	}
	return table.Trimmed()
}

func (r *summary) mean(total int) page.Cell {
	if total == 0 {
		return page.Cell{Text: "-", Tone: page.Quiet}
	}
	return decimal(float64(total) / float64(r.Games))
}

// outcome is an index into a tally's outcomes, and how it is shown.
type outcome struct {
	page.Key
	index int
}

func (r *summary) outcomes(draws, unfinished bool) (all []outcome) {
	for _, side := range r.rivals {
		all = append(all, outcome{r.sideKey(side), side})
	}
	if draws {
		all = append(all, outcome{page.Key{Label: "Drawn", Color: draw.RGB(0xa39c85)}, len(r.s.Sides)})
	}
	if unfinished {
		all = append(all, outcome{page.Key{Label: "Unfinished", Color: draw.RGB(0x565d69)}, len(r.s.Sides) + 1})
	}
	return all
}

func (r *summary) rate(o outcome) page.Estimate {
	return wilson(r.tally.Outcomes[o.index].Margins.Count, r.Games)
}

func (r *summary) firstForce(side int) int {
	return slices.IndexFunc(r.s.Forces, func(f scenario.Force) bool { return f.Side == side })
}

func (r *summary) sideKey(side int) page.Key {
	return page.Key{Label: r.sideTitle(side), Color: draw.RGB(r.s.Forces[r.firstForce(side)].Color)}
}

func (r *summary) sideTitle(side int) string {
	return phrase.ByTitle.Side(r.s, side)
}

func (r *summary) typeTitle(unitType int) string {
	kind := &r.s.Technology.Types[unitType]
	return phrase.Title(kind.Title, kind.Name)
}

func decimal(x float64) page.Cell {
	if x > 0 && x < 0.05 {
		return page.Text("<0.1")
	}
	return page.Text(fmt.Sprintf("%.1f", x))
}

// shareCell has a bar even for 0, which keeps the figures of a column in line.
func shareCell(share float64) page.Cell {
	return page.Cell{Text: phrase.Percent(share), Share: max(share, 1e-6)}
}
