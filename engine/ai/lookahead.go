package ai

import (
	"slices"

	"e2/engine"
)

// effort is how many turns of single units a hard commander imagines before it gives its orders.
const effort = 1500

// lookAhead plays each of several styles in imagined games, with all sides answering as Normal does, and gives
// the style that leaves the side best off. The same luck is used for each, so that only the plans differ.
func (m *mind) lookAhead(v *engine.View) style {
	const mostTurns, mostGames = 3, 3
	styles, guess := m.styles(v), m.values.guesser(v)
	lurkers := m.suspects(v, guess)
	enemies := len(v.Enemies()) + len(lurkers)
	if enemies == 0 {
		return styles[0] // in a game with no enemy, the most reckless plan would look best
	}
	units := len(v.Friends()) + enemies
	styles = styles[:min(len(styles), max(3, effort/units))]
	turns := min(mostTurns, turnsLeft(v)+1, max(1, effort/(units*len(styles))))
	if inFog(v, engine.Sequential) {
		turns = 1 // the enemy's part is guesswork, and further turns would only compound it
	}
	games := min(mostGames, max(1, effort/(units*len(styles)*turns)))
	outcomes := make([]int64, len(styles))
	for range games {
		seed := m.luck.Uint64()
		for i, candidate := range styles {
			outcomes[i] += m.imagine(v.Imagine(seed, v.Sequencing(), guess, lurkers), v.Side(), candidate, turns)
		}
	}
	// The imagined game is not the real one, so the usual plan gives way only to a clear improvement.
	margin := int64(ordinary / 10)
	if inFog(v, engine.Parallel) {
		margin = ordinary / 2
	}
	outcomes[0] += int64(games) * margin
	best := 0
	for i, outcome := range outcomes {
		if outcome > outcomes[best] {
			best = i
		}
	}
	return styles[best]
}

func inFog(v *engine.View, sequencing engine.Sequencing) bool {
	return v.Scenario().Technology.Rules.Sighting && v.Sequencing() == sequencing
}

// styles lists the plans to try, the usual one first and the likeliest improvements next.
func (m *mind) styles(v *engine.View) []style {
	styles := []style{
		normalStyle,
		{caution: 130, wariness: 250, hunger: 60, focus: -1},
		{caution: 70, wariness: 30, hunger: 150, focus: -1},
		{caution: 100, wariness: 100, hunger: 600, focus: -1},
		{caution: 170, wariness: 100, hunger: 100, focus: -1},
		{caution: 100, wariness: 600, hunger: 100, focus: -1},
	}
	for focus := range min(3, len(v.Scenario().Objectives)) {
		styles = append(styles, style{caution: 100, wariness: 100, hunger: 100, focus: focus})
	}
	// Plans that differ only by chance cannot be told apart where the enemy is unseen and moves at the same time.
	for i := 0; i < 3 && !inFog(v, engine.Parallel); i++ {
		styles = append(styles, style{caution: 100, wariness: 100, hunger: 100, focus: -1, blur: 30})
	}
	if newTurn(m, normalStyle, v, nil).judgeOutlook() == content {
		styles = slices.DeleteFunc(styles, func(s style) bool { return s.caution < 100 || s.hunger > 100 || s.focus >= 0 || s.blur > 0 })
	}
	for i := range styles {
		styles[i].whim, styles[i].press = m.luck.Uint64(), i%2 == 0
		// In fog it pays to take ground boldly and then to defend it: an attacker is left tired before whoever is unseen.
		if inFog(v, engine.Sequential) {
			styles[i].caution, styles[i].wariness = styles[i].caution*3/2, styles[i].wariness*4/10
		}
	}
	return styles
}

// imagine plays this turn in a style and so many rounds in all, and tells how well off the side then is.
func (m *mind) imagine(g *engine.Game, side int, first style, turns int) int64 {
	minds, issue := make([]*mind, len(g.Scenario().Sides)), issuerFor(g)
	for i := range minds {
		if minds[i] = m.twin(); i != side {
			minds[i].tasks, minds[i].stalls, minds[i].charges, minds[i].impatience = nil, nil, nil, 0
		}
		minds[i].glimpses = nil // those that were remembered are on this board
	}
	for played := 0; !g.Over(); {
		v, chosen := g.View(g.NextSeat()), normalStyle
		if v.Side() == side {
			if played == turns {
				break
			}
			if played++; played == 1 {
				chosen = first
			}
		}
		minds[v.Side()].playIn(chosen, v, issue)
		issue(endTurn(v))
	}
	return m.standing(g, side)
}

// standing adds the side's lead in points and, while there is time to use it, its lead in strength.
func (m *mind) standing(g *engine.Game, side int) int64 {
	v := g.View(side)
	points := lead(v, 60)
	counted := points
	if levels := v.Scenario().Victory.Levels; len(levels) > 0 && points > int64(levels[0].Lead) {
		counted -= (points - int64(levels[0].Lead)) * 7 / 8 // beyond the highest level, points are only a cushion
	}
	worth := m.values.ofPoints(max(counted, -counted)) * min(max(counted, -1), 1)
	if g.Over() {
		const victory = 3 * ordinary
		return worth + victory*int64(rankOf(&v.Scenario().Victory, points))
	}
	t := newTurn(m, normalStyle, v, nil)
	for other := range g.Scenario().Sides {
		for _, u := range g.View(other).Friends() {
			left := t.worthOf(u) * t.material / 100
			if u.Disordered() {
				left /= 2
			}
			if other != side {
				left = -left
			}
			worth += left
		}
	}
	return worth
}
