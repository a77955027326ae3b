package balance

import (
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/sim"
)

// victoryLevel counts one side's wins at one level.
type victoryLevel struct {
	Side  string `json:"side"`
	Level string `json:"level"`
	Games int    `json:"games"`
	page.Estimate
}

func (r *summary) victoryLevels() []victoryLevel {
	all := []victoryLevel{}
	for i, ending := range sim.Endings(r.s) {
		if r.hasLevel(ending) {
			games := r.tally.Endings[i]
			all = append(all, victoryLevel{r.s.Sides[ending.Outcome].Name, r.s.Victory.Levels[ending.Level].Name, games, wilson(games, r.Games)})
		}
	}
	return all
}

func (r *summary) hasLevel(ending sim.Ending) bool {
	return ending.Outcome < len(r.s.Sides) && len(r.s.Victory.Levels) > 0
}

// spectrum orders the endings from the first side's greatest victory through the draws to the others'.
func (r *summary) spectrum(draws, unfinished bool) (endings []int, keys []page.Key) {
	all, outcomes, sides := sim.Endings(r.s), r.outcomes(draws, unfinished), len(r.rivals)
	for _, o := range slices.Concat(outcomes[:1], outcomes[sides:], outcomes[1:sides]) {
		from := len(keys)
		for i, ending := range all {
			if ending.Outcome == o.index {
				endings, keys = append(endings, i), append(keys, r.endingKey(o, ending))
			}
		}
		if o.index != r.rivals[0] {
			slices.Reverse(endings[from:])
			slices.Reverse(keys[from:])
		}
	}
	return endings, keys
}

// endingKey pales a side's colour for its lesser victories.
func (r *summary) endingKey(o outcome, ending sim.Ending) page.Key {
	if !r.hasLevel(ending) {
		return o.Key
	}
	levels := r.s.Victory.Levels
	return page.Key{Label: o.Label + ": " + levels[ending.Level].Name, Color: draw.Mix(o.Color, draw.RGB(0xffffff), 0.8*float64(ending.Level)/float64(len(levels)))}
}

func (r *summary) stack(label string, endings []int) page.Stack {
	stack := page.Stack{Label: label}
	for _, ending := range endings {
		stack.Shares = append(stack.Shares, ratio(r.tally.Endings[ending], r.Games))
	}
	return stack
}

func (r *summary) levelsBlock(pictures bool) page.Block {
	endings, keys := r.spectrum(r.Draws > 0, r.Unfinished > 0)
	block := page.Block{Title: "Levels of victory", Table: page.NewTable("result", "#games", "#share", "#95% interval")}
	for i, ending := range endings {
		rate := wilson(r.tally.Endings[ending], r.Games)
		block.Table.Add(page.Cell{Text: keys[i].Label, Swatch: &keys[i].Color}, page.Number(r.tally.Endings[ending]), page.Text(rate.Percent()), page.Text(rate.Interval()))
	}
	if pictures {
		block.Figure = page.Stacks("The share of the games that ended at each level", keys, []page.Stack{r.stack("", endings)})
		block.Figure.Legend = nil // the table has the colours
	}
	return block
}

func (r *summary) judgeLevels(found *findings) {
	var unreached []string
	for _, level := range r.s.Victory.Levels {
		if !slices.ContainsFunc(r.VictoryLevels, func(won victoryLevel) bool { return won.Level == level.Name && won.Games > 0 }) {
			unreached = append(unreached, level.Name)
		}
	}
	found.addEach("level-never-reached", "No game ends at the level “%s”.", unreached)
}
