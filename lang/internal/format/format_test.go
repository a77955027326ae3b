package format_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"e2/lang/internal/diag"
	"e2/lang/internal/format"
	"e2/lang/internal/source"
)

func formatted(t *testing.T, text string) string {
	t.Helper()
	var diags diag.List
	out, ok := format.File(source.NewFile("a.e2", []byte(text)), &diags)
	if !ok {
		t.Fatal(diags.Sorted()[0].Message)
	}
	return out
}

// The archive holds pairs: a text as it was typed, and as it is laid out.
func TestLayouts(t *testing.T) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "layouts.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(archive.Files); i += 2 {
		t.Run(archive.Files[i].Name, func(t *testing.T) {
			want := string(archive.Files[i+1].Data)
			for _, text := range []string{string(archive.Files[i].Data), want} {
				if got := formatted(t, text); got != want {
					t.Errorf("got\n%s\nwant\n%s", got, want)
				}
			}
		})
	}
}

func TestTheRulerOfAWideGridIsReplacedWhole(t *testing.T) {
	wide := formatted(t, "grid {\n1 | "+strings.Repeat(".", 800)+"\n}")
	if lines := strings.Count(wide, "#"); lines != 3 || formatted(t, wide) != wide {
		t.Fatalf("the ruler has %d lines, or is not stable", lines)
	}
	if got, want := formatted(t, strings.Replace(wide, strings.Repeat(".", 800), "..", 1)), "grid {\n  #   AB\n  1 | ..\n}\n"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestOneHugeCellDoesNotWidenItsNeighbours(t *testing.T) {
	text := "chart combat {\n| " + strings.Repeat("x", 1<<16) + "\n" + strings.Repeat("| a\n", 1000) + "}\n"
	if size := len(formatted(t, text)); size > 2*len(text) {
		t.Errorf("%d bytes became %d", len(text), size)
	}
}

func TestWhatDoesNotParseIsRefused(t *testing.T) {
	for _, text := range []string{"map a {", "map a }", `description "open`, "speed = 3", "when a == {}", "a\nb\x00"} {
		var diags diag.List
		if out, ok := format.File(source.NewFile("a.e2", []byte(text)), &diags); ok || out != "" || len(diags.Sorted()) == 0 {
			t.Errorf("%q gives %q", text, out)
		}
	}
}
