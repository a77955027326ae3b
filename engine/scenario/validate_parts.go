package scenario

import (
	"slices"

	"e2/engine/internal/audit"
	"e2/iconlib"
)

// Validate tells whether the engine can rely on the map.
func (m *Map) Validate() error {
	var a audit.Audit
	a.Range("the map's width", m.Width, 1, MaxMapSide)
	a.Range("the map's height", m.Height, 1, MaxMapSide)
	a.Range("the number of terrains", len(m.Terrains), 1, MaxTerrains)
	a.That(len(m.Cells) == m.Width*m.Height && len(m.Networks) == len(m.Cells), "the map's cells do not match its size")
	if !a.Names("terrain", len(m.Terrains), func(i int) string { return m.Terrains[i].Name }) {
		return a.Err
	}
	a.That((!m.WrapX || m.Width >= MinWrappedSide) && (!m.WrapY || m.Height >= MinWrappedSide), "the map is too small to wrap")
	a.Range("the map's layout", int(m.Layout), 0, int(OddColumns))
	a.That(m.StaggerFits(), "the map's hexes do not meet where it wraps")
	m.auditEdges(&a)
	auditTerrains(&a, slices.Concat(m.Terrains, m.Bases))
	a.Index("a location's terrain", int(slices.Max(m.Cells)), len(m.Terrains))
	a.Range("a location's networks", int(slices.Max(m.Networks)), 0, int(Road|Stream))
	a.Names("place", len(m.Places), func(i int) string { return m.Places[i].Name })
	for _, place := range m.Places {
		a.That(m.Contains(place.At), "the place %q is off the map", place.Name)
	}
	if m.Recipe != nil {
		a.Also(m.Recipe.Validate())
		a.That(m.Recipe.Starts > 0 && len(m.Starts()) == m.Recipe.Starts, "the sample world does not have its recipe's starts")
	}
	a.Names("area", len(m.Regions), func(i int) string { return m.Regions[i].Name })
	for _, region := range m.Regions {
		a.That(len(region.Areas) > 0, "the area %q is empty", region.Name)
		for _, area := range region.Areas {
			a.That(m.Contains(area.From) && m.Contains(area.To) && area.Contains(area.To), "the area %q is off the map", region.Name)
		}
	}
	return a.Err
}

// Validate tells whether the engine can rely on the technology.
func (t *Technology) Validate() error {
	var a audit.Audit
	a.Range("the turn length", t.TurnLength.Count, 1, MaxTurns)
	a.That(slices.Contains(TimeUnits(), t.TurnLength.Unit), "%q is no unit of time", t.TurnLength.Unit)
	a.Range("the range of detection", int(t.Detect), 0, int(Whole(MaxDistance)))
	a.Range("the range of identification", int(t.Identify), 0, int(Whole(MaxDistance)))
	a.Range("effectiveness", t.Combat.Effectiveness, 1, 100)
	a.Range("variance", t.Combat.Variance, 0, 10)
	a.Range("the entrenched modifier", t.Combat.Entrenched, 1, 10)
	a.Range("the transit modifier", t.Combat.Transit, -10, 0)
	a.Range("the disorder modifier", t.Combat.Disorder, -10, 0)
	a.Range("the retreat percentage", t.Combat.Retreat, 1, 100)
	a.Range("fatigue", t.Combat.Fatigue, 0, 10)
	a.Range("recovery", t.Combat.Recovery, 0, 10)
	a.Range("the stacking limit", t.Stack, 1, MaxUnits)
	auditSides(&a, t.Sides, t.Forces)
	auditTerrains(&a, t.Terrains)
	auditEdgeKinds(&a, t.EdgeKinds)
	all := t.AllTypes()
	a.Range("the number of unit types", len(all), 0, MaxTypes)
	if !a.Names("unit type", len(all), func(i int) string { return all[i].Name }) {
		return a.Err
	}
	icons := map[string]bool{"": true}
	for i := range t.Icons {
		a.Also(t.Icons[i].Validate())
		icons[t.Icons[i].Name] = true
	}
	for i := range t.Types {
		t.Types[i].audit(&a, icons)
	}
	for _, base := range t.Bases {
		a.That(base.Class <= Air && (base.Transit == nil || base.Transit.Class <= Air), "the unit type %q has no such class", base.Name)
	}
	auditDescent(&a, all)
	t.auditSounds(&a)
	t.auditMechanisms(&a)
	for _, cell := range t.Cells {
		cell.audit(&a)
	}
	return a.Err
}

