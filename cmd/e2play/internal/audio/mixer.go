package audio

import (
	"encoding/binary"
	"slices"
	"sync"
	"sync/atomic"

	"e2/soundlib"
)

// The device is fed 16-bit stereo.
const (
	rate      = 44100
	channels  = 2
	frameSize = 2 * channels
)

const (
	mostEffects = 12
	// musicShare keeps the music under the effects.
	musicShare = 0.5
	// glide is how much of a change of volume one frame takes, so that none clicks.
	glide = 1.0 / 256
)

// track is a sound that is made or decoded in the background, since music can take seconds.
type track struct {
	clip atomic.Pointer[soundlib.Clip]
}

func load(sound *soundlib.Sound, loading *sync.WaitGroup) *track {
	t := &track{}
	loading.Go(func() {
		clip, err := sound.Clip()
		if err != nil {
			clip = &soundlib.Clip{Rate: rate, Channels: 1} // the compiler lets no such file through
		}
		t.clip.Store(clip)
	})
	return t
}

// voice is a track being played. It waits at its start until the track is ready.
type voice struct {
	*track
	frame int
}

// addTo tells whether there is more to come.
func (v *voice) addTo(levels []float64, share float64, looped bool) bool {
	clip := v.clip.Load()
	if clip == nil {
		return true
	}
	frames := clip.FramesAt(rate)
	for i := 0; i < len(levels) && v.frame < frames; i += channels {
		for channel := range channels {
			levels[i+channel] += share * float64(clip.At(v.frame, rate, channel)) / 32768
		}
		if v.frame++; looped && v.frame == frames {
			v.frame = 0
		}
	}
	return v.frame < frames
}

// mixer is the endless stream that the device reads, from a goroutine of its own.
type mixer struct {
	sync.Mutex
	effects []*voice
	music   *voice
	// gain moves towards wanted.
	gain, wanted float64
	musicPaused  bool
	musicCut     float64
	levels       []float64
}

// start leaves out an effect that was begun within so many frames.
func (m *mixer) start(t *track, gap int) {
	m.Lock()
	defer m.Unlock()
	if len(m.effects) < mostEffects && !slices.ContainsFunc(m.effects, func(v *voice) bool { return v.track == t && v.frame < gap }) {
		m.effects = append(m.effects, &voice{track: t})
	}
}

func (m *mixer) Read(out []byte) (int, error) {
	m.Lock()
	defer m.Unlock()
	m.levels = append(m.levels[:0], make([]float64, len(out)/frameSize*channels)...)
	m.effects = slices.DeleteFunc(m.effects, func(v *voice) bool { return !v.addTo(m.levels, 1, false) })
	if m.music != nil && !m.musicPaused {
		m.music.addTo(m.levels, musicShare*(1-m.musicCut), true)
	}
	for i, level := range m.levels {
		if i%channels == 0 {
			m.gain += (m.wanted - m.gain) * glide
		}
		binary.LittleEndian.PutUint16(out[2*i:], uint16(int16(limited(level*m.gain)*32767)))
	}
	return 2 * len(m.levels), nil
}

// limited bends a level that is past the knee, so that a din of effects never clips.
func limited(level float64) float64 {
	const knee = 0.75
	switch over := level - knee; {
	case level < 0:
		return -limited(-level)
	case over > 0:
		return knee + (1-knee)*over/(over+1-knee)
	}
	return level
}
