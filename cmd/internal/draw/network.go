package draw

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

var (
	riverBank  = RGB(0x55795f)
	riverWater = RGB(0x5b9bbd)
	roadEdge   = RGB(0x7a6141)
	roadTop    = RGB(0xecd9a4)
	bridgeWall = RGB(0x4a3b2c)
	bridgeDeck = RGB(0xd9c59a)
)

func (p *painter) paintNetworks(area scenario.Area, courses map[scenario.Location][]course) {
	if len(courses) == 0 {
		return
	}
	edge := max(0.03*p.cell, 0.8)
	p.shadeCourses(courses, false, edge, func(pixel []uint8, distance float64, land uint8) {
		blend(pixel, Fade(riverBank, 0.7*clamp(edge+0.5-distance)), uint32(land))
		// A waterway shows only faintly in the sea.
		blend(pixel, Fade(Mix(riverWater, surf, -distance/p.cell*2.6), clamp(0.5-distance)), uint32(max(land, 60)))
	})
	p.shadeCourses(courses, true, edge, func(pixel []uint8, distance float64, _ uint8) {
		blend(pixel, Fade(roadEdge, 0.8*clamp(edge+0.5-distance)), 0xff)
		blend(pixel, Fade(roadTop, clamp(0.5-distance)), 0xff)
	})
	for at := range area.Locations() {
		p.paintBridge(courses[at], edge)
	}
}

// shadeCourses visits once each pixel near any road, or any waterway, so that junctions have no seams.
func (p *painter) shadeCourses(all map[scenario.Location][]course, roads bool, edge float64, shade func([]uint8, float64, uint8)) {
	bounds, far := p.dst.Rect, float32(edge+0.5)
	distances := slices.Repeat([]float32{far}, len(p.land))
	for _, courses := range all {
		for _, c := range courses {
			for i := 1; i < len(c.points) && c.road == roads; i++ {
				a, b, half := c.points[i-1], c.points[i], c.halfWidthAt(i)
				r := boundsOf(half+edge+1, a, b).Intersect(bounds)
				for y := r.Min.Y; y < r.Max.Y; y++ {
					for x := r.Min.X; x < r.Max.X; x++ {
						nearest := &distances[(y-bounds.Min.Y)*bounds.Dx()+x-bounds.Min.X]
						*nearest = min(*nearest, float32(Pt(float64(x)+0.5, float64(y)+0.5).distanceToSegment(a, b)-half))
					}
				}
			}
		}
	}
	for i, distance := range distances {
		if distance < far {
			shade(p.dst.Pix[4*i:], float64(distance), p.land[i])
		}
	}
}

// paintBridge spans the place where a location's road is deepest in its water, if it gets wet at all.
func (p *painter) paintBridge(courses []course, edge float64) {
	var centre, along Point
	deepest, span := 0.0, 0.0
	for _, road := range courses {
		for _, water := range courses {
			for i := 1; i < len(road.points) && road.road && !water.road; i++ {
				for _, t := range []float64{0, 0.25, 0.5, 0.75} {
					point := road.points[i-1].Toward(road.points[i], t)
					if depth := water.clearance(point); depth < deepest {
						deepest, centre, along = depth, point, road.points[i].Minus(road.points[i-1]).unit()
						span = math.Max(water.from, water.to) + 0.12*p.cell
					}
				}
			}
		}
	}
	if span == 0 {
		return
	}
	along, aside := along.Times(span), along.across().Times(0.115*p.cell)
	a, b := centre.Minus(along), centre.Plus(along)
	Line(p.dst, 0.2*p.cell, Fade(Ink, 0.25), a.Plus(Pt(0.05, 0.09).Times(p.cell)), b.Plus(Pt(0.05, 0.09).Times(p.cell)))
	Polygon(p.dst, bridgeDeck, a.Plus(aside), b.Plus(aside), b.Minus(aside), a.Minus(aside))
	for _, side := range []Point{aside, aside.Times(-1)} {
		flare := along.Times(0.22)
		Line(p.dst, 1.5*edge, bridgeWall,
			a.Minus(flare).Plus(side.Times(1.5)), a.Plus(side), b.Plus(side), b.Plus(flare).Plus(side.Times(1.5)))
	}
}
