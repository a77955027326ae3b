package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
)

// Object is a shape on an object layer.
type Object struct {
	Name  string
	Shape Shape
	// Points are tiles: a point's one, a rectangle's top left and bottom right, or the bends of a line.
	Points []image.Point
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
		place := func(p pixel) pixel {
			return r.inTiles(pixel{o.X + float64(p.X*cos) - float64(p.Y*sin), o.Y + float64(p.X*sin) + float64(p.Y*cos)}, offset)
		}
		switch {
		case len(o.Polyline)+len(o.Polygon) > 0:
			line := Object{Name: o.Name, Shape: Line}
			for _, p := range slices.Concat(o.Polyline, o.Polygon, o.Polygon[:min(1, len(o.Polygon))]) {
				line.Points = append(line.Points, tileAt(place(p)))
			}
			if r.tiles += len(line.Points); r.tiles > MaxTiles {
				return nil, errors.New("its lines have too many points")
			}
			read = append(read, line)
		case bool(o.Point) || o.Width == 0 && o.Height == 0:
			read = append(read, Object{o.Name, Point, []image.Point{tileAt(place(pixel{}))}})
		case math.Mod(o.Rotation, 90) == 0:
			read = append(read, Object{o.Name, Rectangle, covered(place(pixel{}), place(pixel{o.Width, o.Height}))})
		}
	}
	return read, nil
}

// inTiles minds that an isometric map measures both axes in tile heights, but a layer's offset on the screen.
func (r *reader) inTiles(p, offset pixel) pixel {
	width, height := r.document.TileWidth, r.document.TileHeight
	if r.document.Orientation == "isometric" {
		return pixel{(p.X+offset.Y)/height + offset.X/width, (p.Y+offset.Y)/height - offset.X/width}
	}
	return pixel{(p.X + offset.X) / width, (p.Y + offset.Y) / height}
}

func tileAt(p pixel) image.Point {
	whole := func(v float64) int {
		const far, roundingError = 1 << 30, 1e-9
		if math.IsNaN(v) {
			return far
		}
		return int(math.Floor(min(max(v+roundingError, -far), far)))
	}
	return image.Pt(whole(p.X), whole(p.Y))
}

// covered gives the first and the last tile whose middle is in a rectangle. One too thin for any has the tile under its own.
func covered(a, b pixel) []image.Point {
	middle := tileAt(pixel{(a.X + b.X) / 2, (a.Y + b.Y) / 2})
	first, last := tileAt(pixel{min(a.X, b.X) + 0.5, min(a.Y, b.Y) + 0.5}), tileAt(pixel{max(a.X, b.X) - 0.5, max(a.Y, b.Y) - 0.5})
	if first.X > last.X {
		first.X, last.X = middle.X, middle.X
	}
	if first.Y > last.Y {
		first.Y, last.Y = middle.Y, middle.Y
	}
	return []image.Point{first, last}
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
