package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// This file words what the editor shows about a name.

func (c *compiler) describe(d *declaration) string {
	title := titleOf(d.node.Arg("Title"), d.name)
	switch d.kind {
	case "terrain":
		if t := c.terrains[d.index]; t.Glyph != "" {
			return fmt.Sprintf("%s: %v, glyph %s", title, t.Class, t.Glyph)
		}
		return fmt.Sprintf("%s: %v", title, c.terrains[d.index].Class)
	case "edge":
		kind := c.edgeKind(d)
		traits := []string{"drawn as " + kind.Look}
		for _, trait := range []struct {
			has  bool
			text string
		}{{kind.OneWay, "one way"}, {kind.StopsZones, "stops zones"}, {kind.StopsSupply, "stops supply"}, {kind.Covers != nil, "covers " + strings.Join(kind.Covers, " ")}} {
			if trait.has {
				traits = append(traits, trait.text)
			}
		}
		return title + ": " + strings.Join(traits, ", ")
	case "weather":
		var modifiers []string
		for _, n := range d.node.Body.Nodes {
			modifiers = append(modifiers, n.Span.Source())
		}
		return strings.TrimSuffix(title+": "+strings.Join(modifiers, ", "), ": ")
	case "map":
		if v := c.maps[d.node]; v != nil && !v.lost {
			return fmt.Sprintf("%s: %d×%d", title, v.Width, v.Height) + strings.TrimSuffix(", "+v.Layout.String(), ", squares")
		}
	}
	return title
}

func describeType(t *scenario.UnitType) string {
	if t.Strength == 0 {
		return t.Title + ": " + t.Class.String() // it leaves its figures to its heirs
	}
	detail := fmt.Sprintf("%s: %v, speed %d, strength %d", t.Title, t.Class, t.Speed, t.Strength)
	if t.Fire != nil {
		detail += fmt.Sprintf(", fire %d at range %v", t.Fire.Strength, t.Fire.Range)
	}
	if t.Attack+t.Defense > 0 {
		detail += fmt.Sprintf(", attack %d, defense %d", t.Attack, t.Defense)
	}
	if t.Price > 0 {
		detail += fmt.Sprint(", price ", t.Price)
	}
	if t.Hold != nil {
		detail += fmt.Sprintf(", carries %d %s", t.Hold.Units, strings.Join(t.Hold.Types, " "))
	}
	if t.Fuel != nil {
		detail += fmt.Sprint(", fuel ", t.Fuel.Steps)
	}
	if t.Build != nil {
		detail += fmt.Sprintf(", build %d first %d", t.Build.Turns, t.Build.First)
	}
	return detail
}

// describeCast gives the formations and the named events their details, once all the units and cues are known.
func (b *battle) describeCast() {
	members := map[string][]scenario.Unit{}
	enlist := func(units []scenario.Unit) {
		for _, unit := range units {
			for _, formation := range unit.Formations {
				members[formation] = append(members[formation], unit)
			}
		}
	}
	enlist(b.Units)
	for action := range b.Actions() {
		enlist(action.Units)
	}
	for name, units := range members {
		b.formationSymbols[name].Describe(func() string { return b.describeFormation(units) })
	}
	cues := map[string][]string{}
	for i := range b.Events {
		cues[b.Events[i].Name] = append(cues[b.Events[i].Name], b.describeCue(&b.Events[i]))
	}
	for i, name := range b.eventNames.names {
		b.eventNames.symbols[i].Describe(func() string { return strings.Join(cues[name], "\n\n") })
	}
}

func (b *battle) describeFormation(units []scenario.Unit) string {
	const mostNamed = 12
	strength := 0
	var names []string
	for _, unit := range units {
		if strength += unit.Strength; len(names) < mostNamed {
			names = append(names, cmp.Or(unit.Name, b.Technology.Types[unit.Type].Name))
		}
	}
	if len(units) > mostNamed {
		names = append(names, "…")
	}
	return fmt.Sprintf("%s, strength %d: %s", countOf(len(units), "unit"), strength, strings.Join(names, ", "))
}

func (b *battle) describeCue(e *scenario.Event) string {
	detail := "`" + e.Cue() + "`"
	if !e.IsTrigger() && b.Start != nil && !b.tech.flawed {
		detail += ": " + strings.Join(slices.Compact([]string{b.Clock(e.First), b.Clock(e.Last)}), " to ")
	}
	if e.If != nil {
		detail += ", if `" + e.If.String() + "`"
	}
	return detail
}

func describeOption(option scenario.Option) string {
	if option.On {
		return option.Title + ": on unless turned off"
	}
	return option.Title + ": off unless turned on"
}

func describeRegion(region *scenario.Region) string {
	return strings.TrimPrefix(region.Label+": "+diag.Short(region.Areas.String()), ": ")
}
