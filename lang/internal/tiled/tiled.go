// Package tiled reads the maps of the Tiled editor, as XML or JSON, into what is visible on a grid of squares or hexes.
package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"sort"

	"e2/engine/scenario"
)

// Map is the visible part of a Tiled map. Its coordinates count tiles.
type Map struct {
	// Bounds of an infinite map are those of its tiles.
	Bounds image.Rectangle
	// Layers are those of tiles and of objects, from the bottom up, with groups dissolved.
	Layers   []Layer
	tilesets []classes
	// layout counts from Tiled's own origin.
	layout  scenario.Layout
	hexagon hexagon
}

// Layer holds tiles or objects.
type Layer struct {
	// Names are the layer's own and then those of its groups, from the nearest outwards.
	Names   []string
	Patches []Patch
	Objects []Object
}

// Patch is a rectangle of global tile IDs, row by row, with 0 for no tile. Only those may lie outside the map.
type Patch struct {
	Bounds image.Rectangle
	Tiles  []uint32
}

// Tile is a tile as the editor shows it: its ID counts from 0 in its own tileset.
type Tile struct {
	Tileset, Class string
	ID             uint32
}

type classes struct {
	first uint32
	name  string
	byID  map[uint32]string
}

// Tile looks up a global ID.
func (m *Map) Tile(global uint32) (Tile, bool) {
	i := sort.Search(len(m.tilesets), func(i int) bool { return m.tilesets[i].first > global }) - 1
	if i < 0 {
		return Tile{}, false
	}
	set := m.tilesets[i]
	return Tile{Tileset: set.name, Class: set.byID[global-set.first], ID: global - set.first}, true
}

// Tilesets counts the map's tilesets.
func (m *Map) Tilesets() int { return len(m.tilesets) }

const (
	// MaxTiles bounds the tiles of all layers together, however well they were compressed.
	MaxTiles = 32_000_000
	maxFiles = 1000
	maxDepth = 100
)

// Opener reads a tileset or a template by the path that the map gives.
type Opener func(path string) ([]byte, error)

type reader struct {
	Map
	document  document
	open      Opener
	maxSide   int
	tiles     int
	templates map[string]object
}

// Read decodes a map of at most maxSide tiles each way. Its errors complete a sentence about the file.
func Read(data []byte, maxSide int, open Opener) (*Map, error) {
	r := &reader{open: open, maxSide: maxSide, templates: map[string]object{}}
	if err := unmarshal(data, &r.document); err != nil {
		return nil, err
	}
	if err := r.readKind(); err != nil {
		return nil, err
	}
	if !r.document.Infinite {
		if err := r.checkSize("it", r.document.Width, r.document.Height); err != nil {
			return nil, err
		}
		r.Bounds = image.Rect(0, 0, r.document.Width, r.document.Height)
	}
	if err := r.readTilesets(); err != nil {
		return nil, err
	}
	if err := r.readLayers(r.document.Layers, nil, pixel{}); err != nil {
		return nil, err
	}
	if r.Bounds.Empty() {
		return nil, errors.New("it is an infinite map with no visible tile, so it has no size")
	}
	m := r.Map
	return &m, r.checkSize("what is drawn on it", m.Bounds.Dx(), m.Bounds.Dy())
}

func (r *reader) readKind() (err error) {
	switch d := &r.document; {
	case d.Orientation == "" || d.XMLName.Local != "" && d.XMLName.Local != "map":
		return errors.New("it is not a Tiled map; a tileset, a template or a world is not one")
	case d.Orientation == "staggered":
		return errors.New("it is a staggered map, whose diamonds line up neither as squares nor as hexes; draw it as an orthogonal, a hexagonal or a plain isometric one")
	case !slices.Contains([]string{"orthogonal", "isometric", "oblique", "hexagonal"}, d.Orientation):
		return fmt.Errorf("its orientation %.20q is not known", d.Orientation)
	}
	r.layout, err = r.document.layout()
	r.hexagon = r.hexagonOf(&r.document)
	return err
}

// ErrTooLarge is in the error about a map that is wider or higher than was allowed.
var ErrTooLarge = errors.New("the limit")

