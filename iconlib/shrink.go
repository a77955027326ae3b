package iconlib

import (
	"image"
	"image/color"
)

// faintestLine is the least share of a pixel, as a divisor, that a thin line
// must cover to be kept. Anything fainter is more likely dirt than drawing.
const faintestLine = 32

// ink sums the art under one pixel of the result. Each colour is weighted by
// its area and its alpha, so what lies under transparency leaves no fringe.
type ink struct{ r, g, b, cover int64 }

// inkGrid is the result of shrinking before it is decided which pixels show.
type inkGrid struct {
	size  image.Point
	cells []ink
	full  int64 // the cover of a wholly opaque pixel
}

// shrink scales art down by area. A pixel shows if it is at least half
// covered, or if it carries a line too thin to cover half of any pixel.
func shrink(art *image.NRGBA, to image.Point) *image.NRGBA {
	grid := gather(art, to)
	shrunk := image.NewNRGBA(image.Rectangle{Max: to})
	for y := range to.Y {
		for x := range to.X {
			if !grid.shows(x, y) {
				continue
			}
			cell := grid.cells[y*to.X+x]
			mean := func(sum int64) uint8 { return uint8(divideRounded(sum, cell.cover)) }
			shrunk.SetNRGBA(x, y, color.NRGBA{mean(cell.r), mean(cell.g), mean(cell.b), 0xff})
		}
	}
	return shrunk
}

func gather(art *image.NRGBA, to image.Point) inkGrid {
	from := art.Rect.Size()
	grid := inkGrid{to, make([]ink, to.X*to.Y), 0xff * int64(from.X) * int64(from.Y)}
	columns := overlaps(from.X, to.X)
	for _, down := range overlaps(from.Y, to.Y) {
		source, cells := row(art, down.source), grid.cells[down.target*to.X:]
		for _, across := range columns {
			pixel, cell := source[4*across.source:][:4], &cells[across.target]
			weight := down.length * across.length * int64(pixel[3])
			cell.r += weight * int64(pixel[0])
			cell.g += weight * int64(pixel[1])
			cell.b += weight * int64(pixel[2])
			cell.cover += weight
		}
	}
	return grid
}

// overlap is the stretch that a source pixel and a target pixel share.
type overlap struct {
	source, target int
	length         int64
}

// overlaps lays both rows of pixels along a line from*to long, on which all
// their edges fall on whole numbers.
func overlaps(from, to int) []overlap {
	all := make([]overlap, 0, from+to)
	for at := 0; at < from*to; {
		source, target := at/to, at/from
		end := min((source+1)*to, (target+1)*from)
		all = append(all, overlap{source, target, int64(end - at)})
		at = end
	}
	return all
}

func (g inkGrid) cover(x, y int) int64 {
	if x < 0 || y < 0 || x >= g.size.X || y >= g.size.Y {
		return 0
	}
	return g.cells[y*g.size.X+x].cover
}

func (g inkGrid) shows(x, y int) bool {
	cover := g.cover(x, y)
	if 2*cover >= g.full {
		return true
	}
	return faintestLine*cover >= g.full &&
		(isRidge(g.cover(x-1, y), cover, g.cover(x+1, y)) || isRidge(g.cover(x, y-1), cover, g.cover(x, y+1)))
}

// isRidge tells a cut across a thin line, which falls away steeply, from one
// along the rim of a solid shape. Of two equal pixels it picks the first.
func isRidge(before, cover, after int64) bool {
	return cover > before && cover >= after && 3*min(before, after) < cover
}
