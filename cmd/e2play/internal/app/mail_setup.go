package app

import (
	"cmp"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/mail"
	"e2/cmd/internal/session"
	"e2/engine"
)

// byMail is the venue of a game whose people send each other files.
type byMail struct {
	// folder is empty for the usual one.
	folder string
	// spared are the seats that the command line gave to the computer, and founder the first force of the person there.
	spared  []string
	founder string
}

// SetUpByMail opens the setup of a session over the games by mail. The computer keeps the seats that are spared.
func (a *App) SetUpByMail(s *session.Session, builds <-chan session.Build, spared []string) {
	g := a.Play(s, builds)
	g.SetUp()
	a.Top().(*setupScreen).back = g.leave
	g.chooseMail(a.mail.pointed, spared)
}

// chooseMail is for the setup that is open.
func (g *Game) chooseMail(folder string, spared []string) {
	s := g.app.Top().(*setupScreen)
	for _, v := range s.venues {
		if v, is := v.(*byMail); is {
			v.folder, v.spared = folder, spared
			s.chooseVenue(v)
		}
	}
}

func (*byMail) words() (label, meaning string) {
	return "By mail", "Each person plays on their own machine, in their own time. A turn is a small file, to send on or to leave in a shared folder."
}

// chosen gives a lone person an opponent.
func (v *byMail) chosen(s *setupScreen) {
	if people := s.roster.people(); len(people) > 0 {
		v.founder = people[0].Forces[0]
	}
	for _, side := range s.scenario().Rivals() {
		if chairs := s.roster.of(s.scenario().Sides[side].Name); len(peopleOf(s.roster.lineup().Commanders)) < 2 && len(chairs.people()) == 0 {
			for _, c := range chairs {
				if !slices.Contains(v.spared, c.Side) && !slices.Contains(v.spared, c.Forces[0]) {
					c.become(0)
				}
			}
		}
	}
	s.seed.Text = ""
	s.arrange()
}

func (*byMail) drawPlay(_ *setupScreen, c *ui.Column) {
	c.Label(c.Field("Seed of the luck"), c.Body, ui.Muted, "Drawn when all have taken their seats")
}

func (*byMail) objection(s *setupScreen) string {
	if len(peopleOf(s.roster.lineup().Commanders)) < 2 {
		return "A game by mail needs two people or more. Make another commander a person."
	}
	return ""
}

func peopleOf(commanders []session.Commander) (people []int) {
	for i, c := range commanders {
		if !c.Computer {
			people = append(people, i)
		}
	}
	return people
}

// start asks who is founding the game, and for their password.
func (v *byMail) start(s *setupScreen, setup engine.Setup, lineup session.Lineup) {
	arranged := session.New(s.game.Session.Source(), setup, lineup)
	all, a := arranged.Commanders(), s.game.app
	people, you, trouble := peopleOf(all), 0, ""
	var names []string
	for i, person := range people {
		if names = append(names, all[person].Title()+" – "+all[person].Command(s.scenario())); slices.Contains(all[person].Forces, v.founder) {
			you = i
		}
	}
	typed, folder := newPasswords(), &ui.TextField{Text: v.folder, Placeholder: a.Store.Path(usualMailFolder)}
	dialog := &ui.Dialog{Title: "Take your seat", Width: 640, Content: func(c *ui.Column) {
		c.DropDown(c.Field("You are"), names, you, func(i int) { you = i })
		typed.drawChoice(c)
		c.Gap(14)
		folder.Draw(c.Canvas, c.Field("Folder for turn files"))
		c.Paragraph(c.Small, ui.Muted, "If the others share this folder, nothing needs sending: each is told when their turn has come.")
		c.Gap(6)
		c.Paragraph(c.Body, ui.Bad, trouble)
	}}
	dialog.Buttons = []ui.Choice{{Label: "Cancel"}, {Label: "Invite the others", Look: ui.Foremost, Do: func() {
		if _, err := typed.chosen(); err != nil {
			trouble = sentence(err.Error())
			s.desk.Open(dialog)
			return
		}
		a.showMail().found(arranged, people[you], &typed, cmp.Or(typedPath(folder.Text), folder.Placeholder))
	}}}
	s.desk.Open(dialog)
}

func (m *mailScreen) found(arranged *session.Session, founder int, typed *passwords, folder string) {
	m.withNewKey(typed, func(key *mail.Key) error {
		g, err := m.box.Found(arranged, founder, key, folder)
		if err != nil {
			return err
		}
		m.held[g], err = key, g.Post()
		m.review()
		m.choose(g)
		return err
	})
}
