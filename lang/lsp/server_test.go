package lsp

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

func TestLifeCycle(t *testing.T) {
	e := connect(t)
	e.expect("before initialize", e.try("workspace/symbol", object{}, new(any)).Code, notInitialized)
	e.ask("initialize", object{"capabilities": object{"workspace": object{"didChangeWatchedFiles": object{"dynamicRegistration": true}}}}, new(any))
	e.tell("initialized", object{})
	e.expect("the server's request", e.next().Method, "client/registerCapability")
	e.must(writeFrame(e.toServer, message{ID: encoded("watch"), Result: encoded(nil)}))
	e.expect("a second initialize", e.try("initialize", object{}, new(any)).Code, invalidRequest)
	e.ask("shutdown", nil, new(any))
	e.expect("after shutdown", e.try("workspace/symbol", object{}, new(any)).Code, invalidRequest)
	e.tell("exit", nil)
	e.must(<-e.ended)

	e = start(t)
	if e.tell("exit", nil); <-e.ended == nil {
		t.Error("exit without shutdown is no failure")
	}
}

func TestMalformedMessages(t *testing.T) {
	e := start(t)
	for _, c := range []struct {
		before, body string
		code         int
	}{
		{"", `{"id":`, parseError},
		{"", ``, parseError},
		{"", `[1]`, invalidRequest},
		{"", `{"id":1,"method":7}`, invalidRequest},
		{"", `{"id":1,"method":"dance"}`, methodNotFound},
		{"", `{"id":1,"method":"textDocument/hover","params":{"position":{"line":-1}}}`, invalidParams},
		{"Content-Length: many\r\n\r\n{}", `{"id":"x","method":"dance"}`, methodNotFound},
		{"Content-Length: 99999999999999\r\n\r\nnoise\n", `{"id":1,"method":"dance"}`, methodNotFound},
	} {
		_, err := io.WriteString(e.toServer, fmt.Sprintf("%scontent-length: %d\r\nContent-Type: x\r\n\r\n%s", c.before, len(c.body), c.body))
		e.must(err)
		e.expect(c.before+c.body, e.response().Error.Code, c.code)
	}
	e.tell("textDocument/didChange", e.document("never opened.e2"))
	var hover any
	e.ask("textDocument/hover", e.document("missing.e2"), &hover)
	e.expect("hover in a missing file", hover, nil)
}

func TestDiagnosticsFollowTheTyping(t *testing.T) {
	e := start(t)
	e.open("valley.e2", e.texts["valley.e2"])
	e.await("valley.e2")
	e.replace("valley.e2", "road west_end", "road west_ned")
	d := e.await("valley.e2", "unknown-name")[0] // once, though three sources read the file
	e.expect("the mistake", []any{e.excerpt("valley.e2", d.Range), d.Severity, strings.Contains(d.Message, "\nhelp: did you mean")}, []any{"west_ned", 1, true})

	e.replace("valley.e2", "road west_ned mill", "place mill A-1")
	related := e.await("valley.e2", "duplicate")[0].RelatedInformation[0]
	e.expect("the related place", related.Location.Range.Start, e.find("valley.e2", "place ‸mill"))

	e.replace("valley.e2", "map valley", "map dale")
	e.await("battle.e2", "unknown-name")
	e.tell("textDocument/didClose", e.document("valley.e2"))
	e.await("battle.e2")
	e.await("valley.e2")
}

func TestDiagnosticsFollowTheDisk(t *testing.T) {
	e := start(t)
	e.open("battle.e2", e.texts["battle.e2"])
	e.await("battle.e2")
	sound := e.texts["austria.csv"]
	e.save("austria.csv", "Type,At,Name\nInfantri,mill,Garrison\n")
	e.expect("the cell", e.excerpt("austria.csv", e.await("austria.csv", "unknown-name")[0].Range), "Infantri")
	e.open("austria.csv", sound)
	e.await("austria.csv")

	e.must(os.Remove(filepath.Join(e.root, "valley.e2")))
	e.await("battle.e2", "unreadable-file")
	e.save("valley.e2", e.texts["valley.e2"])
	e.ask("workspace/symbol", object{}, new(any)) // this compiles before the server has noticed the change
	e.await("battle.e2")

	e.save("more/new.e2", "mapp x\n")
	e.tell("workspace/didChangeWatchedFiles", object{})
	for len(e.diagnostics["more/new.e2"]) == 0 {
		e.next()
	}
	e.tell("workspace/didChangeWorkspaceFolders", object{"event": object{"removed": []object{{"uri": e.uri("")}}}})
	e.await("more/new.e2")
}

func TestUntitledBuffersImportFromTheWorkspace(t *testing.T) {
	e := start(t)
	e.open("untitled:Untitled-1", "import \"valley.e2\"\nmap wet extends valley { fill swamp mil }\n")
	e.await("untitled:Untitled-1", "unknown-name")
	e.replace("untitled:Untitled-1", "mil", "mill")
	e.await("untitled:Untitled-1")
}

func TestPositionsInEachEncoding(t *testing.T) {
	const before = "\ufeffmap\u00a0cafe\u0301 \"😀\" { size 2 2 "
	for name, column := range map[string]uint32{"utf-8": 33, "utf-16": 27, "utf-32": 26, "ebcdic": 27} {
		e := start(t, name)
		e.open("odd.e2", before+"forrest }\r\n\rmap b { size 1 1 x }")
		mistakes := e.await("odd.e2", "unknown-name", "unknown-name")
		word := protocol.Range{Start: protocol.Position{Character: column}, End: protocol.Position{Character: column + 7}}
		e.expect(name, mistakes[0].Range, word)
		e.expect(name+", after CRLF and CR", mistakes[1].Range.Start, protocol.Position{Line: 2, Character: 17})

		params := e.document("odd.e2")
		params["contentChanges"], params["position"] = []object{{"range": word, "text": "forest"}}, word.Start
		e.tell("textDocument/didChange", params)
		var hover protocol.Hover
		e.ask("textDocument/hover", params, &hover)
		word.End.Character--
		e.expect(name+", hover", hover.Range, word)
	}
}

func TestPositionsInFilesOnDiskAreThoseOfTheDecodedText(t *testing.T) {
	e := start(t)
	e.save("marked.e2", "\ufeffmap a { size 1 1 x }")
	e.save("latin.e2", "map \xe9 { size 1 1 x } # allow: encoding")
	e.tell("textDocument/didSave", object{})
	for _, name := range []string{"marked.e2", "latin.e2"} {
		e.expect(name, e.await(name, "unknown-name")[0].Range.Start.Character, 17)
	}
}
