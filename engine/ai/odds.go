package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Gains are in hundredths of a strength point.

// harm is what so much damage to a unit is worth, with a bonus for destroying or breaking it.
func (c *Commander) harm(u *engine.Unit, damage int) int64 {
	kind, left := c.typeOf(u), u.Strength-damage
	worth := 100 * int64(min(damage, u.Strength))
	switch {
	case left <= kind.KillLevel:
		worth += 50 * int64(kind.Strength+kind.MaxFireStrength())
	case left <= kind.MoraleBreak && !u.Demoralized && c.view.Scenario().Technology.Rules.Morale:
		worth += 25 * int64(kind.Strength)
	}
	return worth
}

// guess takes a contact for a unit like the one that looks at it.
func guess(enemy, looker *engine.Unit) *engine.Unit {
	if !enemy.IsContact() {
		return enemy
	}
	return &engine.Unit{Type: looker.Type, Force: enemy.Force, At: enemy.At, Strength: looker.Strength}
}

func (c *Commander) bestShot(u *engine.Unit) (plan []engine.Command, gain int64) {
	weapon, v := c.typeOf(u).Fire, c.view
	if weapon == nil || u.FireStrength == 0 || u.Unsupplied || u.Mode == scenario.InTransit || u.Moves < min(weapon.Cost, u.Allowance) {
		return nil, 0
	}
	for at := range v.Map().Around(u.At, int(weapon.Range/scenario.One)).Locations() {
		if u.At.Distance(at) > weapon.Range || !c.holdsEnemy(at) {
			continue
		}
		var expected int64
		chance, stack := int64(100), slices.Collect(v.Stack(at))
		for _, enemy := range stack {
			target := guess(enemy, u)
			shot := v.Shot(u, target)
			expected += chance * int64(weapon.Accuracy) * c.harm(target, shot.Damage()) / 10_000
			chance = chance * int64(100-weapon.Accuracy) / 100
		}
		if c.prizes[at] != nil {
			expected += expected / 2
		}
		if expected += c.blunder(expected / 2); expected > gain {
			shots := 1
			command := engine.Command{Kind: engine.Fire, At: at}
			if v.Sequencing() == engine.Parallel {
				shots, command.Target = max(1, int(u.Moves/weapon.Cost)), stack[0].ID
			}
			plan, gain = slices.Repeat([]engine.Command{command}, shots), expected
		}
	}
	return plan, gain
}

// bestAssault weighs every attack that the unit can reach and pay for this turn.
func (c *Commander) bestAssault(u *engine.Unit, reach []engine.Waypoint) (plan []engine.Command, gain int64) {
	if u.Mode != scenario.Standard || u.Unsupplied {
		return nil, 0
	}
	v := c.view
	// The last unit on a prize fights from where it stands.
	if c.prizes[u.At] != nil && c.tasks[u.ID] == c.prizes[u.At] && len(slices.Collect(v.Stack(u.At))) == 1 {
		reach = nil
	}
	weighed := map[scenario.Location]bool{}
	for _, from := range append([]engine.Waypoint{{At: u.At}}, reach...) {
		for at := range v.Map().Neighbours(from.At) {
			if !c.holdsEnemy(at) || weighed[at] {
				continue
			}
			there := *u
			there.At = from.At
			path := v.Path(&there, at)
			// A unit too slow ever to pay for an attack in one turn pays toward it.
			if len(path) != 1 || from.Cost+path[0].Cost > u.Moves && (from.At != u.At || u.Moves < u.Allowance) {
				continue
			}
			weighed[at] = true
			if value := c.assaultGain(u, at); value > gain {
				plan, gain = c.assaultPlan(u, from.At, at), value
			}
		}
	}
	return plan, gain
}

func (c *Commander) assaultPlan(u *engine.Unit, from, at scenario.Location) (plan []engine.Command) {
	if from != u.At {
		plan = append(plan, engine.Command{Kind: engine.Move, At: from})
	}
	if c.view.Sequencing() == engine.Parallel && c.prizes[at] != nil {
		return append(plan, engine.Command{Kind: engine.Move, At: at}) // nobody will be there to order the advance
	}
	return append(plan, engine.Command{Kind: engine.Attack, At: at})
}

// assaultGain counts damage for more against an enemy on a prize, and where friends can follow up.
func (c *Commander) assaultGain(u *engine.Unit, at scenario.Location) int64 {
	v := c.view
	defenders := slices.Collect(v.Stack(at))
	var dealt int64
	taken := 0
	for _, enemy := range defenders {
		defender := guess(enemy, u)
		blow, answer := v.Exchange(u, defender, len(defenders))
		dealt, taken = dealt+c.harm(defender, blow.Damage()), taken+answer.Damage()
	}
	weight := int64(100)
	if prize := c.prizes[at]; prize != nil {
		weight += 50 + prize.worth
		if c.caution < 100 {
			weight += 10 * (100 - c.caution)
		}
	}
	for next := range v.Map().Neighbours(at) {
		for friend := range v.Stack(next) {
			if v.SideOf(friend) == v.Side() && friend.ID != u.ID && !friend.Disordered() {
				weight += 10
			}
		}
	}
	gain := dealt*weight/100 - c.harm(u, taken)*c.caution/100
	return gain + c.blunder(dealt)
}
