package diff

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang"
)

// otherWords are for the fields that are valid only if they are another of their kind.
var otherWords = map[string]string{
	"Sound.Name": "other.wav", "EdgeKind.Look": "cliff",
	"TurnLength.Unit": "days", "Action.Kind": "win", "Action.Stance": "avoid", "Expr.Op": "or", "StandingOrder.Kind": "patrol", "Who.Kind": "troops",
}

// mutations yields each small change to a value, by calling try after making it, and then undoes it.
func mutations(v reflect.Value, path string, try func(path string)) {
	attempt := func(values ...any) {
		kept := reflect.New(v.Type()).Elem()
		kept.Set(v)
		for _, value := range values {
			v.Set(reflect.ValueOf(value).Convert(v.Type()))
			try(path)
		}
		v.Set(kept)
	}
	switch v.Kind() {
	case reflect.Bool:
		attempt(!v.Bool())
	case reflect.Int, reflect.Int32, reflect.Int64:
		attempt(v.Int()+1, v.Int()-1)
	case reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		attempt(v.Uint()+1, v.Uint()-1)
	case reflect.String:
		attempt(v.String()+"x", otherWords[path])
	case reflect.Pointer:
		if !v.IsNil() {
			mutations(v.Elem(), path, try)
			if path != "Scenario.Map" && path != "Scenario.Technology" {
				attempt(reflect.Zero(v.Type()).Interface())
			}
		}
	case reflect.Struct:
		// A location is tried for each field that holds one, and anything else wherever it stands.
		if name := v.Type().Name(); name != "Location" && name != "Area" {
			path = name
		}
		for field, value := range v.Fields() {
			if field.IsExported() {
				mutations(value, path+"."+field.Name, try)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range min(v.Len(), 24) {
			mutations(v.Index(i), path, try)
		}
		if order, is := v.Interface().([]int); is && path == "Scenario.TurnOrder" && len(order) > 0 {
			attempt(slices.Concat(order[1:], order[:1]))
		}
		if v.Kind() == reflect.Slice && v.Len() > 0 {
			attempt(v.Slice(1, v.Len()).Interface(), v.Slice(0, v.Len()-1).Interface())
		}
	default:
		panic("no mutation for " + path)
	}
}

// storedFields lists the paths that mutations would give if every list and pointer held something.
func storedFields(t reflect.Type, path string, into map[string]bool) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		storedFields(t.Elem(), path, into)
	case reflect.Struct:
		if t.Name() != "Location" && t.Name() != "Area" {
			path = t.Name()
		}
		for field := range t.Fields() {
			if field.IsExported() && field.Type != reflect.SliceOf(t) {
				storedFields(field.Type, path+"."+field.Name, into)
			}
		}
	default:
		into[path] = true
	}
}

// sometimesIdle are the fields that some kinds of event, action, order, expression or cell never read, those that a reinforcement
// repeats from its action, and the terrains that are kept only in case they are imported.
var sometimesIdle = []string{
	"Action.", "Who.", "Event.", "Expr.", "StandingOrder.Target", "Entry.", "Unit.At", "Unit.Force", "Terrain.Name", "Map.Bases", "Technology.Terrains",
}

// proveComplete changes every field of a part in turn. Each valid change must be told, and told for what it is,
// unless the field is idle there; and every field must be told somewhere.
func proveComplete[T any](t *testing.T, untold map[string]bool, part T, encode func(T) []byte, decode func([]byte) (T, error), wrap func(T) project.Parts) {
	file := encode(part)
	original, _ := decode(file)
	mutant, err := decode(file)
	if err != nil {
		t.Fatal(err)
	}
	tried := 0
	mutations(reflect.ValueOf(mutant).Elem(), "", func(path string) {
		changed := encode(mutant)
		valid, err := decode(changed)
		if err != nil || bytes.Equal(changed, file) {
			return
		}
		tried++
		switch changes, _ := Parts(wrap(original), wrap(valid)); {
		case len(changes) == 0:
			t.Errorf("a change of %s goes unreported", path)
		case changes[0].Topic != storage:
			delete(untold, path)
		case !slices.ContainsFunc(sometimesIdle, func(idle string) bool { return strings.HasPrefix(path, idle) }):
			t.Errorf("a change of %s is reported only as a difference in the bytes", path)
		}
	})
	t.Logf("%T: %d valid changes", part, tried)
}

