package session

import (
	"cmp"
	"fmt"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// exitsTried bounds the searches for a way off the map, in each rectangle of an exit.
const exitsTried = 6

// MarchOff gives the move that takes one of the side's units off the map by the cheapest way that it knows.
func (s *Session) MarchOff(u *engine.Unit) (engine.Command, error) {
	v, from := s.View(), s.marchAfterQueue(u).unit
	command := engine.Command{Kind: engine.Move, Unit: u.ID, At: from.At}
	if v.ExitAt(u, from.At) != nil {
		return command, nil
	}
	goals := s.exitsNear(&from)
	if len(goals) == 0 {
		return command, fmt.Errorf("%s has no exit from the map", u.Name)
	}
	command.At = goals[0] // if other units close every way for now, the order stands all the same
	var least scenario.Fixed
	for _, goal := range goals {
		if path := v.Path(&from, goal); path != nil && (least == 0 || path[len(path)-1].Cost < least) {
			command.At, least = goal, path[len(path)-1].Cost
		}
	}
	return command, nil
}

// exitsNear lists, nearest first, a few locations of each of a unit's exits on which it could stand.
func (s *Session) exitsNear(u *engine.Unit) (goals []scenario.Location) {
	v := s.View()
	nearer := func(a, b scenario.Location) int {
		return cmp.Compare(s.View().Map().Distance(u.At, a), s.View().Map().Distance(u.At, b))
	}
	barred := func(at scenario.Location) bool {
		return !v.Charts().CanStand(v.Map(), u.Type, u.Mode, at) || len(s.enemiesAt(at)) > 0
	}
	for _, exit := range v.Scenario().Exits {
		if !v.Scenario().Includes(exit.Who, u.Force, u.Name, u.Formations) {
			continue
		}
		for _, area := range exit.Areas {
			all := slices.SortedStableFunc(area.Locations(), nearer)
			if open := slices.DeleteFunc(slices.Clone(all), barred); len(open) > 0 {
				all = open
			}
			goals = append(goals, all[:min(len(all), exitsTried)]...)
		}
	}
	slices.SortStableFunc(goals, nearer)
	return goals[:min(len(goals), 4*exitsTried)]
}

// leavesAt tells whether a march ends short of its destination, in the exit that holds both.
func (m *march) leavesAt(at, destination scenario.Location) bool {
	s := m.view.Scenario()
	return slices.ContainsFunc(s.Exits, func(exit scenario.Exit) bool {
		return exit.Areas.Contains(at) && exit.Areas.Contains(destination) && s.Includes(exit.Who, m.unit.Force, m.unit.Name, m.unit.Formations)
	})
}
