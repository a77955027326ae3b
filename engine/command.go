package engine

import (
	"e2/engine/scenario"
)

// Kind says what a command or an order is.
type Kind uint8

const (
	Move        Kind = iota + 1 // to At, fighting whoever is there
	Attack                      // one combat against the adjacent location At
	Pursue                      // hunt an enemy Target, or escort a friendly one
	Patrol                      // through Route and back to the start, for ever
	Fire                        // at Target, or if that is 0 at the location At
	ChangeMode                  // to Mode
	Guard                       // stay until cleared
	Hold                        // stay for this turn, in sequential play
	Delay                       // wait for one point, in parallel play
	Flee                        // never commanded: it is what demoralized units do
	Clear                       // drop the unit's orders, but for the first Keep
	Resume                      // go on with the standing order now, in sequential play
	EndTurn                     // the seat has given its orders
	Resign                      // the seat leaves the game
	GoHome                      // to the nearest city, or for a unit with fuel to the nearest city or carrier
	Head                        // straight on, in the direction of At; this launches a missile
	Wander                      // at random
	Explore                     // to the nearest unexplored ground, again and again
	Sentry                      // stay until an enemy is in sight
	LoadCargo                   // call those nearby aboard, until it is full
	UnloadCargo                 // wake the cargo
	Bomb                        // the enemy territory beneath
	Sweep                       // search for stealthy units
	Disband                     // leave the game
	Build                       // the city At builds Type
	FlightPath                  // aircraft that land in the city At go on to Route[0], or with no Route nowhere
	Berserk                     // the seat's idle units explore, if On
	WakeFor                     // the seat's units wake for the reasons Wake
	Buy                         // one unit of Type, in the territory At
	Construct                   // the installation named by Type, in the territory At
	Improve                     // the multiple named by Type, of Force or else of the seat's first force
)

// traits are what the rules need to know of a Kind.
type traits uint8

const (
	forUnits   traits = 1 << iota // it is given to a unit, and not by a seat for itself
	forStacks                     // several units may take it together
	standing                      // it can be among a unit's Orders
	walking                       // it is carried out in steps across the map
	effortless                    // it needs no movement points
	inSequence                    // parallel play does not have it

	lasting = forUnits | standing
)

var kinds = [...]struct {
	name string
	traits
}{
	Move:        {"move", lasting | forStacks | walking},
	Attack:      {"attack", lasting | forStacks | walking},
	Pursue:      {"pursue", lasting | walking},
	Patrol:      {"patrol", lasting | walking},
	Fire:        {"fire", lasting},
	ChangeMode:  {"mode", lasting},
	Guard:       {"guard", lasting | forStacks | effortless},
	Hold:        {"hold", forUnits | forStacks | effortless},
	Delay:       {"delay", lasting},
	Flee:        {"flee", standing | walking},
	Clear:       {"clear", forUnits | forStacks | effortless},
	Resume:      {"resume", forUnits},
	EndTurn:     {"end turn", 0},
	Resign:      {"resign", 0},
	GoHome:      {"home", lasting | walking | inSequence},
	Head:        {"head", lasting | walking | inSequence},
	Wander:      {"wander", lasting | walking | inSequence},
	Explore:     {"explore", lasting | walking | inSequence},
	Sentry:      {"sentry", lasting | forStacks | effortless | inSequence},
	LoadCargo:   {"load", lasting | forStacks | effortless | inSequence},
	UnloadCargo: {"unload", forUnits | forStacks | effortless | inSequence},
	Bomb:        {"bomb", forUnits | forStacks | effortless | inSequence},
	Sweep:       {"sweep", forUnits | forStacks | effortless | inSequence},
	Disband:     {"disband", forUnits | forStacks | effortless | inSequence},
	Build:       {"build", inSequence},
	FlightPath:  {"flight_path", inSequence},
	Berserk:     {"berserk", inSequence},
	WakeFor:     {"wake", inSequence},
	Buy:         {"buy", inSequence},
	Construct:   {"construct", inSequence},
	Improve:     {"improve", inSequence},
}

func (k Kind) is(wanted traits) bool { return int(k) < len(kinds) && kinds[k].traits&wanted != 0 }

// IsOrder tells the kinds that are given to a unit.
func (k Kind) IsOrder() bool { return k.is(forUnits) }

func (k Kind) String() string { return kinds[k].name }

// ParseKind is the inverse of String, and gives 0 for any other word.
func ParseKind(word string) Kind {
	for kind := range kinds {
		if kinds[kind].name == word {
			return Kind(kind)
		}
	}
	return 0
}

// Command is what a seat tells the game. Each kind uses Seat, Unit and With (if it is an order), and the fields named beside it.
type Command struct {
	Kind Kind            `cbor:"kind"`
	Seat string          `cbor:"seat"`
	Unit scenario.UnitID `cbor:"unit,omitempty"`
	// With are the others of a stack that take the order too.
	With   []scenario.UnitID    `cbor:"with,omitempty"`
	At     scenario.Location    `cbor:"at,omitzero"`
	Target scenario.UnitID      `cbor:"target,omitempty"`
	Route  []scenario.Location  `cbor:"route,omitempty"`
	Mode   scenario.Mode        `cbor:"mode,omitempty"`
	Keep   int                  `cbor:"keep,omitempty"`
	Type   string               `cbor:"type,omitempty"`
	Force  string               `cbor:"force,omitempty"`
	On     bool                 `cbor:"on,omitempty"`
	Wake   scenario.WakeReasons `cbor:"wake,omitempty"`
}
