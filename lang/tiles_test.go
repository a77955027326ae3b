package lang_test

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"e2/lang"
)

func TestATilesPictureIsWatchedEvenWhileItIsMissing(t *testing.T) {
	picture, err := os.ReadFile("testdata/dots.png")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"art/moor.png", "elsewhere.png"} {
		result := lang.Compile(fstest.MapFS{"moor.e2": {Data: []byte(`terrain moor { tile "art/moor.png" }`)}, name: {Data: picture}}, "moor.e2")
		if !slices.Contains(result.Files, "art/moor.png") || lang.HasErrors(result.Diagnostics) != (name == "elsewhere.png") {
			t.Errorf("with %s it read %v, and said %v", name, result.Files, result.Diagnostics)
		}
	}
}
