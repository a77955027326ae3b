package scenario

import "iter"

// Scheduled holds actions for the turns First, First+Every, … up to Last.
type Scheduled struct {
	First   int      `cbor:"first"`
	Last    int      `cbor:"last"`
	Every   int      `cbor:"every"`
	Actions []Action `cbor:"actions"`
}

// FallsOn tells whether the actions happen on a turn.
func (s *Scheduled) FallsOn(turn int) bool {
	return turn >= s.First && turn <= s.Last && (turn-s.First)%s.Every == 0
}

// Trigger holds actions that happen once, as soon as a condition holds.
type Trigger struct {
	When    Expr     `cbor:"when"`
	Actions []Action `cbor:"actions"`
}

// ActionKind is the word that starts an action.
type ActionKind string

const (
	ChangeWeather ActionKind = "weather"   // Weather
	Replace       ActionKind = "replace"   // Force, Points, Pool
	Reinforce     ActionKind = "reinforce" // Force, At, IfControlled, Units
	Message       ActionKind = "message"   // Side or Nobody for all, Text
	Award         ActionKind = "award"     // Side, Points
	Withdraw      ActionKind = "withdraw"  // Text, the unit's name
	Fill          ActionKind = "fill"      // Text, the terrain's name; Areas
	Erase         ActionKind = "erase"     // Network, Areas
	Win           ActionKind = "win"       // Side
)

// Action is something that the scenario does to a game. Each kind uses the fields listed beside it.
type Action struct {
	Kind         ActionKind `cbor:"kind"`
	Side         int        `cbor:"side,omitempty"`
	Force        int        `cbor:"force,omitempty"`
	Points       int        `cbor:"points,omitempty"`
	Text         string     `cbor:"text,omitempty"`
	Weather      *Weather   `cbor:"weather,omitempty"`
	Pool         Pool       `cbor:"pool,omitempty"`
	At           Location   `cbor:"at,omitzero"`
	IfControlled bool       `cbor:"if_controlled,omitempty"`
	Units        []Unit     `cbor:"units,omitempty"`
	Network      Network    `cbor:"network,omitempty"`
	Areas        []Area     `cbor:"areas,omitempty"`
}

// Pool says who may take replacements, and for which strength.
type Pool uint8

const (
	GeneralPool Pool = iota
	LandPool
	SeaPool
	FirePool
)

// PoolNames are the words for the pools, in their order.
var PoolNames = []string{"general", "land", "sea", "fire"}

// Weather is a kind of weather and its modifiers.
type Weather struct {
	Kind     string `cbor:"kind"`
	Label    string `cbor:"label,omitempty"`
	Attack   int    `cbor:"attack,omitempty"`
	Defend   int    `cbor:"defend,omitempty"`
	Fire     int    `cbor:"fire,omitempty"`
	LandMove int    `cbor:"land_move,omitempty"`
	SeaMove  int    `cbor:"sea_move,omitempty"`
	Sighting int    `cbor:"sighting,omitempty"`
}

// Daylight is the weather that a game starts in.
var Daylight = Weather{Kind: "day", Label: "Day"}

// Actions yields every action of the timetable and the triggers.
func (s *Scenario) Actions() iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		each := func(actions []Action) bool {
			for i := range actions {
				if !yield(&actions[i]) {
					return false
				}
			}
			return true
		}
		for i := range s.Timetable {
			if !each(s.Timetable[i].Actions) {
				return
			}
		}
		for i := range s.Triggers {
			if !each(s.Triggers[i].Actions) {
				return
			}
		}
	}
}
