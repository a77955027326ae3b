package engine

import (
	"errors"

	"e2/engine/scenario"
)

// alarm gives the reason for which a unit wakes at what it sees now and did not from a location, or "".
func (v *View) alarm(u *Unit, before scenario.Location) string {
	reach := v.sightOf(u)
	for at := range v.ground.Within(u.At, int(reach/scenario.One)) {
		cell := v.ground.Index(at)
		switch {
		case v.ground.Distance(u.At, at) > reach, before != scenario.Nowhere() && v.ground.Distance(before, at) <= reach:
		case v.knowledge.Wake&scenario.WakeForEnemy != 0 && v.holdsEnemy(v.side, cell):
			return "sights an enemy at " + at.String()
		case v.knowledge.Wake&scenario.WakeForCity != 0 && v.isForeignCity(v.side, cell) && before != scenario.Nowhere():
			return "sights a city at " + at.String()
		}
	}
	return ""
}

// wakeAfterStep ends a long order when something new comes into sight.
func (g *Game) wakeAfterStep(p *piece, from scenario.Location) {
	if v := g.viewOf(p); v.knowledge.Wake != 0 && len(p.Orders) > 0 && p.Orders[0].Kind != GoHome && p.Orders[0].Kind != Flee && !g.isAtBase(&p.Unit) {
		if reason := v.alarm(&p.Unit, from); reason != "" && !(p.Orders[0].Kind == Move && g.ground.Steps(p.At, p.Orders[0].At) == 1) {
			g.wake(p, reason)
		}
	}
}

func (g *Game) wake(p *piece, reason string) {
	p.Orders = nil
	g.reportPrivately(p, Event{Kind: Woke, Text: reason})
}

// muster is what the waiting orders come to at the start of a unit's turn.
func (g *Game) muster(p *piece) {
	v := g.viewOf(p)
	switch {
	case !p.onMap():
	case len(p.Orders) == 0:
		if v.knowledge.Berserk && !p.Demoralized && !g.isMissile(&p.Unit) && p.Allowance > 0 {
			p.Orders = []Order{{Kind: Explore, At: p.At}}
		}
	case p.Orders[0].Kind == LoadCargo:
		g.callAboard(p)
	case p.Orders[0].Kind == Sentry && p.Carrier == 0:
		alert := *v
		alert.knowledge.Wake = scenario.WakeForEnemy
		if reason := alert.alarm(&p.Unit, scenario.Nowhere()); reason != "" {
			g.wake(p, reason)
		} else if g.flies(&p.Unit) && g.mustHover(&p.Unit) && v.FuelToReturn(&p.Unit, p.At) > p.Fuel-g.typeOf(&p.Unit).Fuel.Hover {
			g.wake(p, "is short of fuel")
		}
	default:
		return
	}
	g.publish(p)
}

func (v *View) checkHabit(command Command) error {
	if command.Kind == WakeFor && command.Wake&^scenario.AllWakeReasons != 0 {
		return errors.New("there is no such reason to wake")
	}
	return nil
}

func (g *Game) changeHabit(v *View, command Command) {
	if command.Kind == Berserk {
		v.knowledge.Berserk = command.On
	} else {
		v.knowledge.Wake = command.Wake
	}
}
