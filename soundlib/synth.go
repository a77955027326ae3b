package soundlib

import "math/rand/v2"

// All of this is in whole numbers, since processors round floating point in different ways.
const (
	synthRate = 22050
	// one is a full level, and a full turn of a wave.
	one = 1 << 24
)

func framesIn(milliseconds int) int64 { return int64(milliseconds) * synthRate / 1000 }

func (r *Recipe) render() *Clip {
	mix := make([]int64, framesIn(r.Length))
	for i, layer := range r.Layers {
		// Each layer is scaled by itself, so that its volume does not depend on what its filters take away.
		levels := layer.render(len(mix), rand.NewPCG(uint64(i), uint64(r.Length)))
		scaleTo(levels, one*int64(layer.Volume)/100)
		for at, level := range levels {
			mix[at] += level
		}
	}
	addEcho(mix, int64(r.Echo))
	var drift int64
	for at, level := range mix {
		drift += (level - drift) / 128 // what is below hearing would only thump the loudspeaker
		mix[at] = (level - drift) * fade(int64(len(mix)-1-at), int64(len(mix))/6) / one
	}
	scaleTo(mix, 32767*int64(r.Volume)/100)
	clip := &Clip{Rate: synthRate, Channels: 1, Samples: make([]int16, len(mix))}
	for at, level := range mix {
		clip.Samples[at] = int16(level)
	}
	return clip
}

func scaleTo(levels []int64, wanted int64) {
	peak := int64(1)
	for _, level := range levels {
		peak = max(peak, level, -level)
	}
	for at := range levels {
		levels[at] = levels[at] * wanted / peak
	}
}

// fade rises smoothly from nothing to one over so many frames.
func fade(at, frames int64) int64 {
	if at >= frames {
		return one
	}
	x := at * one / frames
	return x * x / one * (3*one - 2*x) / one
}

// addEcho feeds the sound round delays that share no beat, each time a little duller.
func addEcho(mix []int64, percent int64) {
	dry := append([]int64{}, mix...)
	for _, milliseconds := range []int{53, 79, 113, 167} {
		line, dull := make([]int64, framesIn(milliseconds)), int64(0)
		for at, level := range dry {
			slot := &line[at%len(line)]
			dull += (*slot - dull) / 3
			mix[at] += dull * percent / 200
			*slot = level + dull*3/5
		}
	}
}

func (l *Layer) render(frames int, luck *rand.PCG) []int64 {
	levels := make([]int64, frames)
	scatter := func(amount int64) int64 { return amount * int64(l.Scatter) * int64(luck.Uint64()%1001) / 100_000 }
	for i := range l.Strokes {
		start := framesIn(l.Start + i*l.Every)
		if i > 0 {
			start += scatter(framesIn(l.Every))
		}
		if start >= int64(frames) {
			break
		}
		room := levels[start:]
		if l.Length > 0 {
			room = room[:min(int64(len(room)), framesIn(l.Length))]
		}
		l.stroke(room, one-scatter(one*2/3), one-scatter(one/3), luck)
	}
	return levels
}

// stroke adds to the levels, at some share of the layer's volume and pitch.
func (l *Layer) stroke(levels []int64, volume, tuning int64, luck *rand.PCG) {
	const ln2 = one * 693 / 1000
	var band, low filter
	var phase int64
	frames, attack := int64(len(levels)), framesIn(max(l.Attack, 1))
	for at := range frames {
		var level int64
		step := l.Pitch.step(at, frames) * tuning / one
		if l.Wave != Noise {
			level, phase = l.Wave.at(phase, step), (phase+step)%one
		} else if level = int64(luck.Uint64()%(2*one)) - one; step > 0 {
			_, level = band.pass(level, step, one/int64(l.Resonance))
		}
		if l.LowPass.From > 0 {
			level, _ = low.pass(level, l.LowPass.step(at, frames), one*7/5)
		}
		if l.Decay > 0 && at > attack {
			volume -= volume * ln2 / framesIn(l.Decay) / one
		}
		dip := (one - sine(at*int64(l.Pulse)*one/synthRate+one/4)) * int64(l.Depth) / 200
		levels[at] += level * volume / one * fade(at, attack) / one * fade(frames-1-at, frames/4) / one * (one - dip) / one
	}
}

// step gives the part of a turn that one frame takes. It is the wavelength that changes evenly, so a fall is steep at
// first, as a drum's is.
func (g Glide) step(at, frames int64) int64 {
	if g.From == 0 {
		return 0
	}
	from, to := int64(g.From), int64(g.To)
	return from * to * one / synthRate * frames / (to*frames + (from-to)*at)
}

func (w Wave) at(phase, step int64) int64 {
	switch w {
	case Saw:
		return saw(phase, step)
	case Square:
		return saw(phase, step) - saw((phase+one/2)%one, step)
	}
	return sine(phase)
}

// saw rounds its edge over a frame on either side, since a sharp one would whistle at this rate.
func saw(phase, step int64) int64 {
	level := 2*phase - one
	if phase < step {
		near := one - phase*one/step
		level += near * near / one
	} else if one-phase < step {
		near := one - (one-phase)*one/step
		level -= near * near / one
	}
	return level
}

// sine is Bhaskara's approximation, which is within 0.2%.
func sine(phase int64) int64 {
	x := phase % (one / 2) * 2
	arch := x * (one - x) / one
	level := 16 * arch * one / (5*one - 4*arch)
	if phase%one >= one/2 {
		return -level
	}
	return level
}

// filter is a state-variable filter in the trapezoidal form, which stays stable while its frequency moves.
type filter struct{ band, low int64 }

func (f *filter) pass(level, step, damping int64) (low, band int64) {
	tangent := sine(step/2) * one / sine(step/2+one/4)
	gain := one * one / (one + tangent*(tangent+damping)/one)
	band = (f.band + tangent*(level-f.low)/one) * gain / one
	low = f.low + tangent*band/one
	f.band, f.low = 2*band-f.band, 2*low-f.low
	return low, band
}
