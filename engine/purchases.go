package engine

import (
	"errors"
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Quote gives the force that would pay for a command to buy, construct or improve, and the price. Its error tells
// why that cannot be had, whatever the force has in stock.
func (v *View) Quote(command Command) (force, price int, err error) {
	economy := v.tech.Economy
	if economy == nil {
		return scenario.Nobody, 0, errors.New("this technology has no economy")
	}
	if command.Kind == Improve {
		force, err = v.quoteResearch(command)
		return force, economy.ResearchPrice, err
	}
	city, ours := v.CityAt(command.At)
	t, _ := v.TerritoryAt(command.At)
	switch which := slices.Index(scenario.InstallationNames(), command.Type); {
	case !ours:
		err = fmt.Errorf("%s has no territory at %v", v.seats[v.seat].Title, command.At)
	case command.Kind == Buy:
		price, err = v.quoteUnit(city, t, command.Type)
	case which < 0:
		err = fmt.Errorf("%q cannot be constructed", command.Type)
	default:
		terms := economy.Installation(which)
		if price = terms.Price(t.Works[which]); t.Works[which] >= terms.Most {
			err = fmt.Errorf("the territory at %v is at its limit of %d for %s", t.At, terms.Most, command.Type)
		}
	}
	return t.Owner, price, err
}

func (v *View) quoteResearch(command Command) (force int, err error) {
	if force = v.scenario.ForceIndex(command.Force); command.Force == "" {
		force = slices.Index(v.commanders, v.seat)
	}
	switch which := slices.Index(scenario.MultipleNames(), command.Type); {
	case !v.Commands(force):
		err = fmt.Errorf("%s has no force %q", v.seats[v.seat].Title, command.Force)
	case which < 0:
		err = fmt.Errorf("%q cannot be improved", command.Type)
	case v.status.Nations[force].Multiples[which] >= scenario.Whole(scenario.MaxMultiple):
		err = fmt.Errorf("the %s multiple of %s can rise no further", command.Type, v.forces[force].Title)
	}
	return force, err
}

func (v *View) quoteUnit(city City, t Territory, name string) (price int, err error) {
	unitType := v.tech.TypeIndex(name)
	if unitType < 0 || v.tech.Types[unitType].Price == 0 {
		return 0, fmt.Errorf("%q cannot be bought", name)
	}
	kind, factories := &v.tech.Types[unitType], t.Works[scenario.Factories]
	switch err = v.unfitCity(t.At, unitType); {
	case err != nil:
	case factories == 0:
		err = fmt.Errorf("the territory at %v has no factory", t.At)
	case kind.Price > factories+1:
		err = fmt.Errorf("a %s takes %d factories, and the territory at %v has %d", kind.Title, kind.Price-1, t.At, factories)
	case city.Bought >= factories:
		err = fmt.Errorf("the factories at %v can make nothing more in this turn", t.At)
	case !v.hasRoom(&Unit{Type: unitType, Force: t.Owner}, v.ground.Index(t.At)) || kind.Class == scenario.Sea && v.isBlockaded(t.At):
		err = fmt.Errorf("others are in the way of a new %s at %v", kind.Title, t.At)
	}
	return kind.Price, err
}

func (v *View) isBlockaded(at scenario.Location) bool {
	for u := range v.Stack(at) {
		if v.SideOf(u) != v.side && (u.IsContact() || v.classOf(u) == scenario.Sea) {
			return true
		}
	}
	return false
}

func (v *View) checkPurchase(command Command) error {
	force, price, err := v.Quote(command)
	if stock := v.accounts[force].Stock; err == nil && stock < scenario.Whole(price) {
		return fmt.Errorf("that costs %d, and %s has %v in stock", price, v.forces[force].Title, stock)
	}
	return err
}

// spend carries out a checked purchase.
func (g *Game) spend(v *View, command Command) {
	force, price, _ := v.Quote(command)
	if command.Kind == Buy && len(g.pieces) >= maxPieces {
		return
	}
	g.credit(force, -price)
	switch cell := g.ground.Index(command.At); command.Kind {
	case Buy:
		city := g.memory.Cities[cell]
		city.Bought++
		g.keepCity(city)
		p := g.launch(force, g.tech.TypeIndex(command.Type), city.At)
		p.Moves = 0
		g.publish(p)
		g.merge(p)
	case Construct:
		g.addWorks(cell, slices.Index(scenario.InstallationNames(), command.Type), +1)
		g.emitFor(force, Event{Kind: Constructed, At: command.At, Text: command.Type})
	case Improve:
		multiple := &g.status.Nations[force].Multiples[slices.Index(scenario.MultipleNames(), command.Type)]
		*multiple = g.tech.Economy.Improved(*multiple)
		g.emitFor(force, Event{Kind: Improved, Text: command.Type, Amount: int(*multiple)})
	}
	g.pullTriggers()
}

func (g *Game) addWorks(cell, which, change int) {
	if g.status.Works == nil {
		g.status.Works = map[int]scenario.Works{}
	}
	works := g.status.Works[cell]
	works[which] += change
	g.status.Works[cell] = works
}

func (v *View) disbandingObjection(units []*Unit) string {
	if v.tech.Economy == nil {
		return "can be disbanded only in an economy"
	}
	for _, u := range units {
		if slices.ContainsFunc(v.Cargo(u), func(aboard *Unit) bool { return !slices.Contains(units, aboard) }) {
			return "cannot be disbanded with cargo aboard"
		}
	}
	return ""
}

func (g *Game) disband(units []*piece) {
	for _, p := range units {
		g.dismiss(p)
	}
}
