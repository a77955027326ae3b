package table

import (
	"image"
	"math"
	"slices"

	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// zooms are a location's side on an ordinary screen. From the third on, each fits an icon at a whole scale.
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
	c.area, c.scale, c.m = area, scale, m
	c.confine()
}

func (c *camera) cell() int { return max(int(float64(zooms[c.zoom])*c.scale+0.5), 1) }

func (c *camera) middle() image.Point { return c.area.Min.Add(c.area.Size().Div(2)) }

func (c *camera) origin() image.Point {
	return c.middle().Sub(c.focus.Times(float64(c.cell())).Round())
}

func (c *camera) viewport(picture *image.RGBA) draw.Viewport {
	return draw.Viewport{Picture: draw.Clip(picture, c.window()), Map: c.m, Origin: c.origin(), Cell: c.cell()}
}

// locationAt gives Nowhere off the map.
func (c *camera) locationAt(p image.Point) scenario.Location {
	offset := p.Sub(c.origin())
	along := func(pixels int) int { return int(math.Floor(float64(pixels) / float64(c.cell()))) }
	at := c.m.Wrapped(scenario.At(along(offset.X), along(offset.Y)))
	if !p.In(c.window()) || !c.m.Contains(at) {
		return scenario.Nowhere
	}
	return at
}

func (c *camera) square(at scenario.Location) image.Rectangle {
	corner := c.nearest(middleOf(at)).Minus(draw.Pt(0.5, 0.5)).Round()
	return draw.Viewport{Map: c.m, Origin: c.origin(), Cell: c.cell()}.Square(scenario.At(corner.X, corner.Y))
}

func (c *camera) shows(at scenario.Location) bool {
	square := c.square(at)
	return square.In(c.window()) && !slices.ContainsFunc(c.covered[:], square.Overlaps)
}

// reveal moves only if the location is out of view.
func (c *camera) reveal(at scenario.Location) {
	if !c.shows(at) {
		c.centre(middleOf(at))
	}
}

// centre takes a point in locations.
func (c *camera) centre(focus draw.Point) {
	c.focus = focus
	c.confine()
}

func middleOf(at scenario.Location) draw.Point { return draw.Pt(float64(at.X)+0.5, float64(at.Y)+0.5) }

func (c *camera) pan(pixels draw.Point) {
	c.focus = c.focus.Plus(pixels.Times(1 / float64(c.cell())))
	c.confine()
}

// zoomAbout keeps what is at a point of the screen there.
func (c *camera) zoomAbout(p image.Point, steps int) {
	offset := pointOf(p.Sub(c.middle()))
	fixed := c.focus.Plus(offset.Times(1 / float64(c.cell())))
	c.zoom, c.fitted = min(max(c.zoom+steps, 0), len(zooms)-1), false
	c.focus = fixed.Minus(offset.Times(1 / float64(c.cell())))
	c.confine()
}

// fit takes the closest zoom that shows the whole map, but none farther than the one given.
func (c *camera) fit(farthest int) {
	for c.zoom = closestFitZoom; c.zoom > farthest; c.zoom-- {
		if c.m.Width*c.cell() <= c.area.Dx() && c.m.Height*c.cell() <= c.area.Dy() {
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
	along := func(focus float64, pixels, locations int, wraps bool) float64 {
		half, size := float64(pixels)/float64(2*c.cell()), float64(locations)
		if wraps {
			return focus - size*math.Floor(focus/size)
		}
		if free {
			return min(max(focus, 0), size)
		}
		if size <= 2*half {
			return size / 2
		}
		return min(max(focus, half-0.5), size-half+0.5)
	}
	c.focus = draw.Pt(along(c.focus.X, c.area.Dx(), c.m.Width, c.m.WrapX), along(c.focus.Y, c.area.Dy(), c.m.Height, c.m.WrapY))
}

func pointOf(p image.Point) draw.Point { return draw.Pt(float64(p.X), float64(p.Y)) }
