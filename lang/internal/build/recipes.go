package build

import (
	"slices"

	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/soundlib"
	"e2/stdlib"
)

// soundLibrary holds recipes, which are stored as they are: only a player has to turn them into samples.
type soundLibrary struct {
	names  nameSet
	sounds []soundlib.Sound
}

func (c *compiler) soundLibrary(d *declaration) *soundLibrary {
	if l := c.soundLibraries[d.node]; l != nil {
		return l
	}
	l := &soundLibrary{names: nameSet{what: "sound", lossy: d.node.Body.MayHide("sound") || d.node.Broken}}
	for n := range d.node.Body.All("sound") {
		if name := n.First(); name != nil && !l.names.has(name.Text) {
			sound := soundlib.Sound{Name: d.name + "." + name.Text, Recipe: c.recipe(n)}
			l.names.add(name.Text, c.index.Define(index.Sound, sound.Name, name.Span))
			l.sounds = append(l.sounds, sound)
		}
	}
	c.soundLibraries[d.node] = l
	return l
}

func (c *compiler) recipe(n *schema.Node) *soundlib.Recipe {
	r := &soundlib.Recipe{Length: n.Body.Int("length"), Volume: n.Body.Int("volume"), Echo: n.Body.Int("echo")}
	for _, written := range n.Body.Nodes {
		wave := slices.Index(soundlib.WaveNames(), written.Word.Name)
		if wave < 0 {
			continue
		}
		if len(r.Layers) == soundlib.MaxLayers {
			c.diags.Errorf(written.Head, diag.Limit, "a sound has at most %d layers", soundlib.MaxLayers)
			break
		}
		layer := c.layer(soundlib.Wave(wave), written)
		if layer.Start >= r.Length && !hasMistake(n.Body) {
			c.diags.Errorf(written.Body.Value("start").Span, diag.OutOfRange, "this layer starts at %d, and the sound ends at %d", layer.Start, r.Length).
				Helpf("start it sooner, or give the sound a greater length")
		}
		r.Layers = append(r.Layers, layer)
	}
	if r.Layers == nil && !n.Body.Lossy && !n.Broken {
		c.diags.Errorf(n.First().Span, diag.Missing, "this sound has no layer").Helpf("add one, such as noise { decay 100 }")
	}
	return r
}

func (c *compiler) layer(wave soundlib.Wave, n *schema.Node) soundlib.Layer {
	body := n.Body
	c.require(body, n.Head, "this layer")
	glide := func(word string) soundlib.Glide {
		from := body.Last(word).Int("HZ", 0)
		return soundlib.Glide{From: from, To: body.Last(word).Int("END", from)}
	}
	pulse, repeat := body.Last("pulse"), body.Last("repeat")
	return soundlib.Layer{
		Wave: wave, Volume: body.Int("volume"), Start: body.Int("start"), Length: body.Int("length"), Attack: body.Int("attack"),
		Decay: body.Int("decay"), Pitch: glide("pitch"), Resonance: body.IntOr("resonance", 1), LowPass: glide("low_pass"),
		Pulse: pulse.Int("HZ", 0), Depth: pulse.Int("DEPTH", 0), Strokes: repeat.Int("N", 1), Every: repeat.Int("MS", 0), Scatter: body.Int("scatter"),
	}
}

// StandardSounds lists the sounds that need no import.
func StandardSounds() []soundlib.Sound {
	return newCompiler(nil, new(diag.List), Options{}).standardSounds()
}

func (c *compiler) loadStandardSounds() {
	if !slices.ContainsFunc(c.files, func(f *file) bool { return f.prelude && f.entry && isCopyOf(stdlib.Sounds, f.text) }) {
		c.loadStandard(stdlib.Sounds).prelude = true
	}
}

func (c *compiler) standardSounds() []soundlib.Sound {
	c.loadStandardSounds()
	return c.soundLibrary(c.declared["sounds"]["std"]).sounds
}
