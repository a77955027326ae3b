package balance

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// event is the history of one cue of an event that has a name or is not certain.
type event struct {
	Name  string `json:"name,omitempty"`
	Cue   string `json:"cue"`
	Games int    `json:"games"`
	page.Estimate
	MeanTurn  float64 `json:"mean_turn,omitempty"`
	FirstTurn int     `json:"first_turn,omitempty"`
	LastTurn  int     `json:"last_turn,omitempty"`
	// ByTurn counts the games in which it had fired by each of the summary's HeldTurns.
	ByTurn []int `json:"by_turn"`
	// Wins are those of the games in which it fired.
	Wins map[string]int `json:"wins"`

	source *scenario.Event
}

func (r *summary) events() []event {
	all := []event{}
	for i, history := range r.tally.Events {
		source := &r.s.Events[i]
		if source.IsCertain() && source.Name == "" {
			continue
		}
		e := event{Name: source.Name, Cue: source.Cue(), Games: history.Turns.Total(), Wins: map[string]int{}, source: source}
		e.Estimate, e.ByTurn = wilson(e.Games, r.Games), holderOf(history.Turns, 0, r.HeldTurns).ByTurn
		sum := 0
		for _, turn := range slices.Sorted(maps.Keys(history.Turns)) {
			e.FirstTurn, e.LastTurn, sum = cmp.Or(e.FirstTurn, turn), turn, sum+turn*history.Turns[turn]
		}
		for _, side := range r.rivals {
			e.Wins[r.s.Sides[side].Name] = history.Outcomes[side]
		}
		e.MeanTurn = ratio(sum, e.Games)
		all = append(all, e)
	}
	return all
}

func (r *summary) eventBlocks(pictures bool) []page.Block {
	table := page.NewTable("event", "#fires in", "#mean turn", "#turns", "#"+r.sideTitle(r.rivals[0])+" wins with", "#without", "cue")
	var ribbons []page.Ribbon
	for _, e := range r.Events {
		cells := make([]page.Cell, 4)
		if e.Games > 0 {
			cells[0], cells[1] = decimal(e.MeanTurn), page.Text(turnSpan(e.FirstTurn, e.LastTurn))
		}
		if won := e.Wins[r.s.Sides[r.rivals[0]].Name]; r.splits(e) {
			cells[2], cells[3] = page.Text(phrase.Percent(ratio(won, e.Games))), page.Text(phrase.Percent(ratio(r.tally.Wins(r.rivals[0])-won, r.Games-e.Games)))
		}
		table.Add(slices.Concat([]page.Cell{page.Text(cmp.Or(e.Name, "(no name)")), shareCell(e.Share)}, cells, []page.Cell{page.Text(e.Cue)})...)
		if e.Games > 0 && !e.source.IsCertain() && len(ribbons) < mostRibbons {
			ribbons = append(ribbons, page.Ribbon{Label: cmp.Or(e.Name, e.Cue), Shares: [][]float64{r.shares(e.ByTurn)}})
		}
	}
	table.Wide = true
	blocks := []page.Block{{Table: table.Trimmed()}}
	if slices.ContainsFunc(r.Events, r.splits) {
		blocks[0].Notes = []string{"“With” and “without” split the games by whether it fired, where each has ten. A trigger may be a sign of who is winning rather than the cause."}
	}
	if pictures && ribbons != nil {
		keys := []page.Key{{Label: "Share of the games in which it has fired", Color: draw.RGB(0x66744d)}}
		blocks = slices.Insert(blocks, 0, page.Block{Title: "What has happened when", Figure: page.Ribbons("How often each event has fired, turn by turn", r.HeldTurns, keys, ribbons)})
	}
	return blocks
}

// splits tells whether there are enough games with an event and without it to set them side by side.
func (r *summary) splits(e event) bool { return min(e.Games, r.Games-e.Games) >= enoughGames/2 }

func turnSpan(first, last int) string {
	if first == last {
		return fmt.Sprint(first)
	}
	return fmt.Sprint(first, "..", last)
}

func (r *summary) judgeEvents(found *findings) {
	var never, always []string
	for _, e := range r.Events {
		what := "“" + e.Cue + "”"
		if e.Name != "" {
			what = fmt.Sprintf("%s (%s)", e.Name, e.Cue)
		}
		holds, settled := r.s.Settles(e.source.When)
		if e.Games == 0 && (holds || !settled) {
			never = append(never, what)
		} else if e.Games == r.Games && !settled && dependsOnPlay(e.source.When) {
			always = append(always, what)
		}
	}
	found.addEach("event-never-fires", "The event %s never fires.", never)
	found.addEach("trigger-always-fires", "The trigger %s fires in every game.", always)
}

// dependsOnPlay is false of a condition that only follows the calendar or other events, and so may be meant to fire
// every time.
func dependsOnPlay(e *scenario.Expr) bool {
	if e.IsOperator() {
		return slices.ContainsFunc(e.Args, func(arg scenario.Expr) bool { return dependsOnPlay(&arg) })
	}
	return !e.IsConstant() && !slices.Contains([]string{"turn", "weather", "happened", "arrived"}, e.Op)
}
