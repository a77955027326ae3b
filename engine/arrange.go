package engine

import (
	"errors"
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Arrangement changes a unit by decree, for a designer who wants to try a position. What is nil stays as it is.
type Arrangement struct {
	At                                    *scenario.Location
	Strength, FireStrength, Fatigue, Fuel *int
	Moves                                 *scenario.Fixed
	Mode                                  *scenario.Mode
}

// Arrange changes a unit outside the rules. Given a location, one that is yet to arrive comes now; a strength at the
// kill level destroys it, and is nobody's kill. Like a reload it opens a chapter, so the log still replays.
func (g *Game) Arrange(name string, a Arrangement) ([]Event, error) {
	if g.status.Ended {
		return nil, errors.New("the game is over")
	}
	p, coming := g.byName[name], g.script.named[name]
	var wanted Unit
	switch {
	case p != nil && p.onMap():
		wanted = p.Unit
	case p == nil && coming != nil && a.At != nil:
		if wanted = unitOf(coming[0], *a.At); g.typeOf(&wanted).Fuel != nil {
			wanted.Fuel = g.typeOf(&wanted).Fuel.Steps
		}
	case p != nil:
		return nil, fmt.Errorf("%s is no longer on the map", name)
	case coming != nil:
		return nil, fmt.Errorf("%s is not on the map yet; put it there first", name)
	default:
		return nil, fmt.Errorf("%s takes no part in this game", name)
	}
	if err := g.arranged(&wanted, a); err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	if p == nil {
		p = g.enlist(*coming[0], wanted.At)
		g.report(p, Event{Kind: Arrived})
	}
	g.rearrange(p, &wanted, a)
	g.pullTriggers()
	g.openChapter(g.chapters, g.Source(), g.chapters[len(g.chapters)-1].scenario)
	return g.drainEvents(), nil
}

// arranged changes a copy of a unit. Its error completes a sentence that starts with the unit's name.
func (g *Game) arranged(u *Unit, a Arrangement) error {
	take(&u.At, a.At)
	take(&u.Strength, a.Strength)
	take(&u.FireStrength, a.FireStrength)
	take(&u.Fatigue, a.Fatigue)
	take(&u.Fuel, a.Fuel)
	take(&u.Mode, a.Mode)
	switch kind := g.typeOf(u); {
	case u.Strength < 0 || u.Strength > u.MaxStrength(kind):
		return fmt.Errorf("has a strength of at most %d", u.MaxStrength(kind))
	case u.FireStrength < 0 || u.FireStrength > kind.MaxFireStrength():
		return fmt.Errorf("has a fire strength of at most %d", kind.MaxFireStrength())
	case u.Fatigue < 0 || u.Fatigue > maxFatigue:
		return fmt.Errorf("has a fatigue of at most %d", maxFatigue)
	case a.Fuel != nil && (kind.Fuel == nil || u.Fuel < 0 || u.Fuel > kind.Fuel.Steps):
		return errors.New("cannot hold so much fuel")
	case !kind.HasMode(u.Mode):
		return errors.New("has no such mode")
	case a.Moves != nil && (*a.Moves < 0 || *a.Moves > g.allowance(u)):
		return fmt.Errorf("has at most %v movement points", g.allowance(u))
	case a.At == nil && a.Mode == nil:
	case !g.ground.Contains(u.At):
		return errors.New("cannot stand off the map")
	case g.stowage(u, g.ground.Index(u.At)) != nil:
	case !g.charts.CanStand(g.ground, u.Type, u.Mode, u.At):
		return fmt.Errorf("cannot stand at %v (%s)", u.At, g.describeGround(u.At))
	case !g.hasRoom(u, g.ground.Index(u.At)):
		return fmt.Errorf("has no room at %v, where %s stands", u.At, g.first(u.At).Name)
	}
	return nil
}

func take[T any](value, given *T) {
	if given != nil {
		*value = *given
	}
}

func (g *Game) rearrange(p *piece, wanted *Unit, a Arrangement) {
	g.surprises++
	if wanted.Mode != p.Mode {
		p.Orders = nil
		g.changeMode(p, wanted.Mode)
	}
	if a.Moves != nil {
		p.Allowance, p.Moves = g.allowance(&p.Unit), *a.Moves
	}
	lost := int64(max(p.Strength-wanted.Strength, 0))
	if g.isSpent(wanted) {
		lost = int64(p.Strength)
	}
	g.countLoss(p, int(lost))
	p.Strength, p.FireStrength, p.Fatigue, p.Fuel = wanted.Strength, wanted.FireStrength, wanted.Fatigue, wanted.Fuel
	if g.isSpent(&p.Unit) {
		g.report(p, Event{Kind: Destroyed})
		g.remove(p, destroyed)
		return
	}
	g.shedCargo(p, g.Capacity(&p.Unit), scenario.Nobody)
	if broken := g.tech.Rules.Morale && g.breaksWith(&p.Unit, 0); a.Strength != nil && broken != p.Demoralized {
		p.Demoralized, p.Orders = broken, nil
	}
	if a.At != nil {
		g.lift(&p.Unit)
		p.Orders = slices.DeleteFunc(p.Orders, func(order Order) bool { return order.Kind != Guard && !order.Scripted })
		g.setDown(p, wanted.At)
		g.takeStock(g.SideOf(&p.Unit), []*piece{p})
	}
	g.publish(p)
}
