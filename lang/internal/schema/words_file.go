package schema

import "e2/engine/scenario"

// File is the top level of a source file.
var File = &Block{Name: "a file", Words: []*Word{
	many("import", "Makes the names of another file known, and of all that it imports. The path is relative to this file, and may be of a `.MAP`, `.TEC` or `.ICL`.", text("path")),
	declaration("technology", Technology, "An era's rules, unit types and charts. Built to `NAME.TEC`."),
	declaration("map", Map, "Terrain, networks and places. Built to `NAME.MAP`."),
	declaration("scenario", Scenario, "A battle: a map, a technology, sides, units, events and an ending. Built to `NAME.SCN`."),
	declaration("terrain", Terrain, "A kind of ground. It inherits its parent's class, colour, tiles and column in every chart."),
	declaration("edge", EdgeKind, "A kind of feature that lies between two locations. Its column in a chart is `NAME_edge`. It inherits all that its parent has, cells included."),
	many("weather", "A kind of weather and its usual modifiers.", name("NAME"), title).with(Weather),
	many("icons", "A library of icons. Built to `NAME.ICL`.", name("NAME")).needs(Icons),
	many("sounds", "A library of sound effects, as recipes.", name("NAME")).needs(Sounds),
	many("test", "Orders and expectations, run by `e2c test`.", text("Title")).needs(Test),
}}

// declaration may leave out its block, as when it only gives its parent another name.
func declaration(word string, block *Block, doc string) *Word {
	return many(word, doc, name("NAME"), title, parent).with(block)
}

var description = setting("description", text("Text"), "", "A few words for whoever chooses what to play.")

// These credit a scenario, a map, a technology or an icon library.
var (
	author  = setting("author", text("Text"), "", "Who made it.")
	licence = setting("licence", text("Text"), "", "The terms on which others may use it, such as `\"CC-BY-4.0\"`. `license` works too.")
	version = setting("version", simple("VERSION"), "", "Which edition it is, such as `2` or `\"1.0 beta\"`.")
)

// Terrain is the body of a terrain.
var Terrain = &Block{Name: "a terrain", Words: []*Word{
	setting("glyph", text("g"), "", "The character that stands for it in a grid. It is not inherited."),
	setting("class", choice("CLASS", "land", "sea"), "land", "Only land is controlled; supply crosses the sea by other rules."),
	setting("color", simple("COLOR"), "", "A colour's name or `\"#rrggbb\"`. Left out beside an opaque `tile`, that tile's mean colour."),
	tile,
}}

// EdgeKind is the body of a kind of edge.
var EdgeKind = &Block{Name: "a kind of edge", Words: []*Word{
	setting("look", choice("LOOK", scenario.EdgeLooks()...), "line", "How it is drawn."),
	setting("color", simple("COLOR"), "", "A colour's name or `\"#rrggbb\"`. Left out, that of the standard edge with its look."),
	flag("one_way", "It counts only for those who cross it, attack or fire from outside."),
	flag("stops_zones", "No zone of control reaches across it."),
	flag("stops_supply", "No supply is traced across it."),
	setting("covers", name("EDGE").repeated().optional(), "", "The kinds that have no effect where it lies on them, as a river has none under a bridge."),
}}

// Weather holds the modifiers of a kind of weather, or of one change of weather.
var Weather = &Block{Name: "weather", Words: []*Word{
	modifier("attack", "Modifies the damage that attackers deal."),
	modifier("defend", "Modifies the damage that defenders deal."),
	modifier("fire", "Modifies the damage of ranged fire."),
	modifier("land_move", "Modifies the movement points of land units."),
	modifier("sea_move", "Modifies the movement points of sea units."),
	modifier("sighting", "Modifies the ranges of sighting."),
}}
