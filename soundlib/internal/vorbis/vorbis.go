// Package vorbis decodes Ogg Vorbis, after Xiph.Org's Vorbis I specification. It lacks only floor type 0, which
// encoders stopped writing before the format's first release.
package vorbis

import (
	"bytes"
	"errors"
)

// Stream is a file whose pages and headers have been checked.
type Stream struct {
	Rate, Channels int
	// Frames is the length that the file states.
	Frames int64

	// transforms are for the short and the long block.
	transforms [2]*transform
	modes      []mode
	audio      [][]byte
}

type mode struct {
	long int
	*mapping
}

// mapping says how a block's channels are stored.
type mapping struct {
	// couples are stored as a magnitude and an angle.
	couples [][2]int
	// submapOf is indexed by channel.
	submapOf []int
	submaps  []submap
}

type submap struct {
	*floor
	*residue
}

var errHeaders = errors.New("the file is damaged: its Vorbis headers are not valid")

// Open reads all but the sound itself.
func Open(file []byte) (*Stream, error) {
	all, frames, err := packets(file)
	if err != nil {
		return nil, err
	}
	return open(all, frames)
}

func open(all [][]byte, frames int64) (*Stream, error) {
	if len(all) < 3 {
		return nil, errors.New("the file is cut short: it ends in its headers")
	}
	identity, hasIdentity := bytes.CutPrefix(all[0], []byte("\x01vorbis\x00\x00\x00\x00"))
	setup, hasSetup := bytes.CutPrefix(all[2], []byte("\x05vorbis"))
	if !hasIdentity || !hasSetup || len(identity) < 18 {
		return nil, errHeaders
	}
	r := bitReader{data: identity}
	s := &Stream{Channels: r.read(8), Rate: r.read(31), Frames: frames, audio: all[3:]}
	short, long := identity[17]&15, identity[17]>>4
	if s.Channels == 0 || short < 6 || short > long || long > 13 {
		return nil, errHeaders
	}
	s.transforms = [2]*transform{newTransform(1 << short), newTransform(1 << long)}
	return s, s.readSetup(&headerReader{bitReader: bitReader{data: setup}, room: 1 << 22})
}

func (s *Stream) readSetup(r *headerReader) error {
	books := list(r, 8, func() *codebook { return readCodebook(r) })
	list(r, 6, func() bool { return r.require(r.read(16) == 0) })
	early := false
	floors := list(r, 6, func() *floor {
		kind := r.read(16)
		early = kind == 0 && !r.ended
		r.require(kind == 1)
		return readFloor(r, books)
	})
	if early {
		return errors.New("the file was made by a test release of Vorbis; encode it again")
	}
	residues := list(r, 6, func() *residue { return readResidue(r, books) })
	mappings := list(r, 6, func() *mapping { return s.readMapping(r, floors, residues) })
	s.modes = list(r, 6, func() mode {
		long := r.bit()
		r.require(r.read(16) == 0) // the only window
		r.require(r.read(16) == 0) // the only transform
		return mode{long, mappings[r.index(8, len(mappings))]}
	})
	if !r.require(r.flag()) {
		return errHeaders
	}
	return nil
}

func (s *Stream) readMapping(r *headerReader, floors []*floor, residues []*residue) *mapping {
	r.require(r.read(16) == 0)
	m, count := &mapping{submapOf: make([]int, s.Channels)}, 1
	if r.flag() {
		count += r.read(4)
	}
	if channel := func() int { return r.index(width(s.Channels-1), s.Channels) }; r.flag() {
		m.couples = list(r, 8, func() [2]int { return [2]int{channel(), channel()} })
	}
	r.require(r.read(2) == 0)
	for channel := 0; count > 1 && channel < s.Channels; channel++ {
		m.submapOf[channel] = r.index(4, count)
	}
	for range count {
		r.read(8)
		m.submaps = append(m.submaps, submap{floors[r.index(8, len(floors))], residues[r.index(8, len(residues))]})
	}
	return m
}

// Blocks yields the sound a little at a time, frame by frame, in levels from -1 to 1. A packet that makes no sense is
// passed over, as the format asks.
func (s *Stream) Blocks(yield func([]float64) bool) {
	tails, left, wasLong := make([][]float64, s.Channels), s.Frames, 0
	for _, packet := range s.audio {
		r := &bitReader{data: packet}
		isHeader, number := r.flag(), r.read(width(len(s.modes)-1))
		if isHeader || r.ended || number >= len(s.modes) {
			continue
		}
		mode := s.modes[number]
		r.read(2 * mode.long) // the sizes of its neighbours, which show for themselves
		t := s.transforms[mode.long]
		var levels []float64
		for channel, spectrum := range mode.spectra(r, t.size/2) {
			block := t.invert(spectrum)
			if tails[channel] != nil {
				joined := overlap(tails[channel], block[:t.size/2], s.transforms[min(wasLong, mode.long)].slope)
				if levels == nil {
					levels = make([]float64, int(min(int64(len(joined)), left))*s.Channels)
				}
				for i := range len(levels) / s.Channels {
					levels[i*s.Channels+channel] = joined[i]
				}
			}
			tails[channel] = block[t.size/2:]
		}
		if left, wasLong = left-int64(len(levels)/s.Channels), mode.long; !yield(levels) || left == 0 {
			return
		}
	}
}

func (m *mapping) spectra(r *bitReader, size int) [][]float64 {
	channels := len(m.submapOf)
	spectra, heights, wanted := make([][]float64, channels), make([][]int, channels), make([]bool, channels)
	for channel, i := range m.submapOf {
		spectra[channel], heights[channel] = make([]float64, size), m.submaps[i].heights(r)
		wanted[channel] = heights[channel] != nil
	}
	for _, couple := range m.couples {
		either := wanted[couple[0]] || wanted[couple[1]]
		wanted[couple[0]], wanted[couple[1]] = either, either
	}
	for i, submap := range m.submaps {
		var own [][]float64
		var ownWanted []bool
		for channel := range channels {
			if m.submapOf[channel] == i {
				own, ownWanted = append(own, spectra[channel]), append(ownWanted, wanted[channel])
			}
		}
		submap.decode(r, own, ownWanted)
	}
	for i := len(m.couples) - 1; i >= 0; i-- {
		uncouple(spectra[m.couples[i][0]], spectra[m.couples[i][1]])
	}
	for channel, i := range m.submapOf {
		if heights[channel] == nil {
			clear(spectra[channel])
		} else {
			m.submaps[i].shape(spectra[channel], heights[channel])
		}
	}
	return spectra
}

func uncouple(magnitudes, angles []float64) {
	for i, magnitude := range magnitudes {
		turn := angles[i]
		if magnitude <= 0 {
			turn = -turn
		}
		if angles[i] > 0 {
			angles[i] = magnitude - turn
		} else {
			magnitudes[i], angles[i] = magnitude+turn, magnitude
		}
	}
}
