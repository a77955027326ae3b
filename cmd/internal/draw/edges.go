package draw

import (
	"cmp"
	"math"
	"slices"

	"e2/engine/scenario"
)

// crossing is the way from one location to its neighbour. Either may lie over a seam.
type crossing struct{ outer, inner scenario.Location }

// fence is one kind of edge on one crossing, as it is drawn. Its points have the inner location on their right.
type fence struct {
	course
	crossing
	kind *scenario.EdgeKind
	// middle is in pixels, and outward has a length of 1.
	middle, outward Point
}

// Kinds of one family join at the corners.
func familyOf(look string) string {
	if look == "stream" || look == "strait" {
		return "river"
	}
	return look
}

// kindOn finds the widest kind of a family between two locations, whichever way it faces.
func (p *painter) kindOn(c crossing, family string) (widest *scenario.EdgeKind) {
	if len(p.m.Edges) == 0 {
		return nil
	}
	a, b := p.m.Wrapped(c.outer), p.m.Wrapped(c.inner)
	for i := range (p.m.EdgeBetween(a, b) | p.m.EdgeBetween(b, a)).Kinds() {
		if kind := &p.m.EdgeKinds[i]; familyOf(kind.Look) == family && (widest == nil || p.edgeWidth(kind) > p.edgeWidth(widest)) {
			widest = kind
		}
	}
	return widest
}

// runningOn is kindOn, but lets a river flow on under a bridge that has taken its place.
func (p *painter) runningOn(c crossing, family string) *scenario.EdgeKind {
	kind := p.kindOn(c, family)
	if kind != nil || family != "river" || p.kindOn(c, "bridge") == nil || p.sideOf(c) < 0 {
		return kind
	}
	for _, end := range []crossing{c, {c.inner, c.outer}} {
		for _, other := range p.meeting(end) {
			kind = cmp.Or(kind, p.kindOn(other, family))
		}
	}
	return kind
}

// sideOf tells which side of the inner location is crossed, or -1 for a corner.
func (p *painter) sideOf(c crossing) int {
	for side := range p.sides() {
		if p.beyond(c.inner, side) == c.outer {
			return side
		}
	}
	return -1
}

// meeting lists the other sides that end at the corner where a side ends, going clockwise around the inner location.
func (p *painter) meeting(c crossing) []crossing {
	side := p.sideOf(c)
	next := p.beyond(c.inner, side+1)
	if p.Layout.IsHex() {
		return []crossing{{c.outer, next}, {next, c.inner}}
	}
	opposite := p.beyond(next, side)
	return []crossing{{c.outer, opposite}, {opposite, next}, {next, c.inner}}
}

// midpoint is in locations.
func (p *painter) midpoint(c crossing) Point {
	return MiddleOf(p.Layout, c.outer).Toward(MiddleOf(p.Layout, c.inner), 0.5)
}

// traceFences gives those on the ways out of an area, each once, in the order in which they are painted.
func (p *painter) traceFences(area scenario.Area) (fences []fence) {
	if len(p.m.Edges) == 0 {
		return nil
	}
	for at := range area.Locations() {
		for _, edge := range p.m.EdgesFrom(p.m.Wrapped(at)) {
			way := p.m.Way(edge.From, edge.To)
			c, first := crossing{at, p.Layout.Shift(at, way)}, way.Y < 0 || way.Y == 0 && way.X < 0
			for i := range edge.Kinds.Kinds() {
				if kind := &p.m.EdgeKinds[i]; first || kind.OneWay {
					fences = append(fences, p.traceFence(c, kind))
				}
			}
			if river := p.runningOn(c, "river"); first && river != nil && p.kindOn(c, "river") == nil {
				fences = append(fences, p.traceFence(c, river))
			}
		}
	}
	slices.SortStableFunc(fences, func(a, b fence) int { return edgeStyles[a.kind.Look].layer - edgeStyles[b.kind.Look].layer })
	return fences
}

