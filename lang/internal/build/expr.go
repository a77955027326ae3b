package build

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// unknown is the type of what has had an error. As a wanted type, it takes anything.
const unknown schema.Type = ""

func (b *battle) condition(e *syntax.Expr) scenario.Expr {
	if e == nil {
		return scenario.Expr{}
	}
	return b.typed(e, schema.TruthType)
}

// typed compiles an expression that must have a type.
func (b *battle) typed(e *syntax.Expr, want schema.Type) scenario.Expr {
	compiled, got := b.expr(e, want)
	if got != unknown && !serves(got, want) {
		d := b.diags.Errorf(e.Span, diag.WrongType, "%s is %s, and %s is needed here", diag.Short(e.Span.Source()), got, want)
		if got == schema.NumberType && want == schema.TruthType {
			d.Helpf("compare it with something, as in %s > 0", diag.Short(e.Span.Source()))
		}
	}
	return compiled
}

func serves(got, want schema.Type) bool {
	return got == want || want == unknown || want == schema.AreaType && got == schema.LocationType ||
		want == schema.WhoType && (got == schema.SideType || got == schema.ForceType || got == schema.TroopsType) ||
		want == schema.PartyType && (got == schema.SideType || got == schema.ForceType)
}

// expr gives an expression and its type. The wanted type only says how to read a bare word.
func (b *battle) expr(e *syntax.Expr, want schema.Type) (scenario.Expr, schema.Type) {
	if compiled, t, settled := b.share(e, want); settled {
		return compiled, t
	}
	switch {
	case e.Kind == syntax.Number:
		value, err := e.Hundredths()
		if err != nil {
			b.diags.Errorf(e.Span, diag.OutOfRange, "%s %v", diag.Short(e.Text), err)
		}
		return scenario.Expr{Op: scenario.NumberConstant, Number: scenario.Fixed(value)}, schema.NumberType
	case e.Kind == syntax.String:
		return b.quoted(e, want)
	case e.Kind == syntax.Word:
		return b.word(e, want)
	case e.Kind == syntax.Call:
		return b.call(e)
	case e.IsRange():
		return b.rangeExpr(e)
	case e.Text == "==" || e.Text == "!=":
		return b.equality(e), schema.TruthType
	}
	operand, result := schema.NumberType, schema.TruthType
	switch e.Text {
	case "and", "or", "not":
		operand = schema.TruthType
	case "+", "-", "*", "/":
		result = schema.NumberType
	}
	compiled := scenario.Expr{Op: e.Text}
	for _, arg := range e.Args {
		compiled.Args = append(compiled.Args, b.typed(arg, operand))
	}
	return compiled, result
}

func (b *battle) quoted(e *syntax.Expr, want schema.Type) (scenario.Expr, schema.Type) {
	switch want {
	case schema.WhoType, schema.TroopsType:
		return scenario.Expr{Op: scenario.TroopsConstant, Name: b.mention(e, schema.TroopsType)}, schema.TroopsType
	case schema.LevelType:
		b.lookUp(&b.levelNames, e)
		return scenario.Expr{Op: scenario.LevelConstant, Name: e.Text}, want
	case schema.UnitType, unknown:
		b.mention(e, schema.UnitType)
	default:
		d := b.diags.Errorf(e.Span, diag.WrongType, "%s is in quotes, and %s is needed here", diag.Short(e.Span.Source()), want)
		if region := slices.IndexFunc(b.ground.Regions, func(r scenario.Region) bool { return r.Label == e.Text }); region >= 0 && want == schema.AreaType {
			d.Helpf("write its name: %s", b.ground.Regions[region].Name)
		} else if want == schema.PartyType && !b.names(schema.SideType, syntax.Atom(e.Span, e.Text)) && !b.names(schema.ForceType, syntax.Atom(e.Span, e.Text)) {
			d.Helpf("only a force controls land; to ask whether these units are there, write count(%s, AREA) > 0", diag.Short(e.Span.Source()))
		}
		d.Helpf("only units, formations and levels of victory are named in quotes")
		return scenario.Expr{}, unknown
	}
	return scenario.Expr{Op: scenario.UnitConstant, Name: e.Text}, schema.UnitType
}

