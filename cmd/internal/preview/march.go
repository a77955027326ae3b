package preview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// March is a unit's way to a location.
type March struct {
	Unit  string  `json:"unit"`
	From  string  `json:"from"`
	To    string  `json:"to"`
	Cost  float64 `json:"cost"`
	Steps []Step  `json:"steps"`
	// Exit is set if the march takes the unit off the map.
	Exit *Departure `json:"exit,omitempty"`
	// Notes say what was assumed.
	Notes []string `json:"notes"`

	title string
	facts []page.Fact
}

// Departure is what leaving the map is worth.
type Departure struct {
	Points int `json:"points"`
}

// Step is one step of a march.
type Step struct {
	To      string   `json:"to"`
	Ground  string   `json:"ground"`
	Factors []string `json:"factors"`
	Cost    float64  `json:"cost"`
	Total   float64  `json:"total"`
	// Turn is 0 if the weather never gives the unit the points.
	Turn   int  `json:"turn"`
	Attack bool `json:"attack"`
	// Boards names the carrier on which the step ends.
	Boards string `json:"boards,omitempty"`
}

// setOut puts a subject on a stage, ready to move. A type with nowhere to start is played by its first unit.
func setOut(s *scenario.Scenario, who Subject, what WhatIf) (st stage, u engine.Unit, notes []string, err error) {
	if who.isType() && what.At == nil {
		roster := s.Roster()
		i := slices.IndexFunc(roster, func(r scenario.Recruit) bool { return r.Type == who.Type })
		if i < 0 {
			return st, u, nil, fmt.Errorf("the scenario has no unit of the type %s, so there is nowhere to start from", who.Name)
		}
		notes = append(notes, fmt.Sprintf("%s is a type, so its first unit stands for it.", who.Name))
		who = subjectOf(s, roster[i])
	}
	notes = append(notes, who.assumption(s)...)
	st = newStage(s, what.turnFor(who))
	if u, err = st.unit(who); err != nil {
		return st, u, nil, err
	}
	if u.Mode == scenario.Entrenched && what.Mode == nil {
		u.Mode = scenario.Standard
		notes = append(notes, fmt.Sprintf("%s is entrenched, and is taken to have left its trenches, which costs its full speed in points.", u.Name))
	}
	err = st.adjust(&u, what.At, what.Mode)
	return st, u, notes, err
}

// Reach is where a unit can walk in one turn.
type Reach struct {
	Unit      string
	From      scenario.Location
	Points    scenario.Fixed
	Waypoints []engine.Waypoint
	Notes     []string
}

// ReachOf finds where a subject can walk on its first turn.
func ReachOf(s *scenario.Scenario, who Subject) (Reach, error) {
	st, u, notes, err := setOut(s, who, WhatIf{})
	if err != nil {
		return Reach{}, err
	}
	reach := Reach{Unit: u.Name, From: u.At, Points: u.Moves, Notes: notes}
	if u.Demoralized {
		reach.Notes = append(notes, u.Name+" is demoralized and takes no orders.")
	} else {
		reach.Waypoints = st.viewOf(&u).Reach(&u, u.Moves)
	}
	return reach, nil
}

