package decompile

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
	"e2/soundlib"
)

// A recording's name has been validated as that of a file.
func recordingPath(sound *soundlib.Sound) string { return "sounds/" + sound.Name }

func (f *folder) addRecording(sound *soundlib.Sound) {
	if path := recordingPath(sound); !slices.ContainsFunc(f.files, func(file File) bool { return file.Path == path }) {
		f.files = append(f.files, File{path, sound.File})
	}
}

// addSounds writes a technology's recordings, and sorts its recipes, but for the standard ones, back into their libraries.
func (f *folder) addSounds(t *scenario.Technology) {
	var libraries []string
	recipes := map[string][]string{}
	for _, sound := range t.Sounds {
		if sound.Recipe == nil {
			f.addRecording(&sound)
		} else if !slices.ContainsFunc(f.Sounds, func(standard soundlib.Sound) bool { return standard.Name == sound.Name }) {
			library, name := splitIconName(sound.Name)
			if recipes[library] == nil {
				libraries = append(libraries, library)
			}
			recipes[library] = append(recipes[library], recipe(f.name(name), sound.Recipe))
		}
	}
	if libraries != nil {
		f.add("sounds.e2", func() {
			f.each(len(libraries), func(i int) { f.line(tall("sounds "+f.name(libraries[i]), recipes[libraries[i]]...)) })
		})
	}
}

func recipe(name string, r *soundlib.Recipe) string {
	in := schema.Recipe
	statements := []string{setting(in, "length", whole(r.Length)), setting(in, "volume", whole(r.Volume)), setting(in, "echo", whole(r.Echo))}
	for _, l := range r.Layers {
		statements = append(statements, layer(l))
	}
	return tall("sound "+name, present(statements)...)
}

func layer(l soundlib.Layer) string {
	in := schema.NoiseLayer
	glide := func(word string, g soundlib.Glide) string {
		return when(g.From > 0, word, whole(g.From), when(g.To != g.From, whole(g.To)))
	}
	return enclosed(soundlib.WaveNames()[l.Wave],
		glide("pitch", l.Pitch), setting(in, "resonance", whole(l.Resonance)), glide("low_pass", l.LowPass),
		setting(in, "volume", whole(l.Volume)), setting(in, "start", whole(l.Start)), when(l.Length > 0, "length", whole(l.Length)),
		setting(in, "attack", whole(l.Attack)), when(l.Decay > 0, "decay", whole(l.Decay)),
		when(l.Pulse > 0, "pulse", whole(l.Pulse), whole(l.Depth)), when(l.Every > 0, "repeat", whole(l.Strokes), "every", whole(l.Every)),
		setting(in, "scatter", whole(l.Scatter)),
	)
}

func (w *writer) unitSounds(t *scenario.Technology, u *typeWriter) string {
	var statements []string
	for noise, name := range u.Sounds {
		if sound := t.Sound(name); sound != nil {
			value := quote(recordingPath(sound))
			if sound.Recipe != nil {
				value = w.name(name)
			}
			statements = append(statements, u.setting("sounds."+scenario.NoiseNames()[noise], value, ""))
		}
	}
	return optional("sounds", statements...)
}
