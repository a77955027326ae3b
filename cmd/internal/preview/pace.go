package preview

import (
	"fmt"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

func (st stage) factorsOf(toll engine.Toll, entered scenario.Location) []string {
	factors := []string{fmt.Sprintf("%s %v", st.Map().TerrainAt(entered).Name, toll.Ground-toll.Barrier)}
	if toll.Along != 0 {
		factors[0] = fmt.Sprintf("%v %v", toll.Along, toll.Ground)
	}
	if toll.Cheapest {
		factors[0] = fmt.Sprint("its cheapest step ", toll.Ground)
	}
	if toll.Barrier > 0 {
		factors[0] += fmt.Sprintf(" + crossing %v", toll.Barrier)
	}
	if crossed := phrase.And(phrase.ByName.Edges(st.Map(), toll.Crossed)); toll.Edge > 0 {
		factors[0] += fmt.Sprintf(" + %s edge %v", crossed, toll.Edge)
	} else if crossed != "" {
		factors[0] += " + " + crossed + " edge 0"
	}
	if toll.Diagonal {
		factors = append(factors, "×1.5 diagonal")
	}
	if toll.Zone {
		factors = append(factors, "×2 enemy zone")
	}
	if toll.Disordered {
		factors = append(factors, "×2 out of supply")
	}
	return factors
}

// marchClock follows a unit's points turn by turn.
type marchClock struct {
	stage
	unit *engine.Unit
	turn int
	// rate is the points of this turn, left what remains of them, and rates tells each change in the rate.
	rate, left scenario.Fixed
	rates      []string
}

// pay gives the turn on which a step from a location is taken, or 0 for never. What a turn leaves is paid toward the
// step, unless steps are taken whole; then it is lost, and a unit with all its points can take any one.
func (c *marchClock) pay(from scenario.Location, cost scenario.Fixed) int {
	whole := c.TakesWholeSteps() && c.typeOf(c.unit).Missile == nil
	for c.left < cost && !(whole && c.left > 0 && c.left == c.rate) {
		if c.turn >= scenario.MaxTurns {
			return 0
		}
		if !whole {
			cost -= c.left
		}
		c.beginTurn(from)
	}
	c.left = max(c.left-cost, 0)
	return c.turn
}

func (c *marchClock) beginTurn(at scenario.Location) {
	c.turn++
	climate := c.changes.climateOn(c.turn)
	sky := climate.WeatherAt(at)
	rate := c.Allowance(c.unit, sky)
	if c.rates == nil {
		c.rates = []string{fmt.Sprintf("%v a turn", rate)}
	} else if rate != c.rate {
		c.rates = append(c.rates, fmt.Sprintf("%v from turn %d (%s)", rate, c.turn, phrase.Sky(sky)))
	}
	c.rate, c.left = rate, rate
}

func (c *marchClock) describe() string {
	if c.TakesWholeSteps() {
		return phrase.List(c.rates, 8) + "; a step is taken whole, and what a turn leaves is lost"
	}
	return phrase.List(c.rates, 8)
}

// noteLanding warns of the first turn that a unit which must land would end in the air.
func (m *March) noteLanding(st stage, u *engine.Unit, path []engine.Waypoint) {
	for i, step := range m.Steps {
		at, rests := path[i].At, i == len(m.Steps)-1 || m.Steps[i+1].Turn != step.Turn
		if rests && st.typeOf(u).MustLand && step.Boards == "" && (!st.IsCity(at) || st.SideAt(at) != st.SideOf(u)) {
			m.Notes = append(m.Notes, fmt.Sprintf("It must land, and would be lost if it ended turn %d at %v.", step.Turn, at))
			return
		}
	}
}
