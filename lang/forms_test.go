package lang_test

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"e2/lang"
)

const (
	transitSheet = ",clear,village,road\ninfantry,3,2,0.5\nguards,-,1,\n"
	troopsSheet  = "type,at,name,strength,fire_strength,mode\ninfantry,mill,Jäger Garrison,16,,entrenched\nguns,H-3,\"Battery, \"\"Heavy\"\"\",,5,\n"
)

// withSheets adds the CSV files that everything.e2 reads, unless the project has its own.
func withSheets(p project) project {
	all := project{"transit.csv": transitSheet, "austrians.csv": troopsSheet}
	maps.Copy(all, p)
	return all
}

func encoded(as encoding.Encoding) func(string) string {
	return func(text string) string {
		converted, _ := as.NewEncoder().String(text)
		return converted
	}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func rewriting(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }
}

// savedForms are what editors and spreadsheets do to any text file.
var savedForms = map[string]func(string) string{
	"byte order mark":     func(s string) string { return "\ufeff" + s },
	"CRLF":                replacing("\n", "\r\n"),
	"CR":                  replacing("\n", "\r"),
	"UTF-16 LE":           encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16 BE":           encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"UTF-16 with no mark": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
	"Windows-1252":        encoded(charmap.Windows1252),
	"decomposed accents":  norm.NFD.String,
	"no-break spaces":     replacing(" ", "\u00a0"),
	"no final line break": func(s string) string { return strings.TrimSuffix(s, "\n") },
	"blanks at line ends": replacing("\n", "  \n"),
	"empty lines around":  func(s string) string { return "\n\n" + s + "\n\n" },
	"Control-Z":           func(s string) string { return s + "\x1a" },
}

var typedForms = map[string]func(string) string{
	"tabs":               rewriting(`(?m)^    `, "\t"),
	"curly quotes":       rewriting(`(?m)([ (])"([^"\n]+)"([ ;)]|$)`, "$1“$2”$3"),
	"en dashes":          rewriting(`([ A-Z])-(\d)`, "$1–$2"),
	"minus signs":        replacing(" -", " −"),
	"commas":             replacing("west_end east_end", "west_end, east_end", "mill 10 per_turn", "mill,10,per_turn"),
	"braces on own line": rewriting(`(?m)^( *)(.*) \{$`, "$1$2\n$1{"),
	"capitals":           replacing("infantry", "INFANTRY", "scenario", "Scenario", "B-3", "b3", ") and ", ") AND ", "place ", "Place "),
	"numbered rows":      replacing("| v .", "3 | v .", "| ^ .", " 5| ^ ."),
	"closed grid rows":   replacing(". ^\n", ". ^ |\n"),
	"open table rows":    rewriting(`(?m) *\|$`, ""),
	"Markdown rules":     replacing("| road | river |\n", "| road | river |\n|---|:---:|--:|\n"),
	"comments in tables": replacing("    | guns ", "    # The guns are slow.\n    | guns "),
	"a notes column":     replacing("| road | river |", "| road | river | Notes |", "| add 4 |", "| add 4 | they wade |"),
	"titles in tables":   replacing("| infantry |", "| Line Infantry |"),
	"backslashes":        replacing(`"transit.csv"`, `"new\..\transit.csv"`),
	"another path case":  replacing("transit.csv", "Transit.CSV"),
}

var sheetForms = map[string]func(string) string{
	"semicolons":      replacing("Battery,", "Battery,", ",", ";", "0.5", "0,5"),
	"tabs":            replacing("Battery,", "Battery,", ",", "\t"),
	"a sep line":      func(s string) string { return "sep=;\n" + replacing("Battery,", "Battery,", ",", ";")(s) },
	"title rows":      func(s string) string { return "Order of battle, May 1809,,\n,,,\n" + s },
	"empty rows":      replacing("\n", "\n,,,\n\n"),
	"a first column":  rewriting(`(?m)^(.)`, ",$1"),
	"further columns": replacing("\n", ",,\n"),
	"quoted cells":    rewriting(`(infantry|clear|16|mill)`, `"$1"`),
	"padded cells":    rewriting(`(infantry|clear|16|mill),`, ` $1 , `),
	"titles":          replacing("infantry", "Line Infantry", "guns", "ARTILLERY", "fire_strength", "Fire Strength", "mill", "Moulin à Eau"),
	"decimals":        replacing("16", "16.00", "3,2", "3.0,2"),
	"short rows":      replacing(",\n", "\n"),
}

