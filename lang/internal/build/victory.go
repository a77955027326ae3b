package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
)

func (b *battle) victory(body schema.Body) {
	b.Victory = scenario.Victory{Turns: body.Int("turns"), Points: body.Int("points")}
	b.mayEnd = b.mayEnd || body.Lossy || body.Last("turns") != nil || body.Last("points") != nil
	if body.Flag("conquest") {
		b.mayEnd, b.Victory.Conquest = true, b.needsCities(body.Last("conquest"))
	}
	if n := body.Last("capitals"); n != nil {
		if b.mayEnd = true; b.needsEconomy(n) {
			b.Victory.Capitals = body.Int("capitals")
		}
	}
	scoring := func(body schema.Body) scenario.Scoring {
		by := scenario.Scoring{Objectives: body.Int("objectives"), Control: body.Int("control"), Kills: body.Int("kills")}
		if b.Technology.Economy != nil {
			by.Territories = body.Int("territories")
		}
		return by
	}
	b.Victory.Scoring = slices.Repeat([]scenario.Scoring{scoring(schema.Body{Block: schema.Scoring})}, len(b.Sides))
	for _, g := range body.Groups("score") {
		for _, n := range g.Nodes {
			if side, found := b.side(b.camps, n.First()); found {
				b.Victory.Scoring[side] = scoring(g.Body)
			}
		}
	}
	b.values(body)
	b.levels(body)
}

func (b *battle) values(body schema.Body) {
	values, all := map[string]int{}, b.Technology.AllTypes()
	for n := range body.All("value") {
		if _, found := b.lookUp(&b.tech.types, n.First()); found {
			values[n.First().Text] = n.Int("N", 0)
		}
	}
	for _, t := range b.Technology.Types {
		value, given := values[t.Name]
		for !given && t.Parent != "" {
			t = all[b.tech.types.index[t.Parent]]
			value, given = values[t.Name]
		}
		if !given {
			value = 1
		}
		b.Victory.Values = append(b.Victory.Values, value)
	}
}

func (b *battle) levels(body schema.Body) {
	b.levelNames = nameSet{what: "level of victory", lossy: body.MayHide("level") || b.body.Lossy || b.abstract}
	for _, g := range body.Groups("level") {
		b.levelNames.add(g.Name, b.defineGroup(index.Level, g))
		lead := g.Nodes[len(g.Nodes)-1].Arg("LEAD")
		if g.Name == "" {
			b.diags.Errorf(g.Nodes[0].First().Span, diag.Arguments, "a level needs a name")
		}
		if lead == nil {
			continue
		}
		level := scenario.Level{Name: g.Name, Lead: schema.Int(lead)}
		if same := slices.IndexFunc(b.Victory.Levels, func(other scenario.Level) bool { return other.Lead == level.Lead }); same >= 0 {
			b.diags.Errorf(lead.Span, diag.Duplicate, "the level %s takes a lead of %d already", diag.Quote(b.Victory.Levels[same].Name), level.Lead).
				Helpf("give each level a lead of its own")
		}
		b.levelNames.symbol(g.Name).Describe(func() string { return "a lead of " + lead.Text })
		b.Victory.Levels, b.origins.Levels[g.Name] = append(b.Victory.Levels, level), lead.Span
	}
	slices.SortFunc(b.Victory.Levels, func(x, y scenario.Level) int { return y.Lead - x.Lead })
}

// objective merges by location, which a place's name and its coordinates spell in two ways, and by side.
func (b *battle) objective(c clause) {
	at, ok := b.land(c.Arg("LOCATION"), "an objective")
	if _, found := b.side(b.camps, c.Arg("SIDE")); !ok || !found && c.Arg("SIDE") != nil {
		return
	}
	key := scenario.Objective{At: at, For: c.Text("SIDE"), If: c.choice}
	objective := key
	objective.Points, objective.PerTurn = c.Int("POINTS", 0), c.Text("WHEN") == "per_turn"
	first, repeated := b.objectives[key]
	if !repeated {
		first.index, b.Objectives, b.origins.Objectives = len(b.Objectives), append(b.Objectives, objective), append(b.origins.Objectives, c.Span)
	} else if first.node.Parent == c.Parent {
		b.diags.Errorf(c.First().Span, diag.Duplicate, "%v is an objective already", at).
			Helpf("to make it worth more to one side than to another, give each its own, with for SIDE").Relate(first.node.Head, "first declared here")
	}
	b.Objectives[first.index], b.origins.Objectives[first.index], b.objectives[key] = objective, c.First().Span, declaredObjective{first.index, c.Node}
}

type declaredObjective struct {
	index int
	node  *schema.Node
}

func (b *battle) exit(c clause) {
	exit := scenario.Exit{Who: b.who(c.Arg("WHO")), Points: c.Int("POINTS", 0), If: c.choice}
	exit.Areas, _ = b.areas(b.ground, c.Repeated())
	b.Exits, b.origins.Exits = append(b.Exits, exit), append(b.origins.Exits, c.Span)
}
