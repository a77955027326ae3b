package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// detachGarrison parts the troops that must stay at a site of the side's from the rest. A site that cannot be held is
// given up, unless it is vital.
func (t *turn) detachGarrison(p party, spared *host) (stay, free party) {
	s := t.siteAt[t.where(p)]
	if s == nil || !s.ours || t.dutyOf(p[0]).goal >= 0 {
		return nil, p
	}
	needed, present := t.garrison(s, spared), t.friendsAt(s.cell, scenario.Land).defense
	if !s.vital && 2*(present+t.output(s)) < needed && !t.Careless {
		return nil, p
	}
	// The best defenders for their attack come first.
	p = slices.Clone(p)
	slices.SortStableFunc(p, func(a, b *engine.Unit) int {
		return t.kindOf(b).defense*t.kindOf(a).attack - t.kindOf(a).defense*t.kindOf(b).attack
	})
	lacking := needed - (present - t.strength(p).defense)
	kept := 0
	for ; kept < len(p) && lacking > t.soldier.defense/4*min(needed/max(t.soldier.defense, 1), 1); kept++ {
		lacking -= t.mightOf(p[kept].Force, p[kept].Type).defense
	}
	return p[:kept], p[kept:]
}

// output is the defense that a site's factories can add in this turn.
func (t *turn) output(s *site) int {
	if t.tech.Economy == nil || !t.v.Commands(s.Owner) {
		return 0
	}
	return min(s.Works[scenario.Factories], int(t.v.Account(s.Owner).Stock)/t.soldier.worth) * t.soldier.defense
}

// errand is a site that wants troops.
type errand struct {
	*site
	// needed is the might that would just do, and wanted what is enough.
	needed, wanted int
	// near is the might that could soon be there.
	near int
}

// errands lists the sites of others, and the side's own that lack a garrison.
func (t *turn) errands() (errands []*errand) {
	for _, s := range t.sites {
		e := &errand{site: s}
		if s.ours {
			e.needed = t.garrison(s, nil) - t.friendsAt(s.cell, scenario.Land).defense
			if t.danger[scenario.Land][s.cell] == 0 && !(s.vital || s.Works[scenario.Factories] == 0 && t.v.Commands(s.Owner)) && !s.planned {
				continue // its own factories will see to it
			}
			if e.wanted = e.needed; e.needed < t.soldier.defense/2 && (s.isCity || e.needed <= 0) && !s.planned {
				continue
			}
		} else {
			e.needed = t.storming(t.resistance(s))
			e.wanted = e.needed*3/2 + t.soldier.attack
		}
		errands = append(errands, e)
	}
	return errands
}

// appeal is how much an errand draws some might that is so many hundredths of a turn away from it.
func (t *turn) appeal(e *errand, p party, time, might int) int {
	const lead = 150
	switch d := t.dutyOf(p[0]); {
	case time >= far || d.banned != nil && d.banned.Contains(t.at(e.cell)):
		return 0
	case d.goal >= 0:
		return far * truth(d.goal == e.cell)
	case e.worth == 0:
		return 0
	}
	appeal := 1000 * e.worth / (time + lead) * 100 * t.Patience / (time + 100*t.Patience)
	if e.ours && !e.vital {
		appeal = appeal * lead / (time + lead) // the danger will have passed, one way or the other
	}
	if might < e.needed && !(e.ours && e.vital) && !t.Careless {
		share := max(100*might/e.needed, 25)
		appeal = appeal * share / 100 * share / 100
	}
	if e.claimed >= e.wanted {
		if e.ours {
			return 0
		}
		appeal = appeal * e.wanted / (2*e.claimed + 1)
	}
	if aim, has := t.aims[p[0].ID]; has && aim == e.cell {
		appeal = appeal * 3 / 2
		if p[0].Carrier != 0 {
			appeal = appeal * 3 / 2
		}
	}
	return max(appeal, 1)
}

// option is a way for a party to go on an errand: overland, or by ferry from a port.
type option struct {
	*errand
	time, might int
	port        int
}

// column is a party and its options.
type column struct {
	party
	options []option
	best    option
	appeal  int
	// parent is the column from which it has been sent.
	parent *column
}

