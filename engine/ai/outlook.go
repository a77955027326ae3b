package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// outlook is what a side makes of the score, supposing that every objective stays as it is.
type outlook uint8

const (
	// ahead is a side that would win where there are no levels of victory.
	ahead outlook = iota
	// behind would lose or draw.
	behind
	// ambitious would win, could win by a higher level, and can spare a unit in trying.
	ambitious
	// content would win, and has more to lose than to gain.
	content
)

func (t *turn) judgeOutlook() outlook {
	points, levels := lead(t.view, 100), t.s.Victory.Levels
	switch {
	case points < t.s.Victory.Margin():
		return behind
	case len(levels) == 0:
		return ahead
	}
	won := len(levels) - rankOf(&t.s.Victory, points)
	var dearest int64
	for _, u := range t.view.Friends() {
		dearest = max(dearest, t.bountyOn(u))
	}
	if won > 0 && points+t.stillToWin() >= int64(levels[won-1].Lead) && points-dearest >= t.s.Victory.Margin() {
		return ambitious
	}
	return content
}

// stillToWin is what the objectives that the side lacks, its exits and half of the known enemies would add to its lead.
func (t *turn) stillToWin() (points int64) {
	for _, objective := range t.s.Objectives {
		if holder := t.s.SideOf(t.view.Controller(objective.At)); holder != t.view.Side() {
			points += payout(objective, t.left) * (multiplier(t.s, objective, t.view.Side()) + multiplier(t.s, objective, holder))
		}
	}
	var bounties int64
	for _, enemy := range t.view.Enemies() {
		guessed := t.guess(enemy)
		bounties += t.bountyOn(&guessed)
	}
	for _, u := range t.view.Friends() {
		points += exitPoints(t.s, u)
	}
	return points + bounties/2
}

// multiplier is what each of an objective's points is to a side, which may be Nobody.
func multiplier(s *scenario.Scenario, objective scenario.Objective, side int) int64 {
	if side == scenario.Nobody || !s.Pays(objective, side) {
		return 0
	}
	return int64(s.Victory.Scoring[side].Objectives)
}

// rankOf counts the levels of victory that a lead reaches, and below 0 those that the rival's does.
func rankOf(victory *scenario.Victory, points int64) (rank int) {
	if points < 0 {
		return -rankOf(victory, -points)
	}
	if len(victory.Levels) == 0 {
		return int(min(points, 1))
	}
	for _, level := range victory.Levels {
		if points >= int64(level.Lead) {
			rank++
		}
	}
	return rank
}

// isLosing tells whether the side would not win if every objective stayed as it is.
func (t *turn) isLosing() bool { return lead(t.view, 100) < t.s.Victory.Margin() }

// lead is the side's points less those of its best rival, with a percentage of what the objectives will still pay.
func lead(v *engine.View, percentage int64) int64 {
	s := v.Scenario()
	points := make([]int64, len(s.Sides))
	for side := range points {
		points[side] = v.Score(side)
	}
	for _, objective := range s.Objectives {
		if side := s.SideOf(v.Controller(objective.At)); side != scenario.Nobody && !v.Over() {
			points[side] += payout(objective, turnsLeft(v)) * multiplier(s, objective, side) * percentage / 100
		}
	}
	own := points[v.Side()]
	return own - slices.Max(slices.Delete(points, v.Side(), v.Side()+1))
}

// steelNerve sets how much the side heeds its losses.
func (t *turn) steelNerve() {
	const bold = 85
	switch t.outlook = t.judgeOutlook(); t.outlook {
	case behind:
		t.nerve = 50 + 50*int64(min(t.left, 12))/12*int64(t.left)/int64(t.left+t.view.Turn())
		t.nerve = t.nerve * 2 / (2 + t.impatience)
		if lead(t.view, 100) > 0 {
			t.nerve = min(t.nerve, bold) // a lead that only draws is there to be spent
		}
	case ambitious:
		t.nerve = bold
	case content:
		t.nerve = 150
	default:
		t.nerve = 100
	}
}

// takeStock breaks a stand-off, in which every single step looks too dangerous and waiting loses the game.
func (t *turn) takeStock() {
	const most = 6
	switch {
	case !t.isLosing():
		t.impatience = 0
	case t.hungBack > t.pressedOn:
		t.impatience = min(t.impatience+1, most)
	}
}
