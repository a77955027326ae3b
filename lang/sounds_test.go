package lang_test

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/engine/scenario"
	"e2/lang"
	"e2/soundlib"
)

func recorded(samples ...int16) string {
	return string((&soundlib.Clip{Rate: 10, Channels: 1, Samples: samples}).WAV())
}

const noisyTechnology = `
sounds own { sound zap { echo 5; saw { pitch 900 300; low_pass 2000; start 5; length 90; decay 9; pulse 4 50; repeat 2 every 99 } } }
icons art { author "The club"; license "CC0-1.0"; icon gun from std.cannon }
technology era {
  version 1.10
  unit foot { speed 4; strength 9; icon art.gun; sounds { move std.march; fire "a/Big Gun.wav" std.cannon; hit own.zap } }
  unit horse extends foot { sounds { move std.hooves; transit "b/big gun.wav" } }
}
`

const noisyScenario = `
map field { author "The mapper"; size 4 4 }
scenario loud {
  author "A \"designer\""; licence "CC-BY-4.0"; version "2 beta"; music "tune.wav"
  map field { version 3 }
  technology era { unit foot { sounds { hit std.thud } } }
  side west; side east
  victory { turns 3 }
}
scenario heir extends loud
scenario quiet extends loud { music none }
`

func noisy(main string) project {
	return project{"main.e2": main, "a/Big Gun.wav": recorded(1), "b/big gun.wav": recorded(2), "tune.wav": recorded(3)}
}

func TestSoundsAndCreditsAreInheritedAndEmbedded(t *testing.T) {
	result := noisy(noisyTechnology + noisyScenario).sound(t)
	s, err := scenario.Decode(result.Scenarios[1].Encode())
	if err != nil {
		t.Fatal(err)
	}
	tech, horse := s.Technology, s.Technology.Types[1].Sounds
	if horse[scenario.MoveNoise] != "std.hooves" || horse[scenario.HitNoise] != "std.thud" || len(tech.Sounds) != 5 ||
		string(tech.Sound(horse[scenario.FireNoise]).File) != recorded(1) || string(tech.Sound(horse[scenario.TransitNoise]).File) != recorded(2) {
		t.Errorf("the horse has %v, among %d sounds", horse, len(tech.Sounds))
	}
	if string(s.Music.File) != recorded(3) || result.Scenarios[2].Music != nil {
		t.Errorf("the music is %v, and then %v", s.Music, result.Scenarios[2].Music)
	}
	got := []scenario.Credits{s.Credits, s.Map.Credits, tech.Credits, tech.Art[0].Credits}
	if want := []scenario.Credits{
		{Author: `A "designer"`, Licence: "CC-BY-4.0", Version: "2 beta"}, {Author: "The mapper", Version: "3"}, {Version: "1.10"}, {Author: "The club", Licence: "CC0-1.0"},
	}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	expectPassages(t, decompileAll(t, result), `fire "sounds/big_gun-`, `music "sounds/tune-`, "hit own.zap", "repeat 2 every 99", `licence "CC0-1.0"`)
}

func TestABuiltTechnologyBringsItsSoundsAndCredits(t *testing.T) {
	direct := noisy(noisyTechnology + noisyScenario).sound(t)
	imported := project{"main.e2": `import "era.TEC"` + noisyScenario, "era.TEC": string(direct.Technologies[0].Encode()), "tune.wav": recorded(3)}
	if !bytes.Equal(imported.sound(t).Scenarios[0].Encode(), direct.Scenarios[0].Encode()) {
		t.Error("the scenario differs from the one built from source")
	}
}

func TestMistakesAboutSounds(t *testing.T) {
	unit := func(sounds string) string {
		return "technology t { unit u { speed 1; strength 1; sounds { " + sounds + " } } }"
	}
	for source, want := range map[string]string{
		unit("move std.marsh"):                          `unknown-name.*did you mean "std.march"`,
		unit("move hooves"):                             `unknown-name.*did you mean "std.hooves"`,
		unit("move tune.wav"):                           "unknown-name.*in quotes",
		unit(`move "tune.wav" std.nothing`):             "unknown-name",
		unit(`move "tunes.wav"`):                        `unreadable-file.*did you mean "tune.wav"`,
		unit(`move "main.e2"`):                          "bad-sound.*not a VOC",
		unit(`move "long.wav"`):                         "limit.*70 seconds",
		unit(`move "gone.voc" std.march`):               "sound-fallback.*no file",
		unit(`move "main.e2" std.march`):                "sound-fallback.*cannot be read",
		"sounds std { sound x { noise {} } }":           "reserved-name",
		"sounds s { sound x { length 50 } }":            "missing.*no layer",
		"sounds s { sound x { sine {} } }":              "missing.*no pitch",
		"sounds s { sound x { noise { start 1000 } } }": "out-of-range.*ends at 1000",
		`scenario s { abstract; music "main.e2" }`:      "bad-sound",
	} {
		p := noisy(source).with("long.wav", recorded(make([]int16, 700)...))
		if d := p.only(t); !regexp.MustCompile("(?s)" + want).MatchString(d.Code + d.Text(false)) {
			t.Errorf("%s gives\n%s", source, d.Text(false))
		} else if d.Code == "sound-fallback" && p.sound(t).Technologies[0].Types[0].Sounds[scenario.MoveNoise] != "std.march" {
			t.Errorf("%s does not fall back", source)
		}
	}
}

func TestTheStandardSoundsAreCleanAndDocumented(t *testing.T) {
	page := read(t, "../docs/sounds.md")
	for _, sound := range lang.StandardSounds() {
		clip, err := sound.Clip()
		if err != nil || sound.Validate() != nil || !strings.Contains(page, "`"+strings.TrimPrefix(sound.Name, "std.")+"`") {
			t.Fatalf("%s is not valid, or not documented: %v", sound.Name, err)
		}
		var peak, sum, energy, edge float64
		for i, sample := range clip.Samples {
			level := float64(sample) / 32768
			peak, sum, energy = max(peak, math.Abs(level)), sum+level, energy+level*level
			if i == 0 || i > len(clip.Samples)-clip.Rate/200 {
				edge = max(edge, math.Abs(level))
			}
		}
		count, lasts := float64(len(clip.Samples)), clip.Duration()
		if rms := math.Sqrt(energy / count); peak < 0.3 || peak > 0.95 || rms < 0.03 || rms > 0.25 || math.Abs(sum/count) > 0.002 || edge > 0.005 ||
			lasts < time.Second/4 || lasts > 2*time.Second {
			t.Errorf("%s: peak %.2f, mean power %.3f, offset %.4f, %.4f at its edges, %v long", sound.Name, peak, rms, sum/count, edge, lasts)
		}
	}
}
