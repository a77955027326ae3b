package lang_test

import (
	"fmt"
	"testing/fstest"

	"e2/lang"
)

func ExampleCompile() {
	files := fstest.MapFS{"ford.e2": {Data: []byte(`import "std/muskets"

scenario ford "The Ford" {
  map { size 8 4 }
  technology muskets
  side west; side east
  deploy west { infantry A-2 "Van" }
  deploy east { infantry H-2 "Guard" }
  victory { turns 5 }
}

test "the van can march" {
  scenario ford
  move "Van" B-2
  expect location("Van") == B-2
}
`)}}
	result := lang.Compile(files, "ford.e2") // or os.DirFS(folder)
	for _, d := range result.Diagnostics {
		fmt.Print(d.Text(false))
	}
	for _, s := range result.Scenarios {
		fmt.Println(s.Title, "has", len(s.Units), "units") // s.Encode() gives the .SCN
	}
	for _, test := range result.Tests {
		fmt.Println(test.Name+":", test.Run().Failure == nil)
	}
	// Output:
	// The Ford has 2 units
	// the van can march: true
}

func ExampleDiagnostic_Text() {
	files := fstest.MapFS{"wood.e2": {Data: []byte("map wood {\n  size 8 4\n  fill forrest A-1..B-2\n}\n")}}
	for _, d := range lang.Compile(files, "wood.e2").Diagnostics {
		fmt.Print(d.Text(false))
	}
	// Output:
	// wood.e2:3:8: error: there is no terrain "forrest" [unknown-name]
	//     3 |   fill forrest A-1..B-2
	//       |        ^^^^^^^
	//   help: did you mean "forest"?
}
