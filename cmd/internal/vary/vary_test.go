package vary

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine/scenario"
	"e2/lang"
)

const source = `
scenario s {
  map { size 6 2; place mill C-2; river F-1 F-2 }
  technology {
    rules morale
    combat { variance 2 }
    unit mounted { abstract; speed 8 }
    unit horse extends mounted { strength 9 }
    unit foot { speed 6; strength 20; transit {} }
    unit guards extends foot { strength 26 }
    unit old.guard extends guards {}
    unit militia extends foot { speed 6 }
    unit gun { speed 4; strength 8; kill_level 1; fire { strength 12; range 4 } }
    unit mortar extends gun { fire { cost 2 } }
    chart movement {
      |      | clear | river |
      | *    | 2     | add 4 |
      | foot | 1     |       |
    }
    # more
  }
  side west { force blue { efficiency 1 } }
  side east
  objective mill 10 per_turn
  deploy blue { foot A-1 "3rd Line"; foot B-1 "Worn" { strength 15 }; gun A-2; mortar B-2 }
  deploy east { old.guard E-1 }
  turn 3 { weather rain; replace blue 5; reinforce east E-2 { foot "Late" } }
  turn 4..8 every 2 { weather rain; award east 7 }
  when score(west) > 30 and turn < 5 { award west 9 }
  option late
  objective mill 4 at_end for east
  exit blue A-1..A-2 6
  event relief {
    turn 5..7 chance 40 { after 2 turns { if score(east) > 12 { damage "Worn" 3 } } }
  }
  if late { event collapse { when not alive("Worn") for 2 turns { award east 11 } } }
  victory { level "Great Victory" 40; level "Slight" 10; turns 10; value foot 5; value militia 5; score west { kills 2 } }
}
`

