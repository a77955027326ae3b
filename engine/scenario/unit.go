package scenario

import (
	"cmp"
	"slices"
)

// Unit is a unit as deployed, or as it will arrive near At.
type Unit struct {
	// Name is empty where the author gave none. See Roster.
	Name         string   `cbor:"name,omitempty"`
	Type         int      `cbor:"type"`
	Force        int      `cbor:"force"`
	At           Location `cbor:"at"`
	Strength     int      `cbor:"strength"`
	FireStrength int      `cbor:"fire_strength,omitempty"`
	Mode         Mode     `cbor:"mode,omitempty"`
	Size
	// Formations are those that it belongs to, the largest first.
	Formations []string       `cbor:"formations,omitempty"`
	Order      *StandingOrder `cbor:"order,omitempty"`
	// If asks about options. See Scenario.With.
	If *Expr `cbor:"if,omitempty"`
}

// Size holds the figures that a unit has in place of its type's. Read them with MaxStrength and MoraleBreak.
type Size struct {
	OwnStrength    int  `cbor:"max_strength,omitempty"`
	OwnMoraleBreak *int `cbor:"morale_break,omitempty"`
}

// MaxStrength is the greatest strength of a unit of this size and type.
func (s Size) MaxStrength(kind *UnitType) int { return cmp.Or(s.OwnStrength, kind.Strength) }

// MoraleBreak is the break point of a unit of this size and type.
func (s Size) MoraleBreak(kind *UnitType) int {
	if s.OwnMoraleBreak != nil {
		return *s.OwnMoraleBreak
	}
	return kind.MoraleBreak
}

// StandingOrder is the order that a unit has when it enters the game.
type StandingOrder struct {
	// Kind is one of OrderKinds.
	Kind string `cbor:"kind"`
	// Route holds a move's destination or a patrol's corners.
	Route []Location `cbor:"route,omitempty"`
	// Target names whom it pursues.
	Target string `cbor:"target,omitempty"`
}

// OrderKinds are the words of the standing orders.
func OrderKinds() []string { return []string{"guard", "move", "patrol", "pursue"} }

// Who stands for some units: those of a side, a force or a formation, or a single one.
type Who struct {
	// Kind is SideConstant, ForceConstant or TroopsConstant.
	Kind string `cbor:"kind"`
	Name string `cbor:"name"`
}

// String spells it as source does.
func (w Who) String() string { return (&Expr{Op: w.Kind, Name: w.Name}).String() }

// Includes tells whether a unit with this force, name and formations is one of those meant.
func (s *Scenario) Includes(who Who, force int, name string, formations []string) bool {
	switch who.Kind {
	case SideConstant:
		return s.Sides[s.Forces[force].Side].Name == who.Name
	case ForceConstant:
		return s.Forces[force].Name == who.Name
	}
	return name == who.Name || slices.Contains(formations, who.Name)
}
