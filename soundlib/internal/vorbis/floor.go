package vorbis

import (
	"math"
	"slices"
)

// floor is the outline of a block's spectrum, as straight lines between posts. It is the format's type 1.
type floor struct {
	partitions []*floorClass
	multiplier int
	// posts are in the order read, and sorted lists them from left to right.
	posts  []post
	sorted []int
}

// post is predicted from the nearest earlier posts on its left and its right.
type post struct{ x, left, right int }

type floorClass struct {
	posts, choiceBits int
	// chooser picks one of the books for each post. A nil book reads nothing.
	chooser *codebook
	books   []*codebook
}

func readFloor(r *headerReader, books []*codebook) *floor {
	f := &floor{}
	var classes [16]floorClass
	classCount := 0
	for range r.read(5) {
		class := r.read(4)
		f.partitions, classCount = append(f.partitions, &classes[class]), max(classCount, class+1)
	}
	orNone := append([]*codebook{nil}, books...)
	for i := range classCount {
		class := &classes[i]
		if class.posts, class.choiceBits = r.read(3)+1, r.read(2); class.choiceBits > 0 {
			class.chooser = books[r.index(8, len(books))]
		}
		for range 1 << class.choiceBits {
			class.books = append(class.books, orNone[r.index(8, len(orNone))])
		}
	}
	f.multiplier = r.read(2) + 1
	bitCount := r.read(4)
	f.posts, f.sorted = []post{{x: 0}, {x: 1 << bitCount}}, []int{0, 1}
	for _, class := range f.partitions {
		for range class.posts {
			x := r.read(bitCount)
			at, taken := slices.BinarySearchFunc(f.sorted, x, func(i, x int) int { return f.posts[i].x - x })
			if !r.require(!taken) {
				return f
			}
			f.posts = append(f.posts, post{x, f.sorted[at-1], f.sorted[at]})
			f.sorted = slices.Insert(f.sorted, at, len(f.posts)-1)
		}
	}
	return f
}

// heights reads a block's posts. It gives nil for a silent channel, and -1 for a post that no line ends at.
func (f *floor) heights(r *bitReader) []int {
	if !r.flag() {
		return nil
	}
	limit := [4]int{256, 128, 86, 64}[f.multiplier-1]
	heights := append(make([]int, 0, len(f.posts)), r.read(width(limit-1)), r.read(width(limit-1)))
	for _, class := range f.partitions {
		choices := 0
		if class.chooser != nil {
			choices = class.chooser.entry(r)
		}
		for range class.posts {
			stored := 0
			if book := class.books[choices%len(class.books)]; book != nil {
				stored = book.entry(r)
			}
			heights, choices = append(heights, stored), choices>>class.choiceBits
		}
	}
	if r.ended {
		return nil
	}
	used := make([]bool, len(heights))
	for i := 2; i < len(heights); i++ {
		p := f.posts[i]
		if heights[i] != 0 {
			used[i], used[p.left], used[p.right] = true, true, true
		}
		heights[i] = corrected(onLine(f.posts[p.left].x, heights[p.left], f.posts[p.right].x, heights[p.right], p.x), heights[i], limit)
	}
	for i := 2; i < len(heights); i++ {
		if !used[i] {
			heights[i] = -1
		}
	}
	return heights
}

func onLine(x0, y0, x1, y1, x int) int { return y0 + (y1-y0)*(x-x0)/(x1-x0) }

// corrected applies a stored difference, which goes down and up by turns while there is room on both sides.
func corrected(predicted, stored, limit int) int {
	height, above := predicted+stored/2, limit-predicted
	switch crowded := stored > 0 && stored >= 2*min(predicted, above); {
	case crowded && above > predicted:
		height = stored
	case crowded:
		height = limit - 1 - stored
	case stored%2 == 1:
		height = predicted - (stored+1)/2
	}
	return min(max(height, 0), limit-1)
}

// amplitudes span 140 decibels in even steps.
var amplitudes = func() (table [256]float64) {
	for i := range table {
		table[i] = math.Pow(10, float64(i-255)*140/256/20)
	}
	return table
}()

// shape multiplies a spectrum by the outline.
func (f *floor) shape(spectrum []float64, heights []int) {
	x0, y0 := 0, heights[0]*f.multiplier
	lineTo := func(x1, y1 int) {
		for x := x0; x < min(x1, len(spectrum)); x++ {
			spectrum[x] *= amplitudes[min(onLine(x0, y0, x1, y1, x), 255)]
		}
		x0, y0 = x1, y1
	}
	for _, i := range f.sorted[1:] {
		if heights[i] >= 0 {
			lineTo(f.posts[i].x, heights[i]*f.multiplier)
		}
	}
	lineTo(len(spectrum), y0)
}
