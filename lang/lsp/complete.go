package lsp

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/stdlib"
)

// completer gathers what may be written at a site, the likeliest first.
type completer struct {
	*site
	w        *workspace
	snippets bool
	// known compiles the mended text, and so is called only where names are wanted.
	known   func() []*index.Symbol
	items   []protocol.CompletionItem
	offered map[string]bool
}

// offer is one completion. It inserts its label, unless it has a snippet and the editor takes those.
type offer struct {
	label, snippet, detail, doc string
	kind                        protocol.CompletionItemKind
}

// siteOf gives nil outside the open sources.
func (s *server) siteOf(p protocol.TextDocumentPositionParams) *site {
	name := s.nameOf(p.TextDocument.URI)
	if b := s.buffers[name]; b != nil && b.isSource {
		t := newText(name, b.text, s.encoding)
		return siteAt(t, t.offset(p.Position))
	}
	return nil
}

func (s *server) complete(p protocol.TextDocumentPositionParams) (any, *failure) {
	c := &completer{
		site: s.siteOf(p), w: s.workspace, snippets: s.editor.TextDocument.Completion.CompletionItem.SnippetSupport,
		items: []protocol.CompletionItem{}, offered: map[string]bool{},
	}
	c.known = sync.OnceValue(func() []*index.Symbol {
		a := s.analyse(c.text.Path, map[string]string{c.text.Path: c.mended})
		return slices.Concat(cursor{view{a, c.text}, c.anchor}.scope().Symbols, a.fileNamed(c.text.Path).Symbols)
	})
	switch {
	case c.site == nil:
	case c.inside.Kind == syntax.CommentLexeme:
		c.warningCodes()
	case c.block == nil:
	case c.inRow():
		c.cell()
	default:
		c.statement(c.block, c.before)
	}
	return c.items, nil
}

func (c *completer) inString() bool { return c.inside.Kind == syntax.StringLexeme }
func (c *completer) inRow() bool    { return c.inside.Kind == syntax.RowLexeme }

func (c *completer) add(o offer) {
	if c.offered[o.label] {
		return
	}
	c.offered[o.label] = true
	item := protocol.CompletionItem{Label: o.label, Kind: &o.kind, SortText: new(fmt.Sprintf("%05d", len(c.items)))}
	edit := protocol.TextEdit{Range: c.text.rangeOf(c.typed), NewText: o.label}
	if o.snippet != "" && c.snippets {
		edit.NewText, item.InsertTextFormat = o.snippet, new(protocol.InsertTextFormatSnippet)
	}
	if c.inside.Unclosed && o.kind != protocol.CompletionItemKindFolder {
		edit.NewText += `"`
	}
	if o.detail != "" {
		item.Detail = &o.detail
	}
	if o.doc != "" {
		item.Documentation = markdown(o.doc)
	}
	item.TextEdit = edit
	c.items = append(c.items, item)
}

func (c *completer) words(kind protocol.CompletionItemKind, words ...string) {
	for _, word := range words {
		if !c.inString() {
			c.add(offer{label: word, kind: kind})
		}
	}
}

func (c *completer) choices(words ...string) {
	c.words(protocol.CompletionItemKindEnumMember, words...)
}

// quoted offers what stands in quotes, with them if the author has not typed the first.
func (c *completer) quoted(o offer) {
	if o.label = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(o.label); !c.inString() {
		o.label = `"` + o.label + `"`
	}
	c.add(o)
}

// restOfLine is what follows the word that is being typed.
func (c *completer) restOfLine() string {
	return strings.TrimSpace(c.text.Text[c.typed.End:c.text.Line(c.text.LineOf(int(c.typed.End))).End])
}

func (c *completer) statement(block *schema.Block, before []syntax.Piece) {
	if len(before) == 0 {
		c.heads(block)
		return
	}
	word := wordFor(block, textOf(before[0]))
	if word == nil {
		return
	}
	if word != block.Entry {
		before = before[1:]
	}
	switch {
	case endsInCount(word, before):
		c.choices(append([]string{"turns"}, scenario.TimeUnits()...)...)
		if word.Name == "turn" || word.Name == "at" {
			c.words(protocol.CompletionItemKindKeyword, "chance")
		}
	case len(word.Args) > 0 && word.Args[0].Kind == schema.Condition:
		c.conditionOf(word, before)
	case len(word.Args) == 1 && word.Args[0].Kind == schema.Order:
		c.statement(schema.Orders, before)
	default:
		args, keywords := nextArguments(word, before)
		for _, arg := range args {
			c.argument(word, arg)
		}
		c.words(protocol.CompletionItemKindKeyword, keywords...)
	}
}

