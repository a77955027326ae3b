package audio

import (
	"encoding/binary"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
	"e2/soundlib"
)

const source = `
scenario s {
  music "tune.wav"
  map { size 4 4 }
  technology {
    unit foot { speed 4; strength 9; transit {}; sounds { move std.march; transit std.wheels; hit std.splinters } }
    unit bows { speed 4; strength 9; fire { kind arrows; strength 5; range 2 } }
  }
  side west; side east
  victory { turns 3 }
}`

var tune = &soundlib.Clip{Rate: rate, Channels: 2, Samples: []int16{8000, -8000, 4000, -4000, 2000, -2000}}

func listening(t *testing.T, settings Settings) (*Speaker, *scenario.Scenario) {
	result := lang.Compile(fstest.MapFS{"s.e2": {Data: []byte(source)}, "tune.wav": {Data: tune.WAV()}}, "s.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	s := New(settings)
	s.connected.Store(true)
	s.Follow(result.Scenarios[0])
	return s, result.Scenarios[0]
}

// record stands in for the device.
func (s *Speaker) record(frames int) []int16 {
	s.loading.Wait()
	out, samples := make([]byte, frames*frameSize), make([]int16, frames*channels)
	_, _ = s.mixer.Read(out)
	_, _ = binary.Decode(out, binary.LittleEndian, samples)
	return samples
}

func TestEachEventHasItsSound(t *testing.T) {
	const foot, bows, contact = 0, 1, -1
	by := func(kind engine.EventKind, unitType int) engine.Event {
		return engine.Event{Kind: kind, Type: unitType}
	}
	for name, c := range map[string]struct {
		mode   scenario.Mode
		events []engine.Event
		want   []string
	}{
		"a march":      {scenario.Standard, []engine.Event{by(engine.Moved, foot), by(engine.Moved, foot)}, []string{"std.march"}},
		"transit":      {scenario.InTransit, []engine.Event{by(engine.Moved, foot)}, []string{"std.wheels"}},
		"no sound":     {scenario.Standard, []engine.Event{by(engine.Moved, bows), by(engine.Moved, contact), by(engine.Damaged, foot)}, nil},
		"an attack":    {scenario.Standard, []engine.Event{by(engine.Attacked, foot), by(engine.Damaged, bows)}, []string{"std.splinters"}},
		"a plain shot": {scenario.Standard, []engine.Event{by(engine.Fired, bows), by(engine.Damaged, foot)}, []string{"std.arrows", "std.thud"}},
		"a miss":       {scenario.Standard, []engine.Event{by(engine.Fired, bows)}, []string{"std.arrows"}},
	} {
		s, _ := listening(t, Settings{Volume: 100, MusicMuted: true})
		for _, e := range c.events {
			s.Hear(e, c.mode)
		}
		if !slices.EqualFunc(s.mixer.effects, c.want, func(v *voice, name string) bool { return v.track == s.tracks[name] }) {
			t.Errorf("%s: %d sounds of %v play, want %v", name, len(s.mixer.effects), s.tracks, c.want)
		}
		if heard := slices.Max(s.record(2*rate)) > 1000; heard != (c.want != nil) || len(s.mixer.effects) > 0 {
			t.Errorf("%s: heard is %v, and %d sounds go on", name, heard, len(s.mixer.effects))
		}
	}
}

func TestAWarOfNationsHasItsSounds(t *testing.T) {
	const war = `import "std/winwar"
scenario war { technology winwar; map { size 4 4 }; side west; side east; victory { turns 3 } }`
	playing := lang.Compile(fstest.MapFS{"s.e2": {Data: []byte(war)}}, "s.e2").Scenarios[0]
	want := map[engine.EventKind]string{engine.Attacked: "std.machine_gun", engine.Destroyed: "std.explosion"}
	maps.Copy(want, signals)
	for kind, name := range want {
		s, _ := listening(t, Settings{Volume: 100, MusicMuted: true})
		s.Follow(playing)
		e := engine.Event{Kind: kind, Type: playing.Technology.TypeIndex("fighter"), Amount: 2}
		s.Hear(e, scenario.Standard)
		s.Signal(e)
		if len(s.mixer.effects) != 1 || s.mixer.effects[0].track != s.tracks[name] || slices.Max(s.record(rate/2)) < 1000 {
			t.Errorf("event %d plays %v, not %s", kind, s.tracks, name)
		}
	}
}

func TestMusicLoopsAndFollowsTheSettings(t *testing.T) {
	s, playing := listening(t, Settings{Volume: 100})
	expect := func(when string, want ...int16) {
		t.Helper()
		s.record(3 * 3000)
		if got := s.record(3); !slices.EqualFunc(got, want, func(a, b int16) bool { return max(a-b, b-a) <= 1 }) {
			t.Errorf("%s: got %v, want %v", when, got, want)
		}
	}
	expect("at full volume", 4000, -4000, 2000, -2000, 1000, -1000)
	s.record(1)
	reloaded := *playing
	s.Follow(&reloaded)
	s.Set(Settings{Volume: 50})
	expect("after a reload, at half", 500, -500, 250, -250, 1000, -1000)
	for _, quiet := range []Settings{{Volume: 50, Muted: true}, {Volume: 50, MusicMuted: true}, {Volume: 50, MusicLowered: 100}, {Volume: -10}} {
		s.Set(quiet)
		expect("muted", 0, 0, 0, 0, 0, 0)
	}
	s.Set(Settings{Volume: 100})
	reloaded.Music = nil
	s.Follow(&reloaded)
	expect("with no music", 0, 0, 0, 0, 0, 0)
}

func TestADinDoesNotWrapRound(t *testing.T) {
	s := New(Settings{Volume: 100})
	for range 2 * mostEffects {
		loud := &track{}
		loud.clip.Store(&soundlib.Clip{Rate: 8000, Channels: 1, Samples: slices.Repeat([]int16{32767}, 8000)})
		s.mixer.start(loud, 0)
	}
	if samples := s.record(rate / 2); !slices.IsSorted(samples) || slices.Max(samples) < 32000 || len(s.mixer.effects) != mostEffects {
		t.Errorf("%d effects give levels from %d to %d", len(s.mixer.effects), slices.Min(samples), slices.Max(samples))
	}
}

func TestCuesAreHeardWithNoScenarioUnlessMuted(t *testing.T) {
	for _, cue := range []Cue{TurnCue, ChatCue} {
		for _, muted := range []bool{false, true} {
			s := New(Settings{Volume: 100, Muted: muted})
			s.connected.Store(true)
			s.Ring(cue)
			s.Ring(cue)
			if voices, heard := len(s.mixer.effects), slices.Max(s.record(rate/4)) > 1000; voices != 1 || heard == muted {
				t.Errorf("%s, muted %t: %d voices, heard %t", cue, muted, voices, heard)
			}
		}
	}
}
