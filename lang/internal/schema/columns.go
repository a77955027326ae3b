package schema

import "slices"

// TypeTable is the body of a table of unit types.
var TypeTable = &Block{
	Name: "a table of unit types",
	Rows: "a unit type each, in the columns `name`, `title`, `extends` and any word of [a unit](#in-a-unit); see [Unit types](language.md#unit-types)",
}

var typeTable = many("units", "Unit types as a table. Each row is the `unit` statement that it stands for.", fromCSV).with(TypeTable)

// Column is a word of a block, or of a block inside it, as the column of a table.
type Column struct {
	// Name joins the words of the Path: fire_range.
	Name string
	Path []*Word
}

// Word gives the word whose arguments a cell holds.
func (c Column) Word() *Word { return c.Path[len(c.Path)-1] }

// Columns lists a column for each word that says something without a block, and for those inside the blocks.
func (b *Block) Columns() (columns []Column) {
	for _, word := range b.Words {
		if !word.NeedsBlock || word.Args != nil {
			columns = append(columns, Column{word.Name, []*Word{word}})
		}
		if word.Block == nil {
			continue
		}
		for _, inner := range word.Block.Columns() {
			columns = append(columns, Column{word.Name + "_" + inner.Name, slices.Concat([]*Word{word}, inner.Path)})
		}
	}
	return columns
}

// Column finds one of the Columns.
func (b *Block) Column(name string) (Column, bool) {
	for _, column := range b.Columns() {
		if column.Name == name {
			return column, true
		}
	}
	return Column{}, false
}

// Takes tells whether either of the word's forms has an argument of that name.
func (w *Word) Takes(name string) bool {
	return slices.ContainsFunc(w.AllArgs(), func(arg Arg) bool { return arg.Name == name })
}