func (r *reader) checkSize(subject string, width, height int) error {
	switch {
	case width > r.maxSide || height > r.maxSide:
		return fmt.Errorf("%s is %d×%d, and %w is %d×%d", subject, width, height, ErrTooLarge, r.maxSide, r.maxSide)
	case width < 1 || height < 1:
		return fmt.Errorf("%s is %d×%d, which holds no tile", subject, width, height)
	}
	return nil
}

func (r *reader) readTilesets() error {
	if len(r.document.Tilesets) > maxFiles {
		return fmt.Errorf("it has more than %d tilesets", maxFiles)
	}
	outside := map[string]classes{}
	for _, set := range r.document.Tilesets {
		found, known := outside[set.Source]
		if set.Source == "" {
			found = set.classes()
		} else if !known {
			var own tileset
			err := r.readFile(set.Source, &own)
			if kind := cmp.Or(own.XMLName.Local, own.Type, "tileset"); err == nil && kind != "tileset" {
				err = errors.New("it is not a tileset")
			}
			if err != nil {
				return fmt.Errorf("its tileset %.200q: %w", set.Source, err)
			}
			found = own.classes()
			outside[set.Source] = found
		}
		found.first = max(set.First, 1)
		r.tilesets = append(r.tilesets, found)
	}
	slices.SortStableFunc(r.tilesets, func(a, b classes) int { return cmp.Compare(a.first, b.first) })
	return nil
}

func (t *tileset) classes() classes {
	byID := map[uint32]string{}
	for _, entry := range t.Tiles {
		byID[entry.ID] = cmp.Or(entry.Class, entry.Type)
	}
	return classes{name: t.Name, byID: byID}
}

func (r *reader) readFile(path string, into any) error {
	data, err := r.open(path)
	if err != nil {
		return err
	}
	return unmarshal(data, into)
}

func isHidden(visible *bool) bool { return visible != nil && !*visible }

func (r *reader) readLayers(layers []layer, groups []string, offset pixel) error {
	if len(groups) > maxDepth {
		return fmt.Errorf("its groups are nested more than %d deep", maxDepth)
	}
	for _, l := range layers {
		if isHidden(l.Visible) {
			continue
		}
		read, offset := Layer{Names: append([]string{l.Name}, groups...)}, pixel{offset.X + l.OffsetX, offset.Y + l.OffsetY}
		var err error
		switch cmp.Or(l.XMLName.Local, l.Type) {
		case "group":
			if err := r.readLayers(l.Layers, read.Names, offset); err != nil {
				return err
			}
		case "layer", "tilelayer":
			read.Patches, err = r.readTiles(cmp.Or(l.Element, &l.content))
		case "objectgroup":
			read.Objects, err = r.readObjects(l.Objects, offset)
		}
		if err != nil {
			return fmt.Errorf("the layer %.60q: %w", l.Name, err)
		}
		if read.Patches != nil || read.Objects != nil {
			r.Layers = append(r.Layers, read)
		}
	}
	return nil
}

func (r *reader) readTiles(c *content) (patches []Patch, err error) {
	chunks := c.Chunks
	if !r.document.Infinite {
		chunks = []chunk{{Width: r.document.Width, Height: r.document.Height, payload: c.payload}}
	}
	for _, part := range chunks {
		if err := r.checkSize("a chunk", part.Width, part.Height); err != nil {
			return nil, err
		}
		if r.tiles += part.Width * part.Height; r.tiles > MaxTiles {
			return nil, fmt.Errorf("with it the layers hold more than %w of %d tiles", ErrTooLarge, MaxTiles)
		}
		patch := Patch{Bounds: image.Rect(0, 0, part.Width, part.Height).Add(image.Pt(int(part.X), int(part.Y)))}
		if patch.Tiles, err = c.decode(part.payload, part.Width*part.Height); err != nil {
			return nil, err
		}
		if patches = append(patches, patch); r.document.Infinite {
			r.Bounds = r.Bounds.Union(patch.drawn())
		}
	}
	return patches, nil
}

// drawn gives the bounds of the tiles that are there.
func (p Patch) drawn() (bounds image.Rectangle) {
	for i, tile := range p.Tiles {
		if tile != 0 {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(p.Bounds.Min).Add(image.Pt(i%p.Bounds.Dx(), i/p.Bounds.Dx())))
		}
	}
	return bounds
}
