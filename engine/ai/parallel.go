package ai

import (
	"cmp"
	"slices"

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
	newTurn(m, chosen, dream, func(command engine.Command) bool {
		queued := command
		if command.Kind == engine.Fire {
			// A shot follows its target, who will not stand still.
			for target := range dream.Stack(command.At) {
				if _, known := v.Unit(target.ID); known && queued.Target == 0 {
					queued.Target = target.ID
				}
			}
		}
		isObjective := slices.ContainsFunc(v.Scenario().Objectives, func(o scenario.Objective) bool { return o.At == command.At })
		if command.Kind == engine.Attack && (isObjective || chosen.press) {
			queued.Kind = engine.Move // nobody will be there to order the advance
		}
		if !rehearse(command) {
			return false
		}
		if u, _ := v.Unit(command.Unit); !begun[command.Unit] && command.Kind != engine.Resume && u != nil && len(u.Orders) > 0 {
			issue(engine.Command{Kind: engine.Clear, Side: command.Side, Unit: command.Unit})
		}
		if begun[command.Unit] = true; command.Kind != engine.Resume {
			issue(queued)
		}
		return true
	}).play()
	for _, u := range v.Friends() {
		if !begun[u.ID] && len(u.Orders) > 0 && !u.Demoralized {
			issue(engine.Command{Kind: engine.Clear, Side: v.Scenario().Sides[v.Side()].Name, Unit: u.ID})
		}
	}
}
