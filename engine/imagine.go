package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Imagine gives a game made only of what this side knows, with luck of its own, for trying things out; it is
// not for saving. It waits for this side's orders, and in parallel play for every side's. Each contact stands in it as
// the unit that guess gives. The unseen enemies, which were identified once, stand as near as they can to where they were.
func (v *View) Imagine(seed uint64, sequencing Sequencing, guess func(contact *Unit) Unit, unseen []Unit) *Game {
	s := *v.scenario
	s.Map, s.Units = v.ground, nil
	if s.Technology.Rules.Exploration {
		s.Technology = new(*s.Technology)
		s.Technology.Rules.Exploration = false
	}
	setup := Setup{Seed: seed, Sequencing: sequencing, Handicaps: map[string]int{}}
	for force, handicap := range v.handicaps {
		setup.Handicaps[s.Forces[force].Name] = handicap
	}
	st, phases := &state{status: v.status, Control: v.control}, phasesOf(sequencing, len(v.seats))
	st.Phase = slices.IndexFunc(phases, func(p phase) bool { return p.run == nil && p.seats.Has(v.seat) })
	st.Plans, st.Losses = v.plans, make([]int64, len(s.Forces))
	st.Cities, st.Knowledge = v.cities, slices.Repeat([]knowledge{firstKnowledge(&s)}, len(v.seats))
	for force := range v.status.Nations {
		st.Accounts = append(st.Accounts, v.accounts[force])
	}
	if v.watched != nil {
		st.Watches = []watch{{v.side, v.watched, v.status.TurnNumber}}
	}
	st.Awaited = phases[st.Phase].seats
	for i, known := range slices.Concat(v.Friends(), v.Allies(), v.Enemies()) {
		p := piece{Unit: *known, LastActive: v.status.TurnNumber, Arrival: i + 1, Detected: everyone, Identified: everyone}
		if known.IsContact() {
			p.Unit = guess(known)
			p.ID, p.Force, p.At = scenario.UnitID(i+1), known.Force, known.At
		}
		if p.next = nil; !v.Commands(known.Force) {
			p.Allowance = v.allowance(&p.Unit)
			p.Moves = p.Allowance
		}
		if sequencing == Sequential {
			p.Orders = p.Orders[:min(len(p.Orders), 1)]
		}
		st.Units, st.Arrivals = append(st.Units, p), i+1
	}
	g := assemble(&s, setup, st)
	for _, u := range unseen {
		if at, found := g.nearestLegal(&u, u.At); found && g.byID[u.ID] == nil {
			last := scenario.Unit{
				Name: u.Name, Type: u.Type, Force: u.Force, Strength: u.Strength, FireStrength: u.FireStrength, Mode: u.Mode,
				Size: u.Size, Formations: u.Formations,
			}
			g.enlist(scenario.Recruit{Unit: last, ID: u.ID}, at)
		}
	}
	if g.tech.Rules.Sighting {
		g.trusted = everyone &^ v.teams[v.side] // their lines run through land that was not seen to change hands
	}
	if sequencing == Parallel {
		g.resetSighting() // so that the other sides do not plan with more than they could see
	}
	g.views[v.seat].plans = v.plans // the units that they name are in no roster here
	g.chapters = []chapter{{scenario: &s, start: st}}
	g.events = nil
	return g
}
