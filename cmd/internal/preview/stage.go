// Package preview works out a combat or a march before any game is played. It only sets the stage and words the
// answer: every figure and every refusal is the engine's.
package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// stage is a scenario's deployment in the weather, on the map and with the control of some turn, with every unit in plain sight.
type stage struct {
	*engine.Game
	// source is the scenario as its author wrote it, with its options settled.
	source  *scenario.Scenario
	turn    int
	changes lasting
}

func newStage(s *scenario.Scenario, turn int) stage {
	return staged(s, turn, s.Units, s.Technology.Rules.Supply)
}

// Opening gives a game at its start, with supply and morale judged and nothing hidden.
func Opening(s *scenario.Scenario) *engine.Game { return newStage(s, 1).Game }

func staged(s *scenario.Scenario, turn int, units []scenario.Unit, supply bool) stage {
	copied, tech := *s, *s.Technology
	// Without variance while the stage is set, no lucky draw rallies a unit that is deployed demoralized.
	tech.Rules.Sighting, tech.Rules.Supply, tech.Combat.Variance = false, supply, 0
	tech.Rules.Exploration, tech.Rules.Memory = false, false
	changes := lastingOf(s)
	past := changes.upTo(turn)
	copied.Technology, copied.Units, copied.Events = &tech, units, []scenario.Event{scenario.OnTurn(1, past...)}
	g, _ := engine.New(&copied, engine.Setup{})
	altersGround := func(a scenario.Action) bool { return a.Kind != scenario.ChangeWeather }
	// A game judges the supply of the later sides before its first events, so another starts from what those leave.
	if supply && slices.ContainsFunc(past, altersGround) {
		copied.Map, copied.Control = g.Map(), make([]uint8, len(s.Control))
		for cell := range copied.Control {
			copied.Control[cell] = uint8(g.Controller(s.Map.Location(cell)) + 1)
		}
		copied.Events = []scenario.Event{scenario.OnTurn(1, slices.DeleteFunc(past, altersGround)...)}
		g, _ = engine.New(&copied, engine.Setup{})
	}
	tech.Combat = s.Technology.Combat
	return stage{g, s, turn, changes}
}

func (st stage) viewOf(u *engine.Unit) *engine.View { return st.View(st.SeatOf(u.Force)) }

func (st stage) typeOf(u *engine.Unit) *scenario.UnitType { return &st.source.Technology.Types[u.Type] }

// unit gives a copy of a subject as it stands on the stage or would arrive on it. A type stands nowhere.
func (st stage) unit(who Subject) (engine.Unit, error) {
	if u, deployed := st.View(st.SeatOf(who.Force)).Unit(who.ID); deployed {
		return *u, nil
	}
	u := engine.Unit{
		ID: who.ID, Name: who.Name, Type: who.Type, Force: who.Force, At: who.At,
		Strength: who.Strength, FireStrength: who.FireStrength, Mode: who.Mode, Size: who.Size, Formations: who.Formations,
	}
	if tank := st.typeOf(&u).Fuel; tank != nil {
		u.Fuel = tank.Steps
	}
	u.Demoralized = st.StartsDemoralized(who.Unit)
	u.Moves = st.Allowance(&u, st.WeatherAt(u.At))
	u.Allowance = u.Moves
	if who.By != nil {
		var found bool
		if u.At, found = st.Berth(&u, who.At); !found {
			return u, fmt.Errorf("%s never arrives: there is no location where it may stand", u.Name)
		}
	}
	return u, nil
}

// adjust puts a unit in the mode and at the location asked for, if any.
func (st stage) adjust(u *engine.Unit, at *scenario.Location, mode *scenario.Mode) error {
	if mode != nil {
		if !st.typeOf(u).HasMode(*mode) {
			return fmt.Errorf("%s has no %v mode", u.Name, *mode)
		}
		u.Mode = *mode
	}
	if at != nil {
		u.At, u.Carrier = *at, 0
	}
	if at != nil || mode != nil {
		u.Moves = st.Allowance(u, st.WeatherAt(u.At))
	}
	if (at != nil || mode != nil) && u.At != scenario.Nowhere() && !st.canStand(u, u.At) {
		return fmt.Errorf("%s cannot stand at %v (%s) in %v mode", u.Name, u.At, phrase.Ground(st.Map(), u.At), u.Mode)
	}
	return nil
}

func (st stage) canStand(u *engine.Unit, at scenario.Location) bool {
	return st.Charts().CanStand(st.Map(), u.Type, u.Mode, at)
}

// describe gives all that counts about a unit in one line.
func (st stage) describe(u *engine.Unit) string {
	kind := st.typeOf(u)
	parts := []string{st.source.Forces[u.Force].Name + " " + kind.Name}
	if !st.source.Technology.Combat.Volley || u.MaxStrength(kind) > 1 {
		parts = append(parts, fmt.Sprintf("strength %d of %d", u.Strength, u.MaxStrength(kind)))
	}
	if u.Mode != scenario.Standard {
		parts = append(parts, u.Mode.String()+" mode")
	}
	if carrier, aboard := st.viewOf(u).Unit(u.Carrier); aboard && carrier.At == u.At {
		parts = append(parts, "aboard "+carrier.Name)
	}
	if own, deployed := st.viewOf(u).Unit(u.ID); deployed && len(st.Cargo(own)) > 0 {
		parts = append(parts, "carrying "+phrase.Count(len(st.Cargo(own)), "unit"))
	}
	parts = append(parts, phrase.Disorders(u.Unsupplied, u.Demoralized)...)
	ground := phrase.Ground(st.Map(), u.At)
	if sky := st.WeatherAt(u.At); sky != st.Weather() {
		ground += ", under " + phrase.Sky(sky)
	}
	return fmt.Sprintf("%s, at %s in %s", strings.Join(parts, ", "), phrase.Where(st.Map(), u.At), ground)
}

func (st stage) describeTurn() string {
	parts := []string{fmt.Sprint(st.turn), st.source.Clock(st.turn), phrase.Skies(st.Map(), st.Climate())}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// WhatIf changes the situation. What is left out is as the scenario has it.
type WhatIf struct {
	// Turn gives the weather, the map and control. Left out, it is the first turn on which the subjects can be there.
	Turn int
	// At and Mode are for the defender of a combat, and for the unit that marches.
	At   *scenario.Location
	Mode *scenario.Mode
}

func (w WhatIf) turnFor(subjects ...Subject) int {
	first := 1
	for _, who := range subjects {
		first = max(first, who.Turn, who.earliest)
	}
	return cmp.Or(w.Turn, first)
}
