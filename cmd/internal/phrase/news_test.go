package phrase

import (
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

func TestNews(t *testing.T) {
	mill, ridge := scenario.At(2, 1), scenario.Areas{scenario.Rectangle(scenario.At(0, 0), scenario.At(3, 0)), {}}
	s := &scenario.Scenario{
		Sides:  []scenario.Side{{Name: "west", Title: "The West"}},
		Forces: []scenario.Force{{Title: "Blue"}, {Title: "Red"}},
		Map: &scenario.Map{
			Places:  []scenario.Place{{Name: "mill", At: mill, Label: "The Mill"}},
			Regions: []scenario.Region{{Name: "ridge", Areas: ridge, Label: "The Ridge"}},
		},
	}
	plan := func(kind, name string, stance scenario.Stance, areas ...scenario.Area) engine.Event {
		return engine.Event{Kind: engine.PlanGiven, Plan: &engine.Plan{Who: scenario.Who{Kind: kind, Name: name}, Stance: stance, Areas: areas}}
	}
	for want, event := range map[string]engine.Event{
		"Van marches off the map, for 3 points.":                  {Kind: engine.Exited, Name: "Van", Amount: 3},
		"An unidentified unit marches off the map.":               {Kind: engine.Exited},
		"Saxons goes over to Prussia.":                            {Kind: engine.Transferred, Name: "Saxons", Text: "Prussia"},
		"1 reinforcement waits to come on at The Mill (C-2).":     {Kind: engine.ReinforcementsWait, Amount: 1, At: mill},
		"Plan for The West: defend The Ridge and The Mill (C-2).": plan(scenario.SideConstant, "west", scenario.Defend, append(ridge, scenario.Rectangle(mill, mill))...),
		`Plan for "I Corps": keep out of A-1..D-1.`:               plan(scenario.TroopsConstant, "I Corps", scenario.Avoid, ridge[0]),
		"Blue takes The Mill (C-2) from Red.":                     {Kind: engine.CityTaken, At: mill, Amount: 1},
		"Red takes the city at A-1.":                              {Kind: engine.CityTaken, Force: 1, Amount: scenario.Nobody},
		"Red loses the city at A-1 to the blast.":                 {Kind: engine.CityTaken, Side: scenario.Nobody, Force: scenario.Nobody, Amount: 1},
		"A blast at A-1 destroys everything within 1.5.":          {Kind: engine.Detonated, Amount: 150},
		"Ferry is full, and awaits orders.":                       {Kind: engine.Woke, Name: "Ferry", Text: "is full"},
		"Victory for The West: Decisive.":                         {Kind: engine.GameEnded, Text: "Decisive"},
		"Narrow victory for The West.":                            {Kind: engine.GameEnded, Text: "Narrow victory"},
		"The battle is a draw.":                                   {Kind: engine.GameEnded, Side: scenario.Nobody},
	} {
		if got := News(s, event); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSeveralKnowsWhichTitlesTakeAPlural(t *testing.T) {
	for title, want := range map[string]string{
		"Fighter": "2 Fighters", "Light Infantry": "2 Light Infantry", "Battery": "2 Batteries", "Galley": "2 Galleys", "Archers": "2 Archers",
	} {
		if got := Several(2, title); got != want || Several(1, title) != "1 "+title {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
