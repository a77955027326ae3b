package page

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/jpeg"
	"image/png"
	"strings"

	"e2/cmd/internal/draw"
)

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
)

// counterCell is twice the size at which the page shows a counter, for sharp screens and for print.
const counterCell = 68

// HTML sets the document as a page that needs no other file.
func (d *Document) HTML() ([]byte, error) {
	counters, rules, err := d.counterStyles()
	if err != nil {
		return nil, err
	}
	var cover bytes.Buffer
	if d.Cover != nil {
		// Painted ground makes a PNG several times as large.
		if err := jpeg.Encode(&cover, d.Cover, &jpeg.Options{Quality: 90}); err != nil {
			return nil, err
		}
	}
	page, err := template.New("").Funcs(template.FuncMap{
		"style":      func() template.CSS { return template.CSS(style + rules) },
		"cover":      func() template.URL { return template.URL(dataURL("jpeg", cover.Bytes())) },
		"counter":    func(c *draw.Counter) int { return counters[*c] },
		"color":      func(c draw.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) },
		"percent":    func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) },
		"paragraphs": paragraphs,
		"plot":       plotOf,
		"wide":       Block.isWide,
	}).Parse(layout + figureLayout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, d)
	return out.Bytes(), err
}

func (b Block) isWide() bool {
	return b.Wide || b.Figure.Wide() || b.Table != nil && (b.Table.Wide || !b.Table.Matrix && len(b.Table.Columns) > 5)
}

func dataURL(format string, data []byte) string {
	return "data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// counterStyles numbers the different counters and gives each a rule, so that an army's picture is stored once.
func (d *Document) counterStyles() (numbers map[draw.Counter]int, rules string, err error) {
	numbers = map[draw.Counter]int{}
	var css strings.Builder
	var counters draw.Counters
	for _, section := range d.Sections {
		for _, block := range section.Blocks {
			if block.Table == nil {
				continue
			}
			for _, row := range block.Table.Rows {
				for _, cell := range row {
					if cell.Counter == nil || numbers[*cell.Counter] != 0 {
						continue
					}
					numbers[*cell.Counter] = len(numbers) + 1
					square := image.Rect(0, 0, counterCell, counterCell)
					picture := image.NewRGBA(square.Inset(-counterCell / 8))
					counters.Draw(picture, square, *cell.Counter)
					var file bytes.Buffer
					if err := png.Encode(&file, picture); err != nil {
						return nil, "", err
					}
					fmt.Fprintf(&css, ".c%d{background-image:url(%s)}\n", len(numbers), dataURL("png", file.Bytes()))
				}
			}
		}
	}
	return numbers, css.String(), nil
}
