package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// battle is a scenario being built, and what a test needs to check itself against it.
type battle struct {
	*compiler
	*scenario.Scenario
	body   schema.Body
	tech   *technology
	ground *canvas
	camps  *camps
	charts *scenario.Charts
	stacks map[scenario.Location]stack
	// unitNames counts the units of each name, those that a mistake kept out included.
	unitNames map[string]int
	// named is set once the roster's names are among them.
	named bool
	// unitsLost marks a scenario in which a mistake may have hidden a unit's name.
	unitsLost bool
	// mentions are the units' names that wait to be checked until all units are known.
	mentions    []*syntax.Expr
	unitSymbols map[string]*index.Symbol
	// simulating is set while the conditions of a simulate step are compiled.
	simulating bool
	// rowless are the unit types that have been reported for lacking a row of costs.
	rowless   map[int]bool
	misplaced []misplacement
	origins   lint.Origins
}

func (c *compiler) declaredScenario(d *declaration) *battle {
	if b := c.scenarios[d.node]; b != nil {
		return b
	}
	defer c.enter(d)()
	// A scenario that is only imported is there to be extended, and is warned about when its own file is checked.
	defer func(quiet bool) { c.diags.Quiet = quiet }(c.diags.Quiet)
	c.diags.Quiet = !d.file.entry
	return c.extendScenario(d.node, d.node.Arg("PARENT"), d.name)
}

func (c *compiler) referredScenario(n *schema.Node) *battle {
	if n != nil && n.HasBlock {
		name := n.Text("NAME")
		if name == "" {
			name = "test"
		}
		return c.extendScenario(n, n.Arg("NAME"), name)
	}
	if d := c.referred("scenario", n); d != nil {
		return c.declaredScenario(d)
	}
	return c.newBattle(schema.Body{Block: schema.Scenario, Lossy: true}, "")
}

func (c *compiler) extendScenario(n *schema.Node, parent *syntax.Expr, name string) *battle {
	inherited := schema.Body{Lossy: parent != nil}
	if d := c.dependency("scenario", parent); d != nil {
		inherited = c.declaredScenario(d).body
	}
	defer c.within(n, "in this scenario")()
	body, at := inherited.Then(n.Body), n.Head
	body.Lossy = body.Lossy || n.Broken
	if written := n.Arg("NAME"); written != nil {
		at = written.Span
	}
	errors := c.diags.Errors
	b := c.newBattle(body, name)
	b.Title = titleOf(n.Arg("Title"), name)
	b.readStatements()
	flawed := b.tech.flawed || b.ground.flawed || hasMistake(body)
	b.checkWhole(at, !flawed && c.diags.Errors == errors)
	if !flawed && c.diags.Errors == errors {
		b.finish()
		b.lint(at)
	}
	// What a scenario lacks is its own mistake, and not also that of each scenario that extends it.
	b.body.Lossy = b.body.Lossy || b.incomplete()
	c.scenarios[n] = b
	c.indexScope(n, b.symbols)
	return b
}

func (c *compiler) newBattle(body schema.Body, name string) *battle {
	b := &battle{
		compiler: c, body: body, tech: c.referredTechnology(body.Last("technology")), ground: c.referredMap(body.Last("map")),
		stacks: map[scenario.Location]stack{}, unitNames: map[string]int{}, rowless: map[int]bool{}, unitSymbols: map[string]*index.Symbol{}, unitsLost: body.Lossy,
	}
	b.origins.Actions = map[*scenario.Action]lint.ActionOrigin{}
	if b.camps = b.tech.camps; body.Last("side") != nil || body.Lossy && len(b.camps.sides) == 0 {
		b.camps = c.camps(body)
	}
	if n := body.Last("map"); n != nil && !c.afford(len(b.ground.Cells), n.Head) {
		b.ground = c.referredMap(nil)
	}
	b.charts = scenario.NewCharts(b.tech.Technology, c.terrains)
	b.Scenario = &scenario.Scenario{
		Name: name, Description: body.Text("description"), Map: &b.ground.Map, Technology: b.tech.Technology,
		Sides: b.camps.sides, Forces: b.camps.forces, Briefings: make([]string, len(b.camps.sides)), Control: make([]uint8, len(b.ground.Cells)),
	}
	if len(b.Sides) < 2 {
		// Too few sides is one mistake, however often the missing ones are named.
		lenient := *b.camps
		lenient.sideNames.lossy, lenient.forceNames.lossy = true, true
		b.camps = &lenient
	}
	return b
}

