package worldgen

import (
	"slices"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// purpose keys one use of chance. New ones go at the end.
type purpose uint64

const (
	forLand purpose = iota
	forTilt
	forRidges
	forRanges
	forCrags
	forSpurs
	forValleys
	forRain
	forFrost
	forWoods
	forMarsh
	forShoals
	forSand
	forSites
	forNames
	forFields
	forRoads
	forLoops
	forContinents
	forCities
	forVerge
)

// luck gives a number below the limit that depends only on the seed, the purpose and the key.
func (w *world) luck(p purpose, key, limit int) int {
	return int(w.bits(p, key) >> 32 * uint64(limit) >> 32)
}

func (w *world) bits(p purpose, key int) uint64 {
	return integer.Scramble(integer.Scramble(w.Seed) + uint64(p)<<40 + uint64(key))
}

// field holds a number for each cell.
type field []int32

// unit is 1 in the fractions that noise is worked out in.
const unit = 1 << 12

// slopes are sixteen directions of length 64, none along an axis, which would show as straight coasts.
var slopes = [16][2]int32{
	{63, 12}, {53, 36}, {36, 53}, {12, 63}, {-12, 63}, {-36, 53}, {-53, 36}, {-63, 12},
	{-63, -12}, {-53, -36}, {-36, -53}, {-12, -63}, {12, -63}, {36, -53}, {53, -36}, {63, -12},
}

// noise gives rolling values, mostly within ±1000, whose largest features are about a wavelength from crest to
// trough. Each finer layer is half as wide, down to the finest, and has a percentage of the strength of the last.
// Over an edge that wraps, it runs on.
func (w *world) noise(p purpose, wavelength, finest, roughness int) field {
	if !w.frame.WrapX && !w.frame.WrapY {
		return w.flatNoise(p, wavelength, finest, roughness)
	}
	overlap := func(wraps bool, size int) int {
		if !wraps {
			return 0
		}
		return min(wavelength, size/2)
	}
	across, down := overlap(w.frame.WrapX, w.columns), overlap(w.frame.WrapY, w.rows)
	larger := world{Recipe: w.Recipe, grid: newGrid(w.columns+across, w.rows+down, w.layout)}
	flat, f := larger.flatNoise(p, wavelength, finest, roughness), make(field, w.cells())
	// What was made beyond an edge fades into what lies inside the opposite one.
	fade := func(cell, beyond, along, overlap int) {
		flat[cell] = (flat[cell]*int32(along) + flat[cell+beyond]*int32(overlap-along)) / int32(overlap)
	}
	for y := range larger.rows {
		for x := range across {
			fade(y*larger.columns+x, w.columns, x, across)
		}
	}
	for y := range w.rows {
		for x := 0; x < w.columns && y < down; x++ {
			fade(y*larger.columns+x, w.rows*larger.columns, y, down)
		}
		copy(f[y*w.columns:], flat[y*larger.columns:][:w.columns])
	}
	return f
}

func (w *world) flatNoise(p purpose, wavelength, finest, roughness int) field {
	// A layer is worked out at no more than six points to its wavelength, and the field is refined as the layers get finer.
	stride := 1
	for wavelength >= 6*stride {
		stride *= 2
	}
	f := make(field, w.sampled(stride).cells())
	for layer, strength := 0, 2000; layer == 0 || wavelength >= finest; layer++ {
		for ; stride > 1 && wavelength < 3*stride; stride /= 2 {
			f = refine(f, w.sampled(stride), w.sampled(stride/2))
		}
		w.addLayer(f, stride, w.bits(p, layer), max(wavelength, 2), int32(strength))
		wavelength, strength = wavelength/2, strength*roughness/100
	}
	for ; stride > 1; stride /= 2 {
		f = refine(f, w.sampled(stride), w.sampled(stride/2))
	}
	return f
}

// sampled is the grid of every so many rows and columns, out to the last or beyond it.
func (g grid) sampled(stride int) grid {
	return newGrid((g.columns+stride-2)/stride+1, (g.rows+stride-2)/stride+1, scenario.Squares)
}

// refine puts a mean between each two values of a field.
func refine(coarse field, from, to grid) field {
	fine := make(field, to.cells())
	for y := range to.rows {
		above, below, row := coarse[y/2*from.columns:], coarse[(y+1)/2*from.columns:], fine[y*to.columns:][:to.columns]
		for x := range row {
			row[x] = (above[x>>1] + above[(x+1)>>1] + below[x>>1] + below[(x+1)>>1]) >> 2
		}
	}
	return fine
}

// addLayer adds gradient noise: a slope at each point of a lattice, blended between them.
func (w *world) addLayer(f field, stride int, key uint64, wavelength int, strength int32) {
	// A position is the lattice point before a row or a column, and the weights of the level and the gradient of
	// that point and of the next.
	type position struct{ point, level, gradient, nextLevel, nextGradient int32 }
	positions := func(count int) []position {
		key = integer.Scramble(key)
		list, shift := make([]position, count), int(key%unit)
		for i := range list {
			along := int32(i*stride*unit/wavelength + shift)
			t := along % unit
			blend := t * t / unit * (3*unit - 2*t) / unit
			list[i] = position{along / unit, unit - blend, t * (unit - blend) / unit, blend, (t - unit) * blend / unit}
		}
		return list
	}
	columns, rows := positions(w.sampled(stride).columns), positions(w.sampled(stride).rows)
	across := int(columns[len(columns)-1].point) + 2
	lattice := make([][2]int32, across*(int(rows[len(rows)-1].point)+2))
	for i := range lattice {
		lattice[i] = slopes[integer.Scramble(key+uint64(i))%uint64(len(slopes))]
	}
	// Along a row, each point of the lattice comes down to a level and a gradient.
	line := make([][2]int32, across)
	for y, row := range rows {
		above, below := lattice[int(row.point)*across:], lattice[int(row.point+1)*across:]
		for i := range line {
			level := above[i][1]*row.gradient + below[i][1]*row.nextGradient
			gradient := above[i][0]*row.level + below[i][0]*row.nextLevel
			line[i] = [2]int32{level * strength >> 18, gradient * strength >> 18}
		}
		values := f[y*len(columns):][:len(columns)]
		for x := range columns {
			c := &columns[x]
			pair := line[c.point : c.point+2]
			values[x] += (pair[0][0]*c.level + pair[0][1]*c.gradient + pair[1][0]*c.nextLevel + pair[1][1]*c.nextGradient) >> 12
		}
	}
}

// ranks gives each of the cells its place among them by a score, from 0 to 999. Choosing by rank makes a share of
// the land the same share on any map, however the noise fell.
func (g grid) ranks(cells []int32, score func(cell int32) int32) field {
	ranks := make(field, g.cells())
	if len(cells) == 0 {
		return ranks
	}
	scores := make([]int32, len(cells))
	for i, cell := range cells {
		scores[i] = score(cell)
	}
	lowest := slices.Min(scores)
	before := make([]int32, slices.Max(scores)-lowest+2)
	for _, s := range scores {
		before[s-lowest+1]++
	}
	for i := 1; i < len(before); i++ {
		before[i] += before[i-1]
	}
	for i, cell := range cells {
		ranks[cell] = before[scores[i]-lowest] * 1000 / int32(len(cells))
		before[scores[i]-lowest]++
	}
	return ranks
}
