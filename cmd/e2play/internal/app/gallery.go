package app

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/phrase"
)

// drawGallery shows a scenario's records side by side.
func (h *historiesScreen) drawGallery(c *ui.Canvas, r image.Rectangle) {
	g, column := h.galleries[h.gallery], c.Column(r)
	if head := column.Take(c.Px(34)); len(h.galleries) == 1 {
		c.Label(head, c.Title, ui.Text, g.Title)
	} else {
		var titles []string
		for _, other := range h.galleries {
			titles = append(titles, other.Title)
		}
		c.DropDown(percents(head, 0, 40), titles, h.gallery, func(i int) { h.gallery = i })
	}
	column.Gap(12)
	left, right := parted(c, column.Free, column.Free.Dx()*9/20)
	dated := r.Dx() >= c.Px(1000)
	h.drawRecords(c.Column(left), g, dated)
	h.drawVictories(c.Column(right), g, dated)
}

// honours is a table of the gallery, whose last column is the date if there is room for it.
func (h *historiesScreen) honours(c *ui.Column, table *ui.Table, headings []ui.Heading, dated bool, count int, row func(int) (game string, cells []ui.Cell)) {
	if dated {
		headings = append(headings, ui.Heading{Title: "Ended", Width: 104, Right: true})
	}
	table.Draw(c.Canvas, c.Free, ui.Grid{Headings: headings, Count: count, Row: func(i int) []ui.Cell {
		game, cells := row(i)
		for j := range cells {
			if game != "" && game == h.latest {
				cells[j].Ink = ui.Accent
			}
		}
		return cells[:len(headings)]
	}})
}

func (h *historiesScreen) drawRecords(c *ui.Column, g store.Gallery, dated bool) {
	heading(c, "The record of each nation")
	c.Line(c.Small, ui.Muted, "The value of its territories at the end")
	c.Gap(8)
	headings := []ui.Heading{{Title: "Nation"}, {Title: "Player"}, {Title: "Score", Width: 60, Right: true}}
	h.honours(c, &h.records, headings, dated, len(g.Nations), func(i int) (string, []ui.Cell) {
		best := g.Nations[i]
		if best.Score == 0 {
			return "", cells(best.Title, "–", "–", "–")
		}
		return best.Game, cells(best.Title, best.Player, best.Score, day(best.Ended))
	})
}

func (h *historiesScreen) drawVictories(c *ui.Column, g store.Gallery, dated bool) {
	heading(c, "The ten best victories")
	c.Line(c.Small, ui.Muted, "100 × (the enemies' mean starting industry − the winners' own)")
	if c.Gap(8); len(g.Victories) == 0 {
		c.Line(c.Body, ui.Muted, "No person has won yet.")
		return
	}
	headings := []ui.Heading{{Title: "Alliance"}, {Title: "Players"}, {Title: "Turns", Width: 56, Right: true}, {Title: "Score", Width: 60, Right: true}}
	h.honours(c, &h.victories, headings, dated, len(g.Victories), func(i int) (string, []ui.Cell) {
		v := g.Victories[i]
		return v.Game, cells(fmt.Sprint(i+1, ". ", v.Alliance), strings.Join(v.Players, ", "), v.Turns, v.Score, day(v.Ended))
	})
}

// askForNames has the people who have just broken a nation's record sign it, and tells a victory's place in the gallery.
func (g *Game) askForNames(result *resultScreen) {
	records, _ := g.app.Store.Records() // the histories tell of any that are damaged
	galleries, id := store.Galleries(records), g.Session.Synopsis().ID
	i := slices.IndexFunc(galleries, func(gallery store.Gallery) bool { return gallery.Title == g.Session.Synopsis().Title })
	if i < 0 {
		return
	}
	if place := slices.IndexFunc(galleries[i].Victories, func(v store.Victory) bool { return v.Game == id }); place >= 0 {
		result.honour = fmt.Sprintf("The victory scores %d, and is number %d in the gallery.", galleries[i].Victories[place].Score, place+1)
	}
	broken := slices.DeleteFunc(galleries[i].Nations, func(best store.NationBest) bool { return best.Game != id || best.Computer || best.Score == 0 })
	if len(broken) == 0 {
		return
	}
	// Each person signs once, for all their nations.
	var signers []*signer
	for _, best := range broken {
		j := slices.IndexFunc(signers, func(s *signer) bool { return s.name.Placeholder == best.Player })
		if j < 0 {
			j, signers = len(signers), append(signers, &signer{name: ui.TextField{Placeholder: best.Player, Most: longestName, Focused: signers == nil}})
		}
		signers[j].records = append(signers[j].records, best)
	}
	title := "A new record"
	if len(broken) > 1 {
		title = "New records"
	}
	result.desk.Open(&ui.Dialog{
		Title: title, Width: 500,
		Content: func(c *ui.Column) {
			for _, s := range signers {
				s.draw(c)
			}
		},
		Buttons: []ui.Choice{{Label: "Sign", Look: ui.Foremost, Do: func() { g.sign(&result.desk, signers) }}},
	})
}

// signer is a person who has broken some records.
type signer struct {
	name    ui.TextField
	records []store.NationBest
}

func (s *signer) draw(c *ui.Column) {
	var feats []string
	for _, best := range s.records {
		feats = append(feats, fmt.Sprint(best.Score, " for ", best.Title))
	}
	c.Paragraph(c.Body, ui.Text, "Nobody had yet ended a game with as much as "+phrase.And(feats)+".")
	c.Gap(8)
	s.name.Draw(c.Canvas, c.Field("Name in the gallery"))
}

func (g *Game) sign(desk *ui.Desk, signers []*signer) {
	players := map[string]string{}
	for _, s := range signers {
		players[s.name.Placeholder] = strings.TrimSpace(s.name.Text)
	}
	if err := g.app.Store.Sign(g.Session.Synopsis().ID, players); err != nil {
		desk.Tell("The name is not in the gallery", "E2 "+err.Error()+".")
	}
}
