package table

import (
	"fmt"
	"image"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/netplay"
)

const openChat ui.Action = "chat"

func init() {
	Register(Command{
		Binding: bind(openChat, "Chat", "Write to everyone at the game, or to one of them", "/", "Ctrl+Enter"), Menu: GameMenu, Group: 20, OverSheets: true,
		Shown: func(t *Table) bool { return t.guest != nil },
		Do:    func(t *Table) { t.guest.chat.open, t.guest.chat.typing = true, true },
	})
}

// chatPanel lies in a corner of the map. It may stay open while the keys are the map's.
type chatPanel struct {
	open, typing bool
	bounds       image.Rectangle
	// overheard are the latest lines, which show in its place until a time.
	overheard []netplay.Line
	until     time.Time
}

const (
	overheardTime = 8 * time.Second
	mostOverheard = 3
	chatWidth     = 380
)

func (p *chatPanel) overhear(lines []netplay.Line, now time.Time) (changed bool) {
	if len(lines) > 0 && !p.open {
		p.overheard, p.until = append(p.overheard, lines...), now.Add(overheardTime)
		p.overheard = p.overheard[max(len(p.overheard)-mostOverheard, 0):]
		return true
	}
	if changed = p.overheard != nil && (p.open || now.After(p.until)); changed {
		p.overheard = nil
	}
	return changed
}

// updateDesk works the widgets, and gives the input that is left for the table. No key is, while the person types.
func (t *Table) updateDesk(in ui.Input) ui.Input {
	if !t.Chatting() || t.desk.Modal() {
		return t.desk.Update(in)
	}
	g := t.guest
	in.Pressed = slices.DeleteFunc(slices.Clone(in.Pressed), t.chatKey)
	in.Repeated = slices.DeleteFunc(slices.Clone(in.Repeated), func(key ui.Key) bool { return key == "Tab" })
	if (in.Primary.Pressed || in.Secondary.Pressed) && !in.Cursor.In(g.chat.bounds) {
		g.chat.typing, t.stale = false, true
	}
	in = t.desk.Update(in)
	in.Pressed, in.Held, in.Repeated = nil, nil, nil
	return in
}

func (t *Table) chatKey(key ui.Key) (used bool) {
	switch g := t.guest; key {
	case "Enter", "Ctrl+Enter":
		g.chat.typing = g.Send()
	case "Esc":
		g.chat.open, g.chat.typing = false, false
	case "Tab", "Shift+Tab":
		g.NextAddressee()
	case "Up", "PageUp":
		g.Scroll(-t.canvas.Px(120))
	case "Down", "PageDown":
		g.Scroll(t.canvas.Px(120))
	default:
		return false
	}
	t.stale = true
	return true
}

func (t *Table) drawChat(c *ui.Canvas) {
	g := t.guest
	if g == nil || t.reports.open {
		return
	}
	r, margin := t.camera.area.Inset(c.Px(10)), c.Px(12)
	if width := min(r.Dx(), c.Px(chatWidth)); t.hasEconomy() {
		r.Min.X = r.Max.X - width // the statement has the other corner
	} else {
		r.Max.X = r.Min.X + width
	}
	if !g.chat.open {
		t.drawOverheard(c, r)
		return
	}
	r.Min.Y = r.Max.Y - min(c.Px(320), r.Dy()*3/5)
	g.chat.bounds = r
	c.Card(r, ui.Edge)
	c.Claim(ui.Spot{Bounds: r})
	wake := func() { g.chat.typing = true }
	if g.chat.typing {
		c.TakeKeyboard()
		wake = nil
	}
	column := c.Column(r.Inset(margin))
	head := column.Take(c.Px(22))
	c.Label(head, c.Strong, ui.Accent, "Chat")
	head.Min.X = head.Max.X - c.Px(56)
	c.Push(head, ui.Binding{Label: "Close"}, ui.Ready, func() { g.chat.open, g.chat.typing = false, false })
	column.Gap(8)
	g.DrawChat(c, column.Free, wake)
}

