package iconlib

import (
	"image"
	"math"
)

// maxColors is every index but Transparent.
const maxColors = 255

type rgb [3]uint8

// newBitmap gives the picture with its canonical palette: the colours in order
// of first appearance. It may change the picture.
func newBitmap(picture *image.NRGBA) Bitmap {
	colors, pixels := census(picture)
	if len(colors) > maxColors {
		reduced := reduce(colors)
		for i, index := range pixels {
			if index >= 0 {
				copy(picture.Pix[4*i:], reduced[index][:])
			}
		}
		colors, pixels = census(picture)
	}

	bitmap := Bitmap{Pixels: make([]byte, len(pixels))}
	for index, c := range colors {
		if index == Transparent {
			bitmap.Palette = append(bitmap.Palette, 0, 0, 0)
		}
		bitmap.Palette = append(bitmap.Palette, c.color[:]...)
	}
	for i, index := range pixels {
		switch {
		case index < 0:
			index = Transparent
		case index == Transparent:
			index++
		}
		bitmap.Pixels[i] = byte(index)
	}
	return bitmap
}

// swatch is a colour and the number of pixels that have it.
type swatch struct {
	color rgb
	count int64
}

// census lists the visible colours in order of first appearance, and gives each
// pixel's position in that list, or -1 if it is transparent.
func census(picture *image.NRGBA) (colors []swatch, pixels []int) {
	pixels = make([]int, len(picture.Pix)/4)
	positions := make(map[rgb]int)
	for i := range pixels {
		if picture.Pix[4*i+3] < halfOpaque {
			pixels[i] = -1
			continue
		}
		c := rgb(picture.Pix[4*i:])
		position, seen := positions[c]
		if !seen {
			position = len(colors)
			positions[c] = position
			colors = append(colors, swatch{color: c})
		}
		colors[position].count++
		pixels[i] = position
	}
	return colors, pixels
}

// cluster is a set of colours that will be shown as their mean.
type cluster struct {
	swatch
	sum     [3]int64
	partner int   // the cluster that is cheapest to merge with
	cost    int64 // of that merge
}

// reduce gives a replacement for each colour, from a set of maxColors at most.
// It merges whichever two colours add the least error, again and again (Ward's
// method), so near shades go first and a lone highlight is kept. An icon has
// so few pixels that this thorough way is affordable.
func reduce(colors []swatch) []rgb {
	clusters := make([]cluster, len(colors))
	owner := make([]int, len(colors))
	for i, s := range colors {
		clusters[i].swatch, owner[i] = s, i
		for channel, level := range s.color {
			clusters[i].sum[channel] = int64(level) * s.count
		}
	}
	for i := range clusters {
		findPartner(clusters, i)
	}
	for range len(colors) - maxColors {
		kept := cheapest(clusters)
		gone := clusters[kept].partner
		clusters[kept].absorb(&clusters[gone])
		for i := range clusters {
			if owner[i] == gone {
				owner[i] = kept
			}
			if c := &clusters[i]; c.count > 0 && (c.partner == kept || c.partner == gone) {
				findPartner(clusters, i)
			}
		}
	}
	replacements := make([]rgb, len(colors))
	for i := range replacements {
		replacements[i] = clusters[owner[i]].color
	}
	return replacements
}

func cheapest(clusters []cluster) int {
	best := 0
	for i := range clusters {
		if clusters[i].cost < clusters[best].cost {
			best = i
		}
	}
	return best
}

func findPartner(clusters []cluster, of int) {
	c := &clusters[of]
	c.cost = math.MaxInt64
	for i := range clusters {
		other := &clusters[i]
		if i == of || other.count == 0 {
			continue
		}
		// The weight is at least 1, so most pairs are ruled out without dividing.
		if apart := distance(c.color, other.color); apart < c.cost {
			if cost := 2 * apart * c.count * other.count / (c.count + other.count); cost < c.cost {
				c.partner, c.cost = i, cost
			}
		}
	}
}

func (c *cluster) absorb(other *cluster) {
	c.count += other.count
	for channel := range c.sum {
		c.sum[channel] += other.sum[channel]
		c.color[channel] = uint8(divideRounded(c.sum[channel], c.count))
	}
	*other = cluster{cost: math.MaxInt64}
}

// distance is squared, and weighted as the eye is: most by green.
func distance(a, b rgb) int64 {
	red, green, blue := int64(a[0])-int64(b[0]), int64(a[1])-int64(b[1]), int64(a[2])-int64(b[2])
	return 3*red*red + 4*green*green + 2*blue*blue
}
