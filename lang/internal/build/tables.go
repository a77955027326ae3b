package build

import (
	"slices"

	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

// table reads a statement's rows or its CSV file. It gives nil, and ok, for a statement with neither.
func (c *compiler) table(n *schema.Node, isHeading func(key string) bool) (t *table.Table, ok bool) {
	errors, written := c.diags.Errors, n.Arg("file.csv")
	switch {
	case written == nil && !n.HasBlock && !n.Broken:
		c.diags.Errorf(n.Span, diag.Arguments, `%s needs a block in braces, or from "file.csv"`, n.Word.Name)
	case written == nil:
		t = table.FromRows(n.Rows, c.diags)
	case len(n.Rows) > 0:
		c.diags.Errorf(n.Rows[0], diag.BadTable, "this %s has both a file and rows", n.Word.Name).Helpf("write a second %s for the rows", n.Word.Name)
	default:
		if sheet := c.sheet(n); sheet != nil {
			t = table.FromCSV(sheet, isHeading, c.diags)
		}
	}
	if t != nil && len(t.Header) > 2 && !slices.ContainsFunc(t.Header, func(cell table.Cell) bool { return isHeading(table.Key(cell.Text)) && cell != t.Header[0] }) && t.Header[0].Text != "" {
		c.diags.Errorf(t.Header[0].Span, diag.BadTable, "this table has no header").Helpf("its first row must name the columns")
		t = nil
	}
	return t, c.diags.Errors == errors && !n.Broken && !n.Body.Lossy
}

// sheet reads each CSV file once, so that its mistakes are reported once however often it is inherited.
func (c *compiler) sheet(n *schema.Node) *source.File {
	written := n.Arg("file.csv")
	name, info := c.find(written, source.MaxSourceSize)
	if info == nil {
		return nil
	}
	if known := c.sheets[name]; known != nil {
		c.diags.Include(known, n.Span)
		return known
	}
	data, ok := c.readFound(written, name, source.MaxSourceSize)
	if !ok {
		return nil
	}
	text := c.decode(name, data)
	if text.IsBinary() {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s is not a CSV file", diag.Quote(written.Path())).Helpf("export the sheet as CSV")
		return nil
	}
	c.sheets[name] = text
	c.diags.Include(text, n.Span)
	return text
}

// headings are the things that a cell of a table can name, by name or by title.
type headings struct {
	what  string
	names []string
	// byKey gives "" for a title that two things share.
	byKey map[string]string
	lossy bool
	// symbol gives what a name stands for, if the editor is to know.
	symbol func(name string) *index.Symbol
}

func newHeadings(what string, names, titles []string, lossy bool) *headings {
	h := &headings{what: what, names: names, byKey: map[string]string{}, lossy: lossy}
	for i, title := range titles {
		if _, shared := h.byKey[table.Key(title)]; shared {
			h.byKey[table.Key(title)] = ""
		} else {
			h.byKey[table.Key(title)] = names[i]
		}
	}
	for _, name := range names {
		h.byKey[table.Key(name)] = name
	}
	return h
}

func (h *headings) knows(key string) bool { return h.byKey[key] != "" }

// atom reads a cell as the name that it stands for, or else as it is written.
func (h *headings) atom(cell table.Cell) *syntax.Expr {
	if name := h.byKey[table.Key(cell.Text)]; name != "" {
		cell.Text = name
	}
	return cell.Atom()
}

// heading gives the name that a cell stands for. After an error it gives the one that was probably meant, or "".
func (c *compiler) heading(h *headings, cell table.Cell) (name string, sure bool) {
	name, known := h.byKey[table.Key(cell.Text)]
	switch {
	case name != "":
		if h.symbol != nil {
			c.indexHeading(cell.Span, h.symbol(name))
		}
		return name, true
	case cell.Text == "":
		c.diags.Errorf(cell.Span, diag.BadTable, "this cell needs a %s", h.what)
	case known:
		c.diags.Errorf(cell.Span, diag.AmbiguousName, "more than one %s has the title %s", h.what, diag.Quote(cell.Text)).Helpf("write its name")
	case h.lossy:
		c.diags.Fail()
	default:
		name = c.diags.Unknown(cell.Span, h.what, cell.Text, h.names)
	}
	return name, false
}

func (t *technology) typeHeadings(also ...string) *headings {
	var titles []string
	for _, kind := range t.AllTypes() {
		titles = append(titles, kind.Title)
	}
	h := newHeadings("unit type", append(t.types.names[:len(titles):len(titles)], also...), titles, t.types.lossy)
	h.symbol = t.types.symbol
	return h
}
