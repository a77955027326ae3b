package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// whim gives a legal order picked by chance, or now and then none.
func (c *Commander) whim(u *engine.Unit) []engine.Command {
	const tries = 8
	v := c.view
	near := func(steps int) scenario.Location {
		return u.At.Plus(scenario.At(c.roll(2*steps+1)-steps, c.roll(2*steps+1)-steps))
	}
	for range tries {
		command := engine.Command{Kind: engine.Move, Side: v.Scenario().Sides[v.Side()].Name, Unit: u.ID, At: near(4)}
		switch c.roll(16) {
		case 0, 1:
			command.Kind, command.At = engine.Attack, near(1)
		case 2, 3:
			if enemies := v.Enemies(); len(enemies) > 0 {
				command.Kind, command.At = engine.Fire, enemies[c.roll(len(enemies))].At
			}
		case 4:
			others := slices.Concat(v.Enemies(), v.Friends())
			command.Kind, command.Target = engine.Pursue, others[c.roll(len(others))].ID
		case 5:
			command.Kind, command.Route = engine.Patrol, []scenario.Location{near(3), near(3)}
		case 6:
			command.Kind, command.Mode = engine.ChangeMode, scenario.Mode(c.roll(3))
		case 7:
			command.Kind = []engine.Kind{engine.Guard, engine.Hold, engine.Delay, engine.Clear, engine.Resume}[c.roll(5)]
		case 8:
			return nil
		}
		if v.Check(command) == nil {
			return []engine.Command{command}
		}
	}
	return nil
}
