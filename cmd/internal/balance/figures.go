package balance

import (
	"fmt"
	"maps"
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
)

const (
	groundSide  = 1200
	mostRibbons = 24
)

func (r *summary) winBars() page.Block {
	var keys []page.Key
	var rates []page.Estimate
	for _, o := range r.outcomes(r.Draws > 0, r.Unfinished > 0) {
		keys, rates = append(keys, o.Key), append(rates, r.rate(o))
	}
	return page.Block{Title: "Share of the games", Figure: page.Bars("Each side's share of the wins, with its 95% interval", keys, rates)}
}

func (r *summary) histograms() []page.Block {
	frequencies := func(key page.Key, s *sim.Spread) page.Frequencies {
		f := page.Frequencies{Key: key, Counts: map[int64]int{}}
		for value, bucket := range s.Ascending {
			f.Counts[value] = bucket.Count
		}
		return f
	}
	var scores []page.Frequencies
	var grain int64
	for _, side := range r.rivals {
		scores, grain = append(scores, frequencies(r.sideKey(side), &r.tally.Scores[side])), max(grain, r.tally.Scores[side].Width())
	}
	lengths := frequencies(page.Key{Label: "Turns", Color: draw.RGB(0x66744d)}, &r.tally.Lengths)
	blocks := []page.Block{{Title: "Games by final score", Figure: page.Histogram("How often each side reached each score", "score", grain, scores...)}}
	if r.Lengths.Least < r.Lengths.Greatest || r.standing().decided == 0 {
		return append(blocks, page.Block{Title: "Games by length", Figure: page.Histogram("How long the games lasted", "turns", r.tally.Lengths.Width(), lengths)})
	}
	// Games of one length make a dull picture, so the margins take its place.
	var margins []page.Frequencies
	grain = 1
	for _, side := range r.rivals {
		if won := &r.tally.Outcomes[side].Margins; won.Count > 0 {
			margins, grain = append(margins, frequencies(r.sideKey(side), won)), max(grain, won.Width())
		}
	}
	return append(blocks, page.Block{Title: "Wins by margin", Figure: page.Histogram("By how many points each side won", "points", grain, margins...)})
}

func (r *summary) heatMaps() []page.Block {
	m := r.s.Map
	ground := draw.Map(m, draw.CellFor(m, groundSide))
	heat := func(title, what string, counts sim.Counts) page.Block {
		cells := slices.Sorted(maps.Keys(counts))
		slices.SortStableFunc(cells, func(a, b int) int { return counts[b] - counts[a] })
		var hottest []string
		for _, cell := range cells[:min(len(cells), 3)] {
			hottest = append(hottest, phrase.Where(m, m.Location(cell)))
		}
		note := "No unit was destroyed."
		if hottest != nil {
			note = fmt.Sprintf("%s: most at %s.", what, phrase.List(hottest, 3))
		}
		return page.Block{Title: title, Figure: page.Heat(what+", over the map", m, ground, counts, r.Games), Notes: []string{note}}
	}
	return []page.Block{heat("Fighting", "Attacks and shots", r.tally.Fights), heat("Losses", "Units destroyed", r.tally.Losses)}
}

func (r *summary) ribbons() page.Block {
	var keys []page.Key
	for side := range r.s.Sides {
		keys = append(keys, r.sideKey(side))
	}
	var ribbons []page.Ribbon
	for _, o := range r.Objectives[:min(len(r.Objectives), mostRibbons)] {
		ribbon := page.Ribbon{Label: o.where}
		for _, side := range r.s.Sides {
			ribbon.Shares = append(ribbon.Shares, r.shares(o.Holders[side.Name].ByTurn))
		}
		ribbons = append(ribbons, ribbon)
	}
	note := "The share of the games in which each side holds it at the end of a turn. In the rest nobody does, or the game is over."
	if len(ribbons) < len(r.Objectives) {
		note += fmt.Sprintf(" Only the first %d objectives are drawn.", len(ribbons))
	}
	return page.Block{Title: "Who holds what when", Figure: page.Ribbons("Who holds each objective, turn by turn", r.HeldTurns, keys, ribbons), Notes: []string{note}}
}