// MarchTo finds the way that a subject would take, or says why it has none.
func MarchTo(s *scenario.Scenario, who Subject, to scenario.Location, what WhatIf) (*March, error) {
	st, u, notes, err := setOut(s, who, what)
	if err != nil {
		return nil, err
	}
	view := st.viewOf(&u)
	if reason := st.objection(u, engine.Command{Kind: engine.Move, At: to}); reason != "" {
		return nil, fmt.Errorf("%s%s", reason, cmp.Or(st.hintAtTransit(u, to), st.hintAtCarriers(u, to)))
	}
	path := view.Path(&u, to)
	if path == nil {
		return nil, st.blockage(&u, to)
	}
	var departure *Departure
	if exit := view.ExitAt(&u, to); exit != nil {
		departure = &Departure{exit.Points}
		path = path[:1+slices.IndexFunc(path, func(w engine.Waypoint) bool { return exit.Areas.Contains(w.At) })]
	}
	m := &March{
		Unit: u.Name, From: u.At.String(), To: to.String(), Cost: points(path[len(path)-1].Cost), Notes: notes, Exit: departure,
		title: u.Name + " to " + phrase.Where(s.Map, to),
		facts: []page.Fact{{Label: "Unit", Value: st.describe(&u)}, {Label: "Turn", Value: st.describeTurn()}},
	}
	clock := marchClock{stage: st, unit: &u, turn: st.turn - 1}
	from := u.At
	for _, waypoint := range path {
		toll, _ := view.Toll(&u, from, waypoint.At)
		step := Step{
			To: waypoint.At.String(), Ground: phrase.Ground(st.Map(), waypoint.At), Factors: st.factorsOf(toll, waypoint.At),
			Cost: points(toll.Cost()), Total: points(waypoint.Cost), Turn: clock.pay(from, toll.Cost()),
		}
		for there := range view.Stack(waypoint.At) {
			isEnemy, walksAboard := st.SideOf(there) != st.SideOf(&u), !s.Technology.HasLayers() || st.typeOf(&u).Class == scenario.Air
			step.Attack = step.Attack || isEnemy && view.IsOpposed([]*engine.Unit{&u}, waypoint.At)
			if !isEnemy && walksAboard && !st.IsCity(waypoint.At) && st.Carries(there.Type, u.Type) && waypoint.At == to {
				step.Boards = there.Name
			}
		}
		if st.IsCity(waypoint.At) {
			step.Ground += ", " + st.holderOf(waypoint.At)
			step.Attack = step.Attack || waypoint.At == to && hasGarrisons(s) && st.typeOf(&u).Captures && st.SideAt(to) != st.SideOf(&u)
		}
		m.Steps, from = append(m.Steps, step), waypoint.At
	}
	m.facts = append(m.facts, page.Fact{Label: "Points", Value: clock.describe()})
	if st.typeOf(&u).Fuel != nil {
		m.facts = append(m.facts, page.Fact{Label: "Fuel", Value: st.describeFuel(&u, path)})
	}
	m.noteLanding(st, &u, path)
	if s.Technology.Rules.Exploration {
		m.Notes = append(m.Notes, "The whole map is taken to be explored.")
	}
	m.Notes = append(m.Notes, "Every other unit is known and stays as deployed; the ground and this unit's supply do not change on the way.")
	m.facts = append(m.facts, page.Fact{Label: "March", Value: m.summary(s)})
	return m, nil
}

func points(f scenario.Fixed) float64 { return float64(f) / float64(scenario.One) }

// objection is the engine's whole sentence, or "". Weather that leaves no points only puts an order off.
func (st stage) objection(u engine.Unit, command engine.Command) string {
	u.Moves = max(u.Moves, 1)
	if reason := st.viewOf(&u).Objection(&u, command); reason != "" {
		return u.Name + " " + reason
	}
	return ""
}

func (st stage) hintAtTransit(u engine.Unit, to scenario.Location) string {
	if u.Mode == scenario.InTransit || !st.typeOf(&u).HasMode(scenario.InTransit) {
		return ""
	}
	if u.Mode = scenario.InTransit; !st.canStand(&u, u.At) || st.objection(u, engine.Command{Kind: engine.Move, At: to}) != "" {
		return ""
	}
	return "; in transit mode it has a way"
}

// hintAtCarriers is for a unit that could stand at its destination, if only it got there.
func (st stage) hintAtCarriers(u engine.Unit, to scenario.Location) string {
	var carriers []string
	for i, kind := range st.source.Technology.Types {
		if st.Carries(i, u.Type) {
			carriers = append(carriers, kind.Name)
		}
	}
	if carriers == nil || u.At == to || !st.canStand(&u, to) || st.IsCity(to) && !st.typeOf(&u).Captures {
		return ""
	}
	return "; it can be carried by " + phrase.And(carriers)
}

// describeFuel follows the tank along a way, filling it in each city of the unit's side.
func (st stage) describeFuel(u *engine.Unit, path []engine.Waypoint) string {
	view, left := st.viewOf(u), u.Fuel
	for i, waypoint := range path {
		if left--; view.FuelToReturn(u, waypoint.At) == 0 {
			left = st.typeOf(u).Fuel.Steps
		} else if left == 0 && i < len(path)-1 {
			return fmt.Sprintf("%d, which lasts only to %v", u.Fuel, waypoint.At)
		}
	}
	text := fmt.Sprintf("%d at the start and %d at the end", u.Fuel, left)
	if view.FuelToReturn(u, path[len(path)-1].At) > left {
		text += ", too little to reach a city or a carrier"
	}
	return text
}

