package schema

import (
	"slices"

	"e2/lang/internal/diag"
	"e2/lang/internal/syntax"
)

// Bind matches the statements of a block, and of the blocks inside it, to their words, and reports each that does
// not fit. It keeps whatever can still be used, so that later checks go on.
func Bind(block *Block, written *syntax.Block, diags *diag.List) Body {
	body := Body{Block: block, Nodes: make([]*Node, 0, len(written.Statements)), Lossy: written.Lossy}
	if len(written.Rows) > 0 && block.Rows == "" {
		diags.Errorf(written.Rows[0], diag.Syntax, "%s has no rows", block.Name).Helpf("rows belong in a grid, a chart, units, a deployment or an icon")
		body.Lossy = true
	}
	var firsts map[[2]string]*Node
	for _, statement := range written.Statements {
		if diags.Full() {
			body.Lossy = true
			break
		}
		n, guessed := bindStatement(block, statement, diags)
		if n == nil {
			body.Lossy = body.Lossy || statement.Block != nil || statement.Broken || block == Cues
			continue
		}
		n.Parent = written
		// Two statements that lack the ; between them are read as one.
		body.Lossy = body.Lossy || n.Broken && slices.ContainsFunc(statement.Args, func(e *syntax.Expr) bool {
			return e.Kind == syntax.Word && block.Word(e.Text) != nil
		})
		if key, unique := n.uniqueness(); unique {
			if first := firsts[key]; first != nil {
				if !guessed {
					reportRepeat(n, first, diags)
				}
				n.Broken = n.Broken || n.Word.Use == Once
			} else if firsts == nil {
				firsts = map[[2]string]*Node{key: n}
			} else {
				firsts[key] = n
			}
		}
		body.Nodes = append(body.Nodes, n)
	}
	return body
}

func (n *Node) uniqueness() (key [2]string, unique bool) {
	if n.Word.Use == PerName && n.First() != nil {
		return [2]string{n.Word.Name, n.First().Text}, true
	}
	return [2]string{n.Word.Name}, n.Word.Use == Once
}

func reportRepeat(n, first *Node, diags *diag.List) {
	if n.Word.Use == Once {
		diags.Errorf(n.Head, diag.Duplicate, "%s is given twice in this block", n.Word.Name).
			Helpf("remove this one, or the one on line %d", first.Head.Line()).Relate(first.Head, "first given here")
		return
	}
	Redeclared(diags, n.Word.Name, n.First(), first.First())
}

// Redeclared reports a name that is declared again.
func Redeclared(diags *diag.List, what string, again, first *syntax.Expr) {
	if what != "" {
		what += " "
	}
	diags.Errorf(again.Span, diag.Duplicate, "%s%s is declared twice", what, diag.Quote(again.Text)).
		Helpf("remove one of the two, or change its name").Relate(first.Span, "first declared here")
}

// bindStatement reads a statement with a misspelt head as the word that was meant.
func bindStatement(block *Block, s *syntax.Statement, diags *diag.List) (n *Node, guessed bool) {
	word, arguments := block.Word(s.Head.Text), s.Args
	switch {
	case word != nil && s.Head.Kind == syntax.Word && !(block.Entry != nil && isUnitNamedLikeOrder(s)):
	case block.Entry != nil:
		word, arguments = block.Entry, append([]*syntax.Expr{s.Head}, s.Args...)
	default:
		if word, guessed = unknownWord(block, s, diags), true; word == nil {
			return nil, true
		}
	}
	n = &Node{Word: word, Span: s.Span, Head: s.Head.Span, Body: Body{Block: word.Block}, HasBlock: s.Block != nil}
	m := matcher{node: n, diags: diags, quiet: s.Broken || guessed}
	m.match(arguments)
	if s.Broken || n.Broken && m.quiet {
		n.distrust()
		header := s.Head.Span
		if len(s.Args) > 0 {
			header = header.Through(s.Args[len(s.Args)-1].Span)
		}
		if diags.Mute(header); n.Arg("NAME") != nil && !guessed {
			diags.Suspect(header.Part(len(s.Head.Span.Source()), len(header.Source())))
		}
	}
	switch {
	case s.Block != nil && word.Block != nil:
		n.Body, n.Rows = Bind(word.Block, s.Block, diags), s.Block.Rows
	case s.Block != nil:
		m.failf(s.Block.Open, diag.Arguments, "%s takes no block", m.subject())
	case word.NeedsBlock:
		m.failf(s.Span, diag.Arguments, "%s needs a block in braces", m.subject())
		n.Body.Lossy = true
	case n.Broken:
		n.Body.Lossy = s.Broken
	}
	return n, guessed
}

// isUnitNamedLikeOrder tells a unit of a type called guard or patrol from its formation's standing order.
func isUnitNamedLikeOrder(s *syntax.Statement) bool {
	named := s.Block != nil || slices.ContainsFunc(s.Args, func(e *syntax.Expr) bool { return e.Kind == syntax.String })
	return s.Head.Text == "guard" && (named || len(s.Args) > 0) || s.Head.Text == "patrol" && named
}

// distrust drops the values of a misshapen statement, which may be only a part of what was meant. Its names stay,
// since other statements refer to them.
func (n *Node) distrust() {
	n.Broken = true
	for i, arg := range n.form {
		if arg.Kind == Whole || arg.Kind == Decimal || arg.Kind == Condition || arg.Kind == Turns || arg.Kind == Duration {
			n.values[i] = nil
		}
	}
}

func unknownWord(block *Block, s *syntax.Statement, diags *diag.List) (meant *Word) {
	if len(block.Words) == 0 {
		diags.Errorf(s.Head.Span, diag.UnknownWord, "%s holds only rows", block.Name).Helpf("start each row with |")
		return nil
	}
	d := diags.Errorf(s.Head.Span, diag.UnknownWord, "%s is not a word of %s", diag.Quote(s.Head.Text), block.Name)
	if s.Head.Kind != syntax.Word {
		d.Helpf("a statement starts with a word and ends with its line")
		return nil
	}
	if s.Head.Text == "else" && block.Word("if") != nil {
		d.Helpf("write a second if, with not before its condition")
		return nil
	}
	var homes []string
	for _, other := range allBlocks() {
		if other.Word(s.Head.Text) != nil && !slices.Contains(homes, other.Name) {
			homes = append(homes, other.Name)
		}
	}
	if meant := diags.Closest(s.Head.Text, block.WordNames()); len(homes) > 0 && !diag.IsUnmistakable(s.Head.Text, meant, nil) {
		if block.Word("mode") == unitMode && slices.Contains(mode.Choices, s.Head.Text) {
			d.Helpf("write mode %s", s.Head.Text)
		}
		if block == Cues && Actions.Word(s.Head.Text) != nil {
			d.Helpf("actions stand inside a turn, an at or a when, which says when they happen")
		}
		d.Helpf("it belongs in %s", diag.Join(homes, "or"))
		return nil
	}
	return block.Word(diags.Suggest(d, s.Head.Text, block.WordNames()))
}
