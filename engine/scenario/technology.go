package scenario

import (
	"slices"

	"e2/iconlib"
	"e2/soundlib"
)

// Technology is an era's rules, unit types and charts.
type Technology struct {
	Name        string     `cbor:"name"`
	Title       string     `cbor:"title,omitempty"`
	Description string     `cbor:"description,omitempty"`
	Credits     Credits    `cbor:"credits,omitzero"`
	TurnLength  TurnLength `cbor:"turn_length"`
	Rules       Rules      `cbor:"rules"`
	Detect      Fixed      `cbor:"detect"`
	Identify    Fixed      `cbor:"identify"`
	Combat      Combat     `cbor:"combat"`
	Stack       int        `cbor:"stack"`
	// LevelDiagonals makes a diagonal step cost no more than a straight one.
	LevelDiagonals bool        `cbor:"level_diagonals,omitempty"`
	Cities         *Cities     `cbor:"cities,omitempty"`
	Economy        *Economy    `cbor:"economy,omitempty"`
	Stacks         *Stacks     `cbor:"stacks,omitempty"`
	Wake           WakeReasons `cbor:"wake,omitempty"`
	// Sides and Forces are offered to scenarios; a game uses the scenario's.
	Sides  []Side     `cbor:"sides,omitempty"`
	Forces []Force    `cbor:"forces,omitempty"`
	Types  []UnitType `cbor:"types,omitempty"`
	// Bases are the abstract unit types, which others extend and no unit has. Their figures may be incomplete.
	Bases []UnitType `cbor:"bases,omitempty"`
	// Cells are the charts as written, since what a terrain inherits is known only beside a map. See Charts.
	Cells []Cell         `cbor:"cells,omitempty"`
	Icons []iconlib.Icon `cbor:"icons,omitempty"`
	// Art is sorted by library, and Sounds by name.
	Art    []ArtCredit      `cbor:"art,omitempty"`
	Sounds []soundlib.Sound `cbor:"sounds,omitempty"`
	// Terrains are the author's own that the charts name, and their ancestors. A game goes by the map's.
	Terrains []Terrain `cbor:"terrains,omitempty"`
	// EdgeKinds are likewise the author's own that the charts name.
	EdgeKinds []EdgeKind `cbor:"edge_kinds,omitempty"`
	// Stated lists, sorted, what the source spelled out where it could have been inherited or worked out, such as
	// "unit guards speed". That decides what follows a change when the technology is extended. A scenario's has none.
	Stated []string `cbor:"stated,omitempty"`
}

// Rules are the optional rules in force.
type Rules struct {
	Sighting bool `cbor:"sighting,omitempty"`
	Supply   bool `cbor:"supply,omitempty"`
	Morale   bool `cbor:"morale,omitempty"`
	// Exploration hides the map until it is seen, and Memory keeps enemies on it where they were last seen.
	Exploration bool `cbor:"exploration,omitempty"`
	Memory      bool `cbor:"memory,omitempty"`
}

// Combat holds the figures that every fight shares.
type Combat struct {
	Effectiveness int `cbor:"effectiveness"`
	Variance      int `cbor:"variance"`
	Entrenched    int `cbor:"entrenched"`
	Transit       int `cbor:"transit"`
	Disorder      int `cbor:"disorder"`
	Retreat       int `cbor:"retreat"`
	Fatigue       int `cbor:"fatigue"`
	Recovery      int `cbor:"recovery"`
	// Duel makes a combat alternate hits to the death, in place of one exchange of blows.
	Duel bool `cbor:"duel,omitempty"`
	// Volley makes it one shot from every unit on both sides, each with its chance to destroy one.
	Volley bool `cbor:"volley,omitempty"`
}

// Side is a party that wins or loses together.
type Side struct {
	Name  string `cbor:"name"`
	Title string `cbor:"title,omitempty"`
	// Neutral sides give no orders and cannot win.
	Neutral bool `cbor:"neutral,omitempty"`
}

// Force is an army on a side.
type Force struct {
	Name       string `cbor:"name"`
	Title      string `cbor:"title,omitempty"`
	Side       int    `cbor:"side"`
	Color      Color  `cbor:"color"`
	Efficiency int    `cbor:"efficiency,omitempty"`
	// Production modifies the work of its cities.
	Production int `cbor:"production,omitempty"`
	// Means is nil unless they differ from UsualMeans.
	Means *Means `cbor:"means,omitempty"`
}

