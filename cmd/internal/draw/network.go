package draw

import (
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

// hairline is the width of an outline.
func (p *painter) hairline() float64 { return max(0.03*p.cell, 0.8) }

func (p *painter) paintNetworks(area scenario.Area, courses map[scenario.Location][]course) {
	var roads, waters []course
	for at := range area.Locations() {
		for _, c := range courses[at] {
			if c.road {
				roads = append(roads, c)
			} else {
				waters = append(waters, c)
			}
		}
	}
	p.paintWater(waters)
	edge := p.hairline()
	p.shadeCourses(roads, edge, func(pixel []uint8, _ Color, distance float64, _ uint8) {
		blend(pixel, Fade(roadEdge, 0.8*clamp(edge+0.5-distance)), 0xff)
		blend(pixel, Fade(roadTop, clamp(0.5-distance)), 0xff)
	})
	for at := range area.Locations() {
		p.paintBridge(courses[at])
	}
}

func (p *painter) paintWater(courses []course) {
	edge := p.hairline()
	p.shadeCourses(courses, edge, func(pixel []uint8, c Color, distance float64, land uint8) {
		blend(pixel, Fade(riverBank, 0.7*clamp(edge+0.5-distance)), uint32(land))
		// A waterway shows only faintly in the sea.
		blend(pixel, Fade(Mix(c, surf, -distance/p.cell*2.6), clamp(0.5-distance)), uint32(max(land, 60)))
	})
}

// shadeCourses visits once each pixel within a reach of any of some courses, so that junctions have no seams. It
// tells the colour of the nearest course, and the distance from its edge.
func (p *painter) shadeCourses(courses []course, reach float64, shade func(pixel []uint8, c Color, distance float64, land uint8)) {
	if len(courses) == 0 {
		return
	}
	type nearest struct {
		distance float32
		color    Color
	}
	bounds, far := p.dst.Rect, float32(reach+0.5)
	field := slices.Repeat([]nearest{{distance: far}}, len(p.land))
	for _, c := range courses {
		for i := 1; i < len(c.points); i++ {
			a, b, half := c.points[i-1], c.points[i], c.widths[i]
			r := boundsOf(half+reach+1, a, b).Intersect(bounds)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					n := &field[(y-bounds.Min.Y)*bounds.Dx()+x-bounds.Min.X]
					if distance := float32(Pt(float64(x)+0.5, float64(y)+0.5).distanceToSegment(a, b) - half); distance < n.distance {
						*n = nearest{distance, c.color}
					}
				}
			}
		}
	}
	for i, n := range field {
		if n.distance < far {
			shade(p.dst.Pix[4*i:], n.color, float64(n.distance), p.land[i])
		}
	}
}

// paintBridge spans the place where a location's road is deepest in its water, if it gets wet at all.
func (p *painter) paintBridge(courses []course) {
	var centre, along Point
	deepest, span := 0.0, 0.0
	for _, road := range courses {
		for _, water := range courses {
			for i := 1; i < len(road.points) && road.road && !water.road; i++ {
				for _, t := range []float64{0, 0.25, 0.5, 0.75} {
					point := road.points[i-1].Toward(road.points[i], t)
					if depth := water.clearance(point); depth < deepest {
						deepest, centre, along = depth, point, road.points[i].Minus(road.points[i-1]).unit()
						span = slices.Max(water.widths) + 0.12*p.cell
					}
				}
			}
		}
	}
	if span > 0 {
		p.span(centre, along, span, bridgeDeck)
	}
}

// span paints a bridge that reaches so many pixels each way along a direction.
func (p *painter) span(centre, along Point, reach float64, deck Color) {
	along, aside := along.Times(reach), along.across().Times(0.115*p.cell)
	a, b := centre.Minus(along), centre.Plus(along)
	Line(p.dst, 0.2*p.cell, Fade(Ink, 0.25), a.Plus(Pt(0.05, 0.09).Times(p.cell)), b.Plus(Pt(0.05, 0.09).Times(p.cell)))
	Polygon(p.dst, deck, a.Plus(aside), b.Plus(aside), b.Minus(aside), a.Minus(aside))
	for _, side := range []Point{aside, aside.Times(-1)} {
		flare := along.Times(0.22)
		Line(p.dst, 1.5*p.hairline(), bridgeWall,
			a.Minus(flare).Plus(side.Times(1.5)), a.Plus(side), b.Plus(side), b.Plus(flare).Plus(side.Times(1.5)))
	}
}
