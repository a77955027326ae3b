package engine

import (
	"iter"

	"e2/engine/scenario"
)

// board is one picture of who stands where: the truth, or what one side knows. The same rules read either.
type board struct {
	*field
	// ground is the game's own copy of the map, which events may change. A side that explores has another.
	ground *scenario.Map
	// stacks, zones and control are laid out like the map's cells.
	stacks  []*Unit
	zones   []sideSet
	control []uint8
}

// sideSet has a bit for each side.
type sideSet uint16

func newBoard(f *field, ground *scenario.Map, control []uint8) board {
	return board{field: f, ground: ground, stacks: make([]*Unit, len(control)), zones: make([]sideSet, len(control)), control: control}
}

// Controller gives the force that controls a location on the map, or Nobody.
func (b *board) Controller(at scenario.Location) int { return int(b.control[b.ground.Index(at)]) - 1 }

// Stack yields the units at a location on the map, in order of arrival.
func (b *board) Stack(at scenario.Location) iter.Seq[*Unit] {
	return func(yield func(*Unit) bool) {
		for u := b.first(at); u != nil && yield(u); u = u.next {
		}
	}
}

func (b *board) first(at scenario.Location) *Unit { return b.stacks[b.ground.Index(at)] }

func (b *board) controllingSide(cell int) int {
	if b.control[cell] == 0 {
		return scenario.Nobody
	}
	return b.forces[b.control[cell]-1].Side
}

func (b *board) inEnemyZone(side, cell int) bool { return b.zones[cell]&^(1<<side) != 0 }

func (b *board) holdsEnemy(side, cell int) bool {
	for there := b.stacks[cell]; there != nil; there = there.next {
		if enemy := b.SideOf(there) != side; enemy || !b.layered {
			return enemy
		}
	}
	return false
}

// bars tells whether a unit keeps one of another force out of its location. In layers, only an enemy of the same class
// does, or an aircraft on the ground against troops, and neither if one of them is hidden.
func (f *field) bars(there, u *Unit) bool {
	switch {
	case f.tech.Stacks == nil:
		return true
	case f.SideOf(there) == f.SideOf(u):
		return false
	case !f.layered || there.IsContact():
		return true
	case there.Carrier != 0 || f.lurks(there) || f.lurks(u):
		return false
	}
	theirs, own := f.classOf(there), f.classOf(u)
	return theirs == own || own == scenario.Land && theirs == scenario.Air
}

// isBarred tells whether an enemy keeps a unit out of a cell.
func (b *board) isBarred(u *Unit, cell int) bool {
	if !b.layered {
		return b.holdsEnemy(b.SideOf(u), cell)
	}
	for there := b.stacks[cell]; there != nil; there = there.next {
		if b.bars(there, u) {
			return true
		}
	}
	return false
}

// hasRoom tells whether stacking lets a unit into a location. Cargo takes none, and a city has room for all.
func (b *board) hasRoom(u *Unit, cell int) bool {
	others := 0
	for there := b.stacks[cell]; there != nil; there = there.next {
		if there.Force != u.Force && b.bars(there, u) {
			return false
		}
		if there.ID != u.ID && there.Carrier == 0 && b.SideOf(there) == b.SideOf(u) {
			others++
		}
	}
	return others < b.tech.Stack || b.isCity(cell)
}

func (b *board) hasZone(u *Unit) bool {
	return !u.IsContact() && b.typeOf(u).Zone && !u.Unsupplied && u.Carrier == 0
}

func (b *board) put(u *Unit) {
	link := &b.stacks[b.ground.Index(u.At)]
	for *link != nil && (*link).arrival < u.arrival {
		link = &(*link).next
	}
	u.next, *link = *link, u
	if b.hasZone(u) {
		for next := range b.ZoneAround(u.At) {
			b.zones[b.ground.Index(next)] |= 1 << b.SideOf(u)
		}
	}
}

func (b *board) lift(u *Unit) {
	link := &b.stacks[b.ground.Index(u.At)]
	for *link != u {
		link = &(*link).next
	}
	*link, u.next = u.next, nil
	if b.hasZone(u) {
		for next := range b.ground.Neighbours(u.At) {
			b.zones[b.ground.Index(next)] = b.zonesOver(next)
		}
	}
}

func (b *board) zonesOver(at scenario.Location) (sides sideSet) {
	var around [8]int
	for _, next := range b.ground.NeighbourCells(b.ground.Index(at), &around) {
		for u := b.stacks[next]; u != nil; u = u.next {
			if b.hasZone(u) && !b.isStopped(b.zoneStops, u.At, at) {
				sides |= 1 << b.SideOf(u)
			}
		}
	}
	return sides
}

// nearestLegal finds where a unit can be put.
func (b *board) nearestLegal(u *Unit, wanted scenario.Location) (scenario.Location, bool) {
	return b.ground.Nearest(wanted, func(at scenario.Location) bool {
		return b.suits(u, at) && (at == wanted || !b.isForeignCity(b.SideOf(u), b.ground.Index(at)))
	})
}

// suits tells whether a unit can stand at a location on the map, or be aboard a carrier there.
func (b *board) suits(u *Unit, at scenario.Location) bool {
	cell := b.ground.Index(at)
	return b.hasRoom(u, cell) && b.charts.CanStand(b.ground, u.Type, u.Mode, at) || b.stowage(u, cell) != nil
}
