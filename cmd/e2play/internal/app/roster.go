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
	// joins is set where it is one commander with any chair of its side that is like it.
	joins bool
}

var (
	kinds      = []string{"Person", "Computer (easy)", "Computer (normal)", "Computer (hard)", "Computer (random)"}
	kindLevels = []ai.Level{1: ai.Easy, 2: ai.Normal, 3: ai.Hard, 4: ai.Random}
)

// usualKind is the computer at its normal level.
const usualKind = 2

// become takes an index of kinds.
func (c *chair) become(kind int) { c.Computer, c.Level = kind > 0, kindLevels[kind] }

// roster is the commanders of a game that is being set up, side by side. Every force has one, and every one a force.
// Where nations take turns each has a chair of its own, and the chairs of a side that have one name are one person.
type roster []*chair

// rosterOf suits some commanders to a scenario, which may have been edited since they were chosen.
func rosterOf(s *scenario.Scenario, commanders []session.Commander, handicaps map[string]int) (r roster) {
	for _, i := range s.Rivals() {
		side := s.Sides[i]
		first, seated := len(r), map[int]*chair{}
		for _, force := range forcesOf(s, i) {
			owner := slices.IndexFunc(commanders, func(c session.Commander) bool { return c.Side == side.Name && slices.Contains(c.Forces, force.Name) })
			if owner < 0 && len(r) > first {
				seated[owner] = r[first]
			}
			if seated[owner] == nil || byNation(s) {
				c := session.Commander{Side: side.Name, Computer: true, Level: ai.Normal}
				if owner >= 0 {
					c = commanders[owner]
				}
				c.Forces, c.Level = nil, min(c.Level, ai.Hard)
				seated[owner] = newChair(c, handicaps[force.Name])
				seated[owner].joins, r = byNation(s), append(r, seated[owner])
			}
			seated[owner].Forces = append(seated[owner].Forces, force.Name)
		}
		// A name stands once, so that changing it there changes it for all that person's nations.
		if people := r[first:].people(); byNation(s) && len(people) > 0 {
			for _, other := range people[1:] {
				if other.name.Text == people[0].name.Text {
					other.name.Text = ""
				}
			}
		}
	}
	return r
}

func newChair(c session.Commander, handicap int) *chair {
	return &chair{Commander: c, name: ui.TextField{Text: c.Name, Most: longestName}, handicap: min(max(handicap, -mostHandicap), mostHandicap)}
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
	people := r.people()
	if c.joins { // it is the side's first person
		c = r.of(c.Side).people()[0]
		people = slices.CompactFunc(people, func(a, b *chair) bool { return a.Side == b.Side })
		if name := strings.TrimSpace(c.name.Text); name != "" {
			return name
		}
	}
	if len(people) > 1 {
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
		if slices.ContainsFunc(people[:i], func(other *chair) bool {
			return strings.EqualFold(r.commander(other).Name, name) && !(c.joins && other.Side == c.Side)
		}) {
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

// lineup shows the side of the first person, or else the first side.
func (r roster) lineup() session.Lineup {
	lineup := session.Lineup{Side: append(r.people(), r[0])[0].Side}
	for _, chair := range r {
		c := r.commander(chair)
		same := slices.IndexFunc(lineup.Commanders, func(o session.Commander) bool {
			return o.Side == c.Side && o.Computer == c.Computer && strings.EqualFold(o.Title(), c.Title())
		})
		if chair.joins && same >= 0 {
			lineup.Commanders[same].Forces = append(lineup.Commanders[same].Forces, c.Forces...)
		} else {
			lineup.Commanders = append(lineup.Commanders, c)
		}
	}
	return lineup
}
