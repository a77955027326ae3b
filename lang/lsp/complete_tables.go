package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/engine/scenario"
	"e2/lang/internal/build"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/table"
)

var networks = []string{"road", "river", "stream"}

// cell offers what a chart or a table of units takes in the cursor's column.
func (c *completer) cell() {
	if c.owner == nil || len(c.written.Rows) == 0 {
		return
	}
	row := c.inside.Span
	column := strings.Count(c.text.Text[row.Start:c.at], "|")
	header := strings.Split(c.written.Rows[0].Source(), "|")
	for i := range header {
		header[i] = table.Key(header[i])
	}
	inHeader, heading := c.written.Rows[0].Start == row.Start, ""
	if column < len(header) {
		heading = header[column]
	}
	// No heading is offered twice.
	for i, other := range c.written.Rows {
		if first, _, _ := strings.Cut(other.Source(), "|"); column == 0 && i > 0 && other.Start != row.Start && c.owner.Head.IsWord("chart") {
			c.offered[table.Key(first)] = true
		}
	}
	for i, name := range header {
		c.offered[name] = c.offered[name] || inHeader && i != column
	}
	if c.listsUnits() {
		c.unitCell(inHeader, heading)
	} else if c.block == schema.TypeTable {
		c.typeCell(inHeader, heading)
	} else if c.block == schema.TerritoryTable {
		c.territoryCell(inHeader, heading)
	} else if c.owner.Head.IsWord("chart") && len(c.owner.Args) > 0 {
		if kind := slices.Index(scenario.ChartNames(), c.owner.Args[0].Text); kind >= 0 {
			c.chartCell(scenario.Chart(kind), inHeader, column, heading)
		}
	}
}

func (c *completer) territoryCell(inHeader bool, heading string) {
	switch word := schema.Territory.Word(heading); {
	case inHeader:
		c.choices(append(build.TerritoryColumns(), "notes")...)
	case heading == "at":
		c.names(index.Place)
	case word != nil:
		c.argument(word, &word.Args[0])
	}
}

func (c *completer) unitCell(inHeader bool, heading string) {
	before := c.text.Text[c.inside.Span.Start:c.at]
	start := c.inside.Span.Start + int32(strings.LastIndexByte(before, '|')+1)
	switch word := c.block.Entry.Block.Word(heading); {
	case inHeader:
		c.choices(append(build.UnitColumns(c.block), "notes")...)
	case heading == "type":
		c.names(index.UnitType)
	case heading == "at":
		c.names(index.Place)
	case heading == "formation":
		c.typeFrom(max(start, c.inside.Span.Start+int32(strings.LastIndexByte(before, '>')+1)))
		c.names(index.Formation)
	case heading == "order":
		c.orderCell(start)
	case heading == "if":
		c.names(index.Option)
		if strings.TrimSpace(c.text.Text[start:max(start, c.typed.Start)]) == "" {
			c.words(protocol.CompletionItemKindOperator, "not")
		}
	case word != nil && word.Args != nil:
		c.argument(word, &word.Args[0])
	}
}

func (c *completer) typeCell(inHeader bool, heading string) {
	switch column, found := schema.Unit.Column(heading); {
	case inHeader:
		c.choices(append(build.TypeColumns(), "notes")...)
	case heading == "extends":
		c.names(index.UnitType)
	case found && column.Word().Args == nil:
		c.choices("yes")
	case found:
		for _, arg := range column.Word().AllArgs() {
			c.argument(column.Word(), &arg)
		}
	}
}

// orderCell completes the cell that starts at an offset.
func (c *completer) orderCell(start int32) {
	written := strings.TrimLeft(c.text.Text[start:c.at], " \t")
	switch order, rest, hasArguments := strings.Cut(written, " "); {
	case !hasArguments:
		c.choices(scenario.OrderKinds()...)
	case table.Key(order) == "pursue":
		c.typeFrom(c.at - int32(len(rest)))
		c.names(index.Unit)
	case table.Key(order) != "guard":
		c.names(index.Place)
	}
}

// typeFrom makes a completion replace a name that may hold blanks, and starts after an offset.
func (c *completer) typeFrom(offset int32) {
	c.typed.Start = c.at - int32(len(strings.TrimLeft(c.text.Text[offset:c.at], " \t\"")))
}

func (c *completer) chartCell(chart scenario.Chart, inHeader bool, column int, heading string) {
	switch {
	case inHeader && column == 0:
	case inHeader && chart.HasTerrainColumns():
		c.names(index.Terrain)
		c.offered["road"] = c.offered["road"] || !chart.HasCosts()
		c.choices(networks...)
		for _, o := range c.symbols(index.Edge) {
			o.label += scenario.EdgeColumnSuffix
			c.add(o)
		}
		c.choices(scenario.Any, "notes")
	case inHeader || column == 0:
		c.names(index.UnitType)
		c.choices(scenario.Any)
	case heading == "notes":
	case chart.HasCosts() && (slices.Contains(networks, heading) || strings.HasSuffix(heading, scenario.EdgeColumnSuffix)):
		c.choices("add", "no")
	case chart.HasCosts():
		c.choices("place", "no")
	case chart == scenario.SightingChart:
		c.choices("all", "no")
	default:
		c.choices("no")
	}
}
