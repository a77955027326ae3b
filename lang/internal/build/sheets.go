package build

import (
	"image"
	"image/color"
	"strconv"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// maxPictureSize has room for the largest picture with no compression.
const maxPictureSize = 320 << 20

// sheet is a picture and its grid of cells. Its picture is nil after a reported mistake.
type sheet struct {
	path              string
	picture           image.Image
	key               iconlib.Key
	cell, origin, gap image.Point
}

// openSheet takes the cell and the key that hold where the statement gives none.
func (c *compiler) openSheet(n *schema.Node, cell image.Point, key iconlib.Key) *sheet {
	body, errors := n.Body, c.diags.Errors
	pair := func(word, x, y string, otherwise image.Point) image.Point {
		return image.Pt(body.Last(word).Int(x, otherwise.X), body.Last(word).Int(y, otherwise.Y))
	}
	s := &sheet{
		cell: pair("cell", "WIDTH", "HEIGHT", cell), origin: pair("origin", "X", "Y", image.Point{}),
		gap: pair("gap", "X", "Y", image.Point{}), key: c.key(body.Value("transparent"), key),
	}
	written := n.Arg("path")
	if written == nil {
		return s
	}
	s.path = written.Path()
	data, ok := c.read(written, maxPictureSize)
	if !ok {
		return s
	}
	picture, err := iconlib.Decode(data)
	if err != nil {
		c.diags.Errorf(written.Span, diag.BadPicture, "%s cannot be read: %v", diag.Quote(written.Path()), err)
		return s
	}
	// A key that does not suit the picture is one mistake, not one for each icon.
	corner := picture.Bounds().Min
	if _, err := iconlib.Clip(picture, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1, 1))}, s.key); err != nil && body.Value("transparent") != nil {
		c.diags.Errorf(body.Value("transparent").Span, diag.BadPicture, "%v", err)
	}
	sound := c.diags.Errors == errors && !body.Lossy
	for _, setting := range body.Nodes {
		sound = sound && (!setting.Broken || setting.Word.Name == "icon")
	}
	if sound {
		s.picture = picture
	}
	return s
}

func (c *compiler) key(e *syntax.Expr, otherwise iconlib.Key) iconlib.Key {
	switch {
	case e == nil:
	case e.IsWord("corner"):
		return iconlib.CornerKey()
	case e.Kind == syntax.Number:
		if index, err := strconv.ParseUint(e.Text, 10, 8); err == nil {
			return iconlib.IndexKey(uint8(index))
		}
		c.diags.Errorf(e.Span, diag.OutOfRange, "a palette index must be 0..255, not %s", diag.Short(e.Text))
	case e.Kind == syntax.Word && c.diags.Closest(e.Text, []string{"corner"}) != "":
		c.diags.Unknown(e.Span, "transparent colour", e.Text, []string{"corner"})
	default:
		if value, ok := c.color(e); ok {
			return iconlib.ColorKey(color.RGBAModel.Convert(value).(color.RGBA))
		}
	}
	return otherwise
}

func (c *compiler) cutIcon(s *sheet, n *schema.Node) (iconlib.Icon, bool) {
	errors, cell, clip := c.diags.Errors, n.Arg("CELL"), n.Body.Last("clip")
	var large image.Image
	switch {
	case cell != nil && clip != nil:
		c.diags.Errorf(clip.Head, diag.Arguments, "an icon has either a cell or a clip, not both")
	case cell != nil:
		large = c.cutCell(s, cell)
	case clip == nil && !n.Body.Lossy:
		c.diags.Errorf(n.First().Span, diag.Missing, "this icon has no place on its sheet").Helpf("give it a cell such as A-1, or { clip X Y WIDTH HEIGHT }")
	case clip != nil:
		large = c.cutClip(s, clip)
	}
	medium, small := c.drawnZooms(c.easelOf(n, s), n)
	if large == nil || c.diags.Errors > errors {
		return iconlib.Icon{}, false
	}
	lint.Transparency(large, n.First().Span, `say which colour is the background, with transparent corner, an index or "#rrggbb"`, c.diags)
	return iconlib.NewIcon("", large, medium, small), true
}

func clipArea(clip *schema.Node) image.Rectangle {
	return image.Rect(0, 0, clip.Int("WIDTH", 0), clip.Int("HEIGHT", 0)).Add(image.Pt(clip.Int("X", 0), clip.Int("Y", 0)))
}

func (c *compiler) cutClip(s *sheet, clip *schema.Node) image.Image {
	if clip.Broken {
		return nil
	}
	return c.cut(s, clipArea(clip), &syntax.Expr{Span: clip.Span})
}

func (c *compiler) cutCell(s *sheet, e *syntax.Expr) image.Image {
	if e == nil {
		return nil
	}
	at, ok := scenario.ParseLocation(e.Text)
	if !ok || at.Y < 0 {
		c.diags.Errorf(e.Span, diag.Arguments, "%s is not a cell", diag.Quote(e.Text)).Helpf("cells are named like locations, from A-1 at the top left")
		return nil
	}
	corner := s.origin.Add(image.Pt(at.X*(s.cell.X+s.gap.X), at.Y*(s.cell.Y+s.gap.Y)))
	return c.cut(s, image.Rectangle{Min: corner, Max: corner.Add(s.cell)}, e)
}

func (c *compiler) cut(s *sheet, area image.Rectangle, written *syntax.Expr) image.Image {
	if s.picture == nil {
		c.diags.Fail()
		return nil
	}
	art, err := iconlib.Clip(s.picture, area.Add(s.picture.Bounds().Min), s.key)
	if err != nil {
		c.diags.Errorf(written.Span, diag.BadPicture, "%v", err)
		return nil
	}
	return art
}
