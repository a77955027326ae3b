package nation

import (
	"maps"
	"slices"

	"e2/engine"
	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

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
			return 1 + 1000*k.pace*integer.Root(100*t.ferriesLacking[c.port])/(voyage+k.pace)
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
