package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// seats reads who moves when, and what allies see.
func (b *battle) seats() {
	if chosen := scenario.ParseVisibility(b.body.Text("visibility")); chosen != scenario.AlliedUnits {
		b.Visibility = chosen
	}
	n, sound := b.body.Last("turn_order"), !b.camps.forceNames.lossy && !b.abstract
	for _, name := range n.Repeated() {
		switch force, found := b.force(b.camps, name); {
		case !found:
			sound = false
		case slices.Contains(b.TurnOrder, force):
			sound = false
			b.diags.Errorf(name.Span, diag.Duplicate, "%s has its place in the turn order already", name.Text).Helpf("a force moves once in a turn")
		case b.Sides[b.SideOf(force)].Neutral:
			b.diags.Errorf(name.Span, diag.NotAvailable, "%s is neutral, so it takes no turn", name.Text).Helpf("leave it out of the turn order")
		default:
			b.TurnOrder = append(b.TurnOrder, force)
		}
	}
	if n == nil || n.Broken || !sound {
		return
	}
	var missing []string
	for i, force := range b.Forces {
		if !b.Sides[force.Side].Neutral && !slices.Contains(b.TurnOrder, i) {
			missing = append(missing, force.Name)
		}
	}
	if missing != nil {
		b.diags.Errorf(n.Head, diag.Missing, "the turn order leaves out %s", diag.Join(missing, "and")).Helpf("name every force that is not neutral")
	} else if len(b.Seats()) > scenario.MaxSides {
		b.diags.Errorf(n.Head, diag.Limit, "a turn order has at most %d places, of which each neutral side takes one", scenario.MaxSides)
	}
}

// rivals counts the sides that can win.
func (b *battle) rivals() (sides int) {
	for _, side := range b.Sides {
		if !side.Neutral {
			sides++
		}
	}
	return sides
}
