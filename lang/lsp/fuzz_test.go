package lsp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// FuzzEditing takes a stretch out of a text, as if it were still to be typed, and asks everything at that place.
func FuzzEditing(f *testing.F) {
	isolateCache(f)
	root, files := nameOfPath(filepath.Join(f.TempDir(), "project")), projectFiles(f)
	for name, text := range files {
		for at := 0; at < len(text) && hasExtension(name, ".e2"); at += 37 {
			f.Add(text, uint16(at), uint8(at%5*at))
		}
	}
	f.Add("\ufeffmap\u00a0e\u0301 \"😀\r\n{ # allow: \r| \"\"\"", uint16(9), uint8(0))
	f.Fuzz(func(t *testing.T, text string, at uint16, length uint8) {
		var out bytes.Buffer
		s := newServer(&out)
		send := func(method string, params object) {
			s.receive(encoded(message{ID: encoded(1), Method: method, Params: encoded(params)}))
		}
		send("initialize", object{"capabilities": object{"general": object{"positionEncodings": []encoding{inUTF8, inUTF16, inUTF32}[length%3:]}}})
		for name, text := range files {
			s.open(fileURI(root+"/"+name), "", text)
		}
		start := int(at) % (len(text) + 1)
		lines := splitLines(text[:start])
		position := protocol.Position{Line: uint32(len(lines) - 1), Character: s.encoding.width(lines[len(lines)-1])}
		document := object{"uri": fileURI(root + "/new.e2"), "text": text[:start] + text[min(start+int(length), len(text)):]}
		params := object{"textDocument": document, "position": position, "range": protocol.Range{End: position}, "newName": "other"}
		for method := range strings.FieldsSeq(`didOpen completion signatureHelp hover definition references documentHighlight
			prepareRename rename documentSymbol foldingRange formatting codeAction semanticTokens/range`) {
			send("textDocument/"+method, params)
		}
		s.publish()
		for reader := bufio.NewReader(&out); ; {
			frame, err := readFrame(reader)
			if err != nil {
				return
			}
			var m message
			if json.Unmarshal(frame, &m) != nil || m.Error != nil && m.Error.Code != requestFailed || m.Method == "window/logMessage" || bytes.Contains(frame, []byte(`"code":"internal"`)) {
				t.Fatalf("%s", frame)
			}
		}
	})
}
