package schema

import "e2/iconlib"

// Icons is the body of an icon library.
var Icons = &Block{Name: "an icon library", Words: []*Word{
	many("sheet", "Cuts icons from a picture: PCX, IFF (`.iff`, `.lbm`, `.bbm`), PNG, GIF or BMP.", text("path")).needs(sheet),
	many("icon", "An icon painted in text, or one from another library: `from std.cannon`, or `from \"other.ICL\" NAME`.", name("NAME")).
		or(name("NAME"), simple("SOURCE").after("from"), name("ICON").optional()).
		with(&Block{Name: "a painted icon", Rows: "one character a pixel; `.` is transparent", Words: []*Word{
			group("colors", &Block{Name: "colors", Entry: perName("", "A character and its colour.", text("c"), simple("COLOR"))}, "The colours of the characters."),
		}}),
}}

func pixels(label string, least int) Arg { return whole(label, least, iconlib.MaxPictureSide) }

var cell = Arg{Name: "CELL", Kind: Location}

var sheet = &Block{Name: "a sheet", Words: []*Word{
	{Name: "cell", Args: args(pixels("WIDTH", 1), pixels("HEIGHT", 1)), Default: "28 20", Doc: "The size of the sheet's cells, in pixels."},
	{Name: "origin", Args: args(pixels("X", 0), pixels("Y", 0)), Default: "0 0", Doc: "Where cell A-1 starts."},
	{Name: "gap", Args: args(pixels("X", 0), pixels("Y", 0)), Default: "0 0", Doc: "The pixels between cells."},
	setting("transparent", simple("KEY"), "", "A palette index, `\"#rrggbb\"`, or `corner` for the colour of the top left pixel. Left out, the file's own transparency, or else index 254."),
	many("icon", "An icon from a cell, such as `B-1`.", name("NAME"), cell.optional()).with(&Block{Name: "a sheet's icon", Words: []*Word{
		{Name: "clip", Args: args(pixels("X", 0), pixels("Y", 0), pixels("WIDTH", 1), pixels("HEIGHT", 1)), Doc: "The icon's rectangle in pixels, in place of a cell."},
		setting("medium", cell, "", "A cell with the 20×15 zoom drawn in it. Left out, that zoom is scaled."),
		setting("small", cell, "", "The same for the 14×10 zoom."),
	}}),
}}
