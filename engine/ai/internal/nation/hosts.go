package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// band is so many units of one force and type.
type band struct {
	sample engine.Unit
	count  int
}

func enrol(bands []band, u *engine.Unit, count int) []band {
	for i := range bands {
		if bands[i].sample.Type == u.Type && bands[i].sample.Force == u.Force && bands[i].sample.Sortied == u.Sortied {
			bands[i].count += count
			return bands
		}
	}
	return append(bands, band{*u, count})
}

// host is the enemies at one location.
type host struct {
	cell  int
	bands []band
	// seen is the last turn in which it was in sight, and 0 for one that is only suspected.
	seen    int
	inSight bool
	// neutral ones never attack.
	neutral bool
	// by holds its might by class, and lift the weight of the troops that its ferries could hold.
	by   [3]might
	lift int
	// has tells the classes that are in it.
	has [3]bool
}

func (h *host) bars(k *kind, layered bool) bool {
	if !layered {
		return true
	}
	return !k.Stealthy && (h.has[k.Class] || k.Class == scenario.Land && h.has[scenario.Air])
}

// against is its might in a fight on land or at sea.
func (h *host) against(class scenario.Class) (sum might) {
	if h != nil {
		sum = h.by[scenario.Air]
		if class != scenario.Air {
			sum.add(h.by[class], 1)
		}
	}
	return sum
}

func (t *turn) rate(h *host) *host {
	h.by, h.lift, h.has, h.neutral = [3]might{}, 0, [3]bool{}, true
	for i := range h.bands {
		u, count := &h.bands[i].sample, h.bands[i].count
		k := t.kindOf(u)
		h.by[k.Class].add(t.mightOf(u.Force, u.Type), count)
		h.has[k.Class], h.neutral = true, h.neutral && t.isNeutral(u.Force)
		if k.role == ferry {
			h.lift += count * k.Hold.Units
		}
	}
	return h
}

func (t *turn) isNeutral(force int) bool {
	return force == scenario.Nobody || t.s.Sides[t.s.Forces[force].Side].Neutral
}

// sight gives the enemies that are seen at a cell now, or nil. A mere contact is taken for the plainest type that could be there.
func (t *turn) sight(cell int) *host {
	var bands []band
	for u := range t.v.Stack(t.at(cell)) {
		switch {
		case t.v.SideOf(u) == t.v.Side():
		case u.IsContact():
			guess := t.soldierType
			if !t.soldier.gait.stands[cell] {
				guess = max(slices.IndexFunc(t.kinds, func(k kind) bool { return k.gait.stands[cell] && k.role == warship }), 0)
			}
			bands = enrol(bands, t.imagine(u.Force, guess, cell), 1)
		case u.Carrier == 0 || t.kindOf(u).Class == scenario.Air:
			bands = enrol(bands, u, 1)
		}
	}
	if bands == nil {
		return nil
	}
	return t.rate(&host{cell: cell, bands: bands, seen: t.v.Turn(), inSight: true})
}

func (t *turn) imagine(force, unitType, cell int) *engine.Unit {
	return &engine.Unit{Type: unitType, Force: force, At: t.at(cell), Strength: t.kinds[unitType].Strength}
}

// glance brings the hosts at and around a cell up to date, after a move or a fight there.
func (t *turn) glance(cell int) {
	for at := range t.m.Within(t.at(cell), 1) {
		t.recount(t.cell(at))
	}
}

func (t *turn) recount(cell int) {
	if now, before := t.sight(cell), t.hostAt[cell]; now != nil && before != nil {
		*before = *now
	} else if now != nil {
		t.hostAt[cell], t.hosts = now, append(t.hosts, now)
	} else if before != nil {
		*before, t.hostAt[cell] = host{cell: cell}, nil
	}
	if s := t.siteAt[cell]; s != nil {
		s.ours = t.v.SideAt(t.at(cell)) == t.v.Side()
	}
}

