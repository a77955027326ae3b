// Package index records what the names in a source mean, for the editor. The compiler fills it as it resolves them,
// so the editor never has to guess. Every method that records does nothing on a nil Index.
package index

import (
	"e2/engine/scenario"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
)

// Kind says what a name stands for.
type Kind string

const (
	Technology Kind = "technology"
	Map        Kind = "map"
	Scenario   Kind = "scenario"
	Terrain    Kind = "terrain"
	Edge       Kind = "edge"
	Weather    Kind = "weather"
	Library    Kind = "icons"
	Icon       Kind = "icon"
	Sound      Kind = "sound"
	UnitType   Kind = "unit type"
	Side       Kind = "side"
	Force      Kind = "force"
	Place      Kind = "place"
	Unit       Kind = "unit"
	Area       Kind = "area"
	Formation  Kind = "formation"
	Option     Kind = "option"
	Event      Kind = "event"
	Level      Kind = "level"
)

// IsQuoted tells the kinds whose names are texts, not words.
func (k Kind) IsQuoted() bool { return k == Unit || k == Formation || k == Level }

// Symbol is a declared thing. An icon's Name is LIBRARY.NAME.
type Symbol struct {
	Kind Kind
	Name string
	// Definition is the name where it is first declared; for a quoted kind, its string or its cell.
	Definition source.Span
	// Detail is a line about it, such as a unit type's title and figures.
	Detail string
	// Abstract marks a unit type that no unit can have.
	Abstract bool
}

// Use is a place that means a symbol, its definition included. One span can mean several symbols: a side may have a
// force of its own name, and an inherited statement is resolved again in each heir. A cell may use a title.
type Use struct {
	Span   source.Span
	Symbol *Symbol
}

// Scope holds the symbols that are known inside a map, a technology, a scenario or a test.
type Scope struct {
	Span    source.Span
	Symbols []*Symbol
	// Ground is the map that its locations lie on, if that is known.
	Ground *scenario.Map
}

// Cell is a chart's cell that sets something.
type Cell struct {
	Span source.Span
	scenario.Cell
}

// Timing says what a turn, a time or a duration comes to in one scenario. An inherited one has an entry for each heir.
type Timing struct {
	Span           source.Span
	Scenario, Text string
}

// Grid is the rows of a map, or of a network on it.
type Grid struct {
	Rows []source.Span
	// Legend is nil for a network's rows.
	Legend map[rune]*Symbol
}

// File is a source file that was read.
type File struct {
	Text *source.File
	Body schema.Body
	// Standard files cannot be edited: they are embedded, or decompiled from a built file.
	Standard bool
	// Symbols are the top-level declarations and the icons that it can name.
	Symbols []*Symbol
}

// Index is ready to use as it is.
type Index struct {
	Files   []File
	Uses    []Use
	Scopes  []Scope
	Cells   []Cell
	Grids   []Grid
	Timings []Timing

	symbols map[definition]*Symbol
	used    map[Use]bool
}

type definition struct {
	span source.Span
	kind Kind
}

// Define gives the symbol declared at a span, the same one however often it is inherited.
func (x *Index) Define(kind Kind, name string, at source.Span) *Symbol {
	if x == nil {
		return nil
	}
	if x.symbols == nil {
		x.symbols, x.used = map[definition]*Symbol{}, map[Use]bool{}
	}
	key := definition{at, kind}
	if x.symbols[key] == nil {
		x.symbols[key] = &Symbol{Kind: kind, Name: name, Definition: at}
		x.Use(at, x.symbols[key])
	}
	return x.symbols[key]
}

// Use notes that a span means a symbol.
func (x *Index) Use(at source.Span, symbol *Symbol) {
	if use := (Use{at, symbol}); x != nil && symbol != nil && !x.used[use] {
		x.used[use], x.Uses = true, append(x.Uses, use)
	}
}

// Describe gives a symbol its detail, unless it has one.
func (s *Symbol) Describe(detail func() string) {
	if s != nil && s.Detail == "" {
		s.Detail = detail()
	}
}
