package report

import (
	"slices"

	"e2/cmd/internal/preview"
	"e2/engine/scenario"
)

// ceiling adds up the most that each side could score.
type ceiling struct {
	s         *scenario.Scenario
	transfers []*scenario.Action
	land      int64
	// These are by side. Prey is the value of all the enemies that there have been to destroy, and bonus is awards and
	// exits, which no multiplier touches.
	perTurn, atEnd, prey, bonus []int64
}

func newCeiling(s *scenario.Scenario) *ceiling {
	bySide := func() []int64 { return make([]int64, len(s.Sides)) }
	c := &ceiling{s: s, land: landEver(s), perTurn: bySide(), atEnd: bySide(), prey: bySide(), bonus: bySide()}
	for _, objective := range s.Objectives {
		for side := range s.Sides {
			if s.Pays(objective, side) && objective.PerTurn {
				c.perTurn[side] += int64(max(objective.Points, 0))
			} else if s.Pays(objective, side) {
				c.atEnd[side] += int64(max(objective.Points, 0))
			}
		}
	}
	for action := range s.Actions() {
		if action.Kind == scenario.Transfer {
			c.transfers = append(c.transfers, action)
		}
	}
	return c
}

// landEver counts the locations that are land, or that an event makes so.
func landEver(s *scenario.Scenario) (count int64) {
	raised := make([]bool, len(s.Map.Cells))
	for action := range s.Actions() {
		if action.Kind == scenario.Fill && s.Map.Terrains[s.Map.TerrainIndex(action.Text)].Class == scenario.Land {
			for at := range action.Areas.Locations() {
				raised[s.Map.Index(at)] = true
			}
		}
	}
	for i, terrain := range s.Map.Cells {
		if raised[i] || s.Map.Terrains[terrain].Class == scenario.Land {
			count++
		}
	}
	return count
}

// allow counts an action as having happened, unless it is a penalty that can be escaped.
func (c *ceiling) allow(p preview.Prospect) {
	if c.admit(p.Units); p.Kind == scenario.Award && (p.Points > 0 || p.IsSure()) {
		c.bonus[p.Side] += int64(p.Points)
	}
}

// admit counts for each side the best that could become of some units, in any force that they may come to serve.
func (c *ceiling) admit(units []scenario.Unit) {
	for _, u := range units {
		forces := []int{u.Force}
		for _, transfer := range c.transfers {
			if transfer.Text == u.Name || slices.Contains(u.Formations, transfer.Text) {
				forces = append(forces, transfer.Force)
			}
		}
		for side := range c.s.Sides {
			value, exit := 0, 0
			for _, force := range forces {
				if c.s.SideOf(force) != side {
					value = c.s.Victory.Values[u.Type]
				} else {
					exit = max(exit, c.bestExit(&u, force))
				}
			}
			c.prey[side], c.bonus[side] = c.prey[side]+int64(value), c.bonus[side]+int64(exit)
		}
	}
}

func (c *ceiling) bestExit(u *scenario.Unit, force int) (points int) {
	for _, exit := range c.s.Exits {
		if c.s.Includes(exit.Who, force, u.Name, u.Formations) {
			points = max(points, exit.Points)
		}
	}
	return points
}

// bestScore allows for the last turn's paying the objectives that count at the end, and not those of each turn.
func (c *ceiling) bestScore(side, turn int) int64 {
	by := c.s.Victory.Scoring[side]
	return (c.perTurn[side]*int64(turn-1)+c.atEnd[side])*int64(by.Objectives) + c.land*int64(by.Control) + c.prey[side]*int64(by.Kills) + c.bonus[side]
}
