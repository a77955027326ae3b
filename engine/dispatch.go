package engine

import (
	"errors"
	"fmt"

	"e2/engine/scenario"
)

// A command is one of three things. A decree is a seat's own act. A deed is done at once by those of some units that
// are able. Anything else is an order, which a unit keeps until it has carried it out.

type decree struct {
	// check is nil for one that is never refused.
	check func(*View, Command) error
	do    func(*Game, *View, Command)
}

func decreeFor(kind Kind) (decree, bool) {
	switch kind {
	case EndTurn:
		return decree{do: func(g *Game, v *View, _ Command) { g.endOrders(v.seat) }}, true
	case Resign:
		return decree{do: (*Game).resign}, true
	case Build, FlightPath:
		return decree{(*View).checkCityCommand, (*Game).directCity}, true
	case Berserk, WakeFor:
		return decree{(*View).checkHabit, (*Game).changeHabit}, true
	case Buy, Construct, Improve:
		return decree{(*View).checkPurchase, (*Game).spend}, true
	}
	return decree{}, false
}

type deed struct {
	// objection completes a sentence that starts with the first unit's name, or is empty.
	objection func(*View, []*Unit) string
	do        func(*Game, []*piece)
}

func (f *field) deedFor(kind Kind) (deed, bool) {
	switch {
	case kind == LoadCargo && f.layered:
		return deed{(*View).boardingObjection, (*Game).loadHere}, true
	case kind == UnloadCargo && f.layered:
		return deed{(*View).landingObjection, (*Game).landHere}, true
	case kind == LoadCargo:
		return deed{(*View).callingObjection, (*Game).startCalling}, true
	case kind == UnloadCargo:
		return deed{(*View).holdObjection, (*Game).wakeCargo}, true
	case kind == Bomb:
		return deed{(*View).bombingObjection, (*Game).bomb}, true
	case kind == Sweep:
		return deed{(*View).sweepingObjection, (*Game).sweep}, true
	case kind == Disband:
		return deed{(*View).disbandingObjection, (*Game).disband}, true
	}
	return deed{}, false
}

// Check tells why Apply would refuse a command, or gives nil.
func (v *View) Check(command Command) error {
	switch {
	case v.status.Ended:
		return errors.New("the game is over")
	case command.Seat != v.seats[v.seat].Name:
		return fmt.Errorf("this is not the view of %s", command.Seat)
	case !v.Awaits(v.seat) && v.sequencing == Parallel:
		return fmt.Errorf("%s has ended its turn", v.seats[v.seat].Title)
	case !v.Awaits(v.seat):
		return fmt.Errorf("it is the turn of %s, not of %s", v.seats[v.NextSeat()].Title, v.seats[v.seat].Title)
	case command.Kind.is(inSequence) && v.sequencing == Parallel:
		return errors.New("there is no such order in parallel play")
	}
	if d, is := decreeFor(command.Kind); is && d.check != nil {
		return d.check(v, command)
	} else if is {
		return nil
	}
	if !command.Kind.IsOrder() || command.Mode > scenario.Entrenched {
		return errors.New("there is no such order")
	}
	party, err := v.Party(command)
	if err != nil {
		return err
	}
	if u, reason := v.objectionAmong(party, command); reason != "" {
		return fmt.Errorf("%s %s", u.Name, reason)
	}
	return nil
}

// dispatch carries out a checked command.
func (g *Game) dispatch(v *View, command Command) {
	if d, is := decreeFor(command.Kind); is {
		d.do(g, v, command)
		return
	}
	party, _ := v.Party(command)
	if d, is := g.deedFor(command.Kind); is {
		d.do(g, g.piecesOf(party))
		g.pullTriggers()
	} else {
		g.give(g.piecesOf(party), command)
	}
}
