package schema

import (
	"slices"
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
	n.form = n.Word.formFor(written)
	n.values = make([]*syntax.Expr, len(n.form))
	if slices.ContainsFunc(n.form, func(arg Arg) bool { return arg.Kind == Duration }) {
		written = n.joinDurations(written)
	}
	if len(n.form) == 1 && n.form[0].Kind == Order {
		m.order(written)
		return
	}
	if m.lacksWho(written) {
		m.usage(m.failf(n.Head.Through(written[0].Span), diag.Arguments, "%s must first say whom it is for", m.subject()))
		return
	}
	rest := m.takeKeyworded(written)
	for i := range n.form {
		arg := &n.form[i]
		switch {
		case arg.Keyword != "":
		case len(rest) > 0 && arg.fits(rest[0]):
			n.values[i], rest = m.checked(arg, rest[0]), rest[1:]
			if arg.Repeats && n.values[i] != nil {
				n.repeats = append(make([]*syntax.Expr, 0, len(rest)+1), n.values[i])
			}
			for arg.Repeats && len(rest) > 0 && arg.fits(rest[0]) {
				if value := m.checked(arg, rest[0]); value != nil && n.repeats != nil {
					n.repeats = append(n.repeats, value)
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

// lacksWho tells a plan or an exit that starts with its second argument.
func (m *matcher) lacksWho(written []*syntax.Expr) bool {
	form := m.node.form
	if len(form) < 2 || form[0].Kind != Who || len(written) == 0 {
		return false
	}
	if len(written) > 1 && form[1].fits(written[1]) && (form[1].Kind != Choice || slices.Contains(form[1].Choices, written[1].Text)) {
		return false
	}
	_, isLocation := scenario.ParseLocation(firstOperand(written[0]).Text)
	return slices.Contains(form[1].Choices, written[0].Text) || form[1].Kind == Area && isLocation
}

func (w *Word) formFor(written []*syntax.Expr) []Arg {
	best, most := w.Args, 0
	for _, form := range w.Or {
		found := 0
		for i := range form {
			if form[i].keywordAt(written) >= 0 {
				found++
			} else if form[i].opens {
				break
			}
		}
		if found > most {
			best, most = form, found
		}
	}
	if most == 0 && w.Or != nil && w.Args != nil && len(written) > 0 && w.Or[0][0].fits(written[0]) && !w.Args[0].fits(written[0]) {
		return w.Or[0]
	}
	return best
}

// keywordAt finds the argument's keyword. In first place the word may be an author's name, unless a path follows.
func (a *Arg) keywordAt(written []*syntax.Expr) int {
	if a.opens {
		written = written[:min(1, len(written))]
	}
	for i, e := range written {
		if a.Keyword != "" && e.IsWord(a.Keyword) && (i > 0 || a.leads || a.opens || a.Kind == Text && len(written) > 1 && a.fits(written[1])) {
			return i
		}
	}
	return -1
}

// joinDurations makes one argument of a duration's number and its unit, in the form of a call of the unit.
func (n *Node) joinDurations(written []*syntax.Expr) []*syntax.Expr {
	isKeyword := func(e *syntax.Expr) bool {
		return slices.ContainsFunc(n.form, func(arg Arg) bool { return e.IsWord(arg.Keyword) })
	}
	for i := range n.form {
		arg := &n.form[i]
		at := arg.keywordAt(written) + 1
		if arg.Kind != Duration || at == 0 && arg.Keyword != "" || at+1 >= len(written) {
			continue
		}
		if count, unit := written[at], written[at+1]; count.Kind == syntax.Number && unit.Kind == syntax.Word && !isKeyword(unit) {
			joined := &syntax.Expr{Span: count.Span.Through(unit.Span), Kind: syntax.Call, Text: strings.TrimSuffix(unit.Text, "s") + "s", Args: written[at : at+1]}
			written = slices.Concat(written[:at], []*syntax.Expr{joined}, written[at+2:])
		}
	}
	return written
}

// takeKeyworded takes the arguments that follow a keyword, wherever they stand, and gives the others.
func (m *matcher) takeKeyworded(written []*syntax.Expr) []*syntax.Expr {
	for i := range m.node.form {
		arg := &m.node.form[i]
		at := arg.keywordAt(written)
		switch {
		case at < 0:
		case at+1 < len(written) && arg.fits(written[at+1]):
			m.node.values[i] = m.checked(arg, written[at+1])
			end := at + 2
			if arg.Repeats {
				for end < len(written) && arg.fits(written[end]) {
					end++
				}
				m.node.repeats = written[at+1 : end]
			}
			written = slices.Concat(written[:at], written[end:])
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
	case Seed:
		return e.Kind == syntax.Number || slices.ContainsFunc(a.Choices, e.IsWord)
	case Whole, Decimal:
		return e.Kind == syntax.Number
	case Area:
		return e.Kind == syntax.Word || e.IsRange() && e.Args[0].Kind == syntax.Word && e.Args[1].Kind == syntax.Word
	case Border:
		return e.Kind == syntax.Operator && e.Text == "and" && area.fits(e.Args[0]) && area.fits(e.Args[1])
	case Turns:
		return e.Kind == syntax.Number || e.IsRange() && e.Args[0].Kind == syntax.Number && e.Args[1].Kind == syntax.Number
	case Times:
		return e.Kind == syntax.String || e.IsRange() && e.Args[0].Kind == syntax.String && e.Args[1].Kind == syntax.String
	case Duration:
		return e.Kind == syntax.Number || e.Kind == syntax.Call && len(e.Args) == 1 && e.Args[0].Kind == syntax.Number
	case Who:
		return e.Kind == syntax.Word || e.Kind == syntax.String
	case Simple:
		return e.Kind <= syntax.String
	}
	return true
}

func (n *Node) isCondition() bool { return len(n.form) > 0 && n.form[0].Kind == Condition }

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
