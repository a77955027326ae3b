package scenario

// ActionKind is the word that starts an action.
type ActionKind string

const (
	ChangeWeather ActionKind = "weather"    // Weather; Areas and Text, their name, unless it is everywhere
	Replace       ActionKind = "replace"    // Force, Points, Pool
	Reinforce     ActionKind = "reinforce"  // Force, At, Entry, Units
	Message       ActionKind = "message"    // Side or Nobody for all, Text
	Award         ActionKind = "award"      // Side, Points
	Grant         ActionKind = "grant"      // Force, Points
	Withdraw      ActionKind = "withdraw"   // Text, the name of a unit or a formation
	Damage        ActionKind = "damage"     // Points; Text as for Withdraw, or else Areas
	Transfer      ActionKind = "transfer"   // Text as for Withdraw; Force
	Fill          ActionKind = "fill"       // Text, the terrain's name; Areas
	Erase         ActionKind = "erase"      // Network, Areas
	BuildRoad     ActionKind = "road"       // Route
	BuildEdge     ActionKind = "edge"       // Text, the kind's name; Route, in pairs of an outer and an inner neighbour
	EraseEdge     ActionKind = "erase_edge" // as for BuildEdge
	Claim         ActionKind = "control"    // Force; Areas, or with none the region enclosed around At
	Reveal        ActionKind = "reveal"     // Side, Areas
	GivePlan      ActionKind = "plan"       // Who, Stance, Areas
	Win           ActionKind = "win"        // Side; Text, the level of victory, if it is named
	If            ActionKind = "if"         // Condition, Actions
	After         ActionKind = "after"      // Turns, Actions
)

// ChangesMap tells the kinds that repaint the ground.
func (k ActionKind) ChangesMap() bool {
	return k == Fill || k == Erase || k == BuildRoad || k.changesEdges()
}

func (k ActionKind) changesEdges() bool { return k == BuildEdge || k == EraseEdge }

// Action is something that the scenario does to a game. Each kind uses the fields listed beside it.
type Action struct {
	Kind    ActionKind `cbor:"kind"`
	Side    int        `cbor:"side,omitempty"`
	Force   int        `cbor:"force,omitempty"`
	Points  int        `cbor:"points,omitempty"`
	Text    string     `cbor:"text,omitempty"`
	Weather *Weather   `cbor:"weather,omitempty"`
	Pool    Pool       `cbor:"pool,omitempty"`
	At      Location   `cbor:"at,omitzero"`
	Entry   Admission  `cbor:"entry,omitempty"`
	Units   []Unit     `cbor:"units,omitempty"`
	Network Network    `cbor:"network,omitempty"`
	Areas   Areas      `cbor:"areas,omitempty"`
	// Route holds a road's corners. Each leg is horizontal or vertical, or on hexes a single step.
	Route     []Location `cbor:"route,omitempty"`
	Who       Who        `cbor:"who,omitzero"`
	Stance    Stance     `cbor:"stance,omitempty"`
	Condition *Expr      `cbor:"condition,omitempty"`
	Turns     int        `cbor:"turns,omitempty"`
	Actions   []Action   `cbor:"actions,omitempty"`
}

// Admission says what reinforcements do if their side does not control their location.
type Admission string

const (
	Regardless     Admission = ""
	IfControlled   Admission = "if_controlled"   // they are lost
	WhenControlled Admission = "when_controlled" // they wait
)

// Stance is what a plan asks of the computer.
type Stance string

const (
	Assault Stance = "attack" // take the area
	Defend  Stance = "defend" // stand in it
	Screen  Stance = "delay"  // stand in it, but give ground rather than be destroyed
	Avoid   Stance = "avoid"  // keep out of it
	NoPlan  Stance = "none"   // drop the earlier plans; it has no areas
)

var stances = []Stance{Assault, Defend, Screen, Avoid, NoPlan}

// Ground gives the locations that a fill, an erase or a road changes.
func (a *Action) Ground() Areas {
	if a.Kind != BuildRoad {
		return a.Areas
	}
	legs := make(Areas, len(a.Route))
	for i, corner := range a.Route {
		if last := a.Route[max(i-1, 0)]; last.X == corner.X || last.Y == corner.Y {
			legs[i] = Rectangle(last, corner)
		} else {
			legs[i] = Area{From: corner, To: corner}
		}
	}
	return legs
}
