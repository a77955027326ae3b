package app

import (
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
)

// venue is where the people of a game sit, as the setup offers it.
type venue interface {
	// words are its label, and a line on what it means.
	words() (label, meaning string)
	// chosen may suit the other choices to it.
	chosen(*setupScreen)
	// drawPlay ends the form with the rows that are its own.
	drawPlay(*setupScreen, *ui.Column)
	// objection tells why the game cannot start, or is empty.
	objection(*setupScreen) string
	start(*setupScreen, engine.Setup, session.Lineup)
}

// termed is a venue with choices that must not be missed, and so start the form.
type termed interface {
	drawTerms(*setupScreen, *ui.Column)
}

// venues are made for each setup, so each may hold choices of its own.
func (a *App) venues() []venue {
	all := []venue{atThisScreen{}}
	if !a.inTab() {
		all = append(all, hostingVenues()...)
	}
	if OffersMail {
		all = append(all, &byMail{})
	}
	return all
}

func (s *setupScreen) drawVenues(c *ui.Column) {
	if len(s.venues) < 2 {
		return
	}
	var labels []string
	for _, v := range s.venues {
		label, _ := v.words()
		labels = append(labels, label)
	}
	c.Segmented(c.Take(c.RowHeight()), labels, slices.Index(s.venues, s.venue), func(i int) { s.chooseVenue(s.venues[i]) })
	_, meaning := s.venue.words()
	c.Gap(4)
	c.Paragraph(c.Small, ui.Muted, meaning)
	c.Gap(10)
	if v, has := s.venue.(termed); has {
		v.drawTerms(s, c)
	}
}

func (s *setupScreen) chooseVenue(v venue) {
	s.venue = v
	v.chosen(s)
}

type atThisScreen struct{}

func (atThisScreen) words() (label, meaning string) {
	return "At this screen", "Play against the computer, or take turns with others at this screen."
}

func (atThisScreen) chosen(*setupScreen) {}

func (atThisScreen) objection(*setupScreen) string { return "" }

func (atThisScreen) drawPlay(s *setupScreen, c *ui.Column) {
	s.seed.Draw(c.Canvas, c.Field("Seed of the luck"))
	when := "Each turn, and on closing"
	if s.game.app.inTab() {
		when = "As you play, in this browser"
	}
	c.Checkbox(c.Field("Autosave"), when, s.autosave, func(on bool) { s.autosave = on })
}

func (atThisScreen) start(s *setupScreen, setup engine.Setup, lineup session.Lineup) {
	s.game.begin(setup, lineup)
}