// blockage explains a way that the ground allows and other units do not.
func (st stage) blockage(u *engine.Unit, to scenario.Location) error {
	empty := staged(st.source, st.turn, nil, false)
	path := empty.viewOf(u).Path(u, to)
	for there := range st.Stack(to) {
		beside := *u
		if len(path) > 1 {
			beside.At = path[len(path)-2].At
		}
		if reason := st.objection(beside, engine.Command{Kind: engine.Attack, At: to}); reason != "" && st.SideOf(there) != st.SideOf(u) {
			return errors.New(reason)
		}
	}
	var inTheWay []string
	if path == nil {
		path = empty.withoutCities().viewOf(u).Path(u, to)
	}
	for _, waypoint := range path {
		if st.IsCity(waypoint.At) && st.SideAt(waypoint.At) != st.SideOf(u) && waypoint.At != to && !st.source.Technology.HasLayers() {
			return fmt.Errorf("%s has no way to %v but through the city at %v, which is %s%s", u.Name, to, waypoint.At, st.holderOf(waypoint.At), st.hintAtCarriers(*u, to))
		}
		if u.Unsupplied && st.viewOf(u).InEnemyZone(waypoint.At) {
			inTheWay = append(inTheWay, fmt.Sprintf("an enemy zone at %v", waypoint.At))
		}
		if berth, _ := st.Berth(u, waypoint.At); berth != waypoint.At {
			for there := range st.Stack(waypoint.At) {
				inTheWay = append(inTheWay, fmt.Sprintf("%s at %v", there.Name, there.At))
			}
		}
	}
	if inTheWay == nil {
		return fmt.Errorf("%s has no way to %v%s", u.Name, to, st.hintAtCarriers(*u, to))
	}
	return fmt.Errorf("other units close every way for %s to %v; on the best one it meets %s", u.Name, to, phrase.List(inTheWay, 4))
}

// withoutCities gives an empty stage on which city terrain is only ground.
func (st stage) withoutCities() stage {
	s, tech := *st.source, *st.source.Technology
	s.Technology, s.Production, s.Victory.Conquest, tech.Cities = &tech, nil, false, nil
	s.Territories, s.Victory.Capitals, tech.Economy = nil, 0, nil
	return staged(&s, st.turn, nil, false)
}

func (m *March) summary(s *scenario.Scenario) string {
	last := m.Steps[len(m.Steps)-1]
	text, verb := fmt.Sprintf("%s for %s points", phrase.Count(len(m.Steps), "step"), figure(m.Cost)), "arrives"
	if last.Attack {
		verb = "attacks"
	} else if last.Boards != "" {
		verb = "boards " + last.Boards
	} else if m.Exit != nil {
		verb = fmt.Sprintf("leaves the map at %s, scoring %d,", last.To, m.Exit.Points)
	}
	if last.Turn == 0 {
		return text + "; it never has the points"
	}
	if text += fmt.Sprintf("; it %s on turn %d", verb, last.Turn); s.Victory.Turns > 0 && last.Turn > s.Victory.Turns {
		text += fmt.Sprintf(", but the game ends with turn %d", s.Victory.Turns)
	}
	return text
}

// figure spells a number to two decimals at most.
func figure(n float64) string { return scenario.Fixed(n*float64(scenario.One) + 0.5).String() }

// Document sets the march out as a table.
func (m *March) Document() *page.Document {
	table := page.NewTable("#step", "to", "ground", "#turn", "#cost", "#total", "factors")
	for i, step := range m.Steps {
		turn, factors := page.Number(step.Turn), strings.Join(step.Factors, ", ")
		if step.Turn == 0 {
			turn.Text = "never"
		}
		if step.Attack {
			factors += "; an attack"
		}
		table.Add(page.Number(i+1), page.Text(step.To), page.Text(step.Ground), turn, page.Text(figure(step.Cost)), page.Text(figure(step.Total)), page.Text(factors))
	}
	return &page.Document{Title: m.title, Facts: m.facts, Sections: []page.Section{{Blocks: []page.Block{{Table: table}, {Notes: m.Notes}}}}}
}
