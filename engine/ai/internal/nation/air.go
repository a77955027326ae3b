package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// homeward is the points that an aircraft needs from a cell to the nearest place to land, over no enemy's aircraft.
func (t *turn) homeward(u *engine.Unit, from int) int {
	k := t.kindOf(u)
	if !k.MustLand {
		return 0
	}
	for _, s := range t.reach(k.gait, from, k.pace, false, t.barsFlight(party{u})) {
		if t.isBase(u, s.cell) {
			return s.spent
		}
	}
	return far
}

// isBase counts on no carrier but its own, since others may fill one.
func (t *turn) isBase(u *engine.Unit, cell int) bool {
	if s := t.siteAt[cell]; s != nil && s.ours && s.isCity {
		return true
	}
	deck, has := t.v.Unit(t.decks[u.ID])
	return has && t.cell(deck.At) == cell
}

// barsFlight also keeps aircraft from passing over others' cities, with their guns and the fighters that may be there,
// and out of zones of control, which would take the points for their way home.
func (t *turn) barsFlight(p party) func(cell int) bool {
	bars := t.bars(p)
	return func(cell int) bool {
		s := t.siteAt[cell]
		return bars(cell) || s != nil && s.isCity && !s.ours && cell != t.raided || t.v.InEnemyZone(t.at(cell))
	}
}

// flyTo moves aircraft step by step, so that they keep to a way that they have the points for. It stops only where
// merging would cost them none.
func (t *turn) flyTo(p party, to int) bool {
	for p = t.survivors(p); len(p) > 0 && t.where(p) != to; p = t.survivors(p) {
		t.reach(t.kindOf(p[0]).gait, t.where(p), p.points(), p.isFresh(), t.barsFlight(p))
		if t.spent[to] >= far {
			return false
		}
		way := t.wayTo(to)
		for len(way) > 1 && t.holdsAlike(way[0], p) {
			way = way[1:]
		}
		if !t.walk(p, way[0]) {
			return false
		}
	}
	return len(p) > 0
}

func (t *turn) holdsAlike(cell int, p party) bool {
	for u := range t.v.Stack(t.at(cell)) {
		if u.Force == p[0].Force && u.Type == p[0].Type {
			return true
		}
	}
	return false
}

// land brings aircraft to the safest base within their reach, and settles them.
func (t *turn) land(aircraft party) {
	t.settle(aircraft)
	for aircraft = t.survivors(aircraft); len(aircraft) > 0; {
		first := aircraft[0]
		alike := func(u *engine.Unit) bool {
			return u.At == first.At && u.Type == first.Type && t.decks[u.ID] == t.decks[first.ID]
		}
		p := filter(aircraft, alike)
		aircraft = slices.DeleteFunc(aircraft, alike)
		for tries := 0; tries < 2 && len(p) > 0 && t.kindOf(first).MustLand && p[0].Carrier == 0 && !t.v.CanLand(p[0], p[0].At); tries++ {
			bars := t.barsFlight(p)
			if tries > 0 {
				bars = t.bars(p)
			}
			base, found := bestOf(t.reach(t.kindOf(first).gait, t.where(p), p.points(), p.isFresh(), bars), func(s stop) int {
				if !t.isBase(first, s.cell) {
					return 0
				}
				return far - s.spent - 10*t.exposure(scenario.Land, s.cell, t.friendsAt(s.cell, scenario.Land).defense)
			})
			if found && tries == 0 {
				t.flyTo(p, base.cell)
			} else if found {
				t.walk(p, base.cell)
			}
			p = t.survivors(p)
		}
	}
}

// flakToll is the worth of the aircraft that guns may be expected to shoot down when they enter or attack a cell.
func (t *turn) flakToll(p party, from, target int) (toll int) {
	for _, u := range p {
		if from != target {
			toll += t.kindOf(u).worth * t.v.FlakChance(u, t.at(target)) / 100
		}
	}
	return toll
}

// airSupport gives the aircraft that can join an attack by troops, and still land.
func (t *turn) airSupport(o *onset) (wings []wing) {
	for _, p := range t.squadrons() {
		k := t.kindOf(p[0])
		if p[0].Force != o.wings[0].party[0].Force || k.attack == 0 || t.steps(t.where(p), o.from) >= k.Speed {
			continue
		}
		t.reach(k.gait, t.where(p), p.points(), false, t.barsFlight(p))
		if spent := int(t.spent[o.from]); spent < far && t.volleysLeft(p[0], spent, o.from, o.host.cell) > 0 {
			wings = append(wings, wing{p, spent})
		}
	}
	return wings
}

// squadrons are the parties of aircraft that can act, parted by the carriers that they are aboard.
func (t *turn) squadrons() (squadrons []party) {
	for _, p := range t.parties(flier) {
		for p = t.able(p); len(p) > 0 && !t.v.InEnemyZone(p[0].At); {
			deck := p[0].Carrier
			aboard := func(u *engine.Unit) bool { return u.Carrier == deck }
			squadron := filter(p, aboard)
			for _, u := range squadron {
				t.decks[u.ID] = deck
			}
			squadrons, p = append(squadrons, squadron), slices.DeleteFunc(p, aboard)
		}
	}
	return squadrons
}

