package main

import (
	"slices"
	"strings"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// commandNames lists what --seat takes. A force that has its side's name is left out.
func commandNames(s *scenario.Scenario) (sides, forces []string) {
	for _, side := range s.Rivals() {
		sides = append(sides, s.Sides[side].Name)
	}
	for _, force := range s.Forces {
		if !s.Sides[force.Side].Neutral && !slices.Contains(sides, force.Name) {
			forces = append(forces, force.Name)
		}
	}
	return sides, forces
}

// seating works out who commands each force.
type seating struct {
	*scenario.Scenario
	// levels go by seat, as --ai gave them, and named are the names that it used.
	levels map[int]ai.Level
	named  []string
	people []session.Commander
	// taken holds the forces that a person has.
	taken map[string]bool
}

// commandersOf reads --seat and --ai. The people come first, in the order in which they were named.
func commandersOf(s *scenario.Scenario, seats, levels []string) (_ []session.Commander, err error) {
	t := seating{Scenario: s, taken: map[string]bool{}}
	if t.levels, err = project.ParseLevels(s, levels); err != nil {
		return nil, err
	}
	for _, flag := range levels {
		name, _, _ := strings.Cut(strings.ToLower(flag), "=")
		t.named = append(t.named, name)
	}
	if len(seats) == 0 {
		err = t.seatEverySide()
	} else {
		err = t.seatAsAsked(seats)
	}
	return append(t.people, t.computers()...), err
}

func (t *seating) seatEverySide() error {
	for _, side := range t.Rivals() {
		if c := (session.Commander{Side: t.Sides[side].Name}); t.giveRest(&c) {
			t.people = append(t.people, c)
		}
	}
	if t.people == nil {
		return project.Usagef("--ai leaves no side free, so nobody could join")
	}
	return nil
}

// seatAsAsked gives a side's seat only the forces that no other flag names.
func (t *seating) seatAsAsked(seats []string) error {
	t.people = make([]session.Commander, len(seats))
	var wholeSides []int
	for i, flag := range seats {
		c := &t.people[i]
		for name := range strings.SplitSeq(strings.ToLower(flag), ",") {
			name = strings.TrimSpace(name)
			side, isForce, err := t.find(name)
			switch {
			case err != nil:
				return err
			case c.Side != "" && c.Side != side:
				return project.Usagef("--seat %s: a person plays for one side, and these are of %s and %s", flag, c.Side, side)
			case slices.Contains(t.named, name):
				return project.Usagef("--seat and --ai both name %s", name)
			case isForce && t.taken[name]:
				return project.Usagef("--seat names %s twice", name)
			case isForce:
				c.Forces, t.taken[name] = append(c.Forces, name), true
			default:
				wholeSides = append(wholeSides, i)
			}
			c.Side = side
		}
	}
	for _, i := range wholeSides {
		if c := &t.people[i]; !t.giveRest(c) {
			return project.Usagef("--seat %s: the other seats and --ai leave nothing of %s; people share a side by naming its forces", seats[i], c.Side)
		}
	}
	return nil
}

// find lets a nation have the first claim on a name, and then a side, as a lineup does.
func (t *seating) find(name string) (side string, isForce bool, _ error) {
	index, force := t.SideIndex(name), t.ForceIndex(name)
	if isForce = force != scenario.Nobody && (len(t.TurnOrder) > 0 || index == scenario.Nobody); isForce {
		index = t.Forces[force].Side
	}
	switch sides, forces := commandNames(t.Scenario); {
	case index == scenario.Nobody && forces == nil:
		return "", false, project.Usagef("--seat: there is no side %q; the sides are %s", name, strings.Join(sides, ", "))
	case index == scenario.Nobody:
		return "", false, project.Usagef("--seat: there is no side or force %q; the sides are %s, and their forces %s", name, strings.Join(sides, ", "), strings.Join(forces, ", "))
	case t.Sides[index].Neutral:
		return "", false, project.Usagef("--seat: %s is neutral, and takes no turn", name)
	}
	return t.Sides[index].Name, isForce, nil
}

// giveRest gives a person what is free of their side, and tells whether they then have anything.
func (t *seating) giveRest(c *session.Commander) bool {
	for i, force := range t.Forces {
		if _, computer := t.levels[t.SeatOf(i)]; !computer && !t.taken[force.Name] && t.Sides[force.Side].Name == c.Side {
			c.Forces, t.taken[force.Name] = append(c.Forces, force.Name), true
		}
	}
	return c.Forces != nil
}

// computers has one commander for each side and level.
func (t *seating) computers() (all []session.Commander) {
	for i, force := range t.Forces {
		if t.taken[force.Name] || t.Sides[force.Side].Neutral {
			continue
		}
		c := session.Commander{Side: t.Sides[force.Side].Name, Computer: true, Level: ai.Normal}
		if level, chosen := t.levels[t.SeatOf(i)]; chosen {
			c.Level = level
		}
		at := slices.IndexFunc(all, func(other session.Commander) bool { return other.Side == c.Side && other.Level == c.Level })
		if at < 0 {
			at, all = len(all), append(all, c)
		}
		all[at].Forces = append(all[at].Forces, force.Name)
	}
	return all
}
