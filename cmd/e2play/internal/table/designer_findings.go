package table

import (
	"fmt"
	"image"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
	"e2/lang"
)

// mostRows bounds the rows of a dialog, all of which are laid out in every frame.
const mostRows = 200

func inkOf(f session.Finding) draw.Color {
	if f.Severity == lang.Error {
		return ui.Bad
	}
	return ui.Accent
}

func (t *Table) countFindings() string {
	var counts []string
	errors := len(t.session.Problems())
	if errors > 0 {
		counts = append(counts, phrase.Count(errors, "error"))
	}
	if warnings := len(t.designer.findings) - errors; warnings > 0 {
		counts = append(counts, phrase.Count(warnings, "warning"))
	}
	return strings.Join(counts, ", ")
}

// drawPins marks each location that has a finding with its first: a cross for an error, else an exclamation mark.
func (t *Table) drawPins(c *ui.Canvas) {
	v, pinned := t.camera.viewport(c.Picture), map[scenario.Location]bool{}
	if t.designer.pinsHidden {
		return
	}
	for _, f := range t.designer.findings {
		if !v.Map.Contains(f.At) || pinned[f.At] || !v.Square(f.At).Overlaps(v.Picture.Rect) {
			continue
		}
		pinned[f.At] = true
		square, radius, sign := v.Square(f.At), c.Px(9), "!"
		if f.Severity == lang.Error {
			sign = "×"
		}
		draw.Frame(v.Picture, square.Inset(-c.Px(2)), float64(c.Px(3)), float64(c.Px(4)), draw.Fade(draw.Ink, 0.7))
		draw.Frame(v.Picture, square.Inset(-c.Px(1)), float64(c.Px(2)), float64(c.Px(2)), inkOf(f))
		// The head keeps inside the map's part of the screen.
		room := v.Picture.Rect.Inset(radius + c.Px(2))
		centre := image.Pt(min(max(square.Max.X, room.Min.X), room.Max.X), min(max(square.Min.Y, room.Min.Y), room.Max.Y))
		head := image.Rectangle{centre, centre}.Inset(-radius)
		draw.Disc(v.Picture, pointOf(centre), float64(radius+c.Px(2)), draw.Ink)
		draw.Disc(v.Picture, pointOf(centre), float64(radius), inkOf(f))
		c.Centred(head, c.Strong, draw.Ink, sign)
		c.Clickable(head, "pin "+f.At.String(), fmt.Sprintf("%s. Click to edit %s.", capitalized(f.Message), shortly(f.Place)), func() { t.edit(f.Place) })
	}
}

func (t *Table) listFindings() {
	dialog := &ui.Dialog{Title: "Warnings and errors", Width: 680}
	dialog.Content = func(c *ui.Column) {
		findings := t.designer.findings
		if len(findings) == 0 {
			c.Paragraph(c.Body, ui.Muted, "The source has none.")
		}
		for i, f := range findings[:min(len(findings), mostRows)] {
			if i > 0 {
				c.Rule()
			}
			buttons := []ui.Choice{{Label: "Edit", Do: func() { t.edit(f.Place) }}}
			if f.File == "" {
				buttons = nil
			}
			if f.At != scenario.Nowhere() {
				buttons = append([]ui.Choice{{Label: "Show " + f.At.String(), Do: func() { t.lookAt(f.At) }}}, buttons...)
			}
			heading := capitalized(string(f.Severity))
			if f.File != "" {
				heading += " at " + shortly(f.Place)
			}
			c.Label(c.Buttons(c.Take(c.RowHeight()), buttons...), c.Strong, inkOf(f), heading)
			c.Gap(2)
			c.Paragraph(c.Body, ui.Text, capitalized(f.Message))
			c.Paragraph(c.Small, ui.Muted, capitalized(f.Help))
		}
		if more := len(findings) - mostRows; more > 0 {
			c.Line(c.Body, ui.Muted, fmt.Sprintf("and %d more; e2c check lists them all", more))
		}
	}
	t.designer.dialog = dialog
	t.desk.Open(dialog)
}

// lookAt clears what floats over the map, and leads the eye to a location.
func (t *Table) lookAt(at scenario.Location) {
	t.desk.Close(t.designer.dialog)
	if t.stale, t.notes.problemsHidden, t.notes.cards = true, true, nil; t.camera.m.Contains(at) {
		t.camera.reveal(at)
		t.beacon = beacon{at, t.now.Add(beaconTime)}
	}
}
