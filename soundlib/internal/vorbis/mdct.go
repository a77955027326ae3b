package vorbis

import (
	"math"
	"math/bits"
	"math/cmplx"
)

// transform turns a spectrum into a block of twice as many samples: an inverse MDCT, by way of a quarter-size FFT.
type transform struct {
	size         int
	twist, roots []complex128
	// slope is the rising half of the window.
	slope []float64
}

func newTransform(size int) *transform {
	t := &transform{size: size}
	for i := range size / 4 {
		t.twist = append(t.twist, cmplx.Rect(1, -2*math.Pi*(float64(i)+0.125)/float64(size)))
		t.roots = append(t.roots, cmplx.Rect(1, -2*math.Pi*float64(i)/float64(size/4)))
	}
	for i := range size / 2 {
		s := math.Sin(math.Pi * (float64(i) + 0.5) / float64(size))
		t.slope = append(t.slope, math.Sin(math.Pi/2*s*s))
	}
	return t
}

// invert overwrites the spectrum.
func (t *transform) invert(spectrum []float64) []float64 {
	half, quarter := t.size/2, t.size/4
	z := make([]complex128, quarter)
	for i := range z {
		z[bits.Reverse32(uint32(i))>>(32-width(quarter-1))] = complex(spectrum[2*i], spectrum[half-1-2*i]) * t.twist[i]
	}
	for span := 1; span < quarter; span *= 2 {
		stride := quarter / (2 * span)
		for start := 0; start < quarter; start += 2 * span {
			for i := range span {
				a, b := z[start+i], z[start+i+span]*t.roots[i*stride]
				z[start+i], z[start+i+span] = a+b, a-b
			}
		}
	}
	// That gives the cosine transform of type IV, which the block holds twice, folded.
	folded, block := spectrum, make([]float64, t.size)
	for i := range z {
		value := z[i] * t.twist[i]
		folded[2*i], folded[half-1-2*i] = real(value), -imag(value)
	}
	for i := range quarter {
		block[i], block[half-1-i] = folded[quarter+i], -folded[quarter+i]
		block[half+quarter+i], block[half+quarter-1-i] = -folded[i], -folded[i]
	}
	return block
}

// overlap fades from the second half of one block into the first of the next, over the shorter of the two.
func overlap(tail, head, slope []float64) []float64 {
	joined := append(make([]float64, 0, (len(tail)+len(head))/2), tail[:(len(tail)-len(slope))/2]...)
	tail, head = tail[len(joined):], head[(len(head)-len(slope))/2:]
	for i, rise := range slope {
		joined = append(joined, tail[i]*slope[len(slope)-1-i]+head[i]*rise)
	}
	return append(joined, head[len(slope):]...)
}
