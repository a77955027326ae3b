package build

import (
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// wordTypes are the types that a bare word can have, in the order in which an unexpected one is read.
var wordTypes = []schema.Type{
	schema.SideType, schema.ForceType, schema.TypeType, schema.TerrainType, schema.WeatherType, schema.TruthType,
	schema.ModeType, schema.SightingType, schema.LocationType, schema.AreaType, schema.EventType,
}

// word reads a bare word as a name of the wanted type if it is one, so that an author's name beats a built-in.
func (b *battle) word(e *syntax.Expr, want schema.Type) (scenario.Expr, schema.Type) {
	if want == schema.AreaType && b.names(want, e) {
		return b.constant(want, e), want // and not the place of the same name
	}
	for _, t := range wordTypes {
		if want != unknown && serves(t, want) && b.names(t, e) {
			return b.constant(t, e), t
		}
	}
	if f := bareFunction(e.Text); f != nil {
		return scenario.Expr{Op: f.Name}, f.Result
	}
	if want == unknown {
		if i := slices.IndexFunc(wordTypes, func(t schema.Type) bool { return b.names(t, e) }); i >= 0 {
			return b.constant(wordTypes[i], e), wordTypes[i]
		}
	}
	b.reportWord(e, want)
	return scenario.Expr{}, unknown
}

// names tells whether a word is a constant of a type.
func (b *battle) names(t schema.Type, e *syntax.Expr) bool {
	switch t {
	case schema.SideType:
		return b.camps.sideNames.has(e.Text)
	case schema.ForceType:
		return b.camps.forceNames.has(e.Text)
	case schema.TypeType:
		return b.tech.types.has(e.Text)
	case schema.TerrainType:
		return b.declared["terrain"][e.Text] != nil
	case schema.WeatherType:
		return b.declared["weather"][e.Text] != nil
	case schema.LocationType:
		_, isPlace := b.ground.places[e.Text]
		_, isLocation := scenario.ParseLocation(e.Text)
		return isPlace || isLocation
	case schema.AreaType:
		return b.ground.Region(e.Text) != nil
	case schema.EventType:
		return b.eventNames.has(e.Text)
	case schema.TruthType:
		if b.optionNames.has(e.Text) {
			return true
		}
	}
	return slices.Contains(schema.Constants[t], e.Text)
}

func (b *battle) constant(t schema.Type, e *syntax.Expr) scenario.Expr {
	switch t {
	case schema.SideType:
		b.side(b.camps, e)
		return scenario.Expr{Op: scenario.SideConstant, Name: e.Text}
	case schema.ForceType:
		b.force(b.camps, e)
		return scenario.Expr{Op: scenario.ForceConstant, Name: e.Text}
	case schema.TypeType:
		b.lookUp(&b.tech.types, e)
		return scenario.Expr{Op: scenario.TypeConstant, Name: e.Text}
	case schema.TerrainType:
		b.resolve("terrain", e)
	case schema.WeatherType:
		b.resolve("weather", e)
	case schema.LocationType:
		area, _ := b.area(b.ground, e)
		return scenario.Expr{Op: scenario.AreaConstant, Area: area}
	case schema.AreaType:
		b.index.Use(e.Span, b.ground.regionSymbols[e.Text])
		return scenario.Expr{Op: scenario.RegionConstant, Name: e.Text}
	case schema.EventType:
		b.lookUp(&b.eventNames, e)
		return scenario.Expr{Op: scenario.EventConstant, Name: e.Text}
	case schema.TruthType:
		if b.optionNames.has(e.Text) {
			b.lookUp(&b.optionNames, e)
			return scenario.Expr{Op: scenario.OptionConstant, Name: e.Text}
		}
	}
	return scenario.Expr{Op: scenario.WordConstant, Name: e.Text}
}

// reportWord says why a word is not what is wanted.
func (b *battle) reportWord(e *syntax.Expr, want schema.Type) {
	switch want {
	case schema.SideType:
		b.side(b.camps, e)
	case schema.ForceType:
		b.force(b.camps, e)
	case schema.WhoType, schema.PartyType:
		if spelled := b.spellings[e.Text]; spelled != "" && want == schema.WhoType {
			b.diags.Errorf(e.Span, diag.WrongType, "a formation is named by its name in quotes").Helpf("write %s", diag.Quote(spelled))
			return
		}
		either := nameSet{what: "side or force", lossy: b.camps.sideNames.lossy || b.camps.forceNames.lossy}
		either.names = slices.Compact(slices.Sorted(slices.Values(slices.Concat(b.camps.sideNames.names, b.camps.forceNames.names))))
		b.lookUp(&either, e)
	case schema.TypeType:
		b.lookUp(&b.tech.types, e)
	case schema.TerrainType:
		b.resolve("terrain", e)
	case schema.WeatherType:
		b.resolve("weather", e)
	case schema.LocationType, schema.AreaType:
		b.locate(b.ground, e)
	case schema.ModeType, schema.SightingType:
		b.diags.Unknown(e.Span, strings.TrimPrefix(string(want), "a "), e.Text, schema.Constants[want])
	case schema.UnitType, schema.TroopsType, schema.LevelType:
		b.diags.Errorf(e.Span, diag.WrongType, "%s is named by its name in quotes", want).Helpf("write %q", e.Span.Source())
	case schema.EventType:
		b.lookUp(&b.eventNames, e)
	default:
		b.reportStrayWord(e, want)
	}
}

func (b *battle) reportStrayWord(e *syntax.Expr, want schema.Type) {
	written := diag.Short(e.Span.Source())
	if before, after, hasMinus := strings.Cut(e.Text, "-"); hasMinus && bareFunction(before) != nil {
		b.diags.Errorf(e.Span, diag.Syntax, "%s is read as one word", written).
			Helpf("a binary - has a space on both sides: %s - %s", before, diag.Short(after))
		return
	}
	if f := schema.FunctionNamed(e.Text); f != nil {
		b.diags.Errorf(e.Span, diag.Arguments, "%s needs its arguments", f.Name).Helpf("write %s", f.Usage())
		return
	}
	if i := slices.IndexFunc(wordTypes, func(t schema.Type) bool { return b.names(t, e) }); i >= 0 {
		d := b.diags.Errorf(e.Span, diag.WrongType, "%s is %s, and %s is needed here", written, wordTypes[i], want)
		if wordTypes[i] == schema.EventType {
			d.Helpf("write happened(%s)", written)
		}
		return
	}
	if b.optionNames.lossy && want != schema.NumberType {
		b.diags.Fail()
		return
	}
	d := b.diags.Errorf(e.Span, diag.UnknownName, "%s has no meaning here", diag.Quote(e.Text))
	if e.Text == "true" || e.Text == "false" {
		d.Helpf("write yes or no")
	}
	if b.diags.DidYouMean(d, e.Text, slices.Concat(b.optionNames.names, b.functionNames())) == "" && want == schema.TruthType {
		d.Helpf("for a what-if, declare option %s in the scenario", written)
	}
	b.diags.Suggest(d, e.Text, b.functionNames())
}

func countOf(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
