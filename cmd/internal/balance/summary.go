// Package balance says what the tallies of a study mean: as data for JSON, and as a document for people.
package balance

import (
	"encoding/json"
	"math"
	"sync"

	"e2/cmd/internal/page"
	"e2/cmd/internal/sim"
	"e2/engine/scenario"
)

// Report is a study's result. It is marshalled as JSON, and holds no paths, so that it is the same in any folder.
type Report interface {
	Document(pictures bool) *page.Document
}

// Of takes a study of which every game has been played.
func Of(study *sim.Study) Report {
	if study.Sweep != nil {
		return sweepOf(study)
	}
	if len(study.Compare) > 0 {
		return comparisonOf(study)
	}
	return summarize(study, 0)
}

// totals are what every report starts with.
type totals struct {
	Scenario   string                 `json:"scenario"`
	Seed       uint64                 `json:"seed"`
	Sequencing string                 `json:"sequencing"`
	Levels     map[string]string      `json:"levels"`
	Options    map[string]bool        `json:"options"`
	Visibility string                 `json:"visibility,omitempty"`
	Industry   map[string]json.Number `json:"industry,omitempty"`
	Games      int                    `json:"games"`
	Wins       map[string]int         `json:"wins"`
	Draws      int                    `json:"draws"`
	Unfinished int                    `json:"unfinished"`
	Turns      int64                  `json:"turns"`
	Points     map[string]int64       `json:"points"`
}

func totalsOf(study *sim.Study, tallies ...*sim.Tally) totals {
	s := study.Scenario
	all := totals{
		Scenario: s.Name, Seed: study.Seed, Sequencing: study.Sequencing.String(),
		Industry: map[string]json.Number{},
		Levels:   map[string]string{}, Wins: map[string]int{}, Points: map[string]int64{}, Options: settingsOf(study.Variants[0]),
	}
	for _, t := range tallies {
		all.Games, all.Draws, all.Unfinished, all.Turns = all.Games+t.Games(), all.Draws+t.Draws(), all.Unfinished+t.Unfinished(), all.Turns+t.Lengths.Sum
		for _, side := range s.Rivals() {
			all.Wins[s.Sides[side].Name] += t.Wins(side)
			all.Points[s.Sides[side].Name] += t.Scores[side].Sum
		}
	}
	if study.Visibility != scenario.UsualVisibility {
		all.Visibility = study.Visibility.String()
	}
	for force, multiple := range study.Industry {
		all.Industry[force] = json.Number(multiple.String())
	}
	for i, seat := range s.Seats() {
		if !s.Sides[seat.Side].Neutral {
			all.Levels[seat.Name] = study.Levels[i].String()
		}
	}
	return all
}

func settingsOf(s *scenario.Scenario) map[string]bool {
	settings := map[string]bool{}
	for _, option := range s.Options {
		settings[option.Name] = option.On
	}
	return settings
}

// summary is the report on the games of one scenario.
type summary struct {
	totals
	Verdict       string                   `json:"verdict"`
	Findings      []finding                `json:"findings"`
	WinRates      map[string]page.Estimate `json:"win_rates"`
	VictoryLevels []victoryLevel           `json:"victory_levels"`
	Scores        map[string]spread        `json:"scores"`
	Lengths       spread                   `json:"lengths"`
	Units         []troops                 `json:"units"`
	HeldTurns     []int                    `json:"held_turns"`
	Objectives    []objective              `json:"objectives"`
	Conquest      *conquest                `json:"conquest,omitempty"`
	Economy       *economy                 `json:"economy,omitempty"`
	Exits         []exit                   `json:"exits"`
	Events        []event                  `json:"events"`
	Examples      []example                `json:"examples"`

	study  *sim.Study
	s      *scenario.Scenario
	tally  *sim.Tally
	rivals []int
	charts func() *scenario.Charts
}

type spread struct {
	Mean     float64 `json:"mean"`
	Least    int64   `json:"least"`
	Lower    int64   `json:"lower_quartile"`
	Median   int64   `json:"median"`
	Upper    int64   `json:"upper_quartile"`
	Greatest int64   `json:"greatest"`
}

type troops struct {
	Side string `json:"side"`
	Type string `json:"type"`
	sim.Troops
	side, unitType int
}

func summarize(study *sim.Study, variant int) *summary {
	s, t := study.Variants[variant], study.Tallies[variant]
	r := &summary{
		totals: totalsOf(study, t), WinRates: map[string]page.Estimate{}, Scores: map[string]spread{}, Lengths: spreadOf(&t.Lengths),
		Units: []troops{}, HeldTurns: sampleTurns(int(t.Lengths.Greatest)), study: study, s: s, tally: t, rivals: s.Rivals(),
	}
	r.charts = sync.OnceValue(func() *scenario.Charts { return scenario.NewCharts(s.Technology, s.Map.Terrains) })
	for i, side := range s.Sides {
		if !side.Neutral {
			r.WinRates[side.Name], r.Scores[side.Name] = wilson(t.Wins(i), r.Games), spreadOf(&t.Scores[i])
		}
		for unitType, did := range t.Troops[i] {
			if did.Fielded > 0 {
				r.Units = append(r.Units, troops{side.Name, s.Technology.Types[unitType].Name, did, i, unitType})
			}
		}
	}
	r.Options, r.VictoryLevels, r.Objectives, r.Exits, r.Events = settingsOf(s), r.victoryLevels(), r.objectives(), r.exits(), r.events()
	r.Conquest, r.Economy = r.conquest(), r.economy()
	r.Verdict, r.Findings, r.Examples = r.verdict(), r.findings(), r.examples()
	return r
}

func spreadOf(s *sim.Spread) spread {
	at := func(percent int) int64 {
		value, _ := s.Percentile(percent)
		return value
	}
	return spread{ratio(s.Sum, int64(s.Count)), s.Least, at(25), at(50), at(75), s.Greatest}
}

// sampleTurns picks up to sixty turns at even steps, and ends with the last.
func sampleTurns(last int) (turns []int) {
	for step, turn := (last+59)/60, 0; turn < last; {
		turn = min(turn+step, last)
		turns = append(turns, turn)
	}
	return turns
}

// shares turns counts of games into shares of them.
func (r *summary) shares(counts []int) (shares []float64) {
	for _, games := range counts {
		shares = append(shares, ratio(games, r.Games))
	}
	return shares
}

// ratio is 0 where there is nothing to divide by.
func ratio[N int | int64](part, whole N) float64 {
	if whole == 0 {
		return 0
	}
	return rounded(float64(part) / float64(whole))
}

// rounded drops the digits in which processors may differ.
func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }
