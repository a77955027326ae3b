package schema

import "e2/iconlib"

// Icons is the body of an icon library.
var Icons = &Block{Name: "an icon library", Words: []*Word{
	author, licence, version,
	many("sheet", "Cuts icons from a picture: PCX, IFF (`.iff`, `.lbm`, `.bbm`), PNG, GIF or BMP.", text("path")).needs(sheet),
	many("icon", "An icon painted in text, or one from another library: `from std.cannon`, or `from \"other.ICL\" NAME`.", name("NAME")).
		or(name("NAME"), simple("SOURCE").after("from"), name("ICON").optional()).
		with(&Block{Name: "a painted icon", Rows: pixelRows, Words: []*Word{
			inks,
			zoom("medium", "The 20×15 zoom, painted in its block or taken from another icon. Left out, it is scaled, or in a copy kept.", zoomSource.optional()).with(paintedZoom),
			zoom("small", "The same for the 14×10 zoom.", zoomSource.optional()).with(paintedZoom),
		}}),
	many("from", "Copies these icons of another library, or all of them: `from std`, or `from \"other.ICL\"`. An icon that this library declares takes the place of one of its name.",
		simple("LIBRARY"), name("ICON").optional().repeated()),
	many("remove", "Leaves out icons that a `from` would bring.", name("ICON").repeated()),
}}

func pixels(label string, least int) Arg { return whole(label, least, iconlib.MaxPictureSide) }

var cell = Arg{Name: "CELL", Kind: Location}

const pixelRows = "one character a pixel; `.` is transparent"

var (
	inks        = group("colors", &Block{Name: "colors", Entry: perName("", "A character and its colour.", text("c"), simple("COLOR"))}, "The colours of the characters.")
	zoomSource  = Arg{Name: "SOURCE", Kind: Name, Keyword: "from", leads: true}
	paintedZoom = &Block{Name: "a painted zoom", Rows: pixelRows}
	clippedZoom = &Block{Name: "a zoom of a sheet's icon", Rows: pixelRows, Words: []*Word{{Name: "clip", Args: rectangle, Doc: "The zoom's rectangle in pixels, in place of rows."}}}

	rectangle = args(pixels("X", 0), pixels("Y", 0), pixels("WIDTH", 1), pixels("HEIGHT", 1))
	origin    = &Word{Name: "origin", Args: args(pixels("X", 0), pixels("Y", 0)), Default: "0 0", Doc: "Where cell A-1 starts."}
	gap       = &Word{Name: "gap", Args: args(pixels("X", 0), pixels("Y", 0)), Default: "0 0", Doc: "The pixels between cells."}
)

func zoom(word, doc string, art Arg) *Word { return setting(word, art, "", doc) }

func cellSize(byDefault string) *Word {
	return &Word{Name: "cell", Args: args(pixels("WIDTH", 1), pixels("HEIGHT", 1)), Default: byDefault, Doc: "The size of the sheet's cells, in pixels."}
}

func transparent(leftOut string) *Word {
	return setting("transparent", simple("KEY"), "", "A palette index, `\"#rrggbb\"`, or `corner` for the colour of the top left pixel. Left out, "+leftOut+".")
}

var sheet = &Block{Name: "a sheet", Words: []*Word{
	cellSize("28 20"), origin, gap, transparent("the file's own transparency, or else index 254"),
	many("icon", "An icon from a cell, such as `B-1`.", name("NAME"), cell.optional()).with(&Block{Name: "a sheet's icon", Words: []*Word{
		{Name: "clip", Args: rectangle, Doc: "The icon's rectangle in pixels, in place of a cell."},
		zoom("medium", "The 20×15 zoom: a cell, a clip or rows in its block, or that of another icon. Left out, it is scaled.", cell.optional()).or(zoomSource).with(clippedZoom),
		zoom("small", "The same for the 14×10 zoom.", cell.optional()).or(zoomSource).with(clippedZoom),
		inks,
	}}),
}}

// TileCell is the side of a cell in a picture of tiles, unless that says otherwise.
const TileCell = 32

var tile = many("tile", "Its own picture: the whole file, or these cells of it. Several tiles are variants, scattered over the map. `tile none` drops the inherited ones.",
	text("path"), cell.optional().repeated()).or(choice("NONE", "none")).with(&Block{Name: "a tile", Words: []*Word{
	cellSize("32 32"), origin, gap, transparent("only the file's own transparency"),
	many("clip", "A tile's rectangle in pixels.", rectangle...),
}})
