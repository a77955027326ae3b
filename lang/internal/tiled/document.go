package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
)

// The types here follow Tiled's files. Its XML and its JSON are so alike that one set serves both.

type document struct {
	XMLName      xml.Name  `json:"-"`
	Orientation  string    `xml:"orientation,attr" json:"orientation"`
	Width        int       `xml:"width,attr" json:"width"`
	Height       int       `xml:"height,attr" json:"height"`
	TileWidth    float64   `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight   float64   `xml:"tileheight,attr" json:"tileheight"`
	HexSide      float64   `xml:"hexsidelength,attr" json:"hexsidelength"`
	StaggerAxis  string    `xml:"staggeraxis,attr" json:"staggeraxis"`
	StaggerIndex string    `xml:"staggerindex,attr" json:"staggerindex"`
	Infinite     bool      `xml:"infinite,attr" json:"infinite"`
	Tilesets     []tileset `xml:"tileset" json:"tilesets"`
	Layers       []layer   `xml:",any" json:"layers"`
}

type tileset struct {
	XMLName xml.Name `json:"-"`
	Type    string   `xml:"-" json:"type"`
	First   uint32   `xml:"firstgid,attr" json:"firstgid"`
	Source  string   `xml:"source,attr" json:"source"`
	Name    string   `xml:"name,attr" json:"name"`
	Tiles   tileList `xml:"tile" json:"tiles"`
}

// tileEntry has its class under either name: Tiled 1.9 alone wrote "class".
type tileEntry struct {
	ID    uint32 `xml:"id,attr" json:"id"`
	Type  string `xml:"type,attr" json:"type"`
	Class string `xml:"class,attr" json:"class"`
}

type tileList []tileEntry

// UnmarshalJSON also reads the object, keyed by ID, that Tiled wrote before 1.2.
func (l *tileList) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return json.Unmarshal(data, (*[]tileEntry)(l))
	}
	var byID map[uint32]tileEntry
	err := json.Unmarshal(data, &byID)
	for id, entry := range byID {
		entry.ID = id
		*l = append(*l, entry)
	}
	return err
}

// layer is one of tiles, one of objects or a group. In XML, any other child of a map or a group reads as an empty one.
type layer struct {
	XMLName xml.Name `json:"-"`
	Type    string   `xml:"-" json:"type"`
	Name    string   `xml:"name,attr" json:"name"`
	Visible *bool    `xml:"visible,attr" json:"visible"`
	OffsetX float64  `xml:"offsetx,attr" json:"offsetx"`
	OffsetY float64  `xml:"offsety,attr" json:"offsety"`
	Objects []object `xml:"object" json:"objects"`
	Layers  []layer  `xml:",any" json:"layers"`
	// XML keeps in an element of its own what JSON keeps in the layer.
	Element *content `xml:"data" json:"-"`
	content `xml:"-"`
}

type content struct {
	Encoding    string  `xml:"encoding,attr" json:"encoding"`
	Compression string  `xml:"compression,attr" json:"compression"`
	Chunks      []chunk `xml:"chunk" json:"chunks"`
	payload
}

type chunk struct {
	X      int32 `xml:"x,attr" json:"x"`
	Y      int32 `xml:"y,attr" json:"y"`
	Width  int   `xml:"width,attr" json:"width"`
	Height int   `xml:"height,attr" json:"height"`
	payload
}

type payload struct {
	JSON     json.RawMessage `xml:"-" json:"data"`
	Text     []byte          `xml:",chardata" json:"-"`
	Elements []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

type object struct {
	Name     string  `xml:"name,attr" json:"name"`
	Template string  `xml:"template,attr" json:"template"`
	Visible  *bool   `xml:"visible,attr" json:"visible"`
	X        float64 `xml:"x,attr" json:"x"`
	Y        float64 `xml:"y,attr" json:"y"`
	Width    float64 `xml:"width,attr" json:"width"`
	Height   float64 `xml:"height,attr" json:"height"`
	Rotation float64 `xml:"rotation,attr" json:"rotation"`
	GID      uint32  `xml:"gid,attr" json:"gid"`
	Point    marker  `xml:"point" json:"point"`
	Ellipse  marker  `xml:"ellipse" json:"ellipse"`
	Capsule  marker  `xml:"capsule" json:"capsule"`
	Text     marker  `xml:"text" json:"text"`
	Polygon  outline `xml:"polygon" json:"polygon"`
	Polyline outline `xml:"polyline" json:"polyline"`
}

// marker is set by an element in XML, and in JSON by true or an object.
type marker bool

func (m *marker) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

func (m *marker) UnmarshalJSON(data []byte) error {
	*m = string(data) != "false" && string(data) != "null"
	return nil
}

type pixel struct{ X, Y float64 }

type outline []pixel

func (o *outline) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points []byte `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range bytes.FieldsSeq(element.Points) {
		var p pixel
		if _, err := fmt.Sscanf(string(pair), "%g,%g", &p.X, &p.Y); err != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		*o = append(*o, p)
	}
	return nil
}

func trimStart(data []byte) []byte {
	return bytes.TrimLeft(bytes.TrimPrefix(data, []byte("\ufeff")), " \t\r\n")
}

// Recognizes tells whether a file starts as XML or JSON does.
func Recognizes(data []byte) bool {
	data = trimStart(data)
	return len(data) > 0 && (data[0] == '<' || data[0] == '{')
}

// maxElements bounds the memory that a file of countless empty layers or objects would take.
const maxElements = 500_000

func unmarshal(data []byte, into any) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	count := func(text string) int { return bytes.Count(data, []byte(text)) }
	switch {
	case !Recognizes(data):
		return errors.New("it is neither XML nor JSON")
	case count("{")+count("<")-count("</")-count("<tile gid") > maxElements+min(count("<tile/>"), 8*maxElements):
		return fmt.Errorf("it has more than %d layers, objects and other parts", maxElements)
	case trimStart(data)[0] == '<':
		err := xml.Unmarshal(data, into)
		if errors.Is(err, io.EOF) {
			return errors.New("the file is cut short")
		}
		return err
	}
	err := json.Unmarshal(data, into)
	lineOf := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if slip, is := errors.AsType[*json.SyntaxError](err); is {
		return fmt.Errorf("JSON syntax error on line %d: %w", lineOf(slip.Offset), slip)
	}
	if misfit, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return fmt.Errorf("%s cannot be a JSON %s", misfit.Field, misfit.Value)
	}
	return err
}
