package lsp

import (
	"encoding/json"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

type handler func(s *server, params json.RawMessage) (any, *failure)

// handlerOf is no map, so that the other commands do not pay for building one.
func handlerOf(method string) handler {
	switch method {
	case "initialize":
		return request((*server).initialize)
	case "initialized":
		return notice((*server).askForFileEvents)
	case "shutdown":
		return notice(func(s *server, _ any) { s.shutDown = true })
	case "textDocument/didOpen":
		return notice((*server).didOpen)
	case "textDocument/didChange":
		return notice((*server).didChange)
	case "textDocument/didClose":
		return notice((*server).didClose)
	case "textDocument/didSave", "workspace/didChangeWatchedFiles":
		return notice(func(s *server, _ any) { s.onDisk = nil })
	case "workspace/didChangeWorkspaceFolders":
		return notice((*server).didChangeFolders)
	case "textDocument/completion":
		return request((*server).complete)
	case "textDocument/signatureHelp":
		return request((*server).signatureHelp)
	case "textDocument/hover":
		return request((*server).hover)
	case "textDocument/definition":
		return request((*server).definition)
	case "textDocument/references":
		return request((*server).references)
	case "textDocument/documentHighlight":
		return request((*server).highlight)
	case "textDocument/prepareRename":
		return request((*server).prepareRename)
	case "textDocument/rename":
		return request((*server).rename)
	case "textDocument/documentSymbol":
		return request((*server).documentSymbols)
	case "workspace/symbol":
		return request((*server).workspaceSymbols)
	case "textDocument/foldingRange":
		return request((*server).foldingRanges)
	case "textDocument/formatting":
		return request((*server).format)
	case "textDocument/codeAction":
		return request((*server).codeActions)
	case "textDocument/semanticTokens/full", "textDocument/semanticTokens/range":
		return request((*server).semanticTokens)
	}
	return nil
}

func request[Params any](answer func(*server, Params) (any, *failure)) handler {
	return func(s *server, written json.RawMessage) (any, *failure) {
		var params Params
		if written != nil {
			if err := json.Unmarshal(written, &params); err != nil {
				return nil, failf(invalidParams, "the parameters cannot be read: %v", err)
			}
		}
		return answer(s, params)
	}
}

// notice handles a message after which the diagnostics may be out of date.
func notice[Params any](take func(*server, Params)) handler {
	return request(func(s *server, params Params) (any, *failure) {
		take(s, params)
		s.changed = true
		return nil, nil
	})
}

// capabilities are those of the editor that change an answer.
type capabilities struct {
	General   struct{ PositionEncodings []encoding }
	Workspace struct {
		DidChangeWatchedFiles struct{ DynamicRegistration bool }
	}
	TextDocument struct {
		Completion     struct{ CompletionItem struct{ SnippetSupport bool } }
		DocumentSymbol struct{ HierarchicalDocumentSymbolSupport bool }
	}
}

type initializeParams struct {
	RootURI          string
	WorkspaceFolders []protocol.WorkspaceFolder
	Capabilities     capabilities
}

type object = map[string]any

func (s *server) initialize(p initializeParams) (any, *failure) {
	s.initialized, s.editor = true, p.Capabilities
	offered := s.editor.General.PositionEncodings
	if i := slices.IndexFunc(offered, func(e encoding) bool { return e == inUTF8 || e == inUTF16 || e == inUTF32 }); i >= 0 {
		s.encoding = offered[i]
	}
	if len(p.WorkspaceFolders) == 0 {
		p.WorkspaceFolders = []protocol.WorkspaceFolder{{URI: p.RootURI}}
	}
	s.changeRoots(p.WorkspaceFolders, nil)
	return object{
		"serverInfo": object{"name": "e2c"},
		"capabilities": object{
			"positionEncoding":           s.encoding,
			"textDocumentSync":           object{"openClose": true, "change": protocol.TextDocumentSyncKindIncremental, "save": object{"includeText": false}},
			"completionProvider":         object{"triggerCharacters": []string{`"`, "/", "(", "."}},
			"signatureHelpProvider":      object{"triggerCharacters": []string{"(", ","}},
			"hoverProvider":              true,
			"definitionProvider":         true,
			"referencesProvider":         true,
			"documentHighlightProvider":  true,
			"renameProvider":             object{"prepareProvider": true},
			"documentSymbolProvider":     true,
			"workspaceSymbolProvider":    true,
			"foldingRangeProvider":       true,
			"documentFormattingProvider": true,
			"codeActionProvider":         object{"codeActionKinds": []string{protocol.CodeActionKindQuickFix}},
			"semanticTokensProvider":     object{"full": true, "range": true, "legend": object{"tokenTypes": tokenTypes, "tokenModifiers": tokenModifiers}},
			"workspace":                  object{"workspaceFolders": object{"supported": true, "changeNotifications": true}},
		},
	}, nil
}

func (s *server) askForFileEvents(any) {
	if s.editor.Workspace.DidChangeWatchedFiles.DynamicRegistration {
		s.send(message{ID: encoded("watch"), Method: "client/registerCapability", Params: encoded(protocol.RegistrationParams{Registrations: []protocol.Registration{{
			ID: "watch", Method: "workspace/didChangeWatchedFiles", RegisterOptions: object{"watchers": []object{{"globPattern": "**/*.{e2,csv}"}}},
		}}})})
	}
}

func (s *server) didOpen(p protocol.DidOpenTextDocumentParams) {
	if p.TextDocument.URI != "" {
		s.open(p.TextDocument.URI, p.TextDocument.LanguageID, p.TextDocument.Text)
	}
}

type changeParams struct {
	TextDocument   protocol.TextDocumentIdentifier
	ContentChanges []protocol.TextDocumentContentChangeEvent
}

func (s *server) didChange(p changeParams) {
	b := s.buffers[s.nameOf(p.TextDocument.URI)]
	if b == nil {
		return
	}
	for _, change := range p.ContentChanges {
		if change.Range == nil {
			b.text = change.Text
		} else {
			b.text = s.encoding.replace(b.text, *change.Range, change.Text)
		}
	}
}

func (s *server) didClose(p protocol.DidCloseTextDocumentParams) { s.close(p.TextDocument.URI) }

func (s *server) didChangeFolders(p protocol.DidChangeWorkspaceFoldersParams) {
	s.changeRoots(p.Event.Added, p.Event.Removed)
}