func TestFilesAsPeopleSaveThemGiveTheSameBytes(t *testing.T) {
	clean := withSheets(project{"main.e2": read(t, "testdata/everything.e2")})
	want := clean.scenario(t).Encode()
	try := func(forms map[string]func(string) string, what string, names ...string) {
		for form, change := range forms {
			t.Run(what+" with "+form, func(t *testing.T) {
				changed := maps.Clone(clean)
				for _, name := range names {
					changed[name] = change(clean[name])
				}
				if maps.Equal(changed, clean) {
					t.Fatal("the form changes nothing")
				}
				result := changed.sound(t)
				if !bytes.Equal(result.Scenarios[0].Encode(), want) {
					t.Error("the bytes differ")
				}
				if warned := len(result.Diagnostics) > 0; warned != (form == "Windows-1252" || form == "another path case") {
					t.Errorf("warnings:\n%s", show(result.Diagnostics))
				}
			})
		}
	}
	try(savedForms, "source", "main.e2")
	try(typedForms, "source", "main.e2")
	try(savedForms, "CSV", "transit.csv", "austrians.csv")
	try(sheetForms, "CSV", "transit.csv", "austrians.csv")
}

func TestTextsAreReadAsWritten(t *testing.T) {
	s := withSheets(project{"main.e2": read(t, "testdata/everything.e2")}).scenario(t)
	if want := "Cross the river.\n  Then take the \"mill\"."; s.Briefings[0] != want {
		t.Errorf("the briefing is %q", s.Briefings[0])
	}
	if names := []string{s.Units[2].Name, s.Units[3].Name}; !slices.Equal(names, []string{"Jäger Garrison", `Battery, "Heavy"`}) {
		t.Errorf("the names are %q", names)
	}
	m := project{"main.e2": `map m { size 1 1; description "a \"b\" # c \\ d\n“e”" }`}.sound(t).Maps[0]
	if want := "a \"b\" # c \\ d\n“e”"; m.Description != want {
		t.Errorf("the description is %q", m.Description)
	}
}

func TestACSVsMistakesAreReportedInIt(t *testing.T) {
	for _, c := range []struct {
		old, new     string
		line, column int
		want         string
	}{
		{"guns,", "gnus,", 3, 1, `did you mean "guns"?`},
		{",16,", ",61,", 2, 30, "1..20"},
		{",16,", ",many,", 2, 30, "a whole number"},
		{",mill,", ",,", 2, 10, "needs a location"},
		{"H-3", "Z-3", 3, 6, "off the map"},
		{",mode", ",mdoe", 1, 37, `did you mean "mode"?`},
		{"entrenched", "entrenched,x", 2, 45, "no heading"},
		{"Jäger", `"Jäger`, 2, 1, "never closed"},
		{troopsSheet, "", 1, 1, "no table"},
	} {
		d := withSheets(project{"main.e2": read(t, "testdata/everything.e2"), "austrians.csv": strings.Replace(troopsSheet, c.old, c.new, 1)}).only(t)
		if d.File != "austrians.csv" || d.Line != c.line || d.Column != c.column || !strings.Contains(d.Text(false), c.want) {
			t.Errorf("for %q, want %q at %d:%d, got\n%s", c.new, c.want, c.line, c.column, d.Text(false))
		}
	}
}

func TestImports(t *testing.T) {
	t.Run("a cycle, and one file by two paths", func(t *testing.T) {
		result := project{
			"main.e2":    `import "lib/a.e2"; import "./lib/../lib/b.e2"; map m extends b {}`,
			"lib/a.e2":   `import "b.e2"; map a { size 3 2 }`,
			"lib/b.e2":   `import "a.e2"; import "../main.e2"; map b extends a { fill forest A-1 }`,
			"unused.csv": "",
		}.sound(t)
		if len(result.Maps) != 1 || result.Maps[0].Width != 3 || !slices.Equal(result.Files, []string{"main.e2", "lib/a.e2", "lib/b.e2"}) {
			t.Errorf("%+v", result)
		}
	})
	t.Run("a missing file is one error, and is watched for", func(t *testing.T) {
		p := project{"main.e2": `import "unit.e2"; technology t extends base { unit foot { zoc } }`, "units.e2": ""}
		if d := p.only(t); d.Help != `did you mean "units.e2"?` || !slices.Contains(p.compile().Files, "unit.e2") {
			t.Error(d.Text(false))
		}
	})
	t.Run("a file does not see its importer's names", func(t *testing.T) {
		d := project{"main.e2": `import "a.e2"; map base { size 1 1 }`, "a.e2": `map a extends base {}`}.only(t)
		if d.File != "a.e2" || !strings.Contains(d.Message, "does not import") {
			t.Error(d.Text(false))
		}
	})
	t.Run("a scenario that is only imported gets no warning", func(t *testing.T) {
		base := `scenario base { map { size 1 1 }; technology {}; side a; side b; victory { turns 1 } }`
		if d := (project{"main.e2": base}).only(t); d.Severity != lang.Warning {
			t.Error(d.Text(false))
		}
		if found := (project{"main.e2": `import "a.e2"; test "t" { scenario base {} }`, "a.e2": base}).compile().Diagnostics; found != nil {
			t.Error(show(found))
		}
	})
}