func (p *painter) traceFence(c crossing, kind *scenario.EdgeKind) fence {
	middle, width := p.midpoint(c), p.edgeWidth(kind)
	f := fence{crossing: c, kind: kind, middle: p.Pixels(middle), outward: p.Centre(c.outer).Minus(p.Centre(c.inner)).unit()}
	f.color = RGB(kind.Color)
	if p.sideOf(c) < 0 {
		along := f.outward.across().Times(0.24 * p.cell)
		f.points, f.widths = []Point{f.middle.Minus(along), f.middle, f.middle.Plus(along)}, []float64{width, width, width}
		return f
	}
	back, on := p.traceHalf(crossing{c.inner, c.outer}, kind), p.traceHalf(c, kind)
	slices.Reverse(back.points)
	slices.Reverse(back.widths)
	f.points, f.widths = append(back.points, on.points[1:]...), append(back.widths, on.widths[1:]...)
	return f
}

// traceHalf goes from the middle of a side to its clockwise end. If it meets just one other of its family there,
// each draws half of the bend between them.
func (p *painter) traceHalf(c crossing, kind *scenario.EdgeKind) (half course) {
	style, family, width := edgeStyles[kind.Look], familyOf(kind.Look), p.edgeWidth(kind)
	middle, corner := p.midpoint(c), p.corner(c.inner, p.sideOf(c)+1)
	onward, endWidth, joined := corner, width, 0
	for _, other := range p.meeting(c) {
		if next := p.runningOn(other, family); next != nil {
			onward, endWidth, joined = p.midpoint(other), (width+p.edgeWidth(next))/2, joined+1
		}
	}
	bend := style.bend
	if !p.Layout.IsHex() {
		bend *= 0.55 // a right angle would be cut so short as to pass under the counter
	}
	start, end := corner.Toward(middle, bend), corner.Toward(onward, bend)
	if joined != 1 {
		end, endWidth = corner.Plus(corner.Minus(start)), width
	}
	mouth, hasMouth := p.mouthOf(c, corner, family)
	if joined == 0 && !hasMouth && style.springs {
		endWidth = 0.45 * width
	}
	add := func(point Point, width float64) {
		stray := p.drift(point).Times(min(4*point.Minus(middle).length(), 1))
		if !p.Layout.IsHex() && style.springs { // or it would run as straight as a canal
			stray = stray.Plus(Pt(math.Sin(2*math.Pi*point.Y), math.Sin(2*math.Pi*point.X)).Times(0.6 + stray.X + stray.Y))
		}
		point = point.Plus(stray.Times(style.wander))
		half.points, half.widths = append(half.points, p.Pixels(point)), append(half.widths, width)
	}
	add(middle, width)
	add(middle.Toward(start, 0.5), width)
	const segments = 4
	for i := range segments + 1 {
		if t := float64(i) / (2 * segments); bend > 0 || i == 0 {
			add(start.Toward(corner, t).Toward(corner.Toward(end, t), t), width+(endWidth-width)*2*t)
		}
	}
	if joined == 0 && hasMouth {
		add(corner.Toward(mouth, 0.5), 1.2*width)
		add(mouth, 1.7*width)
	}
	return half
}

// mouthOf tells where water that ends at a corner runs on to: the sea, a waterway, or off the map. An isthmus runs on
// to land.
func (p *painter) mouthOf(c crossing, corner Point, family string) (mouth Point, found bool) {
	if family != "river" && family != "isthmus" {
		return mouth, false
	}
	for _, other := range p.meeting(c)[1:] {
		switch at := other.outer; {
		case !p.isOnMap(at):
			return corner.Plus(corner.Minus(p.midpoint(c)).unit().Times(0.7)), true
		case p.lookAt(at).sea == (family == "river"):
			return corner.Toward(MiddleOf(p.Layout, at), 0.6), true
		case family == "river" && p.has(at, scenario.Water):
			mouth, found = p.knot(at, scenario.Water), true
		}
	}
	return mouth, found
}

// edgeWidth is half of it, in pixels.
func (p *painter) edgeWidth(kind *scenario.EdgeKind) float64 {
	style := edgeStyles[kind.Look]
	return max(style.width*p.cell, style.leastWidth)
}
