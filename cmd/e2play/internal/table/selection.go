package table

import (
	"cmp"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/engine"
	"e2/engine/scenario"
)

// unit is the selected unit, or nil.
func (t *Table) unit() *engine.Unit {
	view := t.session.View()
	if u, known := view.Unit(t.selected); known && view.Commands(u.Force) {
		return u
	}
	return nil
}

func (t *Table) friendsAt(at scenario.Location) (friends []scenario.UnitID) {
	if view := t.session.View(); view.Map().Contains(at) {
		for u := range view.Stack(at) {
			if view.Commands(u.Force) {
				friends = append(friends, u.ID)
			}
		}
	}
	// A carrier comes before its cargo.
	aboard := func(id scenario.UnitID) scenario.UnitID {
		u, _ := t.session.View().Unit(id)
		return u.Carrier
	}
	slices.SortStableFunc(friends, func(a, b scenario.UnitID) int { return cmp.Compare(aboard(a), aboard(b)) })
	return friends
}

// selectAt tells whether one of the side's units is at a location. If the selected one is, cycle takes the next.
func (t *Table) selectAt(at scenario.Location, cycle bool) bool {
	friends := t.friendsAt(at)
	if len(friends) > 0 && t.hasStacks() {
		t.selectStack(friends, cycle)
	} else if i := slices.Index(friends, t.selected); len(friends) > 0 && (i < 0 || cycle) {
		t.selected = friends[(i+1)%len(friends)]
	}
	return len(friends) > 0
}

// selectNext finishes a landing before it turns to units elsewhere.
func (t *Table) selectNext() {
	if t.hasStacks() {
		return // the agenda moves on, once the order has been shown
	}
	for _, u := range t.session.Idle() {
		if u.Carrier != 0 && u.Carrier == t.agenda.carrier {
			t.focusOn(u)
			return
		}
	}
	t.selectIdle(false)
}

// selectIdle goes round the units that have no order, in the order in which they entered the game.
func (t *Table) selectIdle(backward bool) {
	if t.hasStacks() {
		t.selectIdleStack(backward)
		return
	}
	idle, friends := t.session.Idle(), t.session.View().Friends()
	if len(idle) == 0 {
		t.notes.say(t.now, ui.Text, "Every unit has its orders. Press E to end the turn.")
		return
	}
	if backward {
		slices.Reverse(idle)
		slices.Reverse(friends)
	}
	later := map[*engine.Unit]bool{}
	for _, u := range friends[slices.Index(friends, t.unit())+1:] {
		later[u] = true
	}
	t.focusOn(idle[max(slices.IndexFunc(idle, func(u *engine.Unit) bool { return later[u] }), 0)])
}

func (t *Table) focusOn(u *engine.Unit) {
	t.selected, t.pointer.byKey = u.ID, false
	t.pickTool("")
	t.camera.reveal(u.At)
}

// group holds the units that the next order goes to, the selected one first.
func (t *Table) group() []*engine.Unit {
	u := t.unit()
	if u == nil {
		return nil
	}
	if t.hasStacks() {
		return t.party(u)
	}
	group := []*engine.Unit{u}
	for other := range t.session.View().Stack(u.At) {
		if t.stacked == u.ID && other != u && t.session.Commands(other) {
			group = append(group, other)
		}
	}
	return group
}
