package soundlib

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAToneHasItsPitchVolumeAndDecay(t *testing.T) {
	for wave := Sine; wave <= Square; wave++ {
		tone := Layer{Wave: wave, Volume: 100, Pitch: Glide{440, 440}, Decay: 250, Strokes: 1}
		samples := (&Recipe{Length: 2000, Volume: 50, Layers: []Layer{tone}}).render().Samples
		rises := 0
		for i := range synthRate {
			if samples[i] < 0 && samples[i+1] >= 0 {
				rises++
			}
		}
		early, late := int(slices.Max(samples[framesIn(100):])), int(slices.Max(samples[framesIn(350):]))
		if peak := max(slices.Max(samples), -slices.Min(samples)); rises < 439 || rises > 441 || peak != 16383 || late*100/early < 47 || late*100/early > 53 {
			t.Errorf("%s: %d Hz, peak %d, falls from %d to %d", WaveNames()[wave], rises, peak, early, late)
		}
	}
}

func TestTheSamplesAreTheSameOnEveryMachine(t *testing.T) {
	recipe := &Recipe{Length: 300, Volume: 80, Echo: 30, Layers: []Layer{
		{Wave: Noise, Volume: 100, Length: 60, Decay: 20, Pitch: Glide{3000, 200}, Resonance: 4, Strokes: 3, Every: 70, Scatter: 50},
		{Wave: Square, Volume: 40, Attack: 30, Pitch: Glide{90, 400}, LowPass: Glide{900, 500}, Pulse: 20, Depth: 60, Strokes: 1},
	}}
	if got, want := fmt.Sprintf("%.8x", sha256.Sum256(recipe.render().WAV())), "76391460a51917c2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnyValidRecipeStaysWithinItsVolumeAndEndsInSilence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "figure") }
		glide := func() Glide { return []Glide{{}, {upTo(1, MaxPitch), upTo(1, MaxPitch)}}[upTo(0, 1)] }
		recipe := &Recipe{Length: upTo(10, 200), Volume: upTo(0, 100), Echo: upTo(0, 100), Layers: []Layer{{
			Wave: Wave(upTo(0, 3)), Volume: upTo(0, 100), Start: upTo(0, 99), Length: upTo(0, 99), Attack: upTo(0, 99), Decay: upTo(0, 99),
			Pitch: glide(), LowPass: glide(), Resonance: upTo(1, MaxResonance), Pulse: upTo(0, MaxPulse), Depth: upTo(0, 100),
			Strokes: upTo(1, 8), Every: upTo(0, 99), Scatter: upTo(0, 100),
		}}}
		samples, most := recipe.render().Samples, int16(32767*recipe.Volume/100)
		if recipe.validate() != nil || slices.Max(samples) > most || slices.Min(samples) < -most || samples[0] != 0 || samples[len(samples)-1] != 0 {
			t.Fatalf("levels from %d to %d", slices.Min(samples), slices.Max(samples))
		}
	})
}
