package schema

import (
	"slices"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/syntax"
)

func (m *matcher) misfit(arg *Arg, rest, written []*syntax.Expr) {
	if len(rest) == 0 {
		at := m.node.Head
		if len(written) > 0 {
			at = at.Through(written[len(written)-1].Span)
		}
		m.usage(m.failf(at, diag.Arguments, "%s needs %s", m.subject(), arg.wants()))
		return
	}
	if m.explainNumbers(written) {
		return
	}
	found := rest[0]
	d := m.failf(found.Span, diag.Arguments, "%s needs %s, not %s", m.subject(), arg.wants(), diag.Short(found.Span.Source()))
	switch {
	case arg.Kind == Times && firstOperand(found).Kind == syntax.Number:
		d.Helpf("for a turn, write turn %s", diag.Short(found.Span.Source()))
	case arg.Kind == Turns && firstOperand(found).Kind == syntax.String:
		d.Helpf("for a time, write at %s", diag.Short(found.Span.Source()))
	case (arg.Kind == Text || arg.Kind == Times) && found.Kind != syntax.String:
		d.Helpf("put it in double quotes")
	case arg.Name == "LIBRARY.NAME" && strings.ContainsAny(found.Text, `/\`):
		d.Helpf("cut the picture into icons with icons NAME { sheet %s { … } }, and name one of those", found.Span.Source())
	case arg.Kind != Text && found.Kind == syntax.String && len(rest) == 1 && len(m.node.form) == 1:
		d.Helpf("write it without quotes")
	case found.Kind == syntax.Word && strings.Contains(found.Text, "-") && (arg.Kind == Whole || arg.Kind == Decimal):
		d.Helpf("%s is read as one word", found.Span.Source())
	}
	m.usage(d)
}

func (m *matcher) surplus(extra *syntax.Expr, written []*syntax.Expr) {
	if m.explainNumbers(written) {
		return
	}
	d := m.failf(extra.Span, diag.Arguments, "%s does not take %s", m.subject(), diag.Short(extra.Span.Source()))
	var keywords []string
	for _, arg := range m.node.Word.AllArgs() {
		if arg.Keyword != "" {
			keywords = append(keywords, arg.Keyword)
		}
	}
	before := written[max(0, slices.Index(written, extra)-1)]
	switch {
	case extra.Kind == syntax.Word && m.diags.DidYouMean(d, extra.Text, keywords) != "":
	case extra.IsRange() && len(m.node.form) > 0 && m.node.form[0].Kind == Location:
		d.Helpf("list the two locations with a space between them")
	case extra.Kind == syntax.Word && len(m.node.form) == 1 && m.node.Word.Use == Once && before != extra:
		d.Helpf(`two statements on one line need a ";" between them`)
	case m.node.isCondition() && extra.IsWord("chance"):
		d.Helpf("a chance goes with turn or at; name that event, and ask here whether it has happened")
	case m.node.isCondition():
		d.Helpf(`a function touches its "(", and two conditions are joined by "and" or "or"`)
	}
	m.usage(d)
}

// explainNumbers reports the two slips that make one number, or one sum, read as two arguments.
func (m *matcher) explainNumbers(written []*syntax.Expr) bool {
	for i, e := range written {
		if i == 0 {
			continue
		}
		text, start := e.Span.File.Text, int(e.Span.Start)
		isDigit := func(at int) bool { return at >= 0 && text[at] >= '0' && text[at] <= '9' }
		if start >= 2 && start < len(text) && text[start-1] == ',' && isDigit(start) && isDigit(start-2) && lastOperand(written[i-1]).Kind == syntax.Number {
			at := lastOperand(written[i-1]).Span.Through(firstOperand(e).Span)
			m.failf(at, diag.Syntax, "%s has a comma, so it is read as two numbers", diag.Short(at.Source())).
				Helpf("write decimals with a point, as in 1.5, and thousands with no separator")
			return true
		}
		if first := firstOperand(e); first.Kind == syntax.Number && strings.ContainsAny(first.Text[:1], "+-") && (len(m.node.form) == 1 || m.node.isCondition()) {
			m.failf(first.Span, diag.Syntax, "%s is read as a signed number of its own", diag.Short(first.Text)).
				Helpf("a binary %s has a space on both sides", first.Text[:1])
			return true
		}
	}
	return false
}