func auditTerrains(a *audit.Audit, terrains []Terrain) {
	a.Range("the number of terrains", len(terrains), 0, MaxTerrains)
	for _, terrain := range terrains {
		a.Index("a terrain's class", int(terrain.Class), 2)
		a.Range("the number of a terrain's tiles", len(terrain.Tiles), 0, iconlib.MaxTiles)
		for _, tile := range terrain.Tiles {
			a.Also(tile.Validate())
		}
	}
}

func auditSides(a *audit.Audit, sides []Side, forces []Force) {
	a.Range("the number of sides", len(sides), 0, MaxSides)
	a.Range("the number of forces", len(forces), len(sides), MaxForces)
	a.Names("side", len(sides), func(i int) string { return sides[i].Name })
	a.Names("force", len(forces), func(i int) string { return forces[i].Name })
	for _, force := range forces {
		a.Index("a force's side", force.Side, len(sides))
		a.Range("a force's efficiency", force.Efficiency, -10, 10)
		a.Range("a force's production", force.Production, -9, 10)
		a.Range("a force's stock", force.StartingMeans().Stock, 0, MaxPoints)
		a.Also(force.StartingMeans().Multiples.Validate())
	}
	for side := range sides {
		a.That(slices.ContainsFunc(forces, func(force Force) bool { return force.Side == side }), "the side %q has no force", sides[side].Name)
	}
}

func (t *UnitType) audit(a *audit.Audit, icons map[string]bool) {
	a.That(icons[t.Icon], "the icon %q is missing", t.Icon)
	a.Index("a unit type's class", int(t.Class), 3)
	a.Range("a unit type's speed", t.Speed, 0, MaxSpeed)
	a.Range("a unit type's strength", t.Strength, 1, MaxStrength)
	a.Range("a unit type's kill level", t.KillLevel, 0, t.Strength-1)
	a.Range("a unit type's morale break", t.MoraleBreak, 0, MaxStrength)
	if transit := t.Transit; transit != nil {
		a.That(icons[transit.Icon], "the icon %q is missing", transit.Icon)
		a.Index("a transit class", int(transit.Class), 3)
		a.Range("a transit speed", transit.Speed, 0, MaxSpeed)
	}
	if fire := t.Fire; fire != nil {
		a.Range("a fire strength", fire.Strength, 1, 100)
		a.Range("a range of fire", int(fire.Range), 0, int(Whole(MaxDistance)))
		a.Range("an accuracy", fire.Accuracy, 1, 100)
		a.Range("a cost of fire", int(fire.Cost), int(Whole(min(1, t.Speed))), int(Whole(t.Speed)))
		a.Range("a depletion", fire.Depletion, 0, 100)
	}
}

func auditDescent(a *audit.Audit, types []UnitType) {
	parents := make(map[string]string, len(types))
	for i := range types {
		parents[types[i].Name] = types[i].Parent
	}
	for i := range types {
		for name, depth := types[i].Parent, 0; name != ""; depth++ {
			parent, known := parents[name]
			if !known || depth > len(types) {
				a.That(false, "the unit type %q extends itself or one that is missing", types[i].Name)
				return
			}
			name = parent
		}
	}
}

func (c Cell) audit(a *audit.Audit) {
	if !a.Index("a cell's chart", int(c.Chart), int(chartCount)) {
		return
	}
	value := int(c.Entry.Value)
	switch {
	case c.Chart.HasCosts() && c.Entry.Kind == Number:
		a.Range("a movement cost", value, 1, int(Whole(MaxCost)))
	case c.Chart.HasCosts():
		a.Range("a cell's kind", int(c.Entry.Kind), int(Barrier), int(Closed))
		a.Range("a barrier's cost", value, 0, int(Whole(MaxCost)))
	case c.Chart == SightingChart:
		a.Range("a sighting modifier", value, No, SeesAll)
	default:
		a.Range("a chart's modifier", value, No, 10)
	}
}

// Validate tells whether the engine can rely on the weather.
func (w *Weather) Validate() error {
	var a audit.Audit
	for _, modifier := range []int{w.Attack, w.Defend, w.Fire, w.LandMove, w.SeaMove, w.Sighting} {
		a.Range("a weather modifier", modifier, -10, 10)
	}
	return a.Err
}
