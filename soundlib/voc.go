package soundlib

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const vocMagic = "Creative Voice File\x1a"

// The kinds of block.
const (
	vocEnd = iota
	vocSound
	vocMore
	vocSilence
	vocMarker
	vocText
	vocRepeat
	vocRepeatEnd
	vocExtended
	vocNewSound
)

// vocHeaders is the size of each kind's own header.
var vocHeaders = [vocNewSound + 1]int{vocSound: 2, vocSilence: 3, vocRepeat: 2, vocExtended: 4, vocNewSound: 12}

type vocFormat struct{ rate, channels, codec int }

// stretch is a run of sound in one format, or of silence.
type stretch struct {
	vocFormat
	data []byte
	// silent counts frames of silence, and divisor is their rate as the file gives it.
	silent, divisor int
}

// vocLoop has the stretches from start up to end played so many more times.
type vocLoop struct{ start, end, again int }

type vocReader struct {
	stretches []stretch
	loops     []vocLoop
	// open is the loop that has not ended yet. The card's driver did not nest them.
	open *vocLoop
	// latest is the format that a continuation has, and extended the one that overrides the next sound block's.
	latest, extended vocFormat
}

func decodeVOC(file []byte) (*Clip, error) {
	const headerSize = 26
	if len(file) < headerSize {
		return nil, errors.New("the file is cut short: it ends in its header")
	}
	var r vocReader
	rest := file[min(max(int(binary.LittleEndian.Uint16(file[20:])), headerSize), len(file)):]
	for len(rest) > 0 && rest[0] != vocEnd {
		kind, size := int(rest[0]), len(rest)
		if len(rest) >= 4 {
			size = int(binary.LittleEndian.Uint32(rest) >> 8)
		}
		if 4+size > len(rest) {
			// SoX counts a 16-bit block 8 bytes short, so that its last samples look like one more block.
			const soxTail = 9
			if r.stretches == nil || len(rest) > soxTail && kind <= vocNewSound {
				return nil, errors.New("the file is cut short: it ends in the middle of a block")
			}
			if kind == vocMore && len(rest) > 4 {
				r.continueWith(rest[4:])
			}
			break
		}
		if err := r.block(kind, rest[4:4+size]); err != nil {
			return nil, err
		}
		rest = rest[4+size:]
	}
	return r.join()
}

func (r *vocReader) block(kind int, body []byte) error {
	if kind > vocNewSound {
		return nil
	}
	if len(body) < vocHeaders[kind] {
		return fmt.Errorf("the file is damaged: a block of type %d has only %d bytes", kind, len(body))
	}
	le := binary.LittleEndian
	switch kind {
	case vocSound, vocNewSound:
		if r.latest = cmp.Or(r.extended, vocFormat{rateOfDivisor(body[0]), 1, int(body[1])}); kind == vocNewSound {
			r.latest = vocFormat{int(le.Uint32(body)), int(body[5]), int(le.Uint16(body[6:]))}
			if r.latest.codec == vocUnsigned8 && body[4] == 16 {
				r.latest.codec = vocSigned16
			}
		}
		r.extended = vocFormat{}
		r.stretches = append(r.stretches, stretch{vocFormat: r.latest, data: slices.Clip(body[vocHeaders[kind]:])})
		return checkShape(r.latest.rate, r.latest.channels)
	case vocMore:
		if r.latest.rate == 0 {
			return errors.New("the file is damaged: it continues a sound that it has not begun")
		}
		r.continueWith(body)
	case vocSilence:
		r.stretches = append(r.stretches, stretch{silent: int(le.Uint16(body)) + 1, divisor: int(body[2])})
	case vocRepeat:
		// What repeats for ever is played once.
		r.open = &vocLoop{start: len(r.stretches), again: int(le.Uint16(body)) % 0xffff}
	case vocRepeatEnd:
		if r.open != nil {
			r.open.end = len(r.stretches)
			r.loops, r.open = append(r.loops, *r.open), nil
		}
	case vocExtended:
		channels := int(body[3]) + 1
		r.extended = vocFormat{256_000_000 / (channels * (65536 - int(le.Uint16(body)))), channels, int(body[2])}
	}
	return nil
}

