package app

import (
	"context"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/netplay"
)

// joinScreen takes a link, and lists the games over the network that the person has been at.
type joinScreen struct {
	page
	app        *App
	link, name ui.TextField
	// authority names a file of certificates to trust, or is empty.
	authority string
	seats     []store.Seat
	list      ui.List
	// cancel is set while it is connecting, to the address.
	cancel  func()
	address string
	trouble error
}

// joinScreen gives the one that is uppermost, and opens it if need be.
func (a *App) joinScreen() *joinScreen {
	if j, open := a.Top().(*joinScreen); open {
		return j
	}
	j := &joinScreen{app: a, link: ui.TextField{Placeholder: "http://host:7420/#CODE", Focused: true}}
	j.name = ui.TextField{Text: a.Preferences.Commander, Placeholder: "What the others will call you", Most: netplay.MostName}
	j.title, j.paint = "Join a game", j.draw
	j.Resume()
	a.Push(j)
	return j
}

// Join takes the seat that a link names. It first asks for a name, unless the person has had that seat before.
func (a *App) Join(link string) { a.JoinAs(link, "", "") }

// JoinAs is Join with a name, and with a file of certificates to trust. Either may be empty.
func (a *App) JoinAs(link, name, authority string) {
	j := a.joinScreen()
	j.authority, j.desk = authority, ui.Desk{}
	parsed, err := netplay.ParseLink(link)
	if j.link.Text, j.trouble = link, err; err != nil {
		return
	}
	j.link.Focused, j.name.Focused = false, true
	if name != "" {
		j.name.Text = name
	}
	if name != "" || j.seatAt(parsed) != nil {
		j.join()
	}
}

func (j *joinScreen) seatAt(link netplay.Link) *store.Seat {
	if i := slices.IndexFunc(j.seats, func(s store.Seat) bool { return s.Link == link.String() }); i >= 0 {
		return &j.seats[i]
	}
	return nil
}

func (j *joinScreen) Resume() { j.seats, j.list.Chosen = j.app.Store.Seats(), 0 }

func (j *joinScreen) Close() { j.stop() }

func (j *joinScreen) stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// join goes by the fields, or with no link by the list.
func (j *joinScreen) join() {
	if strings.TrimSpace(j.link.Text) == "" && len(j.seats) > 0 {
		j.rejoin(j.seats[j.list.Chosen])
		return
	}
	if name := strings.TrimSpace(j.name.Text); name != "" {
		_ = j.app.Prefer(func(p *store.Preferences) { p.Commander = name }) // it holds for this run all the same
	}
	j.rejoin(store.Seat{Link: j.link.Text, Authority: j.authority})
}

func (j *joinScreen) rejoin(seat store.Seat) {
	j.desk.Refresh()
	if j.stop(); seat.Host != nil {
		j.trouble = j.app.hostAgain(seat)
		return
	}
	link, err := netplay.ParseLink(seat.Link)
	if known := j.seatAt(link); known != nil && seat.Authority == "" {
		seat.Authority = known.Authority
	}
	guest := netplay.Guest{Name: j.name.Text}
	if err == nil && seat.Authority != "" {
		guest.Authorities, err = netplay.ReadAuthorities(seat.Authority)
	}
	if j.trouble = err; err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.address, seat.Link = cancel, link.Address, link.String()
	go func() {
		client, err := netplay.Join(ctx, link, guest)
		j.app.Later(func() {
			if ctx.Err() != nil {
				if err == nil {
					go client.Close()
				}
				return
			}
			j.stop()
			if j.trouble = err; err == nil {
				j.app.arrive(client, seat, nil)
			}
		})
	}()
}

func (j *joinScreen) offerToForget() {
	seat := j.seats[j.list.Chosen]
	title, text, verb := "Forget this game?", "You will need its link to join it again.", "Forget"
	owned := seat.Host != nil && strings.HasPrefix(seat.Host.File, j.app.Store.Path()+string(os.PathSeparator))
	if owned {
		title, text, verb = "Delete this game?", "You host it, so it will be gone for good, for everyone.", "Delete"
	} else if seat.Host != nil {
		text = "It stays in " + seat.Host.File + "."
	}
	j.desk.Confirm(title, text, verb, func() {
		if j.trouble = j.app.Store.ForgetSeat(seat); j.trouble == nil && owned {
			j.trouble = os.Remove(seat.Host.File)
		}
		j.Resume()
	})
}

func (j *joinScreen) draw(c *ui.Canvas) {
	var buttons []ui.Choice
	if j.keys = nil; len(j.seats) > 0 {
		buttons = append(buttons, ui.Choice{Label: "Forget…", Do: j.offerToForget})
	}
	join := ui.Choice{Label: "Join", Key: "Enter", Look: ui.Foremost, Do: j.join}
	if j.cancel != nil {
		buttons, join.Do = []ui.Choice{{Label: "Cancel", Key: "Esc", Do: j.stop}}, nil
	} else if j.app.screens[0] != Screen(j) {
		buttons = append(buttons, ui.Choice{Label: "Back", Key: "Esc", Do: j.app.Pop})
	}
	j.frame(c, j.title, 760, func(body image.Rectangle) {
		column := c.Column(body)
		j.drawForm(column)
		if len(j.seats) == 0 {
			return
		}
		heading(column, "Or go back to a game")
		j.list.Draw(c, column.Free, ui.Rows{
			Count: len(j.seats), Height: 56, Draw: j.drawSeat, Label: func(row int) string { return j.seats[row].Title },
			Choose: func(int) { j.link.Text = "" }, Open: func(row int) { j.rejoin(j.seats[row]) },
		})
	}, append(buttons, join)...)
}

func (j *joinScreen) drawForm(c *ui.Column) {
	c.Paragraph(c.Body, ui.Muted, "A game's host sends each person a link of their own, which also leads back to the seat later.")
	c.Gap(14)
	row := c.Field("Your link")
	paste := row
	if j.app.Clipboard != nil {
		paste.Min.X = row.Max.X - c.Px(72)
		row.Max.X = paste.Min.X - c.Px(6)
	}
	j.link.Draw(c.Canvas, row)
	j.name.Draw(c.Canvas, c.Field("Your name"))
	if j.app.Clipboard != nil {
		c.Push(paste, ui.Binding{Label: "Paste", Hint: "Ctrl+V pastes into any field"}, ui.Ready, func() {
			j.app.readClipboard(&j.desk, func(text string) { j.link.Text = text })
		})
	}
	top := c.Free.Min.Y
	if c.Gap(4); j.cancel != nil {
		c.Paragraph(c.Body, ui.Accent, "Connecting to "+j.address+" …")
	} else if j.trouble != nil {
		c.Paragraph(c.Body, ui.Bad, sentence(j.trouble.Error()))
	}
	c.Free.Min.Y = max(c.Free.Min.Y+c.Px(10), top+c.Px(56))
}

func (j *joinScreen) drawSeat(c *ui.Canvas, r image.Rectangle, row int) {
	seat, column := j.seats[row], c.Column(image.Rect(r.Min.X+c.Px(14), r.Min.Y+c.Px(7), r.Max.X-c.Px(10), r.Max.Y))
	state, where := fmt.Sprint("Turn ", seat.Turn), "you host it"
	if seat.Over {
		state = "Ended"
	}
	if address, _, _ := strings.Cut(seat.Link, "#"); seat.Host == nil {
		where = "at " + address
	}
	column.Pair(c.Strong, ui.Text, seat.Title, ui.Muted, state)
	column.Pair(c.Small, ui.Muted, seat.Command+" · "+where, ui.Muted, seat.Played.Local().Format(dateLayout))
}