func (c *completer) heads(block *schema.Block) {
	if block.Entry != nil {
		c.argument(block.Entry, &block.Entry.Args[0])
	}
	// A snippet would double the arguments of a statement that has them.
	rest := c.restOfLine()
	alone := rest == "" || strings.ContainsAny(rest[:1], ";}#")
	for _, word := range block.Words {
		given := slices.ContainsFunc(c.written.Statements, func(s *syntax.Statement) bool { return s.Head.IsWord(word.Name) })
		if given && word.Use == schema.Once || c.inString() {
			continue
		}
		o := offer{label: word.Name, kind: protocol.CompletionItemKindKeyword, detail: word.Usages()[0], doc: wordDoc(word)}
		if alone {
			o.snippet = snippetOf(word, block)
		}
		c.add(o)
	}
}

// snippetOf has a stop for each argument that the statement needs, or nearly always has.
func snippetOf(word *schema.Word, in *schema.Block) string {
	parts, defaults := []string{word.Name}, strings.Fields(word.Default)
	for i, arg := range word.Args {
		if arg.Optional && !word.Required && arg.Name != "FORCE" && !(arg.Kind == schema.Area && arg.Repeats) {
			continue
		}
		stop := fmt.Sprintf("${%d:%s}", i+1, arg.Name)
		switch {
		case arg.Kind == schema.Choice:
			stop = fmt.Sprintf("${%d|%s|}", i+1, strings.Join(arg.Choices, ","))
		case arg.Kind == schema.Text || arg.Kind == schema.Times:
			stop = `"` + stop + `"`
		case arg.Kind == schema.Duration:
			stop += " turns"
		case i < len(defaults):
			stop = fmt.Sprintf("${%d:%s}", i+1, defaults[i])
		}
		parts = append(parts, strings.TrimSpace(arg.Keyword+" "+stop))
	}
	takesTable := slices.ContainsFunc(word.Args, func(arg schema.Arg) bool { return arg.Name == "file.csv" })
	if word.NeedsBlock || takesTable || word.Block == schema.Unit || word.Block != nil && in == schema.File {
		parts = append(parts, "{\n\t$0\n}")
	}
	return strings.Join(parts, " ")
}

// paths offers what is in the folder that has been typed so far.
func (c *completer) paths(extensions []string) {
	typed := ""
	if c.inString() {
		typed = c.text.Text[c.typed.Start:c.at]
		typed = typed[:1+strings.LastIndexAny(typed, `/\`)]
		c.typed.Start += int32(len(typed))
	}
	folder, isImport := source.Resolve(c.text.Path, typed), extensions[0] == ".e2"
	if isImport && (typed == "" || typed == "std/") {
		standard, _ := fs.Glob(stdlib.Files, "*.e2")
		for _, name := range standard {
			if !slices.Contains(stdlib.Prelude(), name) {
				c.quoted(offer{label: strings.TrimPrefix("std/"+strings.TrimSuffix(name, ".e2"), typed), kind: protocol.CompletionItemKindModule})
			}
		}
	}
	files := slices.Sorted(maps.Keys(c.w.buffers))
	entries, _ := os.ReadDir(pathOf(folder))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if !entry.IsDir() {
			files = append(files, path.Join(folder, entry.Name()))
		} else if c.inString() {
			c.add(offer{label: entry.Name() + "/", kind: protocol.CompletionItemKindFolder})
		}
	}
	for _, name := range files {
		if path.Dir(name) == folder && name != c.text.Path && hasExtension(name, extensions...) {
			c.quoted(offer{label: path.Base(name), kind: protocol.CompletionItemKindFile})
		}
	}
}

func (c *completer) warningCodes() {
	comment := strings.ToLower(c.text.Text[c.inside.Span.Start:c.typed.Start])
	if listing, _ := regexp.MatchString(`^#\s*allow:(\s*[\w-]+\s*,)*\s*$`, comment); listing {
		for _, e := range diag.Explanations() {
			if e.Warning && !strings.Contains(comment, string(e.Code)) {
				c.add(offer{label: string(e.Code), kind: protocol.CompletionItemKindEnumMember, detail: e.Summary, doc: e.Text})
			}
		}
	}
}
