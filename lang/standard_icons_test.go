package lang_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"e2/stdlib"
)

func TestEveryIconOfAnEraIsKnownAsStd(t *testing.T) {
	paths, _ := fs.Glob(stdlib.Eras, "*/*.e2")
	borrowed := ""
	for _, path := range append(paths, "icons.e2") {
		for _, match := range regexp.MustCompile(`(?m)^\s*icon (\w+)`).FindAllStringSubmatch(read(t, "../stdlib/"+path), -1) {
			borrowed += fmt.Sprintf("icon %s from std.%[1]s\n", match[1])
		}
	}
	// The library takes an era's name, which must be free for authors.
	icons := project{"main.e2": "icons ancient {\n" + borrowed + "}"}.sound(t).Libraries[0].Icons
	if len(icons) < 100 {
		t.Errorf("there are only %d standard icons", len(icons))
	}
	drawn := map[string]string{}
	for _, icon := range icons {
		pixels := string(icon.Image(0).Pix)
		if twin, found := drawn[pixels]; found {
			t.Errorf("%s is the same picture as %s", icon.Name, twin)
		}
		drawn[pixels] = icon.Name
	}
}

func TestAMisspeltIconIsLookedForInEveryEra(t *testing.T) {
	for written, meant := range map[string]string{"std.hoplit": "std.hoplite", "frigate": "std.frigate"} {
		text := project{"main.e2": "icons mine { icon a from " + written + " }"}.only(t).Text(false)
		if !strings.Contains(text, fmt.Sprintf("did you mean %q?", meant)) {
			t.Errorf("%s is not suggested in:\n%s", meant, text)
		}
	}
}
