package engine

import (
	"slices"

	"e2/engine/scenario"
)

// VolleyCost is what an attack costs that does not clear the way.
const VolleyCost = scenario.One / 2

// Salvo is one unit's shot at another in a volley: a Blow whose damage is the chance to destroy it.
type Salvo struct{ Blow }

// Chance is in percent.
func (s Salvo) Chance() int {
	if s.Strength == 0 {
		return 0
	}
	return min(s.Damage(), 100)
}

// Salvo gives the shot of an attacker, or else a defender, at a unit. It has no strength if it may not be fired.
// Neither may be a contact.
func (b *board) Salvo(from, target *Unit, attacking bool) (s Salvo) {
	switch kind := b.typeOf(from); {
	case !b.mayHit(from, target, attacking):
		return s
	case attacking:
		s.Blow = b.assaultBlow(from, target)
		s.Strength = kind.Attack
	default:
		s.Blow = b.returnBlow(from, target)
		s.Strength = kind.Defense
	}
	s.Effectiveness = 100
	return s
}

// mayHit gives a contact the benefit of the doubt. A ship hits troops only by bombarding: once in a turn, and in layers
// only those at its own location.
func (f *field) mayHit(from, target *Unit, attacking bool) bool {
	kind := f.typeOf(from)
	switch {
	case attacking && kind.Attack == 0, !attacking && kind.Defense == 0, !f.mayStrike(from, target):
		return false
	case f.isShoreShot(from, target):
		return attacking && kind.Bombards && !from.Sortied && (from.At == target.At || !f.layered)
	}
	return true
}

func (f *field) isShoreShot(from, target *Unit) bool {
	return !target.IsContact() && f.classOf(from) == scenario.Sea && f.classOf(target) == scenario.Land
}

// takesPart tells a unit that fights in a volley, which of cargo only aircraft do.
func (f *field) takesPart(u *Unit) bool { return u.Carrier == 0 || f.classOf(u) == scenario.Air }

// Defenders lists those that would meet a side's volley at a location on the map.
func (b *board) Defenders(side int, at scenario.Location) (defenders []*Unit) {
	for u := b.first(at); u != nil; u = u.next {
		if b.SideOf(u) != side && b.takesPart(u) {
			defenders = append(defenders, u)
		}
	}
	return defenders
}

// Attackers lists those that would fire if some units attacked together: they, and then those of the aircraft aboard
// them that have not flown their fill.
func (b *board) Attackers(units []*Unit) (attackers []*Unit) {
	attackers = slices.Clone(units)
	for _, carrier := range units {
		for _, u := range b.Cargo(carrier) {
			if b.takesPart(u) && !isFlownOut(u) && !slices.ContainsFunc(units, func(listed *Unit) bool { return listed.ID == u.ID }) {
				attackers = append(attackers, u)
			}
		}
	}
	return attackers
}

// isFlownOut goes by the points used, since an aircraft that rests aboard has given up the others and still fights.
func isFlownOut(u *Unit) bool { return u.Used > 0 && u.Used >= u.Allowance }

// withAircraft adds to a party the aircraft that attack from its decks, which pay for that.
func (g *Game) withAircraft(party []*piece) []*piece {
	attackers := g.piecesOf(g.Attackers(unitsIn(party)))
	for _, p := range attackers[len(party):] {
		p.Moves, p.Used = max(p.Moves-VolleyCost, 0), min(p.Used+VolleyCost, p.Allowance)
	}
	return attackers
}

func (b *board) hasTarget(u *Unit, cell int) bool {
	for there := b.stacks[cell]; there != nil; there = there.next {
		if b.SideOf(there) != b.SideOf(u) && b.takesPart(there) && b.mayHit(u, there, true) {
			return true
		}
	}
	return false
}

// volley is one combat. Those with a first strike destroy at once; all other hits fall when everyone has fired.
func (g *Game) volley(attackers []*piece, at scenario.Location) {
	defenders := g.piecesOf(g.Defenders(g.SideOf(&attackers[0].Unit), at))
	g.confront(attackers, defenders)
	g.report(attackers[0], Event{Kind: Attacked, From: attackers[0].At, At: at, Amount: len(attackers)})
	for _, p := range slices.Concat(attackers, defenders) {
		p.LastActive = g.status.TurnNumber
	}
	strikesFirst := func(p *piece) bool { return g.typeOf(&p.Unit).FirstStrike }
	first := slices.DeleteFunc(slices.Clone(attackers), func(p *piece) bool { return !strikesFirst(p) })
	g.fell(g.fireAll(first, defenders, true))
	defenders = survivors(defenders)
	dealt := g.fireAll(slices.DeleteFunc(slices.Clone(attackers), strikesFirst), defenders, true)
	g.fell(append(dealt, g.fireAll(defenders, attackers, false)...))
	for _, p := range attackers {
		g.publish(p)
	}
}

type hit struct {
	victim  *piece
	byForce int
}

// fireAll has each unit aim at one, drawn evenly, of those that it may hit and that have not been hit yet.
func (g *Game) fireAll(firers, targets []*piece, attacking bool) (hits []hit) {
	standing := slices.Clone(targets)
	var open []*piece
	for _, p := range firers {
		open = open[:0]
		for _, target := range standing {
			if g.mayHit(&p.Unit, &target.Unit, attacking) {
				open = append(open, target)
			}
		}
		if len(open) == 0 {
			continue
		}
		shot := Event{Kind: Resisted}
		if attacking {
			shot.Kind = Aimed
		}
		target := open[g.draw(forVolley, uint64(p.ID), uint64(len(open)))]
		if g.succeeds(forVolley, p, g.Salvo(&p.Unit, &target.Unit, attacking).Chance()) {
			hits, standing = append(hits, hit{target, p.Force}), slices.DeleteFunc(standing, func(q *piece) bool { return q == target })
			shot.Amount = 1
		}
		g.emitAbout(p, shot, 0)
		p.Sortied = p.Sortied || g.isShoreShot(&p.Unit, &target.Unit)
	}
	return hits
}

func (g *Game) fell(hits []hit) {
	for _, h := range hits {
		g.destroy(h.victim, h.byForce)
	}
}
