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
	r := &reloader{old: g, s: s.With(g.setup.Options)}
	r.match()
	r.game = assemble(r.s, g.setup, r.emptyState())
	r.carryUnits()
	r.catchUp()
	r.settle()
	r.game.openChapter(g.chapters, s)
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
	st.memory = r.carryMemory()
	st.TurnNumber, st.Ended, st.Sky = r.old.TurnNumber, r.old.Ended, r.weather()
	if r.old.Victor != scenario.Nobody {
		st.Victor, st.Degree = r.sides[r.old.Victor], r.old.Degree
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
	edited := make(map[scenario.UnitID]*scenario.Recruit, len(g.script.roster))
	for i := range g.script.roster {
		edited[g.script.roster[i].ID] = &g.script.roster[i]
	}
	var displaced []*piece
	for i := range units {
		p := &units[i]
		p.arrival, p.Arrival = p.Arrival, 0
		if !p.onMap() && p.Force != scenario.Nobody {
			p.Force = r.forces[p.Force]
		}
		if p.onMap() && !r.refit(p, edited[p.ID]) {
			p.leave(withdrawn)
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
			p.leave(withdrawn)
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

// refit brings a unit under the new technology and any new entry in the roster, and tells whether it can go on.
func (r *reloader) refit(p *piece, entry *scenario.Recruit) bool {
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
	kind, most := r.game.typeOf(&p.Unit), p.MaxStrength(was)
	if entry != nil {
		p.Size, p.Formations = entry.Size, entry.Formations
	}
	p.Strength = carryStrength(p.Strength, most, p.MaxStrength(kind))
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
	g.brief()
	g.events = nil
	r.noteDeployment()
}

func (r *reloader) noteDeployment() {
	same := slices.EqualFunc(r.old.scenario.Units, r.s.Units, func(a, b scenario.Unit) bool {
		return r.types[a.Type] == b.Type && r.forces[a.Force] == b.Force && a.At == b.At
	})
	if !same {
		r.notice("The deployment has changed; that shows in a new game.")
	}
}
