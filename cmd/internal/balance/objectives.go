package balance

import (
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine/scenario"
)

// objective is the history of a location with one or more objectives.
type objective struct {
	At string `json:"at"`
	// Pays names the sides that it is worth anything to, unless that is all of them.
	Pays      []string          `json:"for,omitempty"`
	Captures  int               `json:"captures"`
	Contested int               `json:"games_captured"`
	Holders   map[string]holder `json:"holders"`

	where string
	// favoured are the sides that have an objective of their own there.
	favoured []string
}

type holder struct {
	// Turns is a total over all games.
	Turns int `json:"turns"`
	AtEnd int `json:"at_end"`
	// ByTurn counts the games in which the side held it after each of the summary's HeldTurns.
	ByTurn []int `json:"by_turn"`
}

func holderOf(changes sim.Counts, atEnd int, turns []int) holder {
	h, games, turn := holder{AtEnd: atEnd}, 0, 1
	for _, sampled := range turns {
		for ; turn <= sampled; turn++ {
			games += changes[turn]
			h.Turns += games
		}
		h.ByTurn = append(h.ByTurn, games)
	}
	return h
}

func (r *summary) objectives() []objective {
	paid := map[scenario.Location][]string{}
	for _, o := range r.s.Objectives {
		paid[o.At] = append(paid[o.At], o.For)
	}
	all := []objective{}
	for i, at := range sim.Sites(r.s) {
		history := r.tally.Objectives[i]
		o := objective{At: at.String(), Captures: history.Captures, Contested: history.Contested, Holders: map[string]holder{}, where: phrase.Where(r.s.Map, at)}
		o.favoured = slices.DeleteFunc(slices.Clone(paid[at]), func(side string) bool { return side == "" })
		if len(o.favoured) == len(paid[at]) && len(o.favoured) < len(r.rivals) {
			o.Pays = o.favoured
		}
		for side := range r.s.Sides {
			o.Holders[r.s.Sides[side].Name] = holderOf(history.Changes[side], history.Final[side], r.HeldTurns)
		}
		all = append(all, o)
	}
	return all
}

func (r *summary) payees(o objective) (titles []string) {
	for _, name := range o.Pays {
		titles = append(titles, r.sideTitle(r.s.SideIndex(name)))
	}
	return titles
}

func (r *summary) objectiveBlocks(pictures bool) []page.Block {
	table := page.NewTable("objective", "pays only", "#taken in", "held by", "#of the time", "#at the end", "mostly on turns")
	for _, o := range r.Objectives {
		head := []page.Cell{page.Text(o.where), page.Text(strings.Join(r.payees(o), ", ")), page.Text(phrase.Percent(ratio(o.Contested, r.Games)))}
		for side := range r.s.Sides {
			if h := o.Holders[r.s.Sides[side].Name]; h.Turns > 0 {
				key := r.sideKey(side)
				table.Add(append(head, page.Cell{Text: key.Label, Swatch: &key.Color}, page.Text(phrase.Percent(ratio(int64(h.Turns), r.Turns))),
					page.Text(phrase.Percent(ratio(h.AtEnd, r.Games))), page.Text(r.usualTurns(h)))...)
				head = make([]page.Cell, len(head))
			}
		}
		if head[0].Text != "" {
			table.Add(append(head, page.Cell{Text: "nobody", Tone: page.Quiet}, page.Cell{}, page.Cell{}, page.Cell{})...)
		}
	}
	table.Wide = true
	blocks := []page.Block{{Table: table.Trimmed(), Notes: []string{"“Taken in” and “at the end” are shares of the games. “Mostly” is in more than half of them."}}}
	if pictures {
		blocks = slices.Insert(blocks, 0, r.ribbons())
	}
	return blocks
}

// usualTurns lists the stretches in which a side holds an objective in most games.
func (r *summary) usualTurns(h holder) string {
	var stretches []string
	for from := 0; from < len(h.ByTurn); from++ {
		to := from
		for to < len(h.ByTurn) && 2*h.ByTurn[to] > r.Games {
			to++
		}
		if to > from {
			stretches = append(stretches, turnSpan(r.HeldTurns[from], r.HeldTurns[to-1]))
		}
		from = to
	}
	return phrase.List(stretches, 4)
}

// judgeObjectives asks of one that pays a single side whether that side ever holds it, whoever else fights over it.
func (r *summary) judgeObjectives(found *findings) {
	var kept, ignored, unpaid []string
	for i, o := range r.Objectives {
		told := len(unpaid)
		for _, side := range o.favoured {
			if o.Holders[side].Turns == 0 {
				unpaid = append(unpaid, r.sideTitle(r.s.SideIndex(side))+" never ends a turn holding "+o.where)
			}
		}
		switch {
		case len(unpaid) > told, o.Captures > 0:
		case len(r.tally.Objectives[i].Final) == 0:
			ignored = append(ignored, o.where)
		default:
			kept = append(kept, o.where)
		}
	}
	found.addEach("never-pays", "%s, and so never scores for it.", unpaid)
	found.addEach("never-changes-hands", "%s never changes hands.", kept)
	found.addEach("never-taken", "Nobody ever takes %s.", ignored)
}
