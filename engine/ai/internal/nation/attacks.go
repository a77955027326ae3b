package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// wing is a party, and the points that it takes to bring it to where an attack starts.
type wing struct {
	party
	spent int
}

// onset is one way to attack a host.
type onset struct {
	host  *host
	from  int
	wings []wing
	// merit is a rough measure, by which the ways to attack one host are compared.
	merit int
	gain  int
}

// attackWith makes the attacks of troops or of warships that pay, the best first.
func (t *turn) attackWith(arm role) {
	failed := map[int]bool{}
	for !t.v.Over() {
		best, found := bestOf(t.onsets(arm, failed), func(o *onset) int { return o.gain })
		if !found {
			return
		}
		if !t.launch(best) {
			failed[best.host.cell] = true
		}
	}
}

// onsets gives the best way to attack each host that is within reach. Those that do not pay are noted as failed.
func (t *turn) onsets(arm role, failed map[int]bool) (best []*onset) {
	type key struct{ host, from, force int }
	var all []*onset
	index := map[key]*onset{}
	for _, p := range t.parties(arm) {
		p = filter(p, func(u *engine.Unit) bool { return u.Moves > 0 && t.kindOf(u).attack > 0 })
		if len(p) == 0 {
			continue
		}
		most := int(slices.MaxFunc(p, func(a, b *engine.Unit) int { return int(a.Moves - b.Moves) }).Moves)
		k := t.kindOf(p[0])
		isTarget := func(h *host) bool {
			return h != nil && h.inSight && !failed[h.cell] && (h.has[k.Class] || h.has[scenario.Air] || !t.tech.HasLayers()) &&
				t.dutyOf(p[0]).allowsAttack(t.at(h.cell))
		}
		if !slices.ContainsFunc(t.hosts, func(h *host) bool { return isTarget(h) && t.steps(h.cell, t.where(p)) <= 2*k.Speed }) {
			continue
		}
		for _, s := range t.reach(k.gait, t.where(p), most-1, false, t.bars(p)) {
			approaches := k.gait.out.of(s.cell)
			if t.tech.HasLayers() {
				approaches = append(slices.Clip(approaches), link{int32(s.cell), int32(engine.VolleyCost)})
			}
			for _, step := range approaches {
				h := t.hostAt[step.cell]
				if !isTarget(h) {
					continue
				}
				w := wing{filter(p, func(u *engine.Unit) bool { return t.volleysOf(u, s.spent, int(step.cost)) > 0 }), s.spent}
				if len(w.party) == 0 {
					continue
				}
				its := key{h.cell, s.cell, p[0].Force}
				if index[its] == nil || t.Careless || t.tech.Stacks == nil {
					index[its] = &onset{host: h, from: s.cell}
					all = append(all, index[its])
				}
				o := index[its]
				o.wings = append(o.wings, w)
				o.merit += t.strength(w.party).attack * (3 + min(t.volleysOf(w.party[0], s.spent, int(step.cost)), 4))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *onset) int { return b.merit - a.merit })
	weighed := map[int]bool{}
	for _, o := range all {
		if !weighed[o.host.cell] {
			weighed[o.host.cell] = true
			if t.weigh(o); o.gain > 0 {
				best = append(best, o)
			} else {
				failed[o.host.cell] = true
			}
		}
	}
	return best
}

func (t *turn) volleysOf(u *engine.Unit, spent, step int) int {
	return volleysFor(int(u.Moves)-spent, step, spent == 0 && u.Moves == u.Allowance)
}

func (t *turn) stepInto(u *engine.Unit, from, to int) int {
	if from == to {
		return int(engine.VolleyCost)
	}
	return t.kindOf(u).gait.step(from, to)
}

// weigh settles who takes part in an onset, and what it is worth.
func (t *turn) weigh(o *onset) {
	const overwhelming = 3
	class := t.kindOf(o.wings[0].party[0]).Class
	enough := overwhelming*o.host.against(class).defense + int(t.danger[class][o.host.cell])
	slices.SortStableFunc(o.wings, func(a, b wing) int { return a.spent - b.spent })
	var wings []wing
	for _, w := range o.wings {
		if class == scenario.Land {
			_, w.party = t.detachGarrison(w.party, o.host)
		}
		if len(w.party) > 0 && class == scenario.Land && o.host.against(class) == (might{}) {
			w.party = w.party[:1] // nobody can resist
		}
		if len(w.party) > 0 && enough >= 0 {
			wings, enough = append(wings, w), enough-t.strength(w.party).attack
		}
	}
	if o.wings = wings; wings == nil {
		return
	}
	if class == scenario.Land && enough > 0 && t.tech.HasLayers() && !t.Careless {
		o.wings = append(o.wings, t.airSupport(o)...)
	}
	var attackers party
	spent, fare := map[scenario.UnitID]int{}, 0
	for _, w := range o.wings {
		attackers, fare = append(attackers, w.party...), fare+t.fare(w.party, w.spent+int(scenario.One))
		for _, u := range w.party {
			spent[u.ID] = w.spent
		}
	}
	o.gain = t.gain(t.rehearse(attackers, o.from, o.host, func(u *engine.Unit) int {
		return t.volleysLeft(u, spent[u.ID], o.from, o.host.cell)
	}), t.prize(o.host, class)) - fare/2 - t.flakToll(attackers, o.from, o.host.cell)
	if class == scenario.Sea && o.wings[0].spent > 0 {
		// They end their turn there, in the reach of whoever is left.
		danger := t.exposure(class, o.from, t.strength(attackers).defense+t.friendsAt(o.from, class).defense)
		o.gain -= t.worth(attackers) * danger / 150
	}
}

// volleysLeft is how many attacks a unit can make after it has spent so many points. An aircraft keeps those for its way home.
func (t *turn) volleysLeft(u *engine.Unit, spent, from, target int) int {
	step := t.stepInto(u, from, target)
	if !t.kindOf(u).MustLand {
		return t.volleysOf(u, spent, step)
	}
	// It may have to fly home from the enemy's location, or from where it is after a volley that fails.
	home := max(step+t.homeward(u, target), int(engine.VolleyCost)+t.homeward(u, from))
	return volleysFor(int(u.Moves)-spent, home, false)
}

// prize is what it is worth to clear a location of a host, beside the host itself.
func (t *turn) prize(h *host, class scenario.Class) int {
	prize := t.obstacles[h.cell]
	if s := t.siteAt[h.cell]; s != nil && class == scenario.Land {
		prize += s.worth / 2
	} else if s != nil && s.ours {
		prize += min(s.worth/8, h.by[scenario.Sea].attack*4)
	}
	return prize
}

// launch carries out an onset, and tells whether it came to a fight.
func (t *turn) launch(o *onset) (fought bool) {
	var attackers party
	for _, w := range o.wings {
		if t.kindOf(w.party[0]).role == flier {
			t.flyTo(w.party, o.from)
		} else {
			t.walk(w.party, o.from)
		}
		attackers = append(attackers, w.party...)
	}
	class := t.kindOf(attackers[0]).Class
	fought = t.press(attackers, o.from, o.host.cell, t.prize(o.host, class))
	t.land(filter(attackers, func(u *engine.Unit) bool { return t.kindOf(u).role == flier }))
	return fought
}

// press repeats an attack for as long as it pays, and tells whether there was one.
func (t *turn) press(attackers party, from, target, prize int) (fought bool) {
	volleys := func(u *engine.Unit) int { return t.volleysLeft(u, 0, from, target) }
	for {
		attackers = filter(attackers, func(u *engine.Unit) bool { return t.isPresent(u) && t.cell(u.At) == from && volleys(u) > 0 })
		h := t.hostAt[target]
		if len(attackers) == 0 || h == nil || t.gain(t.rehearse(attackers, from, h, volleys), prize) <= t.flakToll(attackers, from, target) {
			return fought
		}
		before, points := t.upkeep(attackers), attackers[0].Moves
		if !t.order(attackers, engine.Command{Kind: engine.Attack, At: t.at(target)}) || t.isPresent(attackers[0]) && attackers[0].Moves == points {
			return fought
		}
		t.lastFight = t.v.Turn()
		fought, t.means = true, t.means-max(t.upkeep(t.survivors(attackers))-before, 0)
		if t.glance(target); t.hostAt[target] == nil {
			t.gaugeDanger()
		}
	}
}

// shoot has the units with ranged fire use it on the nearest enemies, for as long as they can.
func (t *turn) shoot() {
	for _, u := range t.units {
		for weapon := t.kindOf(u).Fire; weapon != nil && t.isPresent(u) && u.Moves >= weapon.Cost; {
			h, found := bestOf(t.hosts, func(h *host) int {
				if distance := t.m.Distance(u.At, t.at(h.cell)); h.inSight && distance > 0 && distance <= weapon.Range {
					return far - int(distance)
				}
				return 0
			})
			if points := u.Moves; !found || !t.order(party{u}, engine.Command{Kind: engine.Fire, At: t.at(h.cell)}) || u.Moves == points {
				break
			}
			t.recount(h.cell)
		}
	}
}
