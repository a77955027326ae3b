package engine

import (
	"slices"

	"e2/engine/scenario"
)

func (g *Game) performAll(f firing, actions []scenario.Action) {
	f.foreseen = false
	for i := range actions {
		if f.paced && hasOwnMoment(&actions[i]) {
			g.postpone(f, &actions[i], g.status.TurnNumber)
		} else {
			g.perform(f, &actions[i])
		}
	}
}

func (g *Game) perform(f firing, action *scenario.Action) {
	if g.status.Ended || g.isOut(action) {
		return
	}
	g.surprises++
	switch action.Kind {
	case scenario.If:
		if g.Evaluate(action.Condition).Holds() {
			g.performAll(f, action.Actions)
		}
	case scenario.After:
		g.postpone(f, action, g.status.TurnNumber+action.Turns)
	case scenario.ChangeWeather:
		g.changeWeather(action, f.foreseen)
	case scenario.Replace:
		g.replace(action)
	case scenario.Reinforce:
		if allCame := g.reinforce(action, g.script.arriving[arrival{action, f.occasion}]); !allCame && action.Entry == scenario.WhenControlled {
			g.postpone(f, action, g.status.TurnNumber)
		}
	case scenario.Message:
		readers := everyone
		if action.Side != scenario.Nobody {
			readers = g.teams[action.Side]
		}
		g.emit(Event{Kind: Announced, Side: action.Side, Text: action.Text}, readers)
	case scenario.Award:
		g.status.Tallies[action.Side].Awards += int64(action.Points)
		g.emit(Event{Kind: Awarded, Side: action.Side, Amount: action.Points}, everyone)
	case scenario.Grant:
		g.grant(action.Force, action.Points)
	case scenario.Withdraw:
		g.withdraw(scenario.Who{Kind: scenario.TroopsConstant, Name: action.Text})
	case scenario.Damage:
		g.damage(action)
	case scenario.Transfer:
		g.transfer(g.present(g.script.recruitsCalled(action.Text)), action.Force)
	case scenario.Fill, scenario.Erase, scenario.BuildRoad, scenario.BuildEdge, scenario.EraseEdge:
		g.changeMap(action)
	case scenario.Claim:
		g.claim(action)
	case scenario.Reveal:
		g.watchOver(action.Side, action.Areas)
	case scenario.GivePlan:
		g.givePlan(action, g.status.TurnNumber, f.foreseen)
	case scenario.Win:
		g.end(action.Side, action.Text)
	}
}

func (g *Game) withdraw(who scenario.Who) {
	for _, p := range g.unitsOf(everyone) {
		if g.includes(who, p) {
			g.dismiss(p)
		}
	}
}

// damage is nobody's kill, and does not tire.
func (g *Game) damage(action *scenario.Action) {
	victims := g.present(g.script.recruitsCalled(action.Text))
	if len(action.Areas) > 0 {
		victims = slices.DeleteFunc(g.unitsOf(everyone), func(p *piece) bool { return !action.Areas.Contains(p.At) })
	}
	for _, p := range victims {
		if p.onMap() {
			g.hurt(p, action.Points, scenario.Nobody)
		}
	}
}

func (g *Game) changeMap(action *scenario.Action) {
	g.memory.MapChanges = append(g.memory.MapChanges, *action)
	g.repaint(action)
	g.redrawZones(action.Route)
	g.correctCharts(action)
	for at := range action.Ground().Locations() {
		if !g.ground.IsLand(at) {
			g.setControl(g.ground.Index(at), scenario.Nobody, everyone)
		}
		for _, p := range g.piecesAt(at) {
			g.takeControl(p, at, p.Detected)
		}
	}
	g.settleCities()
	g.emit(Event{Kind: MapChanged}, everyone)
}

func (b *board) repaint(action *scenario.Action) {
	switch kind := b.ground.EdgeKindIndex(action.Text); action.Kind {
	case scenario.BuildEdge:
		b.ground.PutEdge(kind, action.Route...)
	case scenario.EraseEdge:
		b.ground.EraseEdge(kind, action.Route...)
	}
	terrain := uint8(b.ground.TerrainIndex(action.Text))
	for at := range action.Ground().Locations() {
		switch cell := b.ground.Index(at); action.Kind {
		case scenario.Fill:
			b.ground.Cells[cell] = terrain
		case scenario.Erase:
			b.ground.Networks[cell] &^= action.Network
		default:
			b.ground.Networks[cell] |= scenario.Road
		}
	}
}

// claim gives a force land, but never that on which a unit stands.
func (g *Game) claim(action *scenario.Action) {
	side, land := g.forces[action.Force].Side, slices.Collect(action.Areas.Locations())
	if len(action.Areas) == 0 {
		land = g.ground.Enclosed(action.At, func(cell int) bool { return int(g.control[cell]) == action.Force+1 })
	}
	for _, at := range land {
		if g.first(at) == nil {
			g.giveControl(action.Force, at, g.witnessesOf(g.teams[side]))
		} else if g.tech.Rules.Sighting && g.pieces[g.first(at).slot].sightingBy(g.teams[side]) == unsighted {
			for v := range g.viewsOf(g.teams[side]) {
				v.control[g.ground.Index(at)] = uint8(action.Force + 1) // a gap would betray the unit
			}
		}
	}
	g.emit(Event{Kind: MapChanged}, g.witnessesOf(g.teams[side]))
}
