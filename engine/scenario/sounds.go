package scenario

import (
	"slices"

	"e2/engine/internal/audit"
	"e2/soundlib"
)

// Noise is something that a unit is heard to do.
type Noise int

// The noises, in the order of NoiseNames.
const (
	MoveNoise Noise = iota
	TransitNoise
	FireNoise
	HitNoise
	noiseCount
)

// NoiseNames are the words for the noises.
func NoiseNames() []string { return []string{"move", "transit", "fire", "hit"} }

// UnitSounds names one of the technology's sounds for each Noise, or none.
type UnitSounds [noiseCount]string

// Sound finds a sound by name, or gives nil.
func (t *Technology) Sound(name string) *soundlib.Sound {
	if i := slices.IndexFunc(t.Sounds, func(s soundlib.Sound) bool { return s.Name == name }); i >= 0 {
		return &t.Sounds[i]
	}
	return nil
}

func (t *Technology) auditSounds(a *audit.Audit) {
	known := map[string]bool{"": true}
	for i := range t.Sounds {
		a.Also(t.Sounds[i].Validate())
		a.That(!known[t.Sounds[i].Name], "the sound %q is there twice", t.Sounds[i].Name)
		known[t.Sounds[i].Name] = true
	}
	for _, kind := range t.AllTypes() {
		for _, name := range kind.Sounds {
			a.That(known[name], "the sound %q is missing", name)
		}
	}
}
