package build

import (
	"slices"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// Test is a checked test block.
type Test struct {
	Name     string
	Span     source.Span
	Scenario *scenario.Scenario
	Setup    engine.Setup
	Steps    []Step
}

// Step is one step of a test. Word says which, and is empty for an order.
type Step struct {
	Span source.Span
	Word string
	// Command lacks its seat and its units, which Unit and Target name.
	Command      engine.Command
	Unit, Target string
	// With names the units and formations that go along, and WithAll the whole stack.
	With    []string
	WithAll bool
	// Times is how often a purchase is made.
	Times   int
	Refused bool
	// Arrangement is that of put and set.
	Arrangement engine.Arrangement
	// Turns is 0 for autoplay to the end.
	Turns     int
	Level     ai.Level
	Condition scenario.Expr
	// Games and Expectations are those of simulate.
	Games        int
	Expectations []Step
}

func (c *compiler) test(n *schema.Node) *Test {
	body := n.Body
	body.Lossy = body.Lossy || n.Broken && !n.HasBlock
	c.require(body, n.Head, "this test")
	b := c.referredScenario(body.Last("scenario"))
	if written := body.Last("scenario"); b.abstract {
		c.diags.Errorf(written.Span, diag.NotAvailable, "the scenario %s is abstract, so it cannot be played", diag.Quote(b.Name)).
			Helpf("test one that extends it, or complete it here: scenario %s { … }", b.Name)
	}
	sequencing, _ := engine.ParseSequencing(body.Text("sequencing"))
	t := &Test{
		Name: n.Text("Title"), Span: n.Head, Scenario: b.Scenario,
		Setup: engine.Setup{Seed: body.Seed("seed"), Sequencing: sequencing, Handicaps: map[string]int{}, Options: map[string]bool{}, Industry: map[string]scenario.Fixed{}},
	}
	t.Setup.Visibility = scenario.ParseVisibility(body.Text("visibility"))
	if err := engine.CheckSequencing(b.Scenario, sequencing); err != nil {
		c.diags.Errorf(body.Last("sequencing").Span, diag.NotAvailable, "%v", err)
	}
	defer b.onWorldOf(t.Setup.Seed, n.Head)()
	for _, statement := range body.Nodes {
		if !slices.Contains(schema.TestSetup, statement.Word) {
			t.Steps = append(t.Steps, b.step(statement))
			continue
		}
		if t.Steps != nil {
			c.diags.Errorf(statement.Head, diag.StepOrder, "%s must come before the test's first step", statement.Word.Name).
				Helpf("move it above line %d", t.Steps[0].Span.Line())
		}
		if _, found := c.force(b.camps, statement.Arg("FORCE")); found && statement.Word.Name == "industry" {
			if b.needsEconomy(statement) && statement.Arg("N") != nil {
				t.Setup.Industry[statement.Text("FORCE")] = schema.Fixed(statement.Arg("N"))
			}
		} else if found {
			t.Setup.Handicaps[statement.Text("FORCE")] = statement.Int("N", 0)
		}
		if statement.Word.Name == "option" {
			c.lookUp(&b.optionNames, statement.First())
			t.Setup.Options[statement.Text("NAME")] = statement.Text("FLAG") != "no"
		}
	}
	b.checkMentions()
	c.indexScope(n, b.symbols)
	return t
}

func (b *battle) step(n *schema.Node) Step {
	step := Step{Span: n.Span, Word: n.Word.Name}
	switch step.Word {
	case "next_side":
	case "next_turn":
		step.Turns = n.Int("N", 1)
	case "autoplay":
		step.Turns, step.Level = n.Int("N", 0), levelOf(n)
	case "simulate":
		step.Games, step.Level, step.Expectations = n.Int("N", 1), levelOf(n), b.expectations(n)
	case "expect":
		step.Condition = b.condition(n.First())
	case "put", "set":
		step.Unit, step.Arrangement = b.mention(n.Arg("Unit"), schema.UnitType), b.arrangement(n)
	case "refused":
		if step.Refused = true; n.Order != nil {
			b.order(n.Order, &step)
		}
	default:
		b.order(n, &step)
	}
	return step
}

func (b *battle) order(n *schema.Node, step *Step) {
	mention := func(name *syntax.Expr) string { return b.mention(name, schema.UnitType) }
	step.Word, step.Unit, step.Target = "", mention(n.Arg("Unit")), mention(n.Arg("Target"))
	command := &step.Command
	command.Kind = engine.ParseKind(n.Word.Name)
	if n.Arg("OTHER") != nil {
		b.companions(n, step)
	}
	switch target := n.Arg("TARGET"); {
	case command.Kind == engine.Buy || command.Kind == engine.Construct || command.Kind == engine.Improve:
		b.needsEconomy(n)
		b.concreteType(b.tech, n.Arg("TYPE"))
		b.force(b.camps, n.Arg("FORCE"))
		step.Times, command.Type, command.Force = n.Int("N", 1), n.Text("TYPE")+n.Text("WHAT"), n.Text("FORCE")
		if command.Kind != engine.Improve {
			command.At, _ = b.locate(b.ground, n.Arg("LOCATION"))
		}
	case command.Kind == engine.Patrol:
		b.patrols = append(b.patrols, n)
		for _, corner := range n.Repeated() {
			at, _ := b.locate(b.ground, corner)
			command.Route = append(command.Route, at)
		}
	case command.Kind == engine.Clear:
		command.Keep = n.Int("N", 0)
	case command.Kind == engine.Berserk:
		command.On = n.Text("FLAG") != "no"
	case command.Kind == engine.WakeFor:
		command.Wake = b.wakeReasons(n)
	case command.Kind == engine.Build || command.Kind == engine.FlightPath:
		b.needsCities(n)
		b.concreteType(b.tech, n.Arg("TYPE"))
		command.Type = n.Text("TYPE")
		if command.At, _ = b.locate(b.ground, n.Arg("LOCATION")); n.Arg("TO") != nil {
			to, _ := b.locate(b.ground, n.Arg("TO"))
			command.Route = []scenario.Location{to}
		}
	case command.Kind == engine.ChangeMode:
		command.Mode = scenario.Mode(max(0, slices.Index(schema.Constants[schema.ModeType], n.Text("MODE"))))
	case target != nil && target.Kind == syntax.String:
		step.Target = mention(target)
	case target != nil:
		command.At, _ = b.locate(b.ground, target)
	case n.Arg("LOCATION") != nil:
		command.At, _ = b.locate(b.ground, n.Arg("LOCATION"))
	}
}

func (b *battle) companions(n *schema.Node, step *Step) {
	if b.Technology.Stacks == nil && !b.tech.flawed {
		b.diags.Errorf(n.Arg("OTHER").Span, diag.NotAvailable, "units act together only in a technology with stacks").Helpf("add stacks to the technology, or give each its own order")
	}
	for _, other := range n.Repeated() {
		switch {
		case other.IsWord("all"):
			step.WithAll = true
		case other.Kind == syntax.String:
			step.With = append(step.With, b.mention(other, schema.TroopsType))
		default:
			b.diags.Errorf(other.Span, diag.WrongType, "with takes the names of units or formations in quotes, or all")
		}
	}
}

func (b *battle) arrangement(n *schema.Node) (a engine.Arrangement) {
	if written := n.Arg("LOCATION"); written != nil {
		at, _ := b.locate(b.ground, written)
		a.At = &at
	}
	for word, figure := range map[string]**int{"strength": &a.Strength, "fire_strength": &a.FireStrength, "fatigue": &a.Fatigue, "fuel": &a.Fuel} {
		if n.Body.Value(word) != nil {
			*figure = new(n.Body.Int(word))
		}
	}
	if n.Body.Value("moves") != nil {
		a.Moves = new(n.Body.Fixed("moves"))
	}
	if n.Body.Value("mode") != nil {
		a.Mode = new(scenario.Mode(n.Body.Choice("mode")))
	}
	return a
}
