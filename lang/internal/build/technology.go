package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// technology is a built technology, and what a scenario needs to check itself against it.
type technology struct {
	*scenario.Technology
	body schema.Body
	// types are laid out like AllTypes, and groups like Types.
	types  nameSet
	groups []*schema.Group
	camps  *camps
	// doubtful holds the unit types whose figures a reported mistake may have spoiled.
	doubtful map[int]bool
	// costsInDoubt marks movement charts that may lack a cell for the same reason.
	costsInDoubt bool
	// flawed marks a technology with any mistake at all.
	flawed bool
	// transits says where each type's transit mode was given.
	transits []source.Span
}

func (c *compiler) declaredTechnology(d *declaration) *technology {
	if t := c.technologies[d.node]; t != nil {
		return t
	}
	defer c.enter(d)()
	t := c.extendTechnology(d.node, d.node.Arg("PARENT"))
	t.Name, t.Title = d.name, titleOf(d.node.Arg("Title"), d.name)
	if !t.flawed {
		lint.Transit(t.Technology, c.terrains, t.transits, c.diags)
	}
	return t
}

// referredTechnology is to technologies what referredMap is to maps.
func (c *compiler) referredTechnology(n *schema.Node) *technology {
	if t := c.technologies[n]; t != nil {
		return t
	}
	if n != nil && n.HasBlock {
		return c.extendTechnology(n, n.Arg("NAME"))
	}
	if d := c.referred("technology", n); d != nil {
		return c.declaredTechnology(d)
	}
	return c.technology(schema.Body{Block: schema.Technology, Lossy: true})
}

func (c *compiler) extendTechnology(n *schema.Node, parent *syntax.Expr) *technology {
	inherited := &technology{Technology: &scenario.Technology{}, body: schema.Body{Lossy: parent != nil}}
	if d := c.dependency("technology", parent); d != nil {
		inherited = c.declaredTechnology(d)
	}
	defer c.within(n, "in this technology")()
	body := inherited.body.Then(c.withTypeTables(n.Body, inherited.body))
	body.Lossy = body.Lossy || n.Broken
	t := c.technology(body)
	t.Name, t.Title = inherited.Name, inherited.Title
	c.technologies[n] = t
	c.indexScope(n, t.symbols)
	return t
}

func (c *compiler) technology(body schema.Body) *technology {
	errors, sighting, combat := c.diags.Errors, body.Inner("sighting"), body.Inner("combat")
	t := &technology{body: body, camps: c.camps(body), doubtful: map[int]bool{}, costsInDoubt: body.Lossy}
	t.Technology = &scenario.Technology{
		Description: body.Text("description"), TurnLength: scenario.TurnLength{Count: 1, Unit: "hours"}, Rules: c.rules(body.Last("rules")),
		Detect: sighting.Fixed("detect"), Identify: sighting.Fixed("identify"), Stack: body.Int("stack"),
		Combat: scenario.Combat{
			Effectiveness: combat.Int("effectiveness"), Variance: combat.Int("variance"), Entrenched: combat.Int("entrenched"),
			Transit: combat.Int("transit"), Disorder: combat.Int("disorder"), Retreat: combat.Int("retreat"),
			Fatigue: combat.Int("fatigue"), Recovery: combat.Int("recovery"),
		},
		Sides: t.camps.sides, Forces: t.camps.forces,
	}
	if n := body.Last("turn_length"); n != nil {
		t.TurnLength = scenario.TurnLength{Count: n.Int("N", 1), Unit: n.Text("UNIT")}
	}
	if n := body.Last("stack"); n != nil && n.Broken || n == nil && body.Lossy {
		t.Stack = scenario.MaxUnits // no stack is too high for a limit that is not known
	}
	c.unitTypes(t)
	c.mechanisms(t)
	c.charts(t)
	t.Terrains, t.Stated = c.chartedTerrains(t.Cells), statedIn(body)
	t.EdgeKinds = c.chartedEdges(t.Cells)
	t.Credits, t.Art = creditsOf(body), c.artCredits(t.Icons)
	t.flawed = c.diags.Errors > errors || hasMistake(body)
	return t
}

func (c *compiler) rules(n *schema.Node) scenario.Rules {
	written := n.Repeated()
	has := func(rule string) int {
		return slices.IndexFunc(written, func(e *syntax.Expr) bool { return e.Text == rule })
	}
	if none := has("none"); none >= 0 && len(written) > 1 {
		c.diags.Errorf(written[none].Span, diag.Arguments, "none cannot stand beside other rules").Helpf("list only the rules that are in force")
	}
	if needy := max(has("exploration"), has("memory")); needy >= 0 && has("sighting") < 0 && !n.Broken {
		c.diags.Errorf(written[needy].Span, diag.NotAvailable, "%s needs the sighting rule", written[needy].Text).Helpf("add sighting to the rules")
	}
	return scenario.Rules{
		Sighting: has("sighting") >= 0, Supply: has("supply") >= 0, Morale: has("morale") >= 0, Exploration: has("exploration") >= 0, Memory: has("memory") >= 0,
	}
}