func rateOfDivisor(divisor byte) int { return 1_000_000 / (256 - int(divisor)) }

// continueWith joins the bytes where it can, since a block may end in the middle of a sample.
func (r *vocReader) continueWith(data []byte) {
	count := len(r.stretches)
	atEdge := r.open != nil && r.open.start == count || len(r.loops) > 0 && r.loops[len(r.loops)-1].end == count
	if last := &r.stretches[count-1]; last.silent == 0 && !atEdge {
		last.data = append(last.data, data...)
	} else if r.latest.rate > 0 {
		r.stretches = append(r.stretches, stretch{vocFormat: r.latest, data: slices.Clip(data)})
	}
}

// join plays the stretches at the rate and with the channels of the first sound.
func (r *vocReader) join() (*Clip, error) {
	if len(r.stretches) == 0 {
		return nil, errors.New("the file holds no sound")
	}
	clip := &Clip{Rate: rateOfDivisor(byte(r.stretches[0].divisor)), Channels: 1}
	if first := slices.IndexFunc(r.stretches, func(s stretch) bool { return s.silent == 0 }); first >= 0 {
		clip.Rate, clip.Channels = r.stretches[first].rate, r.stretches[first].channels
	}
	starts := make([]int, len(r.stretches)+1)
	for i, s := range r.stretches {
		if err := s.appendTo(clip); err != nil {
			return nil, err
		}
		for ; len(r.loops) > 0 && r.loops[0].end <= i+1; r.loops = r.loops[1:] {
			if loop := r.loops[0]; loop.start < loop.end {
				body := clip.Samples[starts[loop.start]:]
				if int64(len(clip.Samples))+int64(len(body))*int64(loop.again) > maxSamples {
					return nil, errTooLong
				}
				clip.Samples = append(clip.Samples, slices.Repeat(body, loop.again)...)
			}
		}
		starts[i+1] = len(clip.Samples)
	}
	return clip, checkShape(clip.Rate, clip.Channels)
}

func (s stretch) appendTo(clip *Clip) error {
	part, frames := &Clip{Rate: s.rate, Channels: s.channels}, s.silent
	if s.silent == 0 {
		var err error
		if part.Samples, err = vocSamples(s.codec, s.data); err != nil {
			return err
		}
		frames = part.FramesAt(clip.Rate)
	} else if period := 256 - s.divisor; (period-1)*clip.Rate >= 1_000_000 || (period+1)*clip.Rate <= 1_000_000 {
		// A divisor cannot give most rates exactly, so only one that is not next to the clip's means another.
		frames = int(int64(frames) * int64(clip.Rate) * int64(period) / 1_000_000)
	}
	start := len(clip.Samples)
	if frames > (maxSamples-start)/clip.Channels {
		return errTooLong
	}
	clip.Samples = append(clip.Samples, make([]int16, frames*clip.Channels)...)
	for i := 0; s.silent == 0 && start+i < len(clip.Samples); i++ {
		clip.Samples[start+i] = part.At(i/clip.Channels, clip.Rate, i%clip.Channels)
	}
	return nil
}

// The encodings of a VOC.
const (
	vocUnsigned8 = 0
	vocADPCM4    = 1
	vocADPCM3    = 2
	vocADPCM2    = 3
	vocSigned16  = 4
	vocALaw      = 6
	vocMuLaw     = 7
	vocADPCM16   = 0x200
)

func vocSamples(codec int, data []byte) ([]int16, error) {
	switch codec {
	case vocUnsigned8:
		return unpack(data, 1, unsigned8), nil
	case vocADPCM4, vocADPCM3, vocADPCM2:
		return blasterCodecs[codec].decode(data), nil
	case vocSigned16:
		return unpack(data, 2, topLittle), nil
	case vocALaw:
		return unpack(data, 1, aLaw), nil
	case vocMuLaw:
		return unpack(data, 1, muLaw), nil
	case vocADPCM16:
		return creativeADPCM(data), nil
	}
	return nil, fmt.Errorf("the sound has the unknown encoding %d", codec)
}
