package lint

import (
	"unicode/utf8"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Limit is one of the original game's.
type Limit struct {
	What        string
	Least, Most int
}

// The limits of the original game, which bind only under --classic.
var (
	MapSide       = Limit{"locations on a side of a map", 10, 100}
	UnitTypes     = Limit{"unit types", 0, 16}
	Sides         = Limit{"sides", 0, 2}
	Forces        = Limit{"forces", 0, 4}
	KillValue     = Limit{"points for a kill", 0, 25}
	PatrolLegs    = Limit{"legs in a patrol", 0, 4}
	TypeTitle     = Limit{"characters in a unit type's title", 0, 12}
	Abbreviation  = Limit{"characters in an abbreviation", 0, 5}
	MapTitle      = Limit{"characters in a map's title", 0, 16}
	PlaceLabel    = Limit{"characters in a label", 0, 32}
	classicAdvice = "E2 has no such limit; it is checked only with --classic"
)

// Check reports a number outside the limit.
func (l Limit) Check(n int, at source.Span, diags *diag.List) {
	switch {
	case n > l.Most:
		diags.Errorf(at, diag.Classic, "the original game allows at most %d %s, not %d", l.Most, l.What, n).Helpf("%s", classicAdvice)
	case n < l.Least:
		diags.Errorf(at, diag.Classic, "the original game needs at least %d %s, not %d", l.Least, l.What, n).Helpf("%s", classicAdvice)
	}
}

// CheckText reports a text that is too long.
func (l Limit) CheckText(text string, at source.Span, diags *diag.List) {
	l.Check(utf8.RuneCountInString(text), at, diags)
}

// Lacking reports the use of what the original does not have.
func Lacking(what string, at source.Span, diags *diag.List) {
	diags.Errorf(at, diag.Classic, "the original game has no %s", what).Helpf("%s", classicAdvice)
}

// EvenCost reports a terrain cost that the original could not multiply by 1.5.
func EvenCost(cell scenario.Cell, at source.Span, diags *diag.List) {
	if cost := scenario.Fixed(cell.Entry.Value); cell.Entry.Kind == scenario.Number && cost%scenario.Whole(2) != 0 {
		diags.Errorf(at, diag.Classic, "the original game allows only even costs for terrain, not %v", cost).Helpf("%s", classicAdvice)
	}
}