func TestNoStoredFieldChangesUnreported(t *testing.T) {
	result := lang.Compile(os.DirFS("testdata"), "everything.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	result.Technologies[0].Stated = []string{"unit elite abbrev", "unit foot speed"}
	untold := map[string]bool{}
	storedFields(reflect.TypeFor[scenario.Scenario](), "", untold)
	storedFields(reflect.TypeFor[iconlib.Library](), "", untold)
	t.Logf("%d fields", len(untold))
	nations := lang.Compile(os.DirFS("testdata"), "nations.e2")
	if lang.HasErrors(nations.Diagnostics) {
		t.Fatal(nations.Diagnostics)
	}
	for _, s := range []*scenario.Scenario{result.Scenarios[0], nations.Scenarios[0]} {
		proveComplete(t, untold, s, (*scenario.Scenario).Encode, scenario.Decode, func(s *scenario.Scenario) project.Parts {
			return project.Parts{Scenarios: []*scenario.Scenario{s}}
		})
	}
	proveComplete(t, untold, result.Technologies[0], (*scenario.Technology).Encode, scenario.DecodeTechnology, func(tech *scenario.Technology) project.Parts {
		return project.Parts{Technologies: []*scenario.Technology{tech}}
	})
	proveComplete(t, untold, result.Libraries[0], scenario.EncodeIcons, scenario.DecodeIcons, func(l *iconlib.Library) project.Parts {
		return project.Parts{Libraries: []*iconlib.Library{l}}
	})
	// A map's size cannot change without its cells.
	wide, tall := *result.Scenarios[0].Map, *result.Scenarios[0].Map
	tall.Width, tall.Height = wide.Height, wide.Width
	changes, _ := Parts(project.Parts{Maps: []*scenario.Map{&wide}}, project.Parts{Maps: []*scenario.Map{&tall}})
	if changes[0].Sentence() == "size: 5×4 → 4×5" {
		delete(untold, "Map.Width")
		delete(untold, "Map.Height")
	}
	// A recipe rules out most else that a scenario can have, so it is tried alone. Its seed and population are not stored.
	before, after := wide, wide
	before.Recipe = &scenario.Recipe{Shape: scenario.Grown, Starts: 2}
	after.Recipe = new(*before.Recipe)
	mutations(reflect.ValueOf(after.Recipe).Elem(), "", func(path string) {
		changes, _ := Parts(project.Parts{Maps: []*scenario.Map{&before}}, project.Parts{Maps: []*scenario.Map{&after}})
		if bytes.Equal(before.Encode(), after.Encode()) && (path == "Recipe.Seed" || path == "Recipe.Population") || len(changes) > 0 && changes[0].Topic != storage {
			delete(untold, path)
		}
	})
	// A tile's side cannot change without its pixels.
	if !untold["Tile.Pixels"] {
		delete(untold, "Tile.Side")
	}
	for path := range untold {
		t.Errorf("no change of %s was told: the comparison or testdata/everything.e2 lacks it", path)
	}
}

func TestLongTextsAreCutToTheirDifference(t *testing.T) {
	text := "March south at dawn and take the bridge, then hold it against all comers until the relief arrives by road."
	change := Change{Subject: "west", Old: text, New: strings.Replace(text, "bridge", "ford", 1)}
	if got, want := change.Sentence(), "west: …and take the bridge, then hold it… → …and take the ford, then hold it…"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
