package ui

import (
	"image"

	"e2/cmd/internal/draw"
)

// List is rows of one height, of which one is chosen. Only those in sight are drawn, so it may be of any length. The
// screen keeps it from frame to frame.
type List struct {
	Scroller
	// Chosen is -1 for none.
	Chosen int
	// revealed is one more than the row last scrolled into sight.
	revealed int
}

// Rows is what a list shows. All but Count and Draw may be left out.
type Rows struct {
	Count int
	// Height is a size for Px.
	Height int
	Draw   func(c *Canvas, r image.Rectangle, row int)
	// Label names a row for Find.
	Label func(row int) string
	// Choose hears of a click or an arrow key, and Open of a double click or Enter.
	Choose, Open func(row int)
	// OpensOnClick suits a list that is a menu.
	OpensOnClick bool
}

// Draw shows the rows. The list has the keys while no other control does.
func (l *List) Draw(c *Canvas, r image.Rectangle, rows Rows) {
	height := c.Px(26)
	if rows.Height > 0 {
		height = c.Px(rows.Height)
	}
	if l.Chosen = min(l.Chosen, max(rows.Count-1, 0)); l.revealed != l.Chosen+1 && l.Chosen >= 0 && !c.Picture.Rect.Empty() {
		l.reveal(l.Chosen*height, (l.Chosen+1)*height, r.Dy())
		l.revealed = l.Chosen + 1
	}
	c.add(Spot{Bounds: r}, &control{id: l, takesFocus: true, key: func(key Key) bool { return l.key(key, rows, r.Dy()/height) }})
	if l.bar(c, r, rows.Count*height); rows.Count*height > r.Dy() {
		r = c.padded(r, 0, barRoom)
	}
	c.Within(r, l.Offset%height, func(c *Column) {
		for i := l.Offset / height; i < rows.Count && c.Free.Min.Y < r.Max.Y; i++ {
			l.drawRow(c.Canvas, c.Take(height), rows, i)
		}
	})
}

func (l *List) drawRow(c *Canvas, r image.Rectangle, rows Rows, i int) {
	if i == l.Chosen {
		draw.Box(c.Picture, r, c.radius(), draw.Mix(Raised, Edge, 0.25))
		draw.Box(c.Picture, image.Rect(r.Min.X, r.Min.Y, r.Min.X+c.Px(3), r.Max.Y), c.scale, Accent)
	} else if c.Hovered(r) {
		draw.Box(c.Picture, r, c.radius(), draw.Fade(Raised, 0.7))
	}
	it := &control{id: l, keepsFocus: true, press: func(_ image.Point, twice bool) {
		if l.choose(rows, i); (twice || rows.OpensOnClick) && rows.Open != nil {
			rows.Open(i)
		}
	}}
	if rows.Label != nil {
		it.label = rows.Label(i)
	}
	c.add(Spot{Bounds: r}, it)
	rows.Draw(c, r, i)
}

func (l *List) choose(rows Rows, i int) {
	if l.Chosen = min(max(i, 0), rows.Count-1); rows.Choose != nil {
		rows.Choose(l.Chosen)
	}
}

func (l *List) key(key Key, rows Rows, page int) bool {
	to, moves := map[Key]int{"Up": l.Chosen - 1, "Down": l.Chosen + 1, "PageUp": l.Chosen - page, "PageDown": l.Chosen + page,
		"Home": 0, "End": rows.Count}[key]
	switch {
	case rows.Count == 0:
		return false
	case moves:
		l.choose(rows, to)
	case key == "Enter" && rows.Open != nil && l.Chosen >= 0:
		rows.Open(l.Chosen)
	default:
		return false
	}
	return true
}

// Heading describes a column of a table.
type Heading struct {
	Title string
	// Width is a size for Px. Columns with none share what is left.
	Width int
	// Right suits numbers.
	Right bool
}

// Cell is one entry of a table. With no ink it is plain text, and with Do it is a link.
type Cell struct {
	Text string
	Ink  draw.Color
	Do   func()
}

