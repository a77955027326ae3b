package lsp

import (
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

type completion struct {
	Label         string
	Documentation protocol.MarkupContent
	TextEdit      protocol.TextEdit
}

// complete asks at the ‸ in a new file beside the project.
func (e *editor) complete(text string) (items []completion) {
	e.texts["new.e2"] = strings.Replace(text, "‸", "", 1)
	e.open("new.e2", e.texts["new.e2"])
	e.ask("textDocument/completion", e.at("new.e2", text), &items)
	return items
}

const (
	inScenario   = "import \"battle.e2\"\nscenario s extends crossing {\n  "
	inTechnology = "import \"battle.e2\"\ntechnology t extends muskets {\n  "
	inTest       = "import \"battle.e2\"\ntest \"t\" {\n  scenario crossing\n  "
)

func TestCompletionKnowsThePlace(t *testing.T) {
	start(t).expectCompletions([][2]string{
		{"‸", "import,map,!speed"},
		{"technology t { unit u { speed 3; ‸; zoc } }", "strength,fire,!speed,!zoc,!unit"},
		{"technology t { unit u { spe‸ed 3 } }", "speed"},
		{"technology t {\n  unit u {\n    speed 3\n\n    ‸\n\n  unit v { speed 1 }\n}\n", "strength,!speed,!unit"},
		{"technology t {\n  unit u {\n    speed 3\n  ‸", "unit,!strength"},
		{"technology t {\nunit u {\nfire {\n‸", "range,!speed"},
		{"technology t {\n  unit u \"Unclosed {\n    ‸\n  }\n}", "speed"},
		{"map m {\n  ‸\n  description \"\"\"never closed\n}", "grid"},
		{"technology t { unit u { class ‸ } }", "=land,sea,air"},
		{"technology t { unit u { class sea ‸ } }", "="},
		{"technology t { rules supply ‸", "morale"},
		{"technology t { turn_length 2 ‸", "hours"},
		{"nonsense { ‸ }", "="},
		{"map ‸", "="},
		{"map m ‸", "=extends"},
		{"map m \"Ti‸tle\"", "="},
		{"map m { # a ‸\n}", "="},
		{"import \"battle.e2\"\nmap m extends ‸ {}", "=valley"},
		{"import \"battle.e2\"\nmap m extends valley { road ‸ }", "=west_end,mill"},
		{"import \"battle.e2\"\nmap m { paste valley A-1..B-2 ‸ }", "=at"},
		{"import \"battle.e2\"\nscenario s { technology ‸ }", "=muskets"},
		{"map m { legend { \"x\" ‸ } }", "forest"},
		{inTechnology + "unit x extends ‸", "=infantry,guards,guns"},
		{inTechnology + "unit x { icon std.‸", "std.cannon,flags.red"},
		{inScenario + "deploy ‸", "=french,austria,from"},
		{inScenario + "briefing ‸\n}", "=attackers,austria"},
		{inScenario + "side x { force y { color ‸", "blue,gold"},
		{inScenario + "control french A-1..‸", "mill"},
		{inScenario + "control french ‸", "=west_end,mill,fill"},
		{inScenario + "objective mill 5 ‸", "=per_turn,at_end,for"},
		{inScenario + "deploy french {\n    g‸", "=infantry,guards,guns,formation,if"},
		{inScenario + "deploy french {\n    guns ‸", "=west_end,mill"},
		{inScenario + "deploy french {\n    guns A-1 { mode ‸", "=standard,transit,entrenched"},
		{inScenario + "turn 2 { weather ‸", "rain"},
		{inScenario + "turn 2..4 ‸", "=every,chance"},
		{inScenario + "turn 2 { withdraw \"‸ }\n}", "=3rd Line,Battery,Garrison,Reserve"},
		{inScenario + "when ‸", "controls,turn,not,!and"},
		{inScenario + "when over ‸", "=and,or,for"},
		{inScenario + "when controls(‸) {}", "attackers,french,!mill"},
		{inScenario + "when count(french, ‸", "guns,mill,!french"},
		{inScenario + "when turn > ‸", "score,!alive"},
		{inScenario + "when terrain(location(\"Battery\")) == ‸", "forest,!rain"},
		{inScenario + "when weather != ‸", "rain,!forest"},
		{inTest + "expect mode(\"Battery\") == ‸", "transit,none"},
		{inTest + "move ‸", `"3rd Line"`},
		{inTest + "refused ‸", "move,!expect"},
		{inTest + "refused move \"Battery\" ‸", "=west_end,mill"},
		{inTechnology + "chart movement {\n    | | clear | ‸", "forest,road,*,!clear,!guns"},
		{inTechnology + "chart fire_terrain {\n    | | ‸\n  }\n}", "forest,river,!road"},
		{inTechnology + "chart combat {\n    | | guns |\n    | guns | 1 |\n    |‸", "=infantry,guards,*"},
		{inTechnology + "chart movement {\n    | | river |\n    | guns | ‸", "=add,no"},
		{inScenario + "deploy french {\n    | type | ‸", "at,mode,!type"},
		{inScenario + "deploy french {\n    | at | type |\n    | A-1 | ‸", "=infantry,guards,guns"},
		{inTechnology + "unit ferry { carries 2 ‸", "infantry,guns"},
		{inTechnology + "unit ferry { carries 2 guns ‸", "infantry"},
		{inTechnology + "unit foot { abstract }\n  cities { garrison ‸", "infantry,!foot"},
		{inTechnology + "unit ferry { build 2 ‸", "=first"},
		{inTechnology + "unit ferry { fuel 9 { ‸", "=hover,lands"},
		{inTechnology + "wake enemy ‸", "city"},
		{inScenario + "build ‸", "=west_end,mill"},
		{inScenario + "build mill ‸", "=infantry,guards,guns"},
		{inTest + "build mill ‸", "=infantry,guards,guns"},
		{inTest + "flight_path mill ‸", "=west_end,mill"},
		{inTest + "sentry ‸", `"3rd Line"`},
		{inTest + "expect building(mill) == ‸", "guns,none"},
		{"import \"‸", "common/,valley.e2,!austria.csv,!new.e2"},
		{"import \"common/‸\"", "=army.e2"},
		{inScenario + "deploy french from ‸", `="austria.csv"`},
		{"\n\n# allow: ‸\n\n", "road-gap,!syntax"},
		{"map m # allow: road-gap, ‸", "no-units,!road-gap"},
	})
}

// expectCompletions takes texts and their labels, parted by commas. One with ! must not be offered, and after = the
// list is complete.
func (e *editor) expectCompletions(cases [][2]string) {
	for _, c := range cases {
		var labels []string
		for _, item := range e.complete(c[0]) {
			labels = append(labels, item.Label)
		}
		if all, exact := strings.CutPrefix(c[1], "="); exact {
			e.expect(c[0], strings.Join(labels, ","), all)
			continue
		}
		for wanted := range strings.SplitSeq(c[1], ",") {
			if label, unwanted := strings.CutPrefix(wanted, "!"); slices.Contains(labels, label) == unwanted {
				e.Errorf("%q: wanted %s, got %q", c[0], wanted, labels)
			}
		}
	}
}

func TestCompletionInserts(t *testing.T) {
	e := start(t)
	e.expectInsertions([][3]string{
		{"sce‸", "scenario", "scenario ${1:NAME} {\n\t$0\n}"},
		{"sc‸e crossing", "scenario", "scenario crossing"},
		{"terrain t { cl‸ }", "class", "terrain t { class ${1|land,sea|} }"},
		{inTest + "expect al‸", "alive", inTest + "expect alive($1)"},
		{inTest + `move "3rd ‸`, "3rd Line", inTest + `move "3rd Line"`},
		{inTest + `move "3‸x" A-1`, "3rd Line", inTest + `move "3rd Line" A-1`},
		{inScenario + "control french A-1..m‸", "mill", inScenario + "control french A-1..mill"},
		{inTechnology + `unit u "😀" { icon std.c‸`, "std.cannon", inTechnology + `unit u "😀" { icon std.cannon`},
		{`import "common/a‸"`, "army.e2", `import "common/army.e2"`},
	})
	e.expect("documentation", e.complete("technology t { combat { ‸")[0].Documentation.Value, "The damage that 100 points of strength deal. In a duel, the percentage of strikes and of parries that succeed.\n\n1..100; default `30`.")
}

// expectInsertions takes a text, the label that is chosen in it, and the text afterwards.
func (e *editor) expectInsertions(cases [][3]string) {
	for _, c := range cases {
		items := e.complete(c[0])
		i := slices.IndexFunc(items, func(item completion) bool { return item.Label == c[1] })
		if i < 0 {
			e.Fatalf("%q: %s is not offered", c[0], c[1])
		}
		e.expect(c[0], e.edited("new.e2", []protocol.TextEdit{items[i].TextEdit}), c[2])
	}
}

func TestSignatureHelp(t *testing.T) {
	e := start(t)
	e.open("tests.e2", e.texts["tests.e2"])
	var help struct {
		Signatures      []struct{ Parameters []struct{ Label string } }
		ActiveParameter int
	}
	e.ask("textDocument/signatureHelp", e.at("tests.e2", "french, in‸"), &help)
	e.expect("the argument", help.Signatures[0].Parameters[help.ActiveParameter].Label, "TYPE")
}
