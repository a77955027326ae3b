package engine

import "e2/engine/scenario"

// EventKind says what happened.
type EventKind uint8

// These events are about the unit that Unit, Name, Type, Force and Side describe, at At.
const (
	Moved        EventKind = iota + 1 // one step, from From
	Retreated                         // one step, from From
	Attacked                          // the unit at From attacked At; in a volley Amount units did
	Fired                             // the unit at From fired on At
	Damaged                           // it fought or was hit, and lost Amount
	Destroyed                         //
	Demoralized                       //
	Rallied                           //
	CutOff                            // it is out of supply
	Resupplied                        //
	ModeChanged                       // to the mode named by Text
	Sighted                           // it is seen better than it was
	Arrived                           //
	Withdrew                          //
	Replenished                       // it took Amount replacements
	Halted                            // it ran into an enemy, or the zone of one, at At and keeps its order
	OrderDropped                      // Text, which follows its name, says why
	Exited                            // it marched off the map, for Amount points
	Transferred                       // it goes over to the force whose title is Text
	Resisted                          // it meets a duel, or is one of several defenders and strikes back for Amount, in a volley its hits; no side sees this
	Built                             // its city has finished it
	Boarded                           // the carrier named by Text
	Woke                              // it has dropped its orders; Text, which follows its name, says why
	TurnedBack                        // it has only enough fuel to get home
	Crashed                           // it has run out of fuel or had nowhere to land, and is about to be destroyed or spent
	Garrisoned                        // the unit at From has become the garrison of the city At
	Landed                            // it has left its carrier
	ShotDown                          // flak has hit it, and it is about to be destroyed
	Swept                             // it and those with it have searched their location, and found Amount units
	Bombed                            // it and those with it have destroyed Amount hundredths of the territory's next production
	Aimed                             // it is one of a volley's attackers, and Amount is its hits; no side sees this
)

// These events are about no unit.
const (
	TurnBegan          EventKind = iota + 64 // Amount is the turn
	OrdersAwaited                            // from Seat
	WeatherChanged                           // Text is its label, and Name that of its area unless it is everywhere
	Announced                                // Text is the scenario's message
	Awarded                                  // Amount points to Side
	ObjectiveTaken                           // At, by Side
	MapChanged                               //
	ReinforcementsLost                       // Amount units of Force could not come to At
	ReinforcementsWait                       // Amount units of Force wait until they can come to At
	PlanGiven                                // Plan, to Side
	EventFired                               // the scenario's Events[Amount], if it has a name or was not certain; Text is the name or the cue; no side sees this
	GameEnded                                // Side has won, or Nobody; Text is the level
	Resigned                                 // Seat has left the game
	CityTaken                                // At, by Side and Force, which are Nobody after a blast; Amount is the former force, or Nobody
	Conquered                                // Side has lost its last city, and is out
	Detonated                                // a blast at At, with a radius of Amount hundredths
	Produced                                 // Force has run its production cycle, and has Amount hundredths in stock
	Granted                                  // Amount resources to Force
	Constructed                              // Force has built the installation named by Text at At
	Wrecked                                  // bombs have destroyed the installation named by Text at At
	Improved                                 // the multiple of Force named by Text is now Amount hundredths
)

// IsAboutUnit tells the events that describe one.
func (k EventKind) IsAboutUnit() bool { return k < TurnBegan }

// Event is something that happened, as the game knows it. For gives what a seat knows of it.
type Event struct {
	Kind       EventKind
	Unit       scenario.UnitID
	Name       string
	Type       int
	Force      int
	Side, Seat int
	From, At   scenario.Location
	Amount     int
	Text       string
	Plan       *Plan
	// Follows marks the step of a unit that goes with the one before it.
	Follows bool
	// SeenBy saw it in full, and GlimpsedBy saw it happen to a contact.
	SeenBy, GlimpsedBy Seats
}

// For gives the event as a seat saw it, if it did. An event about a contact has no Unit, no Name and the Type -1.
func (e Event) For(seat int) (Event, bool) {
	switch {
	case e.SeenBy.Has(seat):
		e.SeenBy, e.GlimpsedBy = only(seat), 0
		return e, true
	case e.GlimpsedBy.Has(seat):
		return Event{Kind: e.Kind, Type: -1, Force: e.Force, Side: e.Side, From: e.From, At: e.At, Follows: e.Follows, GlimpsedBy: only(seat)}, true
	}
	return Event{}, false
}

// showsFromAfar tells the events that can be made out on a unit that is only detected.
func (k EventKind) showsFromAfar() bool {
	return k == Moved || k == Retreated || k == Destroyed || k == Sighted || k == Arrived || k == Withdrew || k == Exited
}

func (g *Game) emit(e Event, to Seats) {
	e.SeenBy = to
	g.events = append(g.events, e)
}

// emitAbout tells each of the seats as much as its sighting of the unit allows.
func (g *Game) emitAbout(p *piece, e Event, to Seats) {
	e.Unit, e.Name, e.Type, e.Force, e.Side = p.ID, p.Name, p.Type, p.Force, g.SideOf(&p.Unit)
	if e.Kind != Attacked && e.Kind != Fired && e.Kind != Halted && e.Kind != Garrisoned {
		e.At = p.At
	}
	if e.Kind.showsFromAfar() {
		e.GlimpsedBy = to & p.Detected &^ p.Identified
	}
	g.emit(e, to&p.Identified)
}

func (g *Game) report(p *piece, e Event) { g.emitAbout(p, e, everyone) }

func (g *Game) reportPrivately(p *piece, e Event) { g.emitAbout(p, e, only(g.commanders[p.Force])) }

func (g *Game) drainEvents() []Event {
	events := g.events
	g.events = nil
	return events
}
