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
	Sky  Sky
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
	area := areaUnder(v.Map, bounds, v.Cell, 1)
	for _, marks := range [][]bool{veil.InSight, veil.Supplied} {
		for y := area.From.Y; y <= area.To.Y && marks != nil; y++ {
			for _, marked := range marks[y*v.Map.Width+area.From.X : y*v.Map.Width+area.To.X+1] {
				if marked {
					h.WriteByte(1)
				} else {
					h.WriteByte(0)
				}
			}
		}
	}
	if veil.Controller != nil {
		for _, force := range veil.Forces {
			maphash.WriteComparable(&h, force.Color)
		}
		for at := range area.Locations() {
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
	veil.Sky.paint(v)
	v.Fog(veil.InSight)
	if veil.Controller != nil {
		v.Control(veil.Forces, veil.Controller)
	}
	if veil.Supplied != nil {
		v.supply(veil.Supplied)
	}
}

// grid is faint: enough to count locations by.
func (v Viewport) grid() {
	r, line := v.Picture.Rect, Fade(Ink, 0.11)
	if v.Cell < 12 {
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
	for at := range v.Visible(0).Locations() {
		if !fed(at) {
			fillField(v.Picture, v.Square(at), Fade(RGB(0x4a1410), 0.38), func(p Point) float64 {
				return math.Abs(float64(int(p.X+p.Y)%period-period/2))*0.7 - float64(period)/12
			})
		}
	}
	v.Tint(Color{}, gold, fed)
}
