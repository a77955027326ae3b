package lang_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"e2/lang"
)

// A mark is "# error: text" or "# warning: text" at the end of a line, or with a ^ for each line that it stands below.
var mark = regexp.MustCompile(`#\s*(\^*)\s*(error|warning): (.+)$`)

// Each mark demands one diagnostic on its line with that text in it, and any other diagnostic is a failure.
func TestMarkedMistakes(t *testing.T) {
	paths, _ := filepath.Glob("testdata/mistakes/*.e2")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			found := lang.Compile(os.DirFS("."), filepath.ToSlash(path)).Diagnostics
			for i, line := range strings.Split(read(t, path), "\n") {
				m := mark.FindStringSubmatch(line)
				if m == nil {
					continue
				}
				number := i + 1 - len(m[1])
				at := slices.IndexFunc(found, func(d lang.Diagnostic) bool {
					return d.File == filepath.ToSlash(path) && d.Line == number && string(d.Severity) == m[2] && strings.Contains(d.Message+" "+d.Help, m[3])
				})
				if at < 0 {
					t.Errorf("line %d: no %s that says %q", number, m[2], m[3])
				} else {
					found = slices.Delete(found, at, at+1)
				}
			}
			if len(found) > 0 {
				t.Errorf("unmarked:\n%s", show(found))
			}
		})
	}
}

func TestADiagnosticShowsItsLine(t *testing.T) {
	got := project{"main.e2": "technology t {\n\tunit 戦車 { sped 3; strength 1 }\n}"}.only(t).Text(false)
	want := `main.e2:2:12: error: "sped" is not a word of a unit [unknown-word]
    2 |     unit 戦車 { sped 3; strength 1 }
      |                 ^^^^
  help: did you mean "speed"?
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestEveryMissingOrStrayBraceIsOneErrorNextToItsCause(t *testing.T) {
	clean := read(t, "testdata/everything.e2")
	check := func(what string, offset int, broken string) {
		line := 1 + strings.Count(clean[:offset], "\n")
		files := withSheets(project{"main.e2": "import \"part.e2\"\nscenario again extends crossing {}", "part.e2": broken})
		found := files.compile().Diagnostics
		if len(found) != 1 || found[0].File != "part.e2" || max(found[0].Line-line, line-found[0].Line) > 1 || found[0].SourceLine == "" {
			t.Errorf("%s on line %d:\n%s", what, line, show(found))
		}
	}
	for offset, character := range clean {
		if character == '{' || character == '}' {
			check(fmt.Sprintf("a missing %c", character), offset, clean[:offset]+clean[offset+1:])
			check(fmt.Sprintf("a doubled %c", character), offset, clean[:offset+1]+clean[offset:])
		}
	}
}

func TestEveryMisspeltWordIsOneError(t *testing.T) {
	clean := read(t, "testdata/everything.e2")
	// The first word of a statement: a declared name that is misspelt is rightly reported wherever it is used.
	for _, match := range regexp.MustCompile(`(?m)(?:^|[{;]) *([a-z_]{4,}) `).FindAllStringSubmatchIndex(clean, -1) {
		end := match[3]
		found := withSheets(project{"main.e2": clean[:end] + "x" + clean[end:]}).compile().Diagnostics
		if word := clean[match[2]:end]; len(found) != 1 || !strings.Contains(found[0].Help, `"`+word+`"`) {
			t.Errorf("%sx on line %d:\n%s", word, 1+strings.Count(clean[:end], "\n"), show(found))
		}
	}
}

func TestLimitsAreRefusedInFewWords(t *testing.T) {
	many := func(n int, format string) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	battle := func(body string) string {
		return `scenario s { map { size 9 9 }; technology { unit u { speed 1; strength 1 } }; side a; side b; victory { turns 1 }
			turn 1 { reinforce a A-1 { u }; reinforce b A-2 { u } }
			` + body + "}"
	}
	for name, c := range map[string]struct{ source, want string }{
		"blocks":      {strings.Repeat("map {", 100_000) + strings.Repeat("}", 100_000), "100 deep"},
		"parentheses": {battle("when " + strings.Repeat("(", 1_000_000) + " {}"), "100 deep"},
		"negations":   {battle("when " + strings.Repeat("not ", 100_000) + "over {}"), "100 deep"},
		"sums":        {battle("when " + strings.Repeat("1 + ", 100_000) + "1 > 0 {}"), "operators"},
		"a long word": {"map m { size 1 1; fill " + strings.Repeat("x", 1<<20) + " A-1 }", "no terrain"},
		"a wide map":  {"map m { grid {\n|" + strings.Repeat(".", 1001) + "\n} }", "1000×1000"},
		"a large map": {"map m { size 1 1001 }", "1..1000"},
		"types":       {"technology t {" + many(1001, "unit u%d { speed 1; strength 1 }\n") + "}", "1000 unit types"},
		"sides":       {"technology t {" + many(17, "side s%d\n") + "}", "16 sides"},
		"forces":      {"technology t { side s {" + many(70, "force f%d\n") + "} }", "64 forces"},
		"terrains":    {many(250, "terrain t%d\n"), "256 terrains"},
		"units":       {battle("turn 1..10000 { reinforce a A-1 {" + strings.Repeat("u\n", 11) + "} }"), "limit is 100000"},
		"deployed":    {battle("deploy a {" + strings.Repeat("u A-1\n", 100_001) + "}"), "at most 100000 units"},
		"words":       {strings.Repeat("a;", 2_000_001), "4000000 words"},
		"cells":       {"technology t { chart fire {\n" + strings.Repeat("|", 2_000_001) + "\n} }", "2000000 cells"},
		"turns":       {battle("turn 10001 {}"), "1..10000"},
		"icons":       {"icons i {" + many(4097, "icon i%d from std.flag\n") + "}", "4096 icons"},
		"a huge file": {strings.Repeat(" ", 64<<20+1), "64 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			if text := (project{"main.e2": c.source}).only(t).Text(false); !strings.Contains(text, c.want) || len(text) > 1000 {
				t.Errorf("got %.1000s", text)
			}
		})
	}
}
