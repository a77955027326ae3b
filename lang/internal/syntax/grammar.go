package syntax

import (
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/alecthomas/participle/v2"
	plexer "github.com/alecthomas/participle/v2/lexer"

	"e2/lang/internal/diag"
)

// The grammar of arguments, loosest binding first. It is left-factored, so participle never has to look ahead.
type (
	argumentList struct {
		Items []*disjunction `parser:"','? ( @@ ','? )*"`
	}
	disjunction struct {
		First *conjunction   `parser:"@@"`
		Rest  []*conjunction `parser:"( 'or' @@ )*"`
	}
	conjunction struct {
		First *negation   `parser:"@@"`
		Rest  []*negation `parser:"( 'and' @@ )*"`
	}
	negation struct {
		Pos     plexer.Position
		Negated *negation   `parser:"  'not' @@"`
		Plain   *comparison `parser:"| @@"`
	}
	comparison struct {
		Left  *sum   `parser:"@@"`
		Op    string `parser:"( @('==' | '!=' | '<' | '<=' | '>' | '>=')"`
		Right *sum   `parser:"  @@ )?"`
	}
	sum struct {
		First *product   `parser:"@@"`
		Ops   []string   `parser:"( @('+' | '-')"`
		Rest  []*product `parser:"  @@ )*"`
	}
	product struct {
		First *extent   `parser:"@@"`
		Ops   []string  `parser:"( @('*' | '/')"`
		Rest  []*extent `parser:"  @@ )*"`
	}
	extent struct {
		From *primary `parser:"@@"`
		To   *primary `parser:"( '..' @@ )?"`
	}
	primary struct {
		Pos    plexer.Position
		EndPos plexer.Position
		Atom   bool          `parser:"  @Atom"`
		Call   *argumentList `parser:"| Function '(' @@ ')'"`
		Group  *disjunction  `parser:"| '(' @@ ')'"`
	}
)

const (
	atomType plexer.TokenType = iota + 1
	functionType
	symbolType
)

// tokenTypes only names the types of token to participle: the tokens come from our own lexer.
type tokenTypes struct{}

func (tokenTypes) Symbols() map[string]plexer.TokenType {
	return map[string]plexer.TokenType{"EOF": plexer.EOF, "Atom": atomType, "Function": functionType, "Symbol": symbolType}
}

func (tokenTypes) Lex(string, io.Reader) (plexer.Lexer, error) {
	return nil, errors.ErrUnsupported
}

var grammar = sync.OnceValue(func() *participle.Parser[argumentList] {
	return participle.MustBuild[argumentList](participle.Lexer(tokenTypes{}), participle.UseLookahead(0))
})

// feed hands a statement's tokens to participle. A position's Offset is the token's index.
type feed struct {
	*parser
	line []token
	next int
}

func (f *feed) Next() (plexer.Token, error) {
	i := f.next
	position := plexer.Position{Offset: i}
	if i == len(f.line) {
		return plexer.EOFToken(position), nil
	}
	f.next++
	t := f.line[i]
	switch {
	case t.kind == symbol || t.kind == word && isLogical(Fold(f.source(t))):
		return plexer.Token{Type: symbolType, Value: Fold(f.source(t)), Pos: position}, nil
	case t.kind == word && i+1 < len(f.line) && f.line[i+1].start == t.end && f.source(f.line[i+1]) == "(":
		return plexer.Token{Type: functionType, Pos: position}, nil
	}
	return plexer.Token{Type: atomType, Pos: position}, nil
}

// expressions parses the arguments of one statement, or reports why it cannot.
func (p *parser) expressions(line []token) ([]*Expr, bool) {
	f := &feed{parser: p, line: line}
	if !f.withinLimits() {
		return nil, false
	}
	tokens, _ := plexer.Upgrade(f) // feed never fails
	list, err := grammar().ParseFromLexer(tokens)
	if err != nil {
		at := len(line)
		if located, is := errors.AsType[participle.Error](err); is {
			at = located.Position().Offset
		}
		f.explain(at)
		return nil, false
	}
	return f.list(list), true
}

// maxOperators bounds the height of an expression's tree, which a long chain builds without any nesting.
const maxOperators = 800

// withinLimits keeps from the grammar what would overflow its stack, and finds unmatched parentheses, which it
// would report far from their cause.
func (f *feed) withinLimits() bool {
	if slices.ContainsFunc(f.line, func(t token) bool { return t.kind == slip }) {
		return false
	}
	var open []token
	operators, negations := 0, 0
	for _, t := range f.line {
		switch written := Fold(f.source(t)); {
		case written == "(":
			open = append(open, t)
		case written == ")" && len(open) == 0:
			f.diags.Errorf(f.span(t), diag.Syntax, `this ")" closes nothing`)
			return false
		case written == ")":
			open = open[:len(open)-1]
		case written == "not":
			operators, negations = operators+1, negations+1
		case isLogical(written) || t.kind == symbol && written != "," && written != "..":
			operators, negations = operators+1, 0
		}
		if len(open)+negations > MaxDepth {
			f.diags.Errorf(f.span(t), diag.Limit, "this expression is nested more than %d deep", MaxDepth)
			return false
		}
		if operators > maxOperators {
			f.diags.Errorf(f.span(t), diag.Limit, "this expression has more than %d operators", maxOperators)
			return false
		}
	}
	if len(open) > 0 {
		f.diags.Errorf(f.span(open[len(open)-1]), diag.Syntax, `this "(" is never closed`).Helpf(`add a ")"; an expression ends with its line`)
	}
	return len(open) == 0
}

func (f *feed) explain(at int) {
	if at >= len(f.line) {
		last := f.line[len(f.line)-1]
		f.diags.Errorf(f.span(last), diag.Syntax, "a value is missing after %s", diag.Quote(f.source(last))).Helpf("an expression ends with its line")
		return
	}
	found := f.source(f.line[at])
	d := f.diags.Errorf(f.span(f.line[at]), diag.Syntax, "%s does not belong here", diag.Quote(found))
	switch {
	case at == 0 || f.line[at-1].kind == symbol && f.source(f.line[at-1]) != ")" || isLogical(Fold(f.source(f.line[at-1]))):
		d.Helpf("a value is missing before it")
	case found == ",":
		d.Helpf(`a function touches its "("`)
	case found[0] == '<' || found[0] == '>' || found == "==" || found == "!=":
		d.Helpf(`comparisons do not chain; join two of them with "and"`)
	case f.line[at].kind == number && (found[0] == '+' || isMinus([]rune(found)[0])):
		d.Helpf("a binary + or - has a space on both sides")
	}
}
