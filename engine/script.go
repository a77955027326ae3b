package engine

import (
	"strconv"

	"e2/engine/scenario"
)

// script is the scenario's deployment and events, indexed for play.
type script struct {
	roster   []scenario.Recruit
	arriving map[arrival][]scenario.Recruit
	// named finds recruits by their name, and formed by that of a formation.
	named, formed map[string][]*scenario.Recruit
	cues          []cue
	// pending are the triggers that have not fired.
	pending    []*cue
	objectives map[scenario.Location]bool
	// keenestSight is the highest modifier in the sighting chart, and at least 0.
	keenestSight int
	// farthestSight is the longest range of any unit type, before that.
	farthestSight scenario.Fixed
	// places go by cell, for a map that is explored.
	places map[int][]scenario.Place
}

// arrival is a reinforce action on one of its occasions.
type arrival struct {
	action   *scenario.Action
	occasion int
}

// cue is an event with the key by which it is known in a save and after an edit.
type cue struct {
	*scenario.Event
	key   string
	index int
}

func newScript(s *scenario.Scenario, happened map[string]int) script {
	made := script{
		roster: s.Roster(), arriving: map[arrival][]scenario.Recruit{}, objectives: map[scenario.Location]bool{},
		named: map[string][]*scenario.Recruit{}, formed: map[string][]*scenario.Recruit{}, cues: make([]cue, len(s.Events)),
	}
	for i := range made.roster {
		recruit := &made.roster[i]
		made.named[recruit.Name] = append(made.named[recruit.Name], recruit)
		for _, formation := range recruit.Formations {
			made.formed[formation] = append(made.formed[formation], recruit)
		}
		if when := (arrival{recruit.By, recruit.Occasion}); recruit.By != nil {
			made.arriving[when] = append(made.arriving[when], *recruit)
		}
	}
	for i, key := range eventKeys(s.Events, true) {
		if made.cues[i] = (cue{&s.Events[i], key, i}); s.Events[i].IsTrigger() && happened[key] == 0 {
			made.pending = append(made.pending, &made.cues[i])
		}
	}
	for _, objective := range s.Objectives {
		made.objectives[objective.At] = true
	}
	made.farthestSight = max(s.Technology.Detect, s.Technology.Identify)
	for _, kind := range s.Technology.Types {
		made.farthestSight = max(made.farthestSight, kind.Sight)
	}
	if s.Technology.Rules.Exploration {
		made.places = map[int][]scenario.Place{}
		for _, place := range s.Map.Places {
			made.places[s.Map.Index(place.At)] = append(made.places[s.Map.Index(place.At)], place)
		}
	}
	for _, cell := range s.Technology.Cells {
		if cell.Chart == scenario.SightingChart {
			made.keenestSight = max(made.keenestSight, int(cell.Entry.Value))
		}
	}
	return made
}

// eventKeys knows an event by its name, or else by its condition or its turns, and numbers those that are alike.
func eventKeys(events []scenario.Event, byName bool) (keys []string) {
	alike := map[string]int{}
	for _, event := range events {
		event.For, event.Chance = 0, min(event.Chance, 1) // tuning these makes no new event
		key := event.Cue()
		if byName && event.Name != "" {
			key = "event " + event.Name
		}
		alike[key]++
		keys = append(keys, key+" #"+strconv.Itoa(alike[key]))
	}
	return keys
}

// recruitsCalled gives the units of a formation, or else those of the name.
func (s *script) recruitsCalled(name string) []*scenario.Recruit {
	if units := s.formed[name]; units != nil {
		return units
	}
	return s.named[name]
}

// present picks those of the recruits that are on the map.
func (g *Game) present(recruits []*scenario.Recruit) (units []*piece) {
	for _, recruit := range recruits {
		if p := g.byID[recruit.ID]; p != nil && p.onMap() {
			units = append(units, p)
		}
	}
	return units
}
