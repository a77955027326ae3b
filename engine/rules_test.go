package engine_test

import (
	"io/fs"
	"os"
	"testing"

	"e2/lang"
)

func TestRuleCases(t *testing.T) {
	folder := os.DirFS("testdata/rules")
	entries, err := fs.Glob(folder, "*.e2")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		result := lang.Compile(folder, entry)
		if lang.HasErrors(result.Diagnostics) {
			t.Errorf("%s", result.Diagnostics[0].Text(false))
		}
		for _, test := range result.Tests {
			t.Run(test.Name, func(t *testing.T) {
				if failure := test.Run().Failure; failure != nil {
					t.Error(failure.Text(false))
				}
			})
		}
	}
}