func (b *battle) rangeExpr(e *syntax.Expr) (scenario.Expr, schema.Type) {
	if e.Args[0].Kind != syntax.Word || e.Args[1].Kind != syntax.Word {
		b.diags.Errorf(e.Span, diag.WrongType, `in a condition, ".." joins two locations or places`).
			Helpf("for numbers, compare twice: turn >= 3 and turn <= 9")
		return scenario.Expr{}, unknown
	}
	area, _ := b.area(b.ground, e)
	return scenario.Expr{Op: scenario.AreaConstant, Area: area}, schema.AreaType
}

// equality reads a bare word on one side by the type of the other.
func (b *battle) equality(e *syntax.Expr) scenario.Expr {
	lead := 0
	if first := e.Args[0]; first.Kind == syntax.Word && bareFunction(first.Text) == nil {
		lead = 1
	}
	compiled := scenario.Expr{Op: e.Text, Args: make([]scenario.Expr, 2)}
	var shared schema.Type
	compiled.Args[lead], shared = b.expr(e.Args[lead], unknown)
	switch other := e.Args[1-lead]; {
	case other.IsWord("none") && slices.Contains(mayBeNone, shared):
		compiled.Args[1-lead] = scenario.Expr{Op: scenario.WordConstant, Name: "none"}
	case shared != unknown || other.Kind != syntax.Word:
		compiled.Args[1-lead] = b.typed(other, shared)
	}
	return compiled
}

var mayBeNone = []schema.Type{schema.SideType, schema.ForceType, schema.LocationType, schema.ModeType, schema.TerrainType, schema.TypeType}

func bareFunction(name string) *schema.Function {
	if f := schema.FunctionNamed(name); f != nil && f.Required == 0 && !schema.IsShare(name) {
		return f
	}
	return nil
}

func (b *battle) call(e *syntax.Expr) (scenario.Expr, schema.Type) {
	f := schema.FunctionNamed(e.Text)
	if f == nil {
		b.diags.Unknown(e.Span.Part(0, strings.Index(e.Span.Source(), "(")), "function", e.Text, b.functionNames())
		return scenario.Expr{}, unknown
	}
	if len(e.Args) < f.Required || len(e.Args) > len(f.Params) {
		b.diags.Errorf(e.Span, diag.Arguments, "%s is given %s", f.Name, countOf(len(e.Args), "argument")).Helpf("write %s", f.Usage())
		return scenario.Expr{}, f.Result
	}
	params := f.Params
	if f.Name == "count" && len(e.Args) == 2 && b.readsAsArea(e.Args[1]) {
		params = []schema.Type{schema.WhoType, schema.AreaType}
	}
	compiled := scenario.Expr{Op: f.Name}
	for i, arg := range e.Args {
		compiled.Args = append(compiled.Args, b.typed(arg, params[i]))
	}
	if f.Name == "happened" && !b.liveEvents[compiled.Args[0].Name] {
		return *never, f.Result // it has been removed
	}
	return compiled, f.Result
}

// readsAsArea settles whether count's second argument is a type or an area. A unit type's name wins.
func (b *battle) readsAsArea(e *syntax.Expr) bool {
	if e.Kind != syntax.Word {
		return e.Kind != syntax.String
	}
	if b.tech.types.has(e.Text) {
		return false
	}
	return b.names(schema.LocationType, e) || b.names(schema.AreaType, e) || b.ground.lost || b.diags.Closest(e.Text, b.tech.types.names) == "" && b.diags.Closest(e.Text, slices.Concat(b.ground.placeNames(), b.ground.regionNames())) != ""
}