// Grid is what a table shows. Choose, Open and Sort may be nil.
type Grid struct {
	Headings     []Heading
	Count        int
	Row          func(row int) []Cell
	Choose, Open func(row int)
	// Sort hears of a click on a heading, and puts the rows in that order.
	Sort func(column int, descending bool)
}

// Table is a list with columns. The screen keeps it from frame to frame.
type Table struct {
	List
	// sortedBy is one more than the column.
	sortedBy   int
	descending bool
}

// Draw shows the headings, which stay in place, and the rows beneath them.
func (t *Table) Draw(c *Canvas, r image.Rectangle, grid Grid) {
	head, body := r, r
	head.Max.Y = r.Min.Y + c.Px(28)
	body.Min.Y = head.Max.Y + c.Px(2)
	draw.Fill(c.Picture, image.Rect(r.Min.X, head.Max.Y-c.Px(1), r.Max.X, head.Max.Y), Edge)
	columns := c.columnsOf(c.padded(head, 4, barRoom), grid.Headings)
	for i, heading := range grid.Headings {
		t.drawHeading(c, columns[i], heading, i, grid.Sort)
	}
	t.List.Draw(c, body, Rows{Count: grid.Count, Choose: grid.Choose, Open: grid.Open,
		Label: func(row int) string { return append(grid.Row(row), Cell{})[0].Text },
		Draw: func(c *Canvas, r image.Rectangle, row int) {
			cells := grid.Row(row)
			for i, cell := range cells[:min(len(cells), len(columns))] {
				c.cell(image.Rect(columns[i].Min.X, r.Min.Y, columns[i].Max.X, r.Max.Y), cell, grid.Headings[i].Right)
			}
		}})
}

func (t *Table) drawHeading(c *Canvas, r image.Rectangle, heading Heading, i int, sort func(int, bool)) {
	ink := Muted
	if t.sortedBy == i+1 {
		ink = Accent
	}
	text := c.cell(r, Cell{Text: heading.Title, Ink: ink}, heading.Right)
	if t.sortedBy == i+1 {
		x, direction := text.Max.X+c.Px(8), -1.0
		if heading.Right {
			x = text.Min.X - c.Px(8)
		}
		if t.descending {
			direction = 1
		}
		c.chevron(draw.Pt(float64(x), middleOf(r).Y), direction, Accent)
	}
	if sort != nil {
		c.addPart(r, heading.Title, func() {
			t.sortedBy, t.descending = i+1, t.sortedBy == i+1 && !t.descending
			sort(i, t.descending)
		})
	}
}

func (c *Canvas) columnsOf(r image.Rectangle, headings []Heading) (columns []image.Rectangle) {
	spare, sharing := r.Dx(), 0
	for _, heading := range headings {
		if spare -= c.Px(heading.Width); heading.Width == 0 {
			sharing++
		}
	}
	for _, heading := range headings {
		if r.Max.X = r.Min.X + c.Px(heading.Width); heading.Width == 0 {
			r.Max.X += max(spare, 0) / sharing
		}
		columns = append(columns, r)
		r.Min.X = r.Max.X
	}
	return columns
}

// cell gives the room that its text took.
func (c *Canvas) cell(r image.Rectangle, cell Cell, right bool) image.Rectangle {
	r = c.padded(r, 6, 6)
	text := c.Small.Shorten(cell.Text, r.Dx())
	if right {
		r.Min.X = r.Max.X - c.Small.Width(text)
	}
	r.Max.X = r.Min.X + c.Small.Width(text)
	ink := cell.Ink
	if ink.A == 0 && cell.Do != nil {
		ink = Accent
	} else if ink.A == 0 {
		ink = Text
	}
	c.Label(r, c.Small, ink, text)
	if cell.Do != nil {
		if y := c.Small.Centred(r, "").Y + c.Small.LineHeight(); c.Hovered(r) {
			draw.Fill(c.Picture, image.Rect(r.Min.X, y-c.Px(1), r.Max.X, y), ink)
		}
		c.addPart(r, cell.Text, cell.Do)
	}
	return r
}
