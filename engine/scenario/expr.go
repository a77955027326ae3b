package scenario

import (
	"cmp"
	"strconv"
	"strings"
)

// maxExprDepth bounds the tree of an expression, and so the stack of whatever walks it.
const maxExprDepth = 1000

// Expr is a checked expression. Op is a kind of constant, an operator or a function, as the language spells it.
// It refers to things by name, so that it means the same after the scenario has been edited.
type Expr struct {
	Op     string `cbor:"op"`
	Args   []Expr `cbor:"args,omitempty"`
	Number Fixed  `cbor:"number,omitempty"`
	Name   string `cbor:"name,omitempty"`
	Area   Area   `cbor:"area,omitzero"`
}

// The kinds of constant.
const (
	NumberConstant = "number"        // Number
	AreaConstant   = "area"          // Area; a location is an area of one
	UnitConstant   = "unit"          // Name
	SideConstant   = "side"          // Name
	ForceConstant  = "force"         // Name
	TypeConstant   = "type"          // Name
	TroopsConstant = "troops"        // Name: a formation or a unit
	RegionConstant = "region"        // Name: one of the map's named areas
	OptionConstant = "option"        // Name
	EventConstant  = "event"         // Name
	LevelConstant  = "victory_level" // Name
	WordConstant   = "word"          // Name: a terrain, weather kind, mode or level of sighting, yes, no or none
)

// arities gives the fewest and the most arguments of every Op.
var arities = map[string][2]int{
	NumberConstant: {}, AreaConstant: {}, UnitConstant: {}, SideConstant: {}, ForceConstant: {}, TypeConstant: {}, WordConstant: {},
	TroopsConstant: {}, RegionConstant: {}, OptionConstant: {}, EventConstant: {}, LevelConstant: {},
	"or": {2, 2}, "and": {2, 2}, "not": {1, 1},
	"==": {2, 2}, "!=": {2, 2}, "<": {2, 2}, "<=": {2, 2}, ">": {2, 2}, ">=": {2, 2},
	"+": {2, 2}, "-": {2, 2}, "*": {2, 2}, "/": {2, 2},
	"turn": {}, "over": {}, "winner": {}, "weather": {0, 1},
	"score": {1, 1}, "controls": {2, 2}, "controller": {1, 1}, "count": {1, 3}, "terrain": {1, 1},
	"alive": {1, 1}, "location": {1, 1}, "strength": {1, 1}, "fire_strength": {1, 1}, "moves": {1, 1}, "fatigue": {1, 1},
	"mode": {1, 1}, "supplied": {1, 1}, "demoralized": {1, 1}, "seen": {1, 2},
	"arrived": {1, 1}, "destroyed": {1, 1}, "losses": {1, 1}, "exited": {1, 1}, "happened": {1, 1}, "level": {1, 1},
	"cities": {1, 1}, "building": {1, 1}, "due": {1, 1}, "explored": {2, 2}, "remembered": {2, 2},
	"fuel": {1, 1}, "cargo": {1, 1}, "aboard": {1, 1}, "idle": {1, 1}, "odds": {2, 2},
	"stock": {1, 1}, "income": {1, 1}, "upkeep": {1, 1}, "support": {1, 1}, "industry": {1, 1},
	"land_level": {1, 1}, "sea_level": {1, 1}, "air_level": {1, 1}, "holdings": {1, 1}, "capitals": {1, 1},
	"factories": {1, 1}, "flak": {1, 1}, "supply_multiple": {1, 1}, "hit_chance": {2, 2}, "return_chance": {2, 2}, "moving": {1, 1},
}

// precedences ranks the operators, loosest first.
var precedences = map[string]int{
	"or": 1, "and": 2, "not": 3, "==": 4, "!=": 4, "<": 4, "<=": 4, ">": 4, ">=": 4, "+": 5, "-": 5, "*": 6, "/": 6,
}

// IsOperator tells operators from constants and functions.
func (e *Expr) IsOperator() bool { return precedences[e.Op] > 0 }

// IsConstant tells whether the expression is a number, an area or a name.
func (e *Expr) IsConstant() bool {
	return e.Op == NumberConstant || e.Op == AreaConstant || e.Name != ""
}

// IsQuoted tells the constants that source writes as strings.
func (e *Expr) IsQuoted() bool {
	return e.Op == UnitConstant || e.Op == TroopsConstant || e.Op == LevelConstant
}

// Both joins two conditions, of which either may be nil.
func Both(a, b *Expr) *Expr {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &Expr{Op: "and", Args: []Expr{*a, *b}}
}

// String spells the expression in one canonical way.
func (e *Expr) String() string {
	switch {
	case e.Op == NumberConstant:
		return e.Number.String()
	case e.Op == AreaConstant:
		return e.Area.String()
	case e.IsQuoted():
		return strconv.Quote(e.Name)
	case e.IsConstant():
		return e.Name
	case e.Op == "not":
		return "not " + e.Args[0].inside(precedences["not"])
	case e.IsOperator():
		level := precedences[e.Op]
		left := level
		if level == precedences["=="] {
			left++ // comparisons do not chain
		}
		return e.Args[0].inside(left) + " " + e.Op + " " + e.Args[1].inside(level+1)
	case len(e.Args) == 0:
		return e.Op
	}
	args := make([]string, len(e.Args))
	for i := range e.Args {
		args[i] = e.Args[i].String()
	}
	return e.Op + "(" + strings.Join(args, ", ") + ")"
}

func (e *Expr) inside(loosest int) string {
	if e.IsOperator() && precedences[e.Op] < loosest {
		return "(" + e.String() + ")"
	}
	return e.String()
}
