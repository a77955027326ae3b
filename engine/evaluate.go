package engine

import (
	"math/big"
	"strconv"
	"strings"

	"e2/engine/scenario"
)

// Value is what an expression comes to: an exact number, an area or a name.
type Value struct {
	// kind is one of scenario's kinds of constant.
	kind   string
	number *big.Rat
	name   string
	area   scenario.Area
}

var none = word("none")

func word(name string) Value { return Value{kind: scenario.WordConstant, name: name} }

func truth(holds bool) Value {
	if holds {
		return word("yes")
	}
	return word("no")
}

func whole[N int | int64](n N) Value {
	return Value{kind: scenario.NumberConstant, number: new(big.Rat).SetInt64(int64(n))}
}

func fixed(f scenario.Fixed) Value {
	if f%scenario.One == 0 {
		return whole(int64(f / scenario.One))
	}
	return Value{kind: scenario.NumberConstant, number: big.NewRat(int64(f), int64(scenario.One))}
}

// Holds tells whether the value is the truth "yes".
func (v Value) Holds() bool { return v.kind == scenario.WordConstant && v.name == "yes" }

func (v Value) String() string {
	switch v.kind {
	case scenario.NumberConstant:
		return strings.TrimSuffix(strings.TrimRight(v.number.FloatString(4), "0"), ".")
	case scenario.AreaConstant:
		return v.area.String()
	case scenario.UnitConstant, scenario.TroopsConstant, scenario.LevelConstant:
		return strconv.Quote(v.name)
	}
	return v.name
}

// rat makes 0 of what is no number. Types are the compiler's business; a file that lies about them must only not crash.
func (v Value) rat() *big.Rat {
	if v.number == nil {
		return new(big.Rat)
	}
	return v.number
}

// Evaluate works out a valid expression against the whole truth.
func (g *Game) Evaluate(e *scenario.Expr) Value {
	switch {
	case e.Op == scenario.NumberConstant:
		return fixed(e.Number)
	case e.Op == scenario.OptionConstant:
		holds, _ := g.scenario.Settles(e)
		return truth(holds)
	case e.IsConstant():
		return Value{kind: e.Op, name: e.Name, area: e.Area}
	case e.Op == "and":
		return truth(g.Evaluate(&e.Args[0]).Holds() && g.Evaluate(&e.Args[1]).Holds())
	case e.Op == "or":
		return truth(g.Evaluate(&e.Args[0]).Holds() || g.Evaluate(&e.Args[1]).Holds())
	case e.Op == "not":
		return truth(!g.Evaluate(&e.Args[0]).Holds())
	}
	var args [3]Value
	for i := range e.Args {
		args[i] = g.Evaluate(&e.Args[i])
	}
	if e.IsOperator() {
		return operate(e.Op, args[0], args[1])
	}
	if args[0].kind == scenario.UnitConstant {
		return g.askUnit(e.Op, g.byName[args[0].name], args[1])
	}
	return g.askGame(e.Op, args)
}

func operate(op string, a, b Value) Value {
	result := Value{kind: scenario.NumberConstant, number: new(big.Rat)}
	switch op {
	case "==", "!=":
		return truth((a.name == b.name && a.area == b.area && a.rat().Cmp(b.rat()) == 0) == (op == "=="))
	case "<", ">=":
		return truth((a.rat().Cmp(b.rat()) < 0) == (op == "<"))
	case ">", "<=":
		return truth((a.rat().Cmp(b.rat()) > 0) == (op == ">"))
	case "+":
		result.number.Add(a.rat(), b.rat())
	case "-":
		result.number.Sub(a.rat(), b.rat())
	case "*":
		result.number.Mul(a.rat(), b.rat())
	case "/":
		if b.rat().Sign() != 0 {
			result.number.Quo(a.rat(), b.rat())
		}
	}
	return result
}
