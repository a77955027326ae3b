package table

import (
	"fmt"
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
)

var replayPaces = []string{"slow", "normal", "fast", "instant"}

// drawReplayBar stands in for the bar of the game.
func (t *Table) drawReplayBar(c *ui.Canvas, bar image.Rectangle) {
	r, menus := t.replay, c.Picture.Rect
	menus.Min.X, menus.Max.Y = menus.Dx()/2, menus.Min.Y+c.Px(30)
	t.drawReplayState(c, menus)
	draw.Fill(c.Picture, bar, ui.Surface)
	draw.Fill(c.Picture, image.Rect(bar.Min.X, bar.Min.Y, bar.Max.X, bar.Min.Y+c.Px(2)), ui.Accent)
	c.Claim(ui.Spot{Bounds: bar})
	free := image.Rect(bar.Min.X+c.Px(10), bar.Min.Y+c.Px(6), bar.Max.X-c.Px(10), bar.Max.Y-c.Px(3))
	left := func(width int) image.Rectangle {
		taken := free
		taken.Max.X, free.Min.X = free.Min.X+width, free.Min.X+width+c.Px(5)
		return taken
	}
	right := func(width int) image.Rectangle {
		taken := free
		taken.Min.X, free.Max.X = free.Max.X-width, free.Max.X-width-c.Px(5)
		return taken
	}
	play := bind("", "Pause", "", "Space")
	if t.replayOver() {
		play.Label = "Again"
	} else if t.paused {
		play.Label = "Play"
	}
	c.Push(left(c.Px(112)), play, ui.Foremost, t.playOrPause)
	step, done := bind("", "Step", "Show the next thing that happened", "."), bind("", "Done", "Go back to the game", "Esc")
	c.Push(left(c.ButtonWidth(step)), step, ui.Ready, t.stepReplay)
	c.DropDown(left(c.Px(88)), replayPaces, slices.Index(replayPaces, t.display.Pace), func(i int) { t.display.Pace = replayPaces[i] })
	c.Push(right(c.ButtonWidth(done)), done, ui.Ready, t.live().closeReplay)
	if branch := bind("", "Branch…", "Play on from here, and drop what came after"); t.live().session.FromSource() {
		c.Push(right(c.ButtonWidth(branch)), branch, ui.Ready, t.askToBranch)
	}
	if r.MayChooseViewer() {
		viewers := []string{"Everything"}
		for _, seat := range t.session.View().Seats() {
			viewers = append(viewers, seat.Title)
		}
		c.DropDown(right(min(c.Px(160), free.Dx()/3)), viewers, min(r.Viewer()-session.Everything, len(viewers)-1), func(i int) { r.ChooseViewer(i + session.Everything) })
	}
	caption := fmt.Sprintf("Turn %d of %d", r.turn, r.Turns())
	if r.turn > r.Turns() {
		caption = "The end"
	}
	c.Centred(right(c.Px(104)), c.Small, ui.Text, caption)
	left(c.Px(4))
	c.Slider(free, ui.Range{Least: 1, Most: r.Turns() + 1, Step: 1}, r.turn, "", func(turn int) {
		t.paused = true
		r.seek(turn)
	})
}

// drawReplayState says, beside the menus, whose replay this is.
func (t *Table) drawReplayState(c *ui.Canvas, strip image.Rectangle) {
	r, view := t.replay, t.session.View()
	text, ink := "Replay, as "+view.Seats()[view.Seat()].Title+" saw it", ui.Accent
	switch {
	case r.Winding():
		text = "Winding…"
	case r.Failure() != nil:
		text, ink = capitalized(r.Failure().Error()), ui.Bad
	case r.Viewer() == session.Everything:
		text = "Replay, with no fog"
	}
	strip.Max.X -= c.Px(12)
	strip.Min.X = max(strip.Min.X, strip.Max.X-c.Strong.Width(text))
	c.Label(strip, c.Strong, ink, text)
}
