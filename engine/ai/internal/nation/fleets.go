package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// sail gives each squadron a station, and does there what it can: sweep, attack, bombard.
func (t *turn) sail() {
	taken := map[int]int{}
	for _, p := range t.parties(warship) {
		t.takeAircraftAboard(p)
		if p = t.able(p); len(p) > 0 {
			station := t.station(p, taken)
			taken[station] += t.strength(p).attack
			t.cruise(p, station)
		}
	}
	clear(t.settled)
	t.sweep()
	t.attackWith(warship)
	for _, p := range t.parties(warship) {
		t.bombardAt(t.where(p))
	}
}

// station is where a squadron is of most use for the voyage that it takes, or -1.
func (t *turn) station(p party, taken map[int]int) int {
	// A station is kept for about so many turns.
	const stay = 6
	if goal := t.dutyOf(p[0]).goal; goal >= 0 {
		return goal
	}
	k, from, own, pace := t.kindOf(p[0]), t.where(p), t.strength(p), t.pace(p)
	best, most := -1, 0
	offer := func(cell, gain int) {
		if gain <= most {
			return
		}
		voyage := t.estimate(k.gait, from, cell)
		if t.siteAt[cell] != nil {
			voyage = t.distance(k.gait, from, cell)
		}
		if voyage >= far {
			return
		}
		if gain = (gain - t.fare(p, pace)*voyage/pace/2) * 2 * pace / (voyage + 2*pace); gain > most {
			best, most = cell, gain
		}
	}
	for _, s := range t.sites {
		if !k.gait.joins(from, s.cell) {
			continue
		}
		h := t.hostAt[s.cell]
		switch {
		case s.ours && t.v.Commands(s.Owner) && t.suspectsLurkers(s) && slices.ContainsFunc(p, t.sweeps):
			offer(s.cell, stay*int(t.v.Account(s.Owner).Cycle.Blockaded)/(1+taken[s.cell]))
		case s.ours || t.isNeutral(s.Owner):
		case k.Stealthy || t.mayLieOff(s, own, taken[s.cell]):
			offer(s.cell, stay*(t.blockade(p, s, taken[s.cell])+t.shelling(p, h))-t.hazard(p, s))
		}
	}
	for _, h := range t.hosts {
		if h.has[scenario.Sea] && h.seen > 0 && !h.neutral && t.storming(h.against(scenario.Sea).defense) <= own.attack+taken[h.cell] {
			offer(h.cell, t.worthAfloat(h))
		}
	}
	for _, convoy := range t.sailings {
		if !k.Stealthy && !t.Careless && t.isPresent(convoy[0]) {
			cargo := t.worth(convoy) + t.worth(t.cargo(convoy))
			offer(t.where(convoy), cargo/2-2*t.friendsAt(t.where(convoy), scenario.Sea).attack-2*taken[t.where(convoy)])
		}
	}
	if best < 0 && !t.isSnug(p) {
		if best = t.yard(p); best < 0 {
			return t.quarryFor(p)
		}
	}
	return best
}

// hazard is what ships may lose to the unknown by going to lie off an enemy's port, most of all if they are few.
func (t *turn) hazard(p party, port *site) int {
	if t.kindOf(p[0]).Stealthy || t.where(p) == port.cell {
		return 0
	}
	return t.soldier.worth * (2 + port.Works[scenario.Factories]) / 2
}

// quarryFor gives the nearest site of others that some ships or aircraft can reach, or -1.
func (t *turn) quarryFor(p party) int {
	s, found := bestOf(t.sites, func(s *site) int {
		if s.ours {
			return 0
		}
		return far - t.distance(t.kindOf(p[0]).gait, t.where(p), s.cell)
	})
	if !found {
		return -1
	}
	return s.cell
}

// mayLieOff tells whether ships, with the help of those sent before them, could get into an enemy's port and stay.
func (t *turn) mayLieOff(port *site, own might, help int) bool {
	if h := t.hostAt[port.cell]; h != nil && h.has[scenario.Sea] && t.storming(h.against(scenario.Sea).defense) > own.attack {
		return false
	}
	return t.exposure(scenario.Sea, port.cell, own.defense+help) == 0
}

