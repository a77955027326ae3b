package build

import (
	"e2/engine/scenario"
	"e2/lang/internal/diag"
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
	muster
	// parent is the scenario that it extends, or nil.
	parent   *battle
	abstract bool
	removals []*removal

	optionNames, eventNames, levelNames nameSet
	// liveEvents are those of the eventNames that have not been removed.
	liveEvents map[string]bool
	drafts     []*draft
	// planning is the latest event made for plans that stand directly in the scenario.
	planning        *draft
	latecomers      []latecomer
	objectives      map[scenario.Objective]declaredObjective
	holds           map[scenario.Location][]freeHold
	productionSpans map[scenario.Location]source.Span
	// actionEdges are the kinds of edge that actions name.
	actionEdges []*edgeKind
	deeds       map[scenario.Location]deed
	// territoriesLost is set once a mistake may have hidden one.
	territoriesLost bool
	// mayEnd is set once there is an ending, or a mistake that may hide one.
	mayEnd bool
	// lacksStart is set once the lack has been reported.
	lacksStart bool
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
	var ancestor *battle
	if d := c.dependency("scenario", parent); d != nil {
		ancestor = c.declaredScenario(d)
		inherited = ancestor.body
	}
	defer func(lenient bool) { c.diags.Lenient = lenient }(c.diags.Lenient)
	c.diags.Lenient = n.Body.Flag("abstract")
	defer c.within(n, "in this scenario")()
	defer func(outer string) { c.diags.Scenario = outer }(c.diags.Scenario)
	c.diags.Scenario = name
	body, at := inherited.Then(n.Body), n.Head
	body.Lossy = body.Lossy || n.Broken
	if written := n.Arg("NAME"); written != nil {
		at = written.Span
	}
	errors := c.diags.Errors
	b := c.newBattle(body, name)
	b.Title, b.parent, b.abstract = titleOf(n.Arg("Title"), name), ancestor, n.Body.Flag("abstract")
	b.readStatements()
	flawed := b.tech.flawed || b.ground.flawed || hasMistake(body) || b.abstract
	b.checkWhole(at, !flawed && c.diags.Errors == errors)
	if !flawed && c.diags.Errors == errors {
		b.finish()
		b.lint(at)
	}
	// What a scenario lacks is its own mistake, and not also that of each scenario that extends it.
	b.body.Lossy = b.body.Lossy || b.incomplete() && !b.abstract
	c.scenarios[n] = b
	c.indexScope(n, b.symbols)
	return b
}

func (c *compiler) newBattle(body schema.Body, name string) *battle {
	b := &battle{
		compiler: c, body: body, tech: c.referredTechnology(body.Last("technology")), ground: c.referredMap(body.Last("map")),
		stacks: map[scenario.Location]stack{}, rowless: map[int]bool{}, muster: newMuster(body.Lossy), mayEnd: body.Lossy,
		holds: map[scenario.Location][]freeHold{}, productionSpans: map[scenario.Location]source.Span{},
		deeds: map[scenario.Location]deed{}, liveEvents: map[string]bool{}, objectives: map[scenario.Objective]declaredObjective{},
		optionNames: nameSet{lossy: true}, levelNames: nameSet{lossy: true}, eventNames: nameSet{what: "event", lossy: body.Lossy},
	}
	b.origins.Actions, b.origins.Levels = map[*scenario.Action]lint.ActionOrigin{}, map[string]source.Span{}
	if b.camps = b.tech.camps; body.Last("side") != nil || body.Lossy && len(b.camps.sides) == 0 {
		b.camps = c.camps(body)
	}
	if n := body.Last("map"); n != nil && !c.afford(len(b.ground.Cells), n.Head) {
		b.ground = c.referredMap(nil)
	}
	b.charts = scenario.NewCharts(b.tech.Technology, c.terrains)
	b.Scenario = &scenario.Scenario{
		Name: name, Description: body.Text("description"), Credits: creditsOf(body), Music: c.music(body.Last("music")),
		Map: &b.ground.Map, Technology: b.tech.Technology,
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
	b.lose(b.abstract) // an heir may bring whatever is named here
	for n := range b.body.All("start") {
		b.Start = b.moment(n.First())
	}
	b.options()
	b.seats()
	b.victory(b.body.Inner("victory"))
	for _, c := range b.nameEvents(b.clauses()) {
		switch c.Word.Name {
		case "briefing":
			if side, found := b.side(b.camps, c.Arg("SIDE")); found {
				b.Briefings[side] = c.Text("Text")
			}
		case "control":
			b.control(c.Node)
		case "supply":
			b.supply(c.Node)
		case "objective":
			b.objective(c)
		case "build":
			b.production(c.Node)
		case "territory":
			b.territory(c.Node)
		case "territories":
			b.territoryTable(c.Node)
		case "exit":
			b.exit(c)
		case "deploy":
			b.deploy(c)
		case "plan":
			b.openingPlan(c)
		case "event":
			b.namedEvent(c)
		case "turn", "at", "when":
			b.cue(c)
		}
	}
	b.rehouse()
	b.checkProduction()
	b.checkCapitals()
	b.scheduleLatecomers()
	b.settleEvents()
	b.settleFormations()
}

func (b *battle) incomplete() bool {
	return b.body.Last("map") == nil || b.body.Last("technology") == nil || !b.mayEnd || b.rivals() < 2
}

// checkWhole reports what is missing from the scenario as a whole. It warns only about one that is sound.
func (b *battle) checkWhole(at source.Span, sound bool) {
	subject := "the scenario " + diag.Quote(b.Name)
	switch {
	case b.abstract || !b.require(b.body, at, subject):
	case len(b.Sides) < 2 && (b.body.MayHide("side") || b.tech.body.MayHide("side")):
		b.diags.Fail()
	case len(b.Sides) < 2:
		b.diags.Errorf(at, diag.Missing, "%s needs at least two sides, and has %d", subject, len(b.Sides)).
			Helpf("declare them with side NAME; a scenario's sides replace all of its technology's")
	case b.rivals() < 2:
		b.diags.Errorf(at, diag.Missing, "%s needs at least two sides that are not neutral", subject).Helpf("a neutral side gives no orders and cannot win")
	case !b.mayEnd && !b.body.Lossy:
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
		if len(action.Units) > 0 || action.Kind == scenario.Transfer && len(b.Forces) > 0 {
			manned[b.SideOf(action.Force)] = true
		}
	}
	b.cityOwners(manned)
	b.checkRemovals()
	b.keepStandIns()
	b.checkMentions()
	var empty []string
	for side, has := range manned {
		if !has && !b.Sides[side].Neutral {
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
	if b.Map = b.ground.finished(painted, b.actionEdges...); b.Map.Name == "" {
		b.Map.Name, b.Map.Title = b.Name, b.Title
	}
	// A scenario's technology cannot be extended, so its bytes need not depend on what was spelled out.
	own := *b.Technology
	if own.Stated, b.Technology = nil, &own; own.Name == "" {
		own.Name, own.Title = b.Name, b.Title
	}
}
