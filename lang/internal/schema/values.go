package schema

import (
	"slices"
	"strconv"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/syntax"
)

// checked gives an argument of the right form if its value is allowed too, and else reports it and gives nil.
func (m *matcher) checked(arg *Arg, e *syntax.Expr) *syntax.Expr {
	switch arg.Kind {
	case Whole, Decimal:
		return m.inRange(arg, e)
	case Seed:
		if _, err := strconv.ParseUint(e.Text, 10, 64); err != nil && e.Kind == syntax.Number {
			return m.refuse(m.diags.Errorf(e.Span, diag.OutOfRange, "a seed is a whole number of up to 64 bits, with no sign"))
		}
	case Turns:
		return m.turns(e)
	case Duration:
		return m.duration(arg, e)
	case Choice:
		return m.chosen(arg, e)
	}
	return e
}

func (m *matcher) refuse(*diag.Diagnostic) *syntax.Expr {
	m.node.Broken = true
	return nil
}

func (m *matcher) inRange(arg *Arg, e *syntax.Expr) *syntax.Expr {
	what := m.subject()
	if len(arg.Name) > 1 {
		what = "the " + strings.ToLower(arg.Name)
	}
	value, err := e.Hundredths()
	wanted := arg.rangeText()
	switch {
	case err != nil && arg.Kind == Decimal:
		return m.refuse(m.diags.Errorf(e.Span, diag.OutOfRange, "%s %v", diag.Short(e.Text), err))
	case err != nil || arg.Kind == Whole && value%int64(scenario.One) != 0:
		wanted = arg.wants()
	case value >= int64(scenario.Whole(arg.Min)) && value <= int64(scenario.Whole(arg.Max)):
		return e
	}
	return m.refuse(m.diags.Errorf(e.Span, diag.OutOfRange, "%s must be %s, not %s", what, wanted, diag.Short(e.Text)))
}

func (m *matcher) turns(e *syntax.Expr) *syntax.Expr {
	turn := whole("TURN", 1, scenario.MaxTurns)
	if !e.IsRange() {
		return m.inRange(&turn, e)
	}
	if m.inRange(&turn, e.Args[0]) == nil || m.inRange(&turn, e.Args[1]) == nil {
		return nil
	}
	if Int(e.Args[0]) > Int(e.Args[1]) {
		return m.refuse(m.diags.Errorf(e.Span, diag.OutOfRange, "this range runs backwards").Helpf("write %s..%s", e.Args[1].Text, e.Args[0].Text))
	}
	return e
}

func (m *matcher) duration(arg *Arg, e *syntax.Expr) *syntax.Expr {
	count := whole("N", arg.Min, arg.Max)
	if e.Kind == syntax.Number {
		return m.inRange(&count, e)
	}
	if units := append([]string{"turns"}, scenario.TimeUnits()...); !slices.Contains(units, e.Text) {
		return m.refuse(m.diags.Errorf(e.Span, diag.UnknownWord, "%s is not a length of time", diag.Quote(e.Span.Source())).Helpf("count in %s", diag.Join(units, "or")))
	}
	if m.inRange(&count, e.Args[0]) == nil {
		return nil
	}
	return e
}

func (m *matcher) chosen(arg *Arg, e *syntax.Expr) *syntax.Expr {
	if slices.Contains(arg.Choices, e.Text) {
		return e
	}
	if plural := e.Text + "s"; slices.Contains(scenario.TimeUnits(), plural) && slices.Contains(arg.Choices, plural) {
		return &syntax.Expr{Span: e.Span, Kind: syntax.Word, Text: plural}
	}
	d := m.failf(e.Span, diag.UnknownWord, "%s takes %s, not %s", m.subject(), arg.wants(), diag.Quote(e.Text))
	if m.diags.DidYouMean(d, e.Text, arg.Choices) != "" {
		m.quiet = !diag.IsUnmistakable(e.Text, m.diags.Closest(e.Text, arg.Choices), nil) // else the shape is as it should be
	} else if arg.Name == "NETWORK" {
		d.Helpf("for what lies between two locations, write erase edge %s", e.Text)
	} else if arg.Name == "FLAG" && !slices.Contains([]string{"true", "false", "on", "off"}, e.Text) {
		d.Helpf(`two statements on one line need a ";" between them`)
	}
	return nil
}
