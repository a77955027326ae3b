package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// Lineup says who plays what. It goes by name, which outlasts an edit of the sides.
type Lineup struct {
	// Side names the side, or the one force, that is shown first. Without Commanders, a person plays all of it that has
	// no level.
	Side string `cbor:"side"`
	// Levels go by side, or by force, for the sides that have no commander. Any other is played at ai.Normal.
	Levels     map[string]ai.Level `cbor:"levels,omitempty"`
	Commanders []Commander         `cbor:"commanders,omitempty"`
	// TimeLimit is how long a person may take over a turn, or 0 for as long as they like.
	TimeLimit time.Duration `cbor:"time_limit,omitempty"`
}

// Commander is a person or the computer, in charge of some forces of one side.
type Commander struct {
	Name string `cbor:"name,omitempty" json:"name,omitempty"`
	Side string `cbor:"side" json:"side"`
	// Forces that no commander names fall to the first of their side.
	Forces   []string `cbor:"forces,omitempty" json:"forces,omitempty"`
	Computer bool     `cbor:"computer,omitempty" json:"computer,omitempty"`
	Level    ai.Level `cbor:"level,omitempty" json:"level,omitempty"`
}

// Title is a person's name, or else says what the commander is.
func (c Commander) Title() string {
	switch {
	case c.Computer:
		return fmt.Sprintf("Computer (%v)", c.Level)
	case c.Name == "":
		return "Player"
	}
	return c.Name
}

// Command names the commander's side, and their forces if they do not have them all.
func (c Commander) Command(s *scenario.Scenario) string {
	side, all := s.SideIndex(c.Side), true
	var titles []string
	for _, force := range s.Forces {
		if slices.Contains(c.Forces, force.Name) {
			titles = append(titles, force.Title)
		} else if force.Side == side {
			all = false
		}
	}
	if all {
		return s.Sides[side].Title
	}
	return s.Sides[side].Title + ": " + strings.Join(titles, ", ")
}

// commandersOf gives every force that is not neutral its one commander.
func (l Lineup) commandersOf(s *scenario.Scenario) (all []Commander) {
	listed := slices.DeleteFunc(slices.Clone(l.Commanders), func(c Commander) bool {
		side := s.SideIndex(c.Side)
		return side == scenario.Nobody || s.Sides[side].Neutral
	})
	for _, c := range listed {
		c.Forces = nil
		all = append(all, c)
	}
	for _, force := range s.Forces {
		side := s.Sides[force.Side]
		if side.Neutral {
			continue
		}
		owner := slices.IndexFunc(listed, func(c Commander) bool { return c.Side == side.Name && slices.Contains(c.Forces, force.Name) })
		if owner < 0 {
			owner = slices.IndexFunc(listed, func(c Commander) bool { return c.Side == side.Name })
		}
		if owner < 0 {
			c := l.usual(s, force, len(listed) == 0)
			owner = slices.IndexFunc(all, func(o Commander) bool { return o.Side == c.Side && o.Computer == c.Computer && o.Level == c.Level })
			if owner < 0 {
				owner, all = len(all), append(all, c)
			}
		}
		all[owner].Forces = append(all[owner].Forces, force.Name)
	}
	return slices.DeleteFunc(all, func(c Commander) bool { return len(c.Forces) == 0 && len(s.TurnOrder) > 0 })
}

// isComplete tells a lineup that names every commander as Commanders does, which one from a file or a host must.
func (l Lineup) isComplete(s *scenario.Scenario) bool {
	return slices.EqualFunc(l.commandersOf(s), l.Commanders, func(a, b Commander) bool {
		return a.Name == b.Name && a.Side == b.Side && a.Computer == b.Computer && max(a.Level, b.Level) <= ai.Hard && slices.Equal(a.Forces, b.Forces)
	})
}

// usual is the commander of a force whose side has none.
func (l Lineup) usual(s *scenario.Scenario, force scenario.Force, mayBePerson bool) Commander {
	c := Commander{Side: s.Sides[force.Side].Name, Computer: true, Level: ai.Normal}
	for _, name := range []string{force.Name, c.Side} {
		if level, chosen := l.Levels[name]; chosen && covers(s, name, force) {
			c.Level = level
			return c
		}
	}
	c.Computer = !mayBePerson || !covers(s, l.Side, force)
	return c
}

// covers tells whether a name stands for a force: as its own, or as that of its side. A seat has the first claim on it.
func covers(s *scenario.Scenario, name string, force scenario.Force) bool {
	if len(s.TurnOrder) > 0 && s.ForceIndex(name) != scenario.Nobody || s.SideIndex(name) == scenario.Nobody {
		return name == force.Name
	}
	return name == s.Sides[force.Side].Name
}

// renames holds the new names of those sides and forces that an edit has renamed.
type renames map[string]string

func renamesOf(old, edited *scenario.Scenario) renames { return engine.Renames(old, edited) }

func (r renames) of(name string) string { return cmp.Or(r[name], name) }

func (r renames) commander(c Commander) Commander {
	c.Side, c.Forces = r.of(c.Side), slices.Clone(c.Forces)
	for i, force := range c.Forces {
		c.Forces[i] = r.of(force)
	}
	return c
}

func (r renames) lineup(l Lineup) Lineup {
	l.Side, l.Levels, l.Commanders = r.of(l.Side), rekeyed(r, l.Levels), slices.Clone(l.Commanders)
	for i, c := range l.Commanders {
		l.Commanders[i] = r.commander(c)
	}
	return l
}

func (r renames) setup(setup engine.Setup) engine.Setup {
	setup.Handicaps, setup.Industry = rekeyed(r, setup.Handicaps), rekeyed(r, setup.Industry)
	return setup
}

func rekeyed[V any](r renames, byName map[string]V) map[string]V {
	if len(r) == 0 || byName == nil {
		return byName
	}
	renamed := make(map[string]V, len(byName))
	for name, value := range byName {
		if _, taken := renamed[r.of(name)]; !taken || r.of(name) != name {
			renamed[r.of(name)] = value
		}
	}
	return renamed
}
