package build

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

// stack is who has been deployed at a location so far.
type stack struct {
	force, size int
	first       source.Span
}

func (b *battle) deploy(n *schema.Node) {
	force, forceFound := b.force(b.camps, n.Arg("FORCE"))
	entries := b.entries(n)
	if room := scenario.MaxUnits - len(b.Units); len(entries) > room {
		if !b.named {
			b.diags.Errorf(entries[room].Head, diag.Limit, "a scenario has at most %d units", scenario.MaxUnits)
		}
		b.unitsLost, b.named = true, true
		return
	}
	b.Units, b.origins.Units = slices.Grow(b.Units, len(entries)), slices.Grow(b.origins.Units, len(entries))
	for _, entry := range entries {
		unit, typeFound, sound := b.unit(entry, force)
		written, misplaced := entry.Arg("LOCATION"), len(b.misplaced)
		at, located := b.locate(b.ground, written)
		if unit.At = at; located && sound {
			sound = b.checkGround(&unit, written.Span)
		}
		if located && forceFound && (sound || !typeFound) {
			b.checkStack(&unit, written.Span)
		}
		if len(b.misplaced) > misplaced && !(typeFound && forceFound) {
			b.misplaced = b.misplaced[:misplaced] // where it may stand is not known
		}
		if b.admit(unit, typeFound && forceFound) {
			b.origins.Units = append(b.origins.Units, entry.Head)
			b.Units = append(b.Units, unit)
		}
	}
}

// admit tells whether a unit can join the roster. One that cannot is still known by name.
func (b *battle) admit(unit scenario.Unit, resolved bool) bool {
	if !resolved {
		b.unitNames[unit.Name]++
	}
	return resolved
}

// entries gives a deployment's or a reinforcement's units, whether written as statements, as rows or in a file.
func (b *battle) entries(n *schema.Node) []*schema.Node {
	columns := []string{"type", "at", "name", "strength", "fire_strength", "mode"}
	if n.Word.Block == schema.Reinforcement {
		columns = slices.Delete(columns, 1, 2)
	}
	known := newHeadings("column", columns, nil, false)
	errors := b.diags.Errors
	written, ok := b.table(n, known.knows)
	entries := n.Body.Nodes
	if written != nil {
		if names := b.distinctHeadings(known, written.Header, "column"); b.hasColumns(written, names, columns) {
			entries = slices.Concat(entries, b.tableEntries(n.Word.Block, written, names))
		}
	}
	b.unitsLost = b.unitsLost || !ok || b.diags.Errors > errors || slices.ContainsFunc(entries, func(entry *schema.Node) bool {
		return entry.Broken && entry.Arg("Name") == nil
	})
	return entries
}

func (b *battle) hasColumns(written *table.Table, names, columns []string) bool {
	for _, needed := range []string{"type", "at"} {
		if slices.Contains(columns, needed) && !slices.Contains(names, needed) {
			if !slices.Contains(names, "") {
				b.diags.Errorf(written.Header[0].Span, diag.BadTable, "this table has no column %q", needed).
					Helpf("its first row names the columns: %s", diag.Join(columns, "and"))
			}
			return false
		}
	}
	return true
}

// tableEntries rewrites each row as the statement that it stands for, so that both are checked alike.
func (b *battle) tableEntries(block *schema.Block, written *table.Table, columns []string) []*schema.Node {
	var names, labels []string
	for _, place := range b.ground.Places {
		names, labels = append(names, place.Name), append(labels, place.Label)
	}
	types, places := b.tech.typeHeadings(), newHeadings("place", names, labels, false)
	var rows syntax.Block
	for _, row := range written.Rows {
		s := &syntax.Statement{Span: row[0].Span.Through(row[len(row)-1].Span), Block: &syntax.Block{}}
		var name []*syntax.Expr
		for i, cell := range row {
			switch column := columns[i]; {
			case column == "type":
				if found, sure := b.heading(types, cell); sure {
					s.Head = syntax.Atom(cell.Span, found)
				}
			case column == "at" && cell.Text == "":
				b.diags.Errorf(cell.Span, diag.BadTable, "this cell needs a location")
				s.Broken = true
			case cell.Text == "" || column == "":
			case column == "at":
				if places.knows(table.Key(cell.Text)) {
					cell.Text = places.byKey[table.Key(cell.Text)]
				}
				s.Args = append(s.Args, cell.Atom())
			case column == "name":
				name = append(name, &syntax.Expr{Span: cell.Span, Kind: syntax.String, Text: cell.Text})
			default:
				setting := &syntax.Statement{Span: cell.Span, Head: syntax.Atom(cell.Span, column), Args: []*syntax.Expr{cell.Atom()}}
				s.Block.Statements = append(s.Block.Statements, setting)
			}
		}
		if s.Args = append(s.Args, name...); s.Head != nil {
			rows.Statements = append(rows.Statements, s)
		}
	}
	return schema.Bind(block, &rows, b.diags).Nodes
}

