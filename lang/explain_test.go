package lang_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"

	"e2/lang"
)

var contexts = map[string]string{
	"a file":       "%s",
	"a technology": "technology example extends muskets {\n%s\n}",
	"a map":        "map example extends field {\n%s\n}",
	"a scenario":   "scenario example extends battle {\n%s\n}",
	"a test":       "test \"example\" {\n  scenario battle\n%s\n}",
}

// findings compiles an example in its context and runs its tests.
func findings(t *testing.T, e lang.Explanation, example string) []lang.Diagnostic {
	if e.Context != "a file" {
		example = "  " + strings.ReplaceAll(example, "\n", "\n  ")
	}
	source := "import \"base.e2\"\n" + strings.Replace(contexts[e.Context], "%s", example, 1)
	if strings.Contains(example, "saved as Windows-1252") {
		source = encoded(charmap.Windows1252)(source)
	}
	result := lang.Options{Classic: e.Code == "classic"}.Compile(fstest.MapFS{
		"main.e2": {Data: []byte(source)}, "base.e2": {Data: []byte(read(t, "testdata/explained.e2"))}, "units.e2": {},
		"oasis.tmx":  {Data: []byte(tmx(2, 1, sand+csvLayer("ground", "1,1")+csvLayer("palms", "0,2")))},
		"troops.pcx": {Data: []byte(read(t, "../examples/tutorial/art/troops.pcx"))},
	}, "main.e2")
	for _, test := range result.Tests {
		if failure := test.Run().Failure; failure != nil {
			return append(result.Diagnostics, *failure)
		}
	}
	return result.Diagnostics
}

func TestEachWrongExampleGivesItsCodeAndEachRightOneNothing(t *testing.T) {
	for _, e := range lang.Explanations() {
		if e.Code == "internal" {
			continue // no source is meant to cause it
		}
		t.Run(e.Code, func(t *testing.T) {
			if found := findings(t, e, e.Wrong); len(found) != 1 || found[0].Code != e.Code || found[0].Severity != e.Severity {
				t.Errorf("the wrong example gives\n%s", show(found))
			}
			if found := findings(t, e, e.Right); len(found) > 0 || e.Right == "" {
				t.Errorf("the right example gives\n%s", show(found))
			}
		})
	}
}

func TestEveryCodeIsExplained(t *testing.T) {
	var declared, explained []string
	for _, match := range regexp.MustCompile(`Code = "(.*)"`).FindAllStringSubmatch(read(t, "internal/diag/codes.go"), -1) {
		declared = append(declared, match[1])
	}
	for _, e := range lang.Explanations() {
		explained = append(explained, e.Code)
	}
	slices.Sort(declared)
	if slices.Sort(explained); !slices.Equal(declared, explained) {
		t.Errorf("declared %v\nexplained %v", declared, explained)
	}
}
