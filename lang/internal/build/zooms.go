package build

import (
	"image"
	"image/color"
	"unicode/utf8"

	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
)

// maxPaintedSide is far more than an icon can show.
const maxPaintedSide = 1000

// easel is what the zooms of one icon are made from: its colours, and its sheet if it has one.
type easel struct {
	inks map[rune]color.Color
	// lossy says that a character may lack its colour because of a reported mistake.
	lossy bool
	sheet *sheet
}

func (c *compiler) easelOf(n *schema.Node, from *sheet) *easel {
	legend := n.Body.Inner("colors")
	e := &easel{map[rune]color.Color{'.': color.Transparent}, legend.Lossy || n.Body.Lossy, from}
	for _, entry := range legend.Nodes {
		character, ok := c.glyph(entry.Arg("c"))
		if character == '.' {
			c.diags.Errorf(entry.Head, diag.ReservedName, `"." is always transparent`)
		}
		e.inks[character], _ = c.color(entry.Arg("COLOR"))
		e.lossy = e.lossy || !ok
	}
	return e
}

// paint gives the picture in a statement's rows, or nil after a mistake.
func (c *compiler) paint(e *easel, n *schema.Node) image.Image {
	width, _ := c.measure(n, maxPaintedSide, "pixel")
	if width == 0 {
		return nil
	}
	art := image.NewNRGBA(image.Rect(0, 0, width, len(n.Rows)))
	for y, row := range n.Rows {
		x := 0
		for offset, character := range glyphsOf(row) {
			if _, known := e.inks[character]; !known {
				if e.inks[character] = color.Transparent; !e.lossy {
					c.diags.Errorf(row.Part(offset, offset+utf8.RuneLen(character)), diag.UnknownGlyph, "%q has no colour", string(character)).
						Helpf(`add %q "#rrggbb" to colors`, string(character))
				}
			}
			art.Set(x, y, e.inks[character])
			x++
		}
	}
	return art
}

// drawnZooms gives the medium and the small zoom of an icon, or nil for one that is left to scaling.
func (c *compiler) drawnZooms(e *easel, icon *schema.Node) (medium, small image.Image) {
	return c.drawnZoom(e, icon.Body.Last("medium"), iconlib.Medium), c.drawnZoom(e, icon.Body.Last("small"), iconlib.Small)
}

func (c *compiler) drawnZoom(e *easel, n *schema.Node, zoom iconlib.Zoom) image.Image {
	if n == nil || n.Broken {
		return nil
	}
	cell, other, clip := n.Arg("CELL"), n.Arg("SOURCE"), n.Body.Last("clip")
	switch {
	case (cell != nil || other != nil) && n.HasBlock, clip != nil && n.Rows != nil:
		c.diags.Errorf(n.Head, diag.Arguments, "this zoom is drawn in two ways").Helpf("keep one of them")
	case cell != nil:
		return c.cutCell(e.sheet, cell)
	case clip != nil:
		return c.cutClip(e.sheet, clip)
	case other == nil:
		return c.paint(e, n)
	default:
		if icon, found := c.qualifiedIcon(other); found {
			return icon.Image(zoom)
		}
	}
	return nil
}

func (c *compiler) paintIcon(n *schema.Node) (iconlib.Icon, bool) {
	errors, e := c.diags.Errors, c.easelOf(n, nil)
	large := c.paint(e, n)
	medium, small := c.drawnZooms(e, n)
	if large == nil || c.diags.Errors > errors {
		return iconlib.Icon{}, false
	}
	lint.Transparency(large, n.First().Span, `paint its background with "."`, c.diags)
	return iconlib.NewIcon("", large, medium, small), true
}

// retouch replaces those zooms of a copied icon that its block draws, and keeps the others as they are.
func (c *compiler) retouch(icon iconlib.Icon, n *schema.Node) (iconlib.Icon, bool) {
	errors, e := c.diags.Errors, c.easelOf(n, nil)
	var drawn [3]image.Image
	if n.Rows != nil {
		drawn[iconlib.Large] = c.paint(e, n)
	}
	drawn[iconlib.Medium], drawn[iconlib.Small] = c.drawnZooms(e, n)
	fresh := iconlib.NewIcon("", drawn[0], drawn[1], drawn[2])
	for zoom, art := range drawn {
		if art != nil {
			icon.Zooms[zoom] = fresh.Zooms[zoom]
		}
	}
	return icon, c.diags.Errors == errors
}
