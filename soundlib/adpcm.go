package soundlib

import "encoding/binary"

// Every kind of ADPCM stores a few bits of each sample's difference from the last, in steps that follow the sound.

// blasterCodec is one of the Sound Blaster's three packings of 8-bit sound.
type blasterCodec struct {
	bits int
	// steps are the sizes of step, and a difference of growAt steps or more takes the next.
	steps  []int
	growAt int
}

var blasterCodecs = map[int]blasterCodec{
	vocADPCM4: {4, []int{1, 2, 4, 8}, 5},
	vocADPCM3: {3, []int{1, 2, 4, 8, 10}, 3},
	vocADPCM2: {2, []int{1, 2, 4, 8, 16, 32}, 1},
}

// decode takes the first byte as a plain sample.
func (c blasterCodec) decode(data []byte) []int16 {
	if len(data) == 0 {
		return nil
	}
	level, step, sign := int(data[0]), 0, 1<<(c.bits-1)
	samples := []int16{unsigned8(data)}
	for _, b := range data[1:] {
		// The third code of 3 bits lacks its last.
		for used := 0; used < 8; used += c.bits {
			code := int(b << used >> (8 - c.bits))
			size := code &^ sign
			level = min(max(level+signed((2*size+1)*c.steps[step]/2, code&sign != 0), 0), 255)
			if size >= c.growAt {
				step = min(step+1, len(c.steps)-1)
			} else if size == 0 {
				step = max(step-1, 0)
			}
			samples = append(samples, int16(level-128)<<8)
		}
	}
	return samples
}

func signed(size int, negative bool) int {
	if negative {
		return -size
	}
	return size
}

// stepGrowth is in 256ths, by the size of a difference.
var stepGrowth = [9]int{230, 230, 230, 230, 307, 409, 512, 614, 768}

// creativeADPCM is the later packing of 16-bit sound into 4 bits.
func creativeADPCM(data []byte) (samples []int16) {
	const leastStep = 511
	level, step := 0, leastStep
	for _, b := range data {
		for _, code := range [2]int{int(b >> 4), int(b & 15)} {
			level = int(clamp16(level*254>>8 + signed((2*(code&7)+1)*step>>3, code >= 8)))
			step = min(max(step*stepGrowth[code&7]>>8, leastStep), 32767)
			samples = append(samples, int16(level))
		}
	}
	return samples
}

var microsoftWeights = [7][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}

// microsoftBlock decodes a block, which starts with each channel's weights, step and first two samples.
func microsoftBlock(block []byte, channels int) []int16 {
	if len(block) < 7*channels {
		return nil
	}
	header, codes := unpack(block[channels:7*channels], 2, topLittle), block[7*channels:]
	samples := append(append([]int16{}, header[2*channels:]...), header[channels:2*channels]...)
	var steps [maxChannels]int
	for channel := range channels {
		steps[channel] = int(header[channel])
	}
	for i := range 2 * len(codes) / channels * channels {
		channel, code := i%channels, int(int8(codes[i/2]<<(i%2*4))>>4)
		weights := microsoftWeights[min(block[channel], 6)]
		expected := (int(samples[i+channels])*weights[0] + int(samples[i])*weights[1]) >> 8
		samples = append(samples, clamp16(expected+code*steps[channel]))
		steps[channel] = min(max(steps[channel]*stepGrowth[max(code, -code)]>>8, 16), 1<<20)
	}
	return samples
}

var imaSteps = [89]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
	130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
	1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
	7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
}

// imaBlock decodes a block, in which the channels take turns of 4 bytes. The first turn is a sample and a step.
func imaBlock(block []byte, channels int) []int16 {
	turns := len(block) / (4 * channels)
	if turns == 0 {
		return nil
	}
	samples := make([]int16, (8*turns-7)*channels)
	for channel := range channels {
		level, index := topLittle(block[4*channel:][:2]), int(block[4*channel+2])
		samples[channel] = level
		for i := range 8 * (turns - 1) {
			code := int(binary.LittleEndian.Uint32(block[4*((1+i/8)*channels+channel):]) >> (i % 8 * 4) & 15)
			index = min(max(index, 0), len(imaSteps)-1)
			step := imaSteps[index]
			level = clamp16(int(level) + signed(step>>3+code&1*(step>>2)+code>>1&1*(step>>1)+code>>2&1*step, code >= 8))
			index += [8]int{-1, -1, -1, -1, 2, 4, 6, 8}[code&7]
			samples[(1+i)*channels+channel] = level
		}
	}
	return samples
}
