package main

import (
	"encoding/json"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"e2/lang"
)

// within tells whether all that one decoded JSON value says is in another too.
func within(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		others, _ := whole.(map[string]any)
		for key, value := range part {
			if !within(value, others[key]) {
				return false
			}
		}
		return true
	case []any:
		others, _ := whole.([]any)
		for i := range part {
			if i >= len(others) || !within(part[i], others[i]) {
				return false
			}
		}
		return true
	}
	return reflect.DeepEqual(part, whole)
}

func TestSARIFIsValidAgainstItsSchema(t *testing.T) {
	source := "map m { size 2 2; fill forrest A-1 }\nmap m { size 1 1 }\nterrain t { color \"[x](y)\" }"
	found := lang.Compile(fstest.MapFS{"my maps/a#1.e2": {Data: []byte(source)}}, "my maps/a#1.e2").Diagnostics
	for _, diagnostics := range [][]lang.Diagnostic{nil, found} {
		written, _ := json.Marshal(sarifLog(diagnostics))
		report, err := sarif.FromBytes(written)
		if err == nil {
			err = report.Validate()
		}
		if err != nil {
			t.Fatal(err)
		}
		// The library validates what it has read, so it must have read everything.
		var ours, theirs any
		validated, _ := json.Marshal(report)
		if json.Unmarshal(written, &ours) != nil || json.Unmarshal(validated, &theirs) != nil || !within(ours, theirs) {
			t.Errorf("the log has fields that SARIF lacks:\n%s", written)
		}
		if results := report.Runs[0].Results; len(results) != len(diagnostics) {
			t.Errorf("%d results for %d diagnostics", len(results), len(diagnostics))
		} else if len(results) > 0 {
			uri, fix, message := *results[0].Locations[0].PhysicalLocation.ArtifactLocation.URI, results[0].Fixes[0].ArtifactChanges[0].Replacements[0], *results[2].Message.Text
			if uri != "my%20maps/a%231.e2" || *fix.InsertedContent.Text != "forest" || *fix.DeletedRegion.StartColumn != 24 || len(results[1].RelatedLocations) != 1 || message[:10] != `"\[x\](y)"` {
				t.Errorf("%s", written)
			}
		}
	}
}
