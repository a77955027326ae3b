package build

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/soundlib"
)

const (
	maxSoundSize  = 48 << 20
	longestEffect = time.Minute
)

// recording is a sound file as it was read once for all who name it.
type recording struct {
	sound soundlib.Sound
	lasts time.Duration
	err   error
}

// useSounds gives the names of a unit type's sounds, which it adds to the technology.
func (b *typeBuilder) useSounds(body schema.Body) (names scenario.UnitSounds) {
	for noise, word := range scenario.NoiseNames() {
		n := body.Last(word)
		if n == nil || n.Broken {
			continue
		}
		sound, found := b.unitSound(n)
		if !found {
			continue
		}
		names[noise] = sound.Name
		at, used := slices.BinarySearchFunc(b.tech.Sounds, sound.Name, func(s soundlib.Sound, name string) int { return strings.Compare(s.Name, name) })
		if !used {
			b.tech.Sounds = slices.Insert(b.tech.Sounds, at, sound)
		} else if !reflect.DeepEqual(b.tech.Sounds[at], sound) {
			b.diags.Errorf(n.First().Span, diag.Duplicate, "the sound %s differs from another of that name in this technology", diag.Quote(sound.Name)).
				Helpf("build the imported .TEC again from the same source, or rename one of the two")
		}
	}
	return names
}

func (c *compiler) unitSound(n *schema.Node) (sound soundlib.Sound, found bool) {
	written, fallback := n.Arg("file.wav"), n.Arg("SOUND")
	if built := c.byText[n.Span.File].built; built != nil {
		return built.sound(path.Base(n.First().Text))
	}
	if fallback != nil {
		sound, found = c.librarySound(fallback)
	}
	if written == nil {
		return sound, found
	}
	if fallback != nil {
		_, err := c.finder.Stat(c.finder.Find(source.Resolve(written.Span.File.Path, written.Path())), maxSoundSize)
		if errors.Is(err, fs.ErrNotExist) {
			c.fallBack(written, fallback, "there is no file "+diag.Quote(written.Path()))
			return sound, found
		}
	}
	switch r := c.recording(written); {
	case r == nil:
	case r.err != nil && fallback != nil:
		c.fallBack(written, fallback, fmt.Sprintf("%s cannot be read (%v)", diag.Quote(written.Path()), r.err))
	case r.err != nil:
		c.reportBadSound(written, r.err)
	case r.lasts > longestEffect:
		c.diags.Errorf(written.Span, diag.Limit, "%s lasts %.0f seconds, and an effect may last %.0f", diag.Quote(written.Path()), r.lasts.Seconds(), longestEffect.Seconds()).
			Helpf("cut it shorter, or make it the scenario's music")
	default:
		return r.sound, true
	}
	return sound, found
}

func (c *compiler) fallBack(written, fallback *syntax.Expr, reason string) {
	c.diags.Warnf(written.Span, diag.SoundFallback, "%s, so %s is heard in its place", reason, fallback.Text).
		Helpf("a path is relative to the file that it is written in")
}

func (c *compiler) reportBadSound(written *syntax.Expr, err error) {
	c.diags.Errorf(written.Span, diag.BadSound, "%s cannot be read: %v", diag.Quote(written.Path()), err)
}

// recording gives nil once it has reported that the file is not to be had.
func (c *compiler) recording(written *syntax.Expr) *recording {
	name, info := c.find(written, maxSoundSize)
	if info == nil {
		return nil
	}
	if c.recordings[name] == nil {
		data, ok := c.readFound(written, name, maxSoundSize)
		if !ok {
			return nil
		}
		lasts, err := soundlib.Measure(data)
		c.recordings[name] = &recording{soundlib.Recording(name, data), lasts, err}
	}
	return c.recordings[name]
}

func (c *compiler) music(n *schema.Node) *soundlib.Sound {
	written := n.Arg("file.ogg")
	if written == nil {
		return nil
	}
	switch r := c.recording(written); {
	case r == nil:
	case r.err != nil:
		c.reportBadSound(written, r.err)
	case r.lasts == 0:
		c.reportBadSound(written, errors.New("it holds no sound"))
	default:
		return &r.sound
	}
	return nil
}

// librarySound gives the sound that LIBRARY.NAME stands for.
func (c *compiler) librarySound(written *syntax.Expr) (soundlib.Sound, bool) {
	c.loadStandardSounds()
	var known []string
	lossy := c.mayMissDeclarations(written.Span)
	for _, d := range c.visible("sounds", written.Span) {
		l := c.soundLibrary(d)
		if name, inside := strings.CutPrefix(written.Text, d.name+"."); inside && l.names.has(name) {
			c.indexQualified(written, d, l.names.symbol(name))
			return l.sounds[l.names.index[name]], true
		} else if inside {
			lossy = lossy || l.names.lossy
		}
		for _, sound := range l.sounds {
			known = append(known, sound.Name)
		}
	}
	for _, f := range c.builtFiles() {
		if sound, found := f.built.sound(written.Text); found && c.byText[written.Span.File].sees(f) {
			return sound, true
		}
	}
	if lossy {
		c.diags.Fail()
		return soundlib.Sound{}, false
	}
	d := c.diags.Errorf(written.Span, diag.UnknownName, "there is no sound %s", diag.Quote(written.Text))
	if i := slices.IndexFunc(known, func(name string) bool { return strings.HasSuffix(name, "."+written.Text) }); i >= 0 {
		d.Helpf("did you mean %s?", diag.Quote(known[i]))
	} else if slices.Contains([]string{".voc", ".wav", ".ogg"}, path.Ext(written.Text)) {
		d.Helpf("a file's name goes in quotes")
	} else if c.diags.Suggest(d, written.Text, known) == "" {
		d.Helpf("e2c sounds lists the standard ones")
	}
	return soundlib.Sound{}, false
}

// sound finds one among those that a built technology holds.
func (b *builtImport) sound(name string) (soundlib.Sound, bool) {
	if t, is := b.value.(*scenario.Technology); is && t.Sound(name) != nil {
		return *t.Sound(name), true
	}
	return soundlib.Sound{}, false
}
