//go:build !js

package app

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/session"
	"e2/engine"
)

// overTheNetwork is the venue of a game that this program hosts.
type overTheNetwork struct {
	// you is the host's place among the people.
	you  int
	open bool
	port ui.TextField
}

func hostingVenues() []venue {
	return []venue{&overTheNetwork{port: ui.TextField{Placeholder: strconv.Itoa(netplay.DefaultPort), Most: 5}}}
}

func (*overTheNetwork) words() (label, meaning string) {
	return "Over the network", "You host the game, and each other person joins it by a link, from e2play or a browser."
}

// chosen gives a lone person an opponent.
func (v *overTheNetwork) chosen(s *setupScreen) {
	own := s.roster.people()
	for _, side := range s.scenario().Rivals() {
		if chairs := s.roster.of(s.scenario().Sides[side].Name); len(peopleOf(s.roster.lineup().Commanders)) < 2 && len(chairs.people()) == 0 {
			for _, c := range chairs {
				c.become(0)
			}
		}
	}
	if all := s.roster.lineup().Commanders; len(own) > 0 {
		v.you = max(slices.IndexFunc(peopleOf(all), func(i int) bool { return slices.Contains(all[i].Forces, own[0].Forces[0]) }), 0)
	}
	s.arrange()
}

func (*overTheNetwork) drawPlay(s *setupScreen, c *ui.Column) {
	s.seed.Draw(c.Canvas, c.Field("Seed of the luck"))
}

func (v *overTheNetwork) drawTerms(s *setupScreen, c *ui.Column) {
	all := s.roster.lineup().Commanders
	var names []string
	for _, i := range peopleOf(all) {
		names = append(names, all[i].Title()+" – "+all[i].Command(s.scenario()))
	}
	if len(names) > 0 {
		v.you = min(v.you, len(names)-1)
		c.DropDown(c.Field("You are"), names, v.you, func(i int) { v.you = i })
	}
	reach, meaning := 0, "No other machine can join."
	if v.open {
		reach, meaning = 1, "Links and orders travel unencrypted."
	}
	c.Segmented(c.Field("Open to"), []string{"This machine only", "The network"}, reach, func(i int) { v.open = i == 1 })
	port, rest := parted(c.Canvas, c.Field("Port"), c.Px(72))
	v.port.Draw(c.Canvas, port)
	rest.Min.X -= c.Px(16)
	c.Label(rest, c.Small, ui.Muted, meaning)
}

func (v *overTheNetwork) chosenPort() string {
	return cmp.Or(strings.TrimSpace(v.port.Text), v.port.Placeholder)
}

func (v *overTheNetwork) objection(s *setupScreen) string {
	if len(peopleOf(s.roster.lineup().Commanders)) < 2 {
		return "A game over the network needs two people or more. Make another commander a person."
	}
	if _, err := strconv.ParseUint(v.chosenPort(), 10, 16); err != nil {
		return "A port is a whole number up to 65535, and 0 is any that is free."
	}
	return ""
}

// start has the lobby take the place of the setup, and of the game that it was trying out.
func (v *overTheNetwork) start(s *setupScreen, setup engine.Setup, lineup session.Lineup) {
	a, terms := s.game.app, store.Host{Listen: v.chosenPort()}
	if v.open {
		terms.Listen = ":" + terms.Listen
	}
	hosted, people := session.New(s.game.Session.Source(), setup, lineup), peopleOf(lineup.Commanders)
	you := lineup.Commanders[people[min(v.you, len(people)-1)]]
	commander := slices.IndexFunc(hosted.Commanders(), func(c session.Commander) bool { return slices.Contains(c.Forces, you.Forces[0]) })
	if err := a.Host(hosted, commander, terms); err != nil {
		s.desk.Tell("The game cannot be hosted", sentence(err.Error()))
		return
	}
	arrived := a.Top()
	a.screens = a.screens[:len(a.screens)-1]
	a.drop(slices.Index(a.screens, Screen(s.game)))
	a.Push(arrived)
}
