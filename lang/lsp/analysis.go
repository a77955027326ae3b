package lsp

import (
	"iter"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/build"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// analysis is one compilation: a source and all that it names.
type analysis struct {
	entry       string
	files       *overlay
	index       index.Index
	diagnostics []*diag.Diagnostic
	texts       map[string]*text
}

// analyse reads each draft in place of its file.
func (w *workspace) analyse(entry string, drafts map[string]string) (a *analysis) {
	a = &analysis{entry: entry, files: &overlay{w, drafts, map[string]stamp{}, map[string][]byte{}}, texts: map[string]*text{}}
	var diags diag.List
	defer func() {
		// One file that trips the compiler must not stop the checking of the others.
		if cause := recover(); cause != nil {
			diags.Errorf(source.NewFile(entry, nil).Span(0, 0), diag.Internal, "the compiler failed on this file: %v", cause)
		}
		a.diagnostics = diags.Sorted()
	}()
	build.Compile(a.files, entry, &diags, build.Options{Index: &a.index})
	return a
}

func (a *analysis) isStale() bool {
	for name, then := range a.files.stamps {
		if a.files.w.stampOf(name) != then {
			return true
		}
	}
	return false
}

func (a *analysis) hasRead(name string) bool {
	_, read := a.files.contents[name]
	return read
}

func (a *analysis) isStandard(span source.Span) bool {
	return slices.ContainsFunc(a.index.Files, func(f index.File) bool { return f.Standard && f.Text == span.File })
}

// isBuilt tells an imported .MAP, .TEC or .ICL, whose places are in the source that it decompiles to.
func (a *analysis) isBuilt(name string) bool {
	return a.hasRead(name) && a.fileNamed(name).Standard
}

// textOf gives a file as it was when it was compiled.
func (a *analysis) textOf(name string) *text {
	if a.texts[name] == nil {
		written := string(a.files.contents[name])
		if f := a.fileNamed(name); f.Standard {
			written = f.Text.Text
		} else if !a.files.stamps[name].open {
			written = source.Decode(a.files.contents[name])
		}
		a.texts[name] = newText(name, written, a.files.w.encoding)
	}
	return a.texts[name]
}

// fileNamed gives a file with nothing in it for what is not source.
func (a *analysis) fileNamed(name string) index.File {
	for _, f := range a.index.Files {
		if f.Text.Path == name {
			return f
		}
	}
	return index.File{}
}

// locate leads to a copy of a source that is not on the disk, and fails if that cannot be written.
func (a *analysis) locate(span source.Span) (_ protocol.Location, ok bool) {
	name := span.File.Path
	if a.isStandard(span) {
		if name, ok = readOnlyCopy(name, span.File.Text); !ok {
			return protocol.Location{}, false
		}
	}
	return protocol.Location{URI: a.files.w.uriOf(name), Range: a.textOf(span.File.Path).rangeOf(span)}, true
}

// view is one file of an analysis.
type view struct {
	*analysis
	text *text
}

func (v view) holds(span source.Span) bool { return span.File.Path == v.text.Path }

func (v view) body() schema.Body { return v.fileNamed(v.text.Path).Body }

// statements yields each statement of a body before those inside it.
func statements(body schema.Body) iter.Seq[*schema.Node] {
	return func(yield func(*schema.Node) bool) {
		for _, n := range body.Nodes {
			if !yield(n) || n.Order != nil && !yield(n.Order) {
				return
			}
			for inner := range statements(n.Body) {
				if !yield(inner) {
					return
				}
			}
		}
	}
}

// visitExpr calls visit for an expression and then for each of its parts.
func visitExpr(e *syntax.Expr, visit func(*syntax.Expr)) {
	visit(e)
	for _, part := range e.Args {
		visitExpr(part, visit)
	}
}

// cursor is an offset in a view.
type cursor struct {
	view
	at int32
}

func (c cursor) touches(span source.Span) bool {
	return span.Start <= c.at && c.at <= span.End && c.holds(span)
}

// uses gives each meaning of the name at the cursor.
func (c cursor) uses() (uses []index.Use) {
	for _, use := range c.index.Uses {
		if c.touches(use.Span) && (uses == nil || use.Span == uses[0].Span) {
			uses = append(uses, use)
		}
	}
	return uses
}

// statement gives the innermost statement at the cursor, or nil.
func (c cursor) statement() (innermost *schema.Node) {
	for n := range statements(c.body()) {
		if c.touches(n.Span) {
			innermost = n
		}
	}
	return innermost
}

// scope gives the innermost scope at the cursor, or an empty one.
func (c cursor) scope() (innermost index.Scope) {
	for _, scope := range c.index.Scopes {
		if c.touches(scope.Span) && scope.Span.Start >= innermost.Span.Start {
			innermost = scope
		}
	}
	return innermost
}
