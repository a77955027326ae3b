package nation

import (
	"maps"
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

// escortOf picks warships at a convoy's location that have the points to go with it.
func (t *turn) escortOf(convoy party, points int) (escort party) {
	if t.Careless {
		return nil
	}
	for u := range t.v.Stack(convoy[0].At) {
		if u.Force == convoy[0].Force && t.kindOf(u).role == warship && !t.kindOf(u).Stealthy && int(u.Moves) >= points &&
			len(escort) <= len(convoy) && t.isCommanded(u) {
			escort = append(escort, u)
		}
	}
	return escort
}

func (t *turn) isCommanded(u *engine.Unit) bool { return len(u.Orders) == 0 && !u.Demoralized }

// escorted moves a convoy to a cell within its reach, with its escort.
func (t *turn) escorted(convoy party, to int) bool {
	t.stops(convoy)
	if t.spent[to] >= far {
		return false
	}
	escort := t.escortOf(convoy, int(t.spent[to]))
	t.settle(escort)
	return t.walk(slices.Concat(convoy, escort), to)
}

// steer moves a convoy toward a goal, round the enemy's ships, and tells whether it is there.
func (t *turn) steer(convoy party, goal int) bool {
	if t.where(convoy) == goal {
		t.settle(t.escortOf(convoy, 0))
		return true
	}
	points := convoy.points()
	if escort := t.escortOf(convoy, points*3/4); len(escort) > 0 {
		points = min(points, escort.points())
	}
	best := t.course(convoy, goal, points, t.strength(t.escortOf(convoy, points)).defense)
	return t.affords(convoy, best.spent) && t.escorted(convoy, best.cell) && best.cell == goal
}

// course gives the best stop for ships on their way to a goal.
func (t *turn) course(ships party, goal, points, escort int) stop {
	k, own := t.kindOf(ships[0]), t.strength(ships).defense+escort
	way := t.fieldFor(ships, goal)
	best, _ := bestOf(t.reach(k.gait, t.where(ships), points, ships.isFresh(), t.bars(ships)), func(s stop) int {
		score := far - int(way[s.cell]) - s.spent/16
		if t.danger[scenario.Sea][s.cell] > 0 && !k.Stealthy {
			defense := t.friendsAt(s.cell, scenario.Sea).defense
			if s.cell != t.where(ships) {
				defense += own
			}
			score -= t.exposure(scenario.Sea, s.cell, defense) * k.pace / 40
		}
		return max(score, 1)
	})
	return best
}

// fetch sends the empty ferries to the ports where troops wait, and notes where more are wanted.
func (t *turn) fetch() {
	ports := slices.Sorted(maps.Keys(t.waiting))
	for _, port := range ports {
		t.ferriesLacking[port] = t.weight(filter(t.waiting[port], func(u *engine.Unit) bool { return u.Carrier == 0 && t.isPresent(u) }))
	}
	type call struct {
		ferries *party
		port    int
	}
	var calls []call
	parties := t.parties(ferry)
	for i := range parties {
		for _, port := range ports {
			calls = append(calls, call{&parties[i], port})
		}
	}
	for {
		c, found := bestOf(calls, func(c call) int {
			if len(*c.ferries) == 0 || t.ferriesLacking[c.port] <= 0 {
				return 0
			}
			k := t.kindOf((*c.ferries)[0])
			voyage := t.distance(k.gait, t.where(*c.ferries), c.port)
			if voyage > k.pace*(3+t.ferriesLacking[c.port]) {
				return 0
			}
			return 1 + 1000*k.pace*root(100*t.ferriesLacking[c.port])/(voyage+k.pace)
		})
		if !found {
			break
		}
		taken := 0
		for ; taken < len(*c.ferries) && t.ferriesLacking[c.port] > 0; taken++ {
			t.ferriesLacking[c.port] -= t.v.Capacity((*c.ferries)[taken])
		}
		t.cruise(t.able((*c.ferries)[:taken]), c.port)
		*c.ferries = (*c.ferries)[taken:]
	}
	for _, idle := range parties {
		if idle = t.able(idle); len(idle) > 0 && !t.isSnug(idle) {
			t.cruise(idle, t.yard(idle))
		}
	}
}

// isSnug tells ships that lie in a port of the side's, out of danger.
func (t *turn) isSnug(ships party) bool {
	s := t.siteAt[t.where(ships)]
	return s != nil && s.ours && t.danger[scenario.Sea][s.cell] == 0
}

// cruise moves ships toward a goal, if there is one and the means allow.
func (t *turn) cruise(ships party, goal int) {
	if len(ships) == 0 || goal < 0 {
		return
	}
	if best := t.course(ships, goal, ships.points(), 0); t.affords(ships, best.spent) {
		t.walk(ships, best.cell)
	}
}

// yard is the port to which ships with nothing to do return, or -1: a near one, and one with factories if it can be.
func (t *turn) yard(ships party) int {
	k := t.kindOf(ships[0])
	port, found := bestOf(t.sites, func(s *site) int {
		if !s.ours || !s.isCity || !k.gait.joins(s.cell, t.where(ships)) {
			return 0
		}
		size := 1
		if s.Owner == ships[0].Force {
			size += min(s.Works[scenario.Factories], 4)
		}
		return 1 + 1000*k.pace*size/(t.distance(k.gait, t.where(ships), s.cell)+2*k.pace)
	})
	if !found {
		return -1
	}
	return port.cell
}
