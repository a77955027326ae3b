package draw

import (
	"math"
	"math/bits"
	"slices"

	"e2/engine/scenario"
)

// course is one stretch of a road or a waterway within a location.
type course struct {
	road  bool
	color Color
	// points are in pixels, and so is the half width at each of them.
	points []Point
	widths []float64
}

// clearance is the distance from a point to the course's edge.
func (c *course) clearance(p Point) float64 {
	nearest := math.Inf(1)
	for i := 1; i < len(c.points); i++ {
		nearest = min(nearest, p.distanceToSegment(c.points[i-1], c.points[i])-c.widths[i])
	}
	return nearest
}

func (p *painter) has(at scenario.Location, network scenario.Network) bool {
	at = p.m.Wrapped(at)
	return p.m.Contains(at) && p.m.NetworksAt(at)&network != 0
}

// joins follows the rules: networks join only across a side, and a town joins a real road beside it.
func (p *painter) joins(a, b scenario.Location, network scenario.Network) bool {
	carries := func(at scenario.Location) bool {
		return p.has(at, network) || network == scenario.Road && p.isOnMap(at) && p.lookAt(at).town
	}
	return (p.has(a, network) || p.has(b, network)) && carries(a) && carries(b)
}

// isShortcut tells the least of three links between hexes that all touch. Every fork makes such a triangle, and
// looks like a fork only without it.
func (p *painter) isShortcut(at scenario.Location, side int, network scenario.Network) bool {
	if !p.Layout.IsHex() {
		return false
	}
	next := p.beyond(at, side)
	return slices.ContainsFunc([]scenario.Location{p.beyond(at, side+1), p.beyond(at, side+5)}, func(third scenario.Location) bool {
		return p.joins(at, third, network) && p.joins(next, third, network) &&
			p.worth(at, next, network) < min(p.worth(at, third, network), p.worth(next, third, network))
	})
}

// worth favours a link that has a bridge, then one that no edge cuts, then one that runs straight on or saves a
// hex from being a dead end. The three links of a triangle never tie.
func (p *painter) worth(a, b scenario.Location, network scenario.Network) int {
	side := p.sideOf(crossing{b, a})
	worth := side % 3
	for back, end := range [2]scenario.Location{b, a} {
		joined := p.sidesWhere(end, func(next scenario.Location) bool { return p.joins(end, next, network) })
		if !p.has(end, network) {
			worth -= 9 // a town that lies beside the road
		} else if joined.has((side+3*back)%6) || bits.OnesCount8(uint8(joined)) == 2 {
			worth += 3
		}
	}
	if p.kindOn(crossing{a, b}, "bridge") != nil {
		return worth + 30
	}
	if p.kindOn(crossing{a, b}, "river") != nil {
		return worth - 30
	}
	return worth
}

// links lists the neighbours to which a location's network leads. A loose end runs on off the map, or a waterway's
// into the sea, straight ahead if it can.
func (p *painter) links(at scenario.Location, network scenario.Network) (links []scenario.Location) {
	ahead := 0
	for side := range p.sides() {
		if next := p.beyond(at, side); p.joins(at, next, network) && !p.isShortcut(at, side, network) {
			links, ahead = append(links, next), side+p.sides()/2
		}
	}
	if len(links) > 1 || !p.has(at, network) || p.lookAt(at).town && network == scenario.Road {
		return links
	}
	for _, turn := range []int{0, 1, p.sides() - 1} {
		next := p.beyond(at, ahead+turn)
		if !p.isOnMap(next) && turn == 0 || network == scenario.Water && p.lookAt(next).sea && !p.lookAt(at).sea {
			return append(links, next)
		}
	}
	return links
}

