package schema

import (
	"slices"
	"strconv"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// matcher fits one statement's arguments to its word's.
type matcher struct {
	node  *Node
	diags *diag.List
	// quiet is set once the statement's shape has had its one error.
	quiet bool
}

func (m *matcher) subject() string {
	if m.node.Word.Name == "" {
		return diag.Quote(strings.Trim(m.node.Head.Source(), `"`))
	}
	return m.node.Word.Name
}

// failf reports a mistake of shape, after which it is not known which argument is which.
func (m *matcher) failf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	m.node.Broken = true
	if m.quiet {
		m.diags.Fail()
		return new(diag.Diagnostic)
	}
	m.quiet = true
	return m.diags.Errorf(span, code, format, args...)
}

func (m *matcher) usage(d *diag.Diagnostic) {
	d.Helpf("write %s", strings.Join(m.node.Word.Usages(), ", or "))
}

func (m *matcher) match(written []*syntax.Expr) {
	n := m.node
	n.form = n.Word.Args
	for _, arg := range n.Word.Or {
		if keywordAt(written, arg.Keyword) >= 0 {
			n.form = n.Word.Or
		}
	}
	n.values = make([]*syntax.Expr, len(n.form), max(len(n.form), len(written)))
	if len(n.form) == 1 && n.form[0].Kind == Order {
		m.order(written)
		return
	}
	rest := m.takeKeyworded(written)
	for i := range n.form {
		arg := &n.form[i]
		switch {
		case arg.Keyword != "":
		case len(rest) > 0 && arg.fits(rest[0]):
			n.values[i], rest = m.checked(arg, rest[0]), rest[1:]
			for arg.Repeats && len(rest) > 0 && arg.fits(rest[0]) {
				if value := m.checked(arg, rest[0]); value != nil {
					n.values = append(n.values, value)
				}
				rest = rest[1:]
			}
		case !arg.Optional:
			m.misfit(arg, rest, written)
			return
		}
	}
	if len(rest) > 0 {
		m.surplus(rest[0], written)
		return
	}
	for i, arg := range n.form {
		if arg.Keyword != "" && !arg.Optional && n.values[i] == nil && !n.Broken {
			m.usage(m.failf(n.Head, diag.Arguments, "%s needs %q and %s", m.subject(), arg.Keyword, arg.wants()))
		}
	}
}

// keywordAt finds a keyword, which is never the first argument: that may be an author's name.
func keywordAt(written []*syntax.Expr, keyword string) int {
	for i, e := range written {
		if i > 0 && keyword != "" && e.IsWord(keyword) {
			return i
		}
	}
	return -1
}

// takeKeyworded takes the arguments that follow a keyword, wherever they stand, and gives the others.
func (m *matcher) takeKeyworded(written []*syntax.Expr) []*syntax.Expr {
	for i := range m.node.form {
		arg := &m.node.form[i]
		at := keywordAt(written, arg.Keyword)
		switch {
		case at < 0:
		case at+1 < len(written) && arg.fits(written[at+1]):
			m.node.values[i] = m.checked(arg, written[at+1])
			written = slices.Concat(written[:at], written[at+2:])
		default:
			m.usage(m.failf(written[at].Span, diag.Arguments, "%q must be followed by %s", arg.Keyword, arg.wants()))
			written = written[:at]
		}
	}
	return written
}

func (m *matcher) order(written []*syntax.Expr) {
	if len(written) == 0 || written[0].Kind != syntax.Word {
		m.failf(m.node.Head, diag.Arguments, "%s needs an order", m.subject()).Helpf(`write, for example, refused move "Unit" C-3`)
		return
	}
	span := written[0].Span.Through(m.node.Span)
	if Orders.Word(written[0].Text) == nil {
		m.diags.Suggest(m.failf(written[0].Span, diag.UnknownWord, "%s is not an order", diag.Quote(written[0].Text)), written[0].Text, Orders.WordNames())
		return
	}
	m.node.Order, _ = bindStatement(Orders, &syntax.Statement{Span: span, Head: written[0], Args: written[1:], Broken: m.quiet}, m.diags)
}

