package decompile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"e2/engine"
	"e2/engine/scenario"
)

// transcript writes a game's log as the steps of a test.
type transcript struct {
	writer
	atlas *atlas
	names map[scenario.UnitID]string
	// namesakes counts the units of each name. A test cannot speak of one whose name is shared.
	namesakes map[string]int
	// built names the units that cities have built, in their order.
	built []string
}

// Moves gives unformatted source that imports a file, and has a test that plays a game's commands and expects its
// position. The game must not have been reloaded.
func Moves(game *engine.Game, imported, title string) (string, error) {
	s := game.Scenario()
	t := &transcript{names: map[scenario.UnitID]string{}, namesakes: map[string]int{}}
	t.atlas = t.newAtlas(s.Map)
	roster := s.Roster()
	for _, recruit := range roster {
		t.names[recruit.ID] = recruit.Name
		t.namesakes[recruit.Name]++
	}
	t.line("import", quote(imported))
	t.gap()
	t.block(func() {
		t.setup(game)
		t.orders(game)
		t.gap()
		t.position(game, roster)
	}, "test", quote(title))
	return t.out.String(), t.err
}

func (t *transcript) setup(game *engine.Game) {
	s, setup := game.Scenario(), game.Setup()
	t.line("scenario", t.name(s.Name))
	t.line("sequencing", setup.Sequencing.String())
	t.line("seed", strconv.FormatUint(setup.Seed, 10))
	for _, force := range slices.Sorted(maps.Keys(setup.Handicaps)) {
		known := slices.ContainsFunc(s.Forces, func(f scenario.Force) bool { return f.Name == force })
		t.line(when(known && setup.Handicaps[force] != 0, "handicap", force, strconv.Itoa(setup.Handicaps[force])))
	}
	t.line(when(setup.Visibility != scenario.UsualVisibility, "visibility", setup.Visibility.String()))
	for _, force := range s.Forces {
		multiple, chosen := setup.Industry[force.Name]
		t.line(when(chosen && s.Technology.Economy != nil, "industry", force.Name, multiple.String()))
	}
	for _, option := range s.Options {
		t.line("option", t.name(option.Name), when(!option.On, "no"))
	}
}

func (t *transcript) orders(game *engine.Game) {
	again, _ := game.Opening()
	for headed := 0; again.Steps() < game.Steps() && t.err == nil; {
		turn := again.Turn()
		if turn != headed {
			t.gap()
			t.line("# Turn", strconv.Itoa(turn))
			headed = turn
		}
		t.meetBuilt(again)
		next, step, err := game.Retrace(again)
		switch again = next; {
		case err != nil:
			t.err = err
		case step.Reload:
			t.err = fmt.Errorf("the scenario was edited on turn %d", turn)
		case step.Command.Kind == engine.Resign:
			t.err = fmt.Errorf("a side resigned on turn %d, which a test cannot do", turn)
		case step.Command.Kind != engine.EndTurn:
			t.order(step.Command)
		case again.Turn() != turn || again.Over() && game.Sequencing() == engine.Parallel:
			t.line("next_turn")
		case game.Sequencing() == engine.Sequential:
			t.line("next_side")
		}
	}
}

// meetBuilt learns the names of the units that are in no roster.
func (t *transcript) meetBuilt(game *engine.Game) {
	if game.Scenario().Technology.Cities == nil {
		return
	}
	for seat := range game.Seats() {
		for _, u := range game.View(seat).Friends() {
			if t.names[u.ID] == "" {
				t.names[u.ID], t.built = u.Name, append(t.built, u.Name)
			}
		}
	}
}

func (t *transcript) unit(id scenario.UnitID) string {
	if name := t.names[id]; t.namesakes[name] > 1 && t.err == nil {
		t.err = fmt.Errorf("%d units are called %s, and a test can give orders only to one that has a name of its own", t.namesakes[name], quote(name))
	}
	return quote(t.names[id])
}

