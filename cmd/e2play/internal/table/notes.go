package table

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/lang"
)

// notes float over the map while the game goes on: a passing toast, cards that stay, and a broken save's errors.
type notes struct {
	toast          note
	cards          []note
	problemsHidden bool
	// statement shows the production cycle, from the start of a turn until its first order.
	statement bool
}

type note struct {
	title string
	lines []string
	ink   draw.Color
	// body follows the lines, and may be nil.
	body func(*ui.Column)
	// until is zero for a note that stays until it is dismissed.
	until time.Time
}

const (
	toastTime = 3 * time.Second
	mostCards = 3
	mostLines = 5
	// toastRoom is the strip at the foot of the map that tips leave free, on an ordinary screen.
	toastRoom   = 54
	reportTitle = "Report"
)

func (n *notes) say(now time.Time, ink draw.Color, text string) {
	n.toast = note{lines: []string{text}, ink: ink, until: now.Add(toastTime)}
}

func (n *notes) pin(card note) { n.cards = append(n.cards[max(len(n.cards)+1-mostCards, 0):], card) }

// report gathers the latest news on one card, so that a corps that changes sides does not push out the dispatches.
func (n *notes) report(line string) {
	i := slices.IndexFunc(n.cards, func(card note) bool { return card.title == reportTitle })
	if i < 0 {
		n.pin(note{title: reportTitle, lines: []string{line}, ink: ui.Muted})
		return
	}
	lines := n.cards[i].lines
	n.cards[i].lines = append(lines[max(len(lines)+1-mostLines, 0):], line)
}

// notice gathers the everyday news of cities and errands on a card that goes away by itself.
func (n *notes) notice(now time.Time, line string) {
	const title = "News"
	var lines []string
	if i := slices.IndexFunc(n.cards, func(card note) bool { return card.title == title }); i >= 0 {
		lines = n.cards[i].lines
		n.cards = slices.Delete(n.cards, i, i+1)
	}
	n.pin(note{title: title, lines: append(lines[max(len(lines)+1-mostLines, 0):], line), ink: ui.Muted, until: now.Add(2 * toastTime)})
}

func (n *notes) expire(now time.Time) (changed bool) {
	over := func(card note) bool { return !card.until.IsZero() && now.After(card.until) }
	if changed = over(n.toast); changed {
		n.toast = note{}
	}
	count := len(n.cards)
	n.cards = slices.DeleteFunc(n.cards, over)
	return changed || len(n.cards) != count
}

// drawCard hangs content from a line across the map, and gives its bounds. The spot, if it has an action, takes the
// clicks that the content does not.
func (t *Table) drawCard(c *ui.Canvas, top, width int, edge draw.Color, spot ui.Spot, content func(*ui.Column)) image.Rectangle {
	margin, area := c.Px(12), t.camera.area
	width = min(width, area.Dx()-4*margin)
	height := min(c.Measure(width, content), area.Max.Y-top-3*margin)
	if height <= 0 {
		return image.Rectangle{}
	}
	inner := image.Rect(0, 0, width, height).Add(image.Pt(area.Min.X+(area.Dx()-width)/2, top+margin))
	c.Card(inner.Inset(-margin), edge)
	if spot.Bounds = inner.Inset(-margin); spot.Action != "" {
		c.Claim(spot)
	}
	c.Within(inner, 0, content)
	return inner.Inset(-margin)
}

func (t *Table) drawCards(c *ui.Canvas) {
	if t.showsProblems() {
		return
	}
	top := t.topOfCards(c)
	for _, card := range t.notes.cards {
		r := t.drawCard(c, top+c.Px(10), c.Px(480), card.ink, ui.Spot{Action: dismissCards, Hint: "Click to dismiss"}, func(c *ui.Column) {
			c.Pair(c.Strong, card.ink, card.title, ui.Faint, "Esc")
			for _, line := range card.lines {
				c.Paragraph(c.Body, ui.Text, Reflowed(line))
			}
			if card.body != nil {
				card.body(c)
			}
		})
		top = max(top, r.Max.Y)
	}
}

func (t *Table) drawToast(c *ui.Canvas) {
	if toast := t.notes.toast; len(toast.lines) > 0 {
		content := func(c *ui.Column) { c.Paragraph(c.Body, toast.ink, toast.lines[0]) }
		width := min(c.Body.Width(toast.lines[0]), t.camera.area.Dx()-c.Px(60))
		t.drawCard(c, t.camera.area.Max.Y-c.Measure(width, content)-c.Px(40), width, ui.Edge, ui.Spot{}, content)
	}
}

func (t *Table) showsProblems() bool { return len(t.session.Problems()) > 0 && !t.notes.problemsHidden }

// drawProblems lists as many errors as fit in the upper part of the map.
func (t *Table) drawProblems(c *ui.Canvas) {
	if !t.showsProblems() {
		return
	}
	problems := t.session.Problems()
	t.drawCard(c, t.topOfCards(c)+c.Px(10), c.Px(820), ui.Bad, ui.Spot{Action: showProblems, Hint: "Click to hide the errors"}, func(c *ui.Column) {
		limit := c.Free.Min.Y + t.camera.area.Dy()/2
		c.Pair(c.Strong, ui.Bad, "The save has "+phrase.Count(len(problems), "error")+". The game goes on as it was.", ui.Faint, "Esc")
		for i, problem := range problems {
			c.Rule()
			if i > 0 && c.Free.Min.Y > limit {
				c.Line(c.Body, ui.Muted, fmt.Sprintf("and %d more; e2c check lists them all", len(problems)-i))
				break
			}
			top := c.Free.Min.Y
			if drawProblem(c, problem); problem.File != "" {
				r := image.Rect(c.Free.Min.X, top, c.Free.Max.X, c.Free.Min.Y)
				c.Clickable(r, shortly(problem.Place), "Click to edit "+shortly(problem.Place), func() { t.edit(problem.Place) })
			}
		}
	})
}

func drawProblem(c *ui.Column, d lang.Diagnostic) {
	c.Paragraph(c.Body, ui.Text, session.Summary(d))
	for _, line := range strings.Split(d.Text(false), "\n")[1:] {
		// Of the diagnostic's text, only the source line and the carets under it have a gutter.
		if gutter, rest, found := strings.Cut(line, "|"); found && strings.Trim(gutter, " 0123456789") == "" {
			ink := ui.Muted
			if strings.Trim(gutter+rest, " \t^") == "" {
				ink = ui.Bad
			}
			c.Line(c.Source, ink, line)
		}
	}
	c.Paragraph(c.Body, ui.Good, capitalized(d.Help))
}

// Reflowed joins the lines that an author broke only to suit the source, and keeps paragraphs and lists.
func Reflowed(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	var joined strings.Builder
	for i, line := range lines {
		switch {
		case i == 0:
		case len(lines[i-1]) < 50 || line == "" || strings.ContainsRune(" -*0123456789", rune(line[0])):
			joined.WriteByte('\n')
		default:
			joined.WriteByte(' ')
		}
		joined.WriteString(line)
	}
	return joined.String()
}
