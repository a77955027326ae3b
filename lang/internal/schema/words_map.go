package schema

import "e2/engine/scenario"

// Map is the body of a map.
var Map = &Block{Name: "a map", Words: []*Word{
	description, author, licence, version,
	many("grid", "Draws the map from its top left and gives it its size, or leaves it a larger one that `size` gave in this block. "+
		"With `from` it reads [a Tiled map or a picture](maps.md#imported-maps). `hex` shifts every other row or column of the whole map, "+
		"the `even` ones unless told otherwise; with no rows and no file it says only that.",
		choice("SHAPE", "squares", "hex").optional(), choice("LINES", "rows", "columns").optional(), choice("SHIFTED", "odd", "even").optional(), fromFile.optional()).
		with(&Block{Name: "a grid", Rows: "one glyph a location; blanks are ignored, letter case counts, and a row may be numbered: `12 | ..ff`"}),
	many("legend", "Adds or overrides glyphs for this map, wherever in it it stands.").
		needs(&Block{Name: "a legend", Entry: perName("", "A glyph in quotes and its terrain. For `grid from`: a tile's ID, `\"tileset:ID\"`, a tile class or `\"#rrggbb\"`.", simple("KEY"), name("TERRAIN"))}),
	many("size", "A new map, or this one cut or padded at the right and the bottom, with `clear` unless told otherwise.",
		whole("WIDTH", 1, scenario.MaxMapSide), whole("HEIGHT", 1, scenario.MaxMapSide), name("TERRAIN").optional()),
	generate,
	fill,
	many("paste", "Copies terrain, networks and edges from another map.", name("MAP"), area.optional(), location.after("at")),
	network("road", "A road through these points, in straight lines. On squares each leg is horizontal or vertical unless it is `stepped`."),
	network("river", "A river, likewise. It replaces any stream under it."),
	network("stream", "A stream, likewise. It replaces any river under it."),
	edge,
	erase,
	setting("wrap", choice("EDGES", "east_west", "north_south", "both", "none"), "none", "Joins opposite edges, for moving, seeing and firing."),
	perName("place", "A name for a location, and its label on the map. An inherited place need not repeat its location.", name("NAME"), location.optional(), text("Label").optional()).
		with(&Block{Name: "a place", Words: []*Word{
			setting("label", choice("SIDE", "left", "right"), "right", "Where the label stands."),
			setting("size", choice("SIZE", "small", "large"), "small", "How large the label is."),
		}}),
	perName("area", "A name for some areas, which stands wherever an area does, and its label on the map. An inherited one need not repeat its areas.",
		name("NAME"), area.repeated().optional(), text("Label").optional()),
}}

var (
	fill = many("fill", "Paints terrain.", name("TERRAIN"), area.repeated())
	edge = alongEdges(many("edge", "Puts [an edge](maps.md#edges) between each pair of neighbours, around areas, where two areas meet, or on one hand of a line through some points. "+
		"One that is `one_way` guards the second of a pair or of two areas, the inside, or the line.", name("EDGE"), location.repeated()), name("EDGE"))
	erase = alongEdges(many("erase", "Removes a network from some areas, or a kind of edge from where `edge` would put it.", choice("NETWORK", "road", "river", "stream"), area.repeated()).
		or(erasedEdge, location.repeated()), erasedEdge)
	erasedEdge = Arg{Name: "EDGE", Kind: Name, Keyword: "edge", opens: true}

	stepped     = flag("stepped", "A leg that runs aslant is drawn as stairs.")
	networkRows = &Block{Name: "a network", Words: []*Word{stepped}, Rows: "laid out like a grid; the network lies wherever the glyph is not `.`"}
)

func network(word, doc string) *Word {
	return many(word, doc, location.repeated().optional()).with(networkRows)
}

// alongEdges adds the forms that name many edges at once.
func alongEdges(w *Word, kind Arg) *Word {
	for _, where := range args(area.repeated().after("around"), Arg{Name: "BORDER", Kind: Border, Keyword: "between"},
		location.repeated().after("left_of"), location.repeated().after("right_of")) {
		where.leads = true
		w.or(kind, where)
	}
	return w
}