// march shares the troops out among the errands, and moves them.
func (t *turn) march() {
	var columns []*column
	for _, p := range t.parties(trooper) {
		stay, free := t.detachGarrison(p, nil)
		if t.settle(stay); len(free) > 0 {
			columns = append(columns, &column{party: free})
		}
	}
	errands := t.errands()
	t.claimForCargo()
	t.countNear(errands, columns)
	havens := t.havens()
	for _, c := range columns {
		c.options = t.optionsFor(c.party, errands, havens)
		if c.options == nil {
			t.stranded = append(t.stranded, c.party...)
		}
	}
	sent := t.allot(columns)
	// Those in front go first, since the ones that join them would cost them their points.
	slices.SortStableFunc(sent, func(a, b *column) int { return a.best.time - b.best.time })
	for _, c := range sent {
		goal := c.best.cell
		if c.best.port >= 0 {
			goal, t.waiting[c.best.port] = c.best.port, append(t.waiting[c.best.port], c.party...)
		}
		t.sent[c.best.cell] += t.worth(c.party)
		t.advance(t.able(c.party), goal, c.best.errand)
	}
}

// countNear adds up the might, of allies too, that is within a few turns of each errand by land.
func (t *turn) countNear(errands []*errand, columns []*column) {
	const soon = 4
	for _, c := range columns {
		k, attack := t.kindOf(c.party[0]), t.strength(c.party).attack
		for _, e := range errands {
			if t.steps(t.where(c.party), e.cell) <= soon*k.Speed && t.distance(k.gait, t.where(c.party), e.cell) <= soon*k.pace {
				e.near += attack
			}
		}
	}
	for _, e := range errands {
		for at := range t.m.Neighbours(t.at(e.cell)) {
			for u := range t.v.Stack(at) {
				if !e.ours && !u.IsContact() && t.v.SideOf(u) == t.v.Side() && !t.v.Commands(u.Force) && t.kindOf(u).role == trooper {
					e.near += t.mightOf(u.Force, u.Type).attack / 2
				}
			}
		}
	}
}

func (t *turn) optionsFor(p party, errands []*errand, havens []int) (options []option) {
	// Ferries must come, and the troops lose a turn in landing.
	const ferrying = 250
	k, from, pace, attack := t.kindOf(p[0]), t.where(p), t.pace(p), t.strength(p).attack
	ports := t.portsFor(p, havens)
	for _, e := range errands {
		best := option{errand: e, time: far, might: max(e.near, attack), port: -1}
		if distance := t.distance(k.gait, from, e.cell); distance < far {
			best.time = 100 * distance / pace
		}
		for _, port := range ports {
			if best.time <= 2*ferrying {
				break
			}
			there := attack
			if port != from {
				there += t.friendsAt(port, scenario.Land).attack / 2
			}
			if c, found := t.crossing(port, e, there); found {
				if time := 100*t.distance(k.gait, from, port)/pace + ferrying + c.time; time < best.time {
					best.time, best.port, best.might = time, port, t.muscle(there, c)
				}
			}
		}
		if best.time < far {
			options = append(options, best)
		}
	}
	return options
}

// allot takes, again and again, the errand that most draws any column, and sends as much of that column as it wants.
func (t *turn) allot(columns []*column) (sent []*column) {
	choose := func(c *column) {
		c.appeal = 0
		for _, o := range c.options {
			if appeal := t.appeal(o.errand, c.party, o.time, o.might); appeal > c.appeal {
				c.best, c.appeal = o, appeal
			}
		}
	}
	for _, c := range columns {
		choose(c)
	}
	for {
		c, found := bestOf(columns, func(c *column) int { return c.appeal })
		if !found {
			return sent
		}
		e, taken := c.best.errand, 0
		// The rest go along if they are few, or if it already has all that it wants.
		for all := e.claimed >= e.wanted || t.dutyOf(c.party[0]).goal >= 0; taken < len(c.party) && (all || e.claimed < e.wanted || !e.ours && 4*(len(c.party)-taken) <= taken); taken++ {
			u := c.party[len(c.party)-1-taken]
			e.claimed, t.aims[u.ID] = e.claimed+max(t.mightOf(u.Force, u.Type).attack, 1), e.cell
		}
		rest, going := c.party[:len(c.party)-taken], c.party[len(c.party)-taken:]
		if i := slices.IndexFunc(sent, func(s *column) bool { return s.parent == c && s.best == c.best }); i >= 0 {
			sent[i].party = slices.Concat(sent[i].party, going)
		} else {
			sent = append(sent, &column{party: going, best: c.best, parent: c})
		}
		if c.party = rest; len(rest) == 0 {
			c.options = nil
		}
		for _, other := range columns {
			if other.appeal > 0 && other.best.errand == e {
				choose(other)
			}
		}
	}
}
