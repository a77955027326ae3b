package pcx_test

import (
	"encoding/binary"
	"flag"
	"image"
	"image/color"
)

// The properties try the same cases on every run, unless -rapid.seed says otherwise.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// sample describes a PCX file for the tests to build.
type sample struct {
	version      byte
	bits, planes int
	width        int
	values       []uint32 // row by row; the first plane holds the lowest bits
	origin       image.Point
	padding      int // spare bytes after each plane of each line
	runs         runStyle
	palette      []byte // in the header
	grey         bool
	trailer      []byte // whatever follows the pixels
}

type runStyle int

const (
	noRuns runStyle = iota
	runsWithinPlanes
	runsAcrossLines
)

func (s sample) file() []byte {
	height, stride := len(s.values)/s.width, (s.width*s.bits+7)/8+s.padding
	file := make([]byte, 128)
	file[0], file[1], file[2], file[3], file[65] = 0x0a, s.version, byte(min(s.runs, 1)), byte(s.bits), byte(s.planes)
	for i, corner := range []int{s.origin.X, s.origin.Y, s.origin.X + s.width - 1, s.origin.Y + height - 1} {
		binary.LittleEndian.PutUint16(file[4+2*i:], uint16(corner))
	}
	copy(file[16:64], s.palette)
	binary.LittleEndian.PutUint16(file[66:], uint16(stride))
	if s.grey {
		file[68] = 2
	}

	var body []byte
	for y := range height {
		for plane := range s.planes {
			line := make([]byte, stride)
			for x, value := range s.values[y*s.width:][:s.width] {
				share := value >> (plane * s.bits) & (1<<s.bits - 1)
				line[x*s.bits/8] |= byte(share << (8 - s.bits - x*s.bits%8))
			}
			if s.runs == runsWithinPlanes {
				line = compress(line)
			}
			body = append(body, line...)
		}
	}
	if s.runs == runsAcrossLines {
		body = compress(body)
	}
	return append(append(file, body...), s.trailer...)
}

func compress(data []byte) (packed []byte) {
	for len(data) > 0 {
		length := 1
		for length < min(63, len(data)) && data[length] == data[0] {
			length++
		}
		if length > 1 || data[0] >= 0xc0 {
			packed = append(packed, 0xc0+byte(length))
		}
		packed, data = append(packed, data[0]), data[length:]
	}
	return packed
}

// rainbow is the colour of each index in the samples' palettes.
func rainbow(index uint32) color.NRGBA {
	return color.NRGBA{uint8(index), uint8(200 + 77*index), uint8(255 - 3*index), 0xff}
}

func rainbowTriples() (triples []byte) {
	for index := range uint32(256) {
		c := rainbow(index)
		triples = append(triples, c.R, c.G, c.B)
	}
	return triples
}

func rainbowTrailer() []byte { return append([]byte{0x0c}, rainbowTriples()...) }

// ordinary is a 256-colour file such as paint programs write.
func ordinary() sample {
	return sample{
		version: 5, bits: 8, planes: 1, width: 3, padding: 1, runs: runsWithinPlanes,
		values: []uint32{1, 1, 254, 200, 2, 2}, trailer: rainbowTrailer(),
	}
}
