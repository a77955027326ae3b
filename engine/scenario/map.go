package scenario

import (
	"slices"

	"e2/iconlib"
)

// Map is terrain, networks and named places on a grid.
type Map struct {
	Name        string    `cbor:"name"`
	Title       string    `cbor:"title,omitempty"`
	Description string    `cbor:"description,omitempty"`
	Credits     Credits   `cbor:"credits,omitzero"`
	Width       int       `cbor:"width"`
	Height      int       `cbor:"height"`
	Layout      Layout    `cbor:"layout,omitempty"`
	Terrains    []Terrain `cbor:"terrains"`
	// Cells holds an index into Terrains for each location, row by row.
	Cells []uint8 `cbor:"cells"`
	// Networks is laid out like Cells.
	Networks []Network `cbor:"networks"`
	// Edges are sorted as SetEdge leaves them, and their kinds index EdgeKinds, in which a kind comes after those it covers.
	Edges     []Edge     `cbor:"edges,omitempty"`
	EdgeKinds []EdgeKind `cbor:"edge_kinds,omitempty"`
	Places    []Place    `cbor:"places,omitempty"`
	Regions   []Region   `cbor:"areas,omitempty"`
	// WrapX joins the east edge to the west, and WrapY the south to the north.
	WrapX bool `cbor:"wrap_x,omitempty"`
	WrapY bool `cbor:"wrap_y,omitempty"`
	// Recipe is set if each game makes a world of its own. The map is then a sample.
	Recipe *Recipe `cbor:"recipe,omitempty"`
	// Bases are the ancestors of Terrains that are not among them. Only importing and decompiling need them.
	Bases []Terrain `cbor:"bases,omitempty"`
}

// Terrain is a kind of ground.
type Terrain struct {
	Name  string `cbor:"name"`
	Title string `cbor:"title,omitempty"`
	// Ancestors are the terrains that this one extends, nearest first.
	Ancestors []string `cbor:"ancestors,omitempty"`
	Glyph     string   `cbor:"glyph,omitempty"`
	Class     Class    `cbor:"class,omitempty"`
	Color     Color    `cbor:"color"`
	// Tiles are the variants of the author's own picture of it, inherited ones included.
	Tiles []iconlib.Tile `cbor:"tiles,omitempty"`
}

// Is tells whether the terrain is the named one or extends it.
func (t *Terrain) Is(name string) bool { return t.Name == name || slices.Contains(t.Ancestors, name) }

// IsTown tells whether the terrain joins the roads beside it.
func (t *Terrain) IsTown() bool { return t.Is("city") || t.Is("village") }

// Class tells land from sea, for terrains and units.
type Class uint8

const (
	Land Class = iota
	Sea
	// Air is for units only.
	Air
)

func (c Class) String() string { return [...]string{"land", "sea", "air"}[c] }

// Color is 0xRRGGBB.
type Color uint32

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return uint32(c>>16&0xff) * 0x101, uint32(c>>8&0xff) * 0x101, uint32(c&0xff) * 0x101, 0xffff
}

// Network is a set of the things that lie on top of terrain. No location has both a river and a stream.
type Network uint8

const (
	Road Network = 1 << iota
	River
	Stream

	Water = River | Stream
)

// String names a single network.
func (n Network) String() string {
	return map[Network]string{Road: "road", River: "river", Stream: "stream"}[n]
}

// Place names a location, and labels it unless Label is empty.
type Place struct {
	Name      string   `cbor:"name"`
	At        Location `cbor:"at"`
	Label     string   `cbor:"label,omitempty"`
	LabelLeft bool     `cbor:"label_left,omitempty"`
	Large     bool     `cbor:"large,omitempty"`
}

// Contains tells whether the location is on the map.
func (m *Map) Contains(l Location) bool {
	return uint(l.X) < uint(m.Width) && uint(l.Y) < uint(m.Height)
}

// Index gives the position of a location in Cells and Networks.
func (m *Map) Index(l Location) int { return l.Y*m.Width + l.X }

// Location is the inverse of Index.
func (m *Map) Location(index int) Location { return At(index%m.Width, index/m.Width) }

// Bounds is the whole map.
func (m *Map) Bounds() Area { return Area{To: At(m.Width-1, m.Height-1)} }

// TerrainAt gives the terrain of a location on the map.
func (m *Map) TerrainAt(l Location) *Terrain { return &m.Terrains[m.Cells[m.Index(l)]] }

// NetworksAt gives the networks of a location on the map.
func (m *Map) NetworksAt(l Location) Network { return m.Networks[m.Index(l)] }

// IsLand tells whether a location on the map can be controlled.
func (m *Map) IsLand(l Location) bool { return m.TerrainAt(l).Class == Land }

// TerrainIndex finds a terrain by name, or gives -1.
func (m *Map) TerrainIndex(name string) int {
	return slices.IndexFunc(m.Terrains, func(t Terrain) bool { return t.Name == name })
}

// Clone gives a map whose cells, networks and edges can be changed.
func (m *Map) Clone() *Map {
	clone := *m
	clone.Cells, clone.Networks, clone.Edges = slices.Clone(m.Cells), slices.Clone(m.Networks), slices.Clone(m.Edges)
	return &clone
}
