package syntax

import (
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Parse reads a file as one block and reports every slip of syntax. It gives nil where it cannot tell which statement
// belongs to which block, since checking on would only give errors that are not there.
func Parse(file *source.File, diags *diag.List) *Block {
	tokens, whole := lex(file, diags, false)
	if !whole {
		return nil
	}
	tokens, sure := mendBraces(file, tokens, diags)
	if tokens == nil {
		return nil
	}
	p := &parser{file: file, tokens: tokens, diags: diags}
	block := p.block(file.Span(0, 0), 0)
	if !sure || p.tooDeep {
		return nil
	}
	return block
}

// parser splits tokens into statements. That is done by hand so that it can go on after a slip; the grammar in
// grammar.go then reads each statement's arguments.
type parser struct {
	file    *source.File
	tokens  []token
	at      int
	diags   *diag.List
	tooDeep bool
}

func (p *parser) span(t token) source.Span { return p.file.Span(int(t.start), int(t.end)) }

func (p *parser) source(t token) string { return p.file.Text[t.start:t.end] }

// block reads up to its closing brace or the end of the file.
func (p *parser) block(open source.Span, depth int) *Block {
	block := &Block{Open: open}
	if depth > MaxDepth {
		p.diags.Errorf(open, diag.Limit, "blocks are nested more than %d deep", MaxDepth)
		p.at, p.tooDeep = len(p.tokens)-1, true
	}
	for {
		switch t := p.tokens[p.at]; t.kind {
		case endOfFile, closeBrace:
			return block
		case lineBreak, semicolon:
			p.at++
		case row:
			block.Rows = append(block.Rows, p.span(t))
			p.at++
		default:
			switch statement := p.statement(depth); {
			case statement == nil:
				block.Lossy = true
			case statement.Head.Kind == Word && isLogical(statement.Head.Text) && len(block.Statements) > 0:
				p.continuation(block.Statements[len(block.Statements)-1], statement)
			default:
				block.Statements = append(block.Statements, statement)
			}
		}
	}
}

// continuation reports a condition that goes on over a line break, and gives its block to where it began.
func (p *parser) continuation(begun, rest *Statement) {
	if !begun.Broken {
		p.diags.Errorf(rest.Head.Span, diag.Syntax, "a statement cannot start with %q", rest.Head.Text).Helpf("a condition ends with its line; join the two")
	}
	if begun.Broken = true; begun.Block == nil {
		begun.Block, begun.Span = rest.Block, begun.Span.Through(rest.Span)
	}
}

func (p *parser) statement(depth int) *Statement {
	start := p.at
	for p.tokens[p.at].kind >= word {
		p.at++
	}
	line := p.tokens[start:p.at]
	statement := &Statement{Span: p.span(p.tokens[start])}
	if len(line) > 0 {
		statement.Span.End = line[len(line)-1].end
	}
	brace := p.at
	for p.tokens[brace].kind == lineBreak {
		brace++
	}
	if p.tokens[brace].kind == openBrace {
		p.at = brace + 1
		statement.Block = p.block(p.span(p.tokens[brace]), depth+1)
		statement.Span.End = p.tokens[p.at].end
		p.at = min(p.at+1, len(p.tokens)-1)
	}
	if first := p.tokens[start]; first.kind == slip {
		return nil
	} else if first.kind < word || first.kind > text {
		p.diags.Garbled(p.span(first), diag.Syntax, "a statement cannot start with %q", p.source(first)).
			Helpf("a statement starts with a word and ends with its line")
		return nil
	}
	statement.Head = p.atom(line[0])
	if statement.Args, statement.Broken = p.arguments(line[1:]); statement.Broken {
		p.diags.Mute(p.span(line[0]).Through(p.span(line[len(line)-1])))
	}
	return statement
}

func (p *parser) atom(t token) *Expr {
	switch t.kind {
	case text:
		return &Expr{Span: p.span(t), Kind: String, Text: unquote(p.source(t))}
	case number:
		return &Expr{Span: p.span(t), Kind: Number, Text: Fold(p.source(t))}
	}
	return &Expr{Span: p.span(t), Kind: Word, Text: Fold(p.source(t))}
}

// arguments keeps plain words, numbers and strings, which are nearly all, off the grammar's slower path.
func (p *parser) arguments(tokens []token) (args []*Expr, broken bool) {
	args = make([]*Expr, 0, len(tokens))
	for _, t := range tokens {
		if t.kind == symbol && p.source(t) == "," {
			continue
		}
		atom := p.atom(t)
		if t.kind > text || atom.Kind == Word && isLogical(atom.Text) {
			if parsed, ok := p.expressions(tokens); ok {
				return parsed, false
			}
			return args, true
		}
		args = append(args, atom)
	}
	return args, false
}

func isLogical(word string) bool { return word == "and" || word == "or" || word == "not" }
