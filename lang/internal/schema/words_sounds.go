package schema

import (
	"slices"

	"e2/soundlib"
)

var unitSounds = &Block{Name: "a unit's sounds", Words: []*Word{
	unitSound("move", "Heard as it moves."),
	unitSound("transit", "Heard as it moves in transit. Left out, that of `move`."),
	unitSound("fire", "Heard as it fires or attacks. Left out, a shot has the standard sound of its kind."),
	unitSound("hit", "Heard as its shot or its attack strikes. Left out, a standard one."),
}}

func unitSound(word, doc string) *Word {
	return &Word{Name: word, Args: args(name("SOUND")), Or: [][]Arg{args(text("file.wav"), name("SOUND").optional())}, Doc: doc}
}

var music = &Word{
	Name: "music", Args: args(text("file.ogg")), Or: [][]Arg{args(choice("NONE", "none"))}, Default: "none",
	Doc: "An Ogg Vorbis or WAV file that is played again and again.",
}

func milliseconds(least int) Arg { return whole("MS", least, soundlib.MaxLength) }

func percent(label string) Arg { return whole(label, 0, 100) }

func glide(word, doc string) *Word {
	return &Word{Name: word, Args: args(whole("HZ", 1, soundlib.MaxPitch), whole("END", 1, soundlib.MaxPitch).optional()), Doc: doc}
}

// Sounds is the body of a sound library.
var Sounds = &Block{Name: "a sound library", Words: []*Word{
	perName("sound", "An effect, as a recipe of layers that are heard together.", name("NAME")).needs(Recipe),
}}

// Recipe is the body of a sound.
var Recipe = &Block{Name: "a sound", Words: []*Word{
	setting("length", milliseconds(10), "1000", "How long it lasts, in milliseconds. The last sixth fades out."),
	setting("volume", percent("N"), "70", "Its loudest moment, as a percentage of the most that a file can hold."),
	setting("echo", percent("N"), "0", "How much of it comes back from the hills."),
	many("noise", "A layer of noise: wind, water, steps and blasts.").needs(NoiseLayer),
	many("sine", "A layer of pure tone: thumps, whistles and ringing metal.").needs(ToneLayer),
	many("saw", "A layer of buzzing tone: motors and voices.").needs(ToneLayer),
	many("square", "A layer of hollow tone.").needs(ToneLayer),
}}

var layerWords = []*Word{
	glide("low_pass", "Dulls what is above this frequency, which may glide to a second."),
	setting("volume", percent("N"), "100", "Its loudest moment, beside the other layers'."),
	setting("start", milliseconds(0), "0", "When its first stroke begins."),
	setting("length", milliseconds(1), "", "How long a stroke lasts; its last quarter fades out. Left out, until the sound ends."),
	setting("attack", milliseconds(1), "2", "How long a stroke takes to swell."),
	setting("decay", milliseconds(1), "", "The time in which a stroke then falls to half. Left out, it holds."),
	{Name: "pulse", Args: args(whole("HZ", 1, soundlib.MaxPulse), percent("DEPTH")), Doc: "The volume dips by a percentage, so many times a second."},
	{Name: "repeat", Args: args(whole("N", 1, soundlib.MaxStrokes), milliseconds(1).after("every")), Doc: "So many strokes in place of one."},
	setting("scatter", percent("N"), "0", "How much the strokes differ in time, volume and pitch."),
}

// NoiseLayer is the body of a layer of noise.
var NoiseLayer = &Block{Name: "a layer of noise", Words: slices.Concat([]*Word{
	glide("pitch", "Keeps only the band around this frequency, which may glide to a second."),
	setting("resonance", whole("N", 1, soundlib.MaxResonance), "1", "Narrows that band, from a rush at 1 to a whistle at 50."),
}, layerWords)}

// ToneLayer is the body of any other layer.
var ToneLayer = &Block{Name: "a layer of tone", Words: slices.Concat([]*Word{
	{Name: "pitch", Args: glide("", "").Args, Required: true, Doc: "Its frequency, which may glide to a second by the end of each stroke."},
}, layerWords)}