// unit reads all of an entry but its location. It is sound if its type and its mode can be relied on.
func (b *battle) unit(entry *schema.Node, force int) (unit scenario.Unit, typeFound, sound bool) {
	unit = scenario.Unit{Name: entry.Text("Name"), Force: force}
	if b.index != nil && unit.Name != "" {
		b.unitSymbols[unit.Name] = b.index.Define(index.Unit, unit.Name, entry.Arg("Name").Span)
		b.unitSymbols[unit.Name].Describe(func() string {
			return strings.TrimSuffix(entry.Text("TYPE")+" at "+strings.ToUpper(entry.Text("LOCATION")), " at ")
		})
	}
	if unit.Type, typeFound = b.lookUp(&b.tech.types, entry.Arg("TYPE")); !typeFound || b.tech.doubtful[unit.Type] {
		return unit, typeFound, false
	}
	kind, state := &b.Technology.Types[unit.Type], entry.Body
	unit.Strength, unit.FireStrength = state.IntOr("strength", kind.Strength), state.IntOr("fire_strength", kind.MaxFireStrength())
	unit.Mode = scenario.Mode(state.Choice("mode"))
	if unit.Strength <= kind.KillLevel || unit.Strength > kind.Strength {
		b.diags.Errorf(state.Value("strength").Span, diag.OutOfRange, "the strength of %s must be %d..%d, not %d", kind.Name, kind.KillLevel+1, kind.Strength, unit.Strength).
			Helpf("it is above the type's kill level and at most the type's strength")
	}
	if written := state.Value("fire_strength"); written != nil && kind.Fire == nil {
		b.diags.Errorf(written.Span, diag.NotAvailable, "%s has no ranged fire, so it has no fire_strength", kind.Name)
	} else if unit.FireStrength > kind.MaxFireStrength() {
		b.diags.Errorf(written.Span, diag.OutOfRange, "the fire strength of %s must be 0..%d, not %d", kind.Name, kind.Fire.Strength, unit.FireStrength)
	}
	if !kind.HasMode(unit.Mode) {
		word := map[scenario.Mode]string{scenario.Entrenched: "entrench", scenario.InTransit: "transit { … }"}[unit.Mode]
		b.diags.Errorf(state.Value("mode").Span, diag.NotAvailable, "%s has no %v mode", kind.Name, unit.Mode).Helpf("add %s to the unit type", word)
		return unit, true, false
	}
	return unit, true, !state.Lossy && !slices.ContainsFunc(state.Nodes, isBroken)
}

func (b *battle) checkGround(unit *scenario.Unit, at source.Span) bool {
	if b.tech.costsInDoubt || b.rowless[unit.Type] || b.charts.CanStand(&b.ground.Map, unit.Type, unit.Mode, unit.At) || b.ground.inDoubt(unit.At) {
		return true
	}
	chart, name := unit.Mode.CostChart(), b.Technology.Types[unit.Type].Name
	if b.lacksRow(chart, unit.Type) {
		b.diags.Errorf(at, diag.CannotStand, "%s cannot stand anywhere: it has no row in the %v chart", name, chart).
			Helpf(`give it a row, with a cost or "place" for %s`, b.ground.TerrainAt(unit.At).Name)
		b.rowless[unit.Type] = true
		return false
	}
	obstacle := b.ground.TerrainAt(unit.At).Name
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		if b.charts.NetworkEntry(chart, unit.Type, b.ground.NetworksAt(unit.At)&network).Kind == scenario.Closed {
			obstacle = network.String()
		}
	}
	b.misplace(unit, b.diags.Errorf(at, diag.CannotStand, "%s cannot stand in the %s at %v", name, obstacle, unit.At).
		Helpf("move it, or give %s a cost for %s in the %v chart", name, obstacle, chart))
	return false
}

func (b *battle) lacksRow(chart scenario.Chart, unitType int) bool {
	return !slices.ContainsFunc(b.Technology.Cells, func(cell scenario.Cell) bool {
		row, isType := b.tech.types.index[cell.Row]
		return cell.Chart == chart && (!isType || b.charts.IsA(unitType, row))
	})
}

// misplacement is a unit that a fix can move, once it is known where all the others stand.
type misplacement struct {
	unit       scenario.Unit
	diagnostic *diag.Diagnostic
}

func (b *battle) misplace(unit *scenario.Unit, d *diag.Diagnostic) {
	if d.Message != "" {
		b.misplaced = append(b.misplaced, misplacement{*unit, d})
	}
}

// rehouse offers each misplaced unit the nearest legal location, and none of them the same last place in a stack.
func (b *battle) rehouse() {
	const searches = 200 // each may cover the whole map; the next run of --fix goes on with the rest
	for _, m := range b.misplaced[:min(len(b.misplaced), searches)] {
		to, found := b.ground.Nearest(m.unit.At, func(at scenario.Location) bool {
			there := b.stacks[at]
			return (there.size == 0 || there.force == m.unit.Force && there.size < b.Technology.Stack) && !b.ground.inDoubt(at) &&
				b.charts.CanStand(&b.ground.Map, m.unit.Type, m.unit.Mode, at)
		})
		if found && !b.tech.costsInDoubt {
			m.diagnostic.Help += "; the nearest legal location is " + to.String()
			m.diagnostic.Mend("Move it to "+to.String(), diag.Edit{Span: m.diagnostic.Span, Text: b.ground.spell(to)})
			m.unit.At = to
			b.checkStack(&m.unit, m.diagnostic.Span)
		}
	}
}

func (b *battle) checkStack(unit *scenario.Unit, at source.Span) {
	switch there := b.stacks[unit.At]; {
	case there.size == 0:
		b.stacks[unit.At] = stack{unit.Force, 1, at}
	case there.force != unit.Force:
		b.misplace(unit, b.diags.Errorf(at, diag.Stacking, "%v is taken by a unit of %s", unit.At, b.Forces[there.force].Name).
			Helpf("two forces never share a location").Relate(there.first, "that unit is deployed here"))
	case there.size == b.Technology.Stack:
		b.misplace(unit, b.diags.Errorf(at, diag.Stacking, "%v is full: the stacking limit is %d", unit.At, b.Technology.Stack).
			Helpf("move this unit, or raise stack in the technology").Relate(there.first, "the first unit is deployed here"))
	default:
		there.size++
		b.stacks[unit.At] = there
	}
}
