package draw

import (
	"math"

	"e2/engine/scenario"
)

// course is one stretch of a road or a waterway within a location.
type course struct {
	road bool
	// points are in pixels, and so are the half widths at the first and the last of them.
	points   []Point
	from, to float64
}

func (c *course) halfWidthAt(point int) float64 {
	return c.from + (c.to-c.from)*float64(point)/float64(len(c.points)-1)
}

// clearance is the distance from a point to the course's edge.
func (c *course) clearance(p Point) float64 {
	nearest := math.Inf(1)
	for i := 1; i < len(c.points); i++ {
		nearest = min(nearest, p.distanceToSegment(c.points[i-1], c.points[i])-c.halfWidthAt(i))
	}
	return nearest
}

var straightSteps = [4]scenario.Location{scenario.At(0, -1), scenario.At(1, 0), scenario.At(0, 1), scenario.At(-1, 0)}

func (p *painter) has(at scenario.Location, network scenario.Network) bool {
	return p.m.Contains(at) && p.m.NetworksAt(at)&network != 0
}

// joins follows the rules: networks join only along rows and columns, and a town joins a real road beside it.
func (p *painter) joins(a, b scenario.Location, network scenario.Network) bool {
	carries := func(at scenario.Location) bool {
		return p.has(at, network) || network == scenario.Road && p.m.Contains(at) && p.lookAt(at).town
	}
	return (p.has(a, network) || p.has(b, network)) && carries(a) && carries(b)
}

// links lists the neighbours to which a location's network leads. A loose end runs on off the map, or a waterway's
// into the sea, straight ahead if it can.
func (p *painter) links(at scenario.Location, network scenario.Network) (links []scenario.Location) {
	ahead := 0
	for i, step := range straightSteps {
		if p.joins(at, at.Plus(step), network) {
			links, ahead = append(links, at.Plus(step)), i+2
		}
	}
	if len(links) > 1 || !p.has(at, network) || p.lookAt(at).town && network == scenario.Road {
		return links
	}
	for _, turn := range []int{0, 1, 3} {
		next := at.Plus(straightSteps[(ahead+turn)%4])
		if !p.m.Contains(next) && turn == 0 || network == scenario.Water && p.lookAt(next).sea && !p.lookAt(at).sea {
			return append(links, next)
		}
	}
	return links
}

// knot is the point, in locations, toward which a network bends in a location.
func (p *painter) knot(at scenario.Location, network scenario.Network) Point {
	centre, purpose, wander, aside := Pt(float64(at.X)+0.5, float64(at.Y)+0.5), forRoad, 0.09, Pt(-0.2, -0.2)
	var meander Point
	if network == scenario.Water {
		purpose, wander, aside = forWater, 0.12, Pt(0.2, 0.2)
		phase := 1.9*float64(at.X+at.Y) + 2.5*p.clouds.at(float64(5*at.X), float64(5*at.Y))
		meander = Pt(1, -1).Times(0.22 * math.Sin(phase))
	}
	if !p.has(at, scenario.Water) || !p.has(at, scenario.Road) {
		return centre.Plus(meander).Plus(diceFor(at, purpose).jitter(wander))
	}
	for _, step := range straightSteps {
		if next := at.Plus(step); p.has(next, scenario.Road) && p.has(next, scenario.Water) {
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
		if p.joins(at, next, network) {
			return knot.Toward(p.knot(next, network), 0.5), (width + p.halfWidth(next, network)) / 2
		}
		beyond := knot.Plus(Pt(float64(next.X-at.X), float64(next.Y-at.Y)))
		if p.m.Contains(next) {
			return beyond, 1.7 * width // a mouth
		}
		return beyond, width
	}
	if len(links) == 0 && p.has(at, network) {
		return []course{p.curve(network, knot.Minus(Pt(0.2, 0)), knot, knot.Plus(Pt(0.2, 0)), width, width)}
	}
	for i := 0; len(links) > 2 && i < len(links)-1; i++ {
		for j := i + 1; j < len(links); j++ {
			if links[i].Steps(links[j]) == 2 {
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
	c := course{road: network == scenario.Road, from: from, to: to}
	for i := range segments + 1 {
		t := float64(i) / segments
		point := a.Toward(control, t).Toward(control.Toward(b, t), t)
		if !c.road {
			point = point.Plus(p.clouds.drift(point).Times(0.1))
		}
		c.points = append(c.points, point.Times(p.cell))
	}
	return c
}
