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
	atPlace   aimKind = iota
	atEnemy           // an enemy that the unit can harm
	atLand            // land that would score
	atSupply          // where the side's supply reaches
	atArea            // the area of a plan
	atFront           // what is still to be taken there
	atPost            // a location for one unit to hold
	atOutside         // anywhere but in the areas to avoid
	atExit
)

// goal is somewhere worth going.
type goal struct {
	aim
	// once is what holding it is worth at any time before the end, and eachTurn what it adds for every turn held.
	once, eachTurn int64
	held           bool
	// needed is the worth of the units that it should have, and sent that of those it has been given.
	needed, sent int64
	// runners is the worth of the enemies who would leave the map there.
	runners int64
	exit    *scenario.Exit
	// ends lists where a unit would have reached a goal that is no fixed place. It is the same for all of a type.
	ends func(*engine.Unit) []scenario.Location
	// user is set if only one unit has this goal.
	user *engine.Unit
	// times holds the timetables of a goal that moves, for this turn.
	times map[movingKey]timetable
}

type movingKey struct {
	unitType int
	gait     *gait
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
	for _, objective := range t.s.Objectives {
		// Taking a place also keeps it from the enemy.
		own, theirs := multiplier(t.s, objective, t.view.Side()), multiplier(t.s, objective, t.rival())
		isNew := t.prizes[objective.At] == nil
		g := t.prize(objective.At)
		if t.s.Pays(objective, t.view.Side()) {
			g.held = t.isOurs(objective.At)
		} else {
			// One that pays only another side is as good as held while that side does not have it.
			payee := t.s.SideIndex(objective.For)
			theirs, g.held = multiplier(t.s, objective, payee), (isNew || g.held) && t.s.SideOf(t.view.Controller(objective.At)) != payee
		}
		worth := t.values.ofPoints(int64(objective.Points)*(own+theirs)) / 2
		if t.outlook == content && !g.held {
			worth /= 4
		}
		if objective.PerTurn {
			g.eachTurn += worth
		} else {
			g.once += worth
		}
	}
	t.cityGoals()
	t.blockExits()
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

// cityGoals makes a prize of each city near the units that fight the battle.
func (t *turn) cityGoals() {
	if t.s.Technology.Cities == nil {
		return
	}
	seen := map[scenario.Location]bool{}
	for _, u := range t.ready() {
		for at := range t.m.Within(u.At, nearSteps) {
			if t.view.IsCity(at) && !seen[at] {
				seen[at] = true
				t.prize(at).once += 4 * ordinary
			}
		}
	}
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
		if steps := t.m.Steps(e.At, g.at); !e.Demoralized && steps <= nearSteps {
			threat += t.worthOf(e) * int64(min(nearSteps-1, nearSteps+1-steps)) / (nearSteps - 1) * 3 / int64(max(3, steps+1))
		}
	}
	switch {
	case g.runners > 0:
		g.needed = ordinary + max(g.runners, threat)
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
		worth := min(prey, 8*ordinary) * t.hunger / 1200
		if t.outlook == content {
			worth /= 4
		}
		t.goals = append(t.goals, &goal{aim: aim{kind: atEnemy}, once: worth, needed: 2 * prey, ends: func(u *engine.Unit) []scenario.Location {
			return t.quarry(u, t.enemies)
		}})
	} else {
		t.goals = append(t.goals, &goal{aim: aim{at: t.scout()}, once: ordinary / 20, needed: 3 * ordinary})
	}
	if control := t.s.Victory.Scoring[t.view.Side()].Control; control > 0 {
		const locationsATurn = 4
		t.goals = append(t.goals, &goal{
			aim: aim{kind: atLand}, eachTurn: t.values.ofPoints(int64(control * locationsATurn)), needed: 1000 * ordinary,
			ends: t.wherever(func(at scenario.Location) bool { return t.m.IsLand(at) && !t.isOurs(at) }),
		})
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
	way := t.atlas.gaitAvoiding(t.view, u.Type, t.bans[u.ID])
	if g.kind == atPlace {
		return t.atlas.to(t.view, g.at, u.Type, way, mayRide)
	}
	key := movingKey{u.Type, way, mayRide && way.changes != nil}
	if g.times[key] != nil {
		return g.times[key]
	}
	if g.user != nil && t.lastOwnGoal != g {
		// A timetable kept for every unit would outgrow the memory on a large map.
		if t.lastOwnGoal != nil {
			t.lastOwnGoal.times = nil
		}
		t.lastOwnGoal = g
	}
	if g.times == nil {
		g.times = map[movingKey]timetable{}
	}
	q := query{ends: g.ends(u), mayRide: key.mayRide, rideIn: g.kind == atExit}
	if g.kind != atExit {
		q.users = t.usersOf(g, key)
	}
	if g.kind == atArea || g.kind == atFront || g.kind == atPost {
		q.jams = t.findJams()
	}
	g.times[key] = t.atlas.spread(way, q)
	return g.times[key]
}

// usersOf lists the units that a timetable must cover.
func (t *turn) usersOf(g *goal, key movingKey) []*engine.Unit {
	if g.user != nil {
		return []*engine.Unit{g.user}
	}
	return slices.DeleteFunc(t.view.Friends(), func(u *engine.Unit) bool {
		return u.Type != key.unitType || u.Demoralized || t.duties[u.ID].garrison || u.Mode == scenario.InTransit && !key.mayRide
	})
}

// wherever gives the ends of a goal that any suitable location on the map meets.
func (t *turn) wherever(suits func(scenario.Location) bool) func(*engine.Unit) []scenario.Location {
	return func(*engine.Unit) (ends []scenario.Location) {
		for at := range t.m.Bounds().Locations() {
			if suits(at) {
				ends = append(ends, at)
			}
		}
		return ends
	}
}

// quarry lists where the enemies stand that a unit could attack, and from where it could fire at them.
func (t *turn) quarry(u *engine.Unit, enemies []engine.Unit) (ends []scenario.Location) {
	charts, weapon := t.view.Charts(), t.typeOf(u).Fire
	for i := range enemies {
		e := &enemies[i]
		if charts.Modifier(scenario.CombatChart, u.Type, e.Type) != scenario.No {
			ends = append(ends, e.At)
		}
		if weapon == nil || charts.Modifier(scenario.FireChart, u.Type, e.Type) == scenario.No {
			continue
		}
		for at := range t.m.Within(e.At, min(int(weapon.Range/scenario.One), maxStride)) {
			if t.m.Distance(at, e.At) <= weapon.Range {
				ends = append(ends, at)
			}
		}
	}
	return ends
}
