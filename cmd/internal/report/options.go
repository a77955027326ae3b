package report

import (
	"fmt"
	"maps"
	"slices"

	"e2/cmd/internal/diff"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// mostEffects keeps an option that brings a whole army to a page.
const mostEffects = 40

var effectWords = map[diff.Kind]string{diff.Added: "adds", diff.Removed: "removes", diff.Changed: "changes"}

// options reports what turning each one on does while the others stay as chosen.
func (r reading) options() page.Section {
	var blocks []page.Block
	chosen := r.known().Options
	for i, option := range r.source.Options {
		off, on := r.with(option.Name, false), r.with(option.Name, true)
		table, effects := page.NewTable("turned on, it", "in", "what"), diff.Effects(off, on)
		for _, effect := range effects[:min(len(effects), mostEffects)] {
			table.Add(page.Text(effectWords[effect.Kind]), page.Text(effect.Topic), page.Text(effect.Sentence()))
		}
		for condition := range on.Conditions() {
			if mentions(condition, option.Name) {
				table.Add(page.Text("counts"), page.Text("a condition"), page.Text(condition.String()))
			}
		}
		block := page.Block{Title: phrase.Option(option), Table: table.Trimmed(), Wide: true}
		note := fmt.Sprintf("It is %s by default, and %s in this report.", phrase.OnOff(option.On), phrase.OnOff(chosen[i].On))
		switch {
		case len(effects) > mostEffects:
			note += " It makes " + phrase.Count(len(effects)-mostEffects, "more change") + "."
		case block.Table == nil && r.side != scenario.Nobody:
			note += " It changes nothing that this side is told beforehand."
		case block.Table == nil:
			note += " It changes nothing while the other options stand as they do."
		}
		block.Notes = []string{note}
		blocks = append(blocks, block)
	}
	return section("Options", blocks...)
}

// with gives what the reader would know if one option were set otherwise.
func (r reading) with(option string, on bool) *scenario.Scenario {
	r.choices = maps.Collect(maps.All(r.choices))
	r.choices[option] = on
	return r.known()
}

func mentions(e *scenario.Expr, option string) bool {
	return e.Op == scenario.OptionConstant && e.Name == option || slices.ContainsFunc(e.Args, func(arg scenario.Expr) bool { return mentions(&arg, option) })
}
