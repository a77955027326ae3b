package lang_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine/scenario"
	"e2/lang"
)

// army gives a scenario of about so many lines: fifty unit types with every rule on, a map, and two named armies.
func army(lines, side int) []byte {
	var text strings.Builder
	text.WriteString("technology t {\nrules sighting supply morale\nside west\nside east\n")
	for i := range 50 {
		fmt.Fprintf(&text, "unit type_%d {\nspeed %d\nstrength %d\nzoc\n}\n", i, 6+i%9, 20+i)
	}
	text.WriteString("chart movement {\n| | clear | forest |\n| * | 2 | 4 |\n}\n}\nmap m {\ngrid {\n")
	for y := range side {
		fmt.Fprintf(&text, "| %s\n", strings.Repeat("..f.", side)[y%4:][:side])
	}
	corner := scenario.At(side-1, side-1)
	fmt.Fprintf(&text, "}\n}\nscenario s {\nmap m\ntechnology t\nvictory { turns 30 }\nsupply A-1 %v\nobjective %v 1 per_turn\n", corner, scenario.At(side/2, side/2))
	for half, force := range []string{"west", "east"} {
		top := half * side / 2
		fmt.Fprintf(&text, "control %s %v..%v\ndeploy %[1]s {\n", force, scenario.At(0, top), scenario.At(side-1, top+side/2-1))
		for i := range (lines - side - 270) / 2 {
			fmt.Fprintf(&text, "type_%d %v \"%s %d\"\n", i%50, scenario.At(i%side, top+i/side), force, i)
		}
		text.WriteString("}\n")
	}
	return []byte(text.String() + "}\n")
}

func BenchmarkBuild(b *testing.B) {
	for _, size := range [][2]int{{10_000, 100}, {100_000, 320}} {
		files := fstest.MapFS{"a.e2": {Data: army(size[0], size[1])}}
		b.Run(fmt.Sprint(size[0], " lines"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				result := lang.Compile(files, "a.e2")
				if result.Diagnostics != nil {
					b.Fatal(result.Diagnostics[0])
				}
				result.Scenarios[0].Encode()
			}
		})
	}
}

func BenchmarkTutorial(b *testing.B) {
	for b.Loop() {
		if _, err := scenario.Decode(lang.Compile(os.DirFS("../examples/tutorial"), "tutorial.e2").Scenarios[0].Encode()); err != nil {
			b.Fatal(err)
		}
	}
}
