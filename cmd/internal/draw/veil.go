package draw

import (
	"hash/maphash"
	"image"
	"math"

	"e2/engine/scenario"
)

// Veil is all that lies over the terrain and under the counters, and changes only with the game. It is kept in chunks
// as the terrain is, so it adds next to nothing to a frame. The zero Veil hides nothing.
type Veil struct {
	Grid bool
	// Sky holds wherever none of the Fronts lies. The last of those is on top.
	Sky    Sky
	Fronts []scenario.Front
	// InSight and Supplied are laid out like the map's cells. Nil leaves them out.
	InSight, Supplied []bool
	// Controller, unless nil, gives the one of the Forces that holds a location.
	Controller func(scenario.Location) int
	Forces     []scenario.Force
}

// key tells apart all that the veil can look like on a chunk.
func (veil *Veil) key(v Viewport, terrain uint64, bounds image.Rectangle) uint64 {
	var h maphash.Hash
	h.SetSeed(chunkSeed)
	maphash.WriteComparable(&h, terrain)
	maphash.WriteComparable(&h, veil.Sky)
	maphash.WriteComparable(&h, [4]bool{veil.Grid, veil.InSight == nil, veil.Supplied == nil, veil.Controller == nil})
	for _, front := range veil.Fronts {
		maphash.WriteComparable(&h, SkyOf(front.Weather))
		for _, area := range front.Areas {
			maphash.WriteComparable(&h, [4]int{area.From.X, area.From.Y, area.To.X, area.To.Y})
		}
	}
	for _, force := range veil.Forces {
		maphash.WriteComparable(&h, force.Color)
	}
	for from, to := range runs(v.Map, v.Lattice().under(bounds, 1)) {
		for _, marks := range [][]bool{veil.InSight, veil.Supplied} {
			for cell := from; cell < to && marks != nil; cell++ {
				if marks[cell] {
					h.WriteByte(1)
				} else {
					h.WriteByte(0)
				}
			}
		}
		for at := v.Map.Location(from); from < to && veil.Controller != nil; from, at.X = from+1, at.X+1 {
			h.WriteByte(byte(veil.Controller(at)))
		}
	}
	return h.Sum64()
}

// paint takes a viewport whose origin is zero, so that a pattern runs on from one chunk to the next.
func (veil *Veil) paint(v Viewport) {
	if veil.Grid {
		v.grid()
	}
	veil.paintWeather(v)
	v.Fog(veil.InSight)
	if veil.Controller != nil {
		v.control(veil.Forces, veil.Controller)
	}
	if veil.Supplied != nil {
		v.supply(veil.Supplied)
	}
}

// control tints each location with the colour of the force that holds it.
func (v Viewport) control(forces []scenario.Force, controller func(scenario.Location) int) {
	for at := range v.overSeams().Locations() {
		if force := controller(v.Map.Wrapped(at)); force != scenario.Nobody {
			c := RGB(forces[force].Color)
			v.tint(at, Fade(c, 0.2), Fade(c, 0.85), func(next scenario.Location) bool { return controller(next) == force })
		}
	}
}

// grid is faint: enough to count locations by.
func (v Viewport) grid() {
	r, line := v.Picture.Rect, Fade(Ink, 0.11)
	if v.Cell < 12 {
		return
	}
	if v.Map.Layout.IsHex() {
		for at := range v.overSeams().Locations() {
			v.Outline(at, 0.6, Fade(Ink, 0.19))
		}
		return
	}
	for x := r.Min.X / v.Cell * v.Cell; x < r.Max.X; x += v.Cell {
		Fill(v.Picture, image.Rect(x, r.Min.Y, x+1, r.Max.Y), line)
	}
	for y := r.Min.Y / v.Cell * v.Cell; y < r.Max.Y; y += v.Cell {
		Fill(v.Picture, image.Rect(r.Min.X, y, r.Max.X, y+1), line)
	}
}

// supply outlines the ground that supply reaches, and hatches the rest.
func (v Viewport) supply(supplied []bool) {
	fed, period := func(at scenario.Location) bool { return supplied[v.Map.Index(at)] }, max(v.Cell/3, 6)
	hatching := func(p Point) float64 {
		return math.Abs(float64(int(p.X+p.Y)%period-period/2))*0.7 - float64(period)/12
	}
	for at := range v.overSeams().Locations() {
		if !fed(v.Map.Wrapped(at)) {
			v.eachSpan(at, func(span image.Rectangle) { fillField(v.Picture, span, Fade(RGB(0x4a1410), 0.38), hatching) })
		}
	}
	v.tintWithin(v.overSeams(), Color{}, gold, fed)
}
