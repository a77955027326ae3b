package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
)

// entry is a unit as written, with what the formations and the ifs around it give it.
type entry struct {
	*schema.Node
	*grouping
}

type grouping struct {
	heritage
	formations []string
	// defaults are the settings of those formations.
	defaults schema.Body
}

// state gives the unit's settings after those of its formations.
func (e entry) state() schema.Body { return e.defaults.Then(e.Body) }

// entries gives a deployment's or a reinforcement's units, whether written as statements, as rows or in a file.
func (b *battle) entries(n *schema.Node, from heritage) []entry {
	return b.appendEntries(nil, n, &grouping{heritage: from})
}

func (b *battle) appendEntries(entries []entry, n *schema.Node, around *grouping) []entry {
	members := b.members(n)
	entries = slices.Grow(entries, len(members))
	for _, member := range members {
		switch word := member.Word.Name; {
		case word == "" && !b.isRemoved(member.Arg("Name"), around.heritage):
			entries = b.appendCopies(entries, entry{member, around})
		case word == "formation":
			if inside := b.enterFormation(member, *around); inside != nil {
				entries = b.appendEntries(entries, member, inside)
			}
		case word == "if":
			choice := b.choice(member.First(), "for units that depend on play, put an if around their reinforce action")
			entries = b.appendEntries(entries, member, &grouping{around.and(choice), around.formations, around.defaults})
		}
	}
	return entries
}

// appendCopies lists an entry as often as its count says. Past the limit, which is reported later, once will do.
func (b *battle) appendCopies(entries []entry, e entry) []entry {
	written := e.state().Last("count")
	if written == nil || written.Broken || len(entries) > scenario.MaxUnits {
		return append(entries, e)
	}
	count := schema.Int(written.First())
	if name := e.Arg("Name"); name != nil && count > 1 {
		b.diags.Errorf(name.Span, diag.Arguments, "%d units cannot share one name", count).
			Helpf("leave the name out, or make it that of a formation around them")
		count = 1
	}
	return append(entries, slices.Repeat([]entry{e}, count)...)
}

// unit reads all of an entry but its location. It is sound if its type and its mode can be relied on.
func (b *battle) unit(e entry, force int) (unit scenario.Unit, typeFound, sound bool) {
	unit = scenario.Unit{Name: e.Text("Name"), Force: force, Formations: e.formations, If: e.choice}
	b.indexUnit(e)
	state := e.state()
	order := b.standingOrder(state, &unit)
	if unit.Type, typeFound = b.concreteType(b.tech, e.Arg("TYPE")); !typeFound || b.tech.doubtful[unit.Type] {
		return unit, typeFound, false
	}
	kind := &b.Technology.Types[unit.Type]
	b.strengths(e, kind, &unit)
	if unit.Mode = scenario.Mode(state.Choice("mode")); !kind.HasMode(unit.Mode) {
		word := map[scenario.Mode]string{scenario.Entrenched: "entrench", scenario.InTransit: "transit { … }"}[unit.Mode]
		d := b.diags.Errorf(state.Value("mode").Span, diag.NotAvailable, "%s has no %v mode", kind.Name, unit.Mode)
		if e.Body.Last("mode") == nil {
			d.Helpf("give that unit mode standard, or add %s to its type", word).Relate(e.Head, "this unit takes its mode from the formation")
		}
		d.Helpf("add %s to the unit type", word)
		return unit, true, false
	}
	switch {
	case unit.Order == nil || unit.Order.Kind == "guard":
	case unit.Mode == scenario.Entrenched:
		b.diags.Errorf(order.Span, diag.NotAvailable, "an entrenched unit cannot %s", unit.Order.Kind).Helpf("give it another mode, or the order guard")
	case kind.SpeedIn(unit.Mode) == 0:
		b.diags.Errorf(order.Span, diag.NotAvailable, "%s has a speed of 0, so it cannot %s", kind.Name, unit.Order.Kind).Helpf("give it the order guard")
	}
	return unit, true, !state.Lossy && !slices.ContainsFunc(state.Nodes, isBroken)
}

func (b *battle) strengths(e entry, kind *scenario.UnitType, unit *scenario.Unit) {
	state := e.state()
	if unit.OwnStrength = state.Int("max_strength"); state.Value("morale_break") != nil {
		unit.OwnMoraleBreak = new(state.Int("morale_break"))
	}
	most := unit.MaxStrength(kind)
	unit.Strength, unit.FireStrength = state.IntOr("strength", most), kind.MaxFireStrength()
	switch size := state.Last("max_strength"); {
	case size != nil && size.Broken:
	case most <= kind.KillLevel:
		b.diags.Errorf(size.First().Span, diag.OutOfRange, "the max_strength of %s must be above its kill level of %d, not %d", kind.Name, kind.KillLevel, most)
	case unit.Strength <= kind.KillLevel || unit.Strength > most:
		help := "it is above the type's kill level and at most the type's strength; max_strength makes one unit larger"
		if size != nil {
			help = "it is above the type's kill level and at most this unit's max_strength"
		}
		b.diags.Errorf(state.Value("strength").Span, diag.OutOfRange, "the strength of %s must be %d..%d, not %d", kind.Name, kind.KillLevel+1, most, unit.Strength).Helpf("%s", help)
	}
	// A formation's fire strength is for those of its units that have any.
	if written := e.Body.Value("fire_strength"); written != nil && kind.Fire == nil {
		b.diags.Errorf(written.Span, diag.NotAvailable, "%s has no ranged fire, so it has no fire_strength", kind.Name)
	} else if written = state.Value("fire_strength"); written != nil && kind.Fire != nil {
		if unit.FireStrength = schema.Int(written); unit.FireStrength > kind.Fire.Strength {
			b.diags.Errorf(written.Span, diag.OutOfRange, "the fire strength of %s must be 0..%d, not %d", kind.Name, kind.Fire.Strength, unit.FireStrength)
		}
	}
}

// standingOrder gives a unit its own order or else its formation's, and returns the statement.
func (b *battle) standingOrder(state schema.Body, unit *scenario.Unit) (given *schema.Node) {
	for _, n := range state.Nodes {
		if !slices.Contains(scenario.OrderKinds(), n.Word.Name) || n.Broken {
			continue
		}
		if given != nil && given.Parent == n.Parent {
			b.diags.Errorf(n.Head, diag.Duplicate, "a unit has one standing order, and this is a second").Relate(given.Head, "the first is here")
		}
		given = n
	}
	if given == nil {
		return nil
	}
	if target := given.Arg("Target"); target != nil && target.Text == unit.Name && unit.Name != "" {
		if unit.Formations == nil {
			b.diags.Errorf(target.Span, diag.NotAvailable, "a unit cannot pursue itself")
		}
		return nil // the others of its formation escort it
	}
	unit.Order = &scenario.StandingOrder{Kind: given.Word.Name, Target: b.mention(given.Arg("Target"), schema.UnitType)}
	for arg, e := range given.Arguments() {
		if arg.Kind == schema.Location {
			at, _ := b.locate(b.ground, e)
			unit.Order.Route = append(unit.Order.Route, at)
		}
	}
	return given
}
