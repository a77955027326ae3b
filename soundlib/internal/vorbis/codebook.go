package vorbis

import "math"

// codebook is a Huffman code whose entries may each stand for some values.
type codebook struct {
	// tree holds each node's two children: a node, the complement of an entry, or 0 for none.
	tree       [][2]int32
	dimensions int
	values     []float32
}

func readCodebook(r *headerReader) *codebook {
	r.require(r.read(24) == 0x564342)
	book := &codebook{dimensions: r.read(16), tree: make([][2]int32, 1)}
	entries := r.read(24)
	if r.room -= entries; !r.require(r.room >= 0) {
		return book
	}
	book.grow(r, readLengths(r, entries))
	if lookup := r.index(4, 3); lookup > 0 && r.require(book.dimensions > 0 && entries > 0 && entries <= r.room/book.dimensions) {
		r.room -= entries * book.dimensions
		book.readValues(r, entries, lookup == 1)
	}
	return book
}

// readLengths gives the length of each entry's code, or 0 for one that is not used.
func readLengths(r *headerReader, entries int) (lengths []int) {
	if ordered := r.flag(); ordered {
		for length := r.read(5) + 1; len(lengths) < entries && r.require(length <= 32); length++ {
			left := entries - len(lengths)
			for range r.index(width(left), left+1) {
				lengths = append(lengths, length)
			}
		}
		return lengths
	}
	lengths, sparse := make([]int, entries), r.flag()
	for i := range lengths {
		if !sparse || r.flag() {
			lengths[i] = r.read(5) + 1
		}
	}
	return lengths
}

// grow gives each entry in turn the lowest free code of its length.
func (b *codebook) grow(r *headerReader, lengths []int) {
	// free holds for each length the one code, if any, that is free while its sibling is not. Codes start at bit 31.
	var free [33]struct {
		code uint32
		is   bool
	}
	free[0].is = true
	for entry, length := range lengths {
		if length == 0 {
			continue
		}
		from := length
		for from >= 0 && !free[from].is {
			from--
		}
		if !r.require(from >= 0) {
			return
		}
		code := free[from].code
		free[from].is = false
		for depth := from + 1; depth <= length; depth++ {
			free[depth].code, free[depth].is = code|1<<(32-depth), true
		}
		node := int32(0)
		for ; length > 1; length, code = length-1, code<<1 {
			if b.tree[node][code>>31] == 0 {
				b.tree = append(b.tree, [2]int32{})
				b.tree[node][code>>31] = int32(len(b.tree) - 1)
			}
			node = b.tree[node][code>>31]
		}
		b.tree[node][code>>31] = ^int32(entry)
	}
}

// readValues reads them entry by entry, or as the few coordinates of a lattice.
func (b *codebook) readValues(r *headerReader, entries int, lattice bool) {
	least, step, bitCount, cumulative := readFloat(r), readFloat(r), r.read(4)+1, r.flag()
	count := entries * b.dimensions
	if lattice {
		for count = 1; math.Pow(float64(count+1), float64(b.dimensions)) <= float64(entries); {
			count++
		}
	}
	stored := make([]float64, count)
	for i := range stored {
		stored[i] = least + step*float64(r.read(bitCount))
	}
	for entry := range entries {
		digits, last := entry, 0.0
		for range b.dimensions {
			at := len(b.values)
			if lattice {
				at, digits = digits%count, digits/count
			}
			value := stored[at] + last
			if b.values = append(b.values, float32(value)); cumulative {
				last = value
			}
		}
	}
}

func readFloat(r *headerReader) float64 {
	mantissa, exponent := float64(r.read(21)), r.read(10)
	if r.flag() {
		mantissa = -mantissa
	}
	return math.Ldexp(mantissa, exponent-788)
}

// entry reads a code. One that the book lacks ends the packet.
func (b *codebook) entry(r *bitReader) int {
	node := b.tree[0][r.bit()]
	for node > 0 {
		node = b.tree[node][r.bit()]
	}
	if node == 0 {
		r.ended = true
		return 0
	}
	return int(^node)
}

func (b *codebook) vector(r *bitReader) []float32 {
	return b.values[b.entry(r)*b.dimensions:][:b.dimensions]
}
