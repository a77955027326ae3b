package build

import (
	"regexp"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

// UnitColumns lists the columns of a table in a deployment, a reinforcement or one of their formations.
func UnitColumns(block *schema.Block) []string {
	if block.Entry == schema.Reinforcement.Entry {
		return []string{"type", "name", "count", "formation", "strength", "max_strength", "morale_break", "fire_strength", "mode", "order", "if"}
	}
	return []string{"type", "at", "name", "count", "force", "formation", "arrives", "strength", "max_strength", "morale_break", "fire_strength", "mode", "order", "if"}
}

// members gives the statements of a list of units, and then those that its table stands for.
func (b *battle) members(n *schema.Node) []*schema.Node {
	errors, members, ok := b.diags.Errors, n.Body.Nodes, !n.Broken && !n.Body.Lossy
	if !n.HasBlock || len(n.Rows) > 0 || n.Arg("file.csv") != nil {
		columns := UnitColumns(n.Word.Block)
		known := newHeadings("column", columns, nil, false)
		var written *table.Table
		if written, ok = b.table(n, known.knows); written != nil {
			if names := b.distinctHeadings(known, written.Header, "column"); b.hasColumns(n, written, names) {
				members = slices.Concat(members, b.tableEntries(n.Word.Block, written, names))
			}
		}
	}
	b.unitsLost = b.unitsLost || !ok || b.diags.Errors > errors || slices.ContainsFunc(members, func(member *schema.Node) bool {
		return member.Broken && member.Arg("Name") == nil
	})
	return members
}

func (b *battle) hasColumns(n *schema.Node, written *table.Table, names []string) bool {
	columns := UnitColumns(n.Word.Block)
	for _, needed := range []string{"type", "at", "force"} {
		if needed == "force" && (n.Word.Name != "deploy" || n.Arg("FORCE") != nil || n.Broken) {
			continue
		}
		if slices.Contains(columns, needed) && !slices.Contains(names, needed) {
			if !slices.Contains(names, "") {
				d := b.diags.Errorf(written.Header[0].Span, diag.BadTable, "this table has no column %q", needed)
				if needed == "force" {
					d.Helpf("add one, or name the force after deploy")
				}
				d.Helpf("its first row names the columns: %s", diag.Join(columns, "and"))
			}
			return false
		}
	}
	return true
}

// rowReader rewrites each row as the statement that it stands for, so that both are checked alike.
type rowReader struct {
	*battle
	columns               []string
	types, places, forces *headings
}

func (b *battle) tableEntries(block *schema.Block, written *table.Table, columns []string) []*schema.Node {
	r := rowReader{b, columns, b.tech.typeHeadings(), b.placeHeadings(), b.forceHeadings()}
	var rows syntax.Block
	for _, row := range written.Rows {
		if s := r.statement(row); s != nil {
			rows.Statements = append(rows.Statements, s)
		}
	}
	return schema.Bind(block, &rows, b.diags).Nodes
}

func (b *battle) placeHeadings() *headings {
	var places, labels []string
	for _, place := range b.ground.Places {
		places, labels = append(places, place.Name), append(labels, place.Label)
	}
	return newHeadings("place", places, labels, false)
}

func (b *battle) forceHeadings() *headings {
	var titles []string
	for _, force := range b.Forces {
		titles = append(titles, force.Title)
	}
	return newHeadings("force", b.camps.forceNames.names, titles, false)
}

func (r *rowReader) statement(row []table.Cell) *syntax.Statement {
	s := &syntax.Statement{Span: row[0].Span.Through(row[len(row)-1].Span), Block: &syntax.Block{}}
	var name []*syntax.Expr
	var around []*syntax.Statement
	for i, cell := range row {
		switch column := r.columns[i]; {
		case column == "type":
			if found, sure := r.heading(r.types, cell); sure {
				s.Head = syntax.Atom(cell.Span, found)
			}
		case column == "at" && cell.Text == "" && row[slices.Index(r.columns, "type")].Text == "":
		case column == "at" && cell.Text == "":
			r.diags.Errorf(cell.Span, diag.BadTable, "this cell needs a location").Helpf("for a unit that arrives later, it is where it enters")
			s.Broken = true
		case cell.Text == "" || column == "":
		case column == "at":
			s.Args = append(s.Args, r.places.atom(cell))
		case column == "name":
			name = append(name, textOf(cell))
		case column == "formation":
			for _, part := range cell.Split(within) {
				around = append(around, statementOf(part, column, textOf(part)))
			}
		case column == "if":
			around = append(around, statementOf(cell, column, r.optionCell(cell)))
		default:
			if setting := r.setting(column, cell); setting != nil {
				s.Block.Statements = append(s.Block.Statements, setting)
			}
		}
	}
	if s.Args = append(s.Args, name...); s.Head == nil {
		return nil
	}
	for _, outer := range slices.Backward(around) {
		outer.Block = &syntax.Block{Statements: []*syntax.Statement{s}}
		s = outer
	}
	return s
}

func statementOf(cell table.Cell, head string, args ...*syntax.Expr) *syntax.Statement {
	return &syntax.Statement{Span: cell.Span, Head: syntax.Atom(cell.Span, head), Args: args}
}

func textOf(cell table.Cell) *syntax.Expr {
	return &syntax.Expr{Span: cell.Span, Kind: syntax.String, Text: cell.Text}
}

func (r *rowReader) setting(column string, cell table.Cell) *syntax.Statement {
	switch column {
	case "force":
		return statementOf(cell, column, r.forces.atom(cell))
	case "arrives":
		if wholeHour.MatchString(cell.Text) && r.Start != nil {
			hour, _, _ := strings.Cut(strings.ReplaceAll(cell.Text, ",", "."), ".")
			r.diags.Errorf(cell.Span, diag.BadCell, "%s could be a turn or a time", diag.Quote(cell.Text)).Helpf("write %[1]s for the turn, or %[1]s:00 for the time", hour)
			cell.Text = "1"
		}
		return statementOf(cell, column, r.arrivalCell(cell))
	case "order":
		return r.orderCell(cell)
	}
	return statementOf(cell, column, cell.Atom())
}

var (
	spelledTurn = regexp.MustCompile(`(?i)^turn\s+(\S+)$`)
	wholeHour   = regexp.MustCompile(`^([1-9]|1\d|2[0-3])[.,]00$`)
	// numeralTime is a time that would pass for a number: 14.30, 09.00 or 0900.
	numeralTime = regexp.MustCompile(`^(0\d\.?\d\d|\d\d?\.([1-5]\d|0[1-9]))$`)
)

func (r *rowReader) arrivalCell(cell table.Cell) *syntax.Expr {
	key := table.Key(cell.Text)
	if turn := spelledTurn.FindStringSubmatch(cell.Text); turn != nil && !r.eventNames.has(key) {
		cell.Text = turn[1]
	}
	switch atom := cell.Atom(); {
	case numeralTime.MatchString(cell.Text):
		return textOf(cell)
	case atom.Kind == syntax.Number:
		return atom
	case !r.eventNames.has(key) && (strings.ContainsAny(cell.Text, "0123456789") || namedTimes[key] != ""):
		return textOf(cell)
	}
	return syntax.Atom(cell.Span, key)
}

// orderCell reads "guard", "move C-3", "patrol C-3 F-3" or "pursue Old Guard".
func (r *rowReader) orderCell(cell table.Cell) *syntax.Statement {
	words := cell.Split(" ")
	s := &syntax.Statement{Span: cell.Span, Head: words[0].Atom()}
	if !slices.Contains(scenario.OrderKinds(), s.Head.Text) {
		d := r.diags.Errorf(words[0].Span, diag.UnknownWord, "%s is not a standing order", diag.Quote(words[0].Text))
		r.diags.DidYouMean(d, s.Head.Text, scenario.OrderKinds())
		d.Helpf("write guard, move LOCATION, patrol LOCATION… or pursue Name")
		return nil
	}
	if len(words) > 2 && s.Head.Text != "pursue" && words[1].Atom().IsWord("to") && !r.ground.hasPlace("to") {
		cell.Text, words = words[0].Text+strings.SplitN(cell.Text[len(words[0].Text):], words[1].Text, 2)[1], slices.Delete(words, 1, 2)
	}
	if len(words) > 1 {
		rest := table.Cell{Span: words[1].Span.Through(cell.Span), Text: strings.TrimSpace(strings.TrimPrefix(cell.Text, words[0].Text))}
		switch rest.Text = strings.Trim(rest.Text, `"“”`); {
		case s.Head.IsWord("pursue"):
			s.Args = []*syntax.Expr{textOf(rest)}
		case r.places.knows(table.Key(rest.Text)):
			s.Args = []*syntax.Expr{r.places.atom(rest)}
		default:
			for _, word := range words[1:] {
				word.Text = strings.TrimSuffix(word.Text, ",")
				s.Args = append(s.Args, r.places.atom(word))
			}
		}
	}
	return s
}

// optionCell reads an option's name or title, with or without a not before it.
func (r *rowReader) optionCell(cell table.Cell) *syntax.Expr {
	var titles []string
	for _, option := range r.Options {
		titles = append(titles, option.Title)
	}
	options, named := newHeadings("option", r.optionNames.names, titles, r.optionNames.lossy), cell
	words := cell.Split(" ")
	negated := len(words) > 1 && words[0].Atom().IsWord("not") && !options.knows(table.Key(cell.Text))
	if negated {
		named = table.Cell{Span: words[1].Span.Through(cell.Span), Text: cell.Text[len(words[0].Text):]}
	}
	name, sure := r.heading(options, named)
	option := syntax.Atom(named.Span, name)
	switch {
	case !sure:
		return syntax.Atom(cell.Span, "no")
	case negated:
		return &syntax.Expr{Span: cell.Span, Kind: syntax.Operator, Text: "not", Args: []*syntax.Expr{option}}
	}
	return option
}
