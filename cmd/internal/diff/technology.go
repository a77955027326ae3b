package diff

import (
	"cmp"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
	"e2/iconlib"
)

func (c *comparison) technologies(a, b *scenario.Technology) {
	c.part = strings.TrimSpace("technology " + b.Name)
	told := len(c.changes)
	c.figures("general", "", heading(a.Name, a.Title, a.Description, a.Credits), heading(b.Name, b.Title, b.Description, b.Credits))
	c.figures("rules", "", rules(a), rules(b))
	c.figures("rules", "", stackRules(a), stackRules(b))
	c.economies(a.Economy, b.Economy)
	c.sides(a.Sides, b.Sides, a.Forces, b.Forces)
	// The chart cells and the icon of a type that comes or goes are part of that one change.
	lost, gained := typesNotIn(a, b), typesNotIn(b, a)
	c.list("unit types", typeThings(a), typeThings(b))
	for chart, name := range scenario.ChartNames() {
		c.set(name+" chart", cellThings(a, scenario.Chart(chart), lost), cellThings(b, scenario.Chart(chart), gained))
	}
	c.terrains(a.Terrains, b.Terrains)
	c.edgeKinds(a.EdgeKinds, b.EdgeKinds)
	c.set("icons", iconsOf(a, b, lost), iconsOf(b, a, gained))
	c.set("sounds", soundsOf(a, b), soundsOf(b, a))
	art := func(a *scenario.ArtCredit) thing { return thing{subject: a.Library, properties: credits(a.Credits)} }
	c.set("credits for icons", listOf(a.Art, art), listOf(b.Art, art))
	// Most edits change what is spelled out, which is news only by itself. A scenario's copy has no such list.
	if len(c.changes) == told && len(a.Stated) > 0 && len(b.Stated) > 0 {
		stated := func(what *string) thing { return thing{subject: *what} }
		c.set("spelled out, and not inherited", listOf(a.Stated, stated), listOf(b.Stated, stated))
	}
}

func rules(t *scenario.Technology) []property {
	combat, cities := t.Combat, cmp.Or(t.Cities, &scenario.Cities{})
	return append(properties(
		"turn length", phrase.TurnLength(t.TurnLength), "optional rules", phrase.Rules(t.Rules), "detect", t.Detect, "identify", t.Identify,
		"stack", t.Stack, "effectiveness", combat.Effectiveness, "variance", combat.Variance, "entrenched", phrase.Signed(combat.Entrenched),
		"transit", combat.Transit, "disorder", combat.Disorder, "retreat", combat.Retreat, "fatigue", combat.Fatigue, "recovery", combat.Recovery,
		"duel", combat.Duel, "level diagonals", t.LevelDiagonals, "wake", phrase.Wake(t.Wake), "cities", t.Cities != nil,
	), unless(t.Cities == nil, properties(
		"cities' garrison", cities.Garrison, "cities' repair", cities.Repair, "cities' sight", cities.Sight, "overflight", cities.Overflight,
	))...)
}

func (c *comparison) sides(oldSides, newSides []scenario.Side, oldForces, newForces []scenario.Force) {
	side := func(s *scenario.Side) thing {
		return thing{subject: s.Name, properties: properties("title", quoted(s.Title), "neutral", s.Neutral)}
	}
	forces := func(sides []scenario.Side, all []scenario.Force) []thing {
		return listOf(all, func(f *scenario.Force) thing {
			t := thing{subject: f.Name, properties: properties(
				"title", quoted(f.Title), "side", sides[f.Side].Name, "color", phrase.Color(f.Color), "efficiency", phrase.Signed(f.Efficiency),
				"production", map[bool]string{true: phrase.Signed(f.Production)}[f.Production != 0],
			)}
			if f.Means == nil {
				t.summary = t.describe() // the usual means go without saying
			}
			t.properties = append(t.properties, means(f)...)
			return t
		})
	}
	c.list("sides", listOf(oldSides, side), listOf(newSides, side))
	c.list("forces", forces(oldSides, oldForces), forces(newSides, newForces))
}

func typesNotIn(t, other *scenario.Technology) map[string]bool {
	names := map[string]bool{}
	for _, kind := range t.AllTypes() {
		names[kind.Name] = other.KindIndex(kind.Name) < 0
	}
	return names
}

