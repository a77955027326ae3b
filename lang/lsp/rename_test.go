package lsp

import (
	"os"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang"
)

// rename saves the edited files, or gives the reason for the refusal.
func (e *editor) rename(name, excerpt, to string) (refusal string) {
	params := e.at(name, excerpt)
	params["newName"] = to
	var edit protocol.WorkspaceEdit
	if failed := e.try("textDocument/rename", params, &edit); failed != nil {
		return failed.Message
	}
	for uri, edits := range edit.Changes {
		e.save(e.name(uri), e.edited(e.name(uri), edits))
	}
	return ""
}

func TestTheProjectCompilesAfterEachRename(t *testing.T) {
	e := start(t)
	// The deployment that this inherits names a second infantry and guns, and the two of each must change together.
	e.save("later.e2", `import "battle.e2"
technology rifles {
  unit infantry { speed 6; strength 9 } # cafe`+"\u0301\r"+`
  unit guns "😀"`+"\u00a0"+`extends infantry
  chart movement {
    |   | * |
    | * | 1 |
  }
}
scenario later extends crossing { technology rifles }
`)
	for _, c := range [][3]string{
		{"tests.e2", "‸infantry", "foot"}, {army, "unit ‸guns", "Cannon"}, {"battle.e2", "side ‸austria", "österreich"}, {"tests.e2", "‸french", "france"},
		{"austria.csv", ",‸mill", "windmill"}, {"tests.e2", "‸Garrison", "Old Guard, 1st"}, {"battle.e2", "‸3rd Line", "4th Line"},
		{army, "‸flags.red", "banners"}, {army, "icon ‸red", "crimson"}, {"battle.e2", "map ‸valley", "dale"}, {"tests.e2", "‸crossing", "ford"},
	} {
		e.expect("renaming to "+c[2], e.rename(c[0], c[1], c[2]), "")
		for _, entry := range []string{"tests.e2", "later.e2"} {
			result := lang.Compile(os.DirFS(e.root), entry)
			if lang.HasErrors(result.Diagnostics) {
				t.Fatalf("after renaming to %s: %v", c[2], result.Diagnostics)
			}
			for _, test := range result.Tests {
				e.expect("the test's failure", test.Run().Failure, nil)
			}
		}
	}
	e.expect("the units", e.texts["austria.csv"], "Type,At,Name\nfoot,The Mill,\"Old Guard, 1st\"\n\"foot\",windmill,\"Reserve\"\n")
	e.expect("the chart", e.texts["common/combat.csv"], ",foot,Artillery\nfoot,0,+2\nArtillery,-3,\n")
	for name, text := range map[string]string{"later.e2": "unit Cannon \"😀\"\u00a0extends foot", army: "banners.crimson", "battle.e2": "deploy österreich"} {
		if !strings.Contains(e.texts[name], text) {
			t.Errorf("%s lacks %s:\n%s", name, text, e.texts[name])
		}
	}
}

func TestRenameLeavesATitleThatReadsLikeTheName(t *testing.T) {
	e := start(t)
	e.save(army, strings.Replace(e.texts[army], "unit infantry", `unit infantry "Infantry"`, 1))
	e.expect("the refusal", e.rename(army, "‸infantry", "foot"), "")
	e.expect("the units", e.texts["austria.csv"], "Type,At,Name\nInfantry,The Mill,Garrison\n\"foot\",mill,\"Reserve\"\n")
}

func TestRenameRefuses(t *testing.T) {
	e := start(t)
	e.save("heir.e2", "import \"common/army.e2\"\ntechnology heir extends muskets { unit lancers { speed 9; strength 9 } }\n")
	e.save("titled.e2", "import \"battle.e2\"\nscenario titled extends crossing { deploy french {\n  | type | at |\n  | Artillery | A-1 |\n} }\n")
	e.save("common/combat.csv", ",Infantry\nInfantry,0\n")
	e.save("half.e2", "import \"valley.e2\"\nmap half extends valley { road (west_end }\n")
	for _, c := range [][4]string{
		{army, "‸forest", "wood", "standard library"},
		{army, "std.‸cannon", "gun", "standard library"},
		{army, "‸speed", "pace", "no name here"},
		{army, "‸guns", "big guns", "not a word"},
		{army, "‸guns", "12", "not a word"},
		{army, "‸guns", "and", "not a word"},
		{army, "‸guns", "road", "a word of the language"},
		{army, "‸guns", "Guards", "declared twice"},
		{army, "‸guards", "artillery", "already means something in titled.e2"},
		{"heir.e2", "‸lancers", "guns", "already means something"},
		{"valley.e2", "‸mill", "B2", "hide that location"},
		{"valley.e2", "‸west_end", "east_end", "first mend line 2 of half.e2"},
		{"tests.e2", "‸Garrison", "Battery", "2 units are called"},
		{"tests.e2", "‸Garrison", `a"b`, "quote"},
	} {
		if refusal := e.rename(c[0], c[1], c[2]); !strings.Contains(refusal, c[3]) {
			t.Errorf("%s to %s: got %q, want %q", c[1], c[2], refusal, c[3])
		}
	}
}

func TestPrepareRename(t *testing.T) {
	e := start(t)
	var prepared protocol.RangeWithPlaceholder
	e.ask("textDocument/prepareRename", e.at("tests.e2", "3rd ‸Line"), &prepared)
	e.expect("a unit", []string{e.excerpt("tests.e2", prepared.Range), prepared.Placeholder}, []string{"3rd Line", "3rd Line"})
	e.expect("a standard name", e.try("textDocument/prepareRename", e.at(army, "‸clear"), new(any)).Code, requestFailed)
}

func TestRenamingFollowsATypeIntoCitiesAndHolds(t *testing.T) {
	e := start(t)
	const war = `import "std/empire"
technology own extends empire {
  cities { garrison marine }
  unit marine "Marine" extends army
  unit barge extends transport { carries 2 army marine }
}
scenario war {
  technology own
  map { size 5 1; fill city A-1 E-1; place home A-1 }
  side west
  side east
  control west home
  control east E-1
  build home marine
  victory { conquest }
}
test "it builds" {
  scenario war
  build home marine
  flight_path home home
  expect building(home) == marine
}
`
	e.save("war.e2", war)
	e.expect("renaming the type", e.rename("war.e2", "garrison ‸marine", "sailor"), "")
	e.expect("renaming the place", e.rename("war.e2", "flight_path ‸home", "port"), "")
	e.expect("the source", e.texts["war.e2"], strings.NewReplacer("marine", "sailor", "home", "port").Replace(war))
}
