package build

import (
	"slices"
	"strings"
	"unicode"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// typeBuilder resolves the unit types of a technology whose own parents have been merged in.
type typeBuilder struct {
	*compiler
	tech   *technology
	groups []*schema.Group
	// bodies hold each type's statements after its parent's, once it has been built.
	bodies []*schema.Body
}

func (c *compiler) unitTypes(t *technology) {
	groups := t.body.Groups("unit")
	t.types = nameSet{what: "unit type", lossy: t.body.MayHide("unit")}
	if len(groups) > scenario.MaxTypes {
		c.diags.Errorf(groups[scenario.MaxTypes].Nodes[0].Head, diag.Limit, "there are more than %d unit types", scenario.MaxTypes)
		groups, t.types.lossy = groups[:scenario.MaxTypes], true
	}
	isConcrete := func(g *schema.Group) bool { return !isAbstract(g) }
	concrete := slices.DeleteFunc(slices.Clone(groups), isAbstract)
	groups = append(slices.Clip(concrete), slices.DeleteFunc(groups, isConcrete)...)
	for _, g := range groups {
		c.checkReserved("unit type", g.Nodes[0].First())
		t.types.add(g.Name, c.defineGroup(index.UnitType, g))
	}
	b := typeBuilder{c, t, groups, make([]*schema.Body, len(groups))}
	t.Types, t.transits = make([]scenario.UnitType, len(groups)), make([]source.Span, len(groups))
	for i := range groups {
		b.build(i, nil)
	}
	if t.groups = concrete; len(concrete) < len(groups) {
		t.Types, t.Bases = slices.Clip(t.Types[:len(concrete)]), t.Types[len(concrete):]
	}
	slices.SortFunc(t.Icons, func(a, b iconlib.Icon) int { return strings.Compare(a.Name, b.Name) })
}

// isAbstract looks at the type's own statements, since its heirs are not.
func isAbstract(g *schema.Group) bool { return g.Body.Flag("abstract") }

// build takes the names of the types that wait for this one.
func (b *typeBuilder) build(i int, waiting []string) {
	if b.bodies[i] != nil {
		return
	}
	g := b.groups[i]
	body, parentName, waiting := g.Body, "", append(waiting, g.Name)
	body.Lossy = body.Lossy || b.tech.body.Lossy // the rest of it may be in a parent that is lost
	if written := g.Arg("PARENT"); written != nil {
		parent, found := b.lookUp(&b.tech.types, written)
		if start := slices.Index(waiting, written.Text); start >= 0 {
			b.reportCycle(written, "unit type", waiting[start:])
			found = false
		}
		if found {
			b.build(parent, waiting)
			body, parentName = b.bodies[parent].Then(body), written.Text
		} else {
			body.Lossy, b.tech.costsInDoubt = true, true
		}
	}
	b.bodies[i] = &body
	errors := b.diags.Errors
	b.tech.Types[i] = b.unitType(g, body)
	b.tech.Types[i].Parent = parentName
	if transit := body.Last("transit"); transit != nil {
		b.tech.transits[i] = transit.Head
	}
	b.tech.types.symbols[i].Describe(func() string { return describeType(&b.tech.Types[i]) })
	b.tech.doubtful[i] = b.diags.Errors > errors || body.Lossy || slices.ContainsFunc(body.Nodes, isBroken) ||
		slices.ContainsFunc(body.Inner("fire").Nodes, isBroken)
}

func isBroken(n *schema.Node) bool { return n.Broken }

func (b *typeBuilder) unitType(g *schema.Group, body schema.Body) scenario.UnitType {
	name := g.Nodes[0].First()
	if !isAbstract(g) {
		b.require(body, name.Span, "the unit type "+diag.Quote(g.Name))
	}
	t := scenario.UnitType{
		Name: g.Name, Title: titleOf(g.Arg("Title"), g.Name), Abbrev: body.Text("abbrev"), Icon: b.useIcon(body.Value("icon")),
		Class: scenario.Class(body.Choice("class")), Speed: body.Int("speed"), Strength: body.Int("strength"), KillLevel: body.Int("kill_level"),
		Zone: body.Flag("zoc"), Supplies: body.Flag("supplies"), Entrench: body.Flag("entrench"), Sounds: b.useSounds(body.Inner("sounds")),
	}
	t.MoraleBreak = body.IntOr("morale_break", t.KillLevel)
	if t.Abbrev == "" {
		t.Abbrev = abbreviate(t.Title)
	}
	if strength := body.Value("strength"); strength != nil && t.KillLevel >= t.Strength {
		b.diags.Errorf(body.Value("kill_level").Span, diag.OutOfRange, "the kill level, %d, must be below the strength, %d", t.KillLevel, t.Strength).
			Helpf("a unit is destroyed at or below its kill level")
	}
	if body.Last("transit") != nil {
		transit := body.Inner("transit")
		t.Transit = &scenario.Transit{Speed: transit.IntOr("speed", t.Speed), Class: t.Class, Icon: b.useIcon(transit.Value("icon"))}
		if transit.Value("class") != nil {
			t.Transit.Class = scenario.Class(transit.Choice("class"))
		}
	}
	if n := body.Last("fire"); n != nil {
		if fire := body.Inner("fire"); !isAbstract(g) {
			fire.Lossy = fire.Lossy || body.Lossy
			b.require(fire, n.Head, "this fire")
		}
		t.Fire = b.fire(body, t.Speed)
	}
	b.mechanisms(&t, body, isAbstract(g))
	return t
}

func (b *typeBuilder) fire(unit schema.Body, speed int) *scenario.Fire {
	body := unit.Inner("fire")
	fire := &scenario.Fire{
		Kind: body.Text("kind"), Strength: body.Int("strength"), Range: body.Fixed("range"), Accuracy: body.Int("accuracy"),
		Cost: scenario.Whole(speed), Depletion: body.Int("depletion"),
	}
	if cost := body.Value("cost"); cost != nil && unit.Value("speed") != nil {
		if fire.Cost = schema.Fixed(cost); fire.Cost > scenario.Whole(speed) {
			b.diags.Errorf(cost.Span, diag.OutOfRange, "a shot cannot cost %v when the unit's speed is %d", fire.Cost, speed).
				Helpf("lower the cost, or raise the speed")
		}
	}
	return fire
}

func (b *typeBuilder) useIcon(name *syntax.Expr) string {
	if name == nil {
		return ""
	}
	icon, found := b.qualifiedIcon(name)
	if icon.Name = name.Text; found && !slices.ContainsFunc(b.tech.Icons, func(used iconlib.Icon) bool { return used.Name == icon.Name }) {
		b.tech.Icons = append(b.tech.Icons, icon)
	}
	return name.Text
}

// abbreviate gives the first three letters or digits of a title, in capitals.
func abbreviate(title string) string {
	var short []rune
	for _, r := range title {
		if len(short) < 3 && unicode.In(r, unicode.Letter, unicode.Digit) {
			short = append(short, unicode.ToUpper(r))
		}
	}
	return string(short)
}
