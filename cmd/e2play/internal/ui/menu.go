package ui

import (
	"image"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
)

// Item is a line of a menu. With no label it is a rule, and with no Do it is greyed.
type Item struct {
	Label, Key string
	Ticked     bool
	Do         func()
}

// Menu is a heading of a menu bar. Alt and its first letter open it, unless an earlier one has that letter.
type Menu struct {
	Title string
	Items func() []Item
}

type openMenu struct {
	anchor image.Rectangle
	items  []Item
	// current is the item lit, and first the uppermost in sight.
	current, first int
	rows           []image.Rectangle
	bounds         image.Rectangle
	// bar and titles are the menu bar's, if it hangs from one.
	bar    []Menu
	titles []image.Rectangle
}

// OpenMenu brings up a context menu at a point.
func (d *Desk) OpenMenu(at image.Point, items []Item) {
	d.menu, d.fresh = &openMenu{anchor: image.Rectangle{at, at}.Add(image.Pt(2, 2)), items: items, current: -1}, false
}

// MenuBar draws the headings at the left of a strip, and gives the rest of it.
func (c *Canvas) MenuBar(r image.Rectangle, menus []Menu) (rest image.Rectangle) {
	draw.Fill(c.Picture, r, Surface)
	draw.Fill(c.Picture, image.Rect(r.Min.X, r.Max.Y-c.Px(1), r.Max.X, r.Max.Y), Edge)
	c.Claim(Spot{Bounds: r})
	bar := &openMenu{bar: menus}
	title := image.Rect(r.Min.X+c.Px(6), r.Min.Y+c.Px(3), r.Max.X, r.Max.Y-c.Px(4))
	for i, menu := range menus {
		title.Max.X = title.Min.X + c.Small.Width(menu.Title) + c.Px(20)
		if open := c.desk.menu; c.Hovered(title) || open != nil && open.anchor == title {
			draw.Box(c.Picture, title, c.radius(), Raised)
		}
		c.Centred(title, c.Small, Text, menu.Title)
		c.addPart(title, menu.Title, func() { bar.turnTo(c.desk, i) })
		bar.titles = append(bar.titles, title)
		title.Min.X = title.Max.X
	}
	c.desk.bar = bar
	r.Min.X = title.Min.X
	return r
}

// openByKey is for the menu bar. It looks from the open menu on, so that menus with one initial take turns.
func (m *openMenu) openByKey(d *Desk, key Key) bool {
	next := slices.Index(m.titles, m.anchor) + 1
	for n := range m.bar {
		if i := (next + n) % len(m.bar); key == Key("Alt+"+m.bar[i].Title[:1]) {
			m.turnTo(d, i)
			d.menu.step(1)
			return true
		}
	}
	return false
}

func (m *openMenu) turnTo(d *Desk, i int) {
	d.menu = &openMenu{anchor: m.titles[i], items: m.bar[i].Items(), current: -1, bar: m.bar, titles: m.titles}
	d.Refresh()
}

func (m *openMenu) heightOf(c *Canvas, item Item) int {
	if item.Label == "" {
		return c.Px(9)
	}
	return c.Px(26)
}

func (m *openMenu) draw(c *Canvas) {
	margin, size := c.Px(5), image.Pt(max(m.anchor.Dx(), c.Px(160)), 0)
	for _, item := range m.items {
		size.X = max(size.X, c.Small.Width(item.Label+item.Key)+c.Px(76))
		size.Y += m.heightOf(c, item)
	}
	size = image.Pt(min(size.X, c.Picture.Rect.Dx()*2/3), min(size.Y+2*margin, c.Picture.Rect.Dy()-c.Px(40)))
	m.bounds = c.placeBeside(m.anchor, size)
	c.Claim(Spot{Bounds: c.Picture.Rect})
	c.Card(m.bounds, Edge)
	inner := m.bounds.Inset(margin)
	m.scrollToCurrent(c, inner.Dy())
	column := c.Column(inner)
	m.rows = make([]image.Rectangle, len(m.items))
	for i := m.first; i < len(m.items); i++ {
		if m.heightOf(c, m.items[i]) > column.Free.Dy() {
			c.chevron(draw.Pt(middleOf(inner).X, float64(inner.Max.Y-c.Px(2))), 1, Muted)
			break
		}
		m.rows[i] = column.Take(m.heightOf(c, m.items[i]))
		m.drawItem(c, m.rows[i], m.items[i], i == m.current)
	}
}

