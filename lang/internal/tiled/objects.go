package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Object is a shape on an object layer.
type Object struct {
	Name  string
	Shape Shape
	// Points are a point's one, two opposite corners of a rectangle, or the bends of a line.
	Points []Spot
}

// Shape is the kind of an object. A polygon is a line that ends where it began.
type Shape uint8

const (
	Point Shape = iota
	Rectangle
	Line
)

// readObjects leaves out ellipses, texts, tiles and rectangles that stand aslant.
func (r *reader) readObjects(objects []object, offset pixel) (read []Object, err error) {
	if len(objects) > 0 && !(r.document.TileWidth > 0 && r.document.TileHeight > 0) {
		return nil, errors.New("its objects cannot be placed, as the map's tiles have no size")
	}
	if len(objects) > 0 && r.layout.IsHex() && !(r.hexagon.width > 0 && r.hexagon.side >= 0 && r.hexagon.peak >= 0 && r.hexagon.pitch() > 0) {
		return nil, fmt.Errorf("its objects cannot be placed, as tiles of %v×%v make no hexes with a side of %v", r.document.TileWidth, r.document.TileHeight, r.document.HexSide)
	}
	for _, o := range objects {
		if o.Template != "" {
			if o, err = r.withTemplate(o); err != nil {
				return nil, fmt.Errorf("the template %.200q: %w", o.Template, err)
			}
		}
		if isHidden(o.Visible) || o.GID != 0 || bool(o.Ellipse || o.Capsule || o.Text) {
			continue
		}
		sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
		// The conversions keep a processor from fusing the operations, which would round them otherwise.
		place := func(p pixel) Spot {
			return r.inTiles(pixel{o.X + float64(p.X*cos) - float64(p.Y*sin), o.Y + float64(p.X*sin) + float64(p.Y*cos)}, offset)
		}
		switch {
		case len(o.Polyline)+len(o.Polygon) > 0:
			line := Object{Name: o.Name, Shape: Line}
			for _, p := range slices.Concat(o.Polyline, o.Polygon, o.Polygon[:min(1, len(o.Polygon))]) {
				line.Points = append(line.Points, place(p))
			}
			if r.tiles += len(line.Points); r.tiles > MaxTiles {
				return nil, errors.New("its lines have too many points")
			}
			read = append(read, line)
		case bool(o.Point) || o.Width == 0 && o.Height == 0:
			read = append(read, Object{o.Name, Point, []Spot{place(pixel{})}})
		case math.Mod(o.Rotation, 90) == 0:
			read = append(read, Object{o.Name, Rectangle, []Spot{place(pixel{}), place(pixel{o.Width, o.Height})}})
		}
	}
	return read, nil
}

// inTiles minds that an isometric map measures both axes in tile heights, but a layer's offset on the screen.
func (r *reader) inTiles(p, offset pixel) Spot {
	width, height := r.document.TileWidth, r.document.TileHeight
	switch r.document.Orientation {
	case "isometric":
		return Spot{(p.X+offset.Y)/height + offset.X/width, (p.Y+offset.Y)/height - offset.X/width}
	case "hexagonal":
		return r.spotOnHexes(pixel{p.X + offset.X, p.Y + offset.Y})
	}
	return Spot{(p.X + offset.X) / width, (p.Y + offset.Y) / height}
}

// withTemplate fills in what an object leaves to its template.
func (r *reader) withTemplate(o object) (object, error) {
	base, known := r.templates[o.Template]
	if !known {
		var template struct {
			Object object `xml:"object" json:"object"`
		}
		if len(r.templates) == maxFiles {
			return o, fmt.Errorf("the map has more than %d templates", maxFiles)
		}
		if err := r.readFile(o.Template, &template); err != nil {
			return o, err
		}
		base, r.templates[o.Template] = template.Object, template.Object
	}
	base.X, base.Y, base.Name, base.Visible = o.X, o.Y, cmp.Or(o.Name, base.Name), cmp.Or(o.Visible, base.Visible)
	base.Width, base.Height, base.Rotation = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height), cmp.Or(o.Rotation, base.Rotation)
	if o.Polygon != nil || o.Polyline != nil {
		base.Polygon, base.Polyline = o.Polygon, o.Polyline
	}
	return base, nil
}
