package lsp

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/build"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
)

func (c *completer) argument(word *schema.Word, arg *schema.Arg) {
	if extensions := pathExtensions(word, arg); extensions != nil && (arg.Kind == schema.Text || c.inString()) {
		c.paths(extensions)
		return
	}
	if arg.Kind == schema.Choice || arg.Kind == schema.Seed {
		c.choices(arg.Choices...)
		return
	}
	if arg.Kind == schema.Area || arg.Kind == schema.Border || arg.Name == "AREA_NAME" {
		c.areaNames()
	}
	if isOnMap(arg) {
		c.names(index.Place)
	}
	switch arg.Name {
	case "WHO":
		c.names(index.Side, index.Force, index.Formation)
		c.names(index.Unit)
	case "WHEN":
		c.names(index.Event)
	case "Level":
		c.names(index.Level)
	case "Name":
		if word.Name == "formation" {
			c.names(index.Formation)
		}
	case "TYPE":
		c.unitTypes(word)
	case "SIDE", "FORCE", "TERRAIN", "MAP", "EDGE":
		c.names(index.Kind(strings.ToLower(arg.Name)))
	case "KIND":
		c.names(index.Weather)
	case "LIBRARY.NAME", "SOURCE":
		c.names(index.Icon)
	case "SOUND":
		c.names(index.Sound)
	case "Unit", "Target", "TARGET":
		if c.block == schema.Actions {
			c.names(index.Formation)
		}
		c.names(index.Unit)
	case "NAME", "PARENT":
		c.declaredNames(word, arg)
	case "KEY":
		c.choices("corner")
	case "COLOR":
		for name, value := range build.Colors {
			c.add(offer{label: name, kind: protocol.CompletionItemKindColor, detail: fmt.Sprintf("#%06x", uint32(value))})
		}
	}
}

// unitTypes leaves out the abstract ones where a unit is to be of the type.
func (c *completer) unitTypes(word *schema.Word) {
	isOfUnit := word.Name == "build" || word.Name == "garrison" || c.listsUnits()
	for symbol, o := range c.symbols(index.UnitType) {
		if !symbol.Abstract || !isOfUnit {
			c.name(symbol, o)
		}
	}
}

// declaredNames offers nothing where the name is a new one.
func (c *completer) declaredNames(word *schema.Word, arg *schema.Arg) {
	switch {
	case word.Name == "remove":
		c.inheritedNames(index.Event, index.Formation, index.Unit)
	case arg.Name == "PARENT" && word.Block == schema.Unit:
		c.names(index.UnitType)
	case arg.Name == "PARENT" || word.Required || c.block == schema.Test:
		c.names(index.Kind(word.Name))
	}
}

// inheritedNames leaves out what the enclosing scenario declares itself.
func (c *completer) inheritedNames(kinds ...index.Kind) {
	for symbol, o := range c.symbols(kinds...) {
		if at := symbol.Definition; at.File.Path != c.text.Path || at.Start < c.owner.Span.Start || at.End > c.owner.Span.End {
			c.name(symbol, o)
		}
	}
}

// areaNames offers nothing at a rectangle's second corner.
func (c *completer) areaNames() {
	if len(c.before) == 0 || textOf(c.before[len(c.before)-1]) != ".." {
		c.names(index.Area)
	}
}

// symbols yields the names of some kinds that are in scope, but for one that the typing itself declares.
func (c *completer) symbols(kinds ...index.Kind) iter.Seq2[*index.Symbol, offer] {
	return func(yield func(*index.Symbol, offer) bool) {
		for _, symbol := range c.known() {
			if symbol == nil || !slices.Contains(kinds, symbol.Kind) || c.isBeingTyped(symbol) {
				continue
			}
			if !yield(symbol, offer{label: symbol.Name, kind: lookOf(symbol.Kind).completion, detail: string(symbol.Kind), doc: symbol.Detail}) {
				return
			}
		}
	}
}

func (c *completer) isBeingTyped(symbol *index.Symbol) bool {
	at := symbol.Definition
	return c.inRow() && at.File.Path == c.text.Path && at.Start <= c.at && c.at <= at.End
}

func (c *completer) names(kinds ...index.Kind) {
	for symbol, o := range c.symbols(kinds...) {
		if !symbol.Abstract || !c.listsUnits() {
			c.name(symbol, o)
		}
	}
}

func (c *completer) name(symbol *index.Symbol, o offer) {
	if symbol.Kind.IsQuoted() && !c.inRow() {
		c.quoted(o)
	} else if !c.inString() {
		c.add(o)
	}
}

// listsUnits tells a deployment, a reinforcement and their formations.
func (c *completer) listsUnits() bool {
	return c.block.Entry == schema.Deployment.Entry || c.block.Entry == schema.Reinforcement.Entry
}
