package lang_test

import (
	"path/filepath"
	"testing"

	"e2/engine/scenario"
)

// holds demands of any input either errors that can be shown, or files that load.
func holds(t *testing.T, p project) {
	result := p.compile()
	for _, d := range result.Diagnostics {
		if text := d.Text(true); d.Line < 1 || d.Column < 1 || d.Message == "" || d.Code == "internal" || len(text) > 8000 {
			t.Fatalf("%+v", d)
		}
	}
	for _, s := range result.Scenarios {
		if _, err := scenario.Decode(s.Encode()); err != nil {
			t.Fatal(err)
		}
	}
	for _, m := range result.Maps {
		if _, err := scenario.DecodeMap(m.Encode()); err != nil {
			t.Fatal(err)
		}
	}
	for _, technology := range result.Technologies {
		if _, err := scenario.DecodeTechnology(technology.Encode()); err != nil {
			t.Fatal(err)
		}
	}
	for _, library := range result.Libraries {
		if _, err := scenario.DecodeIcons(scenario.EncodeIcons(library)); err != nil {
			t.Fatal(err)
		}
	}
}

func FuzzSource(f *testing.F) {
	paths, _ := filepath.Glob("testdata/mistakes/*.e2")
	for _, path := range append(paths, "testdata/everything.e2") {
		f.Add(read(f, path))
	}
	f.Fuzz(func(t *testing.T, source string) { holds(t, withSheets(project{"main.e2": source})) })
}

func FuzzCSV(f *testing.F) {
	source := read(f, "testdata/everything.e2")
	for _, change := range sheetForms {
		f.Add(change(transitSheet), change(troopsSheet))
	}
	f.Fuzz(func(t *testing.T, chart, troops string) {
		holds(t, project{"main.e2": source, "transit.csv": chart, "austrians.csv": troops})
	})
}
