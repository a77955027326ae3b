package build

import (
	"regexp"
	"slices"
	"strconv"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// mechanisms reads the optional parts of a technology whose unit types are known.
func (c *compiler) mechanisms(t *technology) {
	body := t.body
	t.LevelDiagonals, t.Combat.Duel, t.Wake = body.Flag("level_diagonals"), body.Inner("combat").Flag("duel"), c.wakeReasons(body.Last("wake"))
	c.checkHolds(t)
	c.economy(t)
	c.stacksAndVolleys(t)
	if body.Last("cities") == nil {
		return
	}
	cities := body.Inner("cities")
	t.Cities = &scenario.Cities{Garrison: cities.Text("garrison"), Repair: cities.Int("repair"), Sight: cities.Fixed("sight"), Overflight: cities.Flag("overflight")}
	c.concreteType(t, cities.Value("garrison"))
}

// checkHolds reports cargo that could never come aboard.
func (c *compiler) checkHolds(t *technology) {
	for _, unit := range t.body.Groups("unit") {
		for _, name := range unit.Body.Last("carries").Repeated() {
			if cargo := t.TypeIndex(name.Text); cargo >= 0 && t.Types[cargo].Hold != nil && !t.hasHeirWithoutHold(name.Text) {
				c.diags.Errorf(name.Span, diag.NotAvailable, "%s carries units itself, and nothing carries a carrier", name.Text).Helpf("name only types that have no carries")
			}
		}
	}
}

func (t *technology) hasHeirWithoutHold(name string) bool {
	for i, kind := range t.Types {
		if kind.Hold == nil && t.Is(i, name) {
			return true
		}
	}
	return false
}

func (c *compiler) wakeReasons(n *schema.Node) (reasons scenario.WakeReasons) {
	for _, e := range n.Repeated() {
		if bit := slices.Index(scenario.WakeNames(), e.Text); bit >= 0 {
			reasons |= 1 << bit
		} else if len(n.Repeated()) > 1 {
			c.diags.Errorf(e.Span, diag.Arguments, "none cannot stand beside other reasons")
		}
	}
	return reasons
}

func (c *compiler) concreteType(t *technology, name *syntax.Expr) (int, bool) {
	unitType, found := c.lookUp(&t.types, name)
	if found && unitType >= len(t.Types) {
		c.diags.Errorf(name.Span, diag.NotAvailable, "%s is abstract, so no unit can be of that type", name.Text).Helpf("name a type that extends it")
		return 0, false
	}
	return unitType, found
}

func (b *typeBuilder) mechanisms(t *scenario.UnitType, body schema.Body, abstract bool) {
	t.Sight, t.CrippledSpeed, t.Captures, t.Bombards = body.Fixed("sight"), body.Int("crippled_speed"), body.Flag("captures"), body.Flag("bombards")
	b.economy(t, body)
	if n := body.Last("build"); n.Int("TURNS", 0) > 0 {
		t.Build = &scenario.Build{Turns: n.Int("TURNS", 0), First: n.Int("FIRST", n.Int("TURNS", 0))}
	}
	if duel := body.Inner("duel"); len(duel.Nodes) > 0 {
		t.Duelist = &scenario.Duelist{Attack: duel.Fixed("attack"), Defense: duel.Fixed("defense"), Bombarded: duel.Fixed("bombarded"), Damage: duel.Int("damage")}
	}
	if n := body.Last("carries"); n.Int("UNITS", 0) > 0 {
		t.Hold = b.hold(n)
	}
	if fuel := body.Inner("fuel"); body.Int("fuel") > 0 {
		t.Fuel = &scenario.Fuel{Steps: body.Int("fuel"), Hover: fuel.Int("hover"), Lands: fuel.Flag("lands")}
	}
	n := body.Last("missile")
	if n == nil {
		return
	}
	t.Missile = &scenario.Missile{Blast: body.Inner("missile").Fixed("blast")}
	switch {
	case abstract || hasMistake(body):
	case t.Class != scenario.Air:
		b.diags.Errorf(n.Head, diag.NotAvailable, "%s is a missile, so it needs class air", t.Name).Helpf("add class air to the unit type")
	case t.Fuel == nil:
		b.diags.Errorf(n.Head, diag.NotAvailable, "%s is a missile, so it needs fuel", t.Name).Helpf("its fuel is its range: write, for example, fuel 20")
	case t.Hold != nil:
		b.diags.Errorf(n.Head, diag.NotAvailable, "%s is a missile, so it can carry nothing", t.Name).Helpf("remove carries, or write carries 0 if it is inherited")
	}
}

func (b *typeBuilder) hold(n *schema.Node) *scenario.Hold {
	hold := &scenario.Hold{Units: n.Int("UNITS", 0)}
	if n.Repeated() == nil && !n.Broken {
		b.diags.Errorf(n.Span, diag.Arguments, "carries needs the types that it takes").Helpf("write, for example, carries %d infantry", hold.Units)
	}
	for _, name := range n.Repeated() {
		if _, found := b.lookUp(&b.tech.types, name); found && !slices.Contains(hold.Types, name.Text) {
			hold.Types = append(hold.Types, name.Text)
		}
	}
	return hold
}

func (p *painter) setWrap(n *schema.Node) {
	if n != nil {
		edges := n.Text("EDGES")
		p.WrapX, p.WrapY, p.wrappedBy = edges == "east_west" || edges == "both", edges == "north_south" || edges == "both", n
	}
}

func (p *painter) wrap(n *schema.Node) {
	if p.setWrap(n); p.WrapX && p.Width < scenario.MinWrappedSide || p.WrapY && p.Height < scenario.MinWrappedSide {
		p.diags.Errorf(p.wrappedBy.Span, diag.OutOfRange, "a map needs at least %d locations each way that it wraps", scenario.MinWrappedSide)
	}
}

// needs reports a statement that has no meaning without a mechanism, unless the technology has that.
func (b *battle) needs(n *schema.Node, has bool, mechanism, help string) bool {
	if !has && b.tech.flawed {
		b.diags.Fail()
	} else if !has {
		b.diags.Errorf(n.Head, diag.NotAvailable, "%s needs a technology with %s", n.Word.Name, mechanism).Helpf("%s", help)
	}
	return has
}

func (b *battle) needsCities(n *schema.Node) (has bool) {
	return b.needs(n, b.Technology.Cities != nil, "cities", "add cities to the technology, or use one such as std/empire")
}

// production reads what a city builds at the start. A later statement for the same city replaces an earlier one.
func (b *battle) production(n *schema.Node) {
	at, located := b.locate(b.ground, n.Arg("LOCATION"))
	unitType, found := b.concreteType(b.tech, n.Arg("TYPE"))
	if !b.needsCities(n) || !located || !found || b.tech.doubtful[unitType] || b.ground.inDoubt(at) {
		return
	}
	switch kind := &b.Technology.Types[unitType]; {
	case !b.Technology.IsCity(&b.ground.Map, at):
		b.diags.Errorf(n.First().Span, diag.NotAvailable, "%v is %s, and only a city builds", at, b.ground.TerrainAt(at).Name).Helpf("name a city, or paint one in the map with fill city %v", at)
	case kind.Build == nil:
		b.diags.Errorf(n.Arg("TYPE").Span, diag.NotAvailable, "%s cannot be built", kind.Name).Helpf("add build TURNS to the unit type")
	case kind.Class == scenario.Sea && !b.ground.IsCoast(at):
		b.diags.Errorf(n.Arg("TYPE").Span, diag.NotAvailable, "the city at %v is not on the coast, so it cannot build %s", at, kind.Name).
			Helpf("ships need sea in one of the eight locations around their city")
	case !b.tech.costsInDoubt && !b.charts.CanStand(&b.ground.Map, unitType, scenario.Standard, at):
		b.diags.Errorf(n.Arg("TYPE").Span, diag.CannotStand, "%s cannot stand in the city at %v", kind.Name, at).Helpf("give it a cost for city in the movement chart")
	default:
		b.Production = slices.DeleteFunc(b.Production, func(earlier scenario.Production) bool { return earlier.At == at })
		b.Production = append(b.Production, scenario.Production{At: at, Type: unitType})
		b.productionSpans[at] = n.First().Span
	}
}

// checkProduction waits until all control is known.
func (b *battle) checkProduction() {
	for _, production := range b.Production {
		if b.Control[b.ground.Index(production.At)] == 0 && !b.body.Lossy && !b.abstract && b.stacks[production.At].size == 0 {
			b.diags.Errorf(b.productionSpans[production.At], diag.NotAvailable, "the city at %v is neutral, so it builds nothing", production.At).Helpf("give it to a force with control")
		}
	}
}

// cityOwners marks the sides that start with a city.
func (b *battle) cityOwners(owns []bool) {
	for cell, force := range b.Control {
		if b.Technology.Cities != nil && force != 0 && b.ground.Terrains[b.ground.Cells[cell]].Is("city") {
			owns[b.SideOf(int(force)-1)] = true
		}
	}
}

var ordinalName = regexp.MustCompile(`^([1-9]\d{0,6})(st|nd|rd|th) `)

// mayBeBuilt tells a name that a city could give to a unit.
func (b *battle) mayBeBuilt(name string) bool {
	parts := ordinalName.FindStringSubmatch(name)
	if parts == nil || b.Technology.Cities == nil {
		return false
	}
	number, _ := strconv.Atoi(parts[1])
	for force := range b.Forces {
		for unitType, kind := range b.Technology.Types {
			if (kind.Build != nil || kind.Price > 0) && b.OrdinalName(force, unitType, number) == name {
				return true
			}
		}
	}
	return false
}

// berth takes a place aboard a carrier that has been deployed where a unit is, if one has room.
func (b *battle) berth(unit *scenario.Unit) bool {
	kind := &b.Technology.Types[unit.Type]
	if b.Technology.IsCity(&b.ground.Map, unit.At) || b.Technology.HasLayers() && !kind.MustLand && b.charts.CanStand(&b.ground.Map, unit.Type, unit.Mode, unit.At) {
		return false
	}
	holds := b.holds[unit.At]
	i := slices.IndexFunc(holds, func(h freeHold) bool {
		return h.room >= kind.Bulk() && h.force == unit.Force && b.Technology.Carries(h.unitType, unit.Type)
	})
	if i >= 0 {
		holds[i].room -= kind.Bulk()
	}
	return i >= 0
}

// freeHold is the room left aboard a deployed carrier.
type freeHold struct{ force, unitType, room int }

func (b *battle) openHold(unit *scenario.Unit) {
	if kind := &b.Technology.Types[unit.Type]; kind.Hold != nil {
		b.holds[unit.At] = append(b.holds[unit.At], freeHold{unit.Force, unit.Type, kind.Capacity(unit.Strength, unit.MaxStrength(kind))})
	}
}
