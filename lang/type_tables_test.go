package lang_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const typesAsStatements = `technology t {
  unit foot { speed 3; strength 1; abbrev "OLD"; supplies }
  unit foot_guard "Old Guard" extends foot { zoc no; transit; sounds { move "noise/a step.wav" std.march } }
  unit ship { class sea; speed 9; strength 5; carries 2 foot_guard foot; build 8 first 10; fire { strength 4; range 2.5 }; sounds { move std.march } }
  unit plane { class air; speed 9; strength 1; fuel 20 { hover 2 }; icon std.cannon }
}
technology u extends t { unit foot { speed 4; strength 10; abbrev "88"; zoc; entrench } }`

const typesAsRows = `| name       | title     | extends | speed | strength | abbrev | zoc | entrench | class | carries          | build      | fire strength | Fire_Range | transit | fuel_hover | fuel | sounds_move                | icon       | notes |
| foot       |           |         | 4     | 10       | 88     | x   | Yes      |       |                  |            |               |            |         |            |      |                            |            | plain |
| Foot Guard | Old Guard | Foot    | -     |          |        | no  |          |       |                  |            |               |            | x       |            |      | noise/a step.wav std.march |            |       |
| ship       |           |         | 9     | 5        |        |     |          | sea   | 2 Old Guard foot | 8 first 10 | 4             | 2.5        |         |            |      | std.march                  |            |       |
| plane      |           |         | 9     | 1        |        |     |          | air   |                  |            |               |            |         | 2          | 20   |                            | std.cannon |       |
`

func TestARowOfUnitTypesIsItsStatement(t *testing.T) {
	types := func(p project) any {
		p["noise/a step.wav"] = ""
		technologies := p.sound(t).Technologies
		last := technologies[len(technologies)-1]
		return []any{last.Types, last.Stated, last.Icons, last.Sounds}
	}
	want := types(project{"main.e2": typesAsStatements})
	const before = "technology u {\n  unit foot { speed 3; strength 1; abbrev \"OLD\"; supplies }\n"
	sheet := "Unit types\n\n" + strings.NewReplacer("|", ";", "2.5", "2,5", "Guard foot", "Guard,foot").Replace(typesAsRows)
	for name, p := range map[string]project{
		"rows":  {"main.e2": before + "units {\n" + typesAsRows + "}\n}"},
		"sheet": {"main.e2": before + `units from "types.csv" }`, "types.csv": sheet},
	} {
		if got := types(p); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got\n%+v\nwant\n%+v", name, got, want)
		}
	}
}

func TestASpreadsheetsTickBoxesAreFlags(t *testing.T) {
	const sheet = "name,extends,speed,strength,zoc,transit\nfoot,,4,10,TRUE,FALSE\nscout,foot,,,FALSE,TRUE"
	const statements = "technology t {\n unit foot { speed 4; strength 10; zoc }\n unit scout extends foot { zoc no; transit }\n}"
	got := project{"main.e2": `technology t { units from "types.csv" }`, "types.csv": sheet}.sound(t).Technologies[0].Types
	if want := (project{"main.e2": statements}).sound(t).Technologies[0].Types; !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}

func TestALaterBlockOverridesARow(t *testing.T) {
	tech := project{"main.e2": "technology t {\n units {\n | name | speed | strength |\n | foot | 4 | 10 |\n }\n unit foot { speed 7 }\n}"}.sound(t).Technologies[0]
	if foot := tech.Types[0]; foot.Speed != 7 || foot.Strength != 10 {
		t.Errorf("got %+v", foot)
	}
}

func TestAMistakeAmongUnitTypesIsReportedOnceAtItsCell(t *testing.T) {
	const source = "technology t {\n units from \"types.csv\"\n chart combat {\n | | foot |\n | foot | 1 |\n }\n}\ntechnology heir extends t"
	for _, c := range [][2]string{
		{"name,speed,strength\nfoot,fast,1", "2:6 speed needs a whole number"},
		{"name,speed,strength\nfoot,1,0", "2:8 strength must be"},
		{"name,speed,strength\nfoot,1 2,1", "2:8 speed does not take 2"},
		{"name,speed,strength\nfoot,,1", `2:1 the unit type "foot" has no speed`},
		{"name,sped,strength\nfoot,1,1", `1:6 "sped"`},
		{"name,swiftness,strength\nfoot,1,1", `1:6 "swiftness"`},
		{"name,speed,strength,speed\nfoot,1,1,1", "1:21 two columns"},
		{"title,speed,strength\nFoot,1,1", `1:1 no column "name"`},
		{"name,speed,strength\n,1,1", "2:1 needs the name"},
		{"name,speed,strength\nfoot?,1,1", "2:1 cannot be the name"},
		{"name,speed,strength\nfoot,1,1\nfoot,2,2", "3:1 declared twice"},
		{"name,extends\nfoot,horse", `2:6 "horse"`},
		{"name,speed,strength,zoc\nfoot,1,1,maybe", "2:10 yes or no"},
		{"name,speed,strength,transit\nfoot,1,1,no", "2:10 takes yes or x"},
		{"name,speed,strength,carries\nfoot,1,1,2 hoof", `2:12 "hoof"`},
		{"name,speed,strength,fire_range\nfoot,1,1,2", "2:10 has no strength"},
		{"name,speed,strength,icon\nfoot,1,1,std.canon", "2:10 canon"},
		{"name,speed,strength,sounds_hit\nfoot,1,1,gone.wav", "2:10 no file"},
	} {
		d := project{"main.e2": source, "types.csv": c[0]}.only(t)
		if at, text, _ := strings.Cut(c[1], " "); d.File != "types.csv" || fmt.Sprintf("%d:%d", d.Line, d.Column) != at || !strings.Contains(d.Message, text) {
			t.Errorf("%q: want %s, got\n%s", c[0], c[1], d.Text(false))
		}
	}
}