func (t *transcript) order(c engine.Command) {
	var object string
	switch {
	case c.Kind == engine.Improve:
		object = phrase(c.Type, when(c.Force != "", "for", c.Force))
	case c.Kind == engine.Build, c.Kind == engine.Buy, c.Kind == engine.Construct:
		object = phrase(t.atlas.location(c.At), t.name(c.Type))
	case c.Kind == engine.FlightPath:
		object = phrase(t.atlas.location(c.At), phrase(spellAll(c.Route[:min(len(c.Route), 1)], t.atlas.location)...))
	case c.Kind == engine.Berserk:
		object = cmp.Or(when(c.On, "yes"), "no")
	case c.Kind == engine.WakeFor:
		object = wakeReasons(c.Wake)
	case c.Kind == engine.Pursue, c.Kind == engine.Fire && c.Target != 0:
		object = t.unit(c.Target)
	case c.Kind == engine.Move, c.Kind == engine.Attack, c.Kind == engine.Fire, c.Kind == engine.Head:
		object = t.atlas.location(c.At)
	case c.Kind == engine.Patrol:
		object = phrase(spellAll(c.Route, t.atlas.location)...)
	case c.Kind == engine.ChangeMode:
		object = c.Mode.String()
	case c.Kind == engine.Clear && c.Keep > 0:
		object = strconv.Itoa(c.Keep)
	}
	if c.Kind.IsOrder() {
		object = phrase(t.unit(c.Unit), object, when(c.With != nil, "with", phrase(spellAll(c.With, t.unit)...)))
	}
	t.line(c.Kind.String(), object)
}

func (t *transcript) position(game *engine.Game, roster []scenario.Recruit) {
	s := game.Scenario()
	expect := func(format string, args ...any) { t.line("expect", fmt.Sprintf(format, args...)) }
	t.line("# The position reached")
	expect("turn == %d", game.Turn())
	switch {
	case !game.Over():
		expect("not over")
	case game.Winner() == scenario.Nobody:
		expect("over and winner == none")
	default:
		expect("over and winner == %s", s.Sides[game.Winner()].Name)
	}
	for i, side := range s.Sides {
		expect("score(%s) == %d", side.Name, game.Score(i))
		if s.Technology.Cities == nil {
			continue
		}
		var cities []engine.City
		for seat := range game.Seats() {
			if game.View(seat).Side() == i {
				cities = append(cities, game.View(seat).Cities()...)
			}
		}
		expect("cities(%s) == %d", side.Name, len(cities))
		for _, city := range cities {
			if city.Type >= 0 {
				expect("building(%s) == %s and due(%[1]s) == %[3]d", t.atlas.coordinates(city.At), s.Technology.Types[city.Type].Name, game.TurnsToBuild(city, city.Type))
			}
		}
	}
	for force := range game.Nations() {
		expect("stock(%s) == %v", s.Forces[force].Name, game.View(game.SeatOf(force)).Account(force).Stock)
	}
	t.meetBuilt(game)
	for _, unit := range append(spellAll(roster, func(r scenario.Recruit) string { return r.Name }), t.built...) {
		name := quote(unit)
		asked := func(question string) bool {
			return game.Evaluate(&scenario.Expr{Op: question, Args: []scenario.Expr{{Op: scenario.UnitConstant, Name: unit}}}).Holds()
		}
		switch u, onMap := game.UnitNamed(unit); {
		case t.namesakes[unit] > 1:
		case onMap:
			expect("location(%s) == %s and strength(%[1]s) == %[3]d%s", name, t.atlas.coordinates(u.At), u.Strength, afloat(s, u))
		case asked("arrived"):
			expect("not alive(%s)", name)
		}
	}
}

// afloat goes on with an expectation about a unit that has fuel or is carried.
func afloat(s *scenario.Scenario, u *engine.Unit) string {
	return when(s.Technology.Types[u.Type].Fuel != nil, fmt.Sprintf(" and fuel(%s) == %d", quote(u.Name), u.Fuel)) +
		when(u.Carrier != 0, fmt.Sprintf(" and aboard(%s)", quote(u.Name)))
}
