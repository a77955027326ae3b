package scenario

import (
	"hash/fnv"
	"strconv"
)

// UnitID identifies a unit across saves and edits. It comes from the unit's name, or for an unnamed one from its
// force, type and starting place. It is never 0.
type UnitID uint64

// Recruit is a unit that may take part in a game, with its identity and a name.
type Recruit struct {
	Unit
	ID UnitID
	// By is the action that brings it, and nil if it is deployed.
	By *Action
	// Occasion is the turn of its event that brings it, and 0 if that event has no fixed turns.
	Occasion int
	// Turn is when it comes, and 0 if it is deployed or that depends on luck or play.
	Turn int
}

// Roster lists the deployed units and then every reinforcement, once for each turn on which it comes.
// Unnamed units are given names such as "2nd French Infantry".
func (s *Scenario) Roster() []Recruit {
	roster := make([]Recruit, 0, len(s.Units))
	for _, unit := range s.Units {
		roster = append(roster, Recruit{Unit: unit})
	}
	for i := range s.Events {
		event := &s.Events[i]
		if unitsIn(event) == 0 {
			continue
		}
		for time := range event.Times() {
			for action, around := range event.All() {
				recruit := Recruit{By: action}
				if event.IsCertain() {
					recruit.Occasion = event.First + time*event.Every
				}
				if event.IsCertain() && !around.Conditional {
					recruit.Turn = recruit.Occasion + around.Delay
				}
				for _, recruit.Unit = range action.Units {
					roster = append(roster, recruit)
				}
			}
		}
	}
	s.identify(roster)
	s.name(roster)
	return roster
}

// RosterSize is the length of the roster, found without making it.
func (s *Scenario) RosterSize() int {
	size := len(s.Units)
	for i := range s.Events {
		size += unitsIn(&s.Events[i]) * s.Events[i].Times()
	}
	return size
}

func unitsIn(event *Event) (units int) {
	for action := range event.All() {
		units += len(action.Units)
	}
	return units
}

func (s *Scenario) identify(roster []Recruit) {
	alike := make(map[string]int, len(roster))
	for i := range roster {
		recruit := &roster[i]
		key := "named\x00" + recruit.Name
		if recruit.Name == "" {
			origin := "deployed"
			if recruit.By != nil {
				origin = "arriving"
			}
			key = origin + "\x00" + s.Forces[recruit.Force].Name + "\x00" + s.Technology.Types[recruit.Type].Name + "\x00" + recruit.At.String()
		}
		alike[key]++
		hash := fnv.New64a()
		hash.Write([]byte(key + "\x00" + strconv.Itoa(alike[key])))
		recruit.ID = UnitID(max(hash.Sum64(), 1))
	}
}

func (s *Scenario) name(roster []Recruit) {
	taken := make(map[string]bool, len(roster))
	for i := range roster {
		taken[roster[i].Name] = true
	}
	counts := map[[2]int]int{}
	for i := range roster {
		recruit := &roster[i]
		for kind := [2]int{recruit.Force, recruit.Type}; recruit.Name == ""; {
			counts[kind]++
			name := s.OrdinalName(recruit.Force, recruit.Type, counts[kind])
			if !taken[name] {
				recruit.Name, taken[name] = name, true
			}
		}
	}
}

// OrdinalName is what a force's unnamed or built unit of a type and a number is called.
func (s *Scenario) OrdinalName(force, unitType, number int) string {
	return ordinal(number) + " " + s.Forces[force].Title + " " + s.Technology.Types[unitType].Title
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
