// Package sketch reads a map that was drawn in another program: a Tiled map, or a picture with one pixel a location.
// It leaves open which terrain each tile or colour stands for.
package sketch

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"strings"
	"unicode"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/tiled"
)

// MaxFileSize is the limit of a map, and of each file that it names.
const MaxFileSize = source.MaxSourceSize

// maxMarks keeps a mark's index to 16 bits.
const maxMarks = 1<<16 - 1

// ErrTooLarge is in the error about a map that is past a limit.
var ErrTooLarge = tiled.ErrTooLarge

// Sketch is a drawn map.
type Sketch struct {
	// Map has the size, the layout, the networks, the places and the areas. Its cells are all 0, and it has no terrains.
	scenario.Map
	// Marks are the different tiles or colours. The first is the blank, where nothing is drawn.
	Marks []Mark
	// Borders are where edges lie.
	Borders []Border
	// Strays are the names of the objects that lie off the map.
	Strays []string
	// layers hold an index into Marks for each location, from the bottom up.
	layers [][]uint16
}

// Mark is a tile or a colour.
type Mark struct {
	// Name is for messages: `tile 30 of "Desert"`.
	Name string
	// Keys are the legend entries that would give it a terrain, the most particular first, and Entry is how to write one.
	Keys  []string
	Entry string
	// Class is that of a tile, as a name.
	Class   string
	IsColor bool
	Color   scenario.Color
}

// Read takes a file that was found at a path. Its errors complete a sentence about the file.
func Read(data []byte, path string, finder *source.Finder) (*Sketch, error) {
	if !tiled.Recognizes(data) {
		return fromPicture(data)
	}
	m, err := tiled.Read(data, scenario.MaxMapSide, func(named string) ([]byte, error) {
		data, err := finder.Read(finder.Find(source.Resolve(path, named)), MaxFileSize)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, errors.New("there is no such file")
		}
		return data, err
	})
	if err != nil {
		return nil, err
	}
	return fromTiled(m)
}

func blank(width, height int) *Sketch {
	m := scenario.Map{Width: width, Height: height, Cells: make([]uint8, width*height), Networks: make([]scenario.Network, width*height)}
	return &Sketch{Map: m, Marks: []Mark{{}}}
}

func fromPicture(data []byte) (*Sketch, error) {
	picture, err := iconlib.Decode(data)
	if err != nil {
		return nil, err
	}
	bounds := picture.Bounds()
	if side := scenario.MaxMapSide; bounds.Dx() > side || bounds.Dy() > side {
		return nil, fmt.Errorf("it is %d×%d, and %w is %d×%d, since each pixel is a location", bounds.Dx(), bounds.Dy(), ErrTooLarge, side, side)
	}
	s := blank(bounds.Dx(), bounds.Dy())
	cells, marks := make([]uint16, len(s.Networks)), map[scenario.Color]uint16{}
	for cell := range cells {
		pixel := color.NRGBAModel.Convert(picture.At(bounds.Min.X+cell%s.Width, bounds.Min.Y+cell/s.Width)).(color.NRGBA)
		if pixel.A == 0 {
			continue
		}
		rgb := scenario.Color(pixel.R)<<16 | scenario.Color(pixel.G)<<8 | scenario.Color(pixel.B)
		if cells[cell] = marks[rgb]; cells[cell] != 0 {
			continue
		}
		if len(s.Marks) > maxMarks {
			return nil, fmt.Errorf("it has more than %w of %d colours; paint each terrain in one flat colour", ErrTooLarge, maxMarks)
		}
		key := fmt.Sprintf("#%06x", uint32(rgb))
		cells[cell], marks[rgb] = uint16(len(s.Marks)), uint16(len(s.Marks))
		s.Marks = append(s.Marks, Mark{Name: "the colour " + key, Keys: []string{key}, Entry: `"` + key + `"`, IsColor: true, Color: rgb})
	}
	s.layers = [][]uint16{cells}
	return s, nil
}

// Terrain gives the terrain that a mark stands for by itself: the one that its class names, or the first of its colour.
func (m *Mark) Terrain(among []scenario.Terrain) (index int, found bool) {
	for i, terrain := range among {
		if m.IsColor && terrain.Color == m.Color || terrain.Name == m.Class {
			return i, true
		}
	}
	return 0, false
}

// Tally says how often a mark occurs, and in which cell first.
type Tally struct{ Count, First int }

func (t *Tally) add(cell int) {
	if t.Count++; t.Count == 1 || cell < t.First {
		t.First = cell
	}
}

// Flatten gives for each location its topmost mark that is known, or else its topmost one. For each unknown mark it
// tallies where it is given, and where it is passed over.
func (s *Sketch) Flatten(known []bool) (marks []uint16, given, passed []Tally) {
	marks, given, passed = make([]uint16, len(s.Networks)), make([]Tally, len(s.Marks)), make([]Tally, len(s.Marks))
	top := make([]uint16, len(marks))
	for _, layer := range s.layers {
		for cell, mark := range layer {
			if mark == 0 {
				continue
			}
			if top[cell] = mark; known[mark] {
				marks[cell] = mark
			}
		}
	}
	for cell, mark := range top {
		switch {
		case mark == marks[cell]:
		case marks[cell] == 0:
			marks[cell] = mark
			given[mark].add(cell)
		default:
			passed[mark].add(cell)
		}
	}
	return marks, given, passed
}

// Key gives the one spelling of a legend entry or a class, so that "Deep Sea" is deep_sea.
func Key(text string) string {
	return words(text, func(r rune) bool { return r == '#' || r == ':' })
}

// words folds a text and joins its words with underscores.
func words(text string, keep func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(syntax.Fold(strings.NewReplacer("'", "", "’", "").Replace(text)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !keep(r)
	}), "_")
}

// Name makes a name of the language from any text. The prefix goes before what could not be one by itself.
func Name(text, prefix string) string {
	name := words(text, func(rune) bool { return false })
	if name == "" {
		return prefix
	}
	for _, candidate := range []string{name, prefix + "_" + name} {
		if syntax.IsName(candidate) && candidate != "none" && candidate != "fill" && candidate != "at" {
			return candidate
		}
	}
	return prefix
}
