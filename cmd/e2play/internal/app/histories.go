package app

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
)

// gamesListed is how many of a scenario's latest games are shown. Its figures count them all.
const gamesListed = 50

type historiesScreen struct {
	page
	app        *App
	commanders []store.CommanderHistory
	scenarios  []store.ScenarioHistory
	galleries  []store.Gallery
	// latest is the game whose result the screen was opened from, if it was.
	latest string
	// damage tells of records that were left out.
	damage error

	tab, gallery                             int
	people, sides, games, records, victories ui.Table
	list                                     ui.List
}

// ShowHistories shows how each person and each scenario has done in the games that were finished.
func (a *App) ShowHistories() { a.showHistories(session.Synopsis{}) }

// showHistories opens on a game's scenario if that has been played, and on its gallery if it has one.
func (a *App) showHistories(game session.Synopsis) {
	records, err := a.Store.Records()
	h := &historiesScreen{app: a, commanders: store.CommanderHistories(records), scenarios: store.ScenarioHistories(records), damage: err}
	h.title, h.paint, h.sides.Chosen, h.games.Chosen, h.people.Chosen = "Histories", h.draw, -1, -1, -1
	if i := slices.IndexFunc(h.scenarios, func(s store.ScenarioHistory) bool { return s.Title == game.Title }); i >= 0 {
		h.tab, h.list.Chosen = 1, i
	}
	h.galleries, h.latest, h.records.Chosen, h.victories.Chosen = store.Galleries(records), game.ID, -1, -1
	if i := slices.IndexFunc(h.galleries, func(g store.Gallery) bool { return g.Title == game.Title }); i >= 0 {
		h.tab, h.gallery = 2, i
	}
	a.Push(h)
}

func (h *historiesScreen) draw(c *ui.Canvas) {
	h.frame(c, h.title, 1300, func(body image.Rectangle) {
		column := c.Column(body)
		if h.damage != nil {
			column.Line(c.Small, ui.Bad, "Left out: "+strings.ReplaceAll(h.damage.Error(), "\n", "; "))
		}
		if len(h.scenarios) == 0 {
			c.Centred(body, c.Body, ui.Muted, "No game has been played to its end yet.")
			return
		}
		tabs := []string{"Commanders", "Scenarios"}
		if len(h.galleries) > 0 {
			tabs = append(tabs, "Gallery")
		}
		c.Tabs(column.Take(c.Px(36)), tabs, h.tab, func(tab int) { h.tab = tab })
		column.Gap(14)
		[]func(*ui.Canvas, image.Rectangle){h.drawCommanders, h.drawScenarios, h.drawGallery}[h.tab](c, column.Free)
	}, ui.Choice{Label: "Back", Key: "Esc", Do: h.app.Pop})
}

func day(t time.Time) string { return t.Local().Format("2 Jan 2006") }

func figureHeadings(first string, width int, others ...string) []ui.Heading {
	headings := []ui.Heading{{Title: first}}
	for _, title := range others {
		headings = append(headings, ui.Heading{Title: title, Width: width, Right: true})
	}
	return headings
}

func cells(values ...any) (row []ui.Cell) {
	for _, value := range values {
		if mean, isMean := value.(float64); isMean {
			value = fmt.Sprintf("%.1f", mean)
		}
		row = append(row, ui.Cell{Text: fmt.Sprint(value)})
	}
	return row
}

// scoreCells are dashes where no game went by points.
func scoreCells(scored bool, values ...any) []ui.Cell {
	if !scored {
		return slices.Repeat(cells("–"), len(values))
	}
	return cells(values...)
}

func (h *historiesScreen) drawCommanders(c *ui.Canvas, r image.Rectangle) {
	h.people.Draw(c, r, ui.Grid{
		Headings: figureHeadings("Commander", 124, "Games", "Won", "Mean handicap", "Mean score", "Opponents' mean"),
		Count:    len(h.commanders),
		Row: func(row int) []ui.Cell {
			p := h.commanders[row]
			return append(cells(p.Name, p.Games, p.Won, p.Handicap.Mean()), scoreCells(p.Score.Count > 0, p.Score.Mean(), p.Opposing.Mean())...)
		},
		Sort: func(column int, descending bool) {
			figure := func(p store.CommanderHistory) float64 {
				return []float64{0, float64(p.Games), float64(p.Won), p.Handicap.Mean(), p.Score.Mean(), p.Opposing.Mean()}[column]
			}
			slices.SortFunc(h.commanders, func(a, b store.CommanderHistory) int {
				return cmp.Or(cmp.Compare(figure(a), figure(b)), cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
			})
			if descending {
				slices.Reverse(h.commanders)
			}
		},
	})
}

func (h *historiesScreen) drawScenarios(c *ui.Canvas, r image.Rectangle) {
	list, rest := parted(c, r, min(c.Px(280), r.Dx()/4))
	h.list.Draw(c, list, ui.Rows{
		Count: len(h.scenarios), Height: 34, Label: func(row int) string { return h.scenarios[row].Title },
		Draw: func(c *ui.Canvas, r image.Rectangle, row int) {
			c.Label(image.Rect(r.Min.X+c.Px(14), r.Min.Y, r.Max.X-c.Px(8), r.Max.Y), c.Body, ui.Text, h.scenarios[row].Title)
		},
	})
	s, column := h.scenarios[h.list.Chosen], c.Column(rest)
	column.Pair(c.Title, ui.Text, s.Title, ui.Muted, phrase.Count(len(s.Games), "game"))
	h.sides.Draw(c, column.Take(c.Px(32+26*min(len(s.Sides), 5))), ui.Grid{
		Headings: figureHeadings("Side", 96, "Won", "Mean score", "Lowest", "Highest"), Count: len(s.Sides),
		Row: func(row int) []ui.Cell {
			side := s.Sides[row]
			return append(cells(side.Title, side.Won), scoreCells(side.Score.Count > 0, side.Score.Mean(), side.Score.Low, side.Score.High)...)
		},
	})
	column.Gap(18)
	heading(column, "The latest games")
	h.games.Draw(c, column.Free, ui.Grid{
		Headings: []ui.Heading{{Title: "Ended", Width: 96}, {Title: "Commanders"}, {Title: "Result"}, {Title: "Turns", Width: 54, Right: true}, {Title: "Scores", Width: 104, Right: true}},
		Count:    min(len(s.Games), gamesListed),
		Row: func(row int) []ui.Cell {
			game := s.Games[row]
			var sides, scores []string
			for _, side := range game.Sides {
				var names []string
				for _, commander := range side.Commanders {
					names = append(names, commander.Name)
				}
				sides, scores = append(sides, strings.Join(names, ", ")), append(scores, fmt.Sprint(side.Score))
			}
			facts := cells(day(game.Ended), strings.Join(sides, " against "), game.Result, game.Turns)
			return append(facts, scoreCells(!game.Unscored, strings.Join(scores, " : "))...)
		},
	})
}
