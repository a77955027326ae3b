package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// turn is one side's orders for one turn, each given after seeing what the last one did.
type turn struct {
	*mind
	style
	view  *engine.View
	s     *scenario.Scenario
	m     *scenario.Map
	issue issuer
	guess func(*engine.Unit) engine.Unit
	// left counts the turns after this one, and material is the percentage at which strength still counts beside points.
	left     int
	material int64
	// nerve is the percentage at which the side heeds its losses. It falls as time runs out on a side that is losing.
	nerve   int64
	outlook outlook
	// hungBack and pressedOn count the units that did and did not stop short of a place that they are to take.
	hungBack, pressedOn int
	efforts             map[scenario.UnitID]exertion
	hasMarched          bool
	influence
	strategy
}

func newTurn(m *mind, chosen style, v *engine.View, issue issuer) *turn {
	t := &turn{mind: m, style: chosen, view: v, s: v.Scenario(), m: v.Map(), issue: issue, guess: m.values.guesser(v), left: turnsLeft(v), efforts: map[scenario.UnitID]exertion{}}
	t.material = min(100, 15+30*int64(t.left))
	return t
}

func (t *turn) play() {
	for _, u := range t.ready() {
		// Points that were paid ahead would be lost with a new order.
		if len(u.Orders) > 0 && u.Orders[0].Paid > 0 {
			t.order(u, engine.Command{Kind: engine.Resume})
		} else if len(u.Orders) > 0 && !t.isGuard(u) {
			t.order(u, engine.Command{Kind: engine.Clear})
		}
	}
	t.steelNerve()
	t.surveyInfluence()
	if len(t.charges) > 0 {
		t.carryOn()
		t.surveyInfluence()
	}
	t.assign()
	t.seize()
	t.bombard(func(u *engine.Unit) bool { return t.values.types[u.Type].fire >= t.values.types[u.Type].melee/2 })
	t.assault()
	t.bombard(func(*engine.Unit) bool { return true })
	t.surveyInfluence()
	t.marchAll()
	// The march may have brought targets into sight or into range.
	t.bombard(func(*engine.Unit) bool { return true })
	t.assault()
	t.digIn()
	t.renewGuards()
	t.countStalls()
	t.takeStock()
}

// ready lists the units that can still act.
func (t *turn) ready() []*engine.Unit {
	return slices.DeleteFunc(t.view.Friends(), func(u *engine.Unit) bool { return !t.canAct(u) })
}

func (t *turn) canAct(u *engine.Unit) bool {
	_, present := t.view.Unit(u.ID)
	return present && u.Moves > 0 && !u.Demoralized && !t.view.Over() && !t.isCarryingOn(u)
}

func (t *turn) order(u *engine.Unit, command engine.Command) bool {
	command.Seat, command.Unit = t.view.Seats()[t.view.Seat()].Name, u.ID
	return t.issue(command)
}

func (t *turn) typeOf(u *engine.Unit) *scenario.UnitType { return &t.s.Technology.Types[u.Type] }

func (t *turn) isOurs(at scenario.Location) bool {
	return t.s.SideOf(t.view.Controller(at)) == t.view.Side()
}

func (t *turn) holdsEnemy(at scenario.Location) bool {
	for u := range t.view.Stack(at) {
		return t.view.SideOf(u) != t.view.Side()
	}
	return false
}

// enemiesAt gives copies of an enemy stack, with a guess for each contact.
func (t *turn) enemiesAt(at scenario.Location) (stack []engine.Unit) {
	for u := range t.view.Stack(at) {
		stack = append(stack, t.guess(u))
	}
	return stack
}

// worthOf is what is left of a unit.
func (t *turn) worthOf(u *engine.Unit) int64 {
	kind := t.typeOf(u)
	return t.values.wholeWorth(u, kind) * int64(u.Strength-kind.KillLevel) / wholeLife(u, kind)
}

// wholeLife is the damage that destroys a unit at its full strength.
func wholeLife(u *engine.Unit, kind *scenario.UnitType) int64 {
	return int64(u.MaxStrength(kind) - kind.KillLevel)
}

// fitness is the percentage that a unit has left of what it can lose before it breaks or is destroyed.
func (t *turn) fitness(u *engine.Unit) int64 {
	kind := t.typeOf(u)
	spent := kind.KillLevel
	if t.s.Technology.Rules.Morale {
		spent = max(spent, u.MoraleBreak(kind))
	}
	return int64(100 * max(u.Strength-spent, 0) / max(u.MaxStrength(kind)-spent, 1))
}

// rival is the side whose gain is taken for this one's loss.
func (t *turn) rival() int { return (t.view.Side() + 1) % len(t.s.Sides) }

// bountyOn is the points that change hands with a unit of either side: for the kill, and for the exit that it misses.
func (t *turn) bountyOn(u *engine.Unit) int64 {
	scorer := t.view.Side()
	if t.view.SideOf(u) == scorer {
		scorer = t.rival()
	}
	return int64(t.s.Victory.Values[u.Type]*t.s.Victory.Scoring[scorer].Kills) + exitPoints(t.s, u)
}

// harm is what it is worth that a unit, of either side, takes so much damage.
func (t *turn) harm(u *engine.Unit, damage int) int64 {
	kind := t.typeOf(u)
	worth, life, bounty := t.values.wholeWorth(u, kind), u.Strength-kind.KillLevel, t.values.ofPoints(t.bountyOn(u))
	// Half of the bounty is counted as the strength goes, since a weak unit is soon a dead one.
	share := (worth + bounty/2) * int64(min(damage, life)) / wholeLife(u, kind) * t.material / 100
	switch {
	case damage >= life:
		return share + bounty - bounty/2*t.material/100 + worth/10
	case u.Strength-damage <= u.MoraleBreak(kind) && !u.Demoralized && t.s.Technology.Rules.Morale:
		return share + worth*int64(life-damage)/wholeLife(u, kind)*t.material/200
	}
	return share
}

// blurred gives a judgement as this turn's whim distorts it, alike whenever the same thing is judged.
func (t *turn) blurred(judgement int64, unit scenario.UnitID, at scenario.Location) int64 {
	if t.blur == 0 {
		return judgement
	}
	mixed := (t.whim ^ uint64(unit) ^ uint64(t.m.Index(at))*0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	return judgement * (100 - t.blur + int64(mixed>>33%uint64(2*t.blur+1))) / 100
}
