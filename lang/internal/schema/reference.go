package schema

import (
	"fmt"
	"slices"
	"strings"
)

// Reference writes the tables of every statement and function as Markdown.
func Reference() string {
	var page strings.Builder
	for _, block := range allBlocks() {
		fmt.Fprintf(&page, "## %s\n\n", heading(block))
		if block.Rows != "" {
			fmt.Fprintf(&page, "Rows: %s.\n\n", block.Rows)
		}
		if len(block.forms()) == 0 {
			continue
		}
		page.WriteString("| statement | values | meaning |\n|---|---|---|\n")
		for _, word := range block.forms() {
			page.WriteString(tableRow("`"+strings.Join(word.Usages(), "`<br>`")+"`", word.values(), word.meaning()))
		}
		page.WriteString("\n")
	}
	page.WriteString("## Functions\n\n| function | gives | meaning |\n|---|---|---|\n")
	for _, function := range slices.Concat(Functions, Shares) {
		page.WriteString(tableRow("`"+function.Usage()+"`", string(function.Result), function.Doc))
	}
	return page.String()
}

func heading(block *Block) string { return "In " + block.Name }

func tableRow(cells ...string) string {
	for i := range cells {
		cells[i] = strings.ReplaceAll(cells[i], "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func (w *Word) values() string {
	var parts []string
	for _, arg := range w.AllArgs() {
		switch {
		case (arg.Kind == Whole || arg.Kind == Decimal) && len(w.Args) > 1:
			parts = append(parts, arg.Name+" "+arg.rangeText())
		case arg.Kind == Whole:
			parts = append(parts, arg.rangeText())
		case arg.Kind == Decimal:
			parts = append(parts, arg.rangeText()+", with decimals")
		case arg.Kind == Choice && len(arg.Choices) > 4:
			parts = append(parts, "`"+strings.Join(arg.Choices, "`, `")+"`")
		}
	}
	if w.Required {
		parts = append(parts, "required")
	}
	if w.Default != "" {
		parts = append(parts, "default `"+w.Default+"`")
	}
	return strings.Join(parts, "; ")
}

func (w *Word) meaning() string {
	if w.Block == nil {
		return w.Doc
	}
	anchor := strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(heading(w.Block)))
	return fmt.Sprintf("%s [Its block](#%s).", w.Doc, anchor)
}
