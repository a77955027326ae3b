package table

import (
	"image"
	"math"
	"slices"

	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// zooms are a counter's side on an ordinary screen. From the third on, each fits an icon at a whole scale.
var zooms = []int{8, 12, 18, 26, 30, 36, 50, 68, 100}

const (
	readableZoom   = 3
	explorersZoom  = 5
	closestFitZoom = 7
)

// camera says which part of the map an area of the screen shows.
type camera struct {
	area  image.Rectangle
	scale float64
	m     *scenario.Map
	// focus is the point in the middle of the area, in locations, so that it outlasts a resize and an edit.
	focus draw.Point
	zoom  int
	// fitted holds until the player zooms: a resized window then fits the map afresh.
	fitted bool
	// covered are the parts of the area that other views hide.
	covered [mostViews - 1]image.Rectangle
}

func (c *camera) frame(area image.Rectangle, scale float64, m *scenario.Map) {
	relaid := c.m != nil && c.m.Layout != m.Layout
	if c.area, c.scale, c.m = area, scale, m; relaid && c.fitted {
		c.fit(min(c.zoom, readableZoom))
	}
	c.confine()
}

func (c *camera) cell() int { return max(int(float64(zooms[c.zoom])*c.scale+0.5), 1) }

func (c *camera) lattice() draw.Lattice { return draw.LatticeOf(c.m.Layout, c.cell()) }

func (c *camera) middle() image.Point { return c.area.Min.Add(c.area.Size().Div(2)) }

func (c *camera) origin() image.Point {
	return c.middle().Sub(c.lattice().Pixels(c.focus).Round())
}

func (c *camera) viewport(picture *image.RGBA) draw.Viewport {
	return draw.Viewport{Picture: draw.Clip(picture, c.window()), Map: c.m, Origin: c.origin(), Cell: c.cell()}
}

// locationAt gives Nowhere off the map.
func (c *camera) locationAt(p image.Point) scenario.Location {
	at := c.m.Wrapped(c.lattice().LocationAt(p.Sub(c.origin())))
	if !p.In(c.window()) || !c.m.Contains(at) {
		return scenario.Nowhere()
	}
	return at
}

// inMiddle is the location at the focus, or at the map's edge the nearest to it.
func (c *camera) inMiddle() scenario.Location {
	return clamped(c.m, c.m.Wrapped(c.lattice().LocationAt(c.middle().Sub(c.origin()))))
}

func clamped(m *scenario.Map, at scenario.Location) scenario.Location {
	return scenario.At(min(max(at.X, 0), m.Width-1), min(max(at.Y, 0), m.Height-1))
}

func (c *camera) square(at scenario.Location) image.Rectangle {
	lap := c.lattice().Pixels(c.nearest(c.middleOf(at)).Minus(c.middleOf(at))).Round()
	return c.lattice().Square(at).Add(c.origin()).Add(lap)
}

func (c *camera) shows(at scenario.Location) bool {
	square := c.square(at)
	return square.In(c.window()) && !slices.ContainsFunc(c.covered[:], square.Overlaps)
}

// reveal moves only if the location is out of view.
func (c *camera) reveal(at scenario.Location) {
	if !c.shows(at) {
		c.centreOn(at)
	}
}

// centre takes a point in locations.
func (c *camera) centre(focus draw.Point) {
	c.focus = focus
	c.confine()
}

func (c *camera) centreOn(at scenario.Location) { c.centre(c.middleOf(at)) }

func (c *camera) middleOf(at scenario.Location) draw.Point { return draw.MiddleOf(c.m.Layout, at) }

func (c *camera) pan(pixels draw.Point) {
	c.focus = c.focus.Plus(c.lattice().Locations(pixels))
	c.confine()
}

// zoomAbout keeps what is at a point of the screen there.
func (c *camera) zoomAbout(p image.Point, steps int) {
	offset := pointOf(p.Sub(c.middle()))
	fixed := c.focus.Plus(c.lattice().Locations(offset))
	c.zoom, c.fitted = min(max(c.zoom+steps, 0), len(zooms)-1), false
	c.focus = fixed.Minus(c.lattice().Locations(offset))
	c.confine()
}

// fit takes the closest zoom that shows the whole map, but none farther than the one given.
func (c *camera) fit(farthest int) {
	for c.zoom = closestFitZoom; c.zoom > farthest; c.zoom-- {
		if size := c.lattice().Size(c.m); size.X <= c.area.Dx() && size.Y <= c.area.Dy() {
			break
		}
	}
	c.fitted = true
	c.keepWithin(false)
}

// confine leaves a covered view free, so that any location can be brought out from under the others.
func (c *camera) confine() { c.keepWithin(c.covered[0] != image.Rectangle{}) }

// keepWithin centres a map that fits, and lets a larger one go only a little past its edge. A free view only keeps
// its middle on the map.
func (c *camera) keepWithin(free bool) {
	along := func(focus, half, size float64, lap int, wraps bool) float64 {
		if wraps {
			return focus - float64(lap)*math.Floor(focus/float64(lap))
		}
		if free {
			return min(max(focus, 0), size)
		}
		if size <= 2*half {
			return size / 2
		}
		return min(max(focus, half-0.5), size-half+0.5)
	}
	half, size := c.lattice().Locations(pointOf(c.area.Size()).Times(0.5)), draw.Extent(c.m)
	c.focus = draw.Pt(along(c.focus.X, half.X, size.X, c.m.Width, c.m.WrapX), along(c.focus.Y, half.Y, size.Y, c.m.Height, c.m.WrapY))
}

func pointOf(p image.Point) draw.Point { return draw.Pt(float64(p.X), float64(p.Y)) }
