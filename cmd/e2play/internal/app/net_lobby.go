package app

import (
	"image"
	"slices"

	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/phrase"
	"e2/engine"
)

// lobby is where the people of a game over the network wait for each other.
type lobby struct {
	page
	*online
	scroller ui.Scroller
	glance   glance
}

func newLobby(o *online) *lobby {
	l := &lobby{online: o}
	l.title, l.paint = o.seat.Title, l.draw
	l.keys = map[ui.Key]func(){"Enter": func() { o.Send() }}
	if o.app.Tab == nil {
		l.keys["Ctrl+Q"] = func() { o.safely(o.app.Quit) }
	}
	return l
}

func (l *lobby) Update(in ui.Input) {
	if !l.Started {
		l.page.Update(in)
		return
	}
	l.app.screens = l.app.screens[:len(l.app.screens)-1] // not closed, since the game takes its place over
	l.play()
	l.app.summon()
}

func (l *lobby) Close() { l.close() }

func (l *lobby) try(what string, err error) {
	if err != nil {
		l.desk.Tell(what, sentence(err.Error()))
	}
}

func (l *lobby) rename() {
	name := &ui.TextField{Placeholder: l.Members[l.seat.Commander].Name, Most: netplay.MostName, Focused: true}
	l.desk.Open(&ui.Dialog{
		Title: "Your name", Content: func(c *ui.Column) { name.Draw(c.Canvas, c.Take(c.RowHeight())) },
		Buttons: []ui.Choice{{Label: "Cancel"}, {Label: "Change", Look: ui.Foremost, Do: func() {
			if name.Text != "" {
				l.try("Your name is as it was", l.client.Rename(name.Text))
			}
		}}},
	})
}

func (l *lobby) draw(c *ui.Canvas) {
	ready := l.Members[l.seat.Commander].Ready
	start := ui.Choice{Label: "Start without the others", Do: func() { l.try("The host did not hear that", l.client.Ready(!ready)) }}
	if ready {
		start.Label, start.Look = "Wait for the others after all", ui.On
	}
	l.frame(c, l.title, 1300, func(body image.Rectangle) {
		left, right := parted(c, body, body.Dx()*11/20)
		l.scroller.Draw(c, left, l.drawSeats)
		if left.Min.Y += c.Measure(left.Dx(), l.drawSeats) + c.Px(14); left.Dy() >= c.Px(120) {
			l.glance.draw(c, left, l.client.Session())
		}
		column := c.Column(right)
		heading(column, "Chat")
		draw.Box(c.Picture, column.Free, float64(c.Px(6)), ui.Surface)
		l.DrawChat(c, column.Free.Inset(c.Px(12)), nil)
	}, ui.Choice{Label: "Change my name…", Do: l.rename}, ui.Choice{Label: "Leave", Do: func() { l.safely(l.leave) }}, start)
}

func (l *lobby) drawSeats(c *ui.Column) {
	s := l.client.Session()
	var missing []string
	for _, member := range l.Members {
		if !member.Taken {
			missing = append(missing, member.Name)
		}
	}
	switch {
	case l.Trouble == nil:
		c.Paragraph(c.Title, ui.Text, "Waiting for "+phrase.List(missing, 3))
		c.Gap(4)
		c.Paragraph(c.Body, ui.Muted, "The game begins when every seat is taken, or when all who are here choose to start without the others. "+
			"The computer then plays a seat until its person comes.")
	case l.Final:
		c.Line(c.Title, ui.Bad, "You are no longer at this game")
		c.Paragraph(c.Body, ui.Text, sentence(l.Trouble.Error()))
	default:
		c.Line(c.Title, ui.Bad, "No connection to the host")
		c.Paragraph(c.Body, ui.Text, sentence(l.Trouble.Error())+" E2 keeps trying.")
	}
	c.Gap(16)
	heading(c, "Commanders")
	l.drawCommanders(c)
	c.Gap(14)
	heading(c, "The game")
	play := "Sides take turns."
	if s.View().Sequencing() == engine.Parallel {
		play = "All give their orders at the same time."
	}
	if limit := s.Lineup().TimeLimit; limit > 0 {
		play += " The time for a turn is " + phrase.Span(limit) + "."
	}
	c.Paragraph(c.Body, ui.Text, play)
	c.Gap(6)
	c.Paragraph(c.Body, ui.Muted, table.Reflowed(s.View().Scenario().Description))
}

// drawCommanders has a card for each, on which a host sees the link to send.
func (o *online) drawCommanders(c *ui.Column) {
	for i := range o.Members {
		content, margin := func(c *ui.Column) { o.drawCommander(c, i) }, c.Px(10)
		card := c.Take(c.Measure(c.Free.Dx()-2*margin, content) + 2*margin)
		draw.Box(c.Picture, card, float64(c.Px(6)), draw.Mix(ui.Surface, ui.Raised, 0.4))
		content(c.Column(card.Inset(margin)))
		c.Gap(6)
	}
	if o.host != nil {
		c.Paragraph(c.Small, ui.Muted, "Send each person their own link: whoever has it commands that seat. "+o.host.reach())
	}
}

func (o *online) drawCommander(c *ui.Column, i int) {
	s, name := o.client.Session(), o.Members[i].Name
	if i == s.Shown() {
		name += " (you)"
	}
	command := s.Commanders()[i].Command(s.View().Scenario())
	if name == command && !o.Members[i].Taken {
		name = "An open seat"
	}
	state, ink := o.State(i)
	c.Keyed(o.Color(i), func(c *ui.Column) {
		c.Pair(c.Strong, ui.Text, name, ink, state)
		c.Line(c.Small, ui.Muted, command)
		if o.host == nil || !slices.Contains(o.Others(), i) {
			return
		}
		c.Gap(6)
		row, link := c.Take(c.Px(28)), o.host.link(i)
		if o.app.Clipboard != nil {
			button, label := row, "Copy the link"
			if button.Min.X = row.Max.X - c.Px(108); o.copied == i {
				label = "Copied"
			}
			row.Max.X = button.Min.X - c.Px(6)
			c.Push(button, ui.Binding{Label: label}, ui.Ready, func() { o.app.writeClipboard(o.app.Top().Desk(), link, func() { o.copied = i }) })
		}
		draw.Box(c.Picture, row, float64(c.Px(4)), ui.Backdrop)
		font := c.Source
		for row = row.Inset(c.Px(6)); font.Width(link) > row.Dx() && font.Size > c.Px(9); {
			font.Size--
		}
		c.Label(row, font, ui.Accent, link)
	})
}
