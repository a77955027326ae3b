package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// memorySpan is for how many turns an enemy that has gone out of sight is taken to be where it was.
const memorySpan = 4

// glimpse is an enemy as it was last identified.
type glimpse struct {
	unit engine.Unit
	turn int
}

// remember notes the identified enemies. Within a side's own turn nobody goes out of sight, so after its orders an
// enemy that was seen in this turn and is gone has been destroyed.
func (m *mind) remember(v *engine.View) {
	if !v.Scenario().Technology.Rules.Sighting {
		return
	}
	m.glimpses = slices.DeleteFunc(slices.Clone(m.glimpses), func(g glimpse) bool {
		_, inSight := v.Unit(g.unit.ID)
		return inSight || g.turn == v.Turn() || v.Turn()-g.turn > memorySpan
	})
	for _, enemy := range v.Enemies() {
		if !enemy.IsContact() {
			m.glimpses = append(m.glimpses, glimpse{*enemy, v.Turn()})
		}
	}
}

// lurkers gives the remembered enemies that are out of sight, less one for each contact near enough to be it.
func (m *mind) lurkers(v *engine.View) (unseen []engine.Unit) {
	if len(m.glimpses) == 0 {
		return nil
	}
	contacts := slices.DeleteFunc(v.Enemies(), func(u *engine.Unit) bool { return !u.IsContact() })
	for _, g := range m.glimpses {
		if _, inSight := v.Unit(g.unit.ID); inSight {
			continue
		}
		if i := slices.IndexFunc(contacts, func(c *engine.Unit) bool { return v.Map().Steps(c.At, g.unit.At) <= 3 }); i >= 0 {
			contacts = slices.Delete(contacts, i, i+1)
		} else {
			unseen = append(unseen, g.unit)
		}
	}
	return unseen
}

// suspects adds to the lurkers a second unit behind known enemies, until the enemy is not far short of the side's
// own numbers. What shows in the fog is seldom all there is.
func (m *mind) suspects(v *engine.View, guess func(*engine.Unit) engine.Unit) []engine.Unit {
	unseen := m.lurkers(v)
	if !v.Scenario().Technology.Rules.Sighting {
		return unseen
	}
	known, lit := slices.Clone(unseen), v.InSight()
	for _, enemy := range v.Enemies() {
		known = append(known, guess(enemy))
	}
	missing := len(v.Friends())*2/3 - len(known)
	for i, like := range known[:min(len(known), max(missing, 0))] {
		at, found := v.Map().Nearest(like.At, func(at scenario.Location) bool { return !lit[v.Map().Index(at)] })
		if like.At, like.ID = at, scenario.UnitID(1<<32+i); found {
			unseen = append(unseen, like)
		}
	}
	return unseen
}
