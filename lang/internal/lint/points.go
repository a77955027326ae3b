package lint

import (
	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// pointsGoal holds the goal to what a side would have if everything went its way.
func (p *pass) pointsGoal() {
	var most int64
	for side := range p.Sides {
		most = max(most, p.highestScore(side))
	}
	if goal := int64(p.Victory.Points); goal > most {
		p.diags.Warnf(p.origins.Points, diag.HopelessGoal, "no side can reach %d points: the most that one could have is %d", goal, most).
			Helpf("at_end objectives are paid only after the ending, and so do not count toward it")
	}
}

// highestScore is the most that a side can have when the ending is last tested.
func (p *pass) highestScore(side int) int64 {
	var objectives, land, kills, awards int64
	for _, objective := range p.Objectives {
		if objective.PerTurn {
			objectives += int64(objective.Points) * int64(p.lastTurn()-1)
		}
	}
	for at := range p.Map.Bounds().Locations() {
		for _, ground := range p.grounds {
			if ground.Map().IsLand(at) {
				land++
				break
			}
		}
	}
	worth := func(units []scenario.Unit) (sum int64) {
		for _, unit := range units {
			if p.SideOf(unit.Force) != side {
				sum += int64(p.Victory.Values[unit.Type])
			}
		}
		return sum
	}
	kills = worth(p.Units)
	p.eachAction(func(action *scenario.Action, _, _, times int) {
		kills += worth(action.Units) * int64(times)
		if action.Kind == scenario.Award && action.Side == side {
			awards += int64(max(action.Points, 0)) * int64(times)
		}
	})
	by := p.Victory.Scoring[side]
	return objectives*int64(by.Objectives) + land*int64(by.Control) + kills*int64(by.Kills) + awards
}
