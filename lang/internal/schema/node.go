package schema

import (
	"iter"
	"slices"
	"strconv"

	"e2/engine/scenario"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// Node is a statement matched to its word. Its arguments have the right form and range; names are not yet resolved.
type Node struct {
	Word *Word
	Span source.Span
	Head source.Span
	// Parent is the block that the statement was written in.
	Parent *syntax.Block
	// Body is empty where the statement has no block.
	Body     Body
	HasBlock bool
	Rows     []source.Span
	// Order is the order that a refused step holds.
	Order *Node
	// Broken marks a statement with a reported mistake in its arguments. Any of them may then be missing.
	Broken bool

	form []Arg
	// values has an entry for each Arg of the form, and repeats all the values of the one that repeats.
	values, repeats []*syntax.Expr
}

// Arg gives an argument by its name in the schema, or nil if it is not there.
func (n *Node) Arg(name string) *syntax.Expr {
	if n == nil {
		return nil
	}
	for i := range n.form {
		if n.form[i].Name == name {
			return n.values[i]
		}
	}
	return nil
}

// Has tells whether the statement is in a form with this keyword.
func (n *Node) Has(keyword string) bool {
	return slices.ContainsFunc(n.form, func(arg Arg) bool { return arg.Keyword == keyword })
}

// First gives the first argument, or nil.
func (n *Node) First() *syntax.Expr {
	if n == nil || len(n.values) == 0 {
		return nil
	}
	return n.values[0]
}

// Repeated gives the values of the argument that repeats.
func (n *Node) Repeated() []*syntax.Expr {
	if n == nil {
		return nil
	}
	return n.repeats
}

// Text gives an argument's text, or "".
func (n *Node) Text(name string) string {
	if e := n.Arg(name); e != nil {
		return e.Text
	}
	return ""
}

// Int gives a whole argument, or otherwise if it is not there.
func (n *Node) Int(name string, otherwise int) int {
	if e := n.Arg(name); e != nil {
		return Int(e)
	}
	return otherwise
}

// Int gives the value of a checked whole number.
func Int(e *syntax.Expr) int { return int(Fixed(e) / scenario.One) }

// Length gives the number of a checked Duration, and its unit, which is "turns" or one of scenario.TimeUnits.
func Length(e *syntax.Expr) (count int, unit string) {
	if e.Kind == syntax.Number {
		return Int(e), "turns"
	}
	return Int(e.Args[0]), e.Text
}

// Fixed gives the value of a checked number.
func Fixed(e *syntax.Expr) scenario.Fixed {
	value, _ := e.Hundredths()
	return scenario.Fixed(value)
}

// Body is the statements of a block, after those that it inherits. Inheritance is no more than that: for a single
// value the last statement counts, and blocks of one name are read as one.
type Body struct {
	Block *Block
	Nodes []*Node
	// Lossy marks a body in which a statement could not be read, so that what seems to be missing may not be.
	Lossy bool
}

// Then gives the body followed by a later one.
func (b Body) Then(later Body) Body {
	if len(b.Nodes) > 0 {
		later.Nodes = slices.Concat(b.Nodes, later.Nodes)
	}
	later.Lossy = later.Lossy || b.Lossy
	return later
}

// All yields the statements of one word.
func (b Body) All(word string) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, n := range b.Nodes {
			if n.Word.Name == word && !yield(n) {
				return
			}
		}
	}
}

// Last gives the statement that sets a single value, or nil.
func (b Body) Last(word string) *Node {
	for _, n := range slices.Backward(b.Nodes) {
		if n.Word.Name == word {
			return n
		}
	}
	return nil
}

// Value gives the first argument of a word's last statement, or nil.
func (b Body) Value(word string) *syntax.Expr { return b.Last(word).First() }

// Text gives a setting, or its default.
func (b Body) Text(word string) string {
	if e := b.Value(word); e != nil {
		return e.Text
	}
	return b.Block.Word(word).Default
}

// Fixed gives a numeric setting, or its default, or 0.
func (b Body) Fixed(word string) scenario.Fixed { return Fixed(&syntax.Expr{Text: b.Text(word)}) }

// Int gives a whole setting, or its default, or 0.
func (b Body) Int(word string) int { return int(b.Fixed(word) / scenario.One) }

// IntOr gives a whole setting whose default depends on something else.
func (b Body) IntOr(word string, otherwise int) int {
	if b.Value(word) == nil {
		return otherwise
	}
	return b.Int(word)
}

// Seed gives a setting of the kind Seed, or its default.
func (b Body) Seed(word string) uint64 {
	seed, _ := strconv.ParseUint(b.Text(word), 10, 64)
	return seed
}

// Flag gives a flag, which is on when its word stands alone.
func (b Body) Flag(word string) bool {
	n := b.Last(word)
	return n != nil && n.Text("FLAG") != "no"
}

// Choice gives the position of a setting among its choices.
func (b Body) Choice(word string) int {
	return max(0, slices.Index(b.Block.Word(word).Args[0].Choices, b.Text(word)))
}

// Inner gives the merged blocks of a word.
func (b Body) Inner(word string) Body {
	inner := Body{Block: b.Block.Word(word).Block}
	for n := range b.All(word) {
		inner = inner.Then(n.Body)
	}
	return inner
}

// Group is the statements that share a word and a name, merged.
type Group struct {
	Name  string
	Nodes []*Node
	Body  Body
}

// Arg gives an argument from the last statement that has it, or nil.
func (g *Group) Arg(name string) *syntax.Expr {
	for _, n := range slices.Backward(g.Nodes) {
		if e := n.Arg(name); e != nil {
			return e
		}
	}
	return nil
}

// Groups merges a word's statements by their first argument, each group keeping its first position.
func (b Body) Groups(word string) []*Group {
	var groups []*Group
	byName := map[string]*Group{}
	for n := range b.All(word) {
		if n.First() == nil {
			continue
		}
		g := byName[n.First().Text]
		if g == nil {
			g = &Group{Name: n.First().Text}
			byName[g.Name], groups = g, append(groups, g)
		}
		g.Nodes, g.Body = append(g.Nodes, n), g.Body.Then(n.Body)
		g.Body.Lossy = g.Body.Lossy || n.Broken
	}
	return groups
}

// MayHide tells whether a statement of the word may have been lost to a mistake.
func (b Body) MayHide(word string) bool {
	for n := range b.All(word) {
		if n.First() == nil {
			return true
		}
	}
	return b.Lossy
}
