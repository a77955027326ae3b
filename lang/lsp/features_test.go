package lsp

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang"
)

const army = "common/army.e2"

func TestHover(t *testing.T) {
	start(t).expectHovers([][3]string{
		{army, "sp‸eed 6", "```e2\nspeed N\n```\n\nMovement points a turn."},
		{army, "speed ‸6", "; required."},
		{"battle.e2", "‸infantry west_end", "unit type `infantry`\n\nInfantry: land, speed 6, strength 20\n\nThe backbone of the army."},
		{"battle.e2", "con‸trols(", "controls(WHO, AREA)"},
		{"battle.e2", "side ‸austria", "force `austria`"},
		{"battle.e2", "‸B-2", "**B-2**: Clear, road"},
		{"tests.e2", "‸C-2", "**C-2**: Clear, road"},
		{army, "| ‸4      | 1", "Infantry pays 4 to enter Forest."},
		{army, "| ‸1 ", "Infantry pays 1 for a step along a road."},
		{army, "‸add 3", "Infantry pays 3 more to cross a river."},
		{army, "‸place", "Artillery may stand in Forest but cannot enter it."},
		{army, "| ‸no", "Artillery cannot enter a river."},
		{"common/combat.csv", "‸+2", "Infantry fights Artillery with a modifier of +2."},
		{"valley.e2", "f ‸f", "**D-1**: Forest"},
	})
}

// expectHovers takes a file, a place in it, and a part of what is shown there.
func (e *editor) expectHovers(cases [][3]string) {
	for _, c := range cases {
		var hover struct{ Contents protocol.MarkupContent }
		if e.ask("textDocument/hover", e.at(c[0], c[1]), &hover); !strings.Contains(hover.Contents.Value, c[2]) {
			e.Errorf("%s: got %q, want %q", c[1], hover.Contents.Value, c[2])
		}
	}
}

func (e *editor) places(method string, params object) (places []string) {
	var locations []protocol.Location
	e.ask(method, params, &locations)
	for _, l := range locations {
		name := e.name(l.URI)
		places = append(places, fmt.Sprintf("%s:%d:%s", name, l.Range.Start.Line+1, e.excerpt(name, l.Range)))
	}
	return places
}

func TestDefinition(t *testing.T) {
	e := start(t)
	for _, c := range [][3]string{
		{"battle.e2", "‸guns", army + ":5:guns"},
		{"battle.e2", "deploy austria‸", "battle.e2:9:austria"},
		{"battle.e2", `"com‸mon`, army + ":1:"},
		{"battle.e2", "austria.‸csv", "austria.csv:1:"},
		{"tests.e2", "Gar‸rison", "austria.csv:2:Garrison"},
		{"austria.csv", "The ‸Mill", "valley.e2:8:mill"},
		{army, "flags.r‸ed", army + ":16:red"},
	} {
		e.expect(c[1], e.places("textDocument/definition", e.at(c[0], c[1])), c[2:])
	}
}

func TestStandardNamesLeadToAReadOnlyCopy(t *testing.T) {
	e := start(t)
	var locations []protocol.Location
	e.ask("textDocument/definition", e.at("valley.e2", "‸f f"), &locations)
	name, _ := nameOfFileURI(locations[0].URI)
	data, err := os.ReadFile(pathOf(name))
	e.must(err)
	info, err := os.Stat(pathOf(name))
	e.must(err)
	e.texts["copy"] = string(data)
	e.expect("the copy", []any{e.excerpt("copy", locations[0].Range), info.Mode() & 0o222}, []any{"forest", 0})
	e.tell("textDocument/didOpen", object{"textDocument": object{"uri": locations[0].URI, "text": string(data)}})
	e.await(locations[0].URI)
}

func TestNamesFromABuiltFileLeadToItsSource(t *testing.T) {
	e := start(t)
	e.save("valley.MAP", string(lang.Compile(os.DirFS(e.root), "valley.e2").Maps[0].Encode()))
	e.open("new.e2", "import \"valley.MAP\"\nmap wet extends valley { fill swamp mill }\n")
	e.await("new.e2")
	var locations []protocol.Location
	e.ask("textDocument/definition", e.at("new.e2", "‸mill"), &locations)
	name, _ := nameOfFileURI(locations[0].URI)
	data, err := os.ReadFile(pathOf(name))
	e.must(err)
	e.texts["copy"] = string(data)
	e.expect("the declaration", e.excerpt("copy", locations[0].Range), "mill")
	e.expect("renaming", e.rename("new.e2", "‸mill", "windmill"), `"mill" is named in a built file, so it cannot be renamed`)
}

func TestReferencesAndHighlights(t *testing.T) {
	e := start(t)
	params := e.at(army, "unit ‸guns")
	uses := []string{"battle.e2:13:guns", army + ":10:guns", "common/combat.csv:1:Artillery", "common/combat.csv:3:Artillery", corps + ":4:guns"}
	e.expect("references", e.places("textDocument/references", params), uses)
	params["context"] = object{"includeDeclaration": true}
	e.expect("with the declaration", e.places("textDocument/references", params), slices.Insert(uses, 1, army+":5:guns"))

	var highlights []protocol.DocumentHighlight
	e.ask("textDocument/documentHighlight", params, &highlights)
	var got []string
	for _, h := range highlights {
		got = append(got, fmt.Sprint(h.Range.Start.Line+1, *h.Kind))
	}
	e.expect("lines and kinds", got, []string{"5 3", "10 2"})
}

