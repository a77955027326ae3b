package lsp

import (
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/index"
	"e2/lang/internal/source"
)

func (c cursor) explainCell() (string, source.Span) {
	i := slices.IndexFunc(c.index.Cells, func(cell index.Cell) bool { return c.touches(cell.Span) })
	if i < 0 {
		return "", source.Span{}
	}
	cell := c.index.Cells[i]
	heading := func(kind index.Kind, name string) string {
		if name == scenario.Any {
			return "any other " + string(kind)
		}
		var nearest index.Use
		for _, use := range c.index.Uses {
			if use.Symbol.Kind == kind && use.Symbol.Name == name && c.holds(use.Span) && nearest.Span.Start <= use.Span.Start && use.Span.Start < c.at {
				nearest = use
			}
		}
		if nearest.Symbol == nil {
			return "a " + name
		}
		return titleOf(nearest.Symbol)
	}
	row, column := heading(index.UnitType, cell.Row), heading(index.UnitType, cell.Column)
	if cell.Chart.HasTerrainColumns() {
		column = heading(index.Terrain, cell.Column)
	}
	edge, isEdge := strings.CutSuffix(cell.Column, scenario.EdgeColumnSuffix)
	if isEdge = isEdge && column == "a "+cell.Column; isEdge {
		column = "an edge of " + heading(index.Edge, edge)
	}
	if cell.Row == scenario.Any {
		row = "Any other unit type"
	}
	if cell.Chart.HasCosts() {
		return costInWords(cell.Cell, row, column, isEdge), cell.Span
	}
	return modifierInWords(cell.Cell, row, column, isEdge), cell.Span
}

func costInWords(cell scenario.Cell, who, ground string, isEdge bool) string {
	if cell.Chart == scenario.TransitChart {
		who += " in transit"
	}
	points := scenario.Fixed(cell.Entry.Value)
	switch {
	case cell.Entry.Kind == scenario.Closed && isEdge:
		return fmt.Sprintf("%s cannot cross %s.", who, ground)
	case cell.Entry.Kind == scenario.Closed:
		return fmt.Sprintf("%s cannot enter %s.", who, ground)
	case cell.Entry.Kind == scenario.PlaceOnly:
		return fmt.Sprintf("%s may stand in %s but cannot enter it.", who, ground)
	case cell.Entry.Kind == scenario.Barrier:
		return fmt.Sprintf("%s pays %v more to cross %s.", who, points, ground)
	case slices.Contains(networks, cell.Column):
		return fmt.Sprintf("%s pays %v for a step along %s.", who, points, ground)
	}
	return fmt.Sprintf("%s pays %v to enter %s.", who, points, ground)
}

func modifierInWords(cell scenario.Cell, who, whom string, isEdge bool) string {
	if isEdge {
		whom = "a unit behind " + whom
	} else if slices.Contains(networks, cell.Column) {
		whom = "a unit on " + whom
	} else if cell.Chart.HasTerrainColumns() {
		whom = "a unit in " + whom
	}
	act, acts := "attack", "fights"
	switch cell.Chart {
	case scenario.FireChart, scenario.FireTerrainChart:
		act, acts = "fire at", "fires at"
	case scenario.SightingChart:
		act, acts = "see", "looks for"
	}
	switch cell.Entry.Value {
	case scenario.No:
		return fmt.Sprintf("%s cannot %s %s.", who, act, whom)
	case scenario.SeesAll:
		return fmt.Sprintf("%s sees %s at any distance.", who, whom)
	case 0:
		return fmt.Sprintf("%s %s %s with no modifier.", who, acts, whom)
	}
	return fmt.Sprintf("%s %s %s with a modifier of %+d.", who, acts, whom, cell.Entry.Value)
}
