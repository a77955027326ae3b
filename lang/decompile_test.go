package lang_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang"
)

// decompiled gives the source of a built file as one text. Decompile itself has seen that it builds the same bytes.
func decompiled(t *testing.T, data []byte) string {
	t.Helper()
	files, err := lang.Decompile(data)
	if err != nil {
		t.Fatal(err)
	}
	text := ""
	for name, content := range files {
		if !fs.ValidPath(name) {
			t.Errorf("%s leaves the folder", name)
		}
		if path.Ext(name) == ".e2" {
			if again, _ := lang.Format(name, content); !bytes.Equal(again, content) {
				t.Errorf("%s is not formatted:\n%s", name, content)
			}
			text += string(content)
		}
	}
	return text
}

func decompileAll(t *testing.T, result *lang.Result) (text string) {
	t.Helper()
	for _, data := range builtFiles(result) {
		text += decompiled(t, data)
	}
	for _, s := range lang.ScenariosOfTests(result) {
		decompiled(t, s.Encode())
	}
	return text
}

func TestEverythingInTheRepositoryDecompiles(t *testing.T) {
	written := 0
	for name, p := range repositorySources(t) {
		t.Run(name, func(t *testing.T) { written += len(decompileAll(t, p.compile())) })
	}
	if written == 0 {
		t.Error("nothing was built")
	}
}

func TestCornersDecompile(t *testing.T) {
	text := decompileAll(t, project{"main.e2": read(t, "testdata/corners.e2"), "dots.png": read(t, "testdata/dots.png")}.sound(t))
	expectPassages(t, text,
		`terrain thicket extends wild`, `legend { "t" thicket }`, `start "2 August 216 BC 05:30"`, "road A-01 C-1 ford", "supply ford B-2",
		"control blue A-01..D-2\n", `weather dust "Dust Storm" { fire -2 }`, `unit heir extends foot { speed 6 }`, `abbrev ""`,
		"side blue\n", "icon flag from std.flag", "small", `"back\\slash \"and\" “quotes”"`, "message \"\"\"\n",
	)
}

// expectPassages takes no notice of indentation and alignment.
func expectPassages(t *testing.T, text string, passages ...string) {
	t.Helper()
	plain := replacing("\n ", "\n")(rewriting(" +", " ")(text))
	for _, want := range passages {
		if !strings.Contains(plain, want) {
			t.Errorf("%q is missing", want)
		}
	}
	if t.Failed() {
		t.Log(text)
	}
}

func TestACampaignDecompilesToItsNames(t *testing.T) {
	expectPassages(t, decompileAll(t, project{"main.e2": read(t, "testdata/campaign.e2")}.sound(t)),
		`area town E-4..G-6 H-5 "The Town"`, "area edges rear gate", "unit troops { abstract;", `option rain "Heavy Rain"`, "option raid yes", "control corps rear\n",
		"formation \"First Corps\" {\nmode entrenched\n", "formation \"Second Division\" {\nguard\nfoot B-3 \"Paul\"\nif rain { rifles",
		`{ max_strength 12; strength 9; morale_break 0 }`, `if no { horse A-1 "Devin" }`, "objective inn 2 per_turn for north",
		`exit "Heth" edges 5`, "\nplan north defend town\n", `plan "Stuart" avoid square B-8`, "if raid and not rain {\nevent raiders {\n",
		"turn 3..7 chance 40 { # 1 July 1863, 23:00 to 2 July 1863, 01:00\n", "for 2 turns { after 1 turn {", "reveal south town rear",
		`count("First Corps", troops, town)`, `win south "Rout"`, `level "Rout" 40`,
	)
}

func TestCornersOfACampaignDecompile(t *testing.T) {
	for want, corner := range map[string][2]string{
		"plan a none\nplan b none\nturn 1 { plan a none }":  {"", "plan a none; plan b none; turn 1 { plan a none }"},
		"if x { objective A-1 1 at_end }\nif x { objective": {"", "if x { objective A-1 1 at_end }; if x { objective A-1 2 at_end }"},
		"if x { turn 2 {} }\n\nif x { event e":              {"", "if x { event e { turn 1 {} } }; if x { turn 2 {}; event e { turn 3 {} } }"},
		"reveal a B-2 inn":                                  {"", "turn 1 { reveal a B-2 C-3..D-4 }"},
		"formation \"F\" {\nguard {}\n":                     {"unit guard { speed 1; strength 1 }", `turn 1 { reinforce a A-1 { formation "F" { guard {} } } }`},
		"unit u { abstract; speed 0 }":                      {"unit u { abstract; speed 0 }; unit v extends u { strength 1 }", ""},
		"unit u { abstract; fire {} }":                      {"unit u { abstract; fire {} }", ""},
		"unit v extends u { abstract no }":                  {"unit u { speed 1; strength 1 }; unit v extends u { abstract no }", ""},
	} {
		text := fmt.Sprintf(`technology t { %s }
			scenario s { map { size 4 4; place inn B-2; area inn C-3..D-4 }; technology t; side a; side b; option x; victory { turns 9 }; %s }`, corner[0], corner[1])
		t.Run(want, func(t *testing.T) { expectPassages(t, decompileAll(t, project{"main.e2": text}.sound(t)), want) })
	}
}

