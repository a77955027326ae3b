package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine/ai"
	"e2/engine/scenario"
)

const (
	longestName  = 24
	mostHandicap = 10
)

// chair is a commander who is being set up.
type chair struct {
	session.Commander
	name     ui.TextField
	handicap int
}

// roster is the commanders of a game that is being set up, side by side. Every force has one, and every one a force.
type roster []*chair

// rosterOf suits some commanders to a scenario, which may have been edited since they were chosen.
func rosterOf(s *scenario.Scenario, commanders []session.Commander, handicaps map[string]int) (r roster) {
	for i, side := range s.Sides {
		first, seated := len(r), map[int]*chair{}
		for _, force := range forcesOf(s, i) {
			owner := slices.IndexFunc(commanders, func(c session.Commander) bool { return c.Side == side.Name && slices.Contains(c.Forces, force.Name) })
			if owner < 0 && len(r) > first {
				seated[owner] = r[first]
			}
			if seated[owner] == nil {
				c := session.Commander{Side: side.Name, Computer: true, Level: ai.Normal}
				if owner >= 0 {
					c = commanders[owner]
				}
				c.Forces, c.Level = nil, min(c.Level, ai.Hard)
				seated[owner] = newChair(c, handicaps[force.Name])
				r = append(r, seated[owner])
			}
			seated[owner].Forces = append(seated[owner].Forces, force.Name)
		}
	}
	return r
}

func newChair(c session.Commander, handicap int) *chair {
	return &chair{c, ui.TextField{Text: c.Name, Most: longestName}, min(max(handicap, -mostHandicap), mostHandicap)}
}

func (r roster) of(side string) roster {
	return slices.DeleteFunc(slices.Clone(r), func(c *chair) bool { return c.Side != side })
}

func (r roster) people() roster {
	return slices.DeleteFunc(slices.Clone(r), func(c *chair) bool { return c.Computer })
}

func (r roster) owner(force string) *chair {
	return r[slices.IndexFunc(r, func(c *chair) bool { return slices.Contains(c.Forces, force) })]
}

// assign gives a force to a commander, or to a new one for nil. One who is left with no force is gone.
func (r *roster) assign(force string, to *chair) {
	from := r.owner(force)
	if to == nil {
		side := r.of(from.Side)
		to = newChair(session.Commander{Side: from.Side, Computer: from.Computer, Level: from.Level}, from.handicap)
		*r = slices.Insert(*r, slices.Index(*r, side[len(side)-1])+1, to)
	}
	from.Forces = slices.DeleteFunc(from.Forces, func(name string) bool { return name == force })
	to.Forces = append(to.Forces, force)
	*r = slices.DeleteFunc(*r, func(c *chair) bool { return len(c.Forces) == 0 })
}

// usualName is for a person who gives none.
func (r roster) usualName(c *chair) string {
	if people := r.people(); len(people) > 1 {
		return fmt.Sprint("Player ", slices.Index(people, c)+1)
	}
	return "Player"
}

func (r roster) commander(c *chair) session.Commander {
	commander := c.Commander
	commander.Name, commander.Forces = "", slices.Clone(c.Forces)
	if !c.Computer {
		commander.Name = cmp.Or(strings.TrimSpace(c.name.Text), r.usualName(c))
	}
	return commander
}

// namesake gives a name that two people share, which the histories could not tell apart.
func (r roster) namesake() string {
	people := r.people()
	for i, c := range people {
		name := r.commander(c).Name
		if slices.ContainsFunc(people[:i], func(other *chair) bool { return strings.EqualFold(r.commander(other).Name, name) }) {
			return name
		}
	}
	return ""
}

func (r roster) handicaps() map[string]int {
	handicaps := map[string]int{}
	for _, c := range r {
		for _, force := range c.Forces {
			if c.handicap != 0 {
				handicaps[force] = c.handicap
			}
		}
	}
	return handicaps
}

// seats shows the side of the first person, or else the first side.
func (r roster) seats() session.Lineup {
	seats := session.Lineup{Side: append(r.people(), r[0])[0].Side}
	for _, c := range r {
		seats.Commanders = append(seats.Commanders, r.commander(c))
	}
	return seats
}
