package build

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// defineGroup gives the symbol of statements that merge by name, of which each later one is a use of the first.
func (c *compiler) defineGroup(kind index.Kind, g *schema.Group) *index.Symbol {
	symbol := c.index.Define(kind, g.Name, g.Nodes[0].First().Span)
	for _, n := range g.Nodes[1:] {
		c.index.Use(n.First().Span, symbol)
	}
	return symbol
}

func (c *compiler) indexScope(n *schema.Node, symbols func() []*index.Symbol) {
	if c.index != nil {
		c.index.Scopes = append(c.index.Scopes, index.Scope{Span: n.Span, Symbols: symbols(), Ground: c.groundOf(n)})
	}
}

func (t *technology) symbols() []*index.Symbol {
	for _, symbol := range t.types.symbols[len(t.Types):] {
		symbol.Abstract = true
	}
	return slices.Concat(t.types.symbols, t.camps.sideNames.symbols, t.camps.forceNames.symbols)
}

func (v *canvas) symbols() (symbols []*index.Symbol) {
	for _, place := range v.Places {
		symbols = append(symbols, v.placeSymbols[place.Name])
	}
	for _, region := range v.Regions {
		symbols = append(symbols, v.regionSymbols[region.Name])
	}
	// What a Tiled map names is declared in no source.
	return slices.DeleteFunc(symbols, func(symbol *index.Symbol) bool { return symbol == nil })
}

func (b *battle) symbols() []*index.Symbol {
	b.describeCast()
	symbols := slices.Concat(b.tech.types.symbols, b.camps.sideNames.symbols, b.camps.forceNames.symbols, b.ground.symbols(),
		b.optionNames.symbols, b.eventNames.symbols, b.levelNames.symbols)
	start := len(symbols)
	symbols = slices.AppendSeq(slices.AppendSeq(symbols, maps.Values(b.unitSymbols)), maps.Values(b.formationSymbols))
	symbols = slices.DeleteFunc(symbols, func(symbol *index.Symbol) bool { return symbol == nil })
	slices.SortStableFunc(symbols[start:], func(a, b *index.Symbol) int { return strings.Compare(a.Name, b.Name) })
	return symbols
}

// indexTurn notes the turn that a number or a time stands for.
func (b *battle) indexTurn(written *syntax.Expr, turn int) {
	if b.index != nil && !b.tech.flawed {
		b.indexTiming(written, strings.TrimSuffix(fmt.Sprintf("**Turn %d**: %s", turn, b.Clock(turn)), ": "))
	}
}

func (b *battle) indexDuration(written *syntax.Expr, turns int) {
	if each := b.Technology.TurnLength; b.index != nil && !b.tech.flawed {
		b.indexTiming(written, fmt.Sprintf("**%s**: %s", countOf(turns, "turn"), countOf(turns*each.Count, strings.TrimSuffix(each.Unit, "s"))))
	}
}

func (b *battle) indexTiming(written *syntax.Expr, text string) {
	b.index.Timings = append(b.index.Timings, index.Timing{Span: written.Span, Scenario: b.Name, Text: text})
}

// indexUnit takes units of one name for one, where options choose between them.
func (b *battle) indexUnit(e entry) {
	name := e.Arg("Name")
	if b.index == nil || name == nil || name.Text == "" {
		return
	}
	symbol := b.index.Define(index.Unit, name.Text, name.Span)
	if len(b.namesakes[name.Text]) > 0 {
		b.index.Use(name.Span, b.unitSymbols[name.Text])
	}
	b.unitSymbols[name.Text] = symbol
	symbol.Describe(func() string {
		detail := strings.TrimSuffix(e.Text("TYPE")+" at "+strings.ToUpper(e.Text("LOCATION")), " at ")
		if e.formations != nil {
			detail += ", in " + strings.Join(e.formations, " > ")
		}
		return detail
	})
}

func (c *compiler) indexGrid(rows []source.Span, legend map[rune]uint8) {
	if c.index == nil {
		return
	}
	grid := index.Grid{Rows: rows}
	if legend != nil {
		grid.Legend = map[rune]*index.Symbol{}
	}
	for glyph, terrain := range legend {
		grid.Legend[glyph] = c.ordered["terrain"][terrain].symbol
	}
	c.index.Grids = append(c.index.Grids, grid)
}

// indexQualified notes the two names in LIBRARY.NAME.
func (c *compiler) indexQualified(written *syntax.Expr, library *declaration, member *index.Symbol) {
	if dot := len(library.name); written.Span.Source()[min(dot, len(written.Span.Source())-1)] == '.' {
		c.index.Use(written.Span.Part(0, dot), library.symbol)
		c.index.Use(written.Span.Part(dot+1, len(written.Span.Source())), member)
	}
}

func (c *compiler) indexFiles() {
	if c.index == nil {
		return
	}
	for _, d := range c.ordered["icons"] {
		c.library(d) // adds the files of the eras that no name has called for
	}
	for _, f := range c.files {
		indexed := index.File{Text: f.text, Body: f.body, Standard: f.standard || f.built != nil}
		for _, word := range schema.File.Words {
			for _, d := range c.visible(word.Name, f.text.Span(0, 0)) {
				indexed.Symbols = append(indexed.Symbols, d.symbol)
				d.symbol.Describe(func() string { return c.describe(d) })
				if d.kind == "icons" {
					indexed.Symbols = append(indexed.Symbols, c.library(d).ownSymbols()...)
				} else if d.kind == "sounds" {
					indexed.Symbols = append(indexed.Symbols, c.soundLibrary(d).names.symbols...)
				}
			}
		}
		c.index.Files = append(c.index.Files, indexed)
	}
}

// indexHeading leaves the ending of an edge's column out of the use, so that a rename keeps it.
func (c *compiler) indexHeading(cell source.Span, symbol *index.Symbol) {
	if end := len(cell.Source()) - len(scenario.EdgeColumnSuffix); symbol != nil && symbol.Kind == index.Edge && end > 0 {
		cell = cell.Part(0, end)
	}
	c.index.Use(cell, symbol)
}
