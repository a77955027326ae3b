package realm

import (
	"slices"

	"e2/engine"
)

// staleAfter is how many turns a sector is left alone before it is worth a patrol.
const staleAfter = 20

// hunt sends warships, and whatever else only fights, after prey, with the convoys, into the unknown, to lie off the
// rivals' cities and on patrol, in that order of liking.
func (t *turn) hunt() {
	const scouting, blockading, patrolling = 0, 12, 28
	t.arm()
	hunters := t.escort(t.chase(t.mend(t.units[hunter])))
	if len(hunters) == 0 || !t.isCouncil() {
		for _, u := range hunters {
			t.holdCourse(u)
		}
		return
	}
	duties := t.frontierGoals(scouting, func(int32) bool { return true })
	for _, prize := range t.prizes {
		if t.isRivals(prize) {
			duties = append(duties, goalAt(prize, blockading, 1))
		} else if !t.v.IsCity(t.at(prize)) {
			duties = append(duties, goalAt(prize, scouting, 1))
		}
	}
	for _, cell := range t.staleCells() {
		duties = append(duties, goalAt(cell, patrolling, 1))
	}
	for _, u := range t.dispatch(hunters, duties, errand{horizon: far, run: t.setOut}) {
		for t.canAct(u) && (t.strike(u) || t.stepBy(u, func(int32) int { return 1 + t.roll(8) })) {
		}
	}
}

func (t *turn) isAtWar() bool { return len(t.foes) > 0 || slices.ContainsFunc(t.prizes, t.isRivals) }

// chase sends hunters after the enemies nearby that their type can beat, and gives the rest.
func (t *turn) chase(hunters []*engine.Unit) (rest []*engine.Unit) {
	const turnsAway, pack = 4, 2
	for unitType := range t.kinds {
		alike := slices.DeleteFunc(slices.Clone(hunters), func(u *engine.Unit) bool { return u.Type != unitType })
		if len(alike) == 0 {
			continue
		}
		var prey []*goal
		for i := range t.foes {
			if foe := &t.foes[i]; t.kinds[foe.Type].role != flier && t.isStillThere(foe) && t.gain(alike[0], foe) > 0 {
				prey = append(prey, goalAt(t.cell(foe.At), 0, pack))
			}
		}
		horizon := int32(turnsAway * t.tech.Types[unitType].Speed)
		rest = append(rest, t.dispatch(alike, prey, errand{horizon: horizon, run: t.setOut})...)
	}
	return rest
}

// isStillThere tells a foe that has not been destroyed or looked for in vain during this turn.
func (t *turn) isStillThere(foe *engine.Unit) bool {
	_, remembered := t.v.LastSeenAt(foe.At)
	return remembered || t.holdsEnemy(foe.At)
}

// staleCells lists the middles of the known sectors that no unit has been in for long.
func (t *turn) staleCells() (cells []int32) {
	for sector, last := range t.visited {
		if cell := t.middleOf(sector); t.v.Turn()-last > staleAfter && t.known[cell] && !t.foreign[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// mend sends the badly damaged to a city, keeps them there until they are whole, and gives the others.
func (t *turn) mend(units []*engine.Unit) (fit []*engine.Unit) {
	if t.tech.Cities == nil || t.tech.Cities.Repair == 0 || t.Careless {
		return units
	}
	var hurt []*engine.Unit
	for _, u := range units {
		switch whole := u.MaxStrength(&t.tech.Types[u.Type]); {
		case !t.isPresent(u):
		case u.Strength < whole && t.isHome(t.cell(u.At)):
		case 2*u.Strength <= whole:
			hurt = append(hurt, u)
		default:
			fit = append(fit, u)
		}
	}
	if hurt = t.holdCourses(hurt); len(hurt) == 0 {
		return fit
	}
	yards := &goal{need: plenty}
	for _, home := range t.homes {
		yards.ends = append(yards.ends, end{cell: home})
	}
	return append(fit, t.dispatch(hurt, []*goal{yards}, errand{horizon: far, shy: true, run: t.setOut})...)
}
