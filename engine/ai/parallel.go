package ai

import (
	"cmp"

	"e2/engine"
	"e2/engine/scenario"
)

// queueOrders plays a parallel turn by playing it out sequentially in the imagination, where each order sees what
// the last one did, and queueing the same orders.
func (m *mind) queueOrders(chosen style, v *engine.View, issue issuer) {
	// The enemy moves too, so an attack is less sure to come off, and a threat less sure to find its mark.
	chosen.caution, chosen.wariness = chosen.caution*13/10, chosen.wariness*6/10
	imagined := v.Imagine(cmp.Or(chosen.whim, m.luck.Uint64()), engine.Sequential, m.values.guesser(v), nil)
	dream, rehearse := imagined.View(v.Side()), issuerFor(imagined)
	begun := map[scenario.UnitID]bool{}
	t := newTurn(m, chosen, dream, nil)
	t.issue = func(command engine.Command) bool {
		queued := command
		if command.Kind == engine.Fire {
			// A shot follows its target, who will not stand still.
			for target := range dream.Stack(command.At) {
				if _, known := v.Unit(target.ID); known && queued.Target == 0 {
					queued.Target = target.ID
				}
			}
		}
		if u, _ := dream.Unit(command.Unit); command.Kind == engine.Attack && t.mayFollowUp(u, command.At) {
			queued.Kind = engine.Move // nobody will be there to order the advance
		}
		if !rehearse(command) {
			return false
		}
		if u, _ := v.Unit(command.Unit); !begun[command.Unit] && command.Kind != engine.Resume && u != nil && len(u.Orders) > 0 {
			issue(engine.Command{Kind: engine.Clear, Seat: command.Seat, Unit: command.Unit})
		}
		if begun[command.Unit] = true; command.Kind != engine.Resume {
			issue(queued)
		}
		return true
	}
	t.play()
	for _, u := range v.Friends() {
		if _, charged := m.charges[u.ID]; !charged && !begun[u.ID] && len(u.Orders) > 0 && !u.Demoralized {
			issue(engine.Command{Kind: engine.Clear, Seat: v.Seats()[v.Seat()].Name, Unit: u.ID})
		}
	}
}

// mayFollowUp tells whether an attack is to go on until the enemy gives way, and the unit to take their place.
func (t *turn) mayFollowUp(u *engine.Unit, target scenario.Location) bool {
	d := t.duties[u.ID]
	switch {
	case !t.mayStop(u, target) || d.garrison && d.mission != nil:
		return false
	case d.mission != nil && d.mission.areas.Contains(target):
		return true
	}
	return t.press || isObjective(t.s, target)
}
