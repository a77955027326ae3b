package netplay

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"e2/engine"
)

// Start begins the game without those who have not come. The computer plays for each until they do.
func (g *Game) Start() {
	_ = g.change(func() error { // a game that has stopped has nothing to start
		g.start()
		return nil
	})
}

func (g *Game) start() {
	if g.roll.Started {
		return
	}
	g.roll.Started = true
	g.rollChanged()
	g.announce("The game begins.")
	for _, s := range g.roll.Seats {
		if s.Code != "" && !s.Taken {
			g.announce("The computer plays for %s until someone takes that seat.", s.Name)
		}
	}
}

// startIfAgreed starts once every seat is taken, or all who are present have voted not to wait.
func (g *Game) startIfAgreed() {
	members := g.company().Members
	has := func(test func(Member) bool) bool { return slices.ContainsFunc(members, test) }
	if !has(func(m Member) bool { return !m.Taken }) ||
		has(func(m Member) bool { return m.Ready }) && !has(func(m Member) bool { return m.Present && !m.Computer && !m.Ready }) {
		g.start()
	}
}

func (g *Game) rollChanged() {
	_ = g.takeRoll(g.roll) // it has the seats that it had
	g.unwritten.Roll = &g.roll
}

// admit seats a visitor, in place of any earlier one with the same code.
func (g *Game) admit(v *visitor, name string) {
	if earlier := g.guests[v.commander]; earlier != nil {
		earlier.dismiss("your seat has been taken up from another window, with the same link")
	}
	g.guests[v.commander] = v
	s := &g.roll.Seats[v.commander]
	if !s.Taken {
		if name = plain(name); name != "" {
			s.Name = string([]rune(name)[:min(utf8.RuneCountInString(name), MostName)])
		}
		s.Taken = true
		g.rollChanged()
		g.announce("%s has joined, and commands %s.", s.Name, g.umpire.Commanders()[v.commander].Command(g.umpire.Scenario()))
	} else {
		g.log(s.Name + " is back.")
	}
	g.startIfAgreed()
}

func (g *Game) release(v *visitor) {
	if g.guests[v.commander] == v {
		g.guests[v.commander] = nil
		g.log(g.roll.Seats[v.commander].Name + " has gone.")
		g.startIfAgreed()
	}
}

// handle carries out a message from a seated visitor, or says why not.
func (g *Game) handle(v *visitor, m message) error {
	switch {
	case g.guests[v.commander] != v:
		return errors.New("your seat has been taken up from another window")
	case m.Request != nil:
		err := g.umpire.Handle(v.commander, *m.Request)
		if err == nil && m.Request.Command.Kind == engine.Resign {
			g.announce("%s resigns.", g.roll.Seats[v.commander].Name)
		}
		return err
	case m.Ready != nil:
		v.ready = *m.Ready
		g.startIfAgreed()
		return nil
	case m.Say == nil && m.Name == nil:
		return errors.New("the message asks for nothing that this host knows")
	case !v.lines.Allow():
		return fmt.Errorf("that is too much chat at once: the limit is %d lines, and then one a second", linesAtOnce)
	case m.Say != nil:
		return g.relay(Line{v.commander, m.Say.To, plain(m.Say.Text)})
	}
	return g.rename(v.commander, plain(*m.Name))
}

func (g *Game) relay(line Line) error {
	switch {
	case line.To != Everyone && (line.To < 0 || line.To >= len(g.guests) || g.roll.Seats[line.To].Code == ""):
		return errors.New("there is no such person at this game")
	case line.Text == "" || utf8.RuneCountInString(line.Text) > MostLine:
		return fmt.Errorf("a line of chat has 1 to %d characters", MostLine)
	}
	g.say(line)
	return nil
}

func (g *Game) rename(commander int, name string) error {
	if name == "" || utf8.RuneCountInString(name) > MostName {
		return fmt.Errorf("a name has 1 to %d characters", MostName)
	}
	if s := &g.roll.Seats[commander]; name != s.Name {
		g.announce("%s is now called %s.", s.Name, name)
		s.Name = name
		g.rollChanged()
	}
	return nil
}

func (g *Game) announce(format string, args ...any) {
	line := Line{Host, Everyone, plain(fmt.Sprintf(format, args...))}
	g.say(line)
	g.log(line.Text)
}

func (g *Game) say(line Line) {
	g.remember(line)
	g.unwritten.Chat = append(g.unwritten.Chat, line)
}

func (g *Game) remember(line Line) {
	g.chat = append(g.chat[max(len(g.chat)+1-chatKept, 0):], line)
	g.said++
}