func typeThings(t *scenario.Technology) []thing {
	cells := map[string]int{}
	for _, cell := range t.Cells {
		if cells[cell.Row]++; cell.Column != cell.Row && !cell.Chart.HasTerrainColumns() {
			cells[cell.Column]++
		}
	}
	return listOf(t.AllTypes(), func(kind *scenario.UnitType) thing {
		transit, fire := cmp.Or(kind.Transit, &scenario.Transit{}), cmp.Or(kind.Fire, &scenario.Fire{})
		main := properties(
			"abstract", t.TypeIndex(kind.Name) < 0, "extends", kind.Parent, "speed", kind.Speed, "strength", kind.Strength, "zoc", kind.Zone, "supplies", kind.Supplies, "entrench", kind.Entrench,
		)
		return thing{
			subject: kind.Name, unordered: t.TypeIndex(kind.Name) < 0,
			summary: thing{properties: slices.Concat(properties("transit", kind.Transit != nil, "fire", kind.Fire != nil), main, unitEconomy(kind))}.describe() +
				", " + phrase.Count(cells[kind.Name], "chart cell"),
			properties: slices.Concat(main, properties(
				"title", quoted(kind.Title), "abbrev", quoted(kind.Abbrev), "icon", kind.Icon, "class", kind.Class,
				"kill level", kind.KillLevel, "morale break", kind.MoraleBreak,
			), unless(kind.Transit == nil, properties(
				"transit speed", transit.Speed, "transit class", transit.Class, "transit icon", transit.Icon,
			)), unless(kind.Fire == nil, properties(
				"fire kind", fire.Kind, "fire strength", fire.Strength, "fire range", fire.Range, "fire accuracy", fire.Accuracy,
				"fire cost", fire.Cost, "fire depletion", fire.Depletion,
			)), unitMechanisms(t, kind), unitEconomy(kind), unitSounds(kind)),
		}
	})
}

func unitMechanisms(t *scenario.Technology, kind *scenario.UnitType) []property {
	duel, fuel, missile := kind.Duelling(), cmp.Or(kind.Fuel, &scenario.Fuel{}), cmp.Or(kind.Missile, &scenario.Missile{})
	return slices.Concat(
		unless(kind.Sight == 0, properties("sight", kind.Sight)),
		unless(kind.CrippledSpeed == 0, properties("crippled speed", kind.CrippledSpeed)),
		properties(
			"captures", kind.Captures, "bombards", kind.Bombards, "build", phrase.Build(kind.Build), "carries", phrase.Hold(t, kind.Hold, phrase.ByName),
			"duel attack", duel.Attack, "duel defense", duel.Defense, "duel bombarded", duel.Bombarded, "duel damage", duel.Damage, "missile", kind.Missile != nil,
		),
		unless(kind.Fuel == nil, properties("fuel", fuel.Steps, "fuel to hover", fuel.Hover, "lands", fuel.Lands)),
		unless(missile.Blast == 0, properties("blast", missile.Blast)),
	)
}

// unless leaves the properties of something absent unset.
func unless(absent bool, all []property) []property {
	for i := range all {
		if absent {
			all[i].value = ""
		}
	}
	return all
}

func cellThings(t *scenario.Technology, chart scenario.Chart, skipped map[string]bool) (things []thing) {
	relation := " against "
	switch {
	case chart.HasCosts():
		relation = " in "
	case chart.HasTerrainColumns():
		relation = " into "
	case chart == scenario.SightingChart:
		relation = " looking for "
	}
	for _, cell := range t.Cells {
		subject := cell.Row + relation + cell.Column
		if kind, isEdge := strings.CutSuffix(cell.Column, scenario.EdgeColumnSuffix); isEdge && chart.HasTerrainColumns() {
			subject = cell.Row + " across the edge " + kind
		}
		if cell.Chart == chart && !skipped[cell.Row] && (chart.HasTerrainColumns() || !skipped[cell.Column]) {
			things = append(things, thing{subject: subject, properties: properties("", phrase.Entry(chart, cell.Entry))})
		}
	}
	return things
}

// iconsOf leaves out the icons that only come or go with one of the skipped types.
func iconsOf(t, other *scenario.Technology, skipped map[string]bool) []thing {
	alongside := map[string]bool{}
	for _, kind := range t.Types {
		if skipped[kind.Name] {
			alongside[kind.Icon], alongside[cmp.Or(kind.Transit, &scenario.Transit{}).Icon] = true, true
		}
	}
	for _, icon := range other.Icons {
		delete(alongside, icon.Name)
	}
	return slices.DeleteFunc(listOf(t.Icons, iconThing), func(icon thing) bool { return alongside[icon.subject] })
}

func iconThing(icon *iconlib.Icon) thing {
	t := thing{subject: icon.Name, summary: "an icon"}
	for zoom, name := range []string{iconlib.Large: "large", iconlib.Medium: "medium", iconlib.Small: "small"} {
		t.properties = append(t.properties, property{name: name, value: string(icon.Zooms[zoom].Pixels) + string(icon.Zooms[zoom].Palette), picture: true})
	}
	return t
}

func (c *comparison) libraries(a, b *iconlib.Library) {
	c.figures("general", "", heading(a.Name, "", "", a.Credits), heading(b.Name, "", "", b.Credits))
	c.list("icons", listOf(a.Icons, iconThing), listOf(b.Icons, iconThing))
}
