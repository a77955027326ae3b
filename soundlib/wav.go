package soundlib

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// The encodings of a WAV.
const (
	tagPCM        = 1
	tagMicrosoft  = 2
	tagFloat      = 3
	tagALaw       = 6
	tagMuLaw      = 7
	tagIMA        = 0x11
	tagExtensible = 0xfffe
)

var foreignTags = map[uint16]string{0x22: "TrueSpeech", 0x31: "GSM", 0x50: "MPEG", 0x55: "MP3", 0x161: "WMA", 0x2000: "AC-3"}

// wavFormat is how a fmt chunk starts.
type wavFormat struct {
	Tag, Channels        uint16
	Rate, BytesPerSecond uint32
	BlockSize, Bits      uint16
}

func decodeWAV(file []byte) (*Clip, error) {
	var order binary.ByteOrder = binary.LittleEndian
	if file[3] == 'X' {
		order = binary.BigEndian
	}
	chunks, err := wavChunks(file, order)
	if err != nil {
		return nil, err
	}
	var format wavFormat
	header := chunks["fmt "]
	if _, err := binary.Decode(header, order, &format); err != nil {
		return nil, errors.New("the file is damaged: it does not say what format its samples have")
	}
	if format.Tag == tagExtensible && len(header) >= 28 {
		format.Tag = uint16(order.Uint32(header[24:]))
	}
	clip := &Clip{Rate: int(format.Rate), Channels: int(format.Channels)}
	if err := checkShape(clip.Rate, clip.Channels); err != nil {
		return nil, err
	}
	if clip.Samples, err = format.samples(chunks["data"], order); err != nil {
		return nil, err
	}
	frames := clip.Frames()
	// The last block of ADPCM is padded, and the fact chunk says where the sound ends.
	if fact := chunks["fact"]; len(fact) >= 4 && (format.Tag == tagIMA || format.Tag == tagMicrosoft) {
		if stated := int(order.Uint32(fact)); stated > 0 && stated < frames && frames-stated <= 2*int(format.BlockSize) {
			frames = stated
		}
	}
	if clip.Samples = clip.Samples[:frames*clip.Channels]; len(clip.Samples) > maxSamples {
		return nil, errTooLong
	}
	return clip, nil
}

// wavChunks gives the first chunk of each name. It bears with the sizes that recorders leave unset or get wrong.
func wavChunks(file []byte, order binary.ByteOrder) (map[string][]byte, error) {
	chunks, complete := map[string][]byte{}, int64(order.Uint32(file[4:]))+8 == int64(len(file))
	for rest := file[12:]; len(rest) >= 8; {
		name, size := string(rest[:4]), int64(order.Uint32(rest[4:]))
		rest = rest[8:]
		if _, seen := chunks[name]; name == "data" && !seen {
			const streamed, slack = 0x7fff0000, 8
			if large := chunks["ds64"]; size == math.MaxUint32 && len(large) >= 16 {
				size = int64(min(order.Uint64(large[8:]), streamed))
			}
			switch {
			case size >= streamed, size == 0 && !startsChunk(rest):
				size = int64(len(rest))
			case size > int64(len(rest))+slack && !complete:
				return nil, fmt.Errorf("the file is cut short: it has %d of its %d bytes of samples", len(rest), size)
			}
		}
		size = min(size, int64(len(rest)))
		if _, seen := chunks[name]; !seen {
			chunks[name] = rest[:size]
		}
		// An odd chunk should be padded, but not every program does so.
		if rest = rest[size:]; size%2 == 1 && len(rest) > 0 && (!startsChunk(rest) || startsChunk(rest[1:])) {
			rest = rest[1:]
		}
	}
	if _, found := chunks["data"]; !found {
		return nil, errors.New("the file is cut short or damaged: it has no samples")
	}
	return chunks, nil
}

func startsChunk(data []byte) bool {
	return len(data) >= 8 && !slices.ContainsFunc(data[:4], func(b byte) bool { return b < ' ' || b > '~' }) &&
		int64(min(binary.LittleEndian.Uint32(data[4:]), binary.BigEndian.Uint32(data[4:]))) <= int64(len(data)-8)
}

func (f wavFormat) samples(data []byte, order binary.ByteOrder) ([]int16, error) {
	// A sample may lie in more bytes than it needs, as 24 bits in 4.
	size := (int(f.Bits) + 7) / 8
	if room := int(f.BlockSize / f.Channels); size > 1 && room > size && room <= 4 {
		size = room
	}
	switch {
	case f.Tag == tagPCM && size == 1:
		return unpack(data, 1, unsigned8), nil
	case f.Tag == tagPCM && size > 1 && size <= 8 && order == binary.BigEndian:
		return unpack(data, size, topBig), nil
	case f.Tag == tagPCM && size > 1 && size <= 8:
		return unpack(data, size, topLittle), nil
	case f.Tag == tagFloat && size == 4:
		return unpack(data, size, func(b []byte) int16 { return fromFloat(float64(math.Float32frombits(order.Uint32(b)))) }), nil
	case f.Tag == tagFloat && size == 8:
		return unpack(data, size, func(b []byte) int16 { return fromFloat(math.Float64frombits(order.Uint64(b))) }), nil
	case f.Tag == tagALaw:
		return unpack(data, 1, aLaw), nil
	case f.Tag == tagMuLaw:
		return unpack(data, 1, muLaw), nil
	case f.Tag == tagIMA && f.Bits == 4:
		return f.blocks(data, imaBlock)
	case f.Tag == tagMicrosoft && f.Bits == 4:
		return f.blocks(data, microsoftBlock)
	case foreignTags[f.Tag] != "":
		return nil, fmt.Errorf("the sound is compressed as %s; save it as plain PCM", foreignTags[f.Tag])
	}
	return nil, fmt.Errorf("the sound has the unknown encoding %d with samples of %d bits; save it as plain PCM", f.Tag, f.Bits)
}

func (f wavFormat) blocks(data []byte, decode func(block []byte, channels int) []int16) (samples []int16, err error) {
	if f.BlockSize == 0 {
		return nil, errors.New("the file is damaged: its blocks have no size")
	}
	for block := range slices.Chunk(data, int(f.BlockSize)) {
		samples = append(samples, decode(block, int(f.Channels))...)
	}
	return samples, nil
}
