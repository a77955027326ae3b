package engine

import (
	"slices"

	"e2/engine/scenario"
)

// FlakChance is the chance in percent that a unit is shot down when it enters or attacks a location on the map.
func (b *board) FlakChance(u *Unit, at scenario.Location) int {
	cell := b.ground.Index(at)
	if b.tech.Economy == nil || b.classOf(u) != scenario.Air || !b.isForeignCity(b.SideOf(u), cell) {
		return 0
	}
	return min(b.status.Works[cell][scenario.Guns]*b.tech.Economy.FlakAccuracy, 100)
}

func (g *Game) runFlak(p *piece, at scenario.Location) {
	if chance := g.FlakChance(&p.Unit, at); chance > 0 && p.onMap() && g.succeeds(forFlak, p, chance) {
		g.identify(g.eyesOf(g.Controller(at)), p)
		g.report(p, Event{Kind: ShotDown})
		g.destroy(p, g.Controller(at))
	}
}

func (f *field) mayBomb(u *Unit) bool { return f.typeOf(u).Bombs > 0 && !u.Sortied && u.Carrier == 0 }

func (v *View) bombingObjection(units []*Unit) string {
	switch t, is := v.TerritoryAt(units[0].At); {
	case !slices.ContainsFunc(units, func(u *Unit) bool { return v.typeOf(u).Bombs > 0 }):
		return "carries no bombs"
	case !slices.ContainsFunc(units, v.mayBomb):
		return "cannot bomb again in this turn"
	case !is || t.Owner == scenario.Nobody || v.forces[t.Owner].Side == v.side:
		return "is not over an enemy territory"
	}
	return ""
}

// bomb is a raid on the territory beneath some units, by those of them that can.
func (g *Game) bomb(units []*piece) {
	units = slices.DeleteFunc(units, func(p *piece) bool { return !g.mayBomb(&p.Unit) })
	at := units[0].At
	cell, witnesses := g.ground.Index(at), g.eyesOf(g.Controller(at))|g.eyesOf(units[0].Force)
	var damage scenario.Fixed
	var wrecks []Event
	for _, p := range units {
		p.Sortied, p.LastActive = true, g.status.TurnNumber
		g.identify(witnesses, p)
		g.publish(p)
		damage += scenario.Whole(1+int(g.draw(forBombs, uint64(p.ID), uint64(g.typeOf(&p.Unit).Bombs)))).Scale(int(g.Fitness(&p.Unit).millionths()), million)
		if works := g.status.Works[cell]; works != (scenario.Works{}) && g.succeeds(forBombs, p, g.tech.Economy.Wreck) {
			which := scenario.Factories
			if int(g.draw(forBombs, uint64(p.ID), uint64(works[scenario.Factories]+works[scenario.Guns]))) >= works[scenario.Factories] {
				which = scenario.Guns
			}
			g.addWorks(cell, which, -1)
			wrecks = append(wrecks, Event{Kind: Wrecked, At: at, Force: g.Controller(at), Side: g.SideAt(at), Text: scenario.InstallationNames()[which]})
		}
	}
	if city, owned := g.memory.Cities[cell]; owned {
		city.Bombed += damage
		g.keepCity(city)
	}
	g.report(units[0], Event{Kind: Bombed, Amount: int(damage)})
	for _, wreck := range wrecks {
		g.emit(wreck, witnesses)
	}
}
