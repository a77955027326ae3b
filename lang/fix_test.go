package lang_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"e2/lang"
)

// mended applies one round of fixes to main.e2.
func mended(t *testing.T, source string) string {
	t.Helper()
	var edits []lang.Edit
	for _, d := range (project{"main.e2": source, "base.e2": read(t, "testdata/explained.e2")}).compile().Diagnostics {
		if d.Fix != nil {
			edits = append(edits, d.Fix.Edits...)
		}
	}
	data, err := lang.Mend([]byte(source), edits)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func inBattle(body string) string {
	return "import \"base.e2\"\nscenario s extends battle {\n" + body + "\n}\n"
}

func TestFixes(t *testing.T) {
	for wrong, right := range map[string]string{
		`deploy blue { Infantery C-2; cavlary C-3 }`:                         `deploy blue { infantry C-2; cavalry C-3 }`,
		`objectiv mill 1 at_end; turn 1..5 evrey 2 { weather rian }`:         `objective mill 1 at_end; turn 1..5 every 2 { weather rain }`,
		`objective mil 1 perturn`:                                            `objective mill 1 per_turn`,
		`when alive(“1st line”) and trun > 2 { win west }`:                   `when alive(“1st Line”) and turn > 2 { win west }`,
		"map field { grid {\n| . F F ^ F\n}; size 12 12 }":                   "map field { grid {\n| . f f ^ f\n}; size 12 12 }",
		`map field { road B-2 E-5 H-5 }`:                                     `map field { road B-2 E-2 E-5 H-5 }`,
		`map field { road L-1 I-5 }`:                                         `map field { road L-1 I-1 I-5 }`,
		`map field { road I-5 L-1 }`:                                         `map field { road I-5 I-1 L-1 }`,
		`deploy blue { infantry L-4; ship J-4 }`:                             `deploy blue { infantry K-4; ship L-4 }`,
		`deploy blue { cavalry B-2; cavalry B-2; cavalry B-2; cavalry B-2 }`: `deploy blue { cavalry B-2; cavalry B-1; cavalry B-1; cavalry A-2 }`,
		`deploy red { cavalry B-2 }; deploy blue { cavalry B-1 }`:            `deploy red { cavalry A-2 }; deploy blue { cavalry B-1 }`,
		"deploy blue {\n| type | at\n| infantri | C-2\n| cavalry | L-9\n}":   "deploy blue {\n| type | at\n| infantry | C-2\n| cavalry | K-9\n}",
	} {
		if got := mended(t, inBattle(wrong)); got != inBattle(right) {
			t.Errorf("%s\nbecomes\n%s", wrong, got)
		}
	}
}

func TestWhatIsInDoubtIsNotFixed(t *testing.T) {
	for _, wrong := range []string{
		`technology muskets { unit lancer extends cavalry; unit lances extends cavalry }; deploy blue { lancex C-2 }`,
		`technology muskets { unit t-34 extends cavalry }; deploy blue { t-35 C-2 }`,
		`deploy blue { cavalry C-2 "Troop A" }; when alive("Troop B") { win west }`,
		`when alive("2nd Line") { win west }`,
		`deploy blue { inf C-2 }`,
		`deploy blue { infantry Z-2 }`,
		`map field { fill deep_sea B-2 }`, // the unit belongs to the parent, where it stands well
	} {
		p := project{"main.e2": inBattle(wrong), "base.e2": read(t, "testdata/explained.e2")}
		if d := p.only(t); d.Fix != nil {
			t.Errorf("%s gets the fix %+v", wrong, d.Fix)
		}
	}
}

func TestAFixLeavesTheFileAsItWasSaved(t *testing.T) {
	wrong := inBattle("# Déjà vu\ndeploy blue { infantry C-3 \"Légère\"; infantery C-2 }")
	for form, save := range savedForms {
		want := save(strings.Replace(wrong, "infantery", "infantry", 1))
		got := mended(t, save(wrong))
		// Only on the mended line itself do odd spaces and decomposed accents become plain ones.
		if form == "no-break spaces" || form == "decomposed accents" {
			got, want = got[:strings.Index(got, "deploy")], want[:strings.Index(want, "deploy")]
		}
		if got != want {
			t.Errorf("with %s: got %q, want %q", form, got, want)
		}
	}
}

func TestClassicLimits(t *testing.T) {
	const source = `
map small "A Map With a Long Title" { size 9 100 }
map large { size 10 101; place p A-1 "A label that is longer than the original's" }
technology t {
  side a { force a1; force a2; force a3 }
  side b { force b1; force b2 }
  unit foot { speed 6; strength 9; abbrev "FOOTIE" }
  unit mounted_infantry extends foot
  chart movement {
    |      | clear | forest | road |
    | foot | 2     | 3      | 1    |
  }
}
scenario s {
  map { size 10 10 }
  technology t { unit u1 extends foot; unit u2 extends foot; unit u3 extends foot; unit u4 extends foot; unit u5 extends foot
    unit u6 extends foot; unit u7 extends foot; unit u8 extends foot; unit u9 extends foot; unit u10 extends foot
    unit u11 extends foot; unit u12 extends foot; unit u13 extends foot; unit u14 extends foot
    unit u15 extends foot }
  side x; side y
  side z
  deploy x { foot A-1 "a" }; deploy y { foot A-2 }; deploy z { foot A-3 }
  victory { turns 1; value foot 26; value u1 25 }
}
test "t" { scenario s; patrol "a" B-1 C-1 D-1 E-1
  patrol "a" B-1 C-1 D-1 E-1 F-1 }`
	files := fstest.MapFS{"main.e2": {Data: []byte(source)}}
	if found := lang.Compile(files, "main.e2").Diagnostics; found != nil {
		t.Fatal(show(found))
	}
	var got []string
	for _, d := range (lang.Options{Classic: true}).Compile(files, "main.e2").Diagnostics {
		got = append(got, strings.Replace(d.String(), "error: the original game ", "", 1))
	}
	want := `main.e2:2:11: allows at most 16 characters in a map's title, not 23
main.e2:2:39: needs at least 10 locations on a side of a map, not 9
main.e2:3:13: allows at most 100 locations on a side of a map, not 101
main.e2:3:38: allows at most 32 characters in a label, not 42
main.e2:6:22: allows at most 4 forces, not 5
main.e2:7:43: allows at most 5 characters in an abbreviation, not 6
main.e2:8:8: allows at most 12 characters in a unit type's title, not 16
main.e2:11:22: allows only even costs for terrain, not 3
main.e2:19:5: allows at most 16 unit types, not 17
main.e2:21:3: allows at most 2 sides, not 3
main.e2:23:33: allows at most 25 points for a kill, not 26
main.e2:26:3: allows at most 4 legs in a patrol, not 5`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
