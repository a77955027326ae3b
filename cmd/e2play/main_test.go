package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"e2/cmd/internal/project"
	"e2/engine"
)

// asPlayer makes the test binary the real program, which spares the window tests a build.
const asPlayer = "E2PLAY_TEST_AS_PLAYER"

func TestMain(m *testing.M) {
	if os.Getenv(asPlayer) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func writeFile(t *testing.T, path, contents string) {
	t.Helper()
	if err := project.WriteFile(path, []byte(contents)); err != nil {
		t.Fatal(err)
	}
}

func fieldSource() string { return string(must(os.ReadFile("testdata/field.e2"))) }

func withCavalry(source string) string {
	return strings.Replace(source, "victory", `option cavalry no; if cavalry { deploy west { foot A-5 "Riders" } }; victory`, 1)
}

const war = `import "std/winwar"
scenario war {
  technology winwar
  map { size 8 4 }
  side axis { force red; force pink }
  side allies { force blue }
  side neutrals { neutral }
  turn_order red blue pink
  victory { turns 3 }
}`

// inWorkshop moves to a folder that holds a scenario in each of its forms, and some that are broken.
func inWorkshop(t *testing.T) {
	source, field := fieldSource(), must(project.LoadScenario("testdata/field.e2", "")).Scenario
	t.Chdir(t.TempDir())
	game, _ := engine.New(field, engine.Setup{})
	for _, folder := range []string{"good", "rich", "bad", "empty"} {
		if err := os.Mkdir(folder, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	writeFile(t, "good/field.e2", source)
	writeFile(t, "bad/field.e2", strings.Replace(source, "foot B-3", "fooot B-3", 1))
	writeFile(t, "rich/field.e2", withCavalry(source))
	writeFile(t, "rich/war.e2", war)
	writeFile(t, "field.SCN", string(field.Encode()))
	writeFile(t, "field.e2save", string(game.Save()))
	writeFile(t, "cut.SCN", string(field.Encode()[:40]))
	writeFile(t, "cut.e2save", string(game.Save()[:40]))
}

func TestTheCommandLine(t *testing.T) {
	inWorkshop(t)
	for _, c := range []struct {
		args string
		exit int
		says string
	}{
		{"--help", 0, "--screenshot OUT.png"},
		{"--side west", 2, "e2play examples/tutorial"},
		{"good bad", 2, "one scenario"},
		{"good --colour", 2, "--colour"},
		{"good --seed x", 2, "--seed"},
		{"good --sequencing both", 2, "sequential or parallel"},
		{"good --side north", 2, "west, east"},
		{"good --ai east=clever", 2, "clever"},
		{"good --industry west=2", 2, "needs an economy"},
		{"good --visibility some", 2, "own, allied or all"},
		{"field.e2save --visibility all", 2, "saved game"},
		{"rich/war.e2 --side neutrals", 2, "neutral"},
		{"rich/war.e2 --side green", 2, "red, blue, pink"},
		{"rich/war.e2 --industry red=5.5", 2, "from 0 to 5"},
		{"rich/war.e2 --industry red=nan", 2, "from 0 to 5"},
		{"rich/war.e2 --industry green=1", 2, "red, pink, blue"},
		{"good --ai north=easy", 2, "north"},
		{"rich/field.e2 --option rain", 2, "has cavalry"},
		{"rich/field.e2 --option cavalry=maybe", 2, "cavalry=yes"},
		{"field.e2save --option cavalry", 2, "saved game"},
		{"good --scenario other", 2, "other"},
		{"good --screenshot field.SCN/shot.png", 2, "field.SCN"},
		{"empty", 2, "empty"},
		{"absent.e2", 2, "absent.e2"},
		{"absent.e2save", 2, "absent.e2save"},
		{"field.e2save --seed 1", 2, "saved game"},
		{"good --listen :7420", 2, "goes with --host"},
		{"good --name Ann", 2, "with a link or with --host"},
		{"good --host --ai west=easy --ai east=easy", 2, "e2c serve"},
		{"good --host --time-limit 1ms", 2, "a second or more"},
		{"field.e2save --host", 2, "saved game"},
		{"absent.e2host --seed 1", 2, "hosted game's file"},
		{"http://127.0.0.1/#K7QM", 2, "16 letters"},
		{"http://127.0.0.1/#K7QM-2XRD-9TWB-HF4A --side west", 2, "the host sets the game up"},
		{"http://127.0.0.1/#K7QM-2XRD-9TWB-HF4A --ca field.SCN", 1, "no certificate"},
		{"bad", 1, `did you mean "foot"`},
		{"cut.SCN", 1, "cut.SCN"},
		{"cut.e2save", 1, "cut.e2save"},
	} {
		var said bytes.Buffer
		if exit := run(strings.Fields(c.args), &said, &said); exit != c.exit || !strings.Contains(said.String(), c.says) {
			t.Errorf("e2play %s: want exit %d and %q, got exit %d and:\n%s", c.args, c.exit, c.says, exit, &said)
		}
	}
}

func TestFlagsTakeNationsAndAlliances(t *testing.T) {
	inWorkshop(t)
	for want, o := range map[string]options{
		"red: Player, pink: Computer (normal), blue: Computer (normal), allied map[]":           {},
		"red: Player, pink: Player, blue: Computer (hard), all map[]":                           {side: "Axis", levels: []string{"allies=hard"}, visibility: "all"},
		"red: Computer (easy), pink: Player, blue: Computer (normal), allied map[]":             {side: "axis", levels: []string{"red=easy"}},
		"red: Computer (easy), pink: Computer (easy), blue: Player, allied map[pink:0 red:2.5]": {levels: []string{"axis=easy"}, industry: []string{"pink=0", "axis=2.5"}},
	} {
		o.path, o.sequencing, o.given = "rich/war.e2", "sequential", func(string) bool { return false }
		s, _, err := o.start(t.Context(), io.Discard)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for i, name := range []string{"red", "pink", "blue"} {
			got += name + ": " + s.CommanderOf(i).Title() + ", "
		}
		if got += fmt.Sprint(s.Setup().Visibility, " ", s.Setup().Industry); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestScreenshotsOfEveryKindOfStart(t *testing.T) {
	inWorkshop(t)
	shoot := func(args string) string {
		var said bytes.Buffer
		if exit := run(append(strings.Fields(args), "--screenshot", "shot.png"), &said, &said); exit != 0 {
			t.Fatalf("e2play %s: exit %d and:\n%s", args, exit, &said)
		}
		file := must(os.ReadFile("shot.png"))
		picture := must(png.Decode(bytes.NewReader(file))).(*image.RGBA)
		if size := picture.Rect.Size(); size != windowSize {
			t.Errorf("e2play %s: the picture is %v", args, size)
		}
		// The menu bar is left out, since only a game from source has a Design menu.
		return string(picture.Pix[picture.PixOffset(0, 30):])
	}
	usual := shoot("good")
	for args, same := range map[string]bool{
		"good/field.e2 --side WEST --ai east=easy": true,
		"field.SCN":                            true,
		"field.e2save":                         true,
		"good --side east":                     false,
		"good --ai west=easy":                  false,
		"good --ai west=easy --ai east=random": false,
		"good --sequencing parallel":           false,
	} {
		if got := shoot(args) == usual; got != same {
			t.Errorf("e2play %s: that it shows the usual screen is %v", args, got)
		}
	}
	if off := shoot("rich/field.e2"); shoot("rich/field.e2 --option cavalry=no") != off || shoot("rich/field.e2 --option cavalry") == off {
		t.Error("--option does not decide what is deployed")
	}
	t.Chdir("good")
	if shoot("") != usual {
		t.Error("with no argument, the current folder's scenario is not shown")
	}
}
