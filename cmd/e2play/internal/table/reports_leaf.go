package table

import (
	"image"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
)

// leaf shows one section of a page.Document. Only the rows in sight are drawn, so its tables may be of any length.
type leaf struct {
	revision int
	section  page.Section
	scroller ui.Scroller
	// sorts go by block, and outlast the section.
	sorts map[int]sorting
	// layouts are kept for the two widths that a scroller tries, with its bar and without.
	layouts  map[layoutKey][]*grid
	counters *draw.Counters
	follow   func(page.Link)
}

type sorting struct {
	title      string
	descending bool
}

type layoutKey struct{ block, width, rowHeight int }

func (l *leaf) set(section page.Section) {
	l.section, l.layouts = section, map[layoutKey][]*grid{}
	for i, block := range section.Blocks {
		if by, sorted := l.sorts[i]; sorted && block.Table != nil && block.Table.Sortable() {
			for column, heading := range block.Table.Columns {
				if heading.Title == by.title {
					block.Table.Sort(column, by.descending)
				}
			}
		}
	}
}

func (l *leaf) sort(block int, title string) {
	was, sorted := l.sorts[block]
	l.sorts[block] = sorting{title, sorted && was.title == title && !was.descending}
	l.set(l.section)
}

func (l *leaf) draw(c *ui.Canvas, r image.Rectangle) {
	l.scroller.Draw(c, r, func(c *ui.Column) {
		for i, block := range l.section.Blocks {
			if i > 0 {
				c.Gap(16)
			}
			l.drawBlock(c, i, block)
		}
	})
}

func (l *leaf) drawBlock(c *ui.Column, i int, block page.Block) {
	if block.Title != "" {
		c.Line(c.Font(draw.Bold, 16), ui.Accent, block.Title)
		c.Gap(4)
	}
	if block.Prose != "" {
		c.Paragraph(c.Body, ui.Text, Reflowed(block.Prose))
		c.Gap(6)
	}
	for _, fact := range block.Facts {
		strip := c.Beside(c.Px(130), func(c *ui.Column) { c.Paragraph(c.Body, ui.Text, fact.Value) })
		c.Body.Draw(c.Picture, strip.Min, ui.Muted, c.Body.Shorten(fact.Label, strip.Dx()))
		c.Gap(2)
	}
	if block.Graph != nil {
		drawGraph(c, block.Graph)
	}
	if block.Table != nil {
		key := layoutKey{i, c.Free.Dx(), c.Px(rowHeight)}
		if l.layouts[key] == nil {
			if len(l.layouts) > 4*len(l.section.Blocks) {
				clear(l.layouts) // the window is being resized
			}
			l.layouts[key] = layOutTable(c.Canvas, block.Table, key.width)
		}
		for _, g := range l.layouts[key] {
			l.drawGrid(c, i, g)
			c.Gap(6)
		}
	}
	for _, note := range block.Notes {
		c.Paragraph(c.Small, ui.Muted, note)
	}
}

func drawGraph(c *ui.Column, g *page.Graph) {
	var lines []ui.Series
	for _, series := range g.Series {
		if len(series.Values) > 1 {
			lines = append(lines, ui.Series{Title: series.Label, Ink: series.Color, Values: series.Values})
		}
	}
	if lines != nil {
		c.Chart(c.Take(c.Px(260)), 1, lines)
	}
}
