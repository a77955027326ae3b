package balance

import (
	"fmt"
	"math"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine/scenario"
)

// mostStages is how many turns the table of cities held has.
const mostStages = 10

// conquest is the report on the wars for the cities.
type conquest struct {
	Games int `json:"games"`
	page.Estimate
	Lengths    spread           `json:"lengths"`
	Clashes    int              `json:"games_with_a_clash"`
	FirstClash spread           `json:"first_clash"`
	Neutral    int              `json:"neutral_at_end"`
	Sides      map[string]realm `json:"sides"`
}

type realm struct {
	sim.Realm
	AtStart int   `json:"at_start"`
	AtEnd   int   `json:"at_end"`
	ByTurn  []int `json:"by_turn"`
}

func (r *summary) conquest() *conquest {
	t := r.tally.Conquest
	if t == nil {
		return nil
	}
	c := &conquest{t.Lengths.Count, wilson(t.Lengths.Count, r.Games), spreadOf(&t.Lengths), t.Clashes.Count, spreadOf(&t.Clashes), t.Neutral, map[string]realm{}}
	for side, tally := range t.Realms {
		own := realm{Realm: tally, AtStart: tally.Held(0), AtEnd: tally.Held(math.MaxInt)}
		for _, turn := range r.HeldTurns {
			own.ByTurn = append(own.ByTurn, tally.Held(turn))
		}
		own.Changes = nil
		c.Sides[r.s.Sides[side].Name] = own
	}
	return c
}

func (r *summary) when(games int, turns spread) string {
	if games == 0 {
		return "in no game"
	}
	return fmt.Sprintf("in %d of %s, on turn %d at the median (%d to %d)", games, phrase.Count(r.Games, "game"), turns.Median, turns.Least, turns.Greatest)
}

// stages picks a few of the HeldTurns at even steps, by index, and ends with the last.
func (r *summary) stages() (picked []int) {
	step := (len(r.HeldTurns) + mostStages - 1) / mostStages
	for i := (len(r.HeldTurns) - 1) % step; i < len(r.HeldTurns); i += step {
		picked = append(picked, i)
	}
	return picked
}

func (r *summary) cityBlocks() []page.Block {
	c := r.Conquest
	facts := []page.Fact{
		{Label: "A side first takes a rival's city", Value: r.when(c.Clashes, c.FirstClash)},
		{Label: "Still neutral at the end", Value: decimal(ratio(c.Neutral, r.Games)).Text},
	}
	if r.s.Victory.Conquest {
		facts = slices.Insert(facts, 0, page.Fact{Label: "Ended by conquest", Value: r.when(c.Games, c.Lengths)})
	}
	sides := page.NewTable("side", "#at the start", "#taken neutral", "#taken from rivals", "#lost", "#at the end", "#conquered")
	growth := page.NewTable("#turn")
	for i, side := range r.s.Sides {
		own, key, conquered := c.Sides[side.Name], r.sideKey(i), page.Cell{}
		if r.s.Victory.Conquest {
			conquered = shareCell(ratio(own.Conquered, r.Games))
		}
		sides.Add(page.Cell{Text: key.Label, Swatch: &key.Color}, r.mean(own.AtStart), r.mean(own.Settled), r.mean(own.Taken), r.mean(own.Lost), r.mean(own.AtEnd), conquered)
		growth.Columns = append(growth.Columns, page.Column{Title: key.Label, Numeric: true, Swatch: &key.Color})
	}
	most := 1
	for _, own := range c.Sides {
		most = max(most, slices.Max(own.ByTurn))
	}
	for _, i := range r.stages() {
		row := []page.Cell{page.Number(r.HeldTurns[i])}
		for _, side := range r.s.Sides {
			cell := r.mean(c.Sides[side.Name].ByTurn[i])
			cell.Share = max(ratio(c.Sides[side.Name].ByTurn[i], most), 1e-6)
			row = append(row, cell)
		}
		growth.Add(row...)
	}
	return []page.Block{
		{Facts: facts}, {Table: sides.Trimmed(), Notes: []string{"Means for one game."}},
		{Title: "Cities held", Table: growth, Notes: []string{"Means at the end of the turn. A game that is over counts as it ended."}},
	}
}

func (r *summary) judgeCities(found *findings) {
	c := r.Conquest
	if c == nil {
		return
	}
	switch {
	case c.Clashes == 0:
		found.add("never-clash", "No side ever takes a city from another.")
	case c.Games == 0 && r.s.Victory.Conquest:
		found.add("never-conquered", "No game ends by conquest.")
	}
	taken := 0
	for _, own := range c.Sides {
		taken += own.Settled
	}
	if c.Neutral > taken && r.Economy == nil {
		found.add("many-neutral", "More cities stay neutral than are taken: %s in a game, against %s.", decimal(ratio(c.Neutral, r.Games)).Text, decimal(ratio(taken, r.Games)).Text)
	}
	var unbuilt []string
	for unitType, kind := range r.s.Technology.Types {
		if kind.Build != nil && !slices.ContainsFunc(r.Units, func(u troops) bool { return u.unitType == unitType && u.Built > 0 }) {
			unbuilt = append(unbuilt, r.typeTitle(unitType))
		}
	}
	if unbuilt != nil {
		found.add("never-built", "No city ever finishes these types: %s.", phrase.List(unbuilt, 2*mostNamed))
	}
}

// judgeFuel speaks up once a fifth of a type's units are surely lost for want of fuel.
func (r *summary) judgeFuel(found *findings) {
	var stranded []string
	for _, u := range r.Units {
		if wilson(u.Crashed, u.Fielded).Low > 0.2 {
			stranded = append(stranded, fmt.Sprintf("%s of %s (%s)", r.typeTitle(u.unitType), r.sideTitle(u.side), phrase.Percent(ratio(u.Crashed, u.Fielded))))
		}
	}
	found.addEach("out-of-fuel", "Many a %s runs out of fuel.", stranded)
}

// hasAnotherTask tells a type that is there to carry or to watch.
func hasAnotherTask(kind *scenario.UnitType) bool { return kind.Hold != nil || kind.Sight > 0 }
