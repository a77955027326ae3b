package session

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Range is where some units can go together in this turn without a fight.
type Range struct {
	// Reach holds the cost of getting to each location, their own among them.
	Reach map[scenario.Location]scenario.Fixed
	// Return is nil unless some of them must land. It holds the cost from a location to the nearest place where they all
	// can, which at those places is 0.
	Return map[scenario.Location]scenario.Fixed
	// Points are the fewest that those have which must land.
	Points scenario.Fixed
}

// IsSafe tells whether those that must land still could after spending so many points to be at a location.
func (r *Range) IsSafe(at scenario.Location, spent scenario.Fixed) bool {
	back, found := r.Return[at]
	return r.Return == nil || found && (back == 0 || spent+back <= r.Points)
}

// RangeOf takes units that are not cargo of one another.
func (s *Session) RangeOf(movers []*engine.Unit) Range {
	view, start := s.View(), movers[0].At
	fewest := func(units []*engine.Unit) scenario.Fixed {
		return slices.MinFunc(units, func(a, b *engine.Unit) int { return cmp.Compare(a.Moves, b.Moves) }).Moves
	}
	r := Range{Reach: map[scenario.Location]scenario.Fixed{start: 0}}
	if !slices.ContainsFunc(movers, s.isRider) {
		for _, step := range view.JointReach(movers, fewest(movers)) {
			r.Reach[step.At] = step.Cost
		}
	}
	fliers := slices.DeleteFunc(slices.Clone(movers), func(u *engine.Unit) bool { return !s.kindOf(u).MustLand })
	if len(fliers) == 0 {
		return r
	}
	r.Return, r.Points = map[scenario.Location]scenario.Fixed{}, fewest(fliers)
	for _, base := range s.bases(fliers, r.Points) {
		r.Return[base] = 0
		for _, step := range view.JointReach(copiesAt(fliers, base), r.Points) {
			if known, found := r.Return[step.At]; !found || step.Cost < known {
				r.Return[step.At] = step.Cost
			}
		}
	}
	return r
}

// isRider tells cargo that cannot leave by a move of its own.
func (s *Session) isRider(u *engine.Unit) bool {
	return u.Carrier != 0 && s.kindOf(u).Class != scenario.Air && s.View().Scenario().Technology.HasLayers()
}

// bases lists the places within so many points at which all of some aircraft could land.
func (s *Session) bases(fliers []*engine.Unit, points scenario.Fixed) (bases []scenario.Location) {
	for _, step := range append(s.View().JointReach(fliers, points), engine.Waypoint{At: fliers[0].At}) {
		if len(s.homeless(fliers, step.At)) == 0 {
			bases = append(bases, step.At)
		}
	}
	return bases
}

// homeless lists those of some aircraft for which a location has no place, once the first of them have taken theirs.
func (s *Session) homeless(fliers []*engine.Unit, at scenario.Location) (left []*engine.Unit) {
	view := s.View()
	if view.IsCity(at) && view.SideAt(at) == view.Side() {
		return nil
	}
	hulls, taken := slices.Collect(view.Stack(at)), map[*engine.Unit]int{}
	for _, u := range fliers {
		if u.Carrier != 0 && u.At == at {
			continue
		}
		bulk := s.kindOf(u).Bulk()
		if i := slices.IndexFunc(hulls, func(hull *engine.Unit) bool {
			return hull.Force == u.Force && view.Carries(hull.Type, u.Type) && view.Load(hull)+taken[hull]+bulk <= view.Capacity(hull)
		}); i >= 0 {
			taken[hulls[i]] += bulk
		} else {
			left = append(left, u)
		}
	}
	return left
}

// Stranded lists the person's aircraft that would be lost if the turn ended now.
func (s *Session) Stranded() (stranded []*engine.Unit) {
	var places []scenario.Location
	aloft := map[scenario.Location][]*engine.Unit{}
	for _, u := range s.View().Friends() {
		if s.kindOf(u).MustLand && s.Commands(u) {
			if aloft[u.At] = append(aloft[u.At], u); len(aloft[u.At]) == 1 {
				places = append(places, u.At)
			}
		}
	}
	for _, at := range places {
		stranded = append(stranded, s.homeless(aloft[at], at)...)
	}
	return stranded
}
