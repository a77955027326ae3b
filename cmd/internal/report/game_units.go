package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Units lists the seat's units, and those of others that it sees.
func (g Game) Units() page.Section {
	list, tech := g.roll, g.Scenario().Technology
	var key, allies page.Block
	if tech.Stacks != nil && !hasStrengths(tech) {
		list, key.Notes = g.stacks, []string{stackKey}
	}
	if len(g.Allies()) > 0 {
		allies = list("Your allies in sight", g.Allies(), "")
	}
	return section("Units", list("Your units", g.Friends(), "None is on the map."), allies, list("The enemy in sight", g.Enemies(), "None is in sight."), key)
}

// Morale lists the side's units that have broken, and those that soon may.
func (g Game) Morale() page.Section {
	if !g.Scenario().Technology.Rules.Morale {
		return section("Morale", page.Block{Title: "Morale", Notes: []string{"The morale rule is not in force."}})
	}
	// shaken is within a quarter of its full strength of breaking.
	shaken := func(u *engine.Unit) bool {
		kind := g.typeOf(u)
		return !u.Demoralized && u.MoraleBreak(kind) > 0 && 4*(u.Strength-u.MoraleBreak(kind)) <= u.MaxStrength(kind)
	}
	broken := g.roll("Demoralized", those(g.Friends(), func(u *engine.Unit) bool { return u.Demoralized }), "No unit is demoralized.")
	broken.Prose = "A demoralized unit takes no orders, and flees. It may rally at the start of a turn, and replacements make that likelier."
	return section("Morale", broken, g.roll("Close to breaking", those(g.Friends(), shaken), "No unit is close to its break point."))
}

// Supply lists the side's units that are cut off, and its sources.
func (g Game) Supply() page.Section {
	s := g.standing()
	far := g.farFromHome()
	if !s.Technology.Rules.Supply && far.Title != "" {
		return section("Supply", far)
	} else if !s.Technology.Rules.Supply {
		return section("Supply", page.Block{Title: "Supply", Notes: []string{"The supply rule is not in force."}})
	}
	cutOff := g.roll("Out of supply", those(g.Friends(), func(u *engine.Unit) bool { return u.Unsupplied }), "Every unit is in supply.")
	cutOff.Prose = "A unit with no route to a source, over its side's land or open sea, is slower and fights worse."
	depots := page.NewTable("source", "held by", "supplies you")
	for _, at := range s.Supply {
		holder, serves := g.Controller(at), page.Cell{Text: "no", Tone: page.Quiet}
		if holder != scenario.Nobody && s.SideOf(holder) == g.Side() {
			serves = page.Cell{Text: "yes", Tone: page.Good}
		}
		depots.Add(whereCell(s.Map, at), forceCell(s, holder), serves)
	}
	return section("Supply", cutOff, far, page.Block{Title: "Sources", Table: depots.Trimmed()},
		g.roll("Units that supply others", those(g.Friends(), func(u *engine.Unit) bool { return g.typeOf(u).Supplies }), "You have none."))
}

func those(units []*engine.Unit, wanted func(*engine.Unit) bool) []*engine.Unit {
	return slices.DeleteFunc(units, func(u *engine.Unit) bool { return !wanted(u) })
}

func (g Game) typeOf(u *engine.Unit) *scenario.UnitType {
	return &g.Scenario().Technology.Types[u.Type]
}

func (g Game) roll(title string, units []*engine.Unit, ifNone string) page.Block {
	if len(units) == 0 {
		return page.Block{Title: title, Notes: []string{ifNone}}
	}
	table := page.NewTable("unit", "type", "force", "formation", "at", "#strength", "#breaks at", "#fire", "#points", "#fatigue", "#cargo", "#fuel", "state", "order")
	mixed := slices.ContainsFunc(units, func(u *engine.Unit) bool { return u.Force != units[0].Force })
	for _, u := range units {
		table.Add(g.unitRow(u, mixed)...)
	}
	return page.Block{Title: fmt.Sprintf("%s (%d)", title, len(units)), Table: table.Trimmed(), Wide: true}
}

func (g Game) unitRow(u *engine.Unit, withForce bool) []page.Cell {
	s, link := g.Scenario(), &page.Link{At: u.At, Unit: u.ID}
	name := page.Cell{Text: cmp.Or(u.Name, "unidentified"), Counter: new(draw.CounterOf(s, u)), Link: link}
	var kind, force, formation, strength, breaks, fire, points, cargo, fuel, state page.Cell
	if withForce {
		force = forceCell(s, u.Force)
	}
	if !u.IsContact() {
		of := g.typeOf(u)
		kind.Text = typeTitle(s, u.Type)
		strength = g.strengthCell(u)
		if len(u.Formations) > 0 {
			formation.Text = u.Formations[len(u.Formations)-1]
		}
		if s.Technology.Rules.Morale {
			breaks = page.Number(u.MoraleBreak(of))
		}
		if of.Fire != nil {
			fire.Text = outOf(u.FireStrength, of.Fire.Strength)
		}
		states := phrase.Disorders(u.Unsupplied, u.Demoralized)
		if states != nil {
			state.Tone = page.Worse
		}
		if u.Mode != scenario.Standard {
			states = append(states, u.Mode.String())
		}
		if u.Carrier != 0 {
			states = append(states, g.berthOf(u))
		}
		state.Text = strings.Join(states, ", ")
	}
	if g.Commands(u.Force) {
		points.Text, cargo, fuel = u.Moves.String(), g.cargoCell(u), g.fuelCell(u)
	}
	return []page.Cell{name, kind, force, formation, {Text: u.At.String(), Link: link}, strength, breaks, fire, points, unlessZero(u.Fatigue), cargo, fuel, state, g.orderCell(u)}
}

func (g Game) strengthCell(u *engine.Unit) page.Cell {
	most := u.MaxStrength(g.typeOf(u))
	return cellIf(hasStrengths(g.Scenario().Technology), page.Cell{Text: outOf(u.Strength, most), Share: float64(u.Strength) / float64(most)})
}

func (g Game) cargoCell(u *engine.Unit) page.Cell {
	if g.typeOf(u).Hold == nil {
		return page.Cell{}
	}
	return page.Text(fmt.Sprintf("%d of %d", g.Load(u), g.Capacity(u)))
}

// fuelCell warns of an aircraft that has none to spare for getting home.
func (g Game) fuelCell(u *engine.Unit) page.Cell {
	kind := g.typeOf(u)
	if kind.Fuel == nil {
		return page.Cell{}
	}
	cell := page.Text(fmt.Sprintf("%d of %d", u.Fuel, kind.Fuel.Steps))
	if kind.Class == scenario.Air && kind.Missile == nil && u.Fuel <= g.FuelToReturn(u, u.At) {
		cell.Text, cell.Tone = cell.Text+", short", page.Worse
	}
	return cell
}

func (g Game) berthOf(u *engine.Unit) string {
	if carrier, aboard := g.Unit(u.Carrier); aboard {
		return "aboard " + carrier.Name
	}
	return ""
}

func (g Game) orderCell(u *engine.Unit) page.Cell {
	if len(u.Orders) == 0 {
		return page.Cell{}
	}
	return page.Text(phrase.Doing(g.View, u.Orders[0]))
}
