package diag

// Code names a kind of mistake. Authors put codes in scripts, so one never changes its meaning.
type Code string

const (
	// Reading.
	Unreadable Code = "unreadable-file"
	Encoding   Code = "encoding"
	PathCase   Code = "path-case"
	Limit      Code = "limit"

	// Internal is a fault of the compiler, not of the source.
	Internal Code = "internal"

	// Shape.
	Syntax      Code = "syntax"
	Braces      Code = "braces"
	UnknownWord Code = "unknown-word"
	Arguments   Code = "arguments"
	OutOfRange  Code = "out-of-range"
	Duplicate   Code = "duplicate"
	Missing     Code = "missing"
	BadTable    Code = "bad-table"
	BadCell     Code = "bad-cell"

	// Names.
	UnknownName   Code = "unknown-name"
	ReservedName  Code = "reserved-name"
	AmbiguousName Code = "ambiguous-name"
	Cycle         Code = "cycle"
	WrongType     Code = "wrong-type"

	// Maps and art.
	RaggedRow    Code = "ragged-row"
	UnknownGlyph Code = "unknown-glyph"
	UnknownTile  Code = "unknown-tile"
	NotImported  Code = "not-imported"
	OffMap       Code = "off-map"
	BadArea      Code = "bad-area"
	DiagonalLeg  Code = "diagonal-leg"
	NotAdjacent  Code = "not-adjacent"
	BadColor     Code = "bad-color"
	BadPicture   Code = "bad-picture"

	// Sounds.
	BadSound      Code = "bad-sound"
	SoundFallback Code = "sound-fallback"

	// Scenarios.
	BadDate      Code = "bad-date"
	NotOnLand    Code = "not-on-land"
	CannotStand  Code = "cannot-stand"
	Stacking     Code = "stacking"
	NotAvailable Code = "not-available"
	NoEnding     Code = "no-ending"
	NoUnits      Code = "no-units"
	ControlLeak  Code = "control-leak"

	// Playability.
	Unreachable       Code = "unreachable-objective"
	Immobile          Code = "immobile-unit"
	StartsUnsupplied  Code = "starts-unsupplied"
	StartsDemoralized Code = "starts-demoralized"
	NoSupplySource    Code = "no-supply-source"
	LateEvent         Code = "late-event"
	IdleReplacements  Code = "unused-replacements"
	HopelessGoal      Code = "unreachable-points"
	ClosedTerrain     Code = "closed-terrain"
	IdleEdge          Code = "idle-edge"
	Invulnerable      Code = "invulnerable-unit"
	Harmless          Code = "harmless-unit"
	UnusableTransit   Code = "unusable-transit"
	RoadGap           Code = "road-gap"
	RoadsTouch        Code = "roads-touch"
	HoldsAtStart      Code = "holds-at-start"
	EarlyEvent        Code = "early-event"
	Unconquerable     Code = "unconquerable"
	IdleFigure        Code = "idle-figure"
	NoWay             Code = "no-way"
	SameColor         Code = "same-color"
	OpaqueIcon        Code = "opaque-icon"
	LostReinforcement Code = "lost-reinforcement"
	ShortRow          Code = "short-row"
	BadAllow          Code = "bad-allow"
	Classic           Code = "classic"

	// Tests.
	StepOrder  Code = "step-order"
	TestFailed Code = "test-failed"
)
