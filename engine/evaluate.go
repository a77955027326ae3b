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
	case scenario.UnitConstant:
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

func (g *Game) askUnit(function string, p *piece, side Value) Value {
	present := p != nil && p.onMap()
	if !present {
		p = &piece{}
	}
	switch function {
	case "alive":
		return truth(present)
	case "strength":
		return whole(p.Strength)
	case "fire_strength":
		return whole(p.FireStrength)
	case "moves":
		return fixed(p.Moves)
	case "fatigue":
		return whole(p.Fatigue)
	case "supplied":
		return truth(present && !p.Unsupplied)
	case "demoralized":
		return truth(p.Demoralized)
	case "seen":
		lookers := everyone &^ only(g.SideOf(&p.Unit))
		if side.kind != "" {
			lookers = g.sidesNamed(side)
		}
		return word(p.sightingBy(lookers).String())
	}
	switch {
	case function == "location" && present:
		return Value{kind: scenario.AreaConstant, area: scenario.Area{From: p.At, To: p.At}}
	case function == "mode" && present:
		return word(p.Mode.String())
	}
	return none
}

func (g *Game) askGame(function string, args [3]Value) Value {
	located := args[0].kind == scenario.AreaConstant
	switch function {
	case "turn":
		return whole(g.TurnNumber)
	case "over":
		return truth(g.Ended)
	case "weather":
		return word(g.Sky.Kind)
	case "winner":
		if g.Victor != scenario.Nobody {
			return Value{kind: scenario.SideConstant, name: g.sides[g.Victor].Name}
		}
	case "score":
		if side := g.scenario.SideIndex(args[0].name); side != scenario.Nobody {
			return whole(g.Score(side))
		}
		return whole(0)
	case "controls":
		return truth(args[1].kind == scenario.AreaConstant && g.controlsAll(g.forcesNamed(args[0]), args[1].area))
	case "count":
		return whole(g.count(g.forcesNamed(args[0]), args[1:]))
	case "controller":
		if located && g.Controller(args[0].area.From) != scenario.Nobody {
			return Value{kind: scenario.ForceConstant, name: g.forces[g.Controller(args[0].area.From)].Name}
		}
	case "terrain":
		if located {
			return word(g.ground.TerrainAt(args[0].area.From).Name)
		}
	}
	return none
}

func (g *Game) sidesNamed(who Value) Sides {
	if side := g.scenario.SideIndex(who.name); side != scenario.Nobody {
		return only(side)
	}
	return 0
}

// forcesNamed gives a bit for each force that a side or a force stands for.
func (g *Game) forcesNamed(who Value) (forces uint64) {
	for i, force := range g.forces {
		if who.kind == scenario.ForceConstant && who.name == force.Name || who.kind == scenario.SideConstant && who.name == g.sides[force.Side].Name {
			forces |= 1 << i
		}
	}
	return forces
}

func (g *Game) controlsAll(forces uint64, area scenario.Area) (anyLand bool) {
	for at := range area.Locations() {
		if !g.ground.IsLand(at) {
			continue
		}
		if force := g.Controller(at); force == scenario.Nobody || forces>>force&1 == 0 {
			return false
		}
		anyLand = true
	}
	return anyLand
}

func (g *Game) count(forces uint64, filters []Value) (units int) {
	area, unitType := g.ground.Bounds(), -1
	for _, filter := range filters {
		switch filter.kind {
		case scenario.TypeConstant:
			unitType = g.tech.TypeIndex(filter.name)
		case scenario.AreaConstant:
			area = filter.area
		case scenario.WordConstant:
			return 0 // the location of a unit that is not on the map
		}
	}
	for _, p := range g.pieces {
		if p.onMap() && forces>>p.Force&1 != 0 && area.Contains(p.At) && (unitType < 0 || g.charts.IsA(p.Type, unitType)) {
			units++
		}
	}
	return units
}