func (a *Arg) fits(e *syntax.Expr) bool {
	switch a.Kind {
	case Name, Location, Choice:
		return e.Kind == syntax.Word
	case Text:
		return e.Kind == syntax.String
	case Whole, Decimal, Seed:
		return e.Kind == syntax.Number
	case Area:
		return e.Kind == syntax.Word || e.IsRange() && e.Args[0].Kind == syntax.Word && e.Args[1].Kind == syntax.Word
	case Turns:
		return e.Kind == syntax.Number || e.IsRange() && e.Args[0].Kind == syntax.Number && e.Args[1].Kind == syntax.Number
	case Simple:
		return e.Kind <= syntax.String
	}
	return true
}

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
	case arg.Kind == Text && found.Kind != syntax.String:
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
	for _, arg := range slices.Concat(m.node.Word.Args, m.node.Word.Or) {
		if arg.Keyword != "" {
			keywords = append(keywords, arg.Keyword)
		}
	}
	before := written[max(0, slices.Index(written, extra)-1)]
	switch {
	case extra.Kind == syntax.Word && m.diags.DidYouMean(d, extra.Text, keywords) != "":
	case extra.IsRange() && m.node.form[0].Kind == Location:
		d.Helpf("list the two locations with a space between them")
	case extra.Kind == syntax.Word && len(m.node.form) == 1 && m.node.Word.Use == Once && before != extra:
		d.Helpf(`two statements on one line need a ";" between them`)
	case len(m.node.form) == 1 && m.node.form[0].Kind == Condition:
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
		if first := firstOperand(e); first.Kind == syntax.Number && strings.ContainsAny(first.Text[:1], "+-") && len(m.node.form) == 1 {
			m.failf(first.Span, diag.Syntax, "%s is read as a signed number of its own", diag.Short(first.Text)).
				Helpf("a binary %s has a space on both sides", first.Text[:1])
			return true
		}
	}
	return false
}

func firstOperand(e *syntax.Expr) *syntax.Expr {
	for e.Kind == syntax.Operator && len(e.Args) == 2 {
		e = e.Args[0]
	}
	return e
}

func lastOperand(e *syntax.Expr) *syntax.Expr {
	for e.Kind == syntax.Operator {
		e = e.Args[len(e.Args)-1]
	}
	return e
}

// checked gives an argument of the right form if its value is allowed too, and else reports it and gives nil.
func (m *matcher) checked(arg *Arg, e *syntax.Expr) *syntax.Expr {
	switch arg.Kind {
	case Whole, Decimal:
		return m.inRange(arg, e)
	case Seed:
		if _, err := strconv.ParseUint(e.Text, 10, 64); err != nil {
			return m.refuse(m.diags.Errorf(e.Span, diag.OutOfRange, "a seed is a whole number of up to 64 bits, with no sign"))
		}
	case Turns:
		return m.turns(e)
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

func (m *matcher) chosen(arg *Arg, e *syntax.Expr) *syntax.Expr {
	if slices.Contains(arg.Choices, e.Text) {
		return e
	}
	if plural := e.Text + "s"; slices.Contains(scenario.TimeUnits, plural) && slices.Contains(arg.Choices, plural) {
		return &syntax.Expr{Span: e.Span, Kind: syntax.Word, Text: plural}
	}
	d := m.failf(e.Span, diag.UnknownWord, "%s takes %s, not %s", m.subject(), arg.wants(), diag.Quote(e.Text))
	if m.diags.DidYouMean(d, e.Text, arg.Choices) != "" {
		m.quiet = !diag.IsUnmistakable(e.Text, m.diags.Closest(e.Text, arg.Choices), nil) // else the shape is as it should be
	} else if arg.Name == "FLAG" && !slices.Contains([]string{"true", "false", "on", "off"}, e.Text) {
		d.Helpf(`two statements on one line need a ";" between them`)
	}
	return nil
}
