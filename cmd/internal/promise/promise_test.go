package promise

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAListingGrowsButNeverShrinks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "listing.txt")
	if Check(path, []string{"b"}, false) == nil {
		t.Error("a missing listing passes")
	}
	if err := Check(path, []string{"c", "b"}, true); err != nil {
		t.Fatal(err)
	}
	if err := Check(path, []string{"a", "b", "c"}, false); err != nil {
		t.Errorf("an addition fails: %v", err)
	}
	for _, extend := range []bool{false, true} {
		if err := Check(path, []string{"a", "b"}, extend); err == nil || !strings.HasSuffix(err.Error(), ":\nc") {
			t.Errorf("with extend %v, the loss of c gives %v", extend, err)
		}
	}
	if data, _ := os.ReadFile(path); string(data) != "a\nb\nc\n" {
		t.Errorf("the listing is %q", data)
	}
}
