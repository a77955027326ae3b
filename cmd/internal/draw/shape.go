package draw

import (
	"encoding/binary"
	"image"
	"math"
	"sync"

	"golang.org/x/image/vector"
)

// Point is a position in pixels, or where the comment says so in locations.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Plus adds two points.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus gives the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales a point.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Toward goes a fraction of the way to q.
func (p Point) Toward(q Point, by float64) Point { return p.Plus(q.Minus(p).Times(by)) }

// Round gives the nearest pixel corner.
func (p Point) Round() image.Point {
	return image.Pt(int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5)))
}

func (p Point) length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

func (p Point) unit() Point { return p.Times(1 / max(p.length(), 1e-9)) }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

func (p Point) across() Point { return Point{-p.Y, p.X} }

func (p Point) distanceToSegment(a, b Point) float64 {
	along, offset := b.Minus(a), p.Minus(a)
	t := clamp((offset.X*along.X + offset.Y*along.Y) / (along.X*along.X + along.Y*along.Y + 1e-12))
	return offset.Minus(along.Times(t)).length()
}

func boundsOf(margin float64, points ...Point) image.Rectangle {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low, high = Pt(min(low.X, p.X), min(low.Y, p.Y)), Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return image.Rect(int(math.Floor(low.X-margin)), int(math.Floor(low.Y-margin)),
		int(math.Ceil(high.X+margin)), int(math.Ceil(high.Y+margin)))
}

// Fill lays a colour over a rectangle.
func Fill(dst *image.RGBA, r image.Rectangle, c Color) {
	if r = r.Intersect(dst.Rect); r.Empty() {
		return
	}
	// This is blend on two channels at a time, since fog and tints cover most of a frame.
	const lanes = 0x00ff00ff
	a := uint32(c.A) + uint32(c.A)>>7
	redBlue, greenAlpha := (uint32(c.R)|uint32(c.B)<<16)*a, (uint32(c.G)|0xff<<16)*a
	first := dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(r.Min.X, y):][:4*r.Dx()]
		if c.A == 0xff && y > r.Min.Y {
			copy(row, first)
			continue
		}
		for ; len(row) >= 4; row = row[4:] {
			pixel := binary.LittleEndian.Uint32(row)
			even, odd := pixel&lanes*(256-a)+redBlue, pixel>>8&lanes*(256-a)+greenAlpha
			binary.LittleEndian.PutUint32(row, even>>8&lanes|odd&^lanes)
		}
	}
}

// fillField paints where a signed distance is negative, with a soft edge one pixel wide.
func fillField(dst *image.RGBA, r image.Rectangle, c Color, distance func(Point) float64) {
	r = r.Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if d := distance(Pt(float64(x)+0.5, float64(y)+0.5)); d < 0.5 {
				blend(dst.Pix[dst.PixOffset(x, y):], c, uint32(255*clamp(0.5-d)))
			}
		}
	}
}

// Disc fills a circle.
func Disc(dst *image.RGBA, centre Point, radius float64, c Color) {
	fillField(dst, boundsOf(radius+1, centre), c, func(p Point) float64 { return p.Minus(centre).length() - radius })
}

// Ring outlines a circle.
func Ring(dst *image.RGBA, centre Point, radius, width float64, c Color) {
	fillField(dst, boundsOf(radius+width+1, centre), c, func(p Point) float64 {
		return math.Abs(p.Minus(centre).length()-radius) - width/2
	})
}

// Line joins points with round corners and ends. A translucent line is darker at its corners.
func Line(dst *image.RGBA, width float64, c Color, points ...Point) {
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		fillField(dst, boundsOf(width/2+1, a, b), c, func(p Point) float64 { return p.distanceToSegment(a, b) - width/2 })
	}
}

