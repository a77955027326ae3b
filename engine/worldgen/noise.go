package worldgen

import "slices"

// purpose keys one use of chance. New ones go at the end.
type purpose uint64

const (
	forLand purpose = iota
	forTilt
	forRidges
	forRanges
	forCrags
	forValleys
	forRain
	forFrost
	forWoods
	forMarsh
	forShoals
	forSand
	forSites
	forNames
	forRoads
	forLoops
)

// luck gives a number below the limit that depends only on the seed, the purpose and the key.
func (w *world) luck(p purpose, key, limit int) int {
	return int(scramble(scramble(w.Seed)+uint64(p)<<40+uint64(key)) >> 32 * uint64(limit) >> 32)
}

// scramble is the SplitMix64 step.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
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
func (w *world) noise(p purpose, wavelength, finest, roughness int) field {
	f := make(field, w.cells())
	for layer, strength := 0, 2000; layer == 0 || wavelength >= finest; layer++ {
		w.addLayer(f, p, layer, max(wavelength, 2), int32(strength))
		wavelength, strength = wavelength/2, strength*roughness/100
	}
	return f
}

// addLayer adds gradient noise: a slope at each point of a lattice, blended between them.
func (w *world) addLayer(f field, p purpose, layer, wavelength int, strength int32) {
	type position struct{ point, offset, blend int32 }
	key := layer << 24
	positions := func(count int) []position {
		key++
		list, shift := make([]position, count), w.luck(p, key, unit)
		for i := range list {
			along := int32(i*unit/wavelength + shift)
			t := along % unit
			list[i] = position{along / unit, t, t * t / unit * (3*unit - 2*t) / unit}
		}
		return list
	}
	columns, rows := positions(w.columns), positions(w.rows)
	across := int(columns[w.columns-1].point) + 2
	lattice := make([][2]int32, across*(int(rows[w.rows-1].point)+2))
	for i := range lattice {
		lattice[i] = slopes[w.luck(p, key+1+i, len(slopes))]
	}
	// Along a row, each point of the lattice comes down to a level and a gradient.
	line := make([][2]int32, across)
	for y, row := range rows {
		above, below := lattice[int(row.point)*across:], lattice[int(row.point+1)*across:]
		for i := range line {
			line[i] = [2]int32{mix(above[i][1]*row.offset>>6, below[i][1]*(row.offset-unit)>>6, row.blend), mix(above[i][0]<<6, below[i][0]<<6, row.blend)}
		}
		values := f[y*w.columns:][:w.columns]
		for x, column := range columns {
			left, right := line[column.point], line[column.point+1]
			values[x] += mix(left[0]+left[1]*column.offset>>12, right[0]+right[1]*(column.offset-unit)>>12, column.blend) * strength >> 12
		}
	}
}

func mix(from, to, part int32) int32 { return from + (to-from)*part>>12 }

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
