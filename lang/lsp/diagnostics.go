package lsp

import (
	"maps"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// planChecks lists the sources to compile. Those that were never compiled and are not open come last, so that the
// author does not wait for a large workspace.
func (s *server) planChecks() {
	if !s.changed && !s.unpublished && !slices.ContainsFunc(slices.Collect(maps.Values(s.analyses)), (*analysis).isStale) {
		return
	}
	if !s.changed {
		s.onDisk = nil // a file that was deleted is no longer a source
	}
	var urgent, later []string
	for _, name := range s.sources() {
		if a := s.analyses[name]; a == nil && s.buffers[name] == nil {
			later = append(later, name)
		} else if a == nil || a.isStale() {
			urgent = append(urgent, name)
		}
	}
	s.changed, s.unchecked = false, append(urgent, publishStep)
	if later != nil {
		s.unchecked = slices.Concat(s.unchecked, later, []string{publishStep})
	}
}

// publishStep stands among the unchecked files where the results so far are to be sent.
const publishStep = ""

func (s *server) checkNext() {
	name := s.unchecked[0]
	if s.unchecked = s.unchecked[1:]; name == publishStep {
		s.publish()
	} else {
		s.analysisOf(name)
	}
}

// finding is a diagnostic and the analysis that it is from.
type finding struct {
	*diag.Diagnostic
	from *analysis
	// at is where it is shown, which is never in the standard library.
	at source.Span
}

// findings holds each mistake once, though every importer of its file finds it again.
func findings(analyses []*analysis) (found []finding) {
	type mistake struct {
		name string
		at   int32
		code diag.Code
	}
	seen := map[mistake]bool{}
	for _, a := range analyses {
		for _, d := range a.diagnostics {
			f := finding{d, a, d.Span}
			if a.isStandard(d.Span) {
				f.at = a.textOf(a.entry).Span(0, 0)
				if i := slices.IndexFunc(d.Related, func(r diag.Related) bool { return !a.isStandard(r.Span) }); i >= 0 {
					f.at = d.Related[i].Span.Part(0, 0)
				}
			}
			if key := (mistake{d.Span.File.Path, d.Span.Start, d.Code}); !seen[key] {
				seen[key], found = true, append(found, f)
			}
		}
	}
	return found
}

func (f finding) published() protocol.Diagnostic {
	d := protocol.Diagnostic{
		Range: f.from.textOf(f.at.File.Path).rangeOf(f.at), Severity: new(protocol.DiagnosticSeverityError),
		Code: &protocol.IntegerOrString{Value: string(f.Code)}, Source: new("e2c"), Message: f.Message,
	}
	if f.Warning {
		*d.Severity = protocol.DiagnosticSeverityWarning
	}
	if f.Help != "" {
		d.Message += "\nhelp: " + f.Help
	}
	for _, related := range f.Related {
		if location, ok := f.from.locate(related.Span); ok {
			d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: location, Message: related.Message})
		}
	}
	return d
}

// publish sends the diagnostics of each file in which they have changed.
func (s *server) publish() {
	var analyses []*analysis
	for _, name := range s.sources() {
		if a := s.analyses[name]; a != nil {
			analyses = append(analyses, a)
		}
	}
	byURI := map[string][]protocol.Diagnostic{}
	for _, b := range s.buffers {
		byURI[b.uri] = []protocol.Diagnostic{}
	}
	for _, f := range findings(analyses) {
		uri := s.uriOf(f.at.File.Path)
		byURI[uri] = append(byURI[uri], f.published())
	}
	// Clearing comes first, since a file that was opened or closed may now have another spelling of its URI.
	const method = "textDocument/publishDiagnostics"
	for uri := range s.shown {
		if byURI[uri] == nil {
			s.notify(method, protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: []protocol.Diagnostic{}})
		}
	}
	shown := map[string]string{}
	for uri, diagnostics := range byURI {
		params := encoded(protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: diagnostics})
		// An editor moves its marks as the text is edited, so those of an open file are set right even if they are the same.
		if shown[uri] = string(params); shown[uri] != s.shown[uri] || len(diagnostics) > 0 && s.buffers[s.nameOf(uri)] != nil {
			s.send(message{Method: method, Params: params})
		}
	}
	s.shown, s.unpublished = shown, false
}