// UnitType holds a type's figures, inherited ones included.
type UnitType struct {
	Name   string `cbor:"name"`
	Title  string `cbor:"title,omitempty"`
	Parent string `cbor:"parent,omitempty"`
	Abbrev string `cbor:"abbrev,omitempty"`
	// Icon names one of the technology's icons. Without one the counter shows Abbrev.
	Icon        string     `cbor:"icon,omitempty"`
	Class       Class      `cbor:"class,omitempty"`
	Speed       int        `cbor:"speed"`
	Strength    int        `cbor:"strength"`
	KillLevel   int        `cbor:"kill_level,omitempty"`
	MoraleBreak int        `cbor:"morale_break,omitempty"`
	Zone        bool       `cbor:"zoc,omitempty"`
	Supplies    bool       `cbor:"supplies,omitempty"`
	Entrench    bool       `cbor:"entrench,omitempty"`
	Transit     *Transit   `cbor:"transit,omitempty"`
	Fire        *Fire      `cbor:"fire,omitempty"`
	Sounds      UnitSounds `cbor:"sounds,omitzero"`

	// Sight stands for both of the technology's ranges unless it is 0.
	Sight Fixed `cbor:"sight,omitempty"`
	// CrippledSpeed is the most that it has at half its strength or less, unless it is 0.
	CrippledSpeed int      `cbor:"crippled_speed,omitempty"`
	Captures      bool     `cbor:"captures,omitempty"`
	Bombards      bool     `cbor:"bombards,omitempty"`
	Build         *Build   `cbor:"build,omitempty"`
	Duelist       *Duelist `cbor:"duelist,omitempty"`
	Hold          *Hold    `cbor:"hold,omitempty"`
	Fuel          *Fuel    `cbor:"fuel,omitempty"`
	Missile       *Missile `cbor:"missile,omitempty"`

	// Price is 0 for a type that cannot be bought.
	Price int `cbor:"price,omitempty"`
	// Attack and Defense are its chances in percent to hit in a volley.
	Attack  int `cbor:"attack,omitempty"`
	Defense int `cbor:"defense,omitempty"`
	// Weight is the room that it takes in a hold, and 0 stands for 1.
	Weight      int  `cbor:"weight,omitempty"`
	FirstStrike bool `cbor:"first_strike,omitempty"`
	Stealthy    bool `cbor:"stealthy,omitempty"`
	MustLand    bool `cbor:"must_land,omitempty"`
	// Sweeps is its chance in percent of finding each stealthy unit, and Bombs the most resources that its raid destroys.
	Sweeps int `cbor:"sweeps,omitempty"`
	Bombs  int `cbor:"bombs,omitempty"`
}

// Transit is how a type travels in transit mode.
type Transit struct {
	Speed int    `cbor:"speed"`
	Class Class  `cbor:"class,omitempty"`
	Icon  string `cbor:"icon,omitempty"`
}

// Fire is a type's ranged weapon.
type Fire struct {
	Kind      string `cbor:"kind"`
	Strength  int    `cbor:"strength"`
	Range     Fixed  `cbor:"range"`
	Accuracy  int    `cbor:"accuracy"`
	Cost      Fixed  `cbor:"cost"`
	Depletion int    `cbor:"depletion,omitempty"`
}

// Mode is a unit's posture.
type Mode uint8

const (
	Standard Mode = iota
	InTransit
	Entrenched
)

func (m Mode) String() string { return [...]string{"standard", "transit", "entrenched"}[m] }

// HasMode tells whether units of the type can take the mode.
func (t *UnitType) HasMode(mode Mode) bool {
	return mode == Standard || mode == InTransit && t.Transit != nil || mode == Entrenched && t.Entrench
}

// SpeedIn gives the points a turn in a mode that the type has.
func (t *UnitType) SpeedIn(mode Mode) int {
	if mode == InTransit {
		return t.Transit.Speed
	}
	return t.Speed
}

// ClassIn gives the class that weather goes by in a mode that the type has.
func (t *UnitType) ClassIn(mode Mode) Class {
	if mode == InTransit {
		return t.Transit.Class
	}
	return t.Class
}

// MaxFireStrength is 0 for a type that cannot fire.
func (t *UnitType) MaxFireStrength() int {
	if t.Fire == nil {
		return 0
	}
	return t.Fire.Strength
}

// TypeIndex finds a unit type by name, or gives -1.
func (t *Technology) TypeIndex(name string) int {
	for i := range t.Types {
		if t.Types[i].Name == name {
			return i
		}
	}
	return -1
}

// AllTypes lists Types and then Bases.
func (t *Technology) AllTypes() []UnitType {
	if len(t.Bases) == 0 {
		return t.Types
	}
	return slices.Concat(t.Types, t.Bases)
}

// KindIndex finds a unit type by name among AllTypes, or gives -1.
func (t *Technology) KindIndex(name string) int {
	if base := slices.IndexFunc(t.Bases, func(base UnitType) bool { return base.Name == name }); base >= 0 {
		return len(t.Types) + base
	}
	return t.TypeIndex(name)
}

// IconOf gives the icon that a type shows in a mode that it has, or nil.
func (t *Technology) IconOf(unitType int, mode Mode) *iconlib.Icon {
	name := t.Types[unitType].Icon
	if mode == InTransit && t.Types[unitType].Transit.Icon != "" {
		name = t.Types[unitType].Transit.Icon
	}
	if i := slices.IndexFunc(t.Icons, func(icon iconlib.Icon) bool { return icon.Name == name }); i >= 0 {
		return &t.Icons[i]
	}
	return nil
}
