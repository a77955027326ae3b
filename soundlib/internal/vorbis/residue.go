package vorbis

import "slices"

// residue is the detail of a spectrum under its floor, in partitions that up to eight passes add to.
type residue struct {
	kind, begin, end, partitionSize int
	classBook                       *codebook
	// books has for each class the book of each pass, or nil.
	books [][8]*codebook
}

// The kinds differ in how a vector's values are laid out.
const (
	strided = iota
	consecutive
	acrossChannels
)

func readResidue(r *headerReader, books []*codebook) *residue {
	res := &residue{kind: r.index(16, 3), begin: r.read(24), end: r.read(24), partitionSize: r.read(24) + 1}
	res.books = make([][8]*codebook, r.read(6)+1)
	res.classBook = books[r.index(8, len(books))]
	r.require(res.classBook.dimensions > 0)
	passes := make([]int, len(res.books))
	for class := range passes {
		if passes[class] = r.read(3); r.flag() {
			passes[class] |= r.read(5) << 3
		}
	}
	for class := range passes {
		for pass := range 8 {
			if passes[class]>>pass&1 == 1 {
				res.books[class][pass] = books[r.index(8, len(books))]
				r.require(res.books[class][pass].values != nil)
			}
		}
	}
	return res
}

// decode adds to the spectra of the channels that are wanted.
func (res *residue) decode(r *bitReader, spectra [][]float64, wanted []bool) {
	if !slices.Contains(wanted, true) {
		return
	}
	if res.kind == acrossChannels {
		woven := make([]float64, len(spectra)*len(spectra[0]))
		res.fill(r, [][]float64{woven})
		for i, value := range woven {
			spectra[i%len(spectra)][i/len(spectra)] = value
		}
		return
	}
	var chosen [][]float64
	for i := range spectra {
		if wanted[i] {
			chosen = append(chosen, spectra[i])
		}
	}
	res.fill(r, chosen)
}

func (res *residue) fill(r *bitReader, spectra [][]float64) {
	partitions, perCode := max(min(res.end, len(spectra[0]))-res.begin, 0)/res.partitionSize, res.classBook.dimensions
	classes := make([][]int, len(spectra))
	for pass := range 8 {
		for partition := range partitions {
			for i := 0; pass == 0 && partition%perCode == 0 && i < len(spectra); i++ {
				digits := res.classBook.entry(r)
				for range perCode {
					classes[i], digits = append(classes[i], digits%len(res.books)), digits/len(res.books)
				}
				slices.Reverse(classes[i][partition:])
			}
			for i, spectrum := range spectra {
				if r.ended {
					return
				}
				if book := res.books[classes[i][partition]][pass]; book != nil {
					res.add(r, book, spectrum[res.begin+partition*res.partitionSize:][:res.partitionSize])
				}
			}
		}
	}
}

func (res *residue) add(r *bitReader, book *codebook, partition []float64) {
	vectors := len(partition) / book.dimensions
	for i := range vectors {
		at, stride := i*book.dimensions, 1
		if res.kind == strided {
			at, stride = i, vectors
		}
		vector := book.vector(r)
		if r.ended {
			return
		}
		for j, value := range vector {
			partition[at+j*stride] += float64(value)
		}
	}
}