func TestSymbolsAndFolds(t *testing.T) {
	e := start(t)
	var outline []protocol.DocumentSymbol
	e.ask("textDocument/documentSymbol", e.document("battle.e2"), &outline)
	var got []string
	for _, symbol := range flatten(outline, "", "") {
		got = append(got, *symbol.ContainerName+"/"+symbol.Name)
	}
	e.expect("the outline", got, []string{
		"/crossing", "crossing/attackers", "attackers/french", "crossing/austria", "crossing/deploy french", "deploy french/3rd Line", "deploy french/Battery",
		`crossing/deploy austria from "austria.csv"`, `crossing/when controls(attackers, mill) and alive("Garrison")`, "crossing/victory",
	})

	var found []protocol.SymbolInformation
	e.ask("workspace/symbol", object{"query": "GRS"}, &found)
	got = nil
	for _, symbol := range found {
		got = append(got, symbol.Name+", "+*symbol.ContainerName)
	}
	e.expect("the workspace's", got, []string{"guards, unit type in army.e2", "Garrison, unit in austria.csv", "Jaegers, unit in corps.csv"})

	var folds []protocol.FoldingRange
	e.ask("textDocument/foldingRange", e.document("valley.e2"), &folds)
	e.expect("the folds", folds, []protocol.FoldingRange{{StartLine: 0, EndLine: 8}, {StartLine: 1, EndLine: 4}})
}

func TestFormatting(t *testing.T) {
	e := start(t)
	for before, after := range map[string]string{
		"map a {\r\nsize  2 2 # 😀\r\n}\r\n": "map a {\r\n  size 2 2  # 😀\r\n}\r\n",
		"map a\n{\n\n  size 2 2\n}":         "map a {\n  size 2 2\n}\n",
		"map a {\nsize  2 2\n":              "map a {\nsize  2 2\n",
	} {
		e.open("new.e2", before)
		var edits []protocol.TextEdit
		e.ask("textDocument/formatting", e.document("new.e2"), &edits)
		e.expect(before, e.edited("new.e2", edits), after)
	}
}

func TestQuickFixes(t *testing.T) {
	e := start(t)
	for _, c := range []struct{ name, old, mistake, code, fixed string }{
		{"valley.e2", "f f", "F F", "unknown-glyph", "| . . f f . ."},
		{"battle.e2", "map valley", "map valey", "unknown-name", "map valley"},
		{"battle.e2", `  deploy austria from "austria.csv"`, `  deploy austria from "Austria.csv"`, "path-case", "  # allow: path-case\n  deploy"},
	} {
		e.open(c.name, e.texts[c.name])
		e.replace(c.name, c.old, c.mistake)
		params := e.document(c.name)
		params["range"] = e.await(c.name, c.code)[0].Range
		var actions []struct{ Edit protocol.WorkspaceEdit }
		e.ask("textDocument/codeAction", params, &actions)
		e.open(c.name, e.edited(c.name, actions[len(actions)-1].Edit.Changes[e.uri(c.name)]))
		if e.await(c.name); !strings.Contains(e.texts[c.name], c.fixed) {
			t.Errorf("%s was mended to:\n%s", c.code, e.texts[c.name])
		}
	}
}

func TestSemanticTokens(t *testing.T) {
	e := start(t)
	e.open("new.e2", "map e\u0301 \"😀\" { place p A-1 { label left }\n  grid {\n    | f f ~\n  }\n}\n")
	tokens := func(method string, params object) (got []string) {
		var answer protocol.SemanticTokens
		e.ask(method, params, &answer)
		var at protocol.Position
		for token := range slices.Chunk(answer.Data, 5) {
			if token[0] > 0 {
				at.Character = 0
			}
			at.Line, at.Character = at.Line+token[0], at.Character+token[1]
			text := e.excerpt("new.e2", protocol.Range{Start: at, End: protocol.Position{Line: at.Line, Character: at.Character + token[2]}})
			got = append(got, fmt.Sprint(text, ":", tokenTypes[token[3]], ":", token[4]))
		}
		return got
	}
	params := e.document("new.e2")
	all := []string{
		"map:keyword:0", "e\u0301:namespace:1", "place:keyword:0", "p:variable:1", "A-1:number:0", "label:property:0", "left:enumMember:0",
		"grid:keyword:0", "f f:comment:4", "~:keyword:4",
	}
	e.expect("all", tokens("textDocument/semanticTokens/full", params), all)
	params["range"] = protocol.Range{Start: protocol.Position{Line: 2}, End: protocol.Position{Line: 3}}
	e.expect("one line", tokens("textDocument/semanticTokens/range", params), all[8:])
}