func (t *Table) drawOverheard(c *ui.Canvas, r image.Rectangle) {
	g, margin := t.guest, c.Px(12)
	if g.chat.overheard == nil {
		return
	}
	content := func(c *ui.Column) {
		for i, line := range g.chat.overheard {
			c.Gap(min(i, 1) * 3)
			g.DrawLine(c, line)
		}
	}
	r.Max.Y -= c.Px(toastRoom)
	needed := c.Measure(r.Dx()-2*margin, content)
	shown := min(needed, r.Dy()/3)
	r.Min.Y = r.Max.Y - shown - 2*margin
	c.Card(r, ui.Edge)
	c.Claim(ui.Spot{Bounds: r, Action: openChat, Hint: "Click to answer"})
	c.Within(r.Inset(margin), needed-shown, content)
}

// drawCompany lines up the chat's button and the people along the top of the map, those who are awaited first if
// they do not all fit.
func (t *Table) drawCompany(c *ui.Canvas) {
	g := t.guest
	if g == nil {
		return
	}
	free := t.camera.area.Inset(c.Px(10))
	free.Max.Y = free.Min.Y + c.Px(26)
	take := func(width int) image.Rectangle {
		r := free
		r.Max.X, free.Min.X = r.Min.X+width, r.Min.X+width+c.Px(6)
		return r
	}
	button, look := keymap.Of(openChat), ui.Ready
	if g.Unread() > 0 && !g.chat.open {
		button.Label, look = fmt.Sprintf("Chat: %d new", g.Unread()), ui.Foremost
	}
	c.Button(take(c.ButtonWidth(button)+c.Px(10)), button, look)
	bold, people, needed := c.Font(draw.Bold, 13), g.Others(), 0
	name := func(i int) string { return bold.Shorten(g.Members[i].Name, c.Px(140)) }
	width := func(i int) int {
		state, _ := g.State(i)
		return bold.Width(name(i)) + c.Small.Width(state) + c.Px(42)
	}
	for _, i := range people {
		needed += width(i) + c.Px(6)
	}
	if owing := t.session.Owing(); needed > free.Dx() {
		people = slices.Concat(slices.DeleteFunc(slices.Clone(people), func(i int) bool { return !slices.Contains(owing, i) }),
			slices.DeleteFunc(people, func(i int) bool { return slices.Contains(owing, i) }))
		free.Max.X -= c.Px(70)
	}
	chip := func(width int) image.Rectangle {
		r := take(width)
		draw.Box(c.Picture, r, float64(c.Px(4)), ui.Surface)
		return r
	}
	for n, i := range people {
		if width(i) > free.Dx() {
			c.Centred(chip(c.Px(70)), c.Small, ui.Muted, fmt.Sprint(len(people)-n, " more"))
			break
		}
		r := chip(width(i))
		c.Claim(ui.Spot{Bounds: r, Hint: g.Members[i].Name + " commands " + t.session.Commanders()[i].Command(t.session.View().Scenario())})
		key := image.Rect(0, 0, c.Px(12), c.Px(12)).Add(r.Min.Add(image.Pt(c.Px(8), c.Px(7))))
		draw.Box(c.Picture, key, float64(c.Px(3)), g.Color(i))
		r.Min.X += c.Px(26)
		c.Label(r, bold, ui.Text, name(i))
		r.Min.X += bold.Width(name(i)) + c.Px(7)
		state, ink := g.State(i)
		c.Label(r, c.Small, ink, state)
	}
}

// drawTrouble stays while there is no connection. Once the game is over, that costs nothing but the chat.
func (t *Table) drawTrouble(c *ui.Canvas) {
	g := t.guest
	if g == nil || g.Trouble == nil || t.session.View().Over() {
		return
	}
	title, outlook := "No connection to the host", " E2 keeps trying, and every order that you saw carried out is safe."
	if g.Final {
		title, outlook = "You are no longer at this game", ""
	}
	t.drawCard(c, t.topOfCards(c)+c.Px(10), c.Px(480), ui.Bad, ui.Spot{}, func(c *ui.Column) {
		c.Line(c.Strong, ui.Bad, title)
		c.Paragraph(c.Body, ui.Text, sentence(g.Trouble)+outlook)
	})
}
