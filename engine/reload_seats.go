package engine

import (
	"maps"
	"math/bits"
	"slices"
	"strings"

	"e2/engine/scenario"
)

func (s Seats) first() int { return bits.TrailingZeros16(uint16(s)) }

// matchSeats gives each nation the seat that had it. A whole side, and a nation that is new, come from all their side's.
func (r *reloader) matchSeats() {
	for i, seat := range r.s.Seats() {
		var old Seats
		if force := slices.Index(r.forces, seat.Force); seat.Force != scenario.Nobody && force >= 0 {
			old = only(r.old.commanders[force])
		} else if side := slices.Index(r.sides, seat.Side); side >= 0 {
			if old = r.old.teams[side]; seat.Force != scenario.Nobody {
				r.newcomers |= only(i)
			}
		}
		r.seats = append(r.seats, old)
	}
}

// carrySeats gives the new seats that come from any of some old ones.
func (r *reloader) carrySeats(old Seats) (seats Seats) {
	for seat, were := range r.seats {
		if were&old != 0 {
			seats |= only(seat)
		}
	}
	return seats
}

// carryQuit keeps out those that come only from seats that had resigned.
func (r *reloader) carryQuit() Seats {
	return r.carrySeats(r.old.status.Quit) &^ r.carrySeats(^r.old.status.Quit)
}

// pooledKnowledge is all that some old seats knew.
func (r *reloader) pooledKnowledge(old Seats) knowledge {
	pool := r.carryKnowledge(r.old.views[old.first()])
	for v := range r.old.viewsOf(old &^ only(old.first())) {
		k := r.carryKnowledge(v)
		for cell, explored := range k.Explored {
			pool.Explored[cell] = max(pool.Explored[cell], explored)
		}
		for i, record := range k.Record {
			sum := &pool.Record[i]
			sum.Built, sum.Killed, sum.Lost = sum.Built+record.Built, sum.Killed+record.Killed, sum.Lost+record.Lost
		}
		maps.Copy(pool.Sightings, k.Sightings)
		pool.Captures += k.Captures
	}
	return pool
}

// carryPhase leaves the turn with the seat that had it, or else with the next that is still there.
func (r *reloader) carryPhase(st *state) {
	if st.Ended {
		return
	}
	var active Seats
	seats := r.s.Seats()
	for i, seat := range seats {
		if !r.s.Sides[seat.Side].Neutral {
			active |= only(i)
		}
	}
	if active&^st.Quit != 0 {
		active &^= st.Quit
	}
	begun := only(r.old.NextSeat()+1) - 1
	if st.Awaited = r.carrySeats(r.old.status.Awaited) & active &^ r.newcomers; st.Awaited == 0 {
		if st.Awaited = r.carrySeats(^begun) & active; st.Awaited == 0 || r.old.sequencing == Parallel {
			st.Awaited = active
		}
		st.Awaited = only(st.Awaited.first())
		kind := "side"
		if len(r.old.scenario.TurnOrder) > 0 {
			kind = "nation"
		}
		r.notice("The %s whose turn it was is gone, so it is the turn of %s.", kind, seats[st.Awaited.first()].Title)
	}
	phases := phasesOf(r.old.sequencing, len(seats))
	st.Phase = slices.IndexFunc(phases, func(p phase) bool { return p.run == nil && p.seats&st.Awaited != 0 })
	if st.Awaited &= phases[st.Phase].seats; r.old.sequencing == Sequential && len(r.s.TurnOrder)+len(r.old.scenario.TurnOrder) > 0 {
		earlier, known := st.Awaited-1, active&^r.newcomers
		r.noteSeats("Under the new turn order, these move a second time in this turn", known&r.carrySeats(begun)&^earlier&^st.Awaited)
		r.noteSeats("Under the new turn order, these miss this turn", known&earlier&^r.carrySeats(begun))
	}
}

func (r *reloader) noteSeats(what string, seats Seats) {
	var titles []string
	for i, seat := range r.s.Seats() {
		if seats.Has(i) {
			titles = append(titles, seat.Title)
		}
	}
	if titles != nil {
		r.notice("%s: %s.", what, strings.Join(titles, ", "))
	}
}

// carryChoices gives a renamed force what was chosen for it. The old name stays, for the earlier chapters of the log.
func carryChoices[V any](r *reloader, chosen map[string]V) map[string]V {
	carried := maps.Clone(chosen)
	for name, value := range chosen {
		if heir, is := r.renames[renamed{scenario.ForceConstant, name}]; is && r.old.chapters[0].scenario.ForceIndex(heir) == scenario.Nobody {
			carried[heir] = value
		}
	}
	return carried
}

// noteOverruled tells of edits that the players' own choices keep from showing.
func (r *reloader) noteOverruled(setup Setup) {
	if setup.Visibility != scenario.UsualVisibility && r.s.Visibility != r.old.scenario.Visibility {
		r.notice("The visibility stays as it was chosen for this game.")
	}
	for old, force := range r.forces {
		if force == scenario.Nobody {
			continue
		}
		edited := r.s.Forces[force]
		if _, chosen := setup.Industry[edited.Name]; chosen && (Setup{}).IndustryOf(edited) != (Setup{}).IndustryOf(r.old.forces[old]) {
			r.notice("The industry of %s stays as it was chosen for this game.", edited.Title)
		}
	}
}

// Renames gives the new name of each side and force that a reload would take to be renamed.
func Renames(old, edited *scenario.Scenario) map[string]string {
	r := &reloader{renames: map[renamed]string{}, noticed: map[string]bool{}}
	r.matchParties(old, edited)
	names := map[string]string{}
	for _, kind := range []string{scenario.ForceConstant, scenario.SideConstant} {
		for was, now := range r.renames {
			if was.kind == kind {
				names[was.name] = now
			}
		}
	}
	return names
}
