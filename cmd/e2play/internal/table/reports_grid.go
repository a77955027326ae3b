package table

import (
	"image"
	"slices"
	"sort"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
)

// These are sizes for Px.
const (
	rowHeight   = 28
	cellPadding = 8
)

// wrappedUpTo is the most rows whose every text is measured and wrapped. A longer table, or a narrow column,
// shortens what does not fit.
const wrappedUpTo = 300

// grid is some columns of a table, laid out for a width.
type grid struct {
	*page.Table
	columns, widths []int
	// tops has an entry for each row, and one for the end.
	tops     []int
	sortable bool
}

// layOutTable cuts a chart that is too wide into bands, and narrows the widest columns of any other table.
func layOutTable(c *ui.Canvas, table *page.Table, room int) (bands []*grid) {
	g, used := &grid{Table: table}, 0
	for i := range table.Columns {
		width := naturalWidth(c, table, i)
		if table.Matrix {
			if width = min(width, room/3); i > 1 && used+width > room {
				bands, used = append(bands, g), g.widths[0]
				g = &grid{Table: table, columns: []int{0}, widths: []int{used}}
			}
		}
		g.columns, g.widths, used = append(g.columns, i), append(g.widths, width), used+width
	}
	for ; used > room; used-- {
		// The first column names the row, so it may be twice as wide as any other.
		widest := 0
		if others := g.widths[1:]; len(others) > 0 && 2*slices.Max(others) > g.widths[0] {
			widest = 1 + slices.Index(others, slices.Max(others))
		}
		g.widths[widest]--
	}
	for i := range g.widths {
		g.widths[i] += min((room-used)/len(g.widths), c.Px(28))
	}
	bands = append(bands, g)
	for _, g := range bands {
		g.sortable, g.tops = table.Sortable(), make([]int, len(table.Rows)+1)
		for r, row := range table.Rows {
			lines := 1
			for i := 0; i < len(g.columns) && len(table.Rows) <= wrappedUpTo; i++ {
				lines = max(lines, len(g.lines(c, row[g.columns[i]], g.widths[i])))
			}
			g.tops[r+1] = g.tops[r] + c.Px(rowHeight) + (lines-1)*c.Small.LineHeight()
		}
	}
	return bands
}

func naturalWidth(c *ui.Canvas, table *page.Table, column int) int {
	heading := table.Columns[column]
	width, longest := c.Small.Width(heading.Title), 0
	for _, row := range table.Rows {
		if cell := row[column]; len(cell.Text) > longest || len(table.Rows) <= wrappedUpTo {
			longest = len(cell.Text)
			width = max(width, adornment(c, cell)+cellFont(c, cell).Width(cell.Text))
		}
	}
	return width + 2*c.Px(cellPadding) + c.Px(4)
}

func cellFont(c *ui.Canvas, cell page.Cell) draw.Font {
	if cell.Strong {
		return c.Font(draw.Bold, 13)
	}
	return c.Small
}

// adornment is the room that a cell needs before its text.
func adornment(c *ui.Canvas, cell page.Cell) int {
	room := cell.Indent * c.Px(14)
	if cell.Counter != nil {
		return room + c.Px(rowHeight+4)
	} else if cell.Swatch != nil {
		return room + c.Px(18)
	}
	return room
}

func (g *grid) lines(c *ui.Canvas, cell page.Cell, width int) []string {
	font, room := cellFont(c, cell), max(width-2*c.Px(cellPadding)-adornment(c, cell), c.Px(12))
	if len(g.Rows) > wrappedUpTo || room < c.Px(160) || font.Width(cell.Text) <= room {
		return []string{font.Shorten(cell.Text, room)}
	}
	return font.Wrap(cell.Text, room)
}

// cells parts a row among the columns.
func (g *grid) cells(row image.Rectangle) (cells []image.Rectangle) {
	for _, width := range g.widths {
		row.Max.X = row.Min.X + width
		cells, row.Min.X = append(cells, row), row.Max.X
	}
	return cells
}

func (l *leaf) drawGrid(c *ui.Column, block int, g *grid) {
	head, body, seen := c.Take(c.Px(rowHeight)), c.Take(g.tops[len(g.Rows)]), c.Picture.Rect
	if !head.Union(body).Overlaps(seen) {
		return
	}
	cells := g.cells(head)
	head.Max.X = cells[len(cells)-1].Max.X
	for r := max(sort.SearchInts(g.tops, seen.Min.Y-body.Min.Y)-1, 0); r < len(g.Rows) && body.Min.Y+g.tops[r] < seen.Max.Y; r++ {
		row := image.Rect(head.Min.X, body.Min.Y+g.tops[r], head.Max.X, body.Min.Y+g.tops[r+1])
		if c.Hovered(row) {
			draw.Fill(c.Picture, row, ui.Raised)
		} else if r%2 == 1 {
			draw.Fill(c.Picture, row, draw.Fade(ui.Raised, 0.35))
		}
		for i, room := range g.cells(row) {
			l.drawCell(c.Canvas, g, room, g.Rows[r][g.columns[i]], g.Columns[g.columns[i]].Numeric)
		}
	}
	// The headings stay in sight for as long as any row does.
	head = head.Add(image.Pt(0, min(max(seen.Min.Y-head.Min.Y, 0), body.Dy())))
	draw.Fill(c.Picture, head, ui.Surface)
	draw.Fill(c.Picture, image.Rect(head.Min.X, head.Max.Y-c.Px(1), head.Max.X, head.Max.Y), ui.Edge)
	c.Claim(ui.Spot{Bounds: head})
	for i, room := range g.cells(head) {
		l.drawHeading(c.Canvas, block, g, room, g.Columns[g.columns[i]])
	}
}