// Arrowhead points at tip, coming from a direction.
func Arrowhead(dst *image.RGBA, from, tip Point, size float64, c Color) {
	back := from.Minus(tip).unit().Times(size)
	wing := back.across().Times(0.62)
	Polygon(dst, c, tip, tip.Plus(back).Plus(wing), tip.Plus(back.Times(0.78)), tip.Plus(back).Minus(wing))
}

func boxField(r image.Rectangle, radius float64) func(Point) float64 {
	centre := Pt(float64(r.Min.X+r.Max.X)/2, float64(r.Min.Y+r.Max.Y)/2)
	return func(p Point) float64 {
		dx := math.Abs(p.X-centre.X) - float64(r.Dx())/2 + radius
		dy := math.Abs(p.Y-centre.Y) - float64(r.Dy())/2 + radius
		return Pt(max(dx, 0), max(dy, 0)).length() + min(max(dx, dy), 0) - radius
	}
}

// rim gives the four strips along the inside of a rectangle's edge.
func rim(r image.Rectangle, depth int) []image.Rectangle {
	inner := r.Inset(depth)
	if inner.Empty() {
		return []image.Rectangle{r}
	}
	return []image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, inner.Min.Y), image.Rect(r.Min.X, inner.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), image.Rect(inner.Max.X, inner.Min.Y, r.Max.X, inner.Max.Y),
	}
}

// Box fills a rectangle with round corners.
func Box(dst *image.RGBA, r image.Rectangle, radius float64, c Color) {
	field, depth := boxField(r, radius), int(radius)+1
	inner := r.Inset(depth)
	if inner.Empty() {
		fillField(dst, r, c, field)
		return
	}
	// Only the corners need the slow way.
	for _, y := range [2]int{r.Min.Y, inner.Max.Y} {
		fillField(dst, image.Rect(r.Min.X, y, inner.Min.X, y+depth), c, field)
		Fill(dst, image.Rect(inner.Min.X, y, inner.Max.X, y+depth), c)
		fillField(dst, image.Rect(inner.Max.X, y, r.Max.X, y+depth), c, field)
	}
	Fill(dst, image.Rect(r.Min.X, inner.Min.Y, r.Max.X, inner.Max.Y), c)
}

// Frame outlines, on the inside, a rectangle with round corners.
func Frame(dst *image.RGBA, r image.Rectangle, radius, width float64, c Color) {
	box := boxField(r, radius)
	for _, strip := range rim(r, int(radius+width)+1) {
		fillField(dst, strip, c, func(p Point) float64 { return math.Abs(box(p)+width/2) - width/2 })
	}
}

type polygonScratch struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

var polygonScratches = sync.Pool{New: func() any { return new(polygonScratch) }}

// Polygon fills a small polygon.
func Polygon(dst *image.RGBA, c Color, corners ...Point) {
	r := boundsOf(0, corners...)
	if !r.Overlaps(dst.Rect) {
		return
	}
	scratch := polygonScratches.Get().(*polygonScratch)
	defer polygonScratches.Put(scratch)
	z := &scratch.rasterizer
	z.Reset(r.Dx(), r.Dy())
	local := func(p Point) (x, y float32) { return float32(p.X - float64(r.Min.X)), float32(p.Y - float64(r.Min.Y)) }
	z.MoveTo(local(corners[0]))
	for _, corner := range corners[1:] {
		z.LineTo(local(corner))
	}
	z.ClosePath()
	scratch.coverage = append(scratch.coverage[:0], make([]uint8, r.Dx()*r.Dy())...)
	mask := image.Alpha{Pix: scratch.coverage, Stride: r.Dx(), Rect: z.Bounds()}
	z.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	stamp(dst, &mask, r.Min, c)
}

// stamp paints a colour through a mask that is moved by an offset.
func stamp(dst *image.RGBA, mask *image.Alpha, offset image.Point, c Color) {
	r := mask.Rect.Add(offset).Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(r.Min.X, y):]
		for x, coverage := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:r.Dx()] {
			if coverage != 0 {
				blend(row[4*x:], c, uint32(coverage))
			}
		}
	}
}
