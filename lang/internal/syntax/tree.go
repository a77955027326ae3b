// Package syntax turns text into statements. It knows one shape and no words: the schema gives those their meaning.
//
//	statement = head { argument } [ "{" { statement | row } "}" ]
package syntax

import (
	"strings"

	"e2/lang/internal/source"
)

// MaxDepth is the limit of nested blocks and of nested expressions.
const MaxDepth = 100

// Statement is a head, its arguments and its block.
type Statement struct {
	// Span covers the block too.
	Span  source.Span
	Head  *Expr
	Args  []*Expr
	Block *Block
	// Broken marks a statement with a slip that has been reported. Args holds the plain arguments before the slip.
	Broken bool
}

// Block is what stands between braces.
type Block struct {
	Open       source.Span
	Statements []*Statement
	// Rows run from after their first | to the end of their line.
	Rows []source.Span
	// Lossy marks a block in which a statement could not be read at all.
	Lossy bool
}

// ExprKind tells the forms of an expression apart.
type ExprKind uint8

const (
	Word     ExprKind = iota // Text is in lower case
	Number                   // Text is as written, with a plain minus
	String                   // Text has its escapes resolved
	Call                     // Text is the function, in lower case
	Operator                 // Text is the operator; only "not" has one operand
)

// Expr is an argument, or a part of one.
type Expr struct {
	Span source.Span
	Text string
	Args []*Expr
	Kind ExprKind
}

// IsWord tells whether the expression is the given word.
func (e *Expr) IsWord(word string) bool { return e.Kind == Word && e.Text == word }

// IsRange tells whether the expression is FROM..TO.
func (e *Expr) IsRange() bool { return e.Kind == Operator && e.Text == ".." }

// Path gives a string as written, in which \ escapes nothing.
func (e *Expr) Path() string { return strings.Trim(e.Span.Source(), quotes) }
