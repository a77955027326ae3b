package build

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
)

func (c *compiler) economy(t *technology) {
	n, body := t.body.Last("economy"), t.body.Inner("economy")
	if n == nil {
		return
	}
	terms := func(word string) scenario.Installation {
		return scenario.Installation{First: body.Inner(word).Int("first"), Most: body.Inner(word).Int("most")}
	}
	research, supply := body.Inner("research"), body.Inner("supply")
	t.Economy = &scenario.Economy{
		Territory: body.Int("territory"), Upkeep: body.Int("upkeep"), LostCapital: body.Int("lost_capital"), Blockade: body.Fixed("blockade"),
		Factory: terms("factory"), Flak: terms("flak"), FlakAccuracy: body.Inner("flak").Int("accuracy"), Wreck: body.Int("wreck"),
		ResearchPrice: research.Int("price"), ResearchGain: max(research.Fixed("gain"), 1), SupplyLoss: supply.Int("loss"), SupplyLeast: supply.Int("least"),
	}
	if t.body.Last("cities") == nil && !t.body.Lossy {
		c.diags.Errorf(n.Head, diag.NotAvailable, "an economy needs cities, which are its territories").Helpf("add cities to the technology")
	}
}

func (c *compiler) stacksAndVolleys(t *technology) {
	combat, stacks := t.body.Inner("combat"), t.body.Inner("stacks")
	if t.Combat.Volley = combat.Flag("volley"); t.Combat.Volley && t.Combat.Duel {
		c.diags.Errorf(combat.Last("volley").Head, diag.NotAvailable, "combat cannot be both a duel and a volley").
			Helpf("remove one, or write duel no or volley no if it is inherited").Relate(combat.Last("duel").Head, "it is made a duel here")
	}
	if t.body.Last("stacks") != nil {
		t.Stacks = &scenario.Stacks{Merge: stacks.Flag("merge"), Layers: stacks.Flag("layers")}
	}
	if t.HasLayers() && !t.Combat.Volley && !t.body.Lossy && !combat.Lossy {
		c.diags.Errorf(stacks.Last("layers").Head, diag.NotAvailable, "layers need combat by volleys").Helpf("add combat { volley }")
	}
}

func (b *typeBuilder) economy(t *scenario.UnitType, body schema.Body) {
	t.Price, t.Attack, t.Defense, t.Sweeps, t.Bombs = body.Int("price"), body.Int("attack"), body.Int("defense"), body.Int("sweeps"), body.Int("bombs")
	t.FirstStrike, t.Stealthy, t.MustLand = body.Flag("first_strike"), body.Flag("stealthy"), body.Flag("must_land")
	if weight := body.Int("weight"); weight > 1 {
		t.Weight = weight
	}
	if rules := b.tech.body.Last("rules"); t.Stealthy && !b.tech.Rules.Sighting && !b.tech.body.Lossy && (rules == nil || !rules.Broken) {
		b.diags.Errorf(body.Last("stealthy").Head, diag.NotAvailable, "stealthy needs the sighting rule").Helpf("add sighting to the technology's rules")
	}
}

func meansOf(force schema.Body) *scenario.Means {
	means := scenario.Means{Stock: force.Int("stock"), Multiples: scenario.Multiples{
		force.Fixed("land_level"), force.Fixed("sea_level"), force.Fixed("air_level"), force.Fixed("industry"),
	}}
	if means == scenario.UsualMeans {
		return nil
	}
	return &means
}

// needsEconomy reports a statement that has no meaning without one.
func (b *battle) needsEconomy(n *schema.Node) (has bool) {
	if b.Technology.Economy == nil && b.tech.flawed {
		b.diags.Fail()
	} else if b.Technology.Economy == nil {
		b.diags.Errorf(n.Head, diag.NotAvailable, "%s needs a technology with an economy", n.Word.Name).Helpf("add economy to the technology, or use one such as std/winwar")
	}
	return b.Technology.Economy != nil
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
	slices.SortFunc(b.Territories, func(x, y scenario.Territory) int { return cmp.Compare(b.ground.Index(x.At), b.ground.Index(y.At)) })
}

// seats reads who moves when, and what allies see.
func (b *battle) seats() {
	if chosen := scenario.ParseVisibility(b.body.Text("visibility")); chosen != scenario.AlliedUnits {
		b.Visibility = chosen
	}
	n, sound := b.body.Last("turn_order"), !b.camps.forceNames.lossy && !b.abstract
	for _, name := range n.Repeated() {
		switch force, found := b.force(b.camps, name); {
		case !found:
			sound = false
		case slices.Contains(b.TurnOrder, force):
			sound = false
			b.diags.Errorf(name.Span, diag.Duplicate, "%s has its place in the turn order already", name.Text).Helpf("a force moves once in a turn")
		case b.Sides[b.SideOf(force)].Neutral:
			b.diags.Errorf(name.Span, diag.NotAvailable, "%s is neutral, so it takes no turn", name.Text).Helpf("leave it out of the turn order")
		default:
			b.TurnOrder = append(b.TurnOrder, force)
		}
	}
	if n == nil || n.Broken || !sound {
		return
	}
	var missing []string
	for i, force := range b.Forces {
		if !b.Sides[force.Side].Neutral && !slices.Contains(b.TurnOrder, i) {
			missing = append(missing, force.Name)
		}
	}
	if missing != nil {
		b.diags.Errorf(n.Head, diag.Missing, "the turn order leaves out %s", diag.Join(missing, "and")).Helpf("name every force that is not neutral")
	} else if len(b.Seats()) > scenario.MaxSides {
		b.diags.Errorf(n.Head, diag.Limit, "a turn order has at most %d places, of which each neutral side takes one", scenario.MaxSides)
	}
}

// rivals counts the sides that can win.
func (b *battle) rivals() (sides int) {
	for _, side := range b.Sides {
		if !side.Neutral {
			sides++
		}
	}
	return sides
}
