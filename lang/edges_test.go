package lang_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine/scenario"
	"e2/lang"
)

// lastMap builds a source and gives its last map.
func lastMap(t *testing.T, source string) *scenario.Map {
	t.Helper()
	maps := project{"main.e2": source}.sound(t).Maps
	return maps[len(maps)-1]
}

// edgesOf lists a map's edges, each once, with > in one that faces one way.
func edgesOf(m *scenario.Map) string {
	var all []string
	for _, edge := range m.Edges {
		for kind := range edge.Kinds.Kinds() {
			if m.EdgeKinds[kind].OneWay {
				all = append(all, fmt.Sprintf("%s %v>%v", m.EdgeKinds[kind].Name, edge.From, edge.To))
			} else if m.Index(edge.From) < m.Index(edge.To) {
				all = append(all, fmt.Sprintf("%s %v|%v", m.EdgeKinds[kind].Name, edge.From, edge.To))
			}
		}
	}
	return strings.ReplaceAll(strings.Join(all, ", "), "-", "")
}

func TestWhereEdgesLie(t *testing.T) {
	const fort = "map fort { size 3 3; edge fortress around B-2; edge river A-1 B-1 }\n"
	for source, want := range map[string]string{
		"size 4 3; edge river left_of B-1 B-2":                                  "river B1|C1, river B2|C2",
		"size 4 3; edge river right_of B-1 B-2":                                 "river A1|B1, river A2|B2",
		"size 4 4; edge river left_of A-2 B-2 B-3":                              "river A1|A2, river B1|B2, river B2|C2, river B3|C3",
		"size 5 5; grid hex rows; edge river left_of B-3 C-3":                   "river A2|B3, river B2|B3, river B2|C3, river C2|C3",
		"size 3 3; edge fortress around A-1 B-1":                                "fortress C1>B1, fortress A2>A1, fortress B2>B1",
		"size 3 2; grid hex columns; edge fortress between A-1..A-2 and B-1":    "fortress A1>B1, fortress A2>B1",
		"size 3 1; edge fortress A-1 B-1, B-1 C-1; erase edge fortress B-1 A-1": "fortress B1>C1",
		"size 3 3; edge river A-1 B-1, B-1 C-1; size 2 2; size 3 3":             "river A1|B1",
		"size 3 3; edge river C-1 A-1; wrap east_west":                          "river A1|C1",
		"size 5 5; edge cliff C-3 D-3; paste fort at C-3":                       "river C3|D3, fortress D3>D4, fortress C4>D4, fortress E4>D4, fortress D5>D4",
		"size 2 1; edge cliff A-1 B-1; paste fort B-2 at A-1":                   "cliff A1|B1, fortress B1>A1",
	} {
		if got := edgesOf(lastMap(t, fort+"map m { "+source+" }")); got != want {
			t.Errorf("%s\ngives %s\n want %s", source, got, want)
		}
	}
}

func TestAnHeirKeepsTheEdgesThatItsLayoutAllows(t *testing.T) {
	m := lastMap(t, "map a { size 3 3; edge river A-1 B-2, B-1 A-2, A-1 B-1 }\nmap b extends a { grid hex rows }\nmap c extends b { fill forest A-1 }")
	if got := edgesOf(m); m.Layout != scenario.EvenRows || got != "river A1|B1, river B1|A2" {
		t.Errorf("%v with %s", m.Layout, got)
	}
}

func randomPoint(random *rand.Rand) scenario.Location {
	return scenario.At(random.IntN(12), random.IntN(10))
}

func TestABankFromRimToRimPartsTheMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 100 {
		column := func() string { return scenario.ColumnName(2 + random.IntN(8)) }
		source := fmt.Sprintf("map m { size 12 10; grid %v; edge cliff %s %s-1 %s-4 %s-7 %s-10 }",
			scenario.Layout(i%5), []string{"left_of", "right_of"}[i%2], column(), column(), column(), column())
		m := lastMap(t, source)
		reached := []scenario.Location{scenario.At(0, 5)}
		for i := 0; i < len(reached); i++ {
			for next := range m.Neighbours(reached[i]) {
				if ways := m.Crossings(reached[i], next); (ways[0] == 0 || ways[1] == 0) && !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		if slices.Contains(reached, scenario.At(11, 5)) {
			t.Fatalf("there is a gap in %s", source)
		}
	}
}

func TestRandomEdgesAndRoadsDecompile(t *testing.T) {
	const head = `edge wall "The Wall" { look cliff; one_way; covers ditch }; edge ditch { color red; stops_supply }
		edge moat extends river { stops_zones no; covers }; edge unused extends wall { one_way no }
		technology t { side a; side b; unit u { speed 1; strength 1 }
			chart movement {
				|   | * | unused_edge | bridge_edge |
				| u | 1 | no          | add 0.5     |
			}
		}`
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(words string) string { return strings.Split(words, ",")[random.IntN(strings.Count(words, ",")+1)] }
	strokes := func(count int) (text string) {
		for range count {
			a, inner := scenario.At(4, random.IntN(10)), scenario.At(2+random.IntN(8), 2+random.IntN(6))
			where := fmt.Sprintf(pick("around %[2]v,around %[2]v west,between west and %[1]v..L-10,left_of %[2]v A-9 %[1]v,right_of %[2]v L-2 %[1]v,%[2]v %[3]v"), a, inner, inner.Plus(scenario.At(0, 1)))
			text += fmt.Sprintf("%s %s %s\nroad %v %v { stepped }\n", pick("edge,edge,erase edge"), pick("river,fortress,bridge,wall,moat"), where, a, randomPoint(random))
		}
		return text
	}
	for i := range 30 {
		p := project{"main.e2": fmt.Sprintf(`%s
			scenario s { technology t; victory { turns 2 }; deploy a { u A-1 }
				map { size 12 10; grid %v; wrap %s; fill forest C-3; area west A-1..D-10; area east E-1..F-4 E-5..L-10
				%s }
				turn 1 { weather rain "Drizzle" in east { fire -1 }; %s }
				when weather(B-2) == rain { weather day }
			}`, head, scenario.Layout(i%5), pick("none,none,both"), strokes(5), strokes(3))}
		formatsFaithfully(t, p)
		decompileAll(t, p.sound(t))
	}
}

func TestEdgesDecompileToFewStatements(t *testing.T) {
	expectPassages(t, decompileAll(t, project{"main.e2": `edge wall extends fortress { color red }
		map m { size 30 30; grid hex columns odd; area keep J-9..L-12; area near A-3..C-9; area far D-1..F-30
			edge wall around keep; edge fortress around T-4; edge stream between near and far
			edge river right_of P-1 P-30; edge bridge O-5 P-5; road A-1 K-6 }`}.sound(t)),
		"edge wall extends fortress { color red }\n", "grid hex columns odd\nsize 30 30\n", "edge wall around keep\n", "edge fortress around T-4\n",
		"edge stream between far and near\n", "edge river right_of P-1 P-30\nedge bridge O-5 P-5\n", "road A-1 K-6\n")
}

func TestBuiltFilesBringTheirKindsOfEdge(t *testing.T) {
	const kinds = "edge ditch { stops_supply }; edge wall extends fortress { covers ditch }"
	p := project{
		"kinds.e2":  kinds,
		"valley.e2": `import "kinds.e2"; map valley { size 4 4; grid hex rows; edge wall around B-2 }`,
		"era.e2":    "import \"kinds.e2\"; technology era { side a; side b; unit u { speed 1; strength 1 }\nchart movement {\n| | * | wall_edge\n| u | 1 | no\n}\n}",
	}
	for _, name := range []string{"valley.e2", "era.e2"} {
		for built, data := range builtFiles(p.with("main.e2", p[name]).sound(t)) {
			p[built] = string(data)
		}
	}
	const battle = "scenario s { map valley { edge ditch B-2 C-2 }; technology era; deploy a { u A-1 }; victory { turns 1 } }"
	fromSource, fromBuilt := p.with("main.e2", importing("valley.e2 era.e2", battle)), p.with("main.e2", importing("valley.MAP era.TEC", battle))
	if !slices.Equal(fromSource.scenario(t).Encode(), fromBuilt.scenario(t).Encode()) {
		t.Error("the built files give another scenario")
	}
	clash := p.with("main.e2", importing("valley.MAP", strings.Replace(kinds, "stops_supply", "stops_zones", 1)))
	if d := clash.only(t); !strings.Contains(d.Message, `the kind of edge "ditch" in "valley.MAP" differs`) {
		t.Error(d.Message)
	}
}

func TestTheOriginalHasNoHexesEdgesOrFronts(t *testing.T) {
	files := fstest.MapFS{"main.e2": {Data: []byte(read(t, "testdata/explained.e2") + `
		map vale extends field { grid hex rows; area north A-1..L-4; edge river left_of C-1 C-9; edge river A-1 A-2 }
		scenario s extends battle { map vale; turn 2 { weather rain in north; weather fog } }`)}}
	var got []string
	for _, d := range (lang.Options{Classic: true}).Compile(files, "main.e2").Diagnostics {
		got = append(got, strings.TrimPrefix(d.Message, "the original game has no "))
	}
	if want := []string{"hexes", "edges between locations", "weather by area"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// BenchmarkEdges builds a map of a million hexes that has a river beside every fourth column.
func BenchmarkEdges(b *testing.B) {
	source := "map m { size 1000 1000; grid hex rows\n"
	for x := 1; x < 1000; x += 4 {
		source += fmt.Sprintf("edge river left_of %v %v\n", scenario.At(x, 0), scenario.At(x, 999))
	}
	files := fstest.MapFS{"a.e2": {Data: []byte(source + "}")}}
	for b.Loop() {
		if result := lang.Compile(files, "a.e2"); result.Diagnostics != nil {
			b.Fatal(result.Diagnostics[0])
		}
	}
}
