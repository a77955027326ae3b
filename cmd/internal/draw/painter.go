package draw

import (
	"image"

	"e2/engine/scenario"
)

// painter paints one piece of a map. The picture's bounds say which, in pixels from the map's top left corner.
type painter struct {
	Lattice
	dst   *image.RGBA
	m     *scenario.Map
	looks []look
	// cell is the measure, in pixels, of the things that stand on a location.
	cell   float64
	clouds *clouds
	// land is how much of each pixel is land, of 0..255.
	land []uint8
	// vicinity is kept from one pixel to the next.
	vicinity vicinity
}

func newPainter(v Viewport, looks []look) *painter {
	p := &painter{Lattice: v.Lattice(), dst: v.Picture, m: v.Map, looks: looks, cell: float64(v.Cell), clouds: theClouds()}
	if p.Layout.IsHex() {
		p.cell = float64(min(p.Pitch.X, p.Pitch.Y))
	}
	return p
}

func (p *painter) viewport() Viewport { return Viewport{Picture: p.dst, Map: p.m, Cell: p.Cell} }

func (p *painter) isOnMap(at scenario.Location) bool { return p.m.Contains(p.m.Wrapped(at)) }

func (p *painter) diceFor(at scenario.Location, purpose int) *dice {
	return diceFor(p.m.Wrapped(at), purpose)
}

// drift is that of the clouds, made to meet itself at a seam.
func (p *painter) drift(at Point) Point { return p.clouds.drift(folded(p.m, at)) }

// influence is how many locations away a change can show. Scenery overhangs its location by one, keeps clear of the
// networks and edges there, and those bend toward where their neighbours lead.
const influence = 4

func (p *painter) paint() {
	around := overSeams(p.m, p.under(p.dst.Rect, 1))
	switch unexplored, all := p.countUnexplored(around); {
	case unexplored == all:
		Fill(p.dst, p.dst.Rect, darkness)
		return
	case unexplored > 0:
		defer p.shroud()
	}
	p.paintGround()
	p.paintTiles()
	courses, fences := p.traceCourses(around), p.traceFences(overSeams(p.m, p.under(p.dst.Rect, 2)))
	p.paintNetworks(around, courses)
	fenced := map[scenario.Location][]course{}
	for _, f := range fences {
		fenced[f.outer], fenced[f.inner] = append(fenced[f.outer], f.course), append(fenced[f.inner], f.course)
	}
	for at := range around.Locations() {
		if l := p.ownLook(at); l.scenery != nil {
			l.scenery(&plot{dice: p.diceFor(at, forScenery), painter: p, at: at, color: l.own, courses: courses[at], fences: fenced[at]})
		}
	}
	p.paintFences(fences)
	p.dimMargin()
}

// dimMargin darkens the notches between the hexes at the map's edge.
func (p *painter) dimMargin() {
	for at := range p.under(p.dst.Rect, 0).Locations() {
		if !p.isOnMap(at) {
			p.viewport().fill(at, Fade(marginColor, 0.72))
		}
	}
}

// The purposes for which a location rolls dice.
const (
	forScenery = iota
	forRoad
	forWater
	forTile
)

// ownLook carries the map's edge on outward.
func (p *painter) ownLook(at scenario.Location) *look {
	return &p.looks[p.m.Cells[nearestCell(p.m, at)]]
}
