package build

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

// TerritoryColumns lists the columns of a table of territories.
func TerritoryColumns() []string {
	return append([]string{"at", "value"}, schema.Territory.WordNames()...)
}

func (b *battle) territoryTable(n *schema.Node) {
	if !b.needsEconomy(n) {
		b.territoriesLost = true
		return
	}
	places, columns := b.placeHeadings(), TerritoryColumns()
	header := func(t *wordTable, row []table.Cell) *syntax.Statement {
		at := t.cell(row, "at")
		if at.Text == "" {
			b.diags.Errorf(at.Span, diag.BadTable, "this cell needs the location of a city")
			return nil
		}
		s := statementOf(at, "territory", places.atom(at))
		if value := t.cell(row, "value"); value.Text != "" {
			number := value.Atom()
			if number.Kind != syntax.Number {
				b.diags.Errorf(value.Span, diag.BadCell, "a territory's value is a whole number, not %s", diag.Quote(value.Text)).
					Helpf("leave the cell empty for the economy's usual value")
				return nil
			}
			s.Args = append(s.Args, number)
		}
		s.Span, s.Block = row[0].Span.Through(row[len(row)-1].Span), &syntax.Block{}
		return s
	}
	rows := cellReader{b.compiler, b.forceHeadings()}.bind(b.wordTable(n, columns, diag.Join(columns, "and")), schema.Scenario, schema.Territory, header)
	for _, row := range rows.Nodes {
		b.territory(row)
	}
	b.territoriesLost = b.territoriesLost || rows.Lossy
}

// territory merges by location, which a place's name and its coordinates spell in two ways.
func (b *battle) territory(n *schema.Node) {
	at, located := b.locate(b.ground, n.Arg("LOCATION"))
	owner, owned := b.force(b.camps, n.Body.Value("owner"))
	if !b.needsEconomy(n) || !located || b.ground.inDoubt(at) || b.Technology.Cities == nil || !owned && n.Body.Last("owner") != nil {
		b.territoriesLost = true
		return
	}
	switch earlier := b.deeds[at]; {
	case b.ground.Recipe != nil:
		b.refuseOnRandom(n.Head, "territory").Helpf("every city has the value that the technology's economy gives")
		return
	case !b.Technology.IsCity(&b.ground.Map, at):
		b.territoriesLost = true
		b.diags.Errorf(n.First().Span, diag.NotAvailable, "%v is %s, and only a city is a territory", at, b.ground.TerrainAt(at).Name).
			Helpf("name a city, or paint one in the map with fill city %v", at)
		return
	case earlier.node == nil:
		b.deeds[at] = deed{index: len(b.Territories)}
		b.Territories = append(b.Territories, scenario.Territory{At: at, Value: b.Technology.Economy.Territory})
	case earlier.node.Parent == n.Parent:
		b.diags.Errorf(n.First().Span, diag.Duplicate, "%v is a territory already", at).Relate(earlier.node.Head, "first declared here")
	}
	d := b.deeds[at]
	t := &b.Territories[d.index]
	t.Value = n.Int("VALUE", t.Value)
	t.Works = scenario.Works{n.Body.IntOr("factories", t.Works[scenario.Factories]), n.Body.IntOr("flak", t.Works[scenario.Guns])}
	if capital := n.Body.Last("capital"); capital != nil {
		t.Capital, d.capital = n.Body.Flag("capital"), capital.Head
	}
	if d.node = n; owned {
		b.claim(owner, at)
	}
	b.deeds[at], b.territoriesLost = d, b.territoriesLost || n.Broken || hasMistake(n.Body)
}

// deed is where a territory was last written, and made a capital.
type deed struct {
	index   int
	node    *schema.Node
	capital source.Span
}

// checkCapitals waits until all control is known.
func (b *battle) checkCapitals() {
	if b.territoriesLost || b.body.Lossy || b.abstract {
		return
	}
	held, first := make([]int, len(b.Sides)), map[int]scenario.Location{}
	for _, t := range b.Territories {
		force := int(b.Control[b.ground.Index(t.At)]) - 1
		switch other, has := first[force]; {
		case !t.Capital:
		case force == scenario.Nobody:
			b.diags.Errorf(b.deeds[t.At].capital, diag.NotAvailable, "the territory at %v has no owner, so it is nobody's capital", t.At).Helpf("give it an owner")
			return
		case has:
			b.diags.Errorf(b.deeds[t.At].capital, diag.Duplicate, "%s has a capital already, at %v", b.Forces[force].Name, other).Relate(b.deeds[other].capital, "that one is declared here")
		case !b.Sides[b.SideOf(force)].Neutral:
			held[b.SideOf(force)]++
			fallthrough
		default:
			first[force] = t.At
		}
	}
	total, fewest := 0, scenario.MaxForces
	for side, capitals := range held {
		if total += capitals; !b.Sides[side].Neutral {
			fewest = min(fewest, capitals)
		}
	}
	if wanted := b.Victory.Capitals; wanted > total-fewest && len(b.Sides) >= 2 {
		b.diags.Errorf(b.body.Inner("victory").Last("capitals").Span, diag.OutOfRange, "no side can take %s: none has enemies with more than %d", countOf(wanted, "capital"), total-fewest).
			Helpf("lower the number, or mark more territories as capital")
	}
	b.origins.Territories = map[scenario.Location]source.Span{}
	for at, d := range b.deeds {
		b.origins.Territories[at] = d.node.First().Span
	}
	slices.SortFunc(b.Territories, func(x, y scenario.Territory) int { return cmp.Compare(b.ground.Index(x.At), b.ground.Index(y.At)) })
}
