package app

import (
	"image"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

// page is a screen made of widgets alone. A screen with state of its own embeds one, and sets paint.
type page struct {
	title string
	paint func(*ui.Canvas)
	// keys are those that no widget has used.
	keys map[ui.Key]func()
	desk ui.Desk
}

func (p *page) Title() string  { return p.title }
func (p *page) Desk() *ui.Desk { return &p.desk }
func (p *page) Stale() bool    { return p.desk.Stale() }

func (p *page) Update(in ui.Input) {
	for _, key := range p.desk.Update(in).Pressed {
		if do := p.keys[key]; do != nil {
			p.desk.Refresh()
			do()
			return
		}
	}
}

func (p *page) Draw(picture *image.RGBA, scale float64) {
	c := p.desk.Begin(picture, scale)
	draw.Fill(picture, picture.Rect, ui.Backdrop)
	c.TakeKeyboard()
	p.paint(c)
	p.desk.Finish()
}

// frame gives every page one shape: a heading, a body of at most a width for Px, and buttons along the foot, whose
// keys it binds. It calls body between the two, so that Tab goes down the page.
func (p *page) frame(c *ui.Canvas, heading string, width int, body func(image.Rectangle), buttons ...ui.Choice) {
	whole := c.Picture.Rect
	head, foot := whole, whole
	head.Max.Y, foot.Min.Y = whole.Min.Y+c.Px(64), whole.Max.Y-c.Px(60)
	draw.Fill(c.Picture, head, ui.Surface)
	draw.Fill(c.Picture, foot, ui.Surface)
	draw.Fill(c.Picture, image.Rect(whole.Min.X, head.Max.Y-c.Px(1), whole.Max.X, head.Max.Y), ui.Edge)
	draw.Fill(c.Picture, image.Rect(whole.Min.X, foot.Min.Y, whole.Max.X, foot.Min.Y+c.Px(1)), ui.Edge)
	margin := max((whole.Dx()-c.Px(width))/2, c.Px(24))
	between := func(top, bottom int) image.Rectangle {
		return image.Rect(whole.Min.X+margin, top, whole.Max.X-margin, bottom)
	}
	c.Label(between(head.Min.Y, head.Max.Y), c.Font(draw.Bold, 24), ui.Accent, heading)
	body(between(head.Max.Y+c.Px(20), foot.Min.Y-c.Px(20)))
	c.Buttons(between(foot.Min.Y+c.Px(13), foot.Max.Y-c.Px(13)), buttons...)
	if p.keys == nil {
		p.keys = map[ui.Key]func(){}
	}
	for _, button := range buttons {
		p.keys[button.Key] = button.Do
	}
}
