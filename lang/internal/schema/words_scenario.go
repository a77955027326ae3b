package schema

import "e2/engine/scenario"

// Scenario is the body of a scenario.
var Scenario = &Block{Name: "a scenario", Words: []*Word{
	reference("map", Map),
	reference("technology", Technology),
	description,
	perName("briefing", "What one side is told before the game.", name("SIDE"), text("Text")),
	setting("start", text("1863-07-01 06:00"), "", "The date of turn 1, with or without a time. `\"1 July 1863\"`, `\"July 1, 1863\"` and `\"2 August 216 BC\"` work too."),
	side,
	many("control", "The land that a force holds at the start. `fill` claims the region that the force's locations and the map's edge enclose.",
		name("FORCE"), area.repeated()).or(name("FORCE"), location.after("fill")),
	many("supply", "Land that supplies whichever side controls it.", location.repeated()),
	perName("objective", "Land that is worth points to the side that controls it.", location, whole("POINTS", 0, scenario.MaxPoints), choice("WHEN", "per_turn", "at_end")),
	many("deploy", "A force's units at the start.", name("FORCE"), fromCSV).with(Deployment),
	many("turn", "Actions for a turn, or for every Nth turn of a range.", Arg{Name: "TURNS", Kind: Turns}, whole("N", 1, scenario.MaxTurns).after("every").optional()).needs(Actions),
	many("when", "Actions that happen once, as soon as the condition holds.", Arg{Name: "CONDITION", Kind: Condition}).needs(Actions),
	group("victory", victory, "The ending and the scoring. `turns`, `points` or a `win` action is required."),
}}

// reference is a statement that names a declaration, extends it on the spot or declares an unnamed one.
func reference(word string, block *Block) *Word {
	return &Word{
		Name: word, Args: args(name("NAME").optional()), Block: block, Required: true,
		Doc: "Names the " + word + ". With a block, extends it on the spot; with only a block, declares an unnamed one.",
	}
}

// Deployment lists units and where they stand.
var Deployment = &Block{
	Name:  "a deployment",
	Entry: many("", "A unit. One with no name gets one such as \"2nd French Infantry\".", name("TYPE"), location, text("Name").optional()).with(UnitState),
	Rows:  "a table with the columns `type`, `at`, `name`, `strength`, `fire_strength` and `mode`",
}

// Reinforcement lists units that arrive together.
var Reinforcement = &Block{
	Name:  "a reinforcement",
	Entry: many("", "A unit.", name("TYPE"), text("Name").optional()).with(UnitState),
	Rows:  "a table as in a deployment, without `at`",
}

var mode = choice("MODE", "standard", "transit", "entrenched")

// UnitState is what one unit may have of its own.
var UnitState = &Block{Name: "a deployed unit", Words: []*Word{
	setting("strength", whole("N", 0, scenario.MaxStrength), "", "Above the type's kill level and at most its strength, which it is if left out."),
	setting("fire_strength", whole("N", 0, scenario.MaxStrength), "", "At most the type's fire strength, which it is if left out."),
	setting("mode", mode, "standard", "A mode that the type has."),
}}

// Actions is the body of a turn or a when.
var Actions = &Block{Name: "an event", Words: []*Word{
	many("weather", "Changes the weather until further notice. The kind gives the modifiers that are left out.", name("KIND"), text("Label").optional()).with(Weather),
	many("replace", "Strength for a force's damaged units; the pool is `general` unless given.",
		name("FORCE"), whole("POINTS", 1, scenario.MaxReplacements), choice("POOL", scenario.PoolNames...).optional()),
	many("reinforce", "New units, at the legal locations nearest to this one. With `if_controlled` they are lost unless their side holds it.",
		name("FORCE"), location, choice("CONTROL", "if_controlled").optional(), fromCSV).with(Reinforcement),
	many("message", "A text for one side, or for all.", name("SIDE").optional(), text("Text")),
	many("award", "Victory points, whatever the multipliers.", name("SIDE"), whole("POINTS", -scenario.MaxPoints, scenario.MaxPoints)),
	many("withdraw", "Takes a unit off the map. Nobody scores.", text("Unit")),
	fill,
	erase,
	many("win", "Ends the game at once, whatever the scores.", name("SIDE")),
}}

var victory = &Block{Name: "victory", Words: []*Word{
	setting("turns", whole("N", 1, scenario.MaxTurns), "", "The game ends after this turn."),
	setting("points", whole("N", 1, scenario.MaxPoints*scenario.MaxMultiplier), "", "The game ends after a turn in which a side has this score."),
	perName("score", "A side's multipliers.", name("SIDE")).needs(Scoring),
	perName("value", "What it is worth to destroy a unit of this type, or of one that extends it. Left out, 1.", name("TYPE"), whole("N", 0, scenario.MaxPoints)),
}}

// Scoring holds a side's multipliers.
var Scoring = &Block{Name: "a score", Words: []*Word{
	setting("objectives", whole("N", 0, scenario.MaxMultiplier), "1", "Multiplies the points of objectives."),
	setting("control", whole("N", 0, scenario.MaxMultiplier), "0", "Points for each land location controlled now."),
	setting("kills", whole("N", 0, scenario.MaxMultiplier), "1", "Multiplies the values of enemy units destroyed."),
}}
