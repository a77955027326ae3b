package scenario

import "slices"

// Seat is who gives orders in one part of a turn, and has a view of its own: a side, or one force where the scenario
// has a turn order.
type Seat struct {
	Name, Title string
	Side        int
	// Force is Nobody in the seat of a whole side.
	Force int
}

// Seats lists them in the order in which they move. Without a turn order they are laid out like the sides; with one,
// the neutral sides come last.
func (s *Scenario) Seats() []Seat {
	seats := make([]Seat, 0, max(len(s.Sides), len(s.TurnOrder)))
	for _, force := range s.TurnOrder {
		seats = append(seats, Seat{s.Forces[force].Name, s.Forces[force].Title, s.Forces[force].Side, force})
	}
	for i, side := range s.Sides {
		if len(s.TurnOrder) == 0 || side.Neutral {
			seats = append(seats, Seat{side.Name, side.Title, i, Nobody})
		}
	}
	return seats
}

// SeatIndex finds a seat by name, or gives Nobody.
func (s *Scenario) SeatIndex(name string) int {
	return slices.IndexFunc(s.Seats(), func(seat Seat) bool { return seat.Name == name })
}

// SeatOf gives the seat that commands a force.
func (s *Scenario) SeatOf(force int) int {
	return slices.IndexFunc(s.Seats(), func(seat Seat) bool {
		return seat.Force == force || seat.Force == Nobody && seat.Side == s.Forces[force].Side
	})
}

// Rivals lists the sides that can win, which are those that are not neutral.
func (s *Scenario) Rivals() (sides []int) {
	for i, side := range s.Sides {
		if !side.Neutral {
			sides = append(sides, i)
		}
	}
	return sides
}

// Visibility is whose units a seat sees without looking, under the sighting rule.
type Visibility uint8

const (
	// UsualVisibility is the scenario's in a setup, and AlliedUnits in a scenario.
	UsualVisibility Visibility = iota
	OwnUnits
	// AlliedUnits also shares whatever the allies see.
	AlliedUnits
	// AllUnits leaves out only those that are hidden.
	AllUnits
)

// VisibilityNames are the words of the visibilities, from OwnUnits on.
func VisibilityNames() []string { return []string{"own", "allied", "all"} }

func (v Visibility) String() string {
	if v == UsualVisibility {
		v = AlliedUnits
	}
	return VisibilityNames()[v-OwnUnits]
}

// ParseVisibility is the inverse of String, and gives UsualVisibility for any other word.
func ParseVisibility(word string) Visibility {
	return Visibility(slices.Index(VisibilityNames(), word) + 1)
}

func (a *scenarioAudit) seats() {
	s, movers := a.s, 0
	a.Range("the number of sides that are not neutral", len(s.Rivals()), 2, MaxSides)
	a.Range("the visibility", int(s.Visibility), 0, int(AllUnits))
	if len(s.TurnOrder) == 0 || a.Err != nil {
		return
	}
	for i, force := range s.Forces {
		if !s.Sides[force.Side].Neutral {
			movers++
			a.That(slices.Contains(s.TurnOrder, i), "the force %q has no place in the turn order", force.Name)
		}
	}
	if a.That(len(s.TurnOrder) == movers, "the turn order does not match the forces") {
		a.Range("the number of seats", len(s.Seats()), 2, MaxSides)
	}
}
