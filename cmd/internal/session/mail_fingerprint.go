package session

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"e2/engine"
)

// Fingerprint tells whether two machines have the same game. It is part of the turn file's format, so it names each
// figure that it covers: a hash of the stored state would change with every key that a later release adds.
func (s *Session) Fingerprint() []byte {
	var figures []byte
	add := func(all ...int64) {
		for _, figure := range all {
			figures = binary.AppendVarint(figures, figure)
		}
	}
	game, from := s.game, s.game.Scenario()
	add(int64(game.Turn()), int64(game.NextSeat()), int64(game.Winner()))
	for side := range from.Sides {
		add(game.Score(side))
	}
	for seat := range game.Seats() {
		view := game.View(seat)
		units := slices.SortedFunc(slices.Values(view.Friends()), func(a, b *engine.Unit) int { return cmp.Compare(a.ID, b.ID) })
		add(int64(len(units)))
		for _, u := range units {
			add(int64(u.ID), int64(u.Type), int64(u.Force), int64(u.At.X), int64(u.At.Y), int64(u.Strength), int64(u.FireStrength),
				int64(u.Mode), int64(u.Fatigue), int64(u.Fuel), int64(u.Moves), int64(len(u.Orders)))
		}
		for _, city := range view.Cities() {
			add(int64(city.Type), int64(city.Work))
		}
	}
	if from.Technology.Economy != nil {
		for force := range from.Forces {
			if seat := game.SeatOf(force); seat >= 0 {
				add(int64(game.View(seat).Account(force).Stock))
			}
		}
	}
	for at := range game.Map().Bounds().Locations() {
		add(int64(game.Controller(at)))
	}
	sum := sha256.Sum256(figures)
	return sum[:]
}
