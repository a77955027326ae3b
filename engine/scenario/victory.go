package scenario

import "slices"

// Objective is a location worth points to the side that controls it.
type Objective struct {
	At      Location `cbor:"at"`
	Points  int      `cbor:"points"`
	PerTurn bool     `cbor:"per_turn,omitempty"`
	// For names the only side that it pays, and is empty if it pays any.
	For string `cbor:"for,omitempty"`
	// If asks about options. See Scenario.With.
	If *Expr `cbor:"if,omitempty"`
}

// Pays tells whether an objective is worth its points to a side.
func (s *Scenario) Pays(objective Objective, side int) bool {
	return objective.For == "" || objective.For == s.Sides[side].Name
}

// Exit is where some units may march off the map, each for so many points.
type Exit struct {
	Who    Who   `cbor:"who"`
	Areas  Areas `cbor:"areas"`
	Points int   `cbor:"points,omitempty"`
	// If asks about options. See Scenario.With.
	If *Expr `cbor:"if,omitempty"`
}

// Victory says when the game ends and how it is scored. Turns and Points are 0 where they do not end it.
type Victory struct {
	Turns  int `cbor:"turns,omitempty"`
	Points int `cbor:"points,omitempty"`
	// Conquest puts out a side that loses its last city. The last one left wins.
	Conquest bool `cbor:"conquest,omitempty"`
	// Capitals, unless 0, is how many of its enemies' a side wins by holding.
	Capitals int `cbor:"capitals,omitempty"`
	// Scoring has an entry for each side.
	Scoring []Scoring `cbor:"scoring"`
	// Values has an entry for each unit type.
	Values []int `cbor:"values"`
	// Levels are sorted by lead, the greatest first.
	Levels []Level `cbor:"levels,omitempty"`
}

// Scoring holds a side's multipliers.
type Scoring struct {
	Objectives int `cbor:"objectives"`
	Control    int `cbor:"control"`
	Kills      int `cbor:"kills"`
	// Territories is 0 without an economy.
	Territories int `cbor:"territories,omitempty"`
}

// Level is a degree of victory, and the lead over the next best side that it takes.
type Level struct {
	Name string `cbor:"name"`
	Lead int    `cbor:"lead"`
}

// Margin is the smallest lead that wins.
func (v *Victory) Margin() int64 {
	if len(v.Levels) == 0 {
		return 1
	}
	return int64(v.Levels[len(v.Levels)-1].Lead)
}

// LevelFor names the level of a side that has won with a lead, which is at least the lowest. It is "" without levels.
func (v *Victory) LevelFor(lead int64) string {
	if i := slices.IndexFunc(v.Levels, func(level Level) bool { return max(lead, v.Margin()) >= int64(level.Lead) }); i >= 0 {
		return v.Levels[i].Name
	}
	return ""
}

// HasLevel tells whether a level has the name.
func (v *Victory) HasLevel(name string) bool {
	return slices.ContainsFunc(v.Levels, func(level Level) bool { return level.Name == name })
}
