package soundlib

import (
	"encoding/binary"
	"math"
)

// unpack reads samples of a fixed size in bytes.
func unpack(data []byte, size int, read func([]byte) int16) []int16 {
	samples := make([]int16, len(data)/size)
	for i := range samples {
		samples[i] = read(data[i*size:][:size])
	}
	return samples
}

func unsigned8(b []byte) int16 { return (int16(b[0]) - 128) << 8 }

// topLittle and topBig keep the highest 16 bits of a signed sample.
func topLittle(b []byte) int16 { return int16(binary.LittleEndian.Uint16(b[len(b)-2:])) }
func topBig(b []byte) int16    { return int16(binary.BigEndian.Uint16(b)) }

func fromFloat(level float64) int16 {
	if math.IsNaN(level) {
		return 0
	}
	return int16(min(max(math.RoundToEven(level*32768), -32768), 32767))
}

// aLaw and muLaw are the telephone's two encodings, of ITU-T G.711.
func aLaw(b []byte) int16 {
	code := b[0] ^ 0x55
	level := int16(code&15)<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		level = (level + 256) << (exponent - 1)
	}
	if code&128 == 0 {
		return -level
	}
	return level
}

func muLaw(b []byte) int16 {
	const bias = 132
	code := ^b[0]
	level := (int16(code&15)<<3+bias)<<(code>>4&7) - bias
	if code&128 != 0 {
		return -level
	}
	return level
}
