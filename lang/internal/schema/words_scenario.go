package schema

import (
	"slices"

	"e2/engine/scenario"
)

// Scenario is the body of a scenario.
var Scenario = &Block{Name: "a scenario", Words: append([]*Word{
	reference("map", Map),
	reference("technology", Technology),
	description, author, licence, version, music,
	perName("briefing", "What one side is told before the game.", name("SIDE"), text("Text")),
	setting("start", text("1863-07-01 06:00"), "", "The date of turn 1, with or without a time. `\"1 July 1863\"`, `\"July 1, 1863\"` and `\"2 August 216 BC\"` work too."),
	side,
	control("The land that a force holds at the start. `fill` claims the region that the force's locations and the map's edge enclose."),
	many("supply", "Land that supplies whichever side controls it.", location.repeated()),
	many("build", "What a city builds at the start. Left out, the first unit type that it can.", location, name("TYPE")),
	perName("option", "A what-if that is chosen before the game, and is then a condition. It is off unless `yes` says otherwise.", name("NAME"), title, yesOrNo),
	many("remove", "Takes out an inherited event, or in quotes an inherited unit or formation.", Arg{Name: "NAME", Kind: Who}.repeated()),
	group("victory", victory, "The ending and the scoring. `turns`, `points`, `conquest`, `capitals` or a `win` action is required."),
	flag("abstract", "It is only there to be extended: it may be incomplete, and is not built or offered. Its heirs are not abstract."),
}, scenarioNations...)}

// Optional holds the statements of a scenario that may depend on its options.
var Optional = &Block{Name: "an if of a scenario", Words: slices.Concat([]*Word{
	many("objective", "Land that is worth points to the side that controls it, or only to the side named.",
		location, whole("POINTS", 0, scenario.MaxPoints), choice("WHEN", "per_turn", "at_end"), name("SIDE").after("for").optional()),
	many("exit", "Where these units may march off the map, each for so many points. A unit leaves when its move ends there.",
		who, area.repeated(), whole("POINTS", -scenario.MaxPoints, scenario.MaxPoints).optional()),
	many("deploy", "Units, at the start or as they arrive. Without FORCE, each unit or its formation names its own.", name("FORCE").optional(), fromCSV).with(Deployment),
	plan,
	perName("event", "A name for `happened` to ask about, and for an heir to replace or `remove`.", name("NAME")).needs(Cues),
}, Cues.Words)}

// The blocks that hold themselves are tied here.
func init() {
	Optional.Words = append(Optional.Words, many("if", "Statements that count only with some options.", condition).needs(Optional))
	Scenario.Words = slices.Insert(Scenario.Words, slices.Index(Scenario.Words, Scenario.Word("option")), Optional.Words...)
}

// reference is a statement that names a declaration, extends it on the spot or declares an unnamed one.
func reference(word string, block *Block) *Word {
	return &Word{
		Name: word, Args: args(name("NAME").optional()), Block: block, Required: true,
		Doc: "Names the " + word + ". With a block, extends it on the spot; with only a block, declares an unnamed one.",
	}
}

func control(doc string) *Word {
	return many("control", doc, name("FORCE"), area.repeated()).or(name("FORCE"), location.after("fill"))
}

var victory = &Block{Name: "victory", Words: []*Word{
	setting("turns", whole("N", 1, scenario.MaxTurns), "", "The game ends after this turn."),
	setting("points", whole("N", 1, scenario.MaxPoints*scenario.MaxMultiplier), "", "The game ends after a turn in which a side has this score."),
	flag("conquest", "A side that loses its last city is out, and the last one left wins."),
	setting("capitals", whole("N", 1, scenario.MaxForces), "", "A side wins as soon as it holds so many of its enemies' capitals."),
	perName("level", "A degree of victory, and the lead over the next side that it takes. A lead below the smallest is a draw.", text("Name"), whole("LEAD", 1, scenario.MaxPoints*scenario.MaxMultiplier)),
	perName("score", "A side's multipliers.", name("SIDE")).needs(Scoring),
	perName("value", "What it is worth to destroy a unit of this type, or of one that extends it. Left out, 1.", name("TYPE"), whole("N", 0, scenario.MaxPoints)),
}}

// Scoring holds a side's multipliers.
var Scoring = &Block{Name: "a score", Words: []*Word{
	setting("objectives", whole("N", 0, scenario.MaxMultiplier), "1", "Multiplies the points of objectives."),
	setting("control", whole("N", 0, scenario.MaxMultiplier), "0", "Points for each land location controlled now."),
	setting("kills", whole("N", 0, scenario.MaxMultiplier), "1", "Multiplies the values of enemy units destroyed."),
	setting("territories", whole("N", 0, scenario.MaxMultiplier), "1", "Multiplies the value of the territories held now, in an economy."),
}}
