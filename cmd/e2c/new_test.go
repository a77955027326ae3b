package main

import (
	"testing"
	"testing/fstest"

	"e2/lang"
)

func TestEveryStandardTechnologyStartsABattle(t *testing.T) {
	for _, tech := range lang.StandardTechnologies() {
		t.Run(tech.Name, func(t *testing.T) {
			t.Parallel()
			files, err := battleFrom(t.TempDir(), "std/"+tech.Name, "")
			if err != nil {
				t.Fatal(err)
			}
			folder := fstest.MapFS{"battle.e2": {Data: files["battle.e2"]}, "tests.e2": {Data: files["tests.e2"]}}
			result := lang.Compile(folder, "tests.e2")
			if len(result.Diagnostics) > 0 || len(result.Tests) < 2 {
				t.Fatalf("%d tests, and %v in\n%s", len(result.Tests), result.Diagnostics, files["battle.e2"])
			}
			for _, test := range result.Tests {
				if failure := test.Run().Failure; failure != nil {
					t.Error(failure.Text(false))
				}
			}
			s, least := lang.Compile(folder, "battle.e2").Scenarios[0], 8
			if s.Technology.Cities != nil {
				least = 4 // the cities build the rest
			}
			if len(s.Units) < least {
				t.Errorf("only %d units take part", len(s.Units))
			}
		})
	}
}
