package lang_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine/scenario"
	"e2/lang"
)

// project is file names and their contents. Its entry is main.e2.
type project map[string]string

func (p project) compile() *lang.Result {
	files := fstest.MapFS{}
	for name, text := range p {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return lang.Compile(files, "main.e2")
}

func show(diagnostics []lang.Diagnostic) string {
	var text strings.Builder
	for _, d := range diagnostics {
		text.WriteString(d.Text(false))
	}
	return text.String()
}

// sound gives the result of a project that must have no error.
func (p project) sound(t *testing.T) *lang.Result {
	t.Helper()
	result := p.compile()
	if lang.HasErrors(result.Diagnostics) {
		t.Fatalf("unexpected errors:\n%s", show(result.Diagnostics))
	}
	return result
}

func (p project) scenario(t *testing.T) *scenario.Scenario {
	t.Helper()
	scenarios := p.sound(t).Scenarios
	return scenarios[len(scenarios)-1]
}

// only gives the one diagnostic that a project must have.
func (p project) only(t *testing.T) lang.Diagnostic {
	t.Helper()
	result := p.compile()
	if len(result.Diagnostics) != 1 {
		t.Fatalf("want one diagnostic, got %d:\n%s", len(result.Diagnostics), show(result.Diagnostics))
	}
	return result.Diagnostics[0]
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
