package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/ai/internal/realm"
	"e2/engine/scenario"
)

// playByChance leaves out the units that have a plan or a standing order. If there are any, it gives an issuer that
// takes orders only for them.
func (m *mind) playByChance(v *engine.View, issue issuer) (forTheRest issuer) {
	m.buildByChance(v, issue)
	bound := map[scenario.UnitID]bool{}
	for _, u := range v.Friends() {
		if _, charged := m.charges[u.ID]; charged || len(v.PlansFor(u)) > 0 {
			bound[u.ID] = true
		} else if command, found := m.anyOrder(v, u); found {
			if v.Sequencing() == engine.Parallel && len(u.Orders) > 0 {
				issue(engine.Command{Kind: engine.Clear, Seat: command.Seat, Unit: u.ID})
			}
			issue(command)
		}
	}
	if len(bound) == 0 {
		return nil
	}
	return func(command engine.Command) bool { return bound[command.Unit] && issue(command) }
}

// buildByChance picks a type for each city that has no work in hand. The quicker ones are the likelier.
func (m *mind) buildByChance(v *engine.View, issue issuer) {
	types := v.Scenario().Technology.Types
	for _, city := range v.Cities() {
		chosen := city.Type
		for tries := 0; tries < len(types) && city.Work == 0; tries++ {
			if i := m.roll(len(types)); v.CanBuild(city.At, i) && m.roll(types[i].Build.Turns) < 3 {
				chosen = i
			}
		}
		if chosen != city.Type {
			issue(engine.Command{Kind: engine.Build, Seat: v.Seats()[v.Seat()].Name, At: city.At, Type: types[chosen].Name})
		}
	}
}

// spendByChance tries a few purchases in each territory, and now and then some research.
func (m *mind) spendByChance(v *engine.View, issue issuer) {
	const tries = 6
	cities, types := v.Cities(), v.Scenario().Technology.Types
	for range tries * len(cities) {
		at := cities[m.roll(len(cities))].At
		command := engine.Command{Kind: engine.Buy, Seat: v.Seats()[v.Seat()].Name, At: at, Type: types[m.roll(len(types))].Name}
		switch m.roll(48) {
		case 0:
			command.Kind, command.Type = engine.Construct, scenario.InstallationNames()[m.roll(len(scenario.InstallationNames()))]
		case 1:
			command.Kind, command.Type = engine.Improve, scenario.MultipleNames()[m.roll(len(scenario.MultipleNames()))]
			command.Force = v.Scenario().Forces[v.Controller(at)].Name
		}
		if v.Check(command) == nil {
			issue(command)
		}
	}
}

// anyOrder gives a legal order picked by chance, or now and then none.
func (m *mind) anyOrder(v *engine.View, u *engine.Unit) (engine.Command, bool) {
	const tries = 8
	near := func(steps int) scenario.Location {
		return v.Map().Wrapped(u.At.Plus(scenario.At(m.roll(2*steps+1)-steps, m.roll(2*steps+1)-steps)))
	}
	for range tries {
		command := engine.Command{Kind: engine.Move, Seat: v.Seats()[v.Seat()].Name, Unit: u.ID, At: near(4)}
		switch m.roll(16) {
		case 0, 1:
			command.Kind, command.At = engine.Attack, near(1)
		case 2, 3:
			if enemies := v.Enemies(); len(enemies) > 0 {
				command.Kind, command.At = engine.Fire, enemies[m.roll(len(enemies))].At
			}
		case 4:
			others := append(slices.Concat(v.Enemies(), v.Friends()), u)
			command.Kind, command.Target = engine.Pursue, others[m.roll(len(others))].ID
		case 5:
			command.Kind, command.Route = engine.Patrol, []scenario.Location{near(3), near(3)}
		case 6:
			command.Kind, command.Mode = engine.ChangeMode, scenario.Mode(m.roll(3))
		case 7:
			command.Kind = []engine.Kind{engine.Guard, engine.Hold, engine.Delay, engine.Clear, engine.Resume}[m.roll(5)]
		case 8:
			return command, false
		case 9, 10:
			if realm.IsNeeded(v.Scenario().Technology) {
				errands := []engine.Kind{engine.GoHome, engine.Head, engine.Wander, engine.Explore, engine.Sentry, engine.LoadCargo, engine.UnloadCargo}
				command.Kind = errands[m.roll(len(errands))]
			}
		}
		if v.Check(command) == nil {
			return command, true
		}
	}
	return engine.Command{}, false
}
