package vorbis

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/bits"
)

const (
	pageHeaderSize = 27
	lastPage       = 4
)

// packets gives those of a file's first Vorbis stream, and the number of frames that its last page states.
func packets(file []byte) (all [][]byte, frames int64, err error) {
	var serial, partial []byte
	for len(file) > 0 {
		header, lacing, body, err := nextPage(file)
		if err != nil {
			return nil, 0, err
		}
		file = file[len(header)+len(lacing)+len(body):]
		switch {
		case serial == nil && bytes.HasPrefix(body, []byte("\x01vorbis")):
			serial = header[14:18]
		case serial == nil && bytes.HasPrefix(body, []byte("OpusHead")):
			return nil, 0, errors.New("this Ogg file holds Opus; save it as Ogg Vorbis")
		case !bytes.Equal(serial, header[14:18]):
			continue
		}
		for _, size := range lacing {
			if partial, body = append(partial, body[:size]...), body[size:]; size < 255 {
				all, partial = append(all, partial), nil
			}
		}
		if frames = max(frames, int64(binary.LittleEndian.Uint64(header[6:]))); header[5]&lastPage != 0 {
			break
		}
	}
	if serial == nil {
		return nil, 0, errors.New("this Ogg file holds no Vorbis sound")
	}
	return all, frames, nil
}

func nextPage(file []byte) (header, lacing, body []byte, err error) {
	cutShort := errors.New("the file is cut short: it ends in the middle of a page")
	if len(file) < pageHeaderSize || len(file) < pageHeaderSize+int(file[pageHeaderSize-1]) {
		return nil, nil, nil, cutShort
	}
	header, lacing = file[:pageHeaderSize], file[pageHeaderSize:][:file[pageHeaderSize-1]]
	start := len(header) + len(lacing)
	end := start
	for _, size := range lacing {
		end += int(size)
	}
	if end > len(file) {
		return nil, nil, nil, cutShort
	}
	if string(header[:4]) != "OggS" || checksum(file[:end]) != binary.LittleEndian.Uint32(header[22:]) {
		return nil, nil, nil, errors.New("the file is damaged: the checksum of a page does not match")
	}
	return header, lacing, file[start:end], nil
}

// checksum is the usual CRC with its bits the other way round and nothing inverted, over a page without its own.
func checksum(page []byte) uint32 {
	mirrored := make([]byte, len(page))
	for i, b := range page {
		mirrored[i] = bits.Reverse8(b)
	}
	clear(mirrored[22:26])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, mirrored))
}

// bitReader reads a packet from the lowest bit of each byte up. Past the end it gives zeros, and has ended.
type bitReader struct {
	data  []byte
	at    int
	ended bool
}

func (r *bitReader) bit() int {
	if r.at>>3 >= len(r.data) {
		r.ended = true
		return 0
	}
	r.at++
	return int(r.data[(r.at-1)>>3] >> ((r.at - 1) & 7) & 1)
}

func (r *bitReader) flag() bool { return r.bit() == 1 }

func (r *bitReader) read(count int) (n int) {
	for i := range count {
		n |= r.bit() << i
	}
	return n
}

// width is the number of bits that a number needs.
func width(n int) int { return bits.Len(uint(max(n, 0))) }

// headerReader remembers that something was out of range, and goes on with a value that is not.
type headerReader struct {
	bitReader
	invalid bool
	// room is how many more codebook entries and values may be claimed.
	room int
}

func (r *headerReader) require(condition bool) bool {
	r.invalid = r.invalid || !condition || r.ended
	return !r.invalid
}

func (r *headerReader) index(bitCount, limit int) int {
	if n := r.read(bitCount); r.require(n < limit) {
		return n
	}
	return 0
}

// list reads a count that is stored less one, and then so many things.
func list[T any](r *headerReader, bitCount int, read func() T) (all []T) {
	for count := r.read(bitCount) + 1; len(all) < count && !r.invalid; {
		all = append(all, read())
	}
	return all
}
