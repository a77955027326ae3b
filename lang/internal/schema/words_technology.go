package schema

import (
	"slices"

	"e2/engine/scenario"
)

// Technology is the body of a technology.
var Technology = &Block{Name: "a technology", Words: slices.Concat([]*Word{
	description, author, licence, version,
	{
		Name: "turn_length", Args: args(whole("N", 1, scenario.MaxTurns), choice("UNIT", scenario.TimeUnits()...)),
		Default: "1 hour", Doc: "The time that a turn stands for. The singulars work too.",
	},
	setting("rules", choice("RULE", "sighting", "supply", "morale", "exploration", "memory", "none").repeated(), "none",
		"The optional rules in force. With `sighting`, `exploration` hides the map until it is seen, and `memory` keeps enemies where they were last seen."),
	group("sighting", sighting, "How far units see under the sighting rule."),
	group("combat", combat, "The figures that every fight shares."),
	setting("stack", whole("N", 1, scenario.MaxUnits), "2", "How many units of one force may share a location."),
	side,
	perName("unit", "A unit type. It inherits its parent's figures, chart rows and columns, and value.", name("NAME"), title, parent).with(Unit),
	typeTable,
	many("chart", "A table of costs or modifiers. Several of one kind merge, later cells winning.", choice("KIND", scenario.ChartNames()...), fromCSV).
		with(&Block{Name: "a chart", Rows: "a table with a unit type or `*` at the head of each row; see [Charts](language.md#charts)"}),
}, technologyMechanisms)}

var sighting = &Block{Name: "sighting", Words: []*Word{
	setting("detect", decimal("N", 0, scenario.MaxDistance), "4", "Within this distance a unit is known to be there."),
	setting("identify", decimal("N", 0, scenario.MaxDistance), "2", "Within this distance its type and state are known."),
}}

var combat = &Block{Name: "combat", Words: []*Word{
	setting("effectiveness", whole("N", 1, 100), "30", "The damage that 100 points of strength deal. In a duel, the percentage of strikes and of parries that succeed."),
	flag("duel", "Two units strike in turn until one is destroyed, in place of one exchange of blows."),
	flag("volley", "Every unit on both sides fires once, with its chance to destroy one, in place of one exchange of blows."),
	setting("variance", whole("N", 0, 10), "0", "Luck: each damage gets a modifier drawn from −N to +N."),
	setting("entrenched", whole("N", 1, 10), "+3", "Counts for what an entrenched defender deals and against what it takes."),
	setting("transit", whole("N", -10, 0), "-3", "The same for a defender in transit."),
	setting("disorder", whole("N", -10, 0), "-3", "The same for a defender that is out of supply or demoralized."),
	setting("retreat", whole("N", 1, 100), "50", "A defender that loses this percentage of its strength, and more than it dealt, retreats."),
	setting("fatigue", whole("N", 0, 10), "1", "The fatigue gained by a combat or by being hit."),
	setting("recovery", whole("N", 0, 10), "2", "The fatigue shed at the start of a unit's turn."),
}}

var side = perName("side", "A party that wins or loses together. Sides move in the order declared; a scenario's replace its technology's.", name("NAME"), title).
	with(&Block{Name: "a side", Words: []*Word{
		perName("force", "An army. A side with none has one of its own name.", name("NAME"), title).with(Force),
		flag("neutral", "It gives no orders and cannot win. Its units stay, and defend themselves against all."),
	}})

// Force is the body of a force.
var Force = &Block{Name: "a force", Words: append([]*Word{
	setting("color", simple("COLOR"), "", "A colour's name or `\"#rrggbb\"`. Left out, it is the next unused one."),
	setting("efficiency", whole("N", -10, 10), "0", "Modifies all damage that the force deals, and its chances in a duel."),
	setting("production", whole("N", -9, 10), "0", "Modifies the work of its cities."),
}, forceEconomy...)}

// Unit is the body of a unit type.
var Unit = &Block{Name: "a unit", Words: slices.Concat([]*Word{
	required("speed", whole("N", 0, scenario.MaxSpeed), "Movement points a turn. A unit of speed 0 never acts."),
	required("strength", whole("N", 1, scenario.MaxStrength), "Its greatest strength."),
	setting("abbrev", text("INF"), "", "What its counter shows if it has no icon. Left out, it is the start of the title."),
	setting("icon", name("LIBRARY.NAME"), "", "The picture on its counter, such as `std.infantry`."),
	setting("class", choice("CLASS", "land", "sea", "air"), "land", "Which weather modifier and which replacements apply to it. Aircraft go by `sea_move`, and control no land."),
	setting("kill_level", whole("N", 0, scenario.MaxStrength), "0", "It is destroyed at or below this strength."),
	setting("morale_break", whole("N", 0, scenario.MaxStrength), "", "It is demoralized at or below this strength. Left out, it is the kill level."),
	flag("abstract", "It is only there to be extended: it may be incomplete, and cannot be deployed. Its heirs are not abstract."),
	flag("zoc", "It has a zone of control."),
	flag("supplies", "It is a source of supply."),
	flag("entrench", "It can entrench."),
	{Name: "transit", Block: transit, Doc: "It has a transit mode, which moves by the `transit` chart."},
	group("fire", fire, "It has ranged fire."),
	group("sounds", unitSounds, "What it sounds like: each a library sound such as `std.march`, a `.voc` or `.wav` file, or a file and the library sound to fall back on."),
}, unitMechanisms, unitEconomy)}

var transit = &Block{Name: "transit", Words: []*Word{
	setting("speed", whole("N", 0, scenario.MaxSpeed), "", "Movement points a turn. Left out, the unit's."),
	setting("class", choice("CLASS", "land", "sea", "air"), "", "Which weather modifier applies. Left out, the unit's."),
	setting("icon", name("LIBRARY.NAME"), "", "The picture on its counter. Left out, the unit's."),
}}

var fire = &Block{Name: "fire", Words: []*Word{
	setting("kind", choice("KIND", "stones", "arrows", "bullets", "cannon", "shells", "rockets", "bombs", "torpedoes", "beam"), "cannon", "What is fired. It changes no rule."),
	required("strength", whole("N", 1, 100), "Its greatest fire strength."),
	required("range", decimal("N", 1, scenario.MaxDistance), "The greatest distance to a target."),
	setting("accuracy", whole("N", 1, 100), "100", "The percentage of shots that hit."),
	setting("cost", decimal("N", 1, scenario.MaxSpeed), "", "The points that a shot takes, at most the unit's speed. Left out, all of them."),
	setting("depletion", whole("N", 0, 100), "0", "The fire strength that each shot uses up."),
}}
