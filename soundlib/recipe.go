package soundlib

import "errors"

// The limits of a recipe. Times are in milliseconds and pitches in hertz.
const (
	MaxLength    = 5000
	MaxLayers    = 16
	MaxStrokes   = 64
	MaxPitch     = 10_000
	MaxResonance = 50
	MaxPulse     = 200
)

// Recipe is an effect made of layers. Its times are in milliseconds, and its volumes are percentages.
type Recipe struct {
	Length int `cbor:"length"`
	// Volume is that of the loudest sample.
	Volume int `cbor:"volume"`
	// Echo is the share of the sound that comes back, from several distances.
	Echo   int     `cbor:"echo,omitempty"`
	Layers []Layer `cbor:"layers"`
}

// Wave is what a layer is made of.
type Wave uint8

// The waves, in the order of WaveNames.
const (
	Noise Wave = iota
	Sine
	Saw
	Square
)

// WaveNames are the words for the waves.
func WaveNames() []string { return []string{"noise", "sine", "saw", "square"} }

// Layer is one stroke of a wave, or several alike.
type Layer struct {
	Wave   Wave `cbor:"wave"`
	Volume int  `cbor:"volume"`
	Start  int  `cbor:"start,omitempty"`
	// Length is a stroke's. With none, it lasts until the sound ends.
	Length int `cbor:"length,omitempty"`
	Attack int `cbor:"attack"`
	// Decay is the time in which a stroke falls to half. With none, it holds.
	Decay int `cbor:"decay,omitempty"`
	// Pitch is a tone's, or the band that is kept of noise, which Resonance narrows.
	Pitch     Glide `cbor:"pitch,omitzero"`
	Resonance int   `cbor:"resonance"`
	LowPass   Glide `cbor:"low_pass,omitzero"`
	// Pulse is how many times a second the volume dips by Depth.
	Pulse int `cbor:"pulse,omitempty"`
	Depth int `cbor:"depth,omitempty"`
	// Strokes begin Every so often, and Scatter is how much their times, volumes and pitches differ.
	Strokes int `cbor:"strokes"`
	Every   int `cbor:"every,omitempty"`
	Scatter int `cbor:"scatter,omitempty"`
}

// Glide is a frequency at the start of a stroke and at its end. Both are 0 where there is none.
type Glide struct {
	From int `cbor:"from"`
	To   int `cbor:"to"`
}

func within(least, most int, figures ...int) bool {
	for _, figure := range figures {
		if figure < least || figure > most {
			return false
		}
	}
	return true
}

func (g Glide) valid() bool { return g == Glide{} || within(1, MaxPitch, g.From, g.To) }

func (r *Recipe) validate() error {
	valid := within(1, MaxLength, r.Length) && within(0, 100, r.Volume, r.Echo) && len(r.Layers) <= MaxLayers
	for _, l := range r.Layers {
		valid = valid && l.Wave <= Square && l.Pitch.valid() && l.LowPass.valid() &&
			within(0, 100, l.Volume, l.Depth, l.Scatter) && within(0, MaxLength, l.Start, l.Length, l.Attack, l.Decay, l.Every) &&
			within(1, MaxResonance, l.Resonance) && within(0, MaxPulse, l.Pulse) && within(1, MaxStrokes, l.Strokes)
	}
	if !valid {
		return errors.New("a figure of its recipe is out of range")
	}
	return nil
}
