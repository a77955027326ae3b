package app

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/mail"
)

type mailPreview struct {
	game *mail.Game
	room image.Point
}

func (m *mailScreen) draw(c *ui.Canvas) {
	games, forget, back := m.games(), ui.Choice{Label: "Forget…"}, ui.Choice{Label: "Back", Key: "Esc", Do: m.app.Pop}
	if m.chosen != nil && len(m.chosen.PeopleHere()) > 0 {
		forget.Do = m.offerToForget
	}
	step := func(by int) func() {
		return func() {
			if row := slices.Index(games, m.chosen) + by; row >= 0 && row < len(games) {
				m.choose(games[row])
			}
		}
	}
	if m.keys = map[ui.Key]func(){"Ctrl+Q": m.app.Quit, "PageUp": step(-1), "PageDown": step(1)}; m.app.screens[0] == Screen(m) {
		back.Label, back.Key = "Quit", "Ctrl+Q"
	}
	m.frame(c, m.title, 1500, func(body image.Rectangle) {
		if m.chosen == nil {
			m.drawEmpty(c, body)
			return
		}
		list, rest := parted(c, body, min(c.Px(330), body.Dx()*3/10))
		m.list.Chosen = slices.Index(games, m.chosen)
		m.list.Draw(c, list, ui.Rows{
			Count: len(games), Height: 56, Label: func(row int) string { return games[row].Title() },
			Draw:   func(c *ui.Canvas, r image.Rectangle, row int) { drawMailRow(c, r, games[row]) },
			Choose: func(row int) { m.choose(games[row]) },
			Open: func(int) {
				if do := m.action().Do; do != nil {
					do()
				}
			},
		})
		if rest.Dx() < c.Px(800) {
			m.form.scroller.Draw(c, rest, func(c *ui.Column) {
				m.drawChosen(c)
				m.drawCommanders(c)
			})
			return
		}
		chosen, beside := parted(c, rest, c.Px(520))
		m.form.scroller.Draw(c, chosen, m.drawChosen)
		column := c.Column(beside)
		m.drawPreview(column)
		c.Within(column.Free, 0, m.drawCommanders)
	}, ui.Choice{Label: "New game", Key: "Ctrl+N", Do: func() { m.app.browse(nil) }}, ui.Choice{Label: "Open…", Key: "Ctrl+O", Do: m.askToOpen},
		forget, back, m.action())
}

func (m *mailScreen) drawEmpty(c *ui.Canvas, body image.Rectangle) {
	width := min(c.Px(560), body.Dx())
	column := c.Column(image.Rect(0, body.Dy()/4, width, body.Dy()).Add(body.Min).Add(image.Pt((body.Dx()-width)/2, 0)))
	if m.working != "" {
		c.Centred(body, c.Title, ui.Muted, m.working)
		return
	}
	column.Line(c.Title, ui.Text, "There is no game by mail yet")
	column.Gap(8)
	column.Paragraph(c.Body, ui.Muted, "To start one, choose New game. To join one, drop the file that you were sent on this window, or choose Open and name the folder that you share with the others.")
	if column.Gap(14); m.pointed != "" {
		column.Paragraph(c.Body, ui.Accent, "Watching "+m.pointed)
	}
	column.Paragraph(c.Body, ui.Bad, m.form.trouble)
}

func drawMailRow(c *ui.Canvas, r image.Rectangle, g *mail.Game) {
	column := c.Column(image.Rect(r.Min.X+c.Px(14), r.Min.Y+c.Px(7), r.Max.X-c.Px(10), r.Max.Y))
	ink, state := ui.Muted, "Waiting"
	switch {
	case g.Over():
		state = "Ended"
	case isTurnHere(g):
		ink, state = ui.Accent, "Your turn"
	case invites(g):
		ink, state = ui.Good, "Invitation"
	case len(g.Notices()) > 0:
		ink, state = ui.Bad, "Trouble"
	}
	var names []string
	for _, person := range peopleOf(g.Commanders()) {
		names = append(names, g.Name(person))
	}
	column.Line(c.Strong, ui.Text, g.Title())
	column.Pair(c.Small, ui.Muted, strings.Join(names, ", "), ink, state)
}

func (m *mailScreen) drawPreview(c *ui.Column) {
	subject, copied := mailPreview{m.chosen, image.Pt(c.Free.Dx(), c.Free.Dy()/2)}, *m.chosen
	m.preview.want(m.app, subject, func() *image.RGBA {
		s, err := copied.Scenario()
		if err != nil {
			return image.NewRGBA(image.Rectangle{}) // opening the game will say why
		}
		return preview(s, subject.room)
	})
	if picture := m.preview.picture; m.preview.of.game == m.chosen {
		room := c.Take(picture.Rect.Dy())
		paste(draw.Clip(c.Picture, room), room.Min, picture)
	}
}

// sentFromHere tells whether the file that the game waits on was written on this machine.
func sentFromHere(g *mail.Game) bool {
	return slices.Contains(g.PeopleHere(), g.Sender()) && g.Sender() != g.Due()
}

