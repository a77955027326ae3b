package sim

import (
	"math"
	"math/big"

	"e2/engine/scenario"
)

// Ending is how a game ended. Outcome indexes a tally's outcomes, and Level the scenario's levels, if a side won.
type Ending struct{ Outcome, Level int }

// Endings lists all that a scenario can have: each side's wins from the greatest level down, a draw, and a stop.
func Endings(s *scenario.Scenario) (all []Ending) {
	for _, side := range s.Rivals() {
		for level := range max(len(s.Victory.Levels), 1) {
			all = append(all, Ending{side, level})
		}
	}
	return append(all, Ending{Outcome: len(s.Sides)}, Ending{Outcome: len(s.Sides) + 1})
}

// result is a game with the index of its ending, and the lead of the first side that can win.
type result struct {
	*Game
	ending int
	lead   int64
}

// Contrast sets the games of a variant against those of the first on the same seeds. Luck that the two share drops
// out of it, which tallies alone cannot do.
type Contrast struct {
	// Turnovers go by the first variant's ending, and count this one's.
	Turnovers []Counts `json:"turnovers"`
	// Scores has the change in each side's score, and Lead that in the first side's lead.
	Scores []Moments `json:"scores"`
	Lead   Moments   `json:"lead"`
}

// Moments give a mean and a variance, and stay exact whatever the order of their values.
type Moments struct {
	Sum     int64    `json:"sum"`
	Squares *big.Int `json:"squares"`
}

func newContrast(s *scenario.Scenario) *Contrast {
	c := &Contrast{Lead: Moments{Squares: new(big.Int)}}
	for range Endings(s) {
		c.Turnovers = append(c.Turnovers, Counts{})
	}
	for range s.Sides {
		c.Scores = append(c.Scores, Moments{Squares: new(big.Int)})
	}
	return c
}

func (c *Contrast) record(first, varied result) {
	c.Turnovers[first.ending][varied.ending]++
	for side := range c.Scores {
		c.Scores[side].add(varied.Scores[side] - first.Scores[side])
	}
	c.Lead.add(varied.lead - first.lead)
}

func (c *Contrast) merge(other *Contrast) {
	for ending, counts := range other.Turnovers {
		c.Turnovers[ending].merge(counts)
	}
	for side, moments := range other.Scores {
		c.Scores[side].merge(moments)
	}
	c.Lead.merge(other.Lead)
}

// Turned counts the seeds on which only this variant ended in one of some ways, and those on which only the first did.
func (c *Contrast) Turned(counted func(ending int) bool) (gained, lost int) {
	for from, counts := range c.Turnovers {
		for to, games := range counts {
			if counted(to) && !counted(from) {
				gained += games
			} else if counted(from) && !counted(to) {
				lost += games
			}
		}
	}
	return gained, lost
}

func (m *Moments) add(value int64) {
	square := big.NewInt(value)
	m.merge(Moments{value, square.Mul(square, square)})
}

func (m *Moments) merge(other Moments) {
	m.Sum += other.Sum
	m.Squares.Add(m.Squares, other.Squares)
}

// Error is the standard error of the mean of so many values, which are at least two.
func (m Moments) Error(values int) float64 {
	sum, n := big.NewInt(m.Sum), float64(values)
	spread := new(big.Int).Mul(m.Squares, big.NewInt(int64(values)))
	scaled, _ := spread.Sub(spread, sum.Mul(sum, sum)).Float64()
	return math.Sqrt(max(scaled, 0)/(n-1)) / n
}
