package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
)

// stack is who has been deployed at a location so far: in every game, and depending on options.
type stack struct {
	force, size int
	first       source.Span
	optional    []occupant
}

type occupant struct {
	force  int
	choice *scenario.Expr
	span   source.Span
}

func (b *battle) deploy(c clause) {
	entries := b.entries(c.Node, c.heritage)
	if room := scenario.MaxUnits - len(b.Units) - len(b.latecomers); len(entries) > room {
		if !b.named {
			b.diags.Errorf(entries[room].Head, diag.Limit, "a scenario has at most %d units", scenario.MaxUnits)
		}
		b.unitsLost, b.named = true, true
		return
	}
	b.Units, b.origins.Units = slices.Grow(b.Units, len(entries)), slices.Grow(b.origins.Units, len(entries))
	usual, usualFound := b.force(b.camps, c.Arg("FORCE"))
	for _, e := range entries {
		force, found := usual, usualFound
		if state := e.state(); state.Last("force") != nil {
			force, found = b.force(b.camps, state.Value("force"))
		} else if c.Arg("FORCE") == nil && !c.Broken && !state.Lossy {
			b.reportNoForce(c.Node, e)
		}
		b.deployUnit(e, force, found)
	}
}

func (b *battle) reportNoForce(deployment *schema.Node, e entry) {
	if deployment.Arg("file.csv") == nil && len(deployment.Rows) == 0 {
		b.diags.Errorf(deployment.Head, diag.Arguments, "deploy needs a force").Helpf("name it after deploy, or give each unit or formation a force of its own")
		return
	}
	b.diags.Errorf(e.Head, diag.Missing, "this unit has no force").Helpf("fill in its force, or name the usual one after deploy")
}

func (b *battle) deployUnit(e entry, force int, forceFound bool) {
	unit, typeFound, sound := b.unit(e, force)
	written, misplaced := e.Arg("LOCATION"), len(b.misplaced)
	at, located := b.locate(b.ground, written)
	unit.At = at
	if arrives := e.state().Last("arrives"); arrives != nil {
		if !typeFound || !forceFound || arrives.Broken {
			b.admit(unit, nil, false)
			return
		}
		turn, event := b.arrival(arrives.First())
		b.latecomers = append(b.latecomers, latecomer{unit, e.Head, arrives.First().Span, turn, event})
		return
	}
	located = located && (unit.If == nil || b.mostAtOnce(unit.If) > 0)
	if located && sound && forceFound {
		located = !b.berth(&unit)
		b.openHold(&unit)
	}
	if located && sound {
		sound = b.checkGround(&unit, written.Span)
	}
	if located && forceFound && (sound || !typeFound) {
		b.checkStack(&unit, written.Span)
	}
	if len(b.misplaced) > misplaced && !(typeFound && forceFound) {
		b.misplaced = b.misplaced[:misplaced] // where it may stand is not known
	}
	if b.admit(unit, nil, typeFound && forceFound) {
		b.Units, b.origins.Units = append(b.Units, unit), append(b.origins.Units, e.Head)
	}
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
	d := b.diags.Errorf(at, diag.CannotStand, "%s cannot stand in the %s at %v", name, obstacle, unit.At)
	if b.holds[unit.At] != nil && b.Technology.Types[unit.Type].Hold == nil {
		d.Helpf("the carrier there is full, of another force, or does not take %s", name)
	}
	b.misplace(unit, d.Helpf("move it, or give %s a cost for %s in the %v chart", name, obstacle, chart))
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
			there := b.company(&m.unit, at)
			return (there.size == 0 || b.MayStack(there.force, m.unit.Force) && there.size < b.Technology.Stack) && !b.ground.inDoubt(at) &&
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

// company gives those whom a unit would meet at a location, with the options chosen in the worst way for it.
func (b *battle) company(unit *scenario.Unit, at scenario.Location) stack {
	there := b.stacks[at]
	if there.optional == nil {
		return there
	}
	choices := []*scenario.Expr{unit.If}
	for _, o := range there.optional {
		choices = append(choices, o.choice)
	}
	worst := there
	for holds := range b.settings(choices...) {
		met := there
		for _, o := range there.optional {
			switch {
			case !holds(unit.If) || !holds(o.choice):
			case !b.MayStack(o.force, unit.Force):
				return stack{force: o.force, size: 1, first: o.span}
			case met.size == 0:
				met = stack{force: o.force, size: 1, first: o.span}
			default:
				met.size++
			}
		}
		if met.size > worst.size {
			worst = met
		}
	}
	return worst
}

func (b *battle) checkStack(unit *scenario.Unit, at source.Span) {
	switch met, there := b.company(unit, unit.At), b.stacks[unit.At]; {
	case met.size > 0 && !b.MayStack(met.force, unit.Force):
		b.misplace(unit, b.diags.Errorf(at, diag.Stacking, "%v is taken by a unit of %s", unit.At, b.Forces[met.force].Name).
			Helpf("%s", map[bool]string{false: "two forces never share a location", true: "enemies never start at one location"}[b.Technology.Stacks != nil]).Relate(met.first, "that unit is deployed here"))
	case met.size >= b.Technology.Stack && !b.Technology.IsCity(&b.ground.Map, unit.At):
		b.misplace(unit, b.diags.Errorf(at, diag.Stacking, "%v is full: the stacking limit is %d", unit.At, b.Technology.Stack).
			Helpf("move this unit, or raise stack in the technology").Relate(met.first, "the first unit is deployed here"))
	case unit.If != nil:
		// A crowd is judged by its first few, to keep the check quick. The engine finds the rest a place in any case.
		const mostJudged = 16
		if len(there.optional) < mostJudged {
			there.optional = append(there.optional, occupant{unit.Force, unit.If, at})
		}
		b.stacks[unit.At] = there
	default:
		if there.size++; there.size == 1 {
			there.force, there.first = unit.Force, at
		}
		b.stacks[unit.At] = there
	}
}
