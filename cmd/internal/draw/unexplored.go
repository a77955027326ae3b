package draw

import (
	"e2/engine/scenario"
)

// lookAt gives an unexplored location the look of an explored neighbour, so that no coast is made up along the edge
// of the unknown.
func (p *painter) lookAt(at scenario.Location) *look {
	l := p.ownLook(at)
	if !l.unexplored {
		return l
	}
	for side := range p.sides() {
		if next := p.ownLook(p.beyond(at, side)); !next.unexplored {
			return next
		}
	}
	for _, way := range p.Layout.Directions() {
		if next := p.ownLook(p.Layout.Shift(at, way)); !next.unexplored {
			return next
		}
	}
	return l
}

func (p *painter) countUnexplored(area scenario.Area) (unexplored, all int) {
	for at := range area.Locations() {
		if all++; p.ownLook(at).unexplored {
			unexplored++
		}
	}
	return unexplored, all
}

var darkness = RGB(scenario.Unexplored().Color)

func (p *painter) shroud() {
	p.viewport().shade(darkness, 0.3, 0.62, func(cell int) bool { return p.looks[p.m.Cells[cell]].unexplored })
}
