package lsp

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"
	"golang.org/x/tools/txtar"
)

// patience only ends a test that would otherwise hang.
const patience = 2 * time.Minute

// editor is a client of Serve with a copy of testdata/project.txtar for its workspace. It counts in UTF-16.
type editor struct {
	*testing.T
	root        string
	toServer    io.WriteCloser
	fromServer  chan message
	ended       chan error
	texts       map[string]string
	diagnostics map[string][]diagnostic
	requests    int
}

type diagnostic struct {
	Range              protocol.Range
	Severity           int
	Code, Message      string
	RelatedInformation []protocol.DiagnosticRelatedInformation
}

func projectFiles(t testing.TB) map[string]string {
	archive, err := txtar.ParseFile("testdata/project.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

// isolateCache keeps the copies of the standard library out of the real cache.
func isolateCache(t testing.TB) {
	cache := t.TempDir()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, cache)
	}
}

func connect(t *testing.T) *editor {
	isolateCache(t)
	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	e := &editor{
		T: t, root: filepath.Join(t.TempDir(), "my wär #1"), toServer: toServer, fromServer: make(chan message, 1000), ended: make(chan error, 1),
		texts: map[string]string{}, diagnostics: map[string][]diagnostic{},
	}
	for name, text := range projectFiles(t) {
		e.save(name, text)
	}
	go func() { e.ended <- Serve(serverIn, serverOut); serverOut.Close() }()
	go func() {
		defer close(e.fromServer)
		for reader := bufio.NewReader(fromServer); ; {
			var m message
			if frame, err := readFrame(reader); err != nil || json.Unmarshal(frame, &m) != nil {
				return
			}
			e.fromServer <- m
		}
	}()
	t.Cleanup(func() {
		toServer.Close()
		for range e.fromServer {
		}
	})
	return e
}

func start(t *testing.T, encodings ...string) *editor {
	e := connect(t)
	e.ask("initialize", object{"rootUri": e.uri(""), "capabilities": object{
		"general": object{"positionEncodings": encodings},
		"textDocument": object{
			"completion":     object{"completionItem": object{"snippetSupport": true}},
			"documentSymbol": object{"hierarchicalDocumentSymbolSupport": true},
		},
	}}, new(any))
	e.tell("initialized", object{})
	return e
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) uri(name string) string {
	if strings.HasPrefix(name, "untitled:") {
		return name
	}
	return fileURI(nameOfPath(filepath.Join(e.root, name)))
}

func (e *editor) name(uri string) string {
	for name := range e.texts {
		if e.uri(name) == uri {
			return name
		}
	}
	return uri
}

func (e *editor) save(name, text string) {
	path := filepath.Join(e.root, name)
	e.must(os.MkdirAll(filepath.Dir(path), 0o755))
	e.must(os.WriteFile(path, []byte(text), 0o644))
	e.texts[name] = text
}

func (e *editor) tell(method string, params any) {
	e.must(writeFrame(e.toServer, message{Method: method, Params: encoded(params)}))
}

func (e *editor) open(name, text string) {
	e.texts[name] = text
	e.tell("textDocument/didOpen", object{"textDocument": object{"uri": e.uri(name), "text": text}})
}

// replace types over the first place where a text stands in an open file.
func (e *editor) replace(name, old, with string) {
	change := object{"range": protocol.Range{Start: e.find(name, "‸"+old), End: e.find(name, old+"‸")}, "text": with}
	e.texts[name] = strings.Replace(e.texts[name], old, with, 1)
	e.tell("textDocument/didChange", object{"textDocument": object{"uri": e.uri(name)}, "contentChanges": []object{change}})
}

func (e *editor) next() message {
	e.Helper()
	select {
	case m := <-e.fromServer:
		switch m.Method {
		case "window/logMessage":
			e.Fatalf("the server failed: %s", m.Params)
		case "textDocument/publishDiagnostics":
			var params struct {
				URI         string
				Diagnostics []diagnostic
			}
			e.must(json.Unmarshal(m.Params, &params))
			e.diagnostics[e.name(params.URI)] = params.Diagnostics
		}
		if m.Version == "" {
			e.Fatal("the server has ended")
		}
		return m
	case <-time.After(patience):
		e.Fatalf("the server says no more; the diagnostics are %+v", e.diagnostics)
		return message{}
	}
}

func (e *editor) response() message {
	for {
		if m := e.next(); m.Method == "" {
			return m
		}
	}
}

func (e *editor) try(method string, params, result any) *failure {
	e.requests++
	e.must(writeFrame(e.toServer, message{ID: encoded(e.requests), Method: method, Params: encoded(params)}))
	m := e.response()
	if m.Error == nil {
		e.must(json.Unmarshal(m.Result, result))
	}
	return m.Error
}

func (e *editor) ask(method string, params, result any) {
	e.Helper()
	if failed := e.try(method, params, result); failed != nil {
		e.Fatalf("%s: %s", method, failed.Message)
	}
}

// await waits until a file has diagnostics with just these codes.
func (e *editor) await(name string, codes ...string) []diagnostic {
	e.Helper()
	for {
		if got, sent := e.diagnostics[name]; sent && slices.EqualFunc(got, codes, func(d diagnostic, code string) bool { return d.Code == code }) {
			return got
		}
		e.next()
	}
}

// find gives the position of the ‸ in an excerpt of a file.
func (e *editor) find(name, excerpt string) protocol.Position {
	e.Helper()
	before, after, _ := strings.Cut(excerpt, "‸")
	at := strings.Index(e.texts[name], before+after)
	if at < 0 {
		e.Fatalf("%s has no %q", name, excerpt)
	}
	lines := strings.Split(e.texts[name][:at+len(before)], "\n")
	return protocol.Position{Line: uint32(len(lines) - 1), Character: uint32(len(utf16.Encode([]rune(lines[len(lines)-1]))))}
}

func (e *editor) document(name string) object {
	return object{"textDocument": object{"uri": e.uri(name)}}
}

func (e *editor) at(name, excerpt string) object {
	e.Helper()
	params := e.document(name)
	params["position"] = e.find(name, excerpt)
	return params
}

func (e *editor) split(name string, r protocol.Range) (before, inside, after string) {
	text := e.texts[name]
	start, end := r.IndexesIn(text)
	return text[:start], text[start:end], text[end:]
}

func (e *editor) excerpt(name string, r protocol.Range) string {
	_, inside, _ := e.split(name, r)
	return inside
}

// edited gives a file's text after some edits.
func (e *editor) edited(name string, edits []protocol.TextEdit) string {
	defer func(text string) { e.texts[name] = text }(e.texts[name])
	slices.SortFunc(edits, func(a, b protocol.TextEdit) int {
		return cmp.Or(cmp.Compare(b.Range.Start.Line, a.Range.Start.Line), cmp.Compare(b.Range.Start.Character, a.Range.Start.Character))
	})
	for _, edit := range edits {
		before, _, after := e.split(name, edit.Range)
		e.texts[name] = before + edit.NewText + after
	}
	return e.texts[name]
}

func (e *editor) expect(what string, got, want any) {
	e.Helper()
	if got, want := string(encoded(got)), string(encoded(want)); got != want {
		e.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}
