package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// ferry moves the ferries: first those that are laden, and then the others, which fetch the troops that wait.
func (t *turn) ferry() {
	clear(t.ferriesLacking)
	if t.barge == nil || len(t.served) == 0 {
		return
	}
	errands := t.errands()
	for _, e := range errands {
		e.claimed = 0
	}
	t.countNear(errands, t.columnsAshore())
	t.embark(errands)
	t.fetch()
	t.embark(errands)
}

func (t *turn) columnsAshore() (columns []*column) {
	for _, p := range t.parties(trooper) {
		columns = append(columns, &column{party: p})
	}
	return columns
}

func (t *turn) passengers(ferries party) party { return filter(t.cargo(ferries), t.isTrooper) }

func (t *turn) isLaden(ferry *engine.Unit) bool { return t.v.Load(ferry) > 0 }

// embark loads the ferries where they are, and sends off those that are laden.
func (t *turn) embark(errands []*errand) {
	for _, p := range t.parties(ferry) {
		here := t.where(p)
		boarders := filter(t.waiting[here], func(u *engine.Unit) bool {
			return t.isPresent(u) && u.Carrier == 0 && u.At == p[0].At && u.Force == p[0].Force
		})
		if len(boarders) > 0 {
			var fit party
			for _, b := range t.v.Boardings(slices.Concat(p, boarders)) {
				fit = append(fit, b.Unit)
			}
			if _, _, found := t.bestCrossing(here, slices.Concat(fit, t.passengers(p)), errands); found && len(fit) > 0 {
				t.order(slices.Concat(p, fit), engine.Command{Kind: engine.LoadCargo})
			}
		}
		for convoy := filter(p, t.isLaden); len(convoy) > 0; {
			convoy = t.dispatch(convoy, errands)
		}
	}
}

// bestCrossing chooses the errand for some troops aboard at a cell. It passes by those that are nearer by land.
func (t *turn) bestCrossing(from int, troops party, errands []*errand) (best *errand, way crossing, found bool) {
	if len(troops) == 0 {
		return nil, way, false
	}
	most, attack := 0, t.strength(troops).attack
	for _, e := range errands {
		c, found := t.crossing(from, e, attack)
		if port := t.siteAt[from]; !found || port != nil && port.ours && 100*t.distance(t.soldier.gait, from, e.cell)/t.soldier.pace < c.time {
			continue
		}
		if appeal := t.appeal(e, troops, c.time+100, t.muscle(attack, c)); appeal > most {
			best, way, most = e, c, appeal
		}
	}
	return best, way, most > 0
}

// dispatch sends some laden ferries on their way, and gives those that their errand has no use for.
func (t *turn) dispatch(ferries party, errands []*errand) (rest party) {
	here := t.where(ferries)
	e, way, found := t.bestCrossing(here, t.passengers(ferries), errands)
	if port := t.siteAt[here]; port != nil && port.ours && t.hasArrived(ferries, e, way) {
		t.order(ferries, engine.Command{Kind: engine.UnloadCargo})
		return nil
	}
	if !found {
		t.settle(ferries)
		if port := t.stagingPort(here, ferries); port >= 0 && t.steer(ferries, port) {
			t.order(t.survivors(ferries), engine.Command{Kind: engine.UnloadCargo})
		}
		return nil
	}
	taken := 0
	for all := e.claimed >= e.wanted || !t.isIslet(e.site); taken < len(ferries) && (all || e.claimed < e.wanted); taken++ {
		for _, u := range t.passengers(ferries[taken : taken+1]) {
			e.claimed, t.aims[u.ID] = e.claimed+t.mightOf(u.Force, u.Type).attack, e.cell
		}
	}
	convoy := ferries[:taken]
	t.settle(convoy)
	if way.staging {
		if port := t.stagingPort(way.beach, convoy); port >= 0 {
			t.steer(convoy, port)
		}
	} else if !t.invade(convoy, e, way.beach) {
		t.steer(convoy, way.beach)
		t.invade(t.survivors(convoy), e, way.beach) // it may have seen more on the way
	}
	if convoy = filter(t.survivors(convoy), t.isLaden); len(convoy) > 0 {
		t.sailings = append(t.sailings, convoy)
	}
	return ferries[taken:]
}

// hasArrived tells ferries in a port of the side's whose troops go on by land, or have nowhere to go.
func (t *turn) hasArrived(ferries party, e *errand, way crossing) bool {
	if e == nil {
		return true
	}
	aim, has := t.aims[t.passengers(ferries)[0].ID]
	return has && aim != e.cell && t.distance(t.soldier.gait, t.where(ferries), aim) < way.time*t.soldier.pace/100
}

// isIslet tells a site from which no other that is to be taken can be reached by land.
func (t *turn) isIslet(s *site) bool {
	return !slices.ContainsFunc(t.sites, func(other *site) bool { return other != s && !other.ours && t.soldier.gait.joins(s.cell, other.cell) })
}

// invade lands a convoy's troops if it can reach a place that is as good as its beach, and tells whether it has.
func (t *turn) invade(convoy party, e *errand, beach int) bool {
	const tries = 3
	for range tries {
		if convoy = t.survivors(convoy); len(convoy) == 0 {
			return true
		}
		troops, foot := t.passengers(convoy), t.soldier.gait
		if len(troops) == 0 {
			return true
		}
		slack := t.distance(foot, beach, e.cell) + t.soldier.pace
		best, found := bestOf(slices.Clone(t.stops(convoy)), func(s stop) int {
			march := t.distance(foot, s.cell, e.cell)
			if march > slack || !t.mayLand(troops, s.cell) {
				return 0
			}
			return 2*slack - march - s.spent/16
		})
		if !found {
			return false
		}
		// Before an assault it comes near enough to see what is there.
		if h := t.hostAt[best.cell]; h != nil && !h.inSight {
			way := t.wayFor(convoy, best.cell)
			if len(way) > 1 && t.escorted(convoy, way[len(way)-2]) {
				continue
			}
		}
		if t.escorted(convoy, best.cell) && t.mayLand(t.passengers(t.survivors(convoy)), best.cell) {
			t.bombardAt(best.cell)
			t.order(t.survivors(convoy), engine.Command{Kind: engine.UnloadCargo})
			t.glance(best.cell)
			return true
		}
	}
	return false
}

func (t *turn) wayFor(p party, cell int) []int {
	t.stops(p)
	return t.wayTo(cell)
}

// mayLand tells whether troops would win a landing at a cell, and could stay there.
func (t *turn) mayLand(troops party, cell int) bool {
	if len(troops) == 0 {
		return false
	}
	s, h := t.siteAt[cell], t.hostAt[cell]
	if h != nil && h.bars(t.soldier, true) {
		o := t.rehearse(troops, cell, h, func(*engine.Unit) int { return far })
		return s != nil && o.cleared >= min(t.caution, 70) && t.gain(o, s.worth) > 0
	}
	return s != nil || t.exposure(scenario.Land, cell, t.strength(troops).defense+t.friendsAt(cell, scenario.Land).defense) == 0
}
