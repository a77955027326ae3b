package engine

import (
	"fmt"
	"reflect"
	"slices"

	"e2/engine/scenario"
)

// Reload gives this game carried over to an edited scenario, and notices of what could not be kept as it was.
// The turn, the options, the units, the scores and what has happened or waits to are kept, through any renames; all
// else is the new scenario's. The old game is not changed. To see a new deployment, start a New game.
func (g *Game) Reload(edited *scenario.Scenario) (carried *Game, notices []string) {
	r := &reloader{old: g, renames: map[renamed]string{}, noticed: map[string]bool{}}
	s, err := r.keepWorld(edited)
	if err != nil {
		return g, []string{"The game goes on under the old rules: " + err.Error() + "."}
	}
	r.match(s)
	setup := r.carrySetup(s)
	if err := CheckSequencing(s, setup.Sequencing); err != nil {
		return g, []string{"The game goes on under the old rules: " + err.Error() + "."}
	}
	r.s = s.With(setup.Options)
	r.matchRecruits()
	r.matchEvents()
	r.game = assemble(r.s, setup, r.emptyState())
	displaced := r.carryUnits()
	r.carryDue()
	r.carryPlans()
	r.catchUp()
	r.settle(displaced)
	r.game.openChapter(g.chapters, edited, s)
	return r.game, r.notices
}

type reloader struct {
	old, game *Game
	s         *scenario.Scenario
	// sides, forces, types and events give the new index for each old one, or Nobody.
	sides, forces, types, events []int
	// entries go by a unit's old identity.
	entries map[scenario.UnitID]entry
	actions map[*scenario.Action]*scenario.Action
	renames map[renamed]string
	notices []string
	noticed map[string]bool
}

func (r *reloader) notice(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !r.noticed[text] {
		r.notices, r.noticed[text] = append(r.notices, text), true
	}
}

// emptyState carries over all but the units.
func (r *reloader) emptyState() *state {
	st := openingState(r.s)
	st.memory = r.carryMemory()
	st.Cities = r.carryCities()
	st.TurnNumber, st.Ended, st.climate = r.old.TurnNumber, r.old.Ended, r.weather()
	if r.old.Victor != scenario.Nobody {
		st.Victor = r.sides[r.old.Victor]
	}
	if st.Victor != scenario.Nobody && r.s.Victory.HasLevel(r.old.Degree) {
		st.Degree = r.old.Degree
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
		st.Tallies[side], st.Knowledge[side] = r.old.Tallies[old], r.carryKnowledge(r.old.views[old])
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

// settle restores what the rules take for granted: the sea is nobody's, and a unit controls the land it stands on.
func (r *reloader) settle(displaced []*piece) {
	g := r.game
	for cell := range g.control {
		if !g.ground.IsLand(g.ground.Location(cell)) {
			g.setControl(cell, scenario.Nobody, everyone)
		}
	}
	for _, p := range g.unitsOf(everyone) {
		g.takeControl(p, p.At, p.Detected)
	}
	if g.tech.Rules.Sighting && !r.old.tech.Rules.Sighting || g.tech.Rules.Exploration && !r.old.tech.Rules.Exploration {
		g.resetSighting()
	}
	// A look that play would not have taken shows more than the sides knew, so only an edit of sight brings one.
	lookers := displaced
	if !reflect.DeepEqual(g.climate, r.old.climate) || !reflect.DeepEqual(g.tech, r.old.tech) || !reflect.DeepEqual(g.forces, r.old.forces) {
		lookers = g.unitsOf(everyone)
	}
	for _, p := range lookers {
		if p.onMap() {
			g.lookAround(p)
		}
	}
	g.brief()
	g.events, g.bereft = nil, 0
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