func (m *openMenu) scrollToCurrent(c *Canvas, room int) {
	if m.current < 0 || m.current >= len(m.items) {
		return
	}
	top := m.current
	for room -= m.heightOf(c, m.items[top]); top > m.first && room >= m.heightOf(c, m.items[top-1]); top-- {
		room -= m.heightOf(c, m.items[top-1])
	}
	m.first = top
}

func (m *openMenu) drawItem(c *Canvas, r image.Rectangle, item Item, lit bool) {
	if item.Label == "" {
		draw.Fill(c.Picture, image.Rect(r.Min.X, r.Min.Y+c.Px(4), r.Max.X, r.Min.Y+c.Px(5)), Raised)
		return
	}
	ink, key := Text, Muted
	if item.Do == nil {
		ink, key = Faint, Faint
	} else if lit {
		key = Accent
		draw.Box(c.Picture, r, c.radius(), Edge)
	}
	if item.Ticked {
		c.tick(draw.Pt(float64(r.Min.X+c.Px(13)), middleOf(r).Y), Accent)
	}
	text := c.padded(r, 26, 10)
	text.Max.X -= c.Small.Width(item.Key)
	c.Small.Draw(c.Picture, image.Pt(text.Max.X, c.Small.Centred(r, "").Y), key, item.Key)
	c.Label(text, c.Small, ink, item.Label)
	c.add(Spot{Bounds: r}, &control{label: item.Label})
}

func (m *openMenu) update(d *Desk, in Input, moved bool) {
	under := slices.IndexFunc(m.rows, in.Cursor.In)
	if title := slices.IndexFunc(m.titles, in.Cursor.In); moved && title >= 0 && m.titles[title] != m.anchor {
		m.turnTo(d, title)
		return
	}
	if moved && under != m.current && in.Cursor.In(m.bounds) {
		m.current, d.fresh = under, false
	}
	switch pressed := in.Primary.Pressed || in.Secondary.Pressed; {
	case pressed && under >= 0:
		m.pick(d, under)
	case pressed && !in.Cursor.In(m.bounds):
		d.menu, d.fresh = nil, false
	case in.Wheel != 0:
		m.current, d.fresh = min(max(m.current-int(in.Wheel*3), 0), len(m.items)-1), false
	}
	for _, key := range slices.Concat(in.Pressed, in.Repeated) {
		if d.Refresh(); d.menu != nil {
			d.menu.key(d, key)
		}
	}
}

func (m *openMenu) key(d *Desk, key Key) {
	switch step := focusSteps[key]; {
	case key == "Esc":
		d.menu = nil
	case key == "Enter" || key == "Space":
		m.pick(d, m.current)
	case key == "Left" || key == "Right":
		if len(m.bar) > 0 {
			m.turnTo(d, (slices.Index(m.titles, m.anchor)+step+len(m.bar))%len(m.bar))
			d.menu.step(1)
		}
	case step != 0:
		m.step(step)
	case !m.openByKey(d, key):
		m.pick(d, slices.IndexFunc(m.items, func(item Item) bool { return strings.EqualFold(item.Key, string(key)) }))
	}
}

// step goes to the next item that can be picked.
func (m *openMenu) step(by int) {
	at := m.current
	if at < 0 && by < 0 {
		at = 0
	}
	for range m.items {
		if at = (at + by + len(m.items)) % len(m.items); m.items[at].Do != nil {
			m.current = at
			return
		}
	}
}

func (m *openMenu) pick(d *Desk, i int) {
	if i >= 0 && i < len(m.items) && m.items[i].Do != nil {
		d.menu, d.fresh = nil, false
		m.items[i].Do()
	}
}
