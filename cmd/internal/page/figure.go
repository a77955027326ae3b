package page

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"image"
	"image/jpeg"
	"math"

	"e2/cmd/internal/draw"
)

//go:embed figure.html
var figureLayout string

// Figure is a drawing, ready to be set as SVG. Like a graph, it is left out of text.
type Figure struct {
	// Description is for those who cannot see it.
	Description   string
	Width, Height float64
	Marks         []mark
	Labels        []label
	Legend        []Key
	// Ground, unless nil, lies under the marks and fills Frame.
	Ground image.Image
	Frame  box
}

// Key says what a colour stands for.
type Key struct {
	Label string
	Color draw.Color
}

type box struct{ X, Y, Width, Height float64 }

// mark is a path. Its class says how it is painted, and its hint shows under the pointer.
type mark struct {
	Class, Path, Hint string
	Color             draw.Color
}

type label struct {
	X, Y         float64
	Anchor, Text string
	Class        string
}

// The widths of a figure that shares a row of the page, and of one that has it alone.
const halfWidth, fullWidth = 480.0, 1010.0

// Wide tells whether the figure needs a row of its own.
func (f *Figure) Wide() bool { return f != nil && f.Width > halfWidth }

// GroundURL holds the ground's picture.
func (f *Figure) GroundURL() (template.URL, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, f.Ground, &jpeg.Options{Quality: 82})
	return template.URL(dataURL("jpeg", file.Bytes())), err
}

func (f *Figure) mark(class string, color draw.Color, path, hint string) {
	f.Marks = append(f.Marks, mark{class, path, hint, color})
}

func (f *Figure) rule(class string, x1, y1, x2, y2 float64) {
	f.mark(class, draw.Color{}, fmt.Sprintf("M%.1f %.1fL%.1f %.1f", x1, y1, x2, y2), "")
}

func (f *Figure) label(class, anchor string, x, y float64, text string) {
	f.Labels = append(f.Labels, label{math.Round(x*10) / 10, math.Round(y*10) / 10, anchor, text, class})
}

func rectangle(x, y, width, height float64) string {
	return fmt.Sprintf("M%.1f %.1fh%.1fv%.1fh%.1fz", x, y, width, height, -width)
}

func polygon(corners []draw.Point, place func(draw.Point) draw.Point) string {
	path := "M"
	for _, corner := range corners {
		path += fmt.Sprintf("%.1f %.1f ", place(corner).X, place(corner).Y)
	}
	return path + "z"
}

func disc(x, y, radius float64) string {
	return fmt.Sprintf("M%.1f %.1fa%.1[3]f %.1[3]f 0 1 0 .01 0z", x, y-radius, radius)
}

// clipped keeps a label inside its margin, since SVG does not wrap.
func clipped(text string, columns int) string {
	runes := []rune(text)
	if columnsOf(text) <= columns {
		return text
	}
	for runes = runes[:min(len(runes), columns)]; columnsOf(string(runes)) >= columns; {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}

// scale maps a span of values on a span of the drawing.
func scale(least, most, from, to float64) func(float64) float64 {
	if least == most {
		least, most = least-1, most+1
	}
	return func(value float64) float64 { return from + (to-from)*(value-least)/(most-least) }
}

func wholePercent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
