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
	r.noteOverruled(setup)
	r.matchSeats()
	r.matchRecruits()
	r.matchEvents()
	r.game = assemble(r.s, setup, r.emptyState(setup))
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
	// seats gives for each new seat the old ones that it comes from, and newcomers are the nations that the edit has added.
	seats     []Seats
	newcomers Seats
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
func (r *reloader) emptyState(setup Setup) *state {
	st := openingState(r.s, setup)
	opening := st.Accounts
	st.memory = r.carryMemory()
	st.Accounts, st.Quit = opening, r.carryQuit()
	r.carryEconomy(st)
	st.Cities = r.carryCities()
	st.TurnNumber, st.Ended, st.Climate = r.old.status.TurnNumber, r.old.status.Ended, r.weather()
	if r.old.status.Victor != scenario.Nobody {
		st.Victor = r.sides[r.old.status.Victor]
	}
	if st.Victor != scenario.Nobody && r.s.Victory.HasLevel(r.old.status.Degree) {
		st.Degree = r.old.status.Degree
	}
	r.carryPhase(st)
	st.Control = r.carryControl(r.old.control)
	if r.s.Technology.Rules.Sighting {
		st.KnownControl = slices.Repeat([][]uint8{r.s.Control}, len(r.seats))
	}
	for old, side := range r.sides {
		if side != scenario.Nobody {
			st.Tallies[side] = r.old.status.Tallies[old]
		}
	}
	for seat, old := range r.seats {
		if old == 0 {
			continue
		}
		if st.Knowledge[seat] = r.pooledKnowledge(old); st.KnownControl != nil {
			st.KnownControl[seat] = r.carryControl(r.old.views[old.first()].control)
		}
	}
	return st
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
	reseated := (len(g.scenario.TurnOrder) > 0) != (len(r.old.scenario.TurnOrder) > 0) || g.scenario.Visibility != r.old.scenario.Visibility
	if reseated || g.tech.Rules.Sighting && !r.old.tech.Rules.Sighting || g.tech.Rules.Exploration && !r.old.tech.Rules.Exploration {
		g.resetSighting()
	}
	// A look that play would not have taken shows more than the sides knew, so only an edit of sight brings one.
	lookers := displaced
	if !reflect.DeepEqual(g.status.Climate, r.old.status.Climate) || !reflect.DeepEqual(g.tech, r.old.tech) || !reflect.DeepEqual(g.forces, r.old.forces) {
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