func (b *battle) readStatements() {
	for _, n := range b.body.Nodes {
		switch n.Word.Name {
		case "start":
			b.Start = b.moment(n.First())
		case "briefing":
			if side, found := b.side(b.camps, n.Arg("SIDE")); found {
				b.Briefings[side] = n.Text("Text")
			}
		case "control":
			b.control(n)
		case "supply":
			b.supply(n)
		case "deploy":
			b.deploy(n)
		case "turn":
			b.schedule(n)
		case "when":
			when := b.condition(n.First())
			b.Events = append(b.Events, scenario.Event{When: &when, Actions: b.actions(n.Body)})
			b.origins.Events = append(b.origins.Events, n.Head)
		}
	}
	b.rehouse()
	b.objectives()
	b.victory(b.body.Inner("victory"))
}

func (b *battle) victory(body schema.Body) {
	b.Victory = scenario.Victory{Turns: body.Int("turns"), Points: body.Int("points")}
	scoring := func(body schema.Body) scenario.Scoring {
		return scenario.Scoring{Objectives: body.Int("objectives"), Control: body.Int("control"), Kills: body.Int("kills")}
	}
	b.Victory.Scoring = slices.Repeat([]scenario.Scoring{scoring(schema.Body{Block: schema.Scoring})}, len(b.Sides))
	for _, g := range body.Groups("score") {
		for _, n := range g.Nodes {
			if side, found := b.side(b.camps, n.First()); found {
				b.Victory.Scoring[side] = scoring(g.Body)
			}
		}
	}
	values := map[string]int{}
	for n := range body.All("value") {
		if _, found := b.lookUp(&b.tech.types, n.First()); found {
			values[n.First().Text] = n.Int("N", 0)
		}
	}
	for _, t := range b.Technology.Types {
		value, given := values[t.Name]
		for !given && t.Parent != "" {
			t = b.Technology.Types[b.tech.types.index[t.Parent]]
			value, given = values[t.Name]
		}
		if !given {
			value = 1
		}
		b.Victory.Values = append(b.Victory.Values, value)
	}
}

func (b *battle) hasEnding() bool {
	victory := b.body.Inner("victory")
	ends := victory.Lossy || victory.Last("turns") != nil || victory.Last("points") != nil
	for _, n := range b.body.Nodes {
		ends = ends || n.Word.Block == schema.Actions && (n.Body.Lossy || n.Body.Last("win") != nil)
	}
	return ends
}

func (b *battle) incomplete() bool {
	return b.body.Last("map") == nil || b.body.Last("technology") == nil || !b.hasEnding() || len(b.Sides) < 2
}

// checkWhole reports what is missing from the scenario as a whole. It warns only about one that is sound.
func (b *battle) checkWhole(at source.Span, sound bool) {
	subject := "the scenario " + diag.Quote(b.Name)
	switch {
	case !b.require(b.body, at, subject):
	case len(b.Sides) < 2 && (b.body.MayHide("side") || b.tech.body.MayHide("side")):
		b.diags.Fail()
	case len(b.Sides) < 2:
		b.diags.Errorf(at, diag.Missing, "%s needs at least two sides, and has %d", subject, len(b.Sides)).
			Helpf("declare them with side NAME; a scenario's sides replace all of its technology's")
	case !b.hasEnding() && !b.body.Lossy:
		b.diags.Errorf(at, diag.NoEnding, "%s never ends", subject).Helpf("add victory { turns N }, victory { points N } or a win action")
	}
	if size := b.RosterSize(); size > scenario.MaxUnits {
		b.diags.Errorf(at, diag.Limit, "%s has %d units, and the limit is %d", subject, size, scenario.MaxUnits)
		b.unitsLost, b.named = true, true
		return
	}
	manned := make([]bool, len(b.Sides))
	for _, unit := range b.Units {
		manned[b.SideOf(unit.Force)] = true
	}
	for action := range b.Actions() {
		if len(action.Units) > 0 {
			manned[b.SideOf(action.Force)] = true
		}
	}
	b.checkMentions()
	var empty []string
	for side, has := range manned {
		if !has {
			empty = append(empty, b.Sides[side].Name)
		}
	}
	if empty != nil && sound && !b.unitsLost && !b.incomplete() {
		b.diags.Warnf(at, diag.NoUnits, "in %s there are no units for %s", subject, diag.Join(empty, "or")).
			Helpf("a side without units still takes its turns")
	}
}

// finish gives the scenario a map and a technology of its own, and lends its name to an unnamed one.
func (b *battle) finish() {
	var painted []string
	for action := range b.Actions() {
		if action.Kind == scenario.Fill {
			painted = append(painted, action.Text)
		}
	}
	if b.Map = b.ground.finished(painted); b.Map.Name == "" {
		b.Map.Name, b.Map.Title = b.Name, b.Title
	}
	// A scenario's technology cannot be extended, so its bytes need not depend on what was spelled out.
	own := *b.Technology
	if own.Stated, b.Technology = nil, &own; own.Name == "" {
		own.Name, own.Title = b.Name, b.Title
	}
}
