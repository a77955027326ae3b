package ai

import (
	"e2/engine"
	"e2/engine/scenario"
)

// influence says for each cell what both sides could bring to bear on it next turn, in hundredths of strength.
type influence struct {
	cells   []pressure
	enemies []engine.Unit
}

type pressure struct {
	// threat is the enemy's strength that could attack there, barrage that of their fire, and support the side's own.
	threat, barrage, support int64
	// alert marks a cell too near the enemy to be in transit on.
	alert bool
}

// maxStride keeps the influence of very fast units from covering, and costing, the whole map.
const maxStride = 7

func (t *turn) surveyInfluence() {
	if t.cells == nil {
		t.cells = make([]pressure, len(t.m.Cells))
	}
	clear(t.cells)
	t.enemies = t.enemies[:0]
	for _, enemy := range t.view.Enemies() {
		t.enemies = append(t.enemies, t.guess(enemy))
	}
	t.enemies = append(t.enemies, t.lurkers(t.view)...)
	for _, e := range t.enemies {
		rated, kind := &t.values.types[e.Type], t.typeOf(&e)
		stride, melee := min(rated.stride, maxStride), t.meleeOf(&e)
		if e.Mode != scenario.Standard || e.Disordered() || stride == 0 {
			melee = 0
		}
		way := t.atlas.gaitOf(t.view, e.Type)
		for at := range t.m.Within(e.At, stride+3) {
			cell := t.m.Index(at)
			if t.cells[cell].alert = true; melee > 0 && way.enters(cell) {
				t.cells[cell].threat += fading(melee, t.m.Distance(e.At, at), stride)
			}
		}
		if e.FireStrength > 0 && e.Mode != scenario.InTransit && !e.Disordered() {
			fire := rated.fire * int64(e.FireStrength) / int64(kind.Fire.Strength) * int64(e.Strength) / int64(e.MaxStrength(kind))
			for at := range t.m.Within(e.At, min(int(kind.Fire.Range/scenario.One), 3*maxStride)) {
				if t.m.Distance(e.At, at) <= kind.Fire.Range {
					t.cells[t.m.Index(at)].barrage += fire
				}
			}
		}
	}
	for _, u := range t.view.Friends() {
		t.lendSupport(u, +1)
	}
}

// fading is a unit's strength where it can attack with points to spare, and half of it at the end of its reach.
func fading(strength int64, distance scenario.Fixed, stride int) int64 {
	switch reach := scenario.Whole(stride); {
	case distance <= max(reach-scenario.One, scenario.One*3/2):
		return strength
	case distance <= reach+scenario.One/2:
		return strength / 2
	}
	return 0
}

func (t *turn) meleeOf(u *engine.Unit) int64 {
	return t.values.types[u.Type].melee * int64(u.Strength) / int64(t.typeOf(u).Strength)
}

// lendSupport adds a unit's support to the cells around it, or with -1 takes it back.
func (t *turn) lendSupport(u *engine.Unit, sign int64) {
	stride := min(t.values.types[u.Type].stride, maxStride)
	if u.Disordered() || stride == 0 || !t.cells[t.m.Index(u.At)].alert {
		return
	}
	if u.Mode == scenario.InTransit {
		return
	}
	melee := t.meleeOf(u)
	for at := range t.m.Within(u.At, stride) {
		t.cells[t.m.Index(at)].support += sign * fading(melee, t.m.Distance(u.At, at), stride)
	}
}

// danger is what a unit may expect to lose, less what it would deal in return, by ending its turn at a location.
func (t *turn) danger(u *engine.Unit, at scenario.Location) int64 {
	cell := &t.cells[t.m.Index(at)]
	if cell.threat == 0 && cell.barrage == 0 {
		return 0
	}
	own := t.meleeOf(u) * int64(10-u.Fatigue/2) / 10
	posture, combat := int64(0), &t.s.Technology.Combat
	if u.Mode == scenario.InTransit {
		posture += int64(combat.Transit)
	}
	if u.Disordered() {
		posture += int64(combat.Disorder)
	}
	own = own * max(10+posture, 0) / 10
	guard, shielded := own, int64(0)
	for mate := range t.view.Stack(at) {
		if mate.ID != u.ID {
			if mate.Mode != scenario.InTransit {
				guard += t.meleeOf(mate)
			}
			shielded += t.exposure(mate, cell.threat, t.meleeOf(mate)+cell.support/3)
		}
	}
	threat := cell.threat * t.openness(at, scenario.CombatTerrainChart) / 100 * (10 - posture) / 10
	life := 100 * wholeLife(u, t.typeOf(u))
	// The enemy's fire is shared among all that it can hit.
	shelled := t.values.wholeWorth(u, t.typeOf(u)) * cell.barrage / life * int64(t.s.Technology.Combat.Effectiveness) / 100 * t.openness(at, scenario.FireTerrainChart) / 300
	return t.exposure(u, threat, guard+cell.support/3) - shielded/4 + shelled
}

// exposure grows from nothing, where the defence is twice as strong as the threat, toward half of the unit.
func (t *turn) exposure(u *engine.Unit, threat, defence int64) int64 {
	if 2*threat <= defence {
		return 0
	}
	return t.worthOf(u) * (1000 * (2*threat - defence) / (2*threat + 3*defence)) / 2000
}

// openness is the percentage of its damage that one of the enemy's units would do on the ground there.
func (t *turn) openness(at scenario.Location, chart scenario.Chart) int64 {
	if len(t.enemies) == 0 {
		return 100
	}
	return t.opennessFor(t.enemies[len(t.enemies)/2].Type, at, chart)
}

func (t *turn) opennessFor(enemy int, at scenario.Location, chart scenario.Chart) int64 {
	charts := t.view.Charts()
	terrain := charts.Modifier(chart, enemy, int(t.m.Cells[t.m.Index(at)]))
	return (int64(10+terrain) * int64(10+charts.NetworkEntry(chart, enemy, t.m.NetworksAt(at)&scenario.Water).Value)) * t.opennessOfEdges(enemy, at, chart) / 100
}

// opennessOfEdges is the mean percentage that the edges leave of a blow from the neighbours that are not the side's,
// or from all of them if none is.
func (t *turn) opennessOfEdges(enemy int, at scenario.Location, chart scenario.Chart) int64 {
	if len(t.m.Edges) == 0 {
		return 100
	}
	var sum, count [2]int64
	for from := range t.m.Neighbours(at) {
		left := int64(10 * (10 + t.view.EdgeModifier(chart, enemy, from, at)))
		if sum[0], count[0] = sum[0]+left, count[0]+1; !t.isOurs(from) {
			sum[1], count[1] = sum[1]+left, count[1]+1
		}
	}
	if count[1] > 0 {
		return sum[1] / count[1]
	}
	return sum[0] / max(count[0], 1)
}