func sendingAdvice(g *mail.Game) string {
	if g.Over() {
		return "Send this file to every other player, so that they see the end. If you share the folder, they have it already."
	}
	return fmt.Sprintf("Send this file to %s. If you share the folder, they have it already.", g.Name(g.Due()))
}

// state words where the chosen game stands for the person.
func (m *mailScreen) state() (ink draw.Color, headline, detail string) {
	g, person := m.chosen, m.form.person
	due := g.Name(g.Due())
	switch {
	case g.Over():
		return ui.Text, "The game is over", fmt.Sprintf("It ended on turn %d.", g.Turn())
	case g.Due() == person && !g.Seated(person):
		return ui.Good, "A seat is free for " + due, g.Name(g.Sender()) + " has passed you the invitation. Take the seat only if you are " + due + "."
	case g.Due() == person && len(g.PeopleHere()) == 0:
		return ui.Text, "It is the turn of " + due, "Nobody plays this game on this machine yet. Your password brings your seat here."
	case g.Due() == person && g.Turn() == 0:
		return ui.Accent, "Your turn, " + due, "Every seat is taken. Open the game to begin it."
	case g.Due() == person:
		return ui.Accent, "Your turn, " + due, fmt.Sprintf("Turn %d has come from %s.", g.Turn(), g.Name(g.Sender()))
	case !g.Seated(g.Due()):
		return ui.Text, "Waiting for " + due + " to take a seat", "The invitation goes from one to the next. The game begins when all have chosen a password."
	}
	return ui.Text, "Waiting for " + due, fmt.Sprintf("It is turn %d. This screen tells you when yours has come to the folder.", max(g.Turn(), 1))
}

func (m *mailScreen) drawChosen(c *ui.Column) {
	g := m.chosen
	ink, headline, detail := m.state()
	c.Line(c.Body, ui.Muted, g.Title())
	c.Line(c.Font(draw.Bold, 28), ink, headline)
	c.Paragraph(c.Body, ui.Text, detail)
	for _, notice := range g.Notices() {
		c.Gap(6)
		c.Paragraph(c.Body, ui.Bad, notice+".")
	}
	c.Gap(16)
	m.drawSeat(c)
	c.Gap(16)
	heading(c, "Turn files")
	m.drawFiles(c)
}

func (m *mailScreen) drawCommanders(c *ui.Column) {
	g := m.chosen
	c.Gap(16)
	heading(c, "Commanders")
	for i, commander := range g.Commanders() {
		ink, state := ui.Muted, ""
		if !commander.Computer && !g.Seated(i) {
			state = "no password yet"
		} else if i == g.Due() {
			ink, state = ui.Accent, "to play"
		}
		c.Pair(c.Strong, ui.Text, g.Name(i), ink, state)
		c.Line(c.Small, ui.Muted, g.Command(i))
		c.Gap(4)
	}
	c.Gap(8)
	c.Paragraph(c.Small, ui.Muted, g.Terms())
}

func (m *mailScreen) drawSeat(c *ui.Column) {
	g, f, people := m.chosen, &m.form, peopleOf(m.chosen.Commanders())
	var names []string
	for _, person := range people {
		names = append(names, g.Name(person)+" – "+g.Command(person))
	}
	c.DropDown(c.Field("You are"), names, slices.Index(people, f.person), func(i int) { m.become(people[i]) })
	switch {
	case m.working != "":
		c.Label(c.Field("Password"), c.Body, ui.Accent, m.working)
	case m.action().Do == nil:
	case !g.Seated(f.person):
		f.drawChoice(c)
	case m.heldKey() == nil:
		f.password.Draw(c.Canvas, c.Field("Password"))
	default:
		row := c.Buttons(c.Field("Password"), ui.Choice{Label: "Lock", Do: func() {
			delete(m.held, g)
			m.desk.Focus(&f.password)
		}})
		c.Label(row, c.Body, ui.Muted, "Given until you leave this screen")
	}
	c.Paragraph(c.Body, ui.Bad, f.trouble)
	c.Paragraph(c.Body, ui.Good, f.note)
}

func (m *mailScreen) drawFiles(c *ui.Column) {
	g := m.chosen
	buttons := []ui.Choice{{Label: "Write the whole game", Do: m.writeWhole}, {Label: "Change folder…", Do: m.askForFolder}}
	if sentFromHere(g) {
		c.Paragraph(c.Body, ui.Text, sendingAdvice(g))
		c.Gap(4)
		c.Paragraph(c.Strong, ui.Text, filepath.Base(g.Outgoing()))
		if _, err := os.Stat(g.Outgoing()); err != nil {
			c.Paragraph(c.Small, ui.Bad, "It is not in the folder now.")
		}
		buttons = append([]ui.Choice{{Label: "Write it again", Do: m.writeAgain}}, buttons...)
	}
	c.Paragraph(c.Small, ui.Muted, "In "+g.Folder())
	c.Gap(8)
	row := c.Take(c.RowHeight())
	for _, button := range buttons {
		binding := ui.Binding{Label: button.Label}
		row.Max.X = row.Min.X + c.ButtonWidth(binding) + c.Px(8)
		c.Push(row, binding, ui.Ready, button.Do)
		row.Min.X = row.Max.X + c.Px(8)
	}
}
