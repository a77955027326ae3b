package engine

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Reload gives this game carried over to an edited scenario, and notices of what could not be kept as it was.
// The turn, the units, the scores and the triggers that have fired are matched by name, through any renames; all else is the new
// scenario's. The old game is not changed. To see a new deployment, start a New game.
func (g *Game) Reload(s *scenario.Scenario) (carried *Game, notices []string) {
	r := &reloader{old: g, s: s}
	r.match()
	r.game = assemble(s, g.setup, r.emptyState())
	r.carryUnits()
	r.settle()

	log := slices.Clone(g.chapters)
	if last := log[len(log)-1]; last.start != nil && len(last.commands) == 0 {
		log = log[:len(log)-1] // edit after edit must not make the log grow
	}
	r.game.chapters = append(log, chapter{scenario: s, start: r.game.snapshot()})
	return r.game, r.notices
}

type reloader struct {
	old, game *Game
	s         *scenario.Scenario
	// sides, forces and types give the new index for each old one, or Nobody.
	sides, forces, types []int
	renames              map[renamed]string
	notices              []string
}

func (r *reloader) notice(format string, args ...any) {
	r.notices = append(r.notices, fmt.Sprintf(format, args...))
}

// emptyState carries over all but the units.
func (r *reloader) emptyState() *state {
	st := openingState(r.s)
	st.memory = r.old.memory.clone()
	st.Fired = r.firedTriggers()
	st.MapChanges = slices.DeleteFunc(st.MapChanges, func(change scenario.Action) bool { return r.s.ValidateAction(&change) != nil })
	st.TurnNumber, st.Ended, st.Sky = r.old.TurnNumber, r.old.Ended, r.weather()
	if r.old.Victor != scenario.Nobody {
		st.Victor = r.sides[r.old.Victor]
	}
	r.carryPhase(&st.status)
	st.Control = r.carryControl(r.old.control)
	if r.s.Technology.Rules.Sighting {
		st.KnownControl = slices.Repeat([][]uint8{r.s.Control}, len(r.s.Sides))
	}
	for old, side := range r.sides {
		if side == scenario.Nobody {
			continue
		}
		st.Tallies[side] = r.old.Tallies[old]
		if st.KnownControl != nil {
			st.KnownControl[side] = r.carryControl(r.old.views[old].control)
		}
	}
	return st
}

// weather is what the new timetable would have brought by now, unless a trigger brought the present one.
func (r *reloader) weather() scenario.Weather {
	if r.old.FreakWeather {
		return r.old.Sky
	}
	sky, since := scenario.Daylight, 0
	for _, scheduled := range r.s.Timetable {
		last := min(scheduled.Last, r.old.TurnNumber)
		last -= (last - scheduled.First) % scheduled.Every
		for _, action := range scheduled.Actions {
			if action.Kind == scenario.ChangeWeather && scheduled.First <= r.old.TurnNumber && last >= since {
				sky, since = *action.Weather, last
			}
		}
	}
	return sky
}

func (r *reloader) carryPhase(st *status) {
	if st.Ended {
		return
	}
	if st.Awaited = r.carrySides(r.old.Awaited); st.Awaited == 0 {
		st.Awaited = only(0)
		r.notice("The side whose turn it was is gone, so it is the turn of %s.", r.s.Sides[0].Title)
	}
	st.Phase = slices.IndexFunc(phasesOf(r.old.sequencing, len(r.s.Sides)), func(p phase) bool {
		return p.run == nil && p.sides&st.Awaited != 0
	})
}

func (r *reloader) carrySides(old Sides) (sides Sides) {
	for i, side := range r.sides {
		if old.Has(i) && side != scenario.Nobody {
			sides |= only(side)
		}
	}
	return sides
}

// carryControl keeps what play has changed, and takes the rest from the new scenario.
func (r *reloader) carryControl(old []uint8) []uint8 {
	control := slices.Clone(r.s.Control)
	for cell, force := range old {
		if at := r.old.ground.Location(cell); force != r.old.scenario.Control[cell] && r.s.Map.Contains(at) {
			if force != 0 {
				force = uint8(r.forces[force-1] + 1)
			}
			control[r.s.Map.Index(at)] = force
		}
	}
	return control
}

