package iconlib

import "image"

// faintestLine is the least share of a pixel, as a divisor, that a thin line
// must cover to be kept. Anything fainter is more likely dirt than drawing.
const faintestLine = 32

// ink sums the art under one pixel of the result. Each colour is weighted by
// its area and its alpha, so what lies under transparency leaves no fringe.
type ink struct {
	sum         [3]int64
	cover       int64
	least, most rgb // the range of each channel
}

func (i *ink) add(pixel []byte, area int64) {
	weight := area * int64(pixel[3])
	if weight == 0 {
		return
	}
	if i.cover == 0 {
		i.least = rgb(pixel)
	}
	i.cover += weight
	for channel, level := range rgb(pixel) {
		i.sum[channel] += weight * int64(level)
		i.least[channel], i.most[channel] = min(i.least[channel], level), max(i.most[channel], level)
	}
}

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
			if grid.shows(x, y) {
				pixel, c := row(shrunk, y)[4*x:], grid.color(x, y)
				pixel[0], pixel[1], pixel[2], pixel[3] = c[0], c[1], c[2], 0xff
			}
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
			cells[across.target].add(source[4*across.source:][:4], down.length*across.length)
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

func (g inkGrid) at(x, y int) ink {
	if x < 0 || y < 0 || x >= g.size.X || y >= g.size.Y {
		return ink{}
	}
	return g.cells[y*g.size.X+x]
}

func (g inkGrid) cover(x, y int) int64 { return g.at(x, y).cover }

// color gives a pixel's mean colour, pushed away from that of its surroundings:
// plain means turn an outlined drawing grey. It stays within the range of the
// art under the pixel, so flat colours are kept exactly and edges get no halo.
func (g inkGrid) color(x, y int) (c rgb) {
	cell := g.at(x, y)
	around := cell
	for _, neighbour := range [...]ink{g.at(x-1, y), g.at(x+1, y), g.at(x, y-1), g.at(x, y+1)} {
		around.cover += neighbour.cover
		for channel, sum := range neighbour.sum {
			around.sum[channel] += sum
		}
	}
	for channel := range c {
		sharpened := 2*divideRounded(cell.sum[channel], cell.cover) - divideRounded(around.sum[channel], around.cover)
		c[channel] = uint8(min(max(sharpened, int64(cell.least[channel])), int64(cell.most[channel])))
	}
	return c
}

func (g inkGrid) shows(x, y int) bool {
	return 2*g.cover(x, y) >= g.full || g.isRidge(x, y, 1, 0) || g.isRidge(x, y, 0, 1)
}

// isRidge reports whether a cut through a pixel in one direction crosses a thin
// line there. The cover then peaks, and falls away within two pixels, as it
// does not along the rim of a solid shape. Of two equal pixels it picks the first.
func (g inkGrid) isRidge(x, y, dx, dy int) bool {
	along := func(steps int) int64 { return g.cover(x+steps*dx, y+steps*dy) }
	before, peak, after := along(-1), along(0), along(1)
	if peak <= before || peak < after || faintestLine*(before+peak+after) < g.full {
		return false
	}
	isFaint := func(steps int) bool { return 2*along(steps) <= peak }
	return isFaint(-1) && (isFaint(1) || isFaint(2)) || isFaint(1) && isFaint(-2)
}
