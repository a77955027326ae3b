package session

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Purses lists the forces whose resources the person spends in the seat that is shown.
func (s *Session) Purses() (forces []int) {
	view := s.View()
	for force := range view.Nations() {
		if view.Commands(force) && (s.Watching() || s.Commands(&engine.Unit{Force: force})) {
			forces = append(forces, force)
		}
	}
	return forces
}

// Shops lists the person's territories at which some unit can be bought now.
func (s *Session) Shops() (shops []scenario.Location) {
	for _, city := range s.View().Cities() {
		if s.Directs(city.At) && slices.ContainsFunc(s.View().Scenario().Technology.Types, func(kind scenario.UnitType) bool {
			return kind.Price > 0 && s.Check(engine.Command{Kind: engine.Buy, At: city.At, Type: kind.Name}) == nil
		}) {
			shops = append(shops, city.At)
		}
	}
	return shops
}

// StoppedBy counts the units with points and no order to stay, which would lose the points by merging with one of their
// type that is bought at their location.
func (s *Session) StoppedBy(unitType int, at scenario.Location) (stopped int) {
	view := s.View()
	if stacks := view.Scenario().Technology.Stacks; stacks == nil || !stacks.Merge {
		return 0
	}
	for u := range view.Stack(at) {
		staying := len(u.Orders) > 0 && (u.Orders[0].Kind == engine.Guard || u.Orders[0].Kind == engine.Sentry)
		if u.Force == view.Controller(at) && u.Type == unitType && u.Moves > 0 && !staying && !s.isRider(u) {
			stopped++
		}
	}
	return stopped
}
