package sketch

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/tiled"
)

const maxNames = 10_000

// tracer copies the layers of a Tiled map into a sketch.
type tracer struct {
	*Sketch
	from *tiled.Map
	// marks is indexed by global tile ID. The low ones, which are nearly all, are also in quick.
	marks map[uint32]uint16
	quick [1 << 12]uint16
	// uses counts the places and the areas of each name.
	uses map[[2]string]int
	// work counts the locations of the layers and of the lines so far.
	work int
}

func fromTiled(m *tiled.Map) (*Sketch, error) {
	t := &tracer{Sketch: blank(m.Bounds.Dx(), m.Bounds.Dy()), from: m, marks: map[uint32]uint16{}, uses: map[[2]string]int{}}
	t.Layout = m.Layout()
	for _, layer := range m.Layers {
		if err := t.trace(layer); err != nil {
			return nil, fmt.Errorf("the layer %s: %w", diag.Quote(layer.Names[0]), err)
		}
	}
	return t.Sketch, nil
}

// networkOf gives the network that a layer or its nearest group is named after, or 0.
func networkOf(layer tiled.Layer) scenario.Network {
	for _, name := range layer.Names {
		for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
			if strings.TrimSuffix(Key(name), "s") == network.String() {
				return network
			}
		}
	}
	return 0
}

func (t *tracer) spend(locations int) error {
	if t.work += locations; t.work > tiled.MaxTiles {
		return fmt.Errorf("with it the layers cover more than %w of %d locations", ErrTooLarge, tiled.MaxTiles)
	}
	return nil
}

func (t *tracer) trace(layer tiled.Layer) (err error) {
	network, edge := networkOf(layer), edgeOf(layer)
	for _, object := range layer.Objects {
		if object.Shape != tiled.Line {
			err = t.name(object)
		} else if network != 0 && edge == "" {
			err = t.follow(object, network)
		}
		if err != nil {
			return err
		}
	}
	if edge != "" {
		if err := t.traceBorder(layer, edge); err != nil {
			return err
		}
	}
	if len(t.Places)+len(t.Regions) > maxNames {
		return fmt.Errorf("with it the map has more than %w of %d named objects", ErrTooLarge, maxNames)
	}
	var cells []uint16
	if network == 0 && layer.Patches != nil {
		if err := t.spend(len(t.Networks)); err != nil {
			return err
		}
		cells = make([]uint16, len(t.Networks))
		t.layers = append(t.layers, cells)
	}
	for _, patch := range layer.Patches {
		corner, width := t.locate(patch.Bounds.Min), patch.Bounds.Dx()
		for y := range patch.Bounds.Dy() {
			for x, tile := range patch.Tiles[y*width:][:width] {
				switch at := scenario.At(corner.X+x, corner.Y+y); {
				case tile == 0:
				case network != 0:
					t.lay(network, at)
				case tile < uint32(len(t.quick)) && t.quick[tile] != 0:
					cells[t.Index(at)] = t.quick[tile]
				default:
					if cells[t.Index(at)], err = t.mark(tile); err != nil {
						return fmt.Errorf("at %v, %w", at, err)
					}
				}
			}
		}
	}
	return nil
}

func (t *tracer) locate(p image.Point) scenario.Location {
	return scenario.At(p.X-t.from.Bounds.Min.X, p.Y-t.from.Bounds.Min.Y)
}

func (t *tracer) lay(network scenario.Network, at scenario.Location) {
	if !t.Contains(at) {
		return
	}
	if network != scenario.Road {
		t.Networks[t.Index(at)] &^= scenario.Water
	}
	t.Networks[t.Index(at)] |= network
}

func (t *tracer) mark(global uint32) (uint16, error) {
	if mark := t.marks[global]; mark != 0 {
		return mark, nil
	}
	tile, found := t.from.Tile(global)
	if !found {
		return 0, fmt.Errorf("the tile with the global ID %d is in none of the map's tilesets", global)
	}
	if len(t.Marks) > maxMarks {
		return 0, fmt.Errorf("the map has more than %w of %d different tiles", ErrTooLarge, maxMarks)
	}
	id := strconv.Itoa(int(tile.ID))
	qualified := Key(diag.Short(tile.Tileset) + ":" + id)
	m := Mark{Name: "tile " + id + " of " + diag.Quote(tile.Tileset), Keys: []string{qualified, id}, Entry: id, Class: Key(tile.Class)}
	if t.from.Tilesets() > 1 {
		m.Entry = `"` + qualified + `"`
	}
	if m.Class != "" {
		m.Name, m.Keys, m.Entry = m.Name+" (class "+diag.Quote(tile.Class)+")", append(m.Keys, m.Class), `"`+m.Class+`"`
	}
	t.marks[global], t.Marks = uint16(len(t.Marks)), append(t.Marks, m)
	if global < uint32(len(t.quick)) {
		t.quick[global] = t.marks[global]
	}
	return t.marks[global], nil
}

// follow lays a network along a line, on squares in stairs where that runs aslant.
func (t *tracer) follow(line tiled.Object, network scenario.Network) error {
	at := t.locate(t.from.TileAt(line.Points[0]))
	t.lay(network, at)
	for _, point := range line.Points[1:] {
		to := t.locate(t.from.TileAt(point))
		box := scenario.Rectangle(at, to)
		width, height := box.To.X-box.From.X, box.To.Y-box.From.Y
		if err := t.spend(width + height); err != nil {
			return err
		}
		if t.Layout.IsHex() {
			// Such a line is held in memory as a whole.
			if err := t.spend(15 * (width + height)); err != nil {
				return err
			}
			for _, at = range t.Layout.Line(at, to) {
				t.lay(network, at)
			}
			continue
		}
		for x, y := 0, 0; at != to; t.lay(network, at) {
			if (2*x+1)*height <= (2*y+1)*width {
				at.X, x = at.X+min(max(to.X-at.X, -1), 1), x+1
			} else {
				at.Y, y = at.Y+min(max(to.Y-at.Y, -1), 1), y+1
			}
		}
	}
	return nil
}

// name makes a place of a named point, and an area of a named rectangle.
func (t *tracer) name(object tiled.Object) error {
	label := strings.Join(strings.FieldsFunc(object.Name, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }), " ")
	if label == "" {
		return nil
	}
	var areas scenario.Areas
	if object.Shape == tiled.Rectangle {
		for _, part := range t.from.Covered(object.Points[0], object.Points[1]) {
			areas = append(areas, scenario.Area{From: t.locate(part.Min), To: t.locate(part.Max.Sub(image.Pt(1, 1)))})
		}
	}
	switch at := t.locate(t.from.TileAt(object.Points[0])); {
	case object.Shape == tiled.Point && t.Contains(at):
		t.Places = append(t.Places, scenario.Place{Name: t.unusedName(label, "place"), At: at, Label: label})
	case areas != nil:
		t.Regions = append(t.Regions, scenario.Region{Name: t.unusedName(label, "area"), Areas: areas, Label: label})
	default:
		t.Strays = append(t.Strays, label)
	}
	const workPerArea = 100
	return t.spend(workPerArea * len(areas))
}

// unusedName numbers namesakes: ford, ford_2, ford_3.
func (t *tracer) unusedName(label, kind string) string {
	name := Name(label, kind)
	for {
		key := [2]string{kind, name}
		if t.uses[key]++; t.uses[key] == 1 {
			return name
		}
		name += "_" + strconv.Itoa(t.uses[key])
	}
}
