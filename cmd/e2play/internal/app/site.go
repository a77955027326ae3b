package app

import (
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// ShowSite lays on the stack the main screen of a web page, which has one scenario. Someone who has no game to
// continue goes straight on to its setup.
func (a *App) ShowSite(s *scenario.Scenario) {
	h := &home{app: a}
	h.title, h.paint, h.keys = phrase.Title(s.Title, s.Name), h.draw, map[ui.Key]func(){}
	newGame := func() { a.NewGame(session.Build{Loaded: project.Loaded{Scenario: s}}, nil) }
	h.offers = func() []homeEntry {
		return slices.Concat([]homeEntry{h.continueEntry(), {"New game", "Choose a side and an opponent", "N", newGame}}, h.keepingEntries())
	}
	h.banner = func(c *ui.Column) {
		c.Paragraph(c.Font(draw.Bold, 34), ui.Accent, h.title)
		if credits := phrase.Credits(s.Credits); credits != "" {
			c.Paragraph(c.Font(draw.Italic, 15), ui.Muted, credits)
		}
	}
	h.scenery = func(size image.Point) *image.RGBA {
		bare := *s
		if bare.Units = nil; s.Technology.Rules.Exploration && s.Map.Recipe == nil { // a sample world gives nothing away
			return shaded(unexplored(s.Map, size.Mul(2).Div(3)), size, size.X/3)
		}
		return backdrop(&bare, size)
	}
	h.Resume()
	if a.Push(h); h.latest.Path == "" {
		newGame()
	}
}