// For how many turns an enemy that has gone out of sight is taken to be where it was.
const (
	inTheField  = 1
	inAGarrison = 8
)

// gatherHosts lists those in sight, those that are remembered, and those that the enemy's unseen territories suggest.
func (t *turn) gatherHosts() {
	lit, old := t.v.InSight(), t.hosts
	t.hosts, t.hostAt = nil, blank(t.hostAt, len(t.m.Cells))
	note := func(h *host) {
		if h != nil && t.hostAt[h.cell] == nil {
			t.hostAt[h.cell], t.hosts = h, append(t.hosts, h)
		}
	}
	for _, e := range t.v.Enemies() {
		if cell := t.cell(e.At); t.hostAt[cell] == nil {
			note(t.sight(cell))
		}
	}
	if lit == nil {
		return
	}
	for _, h := range old {
		s, age := t.siteAt[h.cell], t.v.Turn()-h.seen
		garrison := s != nil && !s.ours && (age <= inAGarrison || s.Capital || h.neutral)
		if h.seen > 0 && !lit[h.cell] && (age <= inTheField || garrison) {
			h.inSight = false
			note(t.rate(h))
		}
	}
	for _, s := range t.sites {
		if s.isCity && !s.ours && s.Owner != scenario.Nobody && !lit[s.cell] && t.hostAt[s.cell] == nil {
			count := 1 + s.Works[scenario.Factories]/2
			if s.Capital {
				count += 3
			}
			note(t.rate(&host{cell: s.cell, bands: []band{{*t.imagine(s.Owner, t.soldierType, s.cell), count}}}))
		}
	}
	slices.SortFunc(t.hosts, func(a, b *host) int { return a.cell - b.cell })
}

// gaugeDanger adds up, for each cell, the might that the enemy could bring against it in its next turn.
func (t *turn) gaugeDanger() {
	cells := len(t.m.Cells)
	t.danger = [2][]int32{blank(t.danger[0], cells), blank(t.danger[1], cells)}
	for _, h := range t.hosts {
		if h.neutral || h.seen == 0 {
			continue
		}
		for class, danger := range t.danger {
			k := t.swiftest(h, scenario.Class(class))
			if k == nil {
				continue
			}
			attack := t.menace(h, scenario.Class(class))
			for _, s := range t.rangeOf(k.gait, h.cell, k.pace) {
				// One that comes from afar has few points left to fight with.
				if 2*s.spent > k.pace+int(scenario.One) {
					danger[s.cell] += int32(attack * 2 / 3)
				} else {
					danger[s.cell] += int32(attack)
				}
			}
		}
		if k := t.swiftest(h, scenario.Air); k != nil {
			for _, s := range t.rangeOf(k.gait, h.cell, k.pace/2) {
				t.danger[scenario.Sea][s.cell] += int32(h.by[scenario.Air].attack)
			}
		}
	}
}

// menace is what a host could attack with, its aircraft at half.
func (t *turn) menace(h *host, class scenario.Class) int {
	if class == scenario.Land {
		return h.by[class].attack + h.by[scenario.Air].attack/2
	}
	return h.by[class].attack
}

func (t *turn) swiftest(h *host, class scenario.Class) (swiftest *kind) {
	for i := range h.bands {
		if k := t.kindOf(&h.bands[i].sample); k.Class == class && k.attack > 0 && (swiftest == nil || k.pace > swiftest.pace) {
			swiftest = k
		}
	}
	return swiftest
}

// holding is the defense that makes an attack of some might a bad bargain.
func holding(attack int) int { return attack * 4 / 5 }

// exposure is the percentage by which some defense falls short of the danger at a cell.
func (t *turn) exposure(class scenario.Class, cell, defense int) int {
	needed := holding(int(t.danger[class][cell])) * t.margin / 100
	if t.Careless || needed <= defense {
		return 0
	}
	return 100 * (needed - defense) / needed
}
