package scenario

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
func Daylight() Weather { return Weather{Kind: "day", Label: "Day"} }

// Front is the weather of a named area, while it differs from that elsewhere.
type Front struct {
	Name    string  `cbor:"name"`
	Areas   Areas   `cbor:"areas"`
	Weather Weather `cbor:"weather"`
}