// carryUnits puts back the units that can stay before those that must move, so that none is pushed out by another.
func (r *reloader) carryUnits() {
	g, units := r.game, r.old.snapshot().Units
	var displaced []*piece
	for i := range units {
		p := &units[i]
		p.arrival, p.Arrival = p.Arrival, 0
		if p.onMap() && !r.refit(p) {
			p.Fate, p.Orders, p.Moves = withdrawn, nil, 0
		}
		if !p.onMap() {
			continue
		}
		if g.ground.Contains(p.At) && g.hasRoom(&p.Unit, g.ground.Index(p.At)) && r.canStay(p) {
			g.put(&p.Unit)
		} else {
			displaced = append(displaced, p)
		}
	}
	for _, p := range displaced {
		if at, found := g.nearestLegal(&p.Unit, p.At); found {
			r.notice("%s can no longer stand at %v and was moved to %v.", p.Name, p.At, at)
			p.At = at
			g.put(&p.Unit)
		} else {
			r.notice("%s was removed: there is nowhere left for it to stand.", p.Name)
			p.Fate, p.Orders, p.Moves = withdrawn, nil, 0
		}
	}
	clear(g.stacks)
	for i := range units {
		g.register(&units[i])
	}
}

// canStay also leaves a unit where an event, and not the edit, made the ground unfit for it.
func (r *reloader) canStay(p *piece) bool {
	before := r.old.pieces[p.slot]
	return r.game.charts.CanStand(r.game.ground, p.Type, p.Mode, p.At) ||
		!r.old.charts.CanStand(r.old.ground, before.Type, before.Mode, before.At)
}

// refit brings a unit under the new technology, and tells whether it can go on.
func (r *reloader) refit(p *piece) bool {
	was, force := r.old.typeOf(&p.Unit), r.old.forces[p.Force]
	p.Type, p.Force = r.types[p.Type], r.forces[p.Force]
	if p.Type < 0 {
		r.notice("%s was removed: there is no unit type %q any more.", p.Name, was.Name)
		return false
	}
	if p.Force == scenario.Nobody {
		r.notice("%s was removed: there is no force %q any more.", p.Name, force.Name)
		return false
	}
	kind := r.game.typeOf(&p.Unit)
	p.Strength = carryStrength(p.Strength, was.Strength, kind.Strength)
	p.FireStrength = carryStrength(p.FireStrength, was.MaxFireStrength(), kind.MaxFireStrength())
	if p.Strength <= kind.KillLevel {
		r.notice("%s was removed: its strength of %d is not above the new kill level.", p.Name, p.Strength)
		return false
	}
	speed := was.SpeedIn(p.Mode)
	if !kind.HasMode(p.Mode) {
		r.notice("%s is back in standard mode: its type has no %v mode any more.", p.Name, p.Mode)
		p.Mode = scenario.Standard
	}
	if speed != kind.SpeedIn(p.Mode) || r.old.Sky != r.game.Sky {
		r.reallot(p)
	}
	rules := r.s.Technology.Rules
	if p.Demoralized && !rules.Morale {
		p.Demoralized, p.Orders = false, nil
	}
	p.Unsupplied = p.Unsupplied && rules.Supply
	if slices.ContainsFunc(p.Orders, func(order Order) bool { return !order.suits(r.s.Map) }) {
		r.notice("%s lost its orders: they lead off the new map.", p.Name)
		p.Orders = nil
	}
	seen := r.game.alwaysSeenBy(p)
	p.Detected, p.Identified = r.carrySides(p.Detected)|seen, r.carrySides(p.Identified)|seen
	return true
}

// carryStrength keeps a unit that was whole, whole.
func carryStrength(strength, oldMost, newMost int) int {
	if strength == oldMost {
		return newMost
	}
	return min(strength, newMost)
}

// reallot gives a unit its new allowance, less what it has spent. One that had finished its turn stays finished.
func (r *reloader) reallot(p *piece) {
	spent, finished := p.Allowance-p.Moves, p.Moves == 0 && p.Allowance > 0
	r.game.allot(p)
	if p.Moves = max(p.Allowance-spent, 0); finished {
		p.Moves = 0
	}
}

// settle restores what the rules take for granted: the sea is nobody's, and a unit controls the land it stands on.
func (r *reloader) settle() {
	g := r.game
	for cell := range g.control {
		if !g.ground.IsLand(g.ground.Location(cell)) {
			g.setControl(cell, scenario.Nobody, everyone)
		}
	}
	for _, p := range g.unitsOf(everyone) {
		g.takeControl(p, p.At, p.Detected)
	}
	if g.tech.Rules.Sighting && !r.old.tech.Rules.Sighting {
		g.resetSighting()
	}
	for _, p := range g.unitsOf(everyone) {
		g.lookAround(p)
	}
	g.events = nil
	r.noteDeployment()
}

func (r *reloader) noteDeployment() {
	same := slices.EqualFunc(r.old.script.deployed, r.game.script.deployed, func(a, b scenario.Recruit) bool {
		return r.types[a.Type] == b.Type && r.forces[a.Force] == b.Force && a.At == b.At
	})
	if !same {
		r.notice("The deployment has changed; that shows in a new game.")
	}
}
