package diff

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
	"e2/soundlib"
)

func unitSounds(kind *scenario.UnitType) (all []property) {
	for noise, name := range kind.Sounds {
		all = append(all, property{name: scenario.NoiseNames()[noise] + " sound", value: name})
	}
	return all
}

// soundsOf leaves out those that the other version lacks: a sound comes and goes with the unit types that name it.
func soundsOf(t, other *scenario.Technology) []thing {
	return slices.DeleteFunc(listOf(t.Sounds, soundThing), func(sound thing) bool { return other.Sound(sound.subject) == nil })
}

func musicOf(s *scenario.Scenario) []thing {
	if s.Music == nil {
		return nil
	}
	return []thing{soundThing(s.Music)}
}

func soundThing(s *soundlib.Sound) thing {
	return thing{subject: s.Name, summary: "a sound", properties: []property{
		{name: "recipe", value: fmt.Sprint(s.Recipe), picture: true}, {name: "recording", value: string(s.File), picture: true},
	}}
}
