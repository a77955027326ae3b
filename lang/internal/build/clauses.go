package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// clause is a statement of a scenario, taken out of any ifs around it.
type clause struct {
	*schema.Node
	heritage
}

// heritage is what a statement hands down to all that is inside it.
type heritage struct {
	// choice is what the options must be, or nil.
	choice *scenario.Expr
	// generation counts the scenarios from the first ancestor to the one that it was written in.
	generation int
}

func (p heritage) and(choice *scenario.Expr) heritage {
	p.choice = scenario.Both(p.choice, choice)
	return p
}

// removal is a name in a remove statement.
type removal struct {
	name       *syntax.Expr
	generation int
	used       bool
}

// clauses lists the scenario's statements in order, and notes those that remove something.
func (b *battle) clauses() (clauses []clause) {
	var unfold func(n *schema.Node, from heritage)
	unfold = func(n *schema.Node, from heritage) {
		switch n.Word.Name {
		case "if":
			from = from.and(b.choice(n.First(), "put this if inside a turn or a when, where it is asked during the game"))
			b.lose(n.Body.Lossy)
			for _, inner := range n.Body.Nodes {
				unfold(inner, from)
			}
		case "remove":
			for _, name := range n.Repeated() {
				b.removals = append(b.removals, &removal{name: name, generation: from.generation})
			}
		default:
			clauses = append(clauses, clause{n, from})
		}
	}
	generation := 0
	for i, n := range b.body.Nodes {
		if i > 0 && n.Parent != b.body.Nodes[i-1].Parent {
			generation++
		}
		unfold(n, heritage{generation: generation})
	}
	return clauses
}

// lose notes that a reported mistake may have hidden any unit, event or ending.
func (b *battle) lose(lossy bool) {
	b.unitsLost, b.eventNames.lossy, b.mayEnd = b.unitsLost || lossy, b.eventNames.lossy || lossy, b.mayEnd || lossy
}

// isRemoved tells whether a later scenario removes an event, which a word names, or a unit or formation.
func (b *battle) isRemoved(name *syntax.Expr, from heritage) (removed bool) {
	for _, r := range b.removals {
		if name != nil && r.name.Kind == name.Kind && r.name.Text == name.Text && r.generation > from.generation {
			r.used, removed = true, true
		}
	}
	return removed
}

// checkRemovals reports the names that no ancestor has.
func (b *battle) checkRemovals() {
	for _, r := range b.removals {
		what, inherited, symbols := "event", b.inheritedEvents(), b.eventNames.symbol
		if r.name.Kind == syntax.String {
			what, inherited, symbols = "unit or formation", b.inheritedTroops(), b.inheritedSymbol
		}
		b.index.Use(r.name.Span, symbols(r.name.Text))
		switch {
		case r.name.Kind == syntax.String && b.parent != nil && b.parent.reportVagueFormation(r.name):
		case r.used || r.name.Kind == syntax.String && b.parent.knowsTroops(r.name.Text) && !b.knowsTroops(r.name.Text):
		case b.unitsLost || b.eventNames.lossy:
			b.diags.Fail()
		default:
			d := b.diags.Errorf(r.name.Span, diag.UnknownName, "there is no inherited %s %s to remove", what, diag.Quote(r.name.Text))
			if r.name.Kind == syntax.Word && slices.ContainsFunc(b.inheritedTroops(), func(name string) bool { return syntax.Fold(name) == r.name.Text }) {
				d.Helpf("a unit or a formation is named in quotes")
			}
			if r.name.Kind == syntax.String && slices.Contains(b.inheritedEvents(), syntax.Fold(r.name.Text)) {
				d.Helpf("an event is named without quotes")
			}
			b.diags.DidYouMean(d, r.name.Text, inherited)
			d.Helpf("remove takes out what has a name in the scenario that this one extends")
		}
	}
}

func (b *battle) inheritedEvents() []string {
	if b.parent == nil {
		return nil
	}
	return b.parent.eventNames.names
}

func (b *battle) options() {
	b.optionNames = nameSet{what: "option", lossy: b.body.MayHide("option") || b.abstract}
	for _, g := range b.body.Groups("option") {
		if len(b.Options) == scenario.MaxOptions {
			b.diags.Errorf(g.Nodes[0].Head, diag.Limit, "there are more than %d options", scenario.MaxOptions)
			b.optionNames.lossy = true
			return
		}
		b.checkReserved("option", g.Nodes[0].First())
		option := scenario.Option{Name: g.Name, Title: titleOf(g.Arg("Title"), g.Name), On: g.Arg("FLAG") != nil && g.Arg("FLAG").Text == "yes"}
		symbol := b.defineGroup(index.Option, g)
		symbol.Describe(func() string { return describeOption(option) })
		b.optionNames.add(g.Name, symbol)
		b.Options = append(b.Options, option)
	}
}
