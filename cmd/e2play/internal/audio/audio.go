// Package audio plays a scenario's effects and its music.
package audio

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
	"e2/soundlib"
)

// Settings are what the person has chosen to hear.
type Settings struct {
	// Volume is a percentage.
	Volume int
	// MusicLowered is the percentage by which the music is turned down.
	MusicLowered      int
	Muted, MusicMuted bool
}

// Speaker sounds one game. It is silent until Connect has found a device, and its methods are for one goroutine.
type Speaker struct {
	mixer     mixer
	connected atomic.Bool
	// player is held so that it is not collected, which would stop it.
	player  any
	loading sync.WaitGroup

	settings   Settings
	technology *scenario.Technology
	standard   []soundlib.Sound
	tracks     map[string]*track
	cues       map[Cue]*track
	music      string
	// hit is the sound of the latest shot or attack, until that has struck at target.
	hit    string
	target scenario.Location
}

// New gives a speaker that has no device yet.
func New(settings Settings) *Speaker {
	s := &Speaker{standard: lang.StandardSounds(), cues: map[Cue]*track{}}
	s.Set(settings)
	return s
}

// Connected tells whether there is a device to play on.
func (s *Speaker) Connected() bool { return s.connected.Load() }

// Settings gives those in force.
func (s *Speaker) Settings() Settings { return s.settings }

// Set takes effect at once, also on what is playing.
func (s *Speaker) Set(settings Settings) {
	settings.Volume = min(max(settings.Volume, 0), 100)
	s.settings = settings
	s.mixer.Lock()
	defer s.mixer.Unlock()
	// The ear takes steps of the square as even.
	s.mixer.wanted, s.mixer.musicPaused = float64(settings.Volume*settings.Volume)/10_000, settings.MusicMuted
	s.mixer.musicCut = 1 - math.Pow(1-float64(min(max(settings.MusicLowered, 0), 100))/100, 2)
	if settings.Muted {
		s.mixer.wanted = 0
	}
}

// Follow takes the scenario that is being played, as often as it may have changed. The same music plays on.
func (s *Speaker) Follow(playing *scenario.Scenario) {
	if !s.Connected() {
		return
	}
	if playing.Technology != s.technology {
		s.technology, s.tracks = playing.Technology, map[string]*track{}
	}
	// A recording's name changes with its contents.
	if name := cmp.Or(playing.Music, &soundlib.Sound{}).Name; name != s.music {
		s.mixer.Lock()
		defer s.mixer.Unlock()
		if s.music, s.mixer.music = name, nil; name != "" {
			s.mixer.music = &voice{track: load(playing.Music, &s.loading)}
		}
	}
}

// Hear sounds an event as a side saw it, whose unit is in the given mode. A mere contact makes no sound, which would
// give its type away.
func (s *Speaker) Hear(e engine.Event, mode scenario.Mode) {
	if s.technology == nil || e.Type < 0 || e.Type >= len(s.technology.Types) {
		return
	}
	const volley = rate / 12
	switch kind := &s.technology.Types[e.Type]; {
	case e.Kind == engine.Attacked && e.Amount > 0: // a volley damages nobody, and may destroy nobody
		s.play(cmp.Or(kind.Sounds[scenario.FireNoise], kind.Sounds[scenario.HitNoise], "std.clash"), volley)
	case e.Kind == engine.Destroyed && s.technology.Combat.Volley:
		s.play([...]string{scenario.Land: "std.thud", scenario.Sea: "std.splash", scenario.Air: "std.explosion"}[kind.Class], rate/2)
	case e.Kind == engine.Moved || e.Kind == engine.Retreated:
		name := kind.Sounds[scenario.MoveNoise]
		if mode == scenario.InTransit {
			name = cmp.Or(kind.Sounds[scenario.TransitNoise], name)
		}
		s.hit = ""
		s.play(name, math.MaxInt) // a march is one sound, not one for each step
	case e.Kind == engine.Attacked:
		s.hit, s.target = cmp.Or(kind.Sounds[scenario.HitNoise], "std.clash"), e.At
		s.play(kind.Sounds[scenario.FireNoise], volley)
	case e.Kind == engine.Fired && kind.Fire != nil:
		s.hit, s.target = cmp.Or(kind.Sounds[scenario.HitNoise], usualHit(kind.Fire.Kind)), e.At
		s.play(cmp.Or(kind.Sounds[scenario.FireNoise], "std."+kind.Fire.Kind), volley)
	case e.Kind == engine.Damaged && e.At == s.target:
		s.play(s.hit, volley)
		s.hit = ""
	}
}

// signals are the sounds of an economy, which are the same whatever the unit.
var signals = map[engine.EventKind]string{
	engine.Produced: "std.coins", engine.Granted: "std.coins",
	engine.Built: "std.hammer", engine.Constructed: "std.hammer", engine.Improved: "std.hammer",
	engine.CityTaken: "std.bugle", engine.Landed: "std.splash", engine.Swept: "std.sonar",
	engine.ShotDown: "std.shells", engine.Bombed: "std.bombs", engine.Wrecked: "std.explosion",
}

// Signal sounds an event of an economy, wherever on the map it happens.
func (s *Speaker) Signal(e engine.Event) {
	if name, has := signals[e.Kind]; has && s.technology != nil && s.technology.Economy != nil {
		s.play(name, rate/2)
	}
}

// Cue is a sound that calls a person back to a game with others.
type Cue string

const (
	TurnCue Cue = "std.bugle"
	ChatCue Cue = "std.sonar"
)

// Ring sounds a cue, on any screen. A nil speaker is silent.
func (s *Speaker) Ring(cue Cue) {
	if s == nil || !s.Connected() {
		return
	}
	if s.cues[cue] == nil {
		s.cues[cue] = load(s.standardSound(string(cue)), &s.loading)
	}
	s.mixer.start(s.cues[cue], math.MaxInt)
}

func (s *Speaker) standardSound(name string) *soundlib.Sound {
	if i := slices.IndexFunc(s.standard, func(other soundlib.Sound) bool { return other.Name == name }); i >= 0 {
		return &s.standard[i]
	}
	return nil
}

func usualHit(kindOfFire string) string {
	if slices.Contains([]string{"stones", "arrows", "bullets"}, kindOfFire) {
		return "std.thud"
	}
	return "std.explosion"
}

func (s *Speaker) play(name string, gap int) {
	if s.tracks[name] == nil {
		sound := cmp.Or(s.technology.Sound(name), s.standardSound(name))
		if sound == nil {
			return
		}
		s.tracks[name] = load(sound, &s.loading)
	}
	s.mixer.start(s.tracks[name], gap)
}
