package engine

import (
	"reflect"
	"slices"

	"e2/engine/scenario"
)

// carryUnits puts back the units that can stay before those that must move, so that none is pushed out by another.
func (r *reloader) carryUnits() (displaced []*piece) {
	g, units := r.game, r.old.snapshot().Units
	var cargo []*piece
	for i := range units {
		p := &units[i]
		p.arrival, p.Arrival = p.Arrival, 0
		e := r.entries[p.ID]
		r.identify(p, e)
		if !p.onMap() && p.Force != scenario.Nobody {
			p.Force = r.forces[p.Force]
		}
		if p.onMap() && !r.refit(p, e) {
			p.leave(withdrawn)
		}
		if !p.onMap() {
			continue
		}
		if p.Carrier != 0 {
			cargo = append(cargo, p)
		} else if g.ground.Contains(p.At) && (g.layered && r.old.layered || g.hasRoom(&p.Unit, g.ground.Index(p.At))) && r.canStay(p) {
			g.put(&p.Unit)
		} else {
			displaced = append(displaced, p)
		}
	}
	for _, p := range displaced {
		r.rehouse(p)
	}
	for _, p := range cargo {
		if !r.reembark(p, units) {
			r.rehouse(p)
			displaced = append(displaced, p)
		}
	}
	clear(g.stacks)
	for i := range units {
		g.register(&units[i])
	}
	return displaced
}

func (r *reloader) rehouse(p *piece) {
	g := r.game
	at, found := g.nearestLegal(&p.Unit, p.At)
	if !found {
		r.notice("%s was removed: there is nowhere left for it to stand.", p.Name)
		p.leave(withdrawn)
		return
	}
	r.notice("%s can no longer stand at %v and was moved to %v.", p.Name, p.At, at)
	if p.At = at; g.stowage(&p.Unit, g.ground.Index(at)) != nil {
		p.Carrier = g.stowage(&p.Unit, g.ground.Index(at)).ID
	}
	g.put(&p.Unit)
}

// identify gives a unit, on the map or gone, the identity and the formations by which the new conditions know it.
func (r *reloader) identify(p *piece, e entry) {
	if e.after != nil {
		p.ID, p.Formations = e.after.ID, e.after.Formations
	}
	if e.renamed {
		p.Name = e.after.Name
	}
	for i, order := range p.Orders {
		if target := r.entries[order.Target].after; target != nil {
			p.Orders[i].Target = target.ID
		}
	}
}

// canStay also leaves a unit where an event, and not the edit, made the ground unfit for it.
func (r *reloader) canStay(p *piece) bool {
	before := r.old.pieces[p.slot]
	return r.game.charts.CanStand(r.game.ground, p.Type, p.Mode, p.At) ||
		!r.old.charts.CanStand(r.old.ground, before.Type, before.Mode, before.At)
}

// refit brings a unit under the new technology and any new entry in the roster, and tells whether it can go on.
func (r *reloader) refit(p *piece, e entry) bool {
	was, force := r.old.typeOf(&p.Unit), r.old.forces[p.Force]
	p.Type, p.Force = r.types[p.Type], r.forces[p.Force]
	if p.Type < 0 {
		r.notice("%s was removed: there is no unit type %q any more.", p.Name, was.Name)
		return false
	}
	if p.Force == scenario.Nobody {
		r.notice("%s was removed: there is no force %q any more.", p.Name, force.Name)
		return false
	}
	kind, most := r.game.typeOf(&p.Unit), p.MaxStrength(was)
	if e.after != nil {
		p.Size = e.after.Size
	}
	p.Strength = carryStrength(p.Strength, most, p.MaxStrength(kind))
	p.FireStrength = carryStrength(p.FireStrength, was.MaxFireStrength(), kind.MaxFireStrength())
	if p.Strength <= kind.KillLevel {
		r.notice("%s was removed: its strength of %d is not above the new kill level.", p.Name, p.Strength)
		return false
	}
	refuel(p, was, kind)
	speed := was.SpeedIn(p.Mode)
	if !kind.HasMode(p.Mode) {
		r.notice("%s is back in standard mode: its type has no %v mode any more.", p.Name, p.Mode)
		p.Mode = scenario.Standard
	}
	if speed != kind.SpeedIn(p.Mode) || r.old.status.WeatherAt(p.At) != r.game.status.WeatherAt(p.At) {
		r.reallot(p)
	}
	rules := r.s.Technology.Rules
	if p.Demoralized && !rules.Morale {
		p.Demoralized, p.Orders = false, nil
	}
	p.Unsupplied = p.Unsupplied && rules.Supply
	if e.after != nil && !reflect.DeepEqual(e.before.Order, e.after.Order) {
		r.reorder(p, e)
	}
	r.redirect(p)
	if slices.ContainsFunc(p.Orders, func(order Order) bool { return !order.suits(r.s.Map) }) {
		r.notice("%s lost its orders: they lead off the new map.", p.Name)
		p.Orders = nil
	}
	seen := r.game.alwaysSeenBy(p)
	p.Detected, p.Identified = r.carrySeats(p.Detected)|seen, r.carrySeats(p.Identified)|seen
	return true
}

// redirect aims a unit's headings at the same locations on a map whose layout has changed.
func (r *reloader) redirect(p *piece) {
	before, after := r.old.ground.Layout, r.s.Map.Layout
	if before == after {
		return
	}
	p.Orders = slices.Clone(p.Orders)
	for i, order := range p.Orders {
		way := after.Between(order.At, before.Shift(order.At, order.Heading))
		if !r.game.isMissile(&p.Unit) && after.Steps(way) > 0 {
			way = after.Along(way, 1)
		}
		p.Orders[i].Heading = way
	}
}

// reorder gives a unit the scenario's new standing order, unless it has had an order from its side or done with the old one.
func (r *reloader) reorder(p *piece, e entry) {
	obeying := len(p.Orders) == 1 && p.Orders[0].Scripted
	untouched := len(p.Orders) == 0 && e.before.Order == nil && p.At == e.before.At && !p.Demoralized
	if !obeying && !untouched {
		return
	}
	if p.Orders = nil; e.after.Order != nil {
		p.Orders = []Order{r.game.standingOrder(e.after.Order, &p.Unit)}
	}
}

// carryStrength keeps a unit that was whole, whole.
func carryStrength(strength, oldMost, newMost int) int {
	if strength == oldMost {
		return newMost
	}
	return min(strength, newMost)
}

// reallot gives a unit its new allowance, less what it has spent. One that had finished its turn stays finished.
func (r *reloader) reallot(p *piece) {
	spent, finished := p.Allowance-p.Moves, p.Moves == 0 && p.Allowance > 0
	r.game.allot(p)
	if p.Moves = max(p.Allowance-spent, 0); finished {
		p.Moves = 0
	}
}
