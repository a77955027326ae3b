// Package company shows the people of a game over the network and their chat, alike in the lobby and at the table.
package company

import (
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/session"
)

// Company is those at one client's game, as of the last Follow.
type Company struct {
	netplay.Status
	client  *netplay.Client
	session *session.Session
	chat    chat
}

// Of starts with nothing unread.
func Of(client *netplay.Client) *Company {
	c := &Company{Status: client.Status(), client: client, session: client.Session()}
	c.chat = chat{to: netplay.Everyone, draft: ui.TextField{Most: netplay.MostLine, Focused: true}, atEnd: true}
	return c
}

// Follow takes in what the client has heard. It gives the new lines that are not the person's own.
func (c *Company) Follow() (lines []netplay.Line, changed bool) {
	was := c.Status
	if c.Status = c.client.Status(); c.Revision == was.Revision {
		return nil, false
	}
	for _, line := range c.Chat[len(c.Chat)-min(max(c.Heard-was.Heard, 0), len(c.Chat)):] {
		if line.From == c.session.Shown() {
			continue
		}
		if lines = append(lines, line); line.From != netplay.Host {
			c.chat.unread++
			c.chat.spoken++
		}
	}
	return lines, true
}

// People lists the commanders who are not the computer.
func (c *Company) People() (people []int) {
	for i, member := range c.Members {
		if !member.Computer {
			people = append(people, i)
		}
	}
	return people
}

// Others is People without the person at this screen.
func (c *Company) Others() []int {
	return slices.DeleteFunc(c.People(), func(i int) bool { return i == c.session.Shown() })
}

// Color is that of a commander's side, or of their first nation where nations take turns.
func (c *Company) Color(commander int) draw.Color {
	s, who := c.session.View().Scenario(), c.session.Commanders()[commander]
	if len(s.TurnOrder) > 0 && len(who.Forces) > 0 {
		return draw.RGB(s.Forces[s.ForceIndex(who.Forces[0])].Color)
	}
	return draw.SideColor(s, s.SideIndex(who.Side))
}

// State words what a person is about.
func (c *Company) State(commander int) (words string, ink draw.Color) {
	switch member, owes := c.Members[commander], slices.Contains(c.session.Owing(), commander); {
	case member.Computer:
		return "", ui.Muted
	case member.Resigned:
		return "resigned", ui.Muted
	case !member.Taken && c.Started:
		return "computer stands in", ui.Muted
	case !member.Taken:
		return "has not come yet", ui.Muted
	case c.Trouble != nil:
		return "", ui.Muted // what was last heard may no longer be so
	case !member.Present && owes:
		return "awaited, but away", ui.Bad
	case !member.Present:
		return "away", ui.Bad
	case !c.Started && member.Ready:
		return "would start now", ui.Accent
	case !c.Started || c.session.View().Over():
		return "here", ui.Good
	case owes:
		return "giving orders", ui.Accent
	}
	return "waiting", ui.Muted
}

// Awaited names the other people whose orders are due. It is empty if there are none but the computer's.
func (c *Company) Awaited() (names []string) {
	for _, i := range c.session.Owing() {
		switch member := c.Members[i]; {
		case member.Computer || !member.Taken || member.Resigned || i == c.session.Shown():
		case member.Present:
			names = append(names, member.Name)
		default:
			names = append(names, member.Name+" (away)")
		}
	}
	return names
}

// HasResigned tells whether the person at this screen has.
func (c *Company) HasResigned() bool { return c.Members[c.session.Shown()].Resigned }
