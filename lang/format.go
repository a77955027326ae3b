package lang

import (
	"e2/lang/internal/diag"
	"e2/lang/internal/format"
	"e2/lang/internal/source"
)

// Format gives a source file, however it was saved, in the canonical layout as UTF-8. It builds to the same bytes.
// A file with syntax errors gives only their diagnostics, which name it by the path.
func Format(path string, data []byte) (formatted []byte, diagnostics []Diagnostic) {
	var diags diag.List
	if len(data) > source.MaxSourceSize {
		diags.Errorf(source.NewFile(path, nil).Span(0, 0), diag.Limit, "this file is larger than the limit of %d MiB", source.MaxSourceSize>>20)
	} else if text, ok := format.File(source.NewFile(path, data), &diags); ok {
		return []byte(text), nil
	}
	for _, d := range diags.Sorted() {
		diagnostics = append(diagnostics, publish(d))
	}
	return nil, diagnostics
}
