// Package scenario holds what the compiler makes: maps, technologies and scenarios, and their bytes.
// A value that has been compiled or decoded is never changed.
package scenario

import (
	"slices"

	"e2/soundlib"
)

// The limits of a scenario.
const (
	MaxMapSide  = 1000
	MaxTerrains = 256
	MaxTypes    = 1000
	MaxUnits    = 100_000
	MaxSides    = 16
	MaxForces   = 64
	MaxTurns    = 10_000
	MaxOptions  = 16
	MaxSpeed    = 100
	MaxStrength = 100_000
	MaxCost     = 1000
	MaxDistance = 1500
	MaxPoints   = 1_000_000
	// MaxReplacements is the most that one replace action gives.
	MaxReplacements = 10_000
	// MaxMultiplier keeps every score far inside 64 bits.
	MaxMultiplier = 1000
)

// Nobody stands where a side or a force could.
const Nobody = -1

// Scenario is a battle ready to play. Sides, forces and unit types are referred to by their index.
type Scenario struct {
	Name        string      `cbor:"name"`
	Title       string      `cbor:"title,omitempty"`
	Description string      `cbor:"description,omitempty"`
	Credits     Credits     `cbor:"credits,omitzero"`
	Map         *Map        `cbor:"-"`
	Technology  *Technology `cbor:"-"`
	Start       *Moment     `cbor:"start,omitempty"`
	Sides       []Side      `cbor:"sides"`
	Forces      []Force     `cbor:"forces"`
	// TurnOrder lists the forces that are not neutral, if they move one by one. See Seats.
	TurnOrder  []int      `cbor:"turn_order,omitempty"`
	Visibility Visibility `cbor:"visibility,omitempty"`
	// Briefings has an entry for each side.
	Briefings []string `cbor:"briefings"`
	// Control is laid out like the map's cells: a force's index plus one, or 0.
	Control     []uint8         `cbor:"control"`
	Supply      []Location      `cbor:"supply,omitempty"`
	Objectives  []Objective     `cbor:"objectives,omitempty"`
	Units       []Unit          `cbor:"units,omitempty"`
	Production  []Production    `cbor:"production,omitempty"`
	Territories []Territory     `cbor:"territories,omitempty"`
	Exits       []Exit          `cbor:"exits,omitempty"`
	Events      []Event         `cbor:"events,omitempty"`
	Options     []Option        `cbor:"options,omitempty"`
	Victory     Victory         `cbor:"victory"`
	Music       *soundlib.Sound `cbor:"music,omitempty"`
}

// SideIndex finds a side by name, or gives Nobody.
func (s *Scenario) SideIndex(name string) int {
	return slices.IndexFunc(s.Sides, func(side Side) bool { return side.Name == name })
}

// ForceIndex finds a force by name, or gives Nobody.
func (s *Scenario) ForceIndex(name string) int {
	return slices.IndexFunc(s.Forces, func(force Force) bool { return force.Name == name })
}

// SideOf gives a force's side, and Nobody for Nobody.
func (s *Scenario) SideOf(force int) int {
	if force == Nobody {
		return Nobody
	}
	return s.Forces[force].Side
}

// MayStack tells whether units of two forces may be deployed at one location.
func (s *Scenario) MayStack(a, b int) bool {
	return a == b || s.Technology.Stacks != nil && s.SideOf(a) == s.SideOf(b)
}