func (l *leaf) drawHeading(c *ui.Canvas, block int, g *grid, r image.Rectangle, heading page.Column) {
	ink, pad := ui.Muted, c.Px(cellPadding)
	text := c.Small.Shorten(heading.Title, r.Dx()-2*pad)
	at := image.Pt(r.Min.X+pad, c.Small.Centred(r, "").Y)
	mark := draw.Pt(float64(at.X+c.Small.Width(text)+c.Px(7)), float64(r.Min.Y+r.Dy()/2))
	if heading.Numeric {
		at.X = r.Max.X - pad - c.Small.Width(text)
		mark.X = float64(at.X - c.Px(7))
	}
	if by, sorted := l.sorts[block]; sorted && by.title == heading.Title {
		size, up := float64(c.Px(4)), float64(c.Px(3))
		if ink = ui.Accent; by.descending {
			up = -up
		}
		draw.Polygon(c.Picture, ink, mark.Plus(draw.Pt(-size, up)), mark.Plus(draw.Pt(size, up)), mark.Plus(draw.Pt(0, -up)))
	} else if g.sortable && c.Hovered(r) {
		ink = ui.Text
	}
	c.Small.Draw(c.Picture, at, ink, text)
	if heading.Swatch != nil {
		draw.Fill(c.Picture, image.Rect(r.Min.X+1, r.Max.Y-c.Px(4), r.Max.X-1, r.Max.Y), *heading.Swatch)
	}
	if g.sortable {
		c.Clickable(r, heading.Title, "", func() { l.sort(block, heading.Title) })
	}
}

func toneInk(tone page.Tone) draw.Color {
	switch tone {
	case page.Good:
		return ui.Good
	case page.Poor:
		return ui.Accent
	case page.Worse:
		return ui.Bad
	case page.Barred, page.Quiet:
		return ui.Muted
	}
	return ui.Text
}

var linkInk = draw.RGB(0x9ccbf5)

func (l *leaf) drawCell(c *ui.Canvas, g *grid, r image.Rectangle, cell page.Cell, right bool) {
	ink, font, pad, first := toneInk(cell.Tone), cellFont(c, cell), c.Px(cellPadding), r
	first.Max.Y = r.Min.Y + c.Px(rowHeight)
	switch {
	case cell.Link != nil:
		ink = linkInk
	case cell.Tone == page.Barred:
		draw.Fill(c.Picture, r.Inset(1), draw.Fade(ui.Backdrop, 0.8))
	case g.Matrix && cell.Tone != "" && cell.Tone != page.Quiet:
		draw.Fill(c.Picture, r.Inset(1), draw.Fade(ink, 0.16))
	}
	if cell.Share > 0 {
		bar := image.Rect(r.Min.X+pad, first.Max.Y-c.Px(5), r.Max.X-pad, first.Max.Y-c.Px(2))
		c.Meter(bar, int64(1000*cell.Share)+1, 1000, draw.Mix(linkInk, ui.Surface, 0.35))
	}
	corner := first.Min.Add(image.Pt(pad+cell.Indent*c.Px(14), 0))
	if cell.Counter != nil {
		l.counters.Draw(c.Picture, image.Rect(0, 0, c.Px(26), c.Px(26)).Add(corner).Add(image.Pt(0, c.Px(1))), *cell.Counter)
	} else if cell.Swatch != nil {
		draw.Box(c.Picture, image.Rect(0, c.Px(8), c.Px(12), c.Px(20)).Add(corner), float64(c.Px(3)), *cell.Swatch)
	}
	at, lines := image.Pt(r.Min.X+pad+adornment(c, cell), font.Centred(first, "").Y), g.lines(c, cell, r.Dx())
	for _, line := range lines {
		if right {
			at.X = r.Max.X - pad - font.Width(line)
		}
		font.Draw(c.Picture, at, ink, line)
		if at.Y += c.Small.LineHeight(); cell.Link != nil && c.Hovered(r) {
			draw.Fill(c.Picture, image.Rect(at.X, at.Y-c.Px(1), at.X+font.Width(line), at.Y), ink)
		}
	}
	var cutShort string
	if len(lines) == 1 && lines[0] != cell.Text {
		cutShort = cell.Text
	}
	if cell.Link != nil {
		c.Clickable(r, cell.Text, cutShort, func() { l.follow(*cell.Link) })
	} else if cutShort != "" {
		c.Claim(ui.Spot{Bounds: r, Tip: cutShort})
	}
}
