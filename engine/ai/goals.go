package ai

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// aim names a goal from one turn to the next: a place, or the nearest of some kind of thing.
type aim struct {
	kind aimKind
	at   scenario.Location
}

type aimKind uint8

const (
	atPlace  aimKind = iota
	atEnemy          // an enemy that the unit can harm
	atLand           // land that would score
	atSupply         // where the side's supply reaches
)

// goal is somewhere worth going.
type goal struct {
	aim
	// once is what holding it is worth at any time before the end, and eachTurn what it adds for every turn held.
	once, eachTurn int64
	held           bool
	// needed is the worth of the units that it should have, and sent that of those it has been given.
	needed, sent int64
	// times holds the timetables of a goal that moves, for this turn.
	times map[movingKey]timetable
}

type movingKey struct {
	unitType int
	mayRide  bool
}

// worthIn is what the goal is worth to a unit that takes so many ticks to get there.
func (t *turn) worthIn(g *goal, ticks int64) int64 {
	left := int64(t.left) - (ticks-1)/ticksPerTurn
	if left < 0 {
		return 0
	}
	return g.once + g.eachTurn*min(left, farOff)
}

// nearSteps is how close an enemy must be to count against a place.
const nearSteps = 7

func (t *turn) findGoals() {
	t.prizes = map[scenario.Location]*goal{}
	var multiplier int64
	for side, by := range t.s.Victory.Scoring {
		if side == t.view.Side() || side == (t.view.Side()+1)%len(t.s.Sides) {
			multiplier += int64(by.Objectives) // taking a place also keeps it from the enemy
		}
	}
	for _, objective := range t.s.Objectives {
		g, worth := t.prize(objective.At), t.values.ofPoints(int64(objective.Points)*multiplier)/2
		if objective.PerTurn {
			g.eachTurn += worth
		} else {
			g.once += worth
		}
	}
	if t.s.Technology.Rules.Supply {
		t.supplyGoals()
	}
	slices.SortStableFunc(t.goals, func(a, b *goal) int { return cmp.Compare(t.worthIn(b, 0), t.worthIn(a, 0)) })
	// Each place costs a timetable for every kind of unit.
	t.goals = t.goals[:min(len(t.goals), 24, max(4, 4_000_000/(1+len(t.m.Cells)*len(t.s.Technology.Types))))]
	for _, g := range t.goals {
		t.weighThreat(g)
	}
	if t.focus >= 0 && t.focus < len(t.goals) {
		g := t.goals[t.focus]
		g.once, g.eachTurn, g.needed = 2*g.once, 2*g.eachTurn, g.needed*3/2
	}
	t.roamingGoals()
}

func (t *turn) prize(at scenario.Location) *goal {
	if t.prizes[at] == nil {
		t.prizes[at] = &goal{aim: aim{at: at}, held: t.isOurs(at)}
		t.goals = append(t.goals, t.prizes[at])
	}
	return t.prizes[at]
}

// weighThreat asks for twice as much as the enemy has near a place, and to hold one for as much as they have.
// An enemy counts for less the farther off it is.
func (t *turn) weighThreat(g *goal) {
	var threat int64
	for i := range t.enemies {
		e := &t.enemies[i]
		if steps := e.At.Steps(g.at); !e.Demoralized && steps <= nearSteps {
			threat += t.worthOf(e) * int64(min(nearSteps-1, nearSteps+1-steps)) / (nearSteps - 1) * 3 / int64(max(3, steps+1))
		}
	}
	switch {
	case !g.held:
		g.needed = ordinary + 2*threat
	case threat > 0:
		g.needed = ordinary/2 + threat
		if threat < ordinary {
			g.once, g.eachTurn = g.once*(ordinary+7*threat)/(8*ordinary), g.eachTurn*(ordinary+7*threat)/(8*ordinary)
		}
	default:
		g.needed, g.once, g.eachTurn = ordinary/2, g.once/16, g.eachTurn/16
	}
}

func (t *turn) roamingGoals() {
	var prey int64
	for i := range t.enemies {
		prey += t.harm(&t.enemies[i], t.enemies[i].Strength)
	}
	if prey > 0 {
		t.goals = append(t.goals, &goal{aim: aim{kind: atEnemy}, once: min(prey, 8*ordinary) * t.hunger / 1200, needed: 2 * prey})
	} else {
		t.goals = append(t.goals, &goal{aim: aim{at: t.scout()}, once: ordinary / 20, needed: 3 * ordinary})
	}
	if control := t.s.Victory.Scoring[t.view.Side()].Control; control > 0 {
		const locationsATurn = 4
		t.goals = append(t.goals, &goal{aim: aim{kind: atLand}, eachTurn: t.values.ofPoints(int64(control * locationsATurn)), needed: 1000 * ordinary})
	}
}

// scout keeps to one location that the side does not control, until it is reached or has been tried for long.
func (t *turn) scout() scenario.Location {
	const patience, tries = 8, 20
	if !t.m.Contains(t.scouting) || t.isOurs(t.scouting) || t.view.Turn()%patience == 0 {
		t.scouting = t.m.Location(t.roll(len(t.m.Cells)))
		for i := 0; i < tries && (t.isOurs(t.scouting) || i < tries/2 && t.view.Controller(t.scouting) == scenario.Nobody); i++ {
			t.scouting = t.m.Location(t.roll(len(t.m.Cells)))
		}
	}
	return t.scouting
}

// timetableFor gives a unit's times to a goal, with transit or without.
func (t *turn) timetableFor(u *engine.Unit, g *goal, mayRide bool) timetable {
	if g.kind == atPlace {
		return t.atlas.to(t.view, g.at, u.Type, mayRide)
	}
	way := t.atlas.gaitOf(t.view, u.Type)
	key := movingKey{u.Type, mayRide && way.changes != nil}
	if g.times[key] == nil {
		if g.times == nil {
			g.times = map[movingKey]timetable{}
		}
		users := slices.DeleteFunc(t.view.Friends(), func(other *engine.Unit) bool {
			return other.Type != u.Type || other.Demoralized || t.duties[other.ID].garrison || other.Mode == scenario.InTransit && !key.mayRide
		})
		g.times[key] = t.atlas.spread(way, t.ends(g, u), key.mayRide, users)
	}
	return g.times[key]
}

// ends lists where a unit would have reached a goal that is no single place.
func (t *turn) ends(g *goal, u *engine.Unit) (ends []scenario.Location) {
	if g.kind != atEnemy {
		for at := range t.m.Bounds().Locations() {
			if g.kind == atSupply && t.supplied[t.m.Index(at)] || g.kind == atLand && t.m.IsLand(at) && !t.isOurs(at) {
				ends = append(ends, at)
			}
		}
		return ends
	}
	charts, weapon := t.view.Charts(), t.typeOf(u).Fire
	for i := range t.enemies {
		e := &t.enemies[i]
		if charts.Modifier(scenario.CombatChart, u.Type, e.Type) != scenario.No {
			ends = append(ends, e.At)
		}
		if weapon == nil || charts.Modifier(scenario.FireChart, u.Type, e.Type) == scenario.No {
			continue
		}
		for at := range t.m.Around(e.At, min(int(weapon.Range/scenario.One), maxStride)).Locations() {
			if at.Distance(e.At) <= weapon.Range {
				ends = append(ends, at)
			}
		}
	}
	return ends
}
