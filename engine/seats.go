package engine

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"e2/engine/scenario"
)

// Seats is a set of a scenario's seats, by index.
type Seats uint16

const everyone Seats = 1<<scenario.MaxSides - 1

func only(seat int) Seats { return 1 << seat }

// Has tells whether the seat is in the set.
func (s Seats) Has(seat int) bool { return s&only(seat) != 0 }

// seating says who commands each force, and who shares whose sight.
type seating struct {
	seats []scenario.Seat
	// commanders goes by force, teams by side, and eyes, which are those that see what a seat does, by seat.
	commanders  []int
	teams, eyes []Seats
	seesAll     bool
}

func newSeating(s *scenario.Scenario, chosen scenario.Visibility) seating {
	visibility := cmp.Or(chosen, s.Visibility)
	made := seating{seats: s.Seats(), teams: make([]Seats, len(s.Sides)), seesAll: visibility == scenario.AllUnits}
	for force := range s.Forces {
		made.commanders = append(made.commanders, s.SeatOf(force))
	}
	for i, seat := range made.seats {
		made.teams[seat.Side] |= only(i)
	}
	for i, seat := range made.seats {
		if made.eyes = append(made.eyes, made.teams[seat.Side]); visibility == scenario.OwnUnits {
			made.eyes[i] = only(i)
		}
	}
	return made
}

// Seats lists them in the order in which they move. Do not change it.
func (s *seating) Seats() []scenario.Seat { return s.seats }

// SeatOf gives the seat that commands a force.
func (s *seating) SeatOf(force int) int { return s.commanders[force] }

// eyesOf are the seats that see what a force does, and none for Nobody.
func (s *seating) eyesOf(force int) Seats {
	if force == scenario.Nobody {
		return 0
	}
	return s.eyes[s.commanders[force]]
}

func (s *seating) seatNamed(name string) int {
	return slices.IndexFunc(s.seats, func(seat scenario.Seat) bool { return seat.Name == name })
}

// Awaits tells whether the game waits for a seat's orders.
func (f *field) Awaits(seat int) bool { return f.status.Awaited.Has(seat) }

// NextSeat is the first whose orders the game waits for, or Nobody once it is over.
func (f *field) NextSeat() int {
	if f.status.Awaited == 0 {
		return scenario.Nobody
	}
	return bits.TrailingZeros16(uint16(f.status.Awaited))
}

// HasResigned tells whether a side has left the game.
func (f *field) HasResigned(side int) bool { return f.status.Tallies[side].Resigned }

// MayWin tells a side that is not neutral and has not left the game.
func (f *field) MayWin(side int) bool { return !f.sides[side].Neutral && !f.HasResigned(side) }

// Plays tells whether a seat still gives orders.
func (f *field) Plays(seat int) bool { return f.MayWin(f.seats[seat].Side) && !f.status.Quit.Has(seat) }

func (f *field) players() (seats Seats) {
	for seat := range f.seats {
		if f.Plays(seat) {
			seats |= only(seat)
		}
	}
	return seats
}

func (g *Game) viewOf(p *piece) *View { return g.views[g.commanders[p.Force]] }

func (g *Game) viewsOf(seats Seats) iter.Seq[*View] {
	return func(yield func(*View) bool) {
		for seat, v := range g.views {
			if seats.Has(seat) && !yield(v) {
				return
			}
		}
	}
}