// knot is the point, in locations, toward which a network bends in a location.
func (p *painter) knot(at scenario.Location, network scenario.Network) Point {
	centre, purpose, wander, aside := MiddleOf(p.Layout, at), forRoad, 0.09, Pt(-0.2, -0.2)
	var meander Point
	if network == scenario.Water {
		purpose, wander, aside = forWater, 0.12, Pt(0.2, 0.2)
		if home := p.m.Wrapped(at); !p.Layout.IsHex() { // hexes wind enough by themselves
			phase := 1.9*float64(home.X+home.Y) + 2.5*p.clouds.at(float64(5*home.X), float64(5*home.Y))
			meander = Pt(1, -1).Times(0.22 * math.Sin(phase))
		}
	}
	if !p.has(at, scenario.Water) || !p.has(at, scenario.Road) {
		return centre.Plus(meander).Plus(p.diceFor(at, purpose).jitter(wander))
	}
	for side := range p.sides() {
		if next := p.beyond(at, side); p.has(next, scenario.Road) && p.has(next, scenario.Water) {
			return centre.Plus(aside) // the road follows the bank
		}
	}
	return centre
}

func (p *painter) halfWidth(at scenario.Location, network scenario.Network) float64 {
	switch {
	case network == scenario.Road:
		return max(0.06*p.cell, 0.7)
	case p.has(at, scenario.River):
		return max(0.15*p.cell, 1.3)
	}
	return max(0.055*p.cell, 0.6)
}

func (p *painter) traceCourses(area scenario.Area) map[scenario.Location][]course {
	courses := map[scenario.Location][]course{}
	for at := range area.Locations() {
		for _, network := range []scenario.Network{scenario.Water, scenario.Road} {
			if p.has(at, network) || network == scenario.Road && p.lookAt(at).town {
				courses[at] = append(courses[at], p.trace(at, network)...)
			}
		}
	}
	return courses
}

// trace curves from halfway to one neighbour's knot to halfway to another's, so that stretches meet without a kink.
// Further branches run to the middle of that curve.
func (p *painter) trace(at scenario.Location, network scenario.Network) (courses []course) {
	links, knot, width := p.links(at, network), p.knot(at, network), p.halfWidth(at, network)
	gate := func(next scenario.Location) (Point, float64) {
		if p.kindOn(crossing{at, next}, "bridge") != nil && network == scenario.Road {
			return p.midpoint(crossing{at, next}), width
		}
		if p.joins(at, next, network) {
			return knot.Toward(p.knot(next, network), 0.5), (width + p.halfWidth(next, network)) / 2
		}
		beyond := knot.Plus(MiddleOf(p.Layout, next).Minus(MiddleOf(p.Layout, at)))
		if p.isOnMap(next) {
			return beyond, 1.7 * width // a mouth
		}
		return beyond, width
	}
	if len(links) == 0 && p.has(at, network) {
		return []course{p.curve(network, knot.Minus(Pt(0.2, 0)), knot, knot.Plus(Pt(0.2, 0)), width, width)}
	}
	for i := 0; len(links) > 2 && i < len(links)-1; i++ {
		for j := i + 1; j < len(links); j++ {
			if p.Layout.Between(links[i], at) == p.Layout.Between(at, links[j]) {
				links[0], links[i] = links[i], links[0]
				links[1], links[j] = links[j], links[1]
			}
		}
	}
	hub, hubWidth := knot, width
	if len(links) == 1 && network == scenario.Water {
		hubWidth = 0.45 * width // a spring
	}
	if len(links) >= 2 {
		a, widthA := gate(links[0])
		b, widthB := gate(links[1])
		courses = append(courses, p.curve(network, a, knot, b, widthA, widthB))
		hub, links = a.Toward(b, 0.5).Toward(knot, 0.5), links[2:]
	}
	for _, next := range links {
		a, widthA := gate(next)
		courses = append(courses, p.curve(network, a, a.Toward(knot, 0.5), hub, widthA, min(hubWidth, widthA)))
	}
	return courses
}

func (p *painter) curve(network scenario.Network, a, control, b Point, from, to float64) course {
	const segments = 6
	c := course{road: network == scenario.Road, color: riverWater}
	for i := range segments + 1 {
		t := float64(i) / segments
		point := a.Toward(control, t).Toward(control.Toward(b, t), t)
		if !c.road {
			point = point.Plus(p.drift(point).Times(0.1))
		}
		c.points, c.widths = append(c.points, p.Pixels(point)), append(c.widths, from+(to-from)*t)
	}
	return c
}