func compile(t *testing.T, text string) (*scenario.Scenario, []string) {
	t.Helper()
	files := fstest.MapFS{"a.e2": {Data: []byte(text)}}
	result := lang.Compile(files, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	return result.Scenarios[0], lang.Stated(files, "a.e2", "s")
}

func apply(s *scenario.Scenario, stated []string, flag string) ([]*scenario.Scenario, error) {
	sweep, err := Parse(flag)
	if err != nil {
		return nil, err
	}
	sweep.Stated = stated
	return sweep.Apply(s)
}

func TestVaryingGivesTheBytesOfAnEditedSource(t *testing.T) {
	s, stated := compile(t, source)
	before := s.Encode()
	for flag, edit := range map[string][]string{
		"unit.foot.speed=9":                   {"speed 6; strength 20", "speed 9; strength 20"},
		"UNIT.Foot.strength=18":               {"strength 20", "strength 18"},
		"unit.guards.strength=30":             {"strength 26", "strength 30"},
		"unit.guards.speed=3":                 {"strength 26", "strength 26; speed 3"},
		"unit.old.guard.speed=3":              {"extends guards {}", "extends guards { speed 3 }"},
		"unit.foot.transit.speed=12":          {"transit {}", "transit { speed 12 }"},
		"unit.foot.morale_break=4":            {"transit {}", "transit {}; morale_break 4"},
		"unit.gun.speed=3":                    {"speed 4", "speed 3"},
		"unit.gun.kill_level=3":               {"kill_level 1", "kill_level 3"},
		"unit.gun.fire.strength=20":           {"strength 12", "strength 20"},
		"unit.gun.fire.range=2.5":             {"range 4", "range 2.5"},
		"unit.gun.fire.cost=1.5":              {"range 4", "range 4; cost 1.5"},
		"combat.variance=0":                   {"variance 2", "variance 0"},
		"sighting.detect=7":                   {"# more", "sighting { detect 7 }"},
		"chart.movement.foot.clear=1.25":      {"| 1     |", "| 1.25 |"},
		"chart.movement.*.river=2":            {"add 4", "add 2"},
		"chart.movement.foot.river=1":         {"|       |", "| add 1 |"},
		"chart.combat.old.guard.gun=-3":       {"# more", "chart combat {\n| | gun |\n| old.guard | -3 |\n}"},
		"force.blue.efficiency=-2":            {"efficiency 1", "efficiency -2"},
		"objective.mill.points=3":             {"mill 10", "mill 3"},
		"objective.C-2.points=3":              {"mill 10", "mill 3"},
		"victory.turns=12":                    {"turns 10", "turns 12"},
		"victory.points=50":                   {"turns 10", "turns 10; points 50"},
		"victory.value.foot=8":                {"value foot 5", "value foot 8"},
		"victory.score.west.kills=4":          {"kills 2", "kills 4"},
		`deploy."3rd Line".strength=11`:       {`"3rd Line"`, `"3rd Line" { strength 11 }`},
		"deploy.1st_blue_gun.fire_strength=2": {"gun A-2", "gun A-2 { fire_strength 2 }"},
		"event.1.turn=5":                      {"turn 3", "turn 5"},
		"event.1.replace.blue=50":             {"blue 5", "blue 50"},
		"deploy.late.strength=7":              {`"Late"`, `"Late" { strength 7 }`},
		"event.1.weather.fire=4":              {"rain; replace", "rain { fire 4 }; replace"},
		"event.2.every=3":                     {"every 2", "every 3"},
		"event.2.award.east=-7":               {"east 7", "east -7"},
		"weather.rain.land_move=-9":           {"weather rain", "weather rain { land_move -9 }"},
		"unit.mounted.speed=7":                {"speed 8", "speed 7"},
		"objective.mill.east.points=1":        {"mill 4", "mill 1"},
		"exit.blue.points=2":                  {"A-2 6", "A-2 2"},
		"victory.level.great_victory=25":      {`Victory" 40`, `Victory" 25`},
		"deploy.3rd_line.max_strength=30":     {`"3rd Line"`, `"3rd Line" { max_strength 30 }`},
		"deploy.worn.max_strength=16":         {"strength 15", "strength 15; max_strength 16"},
		"deploy.late.morale_break=5":          {`"Late"`, `"Late" { morale_break 5 }`},
		"event.relief.chance=75":              {"chance 40", "chance 75"},
		"event.relief.shift=-2":               {"turn 5..7", "turn 3..5"},
		"event.relief.after=1":                {"after 2", "after 1"},
		"event.relief.if.number=3":            {"> 12", "> 3"},
		"event.relief.damage=8":               {`"Worn" 3`, `"Worn" 8`},
		"event.collapse.for=4":                {"for 2", "for 4"},
		"when.1.number=40":                    {"> 30", "> 40"},
		"when.1.number_2=6":                   {"< 5", "< 6"},
		"when.1.award.west=1":                 {"west 9", "west 1"},
	} {
		want, _ := compile(t, strings.NewReplacer(edit...).Replace(source))
		if got, err := apply(s, stated, flag); err != nil || !bytes.Equal(got[0].Encode(), want.Encode()) {
			t.Errorf("%s differs from the edit: %v", flag, err)
		}
	}
	if !bytes.Equal(s.Encode(), before) {
		t.Error("the scenario itself was changed")
	}
}

func TestVaryingAMechanismGivesTheBytesOfAnEditedSource(t *testing.T) {
	const war = `scenario s {
  map { size 3 1; fill city A-1 C-1 }
  technology {
    combat { duel }
    cities { repair 1 }
    unit foot { speed 1; strength 1; captures; build 4 }
    unit guards extends foot { build 4 }
    unit plane { class air; speed 5; strength 1; fuel 20 { hover 1 }; build 10 first 12; carries 2 foot }
    unit jet extends plane { duel { attack 2 } }
  }
  side west { force west { production 1 } }
  side east
  control west A-1
  control east C-1
  victory { conquest }
}`
	s, stated := compile(t, war)
	for flag, edit := range map[string][]string{
		"unit.foot.build=2":          {"captures; build 4", "captures; build 2"},
		"unit.foot.build.first=6":    {"captures; build 4", "captures; build 4 first 6"},
		"unit.plane.build=7":         {"build 10", "build 7"},
		"unit.plane.fuel=12":         {"fuel 20", "fuel 12"},
		"unit.plane.fuel.hover=2":    {"hover 1", "hover 2"},
		"unit.plane.carries=5":       {"carries 2", "carries 5"},
		"unit.plane.duel.attack=0.5": {"class air", "class air; duel { attack 0.5 }"},
		"unit.foot.duel.damage=3":    {"captures", "captures; duel { damage 3 }"},
		"cities.repair=4":            {"repair 1", "repair 4"},
		"force.west.production=-3":   {"production 1", "production -3"},
	} {
		want, _ := compile(t, strings.NewReplacer(edit...).Replace(war))
		if got, err := apply(s, stated, flag); err != nil || !bytes.Equal(got[0].Encode(), want.Encode()) {
			t.Errorf("%s differs from the edit: %v", flag, err)
		}
	}
}

func TestVaryingAnEconomyGivesTheBytesOfAnEditedSource(t *testing.T) {
	const war = `scenario s {
  map { size 3 1; fill city A-1 C-1; place home A-1; edge river A-1 B-1 }
  technology {
    combat { volley }
    cities {}
    economy { upkeep 20; factory { first 9 }; research { gain 0.1 } }
    unit foot { speed 1; strength 1; captures; price 2; attack 20; defense 30 }
    unit guards extends foot { attack 25 }
    chart movement {
      |      | * |
      | foot | 1 |
    }
  }
  side west { force west { stock 7 } }
  side east { force east { industry 1.5 } }
  territory home 4 { owner west; factories 3; capital }
  territory C-1 5 { owner east; capital }
  turn 2 { grant east 6 }
  victory { capitals 1 }
}`
	s, stated := compile(t, war)
	for flag, edit := range map[string][]string{
		"unit.foot.price=3":                {"price 2", "price 3"},
		"unit.foot.attack=35":              {"attack 20", "attack 35"},
		"unit.guards.defense=0":            {"attack 25", "attack 25; defense 0"},
		"economy.upkeep=5":                 {"upkeep 20", "upkeep 5"},
		"economy.factory.first=4":          {"first 9", "first 4"},
		"economy.research.gain=0.25":       {"gain 0.1", "gain 0.25"},
		"force.west.stock=0":               {"stock 7", "stock 0"},
		"force.west.air_level=1.2":         {"stock 7", "stock 7; air_level 1.2"},
		"force.east.industry=0.8":          {"industry 1.5", "industry 0.8"},
		"territory.home.value=9":           {"home 4", "home 9"},
		"territory.A-1.factories=1":        {"factories 3", "factories 1"},
		"territory.C-1.flak=2":             {"owner east", "owner east; flak 2"},
		"event.1.grant.east=2":             {"east 6", "east 2"},
		"chart.movement.foot.river_edge=2": {"| * |", "| * | river_edge |", "| 1 |", "| 1 | add 2 |"},
	} {
		want, _ := compile(t, strings.NewReplacer(edit...).Replace(war))
		if got, err := apply(s, stated, flag); err != nil || !bytes.Equal(got[0].Encode(), want.Encode()) {
			t.Errorf("%s differs from the edit: %v", flag, err)
		}
	}
}

func TestWithoutSourceAnEqualFigureIsTakenAsInherited(t *testing.T) {
	s, _ := compile(t, source)
	f, _ := (&Sweep{Path: "unit.guards.strength"}).Figure(s)
	g, _ := (&Sweep{Path: "victory.value.foot"}).Figure(s)
	if got := fmt.Sprint(f.Followers(), g.Followers()); got != "[unit.old.guard.strength] [victory.value.guards victory.value.militia victory.value.old.guard]" {
		t.Error(got)
	}
}

func TestEveryListedFigureCanBeVariedToItsLimits(t *testing.T) {
	s, stated := compile(t, source)
	for _, f := range Figures(s) {
		if _, err := apply(s, stated, fmt.Sprintf("%s=%v,%v", f.Path, f.Least, f.Most)); err != nil && !strings.HasPrefix(f.Path, "unit.") {
			t.Error(err)
		}
		if f.Value != nil {
			if same, err := apply(s, stated, fmt.Sprintf("%s=%v", f.Path, f.Value)); err != nil || !bytes.Equal(same[0].Encode(), s.Encode()) {
				t.Errorf("%s at its own value changes the scenario: %v", f.Path, err)
			}
		}
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"8..11": "[8 9 10 11]", "8..13:2": "[8 10 12]", "14, 8,10,8": "[8 10 14]", "-1..+1": "[-1 0 1]", "1.5..2:0.25,7": "[1.5 1.75 2 7]",
	} {
		if sweep, err := Parse("x=" + text); err != nil || fmt.Sprint(sweep.Values) != want {
			t.Errorf("%s gives %v, %v", text, sweep, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	s, stated := compile(t, source)
	for flag, want := range map[string]string{
		"unit.foot.speed":         "write PATH=VALUES",
		"unit.foot.speed=":        "not a number",
		"unit.foot.speed=1e3":     "not a number",
		"unit.foot.speed=9..3":    "write 3..9",
		"unit.foot.speed=1..3:0":  "above 0",
		"victory.turns=1..9999":   "at most 200 values",
		"=1":                      "there is no figure",
		"unit.fot.sped=3":         `did you mean "unit.foot.speed"?`,
		"gun.fire.range=3":        `did you mean "unit.gun.fire.range"?`,
		"objective.mill=3":        `did you mean "objective.mill.points"?`,
		"unit.foot.speed=99..101": "cannot be 101: it goes from 0 to 100",
		"unit.foot.speed=2.5":     "a whole number",
		"unit.gun.speed=1":        "a shot of mortar cannot cost 2 when its speed is 1",
		"unit.gun.strength=1":     "the kill level of gun, 1, must be below its strength, 1",
		"unit.foot.strength=14":   `"Worn" would not suit its type`,
		"victory.level.slight=40": "from 1 to 39",
		"deploy.worn.strength=21": "from 1 to 20",
	} {
		if _, err := apply(s, stated, flag); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", flag, want, err)
		}
	}
}
