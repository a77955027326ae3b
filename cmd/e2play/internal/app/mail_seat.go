package app

import (
	"errors"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/mail"
	"e2/engine/scenario"
)

// passwordWork is a variable so that tests need not wait for scrypt.
var passwordWork = mail.UsualWork

// mailForm is what the screen holds of the chosen game.
type mailForm struct {
	// person is who the one at the screen says they are, as the game stood at its progress.
	person, progress int
	passwords
	note, trouble string
	scroller      ui.Scroller
}

// passwords are the fields for one. The second is for a password that is being chosen.
type passwords struct{ password, again ui.TextField }

func newPasswords() passwords {
	return passwords{ui.TextField{Masked: true, Focused: true, Placeholder: "Your password"}, ui.TextField{Masked: true, Placeholder: "The same again"}}
}

func (p *passwords) drawChoice(c *ui.Column) {
	p.password.Draw(c.Canvas, c.Field("Choose a password"))
	p.again.Draw(c.Canvas, c.Field("Type it again"))
	c.Paragraph(c.Small, ui.Muted, "It alone opens your seat, on any machine, and it cannot be recovered. Use a long one that you use nowhere else.")
}

// chosen gives a password that has been typed twice.
func (p *passwords) chosen() (string, error) {
	switch {
	case p.password.Text == "":
		return "", errors.New("choose a password first")
	case p.again.Text == "":
		p.password.Focused, p.again.Focused = false, true
		return "", errors.New("type the password once more")
	case p.password.Text != p.again.Text:
		*p = newPasswords()
		return "", errors.New("the two passwords differ; type them afresh")
	}
	return p.password.Text, nil
}

// wanting is the first field that is still to be filled.
func (p *passwords) wanting() *ui.TextField {
	if p.password.Text == "" {
		return &p.password
	}
	return &p.again
}

// choose shows a game, which may be nil, to the person who is likeliest to be at the screen.
func (m *mailScreen) choose(g *mail.Game) {
	if m.chosen, m.form = g, (mailForm{passwords: newPasswords()}); g == nil {
		return
	}
	m.desk.Focus(&m.form.password)
	m.form.progress, m.form.person = g.Progress(), g.Due()
	if here := g.PeopleHere(); len(here) > 0 && !isTurnHere(g) {
		m.form.person = here[len(here)-1]
	} else if g.Due() == scenario.Nobody {
		m.form.person = peopleOf(g.Commanders())[0]
	}
}

// become is for another person at the screen, who must not find the last one's seat open.
func (m *mailScreen) become(person int) {
	if person != m.form.person {
		delete(m.held, m.chosen)
		m.choose(m.chosen)
		m.form.person = person
	}
}

// heldKey is nil unless the person has given their password since the screen came up.
func (m *mailScreen) heldKey() *mail.Key {
	if key := m.held[m.chosen]; key != nil && slices.Equal(m.chosen.PeopleHere(), []int{m.form.person}) {
		return key
	}
	return nil
}

// action is what Enter does for the person in the chosen game. Its Do is nil if they can only wait.
func (m *mailScreen) action() ui.Choice {
	g, choice := m.chosen, ui.Choice{Label: "Play", Key: "Enter", Look: ui.Foremost}
	if g == nil {
		return choice
	}
	switch due := g.Due() == m.form.person; {
	case !g.Seated(m.form.person):
		if choice.Label = "Take the seat"; due {
			choice.Do = m.join
		}
	case due:
		choice.Do = m.unlock
	case g.Over():
		choice.Label, choice.Do = "See the end", m.unlock
	case g.Turn() > 0:
		choice.Label, choice.Do = "See my map", m.unlock
	}
	return choice
}

func (m *mailScreen) join() {
	g, person := m.chosen, m.form.person
	m.withNewKey(&m.form.passwords, func(key *mail.Key) error {
		if err := g.Join(person, key); err != nil {
			return err
		}
		if m.announced[g], m.held[g] = g.Progress(), key; g.Due() == person {
			m.choose(g)
			m.sit(g, key)
			return nil
		}
		m.review()
		m.choose(g)
		return g.Post()
	})
}

func (m *mailScreen) withNewKey(typed *passwords, then func(*mail.Key) error) {
	password, err := typed.chosen()
	if m.complain(err); err != nil {
		m.desk.Focus(typed.wanting())
		return
	}
	var key *mail.Key
	m.work("Locking your seat…", func() (err error) {
		key, err = mail.NewKey(password, passwordWork)
		return err
	}, func(err error) {
		if err == nil {
			err = then(key)
		}
		m.complain(err)
	})
}

func (m *mailScreen) unlock() {
	g, key := m.chosen, m.heldKey()
	if key != nil {
		m.sit(g, key)
		return
	}
	copied, person, password := *g, m.form.person, m.form.password.Text
	if password == "" {
		m.complain(errors.New("type your password first"))
		return
	}
	m.work("Checking the password…", func() (err error) {
		key, err = copied.Unlock(person, password)
		return err
	}, func(err error) {
		if m.form.passwords, m.form.trouble = newPasswords(), ""; err == nil {
			err = g.Admit(key)
		}
		if m.complain(err); err == nil {
			m.held[g] = key
			m.sit(g, key)
		}
	})
}

// sit opens the person's table.
func (m *mailScreen) sit(g *mail.Game, key *mail.Key) {
	sitting, err := g.Sit(key)
	if m.complain(err); err != nil {
		return
	}
	m.work("Opening the game…", sitting.Recall, func(err error) {
		if err == nil {
			err = m.play(g, sitting)
		}
		m.complain(err)
	})
}