// fly sends each squadron on its best strike or raid, or else to a base nearer to the war.
func (t *turn) fly() {
	for _, p := range t.squadrons() {
		if p = t.able(p); len(p) > 0 && !t.strike(p) && !t.raid(p) && p[0].Carrier == 0 {
			t.rebase(p)
		}
		t.land(p)
	}
}

// strike makes a squadron's best attack, if any pays.
func (t *turn) strike(p party) bool {
	k := t.kindOf(p[0])
	if k.attack == 0 {
		return false
	}
	var best onset
	for _, h := range t.hosts {
		if !h.inSight || !t.dutyOf(p[0]).allowsAttack(t.at(h.cell)) || t.steps(t.where(p), h.cell) > k.Speed {
			continue
		}
		// It attacks from overhead if it can, since each volley from outside meets the guns again.
		t.raided = h.cell
		t.reach(k.gait, t.where(p), p.points(), false, t.barsFlight(p))
		t.raided = -1
		from, spent := h.cell, int(t.spent[h.cell])
		for _, step := range k.gait.in.of(h.cell) {
			if t.spent[h.cell] >= far && int(t.spent[step.cell]) < spent {
				from, spent = int(step.cell), int(t.spent[step.cell])
			}
		}
		if spent >= far {
			continue
		}
		volleys := t.volleysLeft(p[0], spent, from, h.cell)
		if volleys == 0 {
			continue
		}
		o := t.rehearse(p, from, h, func(*engine.Unit) int { return volleys })
		if gain := t.gain(o, 0) - t.flakToll(p, t.where(p), h.cell) - t.fare(p, k.pace)/2; gain > best.gain {
			best = onset{host: h, from: from, gain: gain}
		}
	}
	if best.host == nil || !t.affords(p, k.pace) {
		return false
	}
	t.raided = best.host.cell
	if t.flyTo(p, best.from) {
		t.press(p, best.from, best.host.cell, 0)
		t.bomb(t.survivors(p))
	}
	t.raided = -1
	return true
}

// raid bombs the enemy territory where that does most harm for its risk and its upkeep, if any is worth it.
func (t *turn) raid(p party) bool {
	k := t.kindOf(p[0])
	if k.Bombs == 0 || t.tech.Economy == nil || !t.affords(p, k.pace) {
		return false
	}
	target, found := bestOf(t.sites, func(s *site) int {
		if s.ours || t.isNeutral(s.Owner) || t.steps(t.where(p), s.cell) > k.Speed {
			return 0
		}
		t.raided = s.cell
		t.reach(k.gait, t.where(p), p.points(), false, t.barsFlight(p))
		spent := int(t.spent[s.cell])
		if spent += t.homeward(p[0], s.cell); spent > p.points() {
			return 0
		}
		yield := s.Value * int(t.v.Nations()[s.Owner].Multiples[scenario.Industry])
		damage := min(len(p)*(1+k.Bombs)*int(t.v.Nations()[p[0].Force].Multiples[scenario.Air])/2, yield)
		wrecks := len(p) * t.tech.Economy.Wreck * s.Works[scenario.Factories]
		return damage + wrecks - t.flakToll(p, t.where(p), s.cell) - t.fare(p, spent)/2
	})
	if found {
		if t.raided = target.cell; t.flyTo(p, target.cell) {
			t.bomb(t.survivors(p))
		}
	}
	t.raided = -1
	return found
}

func (t *turn) bomb(p party) {
	if len(p) > 0 && t.kindOf(p[0]).Bombs > 0 && t.siteAt[t.where(p)] != nil && !t.siteAt[t.where(p)].ours {
		t.order(p, engine.Command{Kind: engine.Bomb})
	}
}

// rebase moves aircraft to the base within reach that is safe, and nearest to where the seat's troops are fighting.
func (t *turn) rebase(p party) {
	k, from, own := t.kindOf(p[0]), t.where(p), t.strength(p).defense
	front, found := bestOf(t.sites, func(s *site) int {
		if goal := t.dutyOf(p[0]).goal; goal >= 0 {
			return truth(s.cell == goal)
		}
		if s.ours && t.danger[scenario.Land][s.cell] == 0 || t.isNeutral(s.Owner) && s.isCity {
			return 0
		}
		return 1 + s.worth*(1+t.sent[s.cell]/t.soldier.worth)/(2+t.steps(from, s.cell))
	})
	if !found {
		return
	}
	best, _ := bestOf(t.reach(k.gait, from, p.points(), p.isFresh(), t.barsFlight(p)), func(s stop) int {
		if k.MustLand && !t.isBase(p[0], s.cell) {
			return 0
		}
		defense := t.friendsAt(s.cell, scenario.Land).defense
		if s.cell != from {
			defense += own
		}
		score := far - 100*max(t.steps(s.cell, front.cell), k.Speed/2) - s.spent/3 - 20*t.exposure(scenario.Land, s.cell, defense)
		if !slices.ContainsFunc(slices.Collect(t.v.Stack(t.at(s.cell))), func(u *engine.Unit) bool { return !u.IsContact() && t.isTrooper(u) }) {
			score -= k.pace / 2 // any landing would overrun them
		}
		return score
	})
	if s := t.siteAt[from]; best.spent > 0 && t.affords(p, best.spent) && (s == nil || !s.vital || t.friendsAt(from, scenario.Land).defense-own >= t.garrison(s, nil)) {
		t.flyTo(p, best.cell)
	}
}
