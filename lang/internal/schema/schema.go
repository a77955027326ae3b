// Package schema gives every word of the language its arguments, range, default and documentation. The checker and
// the reference page both read it, so a new word is one entry here and the code that gives it effect.
package schema

import (
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// Block is a place where statements stand.
type Block struct {
	// Name is how messages and the reference call it: "a unit".
	Name  string
	Words []*Word
	// Entry is the form of the statements whose head is the author's own, such as a unit type. The head is then
	// the first argument.
	Entry *Word
	// Rows says what the block's rows are, and is empty where it takes none.
	Rows string
}

// Word is one kind of statement.
type Word struct {
	Name string
	Doc  string
	Args []Arg
	// Or are further forms. One is taken when its keywords are there, or when only its first argument fits.
	Or    [][]Arg
	Block *Block
	// NeedsBlock makes the braces required.
	NeedsBlock bool
	Use        Use
	// Default is the value of a statement that is left out, as it would be written.
	Default string
	// Required statements must be there once all that is inherited is counted.
	Required bool
}

// Use says how often a statement may stand in a block.
type Use uint8

const (
	Once    Use = iota // a later block's replaces it, or merges with it if it has a block
	PerName            // once for each first argument
	Many               // each one adds
)

// Arg is an argument. The optional ones are told apart by their form, or by the keyword before them.
type Arg struct {
	Name    string
	Kind    Kind
	Keyword string
	// leads marks a keyword that may stand first, since no name of an author's can, and opens one that stands only there.
	leads, opens bool
	Optional     bool
	Repeats      bool
	Min, Max     int
	Choices      []string
}

// Kind is the form of an argument.
type Kind uint8

const (
	Name      Kind = iota // a word
	Text                  // a string
	Whole                 // a whole number from Min to Max
	Decimal               // a number from Min to Max, exact to a hundredth
	Seed                  // a whole number of up to 64 bits, or one of the Choices
	Choice                // one of Choices
	Location              // a location or a place
	Area                  // a location, a place or a rectangle
	Border                // two areas with "and" between them
	Turns                 // a turn or a range of them
	Times                 // a time of day or a date in quotes, or a range of them
	Duration              // a number of turns, or of minutes, hours and so on; see Length
	Who                   // a side or a force, or in quotes a formation or a unit
	Condition             // an expression
	Simple                // a word, a number or a string, which the word's own code reads
	Order                 // the rest of the statement, which is a test's order
)

// Word finds a word of the block, or gives nil.
func (b *Block) Word(name string) *Word {
	if name == "license" {
		name = licence.Name
	}
	for _, word := range b.Words {
		if word.Name == name {
			return word
		}
	}
	return nil
}

// WordNames lists the block's words.
func (b *Block) WordNames() []string {
	names := make([]string, len(b.Words))
	for i, word := range b.Words {
		names[i] = word.Name
	}
	return names
}

// allBlocks lists every block of the language, parents first.
func allBlocks() []*Block {
	var blocks []*Block
	var visit func(*Block)
	visit = func(b *Block) {
		if b == nil || slices.Contains(blocks, b) {
			return
		}
		blocks = append(blocks, b)
		for _, word := range b.forms() {
			visit(word.Block)
		}
	}
	for _, b := range []*Block{Technology, Terrain, EdgeKind, Map, Scenario, Test, Icons, Sounds} {
		visit(b)
	}
	return append([]*Block{File}, blocks...)
}

func (b *Block) forms() []*Word {
	if b.Entry != nil {
		return append([]*Word{b.Entry}, b.Words...)
	}
	return b.Words
}

// Usages shows how the statement is written, in each of its forms.
func (w *Word) Usages() []string {
	usages := []string{w.usage(w.Args)}
	for _, form := range w.Or {
		usages = append(usages, w.usage(form))
	}
	return usages
}

func (w *Word) usage(args []Arg) string {
	parts := []string{w.Name}
	for _, arg := range args {
		parts = append(parts, arg.usage())
	}
	switch {
	case w.NeedsBlock:
		parts = append(parts, "{ … }")
	case w.Block != nil:
		parts = append(parts, "[{ … }]")
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// AllArgs lists the arguments of every form.
func (w *Word) AllArgs() []Arg { return slices.Concat(w.Args, slices.Concat(w.Or...)) }

func (a *Arg) usage() string {
	usage := a.Name
	switch {
	case a.Kind == Text || a.Kind == Times:
		usage = `"` + a.Name + `"`
	case a.Kind == Border:
		usage = "AREA and AREA"
	case a.Kind == Duration:
		usage += " turns"
	case a.Kind == Choice && len(a.Choices) <= 4:
		usage = strings.Join(a.Choices, "|")
	}
	if a.Repeats {
		usage += "…"
	}
	if usage = strings.TrimSpace(a.Keyword + " " + usage); a.Optional {
		return "[" + usage + "]"
	}
	return usage
}

func (a *Arg) rangeText() string {
	if a.Min < 0 && a.Max > 0 {
		return fmt.Sprintf("%d..+%d", a.Min, a.Max)
	}
	return fmt.Sprintf("%d..%d", a.Min, a.Max)
}

// wants says what the argument is, for a message.
func (a *Arg) wants() string {
	switch a.Kind {
	case Name:
		if a.Name == "AREA_NAME" {
			return "the name of an area that the map declares"
		}
		return "a name"
	case Text:
		return "a text in quotes"
	case Whole:
		return "a whole number (" + a.rangeText() + ")"
	case Decimal:
		return "a number (" + a.rangeText() + ")"
	case Seed:
		return diag.Join(append([]string{"a whole number"}, a.Choices...), "or")
	case Choice:
		return diag.Join(a.Choices, "or")
	case Location:
		return "a location (such as D-23)"
	case Area:
		return "a location or an area (such as B-2..F-9)"
	case Border:
		return `two areas with "and" between them`
	case Turns:
		return "a turn or a range of turns (such as 3..9)"
	case Times:
		return `a time in quotes (such as "14:30")`
	case Duration:
		return "a number of turns or a length of time (such as 2 turns or 3 hours)"
	case Who:
		return "a side, a force, or in quotes a formation or a unit"
	case Condition:
		return "a condition"
	case Order:
		return "an order"
	}
	return "a value"
}

// The helpers below keep the entries to a line or two each.

func name(label string) Arg                { return Arg{Name: label, Kind: Name} }
func text(label string) Arg                { return Arg{Name: label, Kind: Text} }
func simple(label string) Arg              { return Arg{Name: label, Kind: Simple} }
func whole(label string, min, max int) Arg { return Arg{Name: label, Kind: Whole, Min: min, Max: max} }
func decimal(label string, min, max int) Arg {
	return Arg{Name: label, Kind: Decimal, Min: min, Max: max}
}
func duration(label string) Arg {
	return Arg{Name: label, Kind: Duration, Min: 1, Max: scenario.MaxTurns}
}
func choice(label string, of ...string) Arg { return Arg{Name: label, Kind: Choice, Choices: of} }

func (a Arg) optional() Arg            { a.Optional = true; return a }
func (a Arg) repeated() Arg            { a.Repeats = true; return a }
func (a Arg) after(keyword string) Arg { a.Keyword = keyword; return a }

var (
	location  = Arg{Name: "LOCATION", Kind: Location}
	area      = Arg{Name: "AREA", Kind: Area}
	who       = Arg{Name: "WHO", Kind: Who}
	condition = Arg{Name: "CONDITION", Kind: Condition}
	yesOrNo   = choice("FLAG", "yes", "no").optional()
	title     = text("Title").optional()
	parent    = name("PARENT").after("extends").optional()
	fromFile  = Arg{Name: "file", Kind: Text, Keyword: "from", leads: true}
	fromCSV   = text("file.csv").after("from").optional()
)

func args(list ...Arg) []Arg { return list }

// setting is a statement with one value.
func setting(word string, value Arg, byDefault, doc string) *Word {
	return &Word{Name: word, Args: args(value), Default: byDefault, Doc: doc}
}

func required(word string, value Arg, doc string) *Word {
	return &Word{Name: word, Args: args(value), Required: true, Doc: doc}
}

func modifier(word, doc string) *Word { return setting(word, whole("N", -10, 10), "", doc) }

func flag(word, doc string) *Word {
	return setting(word, yesOrNo, "no", doc)
}

func group(word string, block *Block, doc string) *Word {
	return &Word{Name: word, Block: block, NeedsBlock: true, Doc: doc}
}

func many(word, doc string, list ...Arg) *Word {
	return &Word{Name: word, Args: list, Use: Many, Doc: doc}
}

func perName(word, doc string, list ...Arg) *Word {
	return &Word{Name: word, Args: list, Use: PerName, Doc: doc}
}

func (w *Word) with(block *Block) *Word  { w.Block = block; return w }
func (w *Word) needs(block *Block) *Word { w.Block, w.NeedsBlock = block, true; return w }
func (w *Word) or(list ...Arg) *Word     { w.Or = append(w.Or, list); return w }
