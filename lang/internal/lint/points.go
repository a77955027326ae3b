package lint

import (
	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// pointsGoal holds the goal to what a side would have if everything went its way.
func (p *pass) pointsGoal() {
	var most int64
	for side := range p.Sides {
		most = max(most, p.highestScore(side, false))
	}
	if goal := int64(p.Victory.Points); goal > most {
		p.diags.Warnf(p.origins.Points, diag.HopelessGoal, "no side can reach %d points: the most that one could have is %d", goal, most).
			Helpf("at_end objectives are paid only after the ending, and so do not count toward it")
	}
}

// levels finds those that take a greater lead than a side could have even against one that scores nothing.
func (p *pass) levels() {
	if p.Victory.Levels == nil {
		return
	}
	var most, fines int64
	for side := range p.Sides {
		most = max(most, p.highestScore(side, true))
	}
	awarded := map[string]bool{}
	p.eachAction(func(action *scenario.Action, _, _, times int) {
		if action.Kind == scenario.Award {
			fines += int64(max(-action.Points, 0)) * int64(times)
		}
		awarded[action.Text] = awarded[action.Text] || action.Kind == scenario.Win
	})
	for _, exit := range p.Exits {
		fines += int64(max(-exit.Points, 0)) * int64(p.RosterSize())
	}
	for i, level := range p.Victory.Levels {
		isLowest := i == len(p.Victory.Levels)-1
		if int64(level.Lead) > most+fines && !awarded[level.Name] && !(isLowest && awarded[""]) {
			p.diags.Warnf(p.origins.Levels[level.Name], diag.HopelessGoal, "no side can lead by %d points: the most that one could lead by is %d", level.Lead, most+fines).
				Helpf("lower this lead, or add objectives")
		}
	}
}

// highestScore is the most that a side can have when the ending is last tested, or in the end.
func (p *pass) highestScore(side int, final bool) int64 {
	var objectives, land, kills, awards int64
	for _, objective := range p.Objectives {
		switch {
		case !p.Pays(objective, side):
		case objective.PerTurn && final:
			objectives += int64(objective.Points) * int64(p.lastTurn())
		case objective.PerTurn:
			objectives += int64(objective.Points) * int64(p.lastTurn()-1)
		case final:
			objectives += int64(objective.Points)
		}
	}
	for _, exit := range p.Exits {
		awards += int64(max(exit.Points, 0)) * int64(p.RosterSize())
	}
	for at := range p.Map.Bounds().Locations() {
		for _, ground := range p.grounds {
			if ground.Map().IsLand(at) {
				land++
				break
			}
		}
	}
	turncoats := false
	for action := range p.Actions() {
		turncoats = turncoats || action.Kind == scenario.Transfer
	}
	worth := func(units []scenario.Unit) (sum int64) {
		for _, unit := range units {
			if p.SideOf(unit.Force) != side || turncoats {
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