func TestAwkwardNamesDecompile(t *testing.T) {
	awkward := strings.Fields(`turn over weather yes no standard detected a1 b-2 a-01 c-1 from extends every forest night place size std.x _a a_ 歩兵 1st count
		if formation for chance turns guard move strength level attack none fill`)
	dots := read(t, "testdata/dots.png")
	for file, list := range map[string]string{
		"testdata/corners.e2":  "thicket wild reef lava moon dust hail foot heir a1 ford guard blue red green turn odd base art.1a lopsided from",
		"testdata/campaign.e2": "horse troops foot elite inn town square rear gate north corps militia south rain raid alarm raiders",
	} {
		names, original, random, sound := strings.Fields(list), read(t, file), rand.New(rand.NewPCG(1, 2)), 0
		for range 100 {
			text := original
			for range 3 {
				text = rewriting(`\b`+names[random.IntN(len(names))]+`\b`, awkward[random.IntN(len(awkward))])(text)
			}
			if decompileAll(t, project{"main.e2": text, "dots.png": dots}.compile()) != "" {
				sound++
			}
		}
		if sound < 20 {
			t.Errorf("only %d renamings of %s compile", sound, file)
		}
	}
}

func TestRandomGroundAndArtDecompile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rows := func(glyphs string, width, height int) (text string) {
		for range height {
			text += "\n|"
			for range width {
				text += string(glyphs[random.IntN(len(glyphs))])
			}
		}
		return text + "\n"
	}
	for range 40 {
		width, height, control := 1+random.IntN(70), 1+random.IntN(30), ""
		for range 30 {
			x, y := random.IntN(width), random.IntN(height)
			control += fmt.Sprintf("control %c %v..%v\n", 'a'+random.IntN(2), scenario.At(x, y), scenario.At(x+random.IntN(width-x), y+random.IntN(height-y)))
		}
		sparse := "=" + strings.Repeat(".", random.IntN(40))
		text := fmt.Sprintf(`icons art { icon a { colors { "k" black; "w" white } %s } }
			scenario s { map { grid {%s}; road {%s}; river {%s} }; technology { unit u { speed 1; strength 1; icon art.a } }
			side a; side b; victory { turns 1 }; %s }`,
			rows("kw....", width, height), rows("..f~", width, height), rows(sparse, width, height), rows(sparse, width, height), control)
		if !strings.Contains(decompileAll(t, project{"main.e2": text}.sound(t)), "scenario s {") {
			t.Fatal("the scenario is missing")
		}
	}
}

func TestWhatNoSourceSaysIsRefused(t *testing.T) {
	compiled := func() *lang.Result { return withSheets(project{"main.e2": read(t, "testdata/everything.e2")}).sound(t) }
	for want, spoil := range map[string]func(*lang.Result) any{
		`"../../up" cannot be a name`: func(r *lang.Result) any { return &iconlib.Library{Name: "../../up", Icons: r.Libraries[0].Icons} },
		"cannot be a name":            func(r *lang.Result) any { r.Maps[0].Places[0].Name = "a A-1 }\nimport \"x\""; return r.Maps[0] },
		"would not write":             func(r *lang.Result) any { r.Maps[0].Title = "two\rlines"; return r.Maps[0] },
		"never ends":                  func(r *lang.Result) any { r.Scenarios[0].Victory.Turns = 0; return r.Scenarios[0] },
	} {
		if files, err := lang.Decompile(scenario.EncodeAny(spoil(compiled()))); err == nil || files != nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func FuzzDecompile(f *testing.F) {
	dots := read(f, "testdata/dots.png")
	f.Add(read(f, "testdata/everything.e2"))
	f.Add(read(f, "testdata/corners.e2"))
	f.Add(read(f, "testdata/campaign.e2"))
	f.Fuzz(func(t *testing.T, text string) {
		decompileAll(t, withSheets(project{"main.e2": text, "dots.png": dots}).compile())
	})
}
