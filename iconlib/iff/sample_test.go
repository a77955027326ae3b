package iff_test

import (
	"encoding/binary"
	"flag"
	"image/color"
	"slices"
)

// The properties try the same cases on every run, unless -rapid.seed says otherwise.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// sample describes an IFF file for the tests to build.
type sample struct {
	chunky      bool
	unpadded    bool // odd PBM lines are left odd
	planes      int
	width       int
	values      []uint32 // row by row
	mask        []uint32 // 1 for opaque
	masking     byte
	transparent uint16
	compressed  bool
	colorMap    []byte
	extra       []byte // chunks before the body
}

func chunk(id string, data ...byte) []byte {
	size := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return slices.Concat([]byte(id), size, data, make([]byte, len(data)%2))
}

func viewMode(mode uint32) []byte { return chunk("CAMG", binary.BigEndian.AppendUint32(nil, mode)...) }

func (s sample) file() []byte {
	header := make([]byte, 20)
	binary.BigEndian.PutUint16(header, uint16(s.width))
	binary.BigEndian.PutUint16(header[2:], uint16(len(s.values)/s.width))
	binary.BigEndian.PutUint16(header[12:], s.transparent)
	header[8], header[9] = byte(s.planes), s.masking
	if s.compressed {
		header[10] = 1
	}
	kind, colors := "ILBM", chunk("CMAP", s.colorMap...)
	if s.chunky {
		kind = "PBM "
	}
	if s.colorMap == nil {
		colors = nil
	}
	return chunk("FORM", slices.Concat([]byte(kind), chunk("BMHD", header...), colors, s.extra, chunk("BODY", s.body()...))...)
}

func (s sample) body() (body []byte) {
	for start := 0; start < len(s.values); start += s.width {
		for _, part := range s.line(start) {
			if s.compressed {
				part = compress(part)
			}
			body = append(body, part...)
		}
	}
	return body
}

func (s sample) line(start int) (parts [][]byte) {
	values := s.values[start:][:s.width]
	if s.chunky {
		var line []byte
		for _, value := range values {
			line = append(line, byte(value))
		}
		if s.width%2 == 1 && !s.unpadded {
			line = append(line, 0)
		}
		return [][]byte{line}
	}
	for plane := range s.planes {
		parts = append(parts, bitplane(values, plane))
	}
	if s.mask != nil {
		parts = append(parts, bitplane(s.mask[start:][:s.width], 0))
	}
	return parts
}

func bitplane(values []uint32, plane int) []byte {
	bits := make([]byte, (len(values)+15)/16*2)
	for x, value := range values {
		bits[x/8] |= byte(value>>plane&1) << (7 - x%8)
	}
	return bits
}

// compress starts with the code that does nothing, to have all three kinds.
func compress(data []byte) []byte {
	packed := []byte{0x80}
	for len(data) > 0 {
		length := 1
		for length < min(128, len(data)) && data[length] == data[0] {
			length++
		}
		if length > 1 {
			packed = append(packed, byte(1-length), data[0])
		} else {
			length = min(3, len(data))
			packed = append(append(packed, byte(length-1)), data[:length]...)
		}
		data = data[length:]
	}
	return packed
}

// rainbow is the colour of each index in the samples' palettes.
func rainbow(index uint32) color.NRGBA {
	return color.NRGBA{uint8(index), uint8(200 + 77*index), uint8(255 - index>>2), 0xff}
}

func rainbowMap(count int) (triples []byte) {
	for index := range uint32(count) {
		c := rainbow(index)
		triples = append(triples, c.R, c.G, c.B)
	}
	return triples
}

func ordinary() sample {
	return sample{planes: 2, width: 3, values: []uint32{0, 1, 2, 3, 3, 3}, colorMap: rainbowMap(4), compressed: true}
}
