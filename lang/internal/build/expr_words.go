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
	schema.ModeType, schema.SightingType, schema.LocationType,
}

// word reads a bare word as a name of the wanted type if it is one, so that an author's name beats a built-in.
func (b *battle) word(e *syntax.Expr, want schema.Type) (scenario.Expr, schema.Type) {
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
	case schema.WhoType:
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
	case schema.UnitType:
		b.diags.Errorf(e.Span, diag.WrongType, "a unit is named by its name in quotes").Helpf("write %q", e.Span.Source())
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
		b.diags.Errorf(e.Span, diag.WrongType, "%s is %s, and %s is needed here", written, wordTypes[i], want)
		return
	}
	d := b.diags.Errorf(e.Span, diag.UnknownName, "%s has no meaning here", diag.Quote(e.Text))
	if e.Text == "true" || e.Text == "false" {
		d.Helpf("write yes or no")
	}
	b.diags.Suggest(d, e.Text, b.functionNames())
}

func countOf(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
