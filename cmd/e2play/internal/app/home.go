package app

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sync"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// home is the main screen.
type home struct {
	page
	app *App
	// latest is the game that Continue goes on with, if it has a path.
	latest store.Save
	// mail tells of the games by mail.
	mail     string
	entries  ui.List
	backdrop painting[image.Point]
	// A web page has its own of these.
	offers  func() []homeEntry
	banner  func(*ui.Column)
	scenery func(size image.Point) *image.RGBA
}

// ShowHome lays the main screen on the stack.
func (a *App) ShowHome() {
	h := &home{app: a}
	h.title, h.paint = "E2", h.draw
	h.offers, h.banner, h.keys = h.menu, drawName, map[ui.Key]func(){"Ctrl+Q": a.Quit}
	field := sync.OnceValue(func() *scenario.Scenario { return bundled("waterloo")[0].scenario })
	h.scenery = func(size image.Point) *image.RGBA { return backdrop(field(), size) }
	h.Resume()
	a.Push(h)
}

func (h *home) Resume() {
	if h.latest, _ = h.app.Store.Latest(); OffersMail {
		h.mail = h.app.mailInBrief()
	}
	if h.entries.Chosen = 0; h.latest.Path == "" {
		h.entries.Chosen = 1
	}
}

func (h *home) Busy() bool { return h.backdrop.underWay }

type homeEntry struct {
	label, detail string
	key           ui.Key
	do            func()
}

func (h *home) continueEntry() homeEntry {
	resume := homeEntry{"Continue", "No game is under way", "C", nil}
	if h.latest.Path != "" {
		resume.detail = fmt.Sprintf("%s, turn %d", h.latest.Title, h.latest.Turn)
		resume.do = h.app.Continue
	}
	return resume
}

func (h *home) menu() []homeEntry {
	a := h.app
	return slices.Concat([]homeEntry{
		h.continueEntry(),
		{"New game", "Choose a battle and a side", "N", func() { a.browse(nil) }},
		{"Join a game", "Over the network, by a link", "J", func() { a.joinScreen() }},
	}, h.keepingEntries(), []homeEntry{{"Quit", "", "Q", a.Quit}})
}

// keepingEntries lead to what the store keeps.
func (h *home) keepingEntries() []homeEntry {
	a := h.app
	entries := []homeEntry{
		{"Load", "Go on with a saved game", "L", a.ShowSaves},
		{"Histories", "Commanders and their battles", "H", a.ShowHistories},
		{"Preferences", "Sound, pace, map and window", "P", a.showPreferences},
	}
	if OffersMail {
		entries = slices.Insert(entries, 1, homeEntry{"By mail", h.mail, "M", func() { a.ShowMail("") }})
	}
	return entries
}

func drawName(c *ui.Column) {
	name := c.Font(draw.Bold, 96)
	name.Draw(c.Picture, c.Take(name.LineHeight()-c.Px(14)).Min.Sub(image.Pt(c.Px(7), 0)), ui.Accent, "E2")
	c.Line(c.Font(draw.Italic, 19), ui.Text, "Battles, one turn at a time")
}

func (h *home) draw(c *ui.Canvas) {
	whole, menu := c.Picture.Rect, h.offers()
	size := whole.Size()
	h.backdrop.want(h.app, size, func() *image.RGBA { return h.scenery(size) })
	if h.backdrop.picture != nil {
		paste(c.Picture, whole.Min, h.backdrop.picture)
	}
	rowHeight := 58
	if whole.Dy() < c.Px(210+len(menu)*rowHeight) {
		rowHeight = 50
	}
	left, width := whole.Min.X+whole.Dx()/14, min(c.Px(320), whole.Dx()*3/10)
	height := c.Measure(width-c.Px(18), h.banner) + c.Px(54) + len(menu)*c.Px(rowHeight)
	// A title that is too long loses its top, and not the menu its foot.
	column := c.Column(image.Rect(left, whole.Min.Y+min((whole.Dy()-height)*2/5, whole.Dy()-height), left+width, whole.Max.Y))
	column.Beside(c.Px(18), func(c *ui.Column) {
		h.banner(c)
		c.Gap(14)
		rule := c.Take(c.Px(2))
		rule.Max.X = rule.Min.X + c.Px(56)
		draw.Fill(c.Picture, rule, ui.Accent)
		c.Gap(28)
	})
	for _, entry := range menu {
		h.keys[entry.key] = entry.do
	}
	h.entries.Draw(c, column.Take(len(menu)*c.Px(rowHeight)), ui.Rows{Count: len(menu), Height: rowHeight, OpensOnClick: true,
		Label: func(i int) string { return menu[i].label },
		Draw:  func(c *ui.Canvas, r image.Rectangle, i int) { menu[i].draw(c, r) },
		Open: func(i int) {
			if menu[i].do != nil {
				menu[i].do()
			}
		}})
}

func (e homeEntry) draw(c *ui.Canvas, r image.Rectangle) {
	ink, detail, key := ui.Text, ui.Muted, ui.Accent
	if e.do == nil {
		ink, detail, key = ui.Faint, ui.Faint, ui.Faint
	}
	c.Centred(image.Rect(r.Max.X-c.Px(40), r.Min.Y, r.Max.X, r.Max.Y), c.Small, key, string(e.key))
	r.Min.X, r.Max.X = r.Min.X+c.Px(18), r.Max.X-c.Px(40)
	if e.detail == "" {
		c.Label(r, c.Title, ink, e.label)
		return
	}
	column := c.Column(r)
	column.Take((r.Dy() - c.Title.LineHeight() - c.Small.LineHeight()) / 2)
	column.Line(c.Title, ink, e.label)
	column.Line(c.Small, detail, e.detail)
}

// backdrop is a battlefield that fills the window, and falls into shadow behind the menu.
func backdrop(s *scenario.Scenario, size image.Point) *image.RGBA {
	// A map far from the window's shape would have to be painted many times the window's size to fill it.
	cell := min(max(size.X*5/6/s.Map.Width, size.Y/s.Map.Height), 2*draw.CellWithin(s.Map, size)) + 1
	return shaded(draw.Scenario(s, cell), size, size.X/6+1)
}

func shaded(field *image.RGBA, size image.Point, left int) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Fill(picture, picture.Rect, ui.Backdrop)
	paste(picture, image.Pt(left, (size.Y-field.Rect.Dy())/2), field)
	for x := range size.X {
		lit := min(max((float64(x)/float64(size.X)-0.3)/0.36, 0), 1)
		draw.Fill(picture, image.Rect(x, 0, x+1, size.Y), draw.Fade(ui.Backdrop, 1-0.88*lit*lit*(3-2*lit)))
	}
	for y := range size.Y {
		edge := math.Abs(2*float64(y)/float64(size.Y) - 1)
		draw.Fill(picture, image.Rect(0, y, size.X, y+1), draw.Fade(ui.Backdrop, 0.55*math.Pow(edge, 4)))
	}
	return picture
}
