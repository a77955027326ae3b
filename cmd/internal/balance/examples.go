package balance

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine"
)

// example is a game worth watching.
type example struct {
	// Kind is "typical" or "lopsided", and Outcome "win", "draw" or "unfinished".
	Kind    string           `json:"kind"`
	Seed    uint64           `json:"seed"`
	Outcome string           `json:"outcome"`
	Winner  string           `json:"winner,omitempty"`
	Level   string           `json:"level,omitempty"`
	Turns   int              `json:"turns"`
	Scores  map[string]int64 `json:"scores"`
	// Flags follow the scenario in the e2play command that shows it. A sweep has none, since e2play varies nothing.
	Flags []string `json:"e2play_flags,omitempty"`
}

// examples are the median game of the commonest outcome, and each side's widest win.
func (r *summary) examples() []example {
	outcomes, commonest := r.tally.Outcomes, 0
	for i := range outcomes {
		if outcomes[i].Margins.Count > outcomes[commonest].Margins.Count {
			commonest = i
		}
	}
	_, median := outcomes[commonest].Margins.Percentile(50)
	all := []example{r.example("typical", commonest, median.First)}
	for side := range r.s.Sides {
		if widest := outcomes[side].Widest; widest != nil {
			all = append(all, r.example("lopsided", side, widest))
		}
	}
	return all
}

func (r *summary) example(kind string, outcome int, game *sim.Game) example {
	e := example{Kind: kind, Seed: r.Seed + uint64(game.Number), Outcome: "win", Turns: game.Turns, Scores: map[string]int64{}}
	if sides := len(r.s.Sides); outcome < sides {
		e.Winner, e.Level = r.s.Sides[outcome].Name, game.Level
	} else {
		e.Outcome = []string{"draw", "unfinished"}[outcome-sides]
	}
	flags := []string{"--seed", fmt.Sprint(e.Seed)}
	if r.study.Sequencing != engine.Sequential {
		flags = append(flags, "--sequencing", r.Sequencing)
	}
	if r.Visibility != "" {
		flags = append(flags, "--visibility", r.Visibility)
	}
	for _, setting := range r.industries() {
		flags = append(flags, "--industry", setting)
	}
	for i, option := range r.s.Options {
		if option.On != r.study.Scenario.Options[i].On {
			flags = append(flags, "--option", phrase.Choice(option.Name, option.On))
		}
	}
	for _, side := range r.rivals {
		e.Scores[r.s.Sides[side].Name], flags = game.Scores[side], append(flags, r.levelFlags(side)...)
	}
	if r.study.Sweep == nil {
		e.Flags = flags
	}
	return e
}

func (r *summary) levelFlags(side int) (flags []string) {
	for _, seat := range r.s.Seats() {
		if level := r.Levels[seat.Name]; seat.Side == side && level == r.levelOf(side) {
			return []string{"--ai", r.s.Sides[side].Name + "=" + level}
		} else if seat.Side == side {
			flags = append(flags, "--ai", seat.Name+"="+level)
		}
	}
	return flags
}

func (r *summary) commands() (commands []page.Command) {
	for _, e := range r.Examples {
		var scores []string
		for _, side := range r.rivals {
			scores = append(scores, fmt.Sprint(e.Scores[r.s.Sides[side].Name]))
		}
		title := "A typical game: " + map[string]string{"draw": "drawn", "unfinished": "unfinished"}[e.Outcome]
		if winner := r.s.SideIndex(e.Winner); e.Kind == "lopsided" {
			title = "The widest win for " + r.sideTitle(winner)
		} else if e.Outcome == "win" {
			title += "a win for " + r.sideTitle(winner)
		}
		if e.Level != "" {
			title += " (" + e.Level + ")"
		}
		commands = append(commands, page.Command{
			Purpose: fmt.Sprintf("%s, %s after %s", title, strings.Join(scores, " to "), phrase.Count(e.Turns, "turn")),
			Line:    shellLine(slices.Concat([]string{"e2play"}, r.study.Operands, e.Flags)),
		})
	}
	return commands
}

func shellLine(words []string) string {
	isSpecial := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit) && !strings.ContainsRune("_-./=:,+@", r)
	}
	for i, word := range words {
		if word == "" || strings.ContainsFunc(word, isSpecial) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
