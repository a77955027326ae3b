package nation

import (
	"e2/engine"
	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// whole is one unit, in the fractions in which a fight is rehearsed.
const whole = 1000

// outcome is what some volleys may be expected to come to.
type outcome struct {
	// killed and lost are worths.
	killed, lost int
	// cleared is the chance in percent that no enemy is left that could be hit.
	cleared int
}

// rank is a band in a rehearsal.
type rank struct {
	kind *kind
	// left is in thousandths of a unit, and chances are in percent against each rank of the other party.
	left, hit int
	chances   []int
	// volleys is how many it takes part in.
	volleys int
}

// rehearse works out a fight of some units from a cell against a host, by the mean of each volley. volleys tells how
// many a unit has the points for.
func (t *turn) rehearse(attackers party, from int, h *host, volleys func(*engine.Unit) int) (o outcome) {
	var bands []band
	var ours []rank
	for i, u := range t.v.Attackers(attackers) {
		if bands = enrol(bands, u, 1); len(bands) == len(ours) {
			continue
		}
		payer := u
		if i >= len(attackers) {
			payer, _ = t.v.Unit(u.Carrier)
		}
		ours = append(ours, rank{kind: t.kindOf(u), volleys: volleys(payer)})
	}
	theirs := make([]rank, len(h.bands))
	for j := range theirs {
		theirs[j] = rank{kind: t.kindOf(&h.bands[j].sample), left: whole * h.bands[j].count, chances: make([]int, len(ours)), volleys: far}
	}
	targets := make([]bool, len(theirs))
	for i := range ours {
		u := &bands[i].sample
		u.At, ours[i].left, ours[i].chances = t.at(from), whole*bands[i].count, make([]int, len(theirs))
		for j := range theirs {
			ours[i].chances[j] = t.v.Salvo(u, &h.bands[j].sample, true).Chance()
			theirs[j].chances[i] = t.v.Salvo(&h.bands[j].sample, u, false).Chance()
			targets[j] = targets[j] || ours[i].chances[j] > 0
		}
	}
	enemies, dealt := 0, 0
	for j := range theirs {
		if targets[j] {
			enemies += theirs[j].left
		}
	}
	if enemies == 0 {
		// Without layers, captors overrun what they cannot fight in a city, such as ships in port.
		o.cleared = 100 * truth(!t.tech.HasLayers() && t.kindOf(attackers[0]).Captures && t.v.IsCity(t.at(h.cell)))
		return o
	}
	// The volleys that are left when the enemy should be gone tell how sure that is.
	const longest = 12
	lastHits := 0
	for volley := 0; volley < longest; volley++ {
		if dealt >= enemies {
			dealt += lastHits * min(firing(ours, volley), 1)
			continue
		}
		lastHits = fire(ours, theirs, volley, func(k *kind) bool { return k.FirstStrike })
		o.killed += t.fell(theirs, true)
		lastHits += fire(ours, theirs, volley, func(k *kind) bool { return !k.FirstStrike })
		if dealt += lastHits; lastHits == 0 {
			break
		}
		fire(theirs, ours, volley, func(*kind) bool { return true })
		o.killed, o.lost = o.killed+t.fell(theirs, true), o.lost+t.fell(ours, false)
	}
	if h.neutral {
		o.killed = 0
	}
	// The more there are, the less luck can do.
	o.cleared = min(max(55+(dealt-enemies)*(25+25*integer.Root(enemies/whole))/enemies, 0), 100)
	return o
}

func firing(ranks []rank, volley int) (units int) {
	for _, r := range ranks {
		if r.volleys > volley {
			units += r.left
		}
	}
	return units
}

// fire spreads the hits of some ranks over those that they can hit, and gives their sum.
func fire(firers, targets []rank, volley int, fires func(*kind) bool) (hits int) {
	for _, f := range firers {
		if f.volleys <= volley || !fires(f.kind) {
			continue
		}
		open := 0
		for j := range targets {
			if f.chances[j] > 0 && targets[j].volleys > volley {
				open += targets[j].left
			}
		}
		for j := range targets {
			if open > 0 && targets[j].volleys > volley {
				share := f.left * f.chances[j] * targets[j].left / open / 100
				targets[j].hit, hits = targets[j].hit+share, hits+share
			}
		}
	}
	return hits
}

// fell takes the hits off some ranks, and gives their worth. An enemy's ferry is taken to be half laden.
func (t *turn) fell(ranks []rank, enemies bool) (worth int) {
	for i := range ranks {
		r := &ranks[i]
		fallen, each := min(r.hit, r.left), r.kind.worth
		if enemies && r.kind.role == ferry {
			each += r.kind.Hold.Units * t.soldier.worth / t.soldier.Bulk() / 2
		}
		r.left, r.hit, worth = r.left-fallen, 0, worth+fallen*each/whole
	}
	return worth
}

// volleysFor is how many attacks so many points allow, if a step into the enemy's location costs so much.
func volleysFor(points, step int, fresh bool) int {
	if points < step {
		if fresh && points > 0 {
			return 1
		}
		return 0
	}
	return 1 + (points-step)/int(engine.VolleyCost)
}

// gain is what a fight is worth, with a prize for clearing the location.
func (t *turn) gain(o outcome, prize int) int {
	return o.killed - o.lost*t.caution/100 + prize*o.cleared/100
}

// steelNerve sets how much losses count: less for a side that can better replace them. Unless it can buy and mass
// more, nothing would end a stand-off, so a side that does not lead grows bolder with each turn of it.
func (t *turn) steelNerve() {
	t.caution, t.margin = t.Caution, t.Margin
	if (t.tech.Economy == nil || t.tech.Stacks == nil) && t.v.Lead(t.v.Side()) <= 0 {
		nerve := max(100-10*(t.v.Turn()-t.lastFight), 20)
		t.caution, t.margin = t.caution*nerve/100, t.margin*nerve/100
	}
	ours, theirs := 0, 0
	for force := range t.v.Nations() {
		income := t.v.Holdings(force) * int(t.v.Nations()[force].Multiples[scenario.Industry])
		if t.s.Forces[force].Side == t.v.Side() {
			ours += income
		} else if !t.isNeutral(force) {
			theirs += income
		}
	}
	if ours > theirs {
		t.caution = t.caution * max(100*theirs/ours, 50) / 100
	}
}
