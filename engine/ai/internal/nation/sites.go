package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// site is somewhere that is worth taking or holding. Its Territory is the zero one without an economy.
type site struct {
	engine.Territory
	cell         int
	worth        int
	ours, isCity bool
	// vital marks a capital that counts toward victory, whoever holds it.
	vital bool
	// planned marks the goal of a duty. It may have no worth to other units.
	planned bool
	// claimed is the might that has been sent to it in this turn.
	claimed int
	// gates are worked out when they are first asked for.
	gates []int
}

// survey is how things stand.
type survey struct {
	sites []*site
	// ports are the side's, once they have been asked for.
	ports []int
	// siteAt and hostAt go by cell.
	siteAt []*site
	hostAt []*host
	// danger goes by the class that is threatened, land or sea, and then by cell.
	danger [2][]int32
}

func (t *turn) look() {
	t.listSites()
	t.gatherHosts()
	t.listQuarry()
	t.listPosts()
	t.gaugeDanger()
}

// blank gives so many zero values, in the old memory if that fits.
func blank[T any](old []T, cells int) []T {
	if len(old) != cells {
		return make([]T, cells)
	}
	clear(old)
	return old
}

func (t *turn) addSite(s *site) {
	if there := t.siteAt[s.cell]; there != nil {
		there.worth += s.worth
		return
	}
	t.sites, t.siteAt[s.cell] = append(t.sites, s), s
}

func (t *turn) listSites() {
	const turnsOfYield, perFactory, foothold = 6, 3, 4
	t.sites, t.ports, t.siteAt = nil, nil, blank(t.siteAt, len(t.m.Cells))
	territories, total := t.v.Territories(), 0
	for _, each := range territories {
		total += each.Value
	}
	for _, each := range territories {
		s := t.siteFor(each.At, int(scenario.Whole(turnsOfYield*each.Value+perFactory*each.Works[scenario.Factories]+foothold)))
		if s.Territory = each; each.Capital && !t.isNeutral(each.Founder) {
			s.worth *= 2
			if s.vital = t.s.Victory.Capitals > 0; s.vital {
				s.worth += int(scenario.Whole(total)) / t.s.Victory.Capitals
			}
		}
		t.addSite(s)
	}
	for cell := range t.m.Cells {
		if t.tech.Economy != nil || t.tech.Cities == nil {
			break
		}
		if t.v.IsCity(t.at(cell)) {
			t.addSite(t.siteFor(t.at(cell), 10*t.soldier.worth))
		}
	}
	most := 1
	for _, o := range t.s.Objectives {
		most = max(most, t.payout(o))
	}
	for _, o := range t.s.Objectives {
		if t.payout(o) > 0 {
			t.addSite(t.siteFor(o.At, 2*t.soldier.worth+20*t.soldier.worth*t.payout(o)/most))
		}
	}
}

func (t *turn) siteFor(at scenario.Location, worth int) *site {
	s := &site{cell: t.cell(at), worth: worth, ours: t.v.SideAt(at) == t.v.Side(), isCity: t.v.IsCity(at)}
	s.Owner, s.Founder = t.v.Controller(at), scenario.Nobody
	return s
}

func (t *turn) payout(o scenario.Objective) int {
	if o.PerTurn {
		return o.Points * t.turnsLeft()
	}
	return o.Points
}

// turnsLeft counts this one too, and is at most as far as anything is planned.
func (t *turn) turnsLeft() int {
	const horizon = 30
	if last := t.s.Victory.Turns; last > 0 {
		return min(max(last-t.v.Turn()+1, 1), horizon)
	}
	return horizon
}

// listQuarry makes sites of the enemies themselves where there is nothing else to take, and of somewhere to look for
// them if none is known.
func (t *turn) listQuarry() {
	isOpen := func(s *site) bool { return !s.ours }
	if slices.ContainsFunc(t.sites, isOpen) {
		return
	}
	for _, h := range t.hosts {
		if !h.neutral && t.siteAt[h.cell] == nil {
			t.addSite(&site{cell: h.cell, worth: t.soldier.worth})
		}
	}
	if slices.ContainsFunc(t.sites, isOpen) || !t.tech.Rules.Sighting {
		return
	}
	if t.scouting < 0 || t.v.Turn()%8 == 0 || t.friendsAt(t.scouting, t.soldier.Class) != (might{}) || !t.soldier.gait.stands[t.scouting] {
		t.scouting = t.roll(len(t.m.Cells))
	}
	t.addSite(&site{cell: t.scouting, worth: t.soldier.worth})
}

// resistance is the defense that troops must expect at another side's site: its own, what can come to its help, and
// what its factories may have added since it was seen.
func (t *turn) resistance(s *site) int {
	h := t.hostAt[s.cell]
	if h == nil {
		return int(t.danger[scenario.Land][s.cell]) / 2
	}
	defense := h.against(scenario.Land).defense
	if h.seen > 0 && !h.neutral {
		defense += min(t.v.Turn()-h.seen, 4) * s.Works[scenario.Factories] * t.soldier.defense / 4
		defense += max(int(t.danger[scenario.Land][s.cell])-t.menace(h, scenario.Land), 0) / 2
	}
	return defense
}

// garrison is the defense that one of the side's sites should have, if the host that is spared is left out of account.
func (t *turn) garrison(s *site, spared *host) int {
	threat := int(t.danger[scenario.Land][s.cell])
	if spared != nil && !spared.neutral {
		threat -= t.menace(spared, scenario.Land)
	}
	for _, h := range t.hosts {
		if h != spared && !h.neutral && h.seen > 0 {
			threat += t.looming(h, s)
		}
	}
	needed, least := holding(max(threat, 0)), 0
	switch {
	case s.vital:
		needed, least = needed*5/4, t.soldier.defense*(2+s.Works[scenario.Factories]/2)
		if t.v.Commands(s.Owner) && t.barge != nil && t.barge.gait.stands[s.cell] {
			least += t.army.defense / 8 // ferries come unseen
		}
	case s.Works[scenario.Factories] > 0:
		if least = t.soldier.defense * (1 + s.Works[scenario.Factories]/5); t.barge != nil && t.barge.gait.stands[s.cell] {
			least = t.soldier.defense * (1 + s.Works[scenario.Factories]/2)
		}
	case !s.isCity && s.worth > t.soldier.worth:
		least = 1
	}
	return max(needed, least)
}

// looming is what a host adds to the danger of a site by the troops that it may have afloat, and for a capital by those
// that are a turn further off.
func (t *turn) looming(h *host, s *site) (threat int) {
	if h.lift > 0 && t.barge != nil && t.steps(h.cell, s.cell) <= t.barge.Speed+1 {
		threat = h.lift * t.soldier.attack / t.soldier.Bulk()
		if !s.vital {
			threat /= 2
		}
	}
	if steps := t.steps(h.cell, s.cell); s.vital && steps > t.soldier.Speed && steps <= 2*t.soldier.Speed+1 && t.soldier.gait.joins(h.cell, s.cell) {
		threat += t.menace(h, scenario.Land) * 2 / 3
	}
	return threat
}

// storming is the attack that overcomes some defense at a bearable price.
func (t *turn) storming(defense int) int { return defense * 7 / 5 * t.margin / 100 }