func (t *turn) worthAfloat(h *host) (worth int) {
	for i := range h.bands {
		if k := t.kindOf(&h.bands[i].sample); k.Class == scenario.Sea {
			worth += k.worth * h.bands[i].count
		}
	}
	return worth + h.lift*t.soldier.worth/2
}

// blockade is what some ships would take from a territory in a turn, beside those that have been sent there.
func (t *turn) blockade(p party, s *site, sent int) int {
	if t.tech.Economy == nil || !t.tech.HasLayers() || s.Owner == scenario.Nobody {
		return 0
	}
	attack := 0
	for _, u := range p {
		attack += t.kindOf(u).Attack
	}
	rate, yield := int(t.tech.Economy.Blockade), s.Value*int(t.v.Nations()[s.Owner].Multiples[scenario.Industry])
	loss := min(rate*attack/100, max(yield-rate*sent/200, 0))
	if s.vital {
		loss += loss / 2 // it also keeps the place in sight
	}
	return loss
}

// shelling is what a turn's bombardment of a host would destroy.
func (t *turn) shelling(p party, h *host) (worth int) {
	for _, u := range p {
		if k := t.kindOf(u); k.Bombards && h != nil && h.has[scenario.Land] && !h.has[scenario.Air] {
			worth += k.Attack * t.soldier.worth / 100
		}
	}
	return worth
}

// bombardAt has the warships at a cell fire on the troops there, if that pays.
func (t *turn) bombardAt(cell int) {
	h := t.hostAt[cell]
	if h == nil || !h.has[scenario.Land] || !t.tech.HasLayers() {
		return
	}
	var guns party
	for u := range t.v.Stack(t.at(cell)) {
		if t.v.Commands(u.Force) && t.kindOf(u).Bombards && t.isCommanded(u) && !u.Sortied && u.Moves >= engine.VolleyCost && (guns == nil || u.Force == guns[0].Force) {
			guns = append(guns, u)
		}
	}
	if guns == nil {
		return
	}
	if o := t.rehearse(guns, cell, h, func(*engine.Unit) int { return 1 }); t.gain(o, 0) > 0 || o.lost == 0 && t.siteAt[cell] != nil && t.siteAt[cell].claimed > 0 {
		t.order(guns, engine.Command{Kind: engine.Attack, At: t.at(cell)})
		t.glance(cell)
	}
}

func (t *turn) sweeps(u *engine.Unit) bool { return t.kindOf(u).Sweeps > 0 && !u.Sortied }

// suspectsLurkers tells a port of a force that lost more to blockade in its last cycle than the ships in sight explain.
func (t *turn) suspectsLurkers(s *site) bool {
	return t.tech.Economy != nil && s.Value > 0 && t.unexplained[s.Owner] > 0 && (t.swept[s.cell] == 0 || t.v.Turn()-t.swept[s.cell] > 1)
}

// sweep searches wherever a unit that can is in a port or with ferries.
func (t *turn) sweep() {
	if t.Careless || !slices.ContainsFunc(t.kinds, func(k kind) bool { return k.Stealthy }) {
		return
	}
	for _, p := range t.parties(warship) {
		cell := t.where(p)
		if s := t.siteAt[cell]; s == nil || !s.ours || t.unexplained[s.Owner] <= 0 {
			continue
		}
		if t.order(filter(p, t.sweeps), engine.Command{Kind: engine.Sweep}) {
			t.swept[cell] = t.v.Turn()
			t.glance(cell)
		}
	}
}

// takeAircraftAboard fills the carriers of a squadron from the aircraft at its location that no garrison needs.
func (t *turn) takeAircraftAboard(p party) {
	carriers := filter(p, func(u *engine.Unit) bool { return t.v.Load(u) < t.v.Capacity(u) })
	if len(carriers) == 0 || t.danger[scenario.Land][t.where(p)] > 0 {
		return
	}
	aircraft := filter(slices.Collect(t.v.Stack(p[0].At)), func(u *engine.Unit) bool {
		return u.Force == p[0].Force && t.kindOf(u).role == flier && u.Carrier == 0 && t.isCommanded(u) && t.v.Carries(carriers[0].Type, u.Type)
	})
	if len(aircraft) > 0 {
		t.order(slices.Concat(carriers, aircraft), engine.Command{Kind: engine.LoadCargo})
	}
}
