package company

import (
	"image"
	"math"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/netplay"
)

// chat is what the person is writing, and how far they have read.
type chat struct {
	draft   ui.TextField
	to      int
	unread  int
	spoken  int
	refusal error
	// atEnd keeps the latest line in sight, until the person scrolls away from end.
	scroller ui.Scroller
	atEnd    bool
	end      int
}

// Unread counts what people have said since the chat was last drawn.
func (c *Company) Unread() int { return c.chat.unread }

// Spoken counts what other people have said since this person came.
func (c *Company) Spoken() int { return c.chat.spoken }

// Drafting tells whether a line has been begun.
func (c *Company) Drafting() bool { return c.chat.draft.Text != "" }

// Send says the line that has been typed, and tells whether there was one. A line that is refused stays in its field.
func (c *Company) Send() bool {
	chat := &c.chat
	if strings.TrimSpace(chat.draft.Text) == "" {
		return false
	}
	if chat.refusal = c.client.Say(chat.to, chat.draft.Text); chat.refusal == nil {
		chat.draft.Text, chat.atEnd, chat.end = "", true, chat.scroller.Offset
	}
	return true
}

func (c *Company) addressees() []int { return append([]int{netplay.Everyone}, c.Others()...) }

// NextAddressee goes from everyone through each other person.
func (c *Company) NextAddressee() {
	all := c.addressees()
	c.chat.to = all[(slices.Index(all, c.chat.to)+1)%len(all)]
}

// Scroll goes down the chat by some pixels.
func (c *Company) Scroll(by int) { c.chat.scroller.Offset += by }

// DrawChat fills an area with the lines so far, and a field beneath them. Unless wake is nil, the field does not have
// the keys, and a click on it calls that.
func (c *Company) DrawChat(canvas *ui.Canvas, r image.Rectangle, wake func()) {
	chat, row := &c.chat, r
	chat.unread, row.Min.Y = 0, r.Max.Y-canvas.RowHeight()
	r.Max.Y = row.Min.Y - canvas.Px(8)
	if chat.refusal != nil {
		explain := func(c *ui.Column) { c.Paragraph(c.Small, ui.Bad, "Not sent: "+chat.refusal.Error()+".") }
		foot := r
		foot.Min.Y = r.Max.Y - canvas.Measure(r.Dx(), explain)
		explain(canvas.Column(foot))
		r.Max.Y = foot.Min.Y - canvas.Px(4)
	}
	if chat.atEnd = chat.scroller.Offset >= chat.end; chat.atEnd {
		chat.scroller.Offset = math.MaxInt32
	}
	chat.scroller.Draw(canvas, r, func(column *ui.Column) {
		for _, line := range c.Chat {
			c.DrawLine(column, line)
			column.Gap(3)
		}
	})
	if chat.atEnd {
		chat.end = chat.scroller.Offset
	}
	c.drawDraft(canvas, row, wake)
}

func (c *Company) drawDraft(canvas *ui.Canvas, r image.Rectangle, wake func()) {
	chat, all, whom := &c.chat, c.addressees(), r
	labels := []string{"To all"}
	for _, i := range all[1:] {
		labels = append(labels, "To "+c.Members[i].Name)
	}
	whom.Max.X = r.Min.X + canvas.Px(112)
	r.Min.X = whom.Max.X + canvas.Px(6)
	canvas.DropDown(whom, labels, slices.Index(all, chat.to), func(i int) { chat.to = all[i] })
	if chat.draft.Placeholder = "Say something"; wake == nil {
		chat.draft.Draw(canvas, r)
		return
	}
	idle := ui.TextField{Text: chat.draft.Text, Placeholder: "Click, or press /"}
	idle.Draw(canvas, r)
	canvas.Clickable(r, "Write", "", wake)
}

// DrawLine sets a line of chat, in which who speaks stands apart from what they say, so that nobody can pass for another.
func (c *Company) DrawLine(column *ui.Column, line netplay.Line) {
	if line.From == netplay.Host {
		column.Paragraph(column.Font(draw.Italic, 13), ui.Muted, line.Text)
		return
	}
	speaker, ink := c.Members[line.From].Name, ui.Text
	switch line.To {
	case netplay.Everyone:
	case c.session.Shown():
		speaker, ink = speaker+", to you alone", ui.Accent
	default:
		speaker, ink = speaker+", to "+c.Members[line.To].Name+" alone", ui.Accent
	}
	column.Keyed(c.Color(line.From), func(column *ui.Column) {
		column.Line(column.Font(draw.Bold, 13), ink, speaker)
		column.Paragraph(column.Body, ui.Text, line.Text)
	})
}
