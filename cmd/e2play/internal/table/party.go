package table

import (
	"cmp"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/engine"
	"e2/engine/scenario"
)

// This file holds the selection in a game with stacks: the party, which is some or all of the units that stand with
// the selected one.

// split is a party that the person has picked or has given an order. It holds for its turn, while one of it is selected.
type split struct {
	units []scenario.UnitID
	turn  int
	// clicked is set for a whole stack that a click has selected.
	clicked bool
	// changes counts them, for what is worked out from the party.
	changes int
	// list scrolls a stack that is too long for the panel.
	list ui.Scroller
}

func (t *Table) hasStacks() bool { return t.technology().Stacks != nil }

// merges tells a game in which standing orders wait for the end of the turn: a stack that came early would stop those that it joined.
func (t *Table) merges() bool { return t.hasStacks() && t.technology().Stacks.Merge }

// stackWith lists the units of one's force at its location.
func (t *Table) stackWith(u *engine.Unit) []*engine.Unit {
	return unitsWhere(slices.Collect(t.session.View().Stack(u.At)), func(other *engine.Unit) bool { return other.Force == u.Force })
}

func unitsWhere(units []*engine.Unit, wanted func(*engine.Unit) bool) []*engine.Unit {
	return slices.DeleteFunc(slices.Clone(units), func(u *engine.Unit) bool { return !wanted(u) })
}

// ablest gives those of a stack that wait for an order, or else those with points, or else all but the cargo.
func (t *Table) ablest(stack []*engine.Unit) []*engine.Unit {
	for _, able := range []func(*engine.Unit) bool{t.session.IsIdle, func(u *engine.Unit) bool { return u.Moves > 0 && u.Carrier == 0 }} {
		if units := unitsWhere(stack, able); len(units) > 0 {
			return units
		}
	}
	return unitsWhere(stack, func(u *engine.Unit) bool { return u.Carrier == 0 })
}

// party is never empty, and starts with the selected unit.
func (t *Table) party(selected *engine.Unit) []*engine.Unit {
	party := t.stackWith(selected)
	if t.split.turn == t.session.View().Turn() && slices.Contains(t.split.units, selected.ID) {
		party = unitsWhere(party, func(u *engine.Unit) bool { return slices.Contains(t.split.units, u.ID) })
	} else if party = t.ablest(party); !slices.Contains(party, selected) {
		party = nil
	}
	return append([]*engine.Unit{selected}, unitsWhere(party, func(u *engine.Unit) bool { return u != selected })...)
}

// choose makes some units the party. It leaves the party as it is if there are none.
func (t *Table) choose(units []*engine.Unit) {
	if len(units) == 0 {
		return
	}
	t.split = split{turn: t.session.View().Turn(), changes: t.split.changes + 1, list: t.split.list}
	for _, u := range units {
		t.split.units = append(t.split.units, u.ID)
	}
	t.selected, t.stale = engine.Movers(units)[0].ID, true
}

// include adds some units to the party, or takes them out of it.
func (t *Table) include(units []*engine.Unit, in bool) {
	party := unitsWhere(t.group(), func(u *engine.Unit) bool { return !slices.Contains(units, u) })
	if in {
		party = append(party, units...)
	} else if len(party) == 0 {
		t.notes.say(t.now, ui.Text, "Pick some other units first.")
	}
	t.choose(party)
}

// selectStack takes the whole of a stack that can act. Where the person has several forces, cycle goes on to the next.
func (t *Table) selectStack(friends []scenario.UnitID, cycle bool) {
	var leaders []*engine.Unit
	for _, id := range friends {
		if u, _ := t.session.View().Unit(id); !slices.ContainsFunc(leaders, func(l *engine.Unit) bool { return l.Force == u.Force }) {
			leaders = append(leaders, u)
		}
	}
	i := -1
	if u := t.unit(); u != nil && slices.Contains(friends, u.ID) {
		i = slices.IndexFunc(leaders, func(l *engine.Unit) bool { return l.Force == u.Force })
	}
	if i < 0 || cycle {
		t.choose(t.ablest(t.stackWith(leaders[(i+1)%len(leaders)])))
	}
}

// clickStack opens a territory's sheet only at a second click, since its stack may have been selected unasked.
func (t *Table) clickStack(at scenario.Location) {
	again := t.split.clicked && t.unit() != nil && t.unit().At == at
	t.selectAt(at, true)
	if t.split.clicked = true; again {
		t.openCity(at)
	}
}

// ofClass lists the units of the selected stack that a class's key stands for. Troops aboard go with their ships.
func (t *Table) ofClass(class scenario.Class) []*engine.Unit {
	if t.unit() == nil {
		return nil
	}
	all := unitsWhere(t.stackWith(t.unit()), func(u *engine.Unit) bool {
		return t.typeOf(u).Class == class && (u.Carrier == 0 || class == scenario.Air)
	})
	if able := unitsWhere(all, func(u *engine.Unit) bool { return u.Moves > 0 }); len(able) > 0 {
		return able
	}
	return all
}

func (t *Table) hasInParty(units []*engine.Unit) bool {
	return slices.ContainsFunc(t.group(), func(u *engine.Unit) bool { return slices.Contains(units, u) })
}

// idleStacks has one unit for each stack that waits for an order, column by column, so that a front is gone through at once.
func (t *Table) idleStacks() []*engine.Unit {
	idle := t.session.Idle()
	slices.SortStableFunc(idle, stackOrder)
	return slices.CompactFunc(idle, func(a, b *engine.Unit) bool { return stackOrder(a, b) == 0 })
}

func stackOrder(a, b *engine.Unit) int {
	return cmp.Or(a.At.X-b.At.X, a.At.Y-b.At.Y, a.Force-b.Force)
}

func (t *Table) selectIdleStack(backward bool) {
	idle, way := t.idleStacks(), 1
	if len(idle) == 0 {
		t.notes.say(t.now, ui.Text, "Every stack has its orders. Press E to end the turn.")
		return
	}
	if backward {
		slices.Reverse(idle)
		way = -1
	}
	next := slices.IndexFunc(idle, func(u *engine.Unit) bool { return t.unit() != nil && way*stackOrder(u, t.unit()) > 0 })
	t.focusOnStack(idle[max(next, 0)])
}

func (t *Table) focusOnStack(u *engine.Unit) {
	t.focusOn(u)
	t.choose(t.ablest(t.stackWith(u)))
}

// moveOn follows an order. It keeps those of the party that can do more, and else takes the nearest stack in view that waits.
func (t *Table) moveOn() {
	party, from := t.group(), t.camera.inMiddle()
	if len(party) > 0 {
		from = party[0].At
	}
	view := t.session.View()
	canDoMore := func(u *engine.Unit) bool {
		may := func(kind engine.Kind) bool { return t.session.Check(engine.Command{Kind: kind, Unit: u.ID}) == nil }
		return t.session.IsIdle(u) || may(engine.Bomb) || view.SideAt(u.At) != view.Side() && len(view.Cargo(u)) > 0 && may(engine.UnloadCargo)
	}
	if able := unitsWhere(party, canDoMore); len(able) > 0 {
		t.choose(able)
	} else {
		t.selectNearest(from)
	}
}

func (t *Table) selectNearest(from scenario.Location) {
	m := t.session.View().Map()
	if near := unitsWhere(t.idleStacks(), func(u *engine.Unit) bool { return t.inView(u.At) }); len(near) > 0 {
		t.focusOnStack(slices.MinFunc(near, func(a, b *engine.Unit) int { return cmp.Compare(m.Distance(from, a.At), m.Distance(from, b.At)) }))
	}
}

// openTurn leaves no party from the turn before, and comes back to the seat's units if the view has left them.
func (t *Table) openTurn() {
	if u := t.unit(); u != nil && t.hasStacks() {
		t.choose(t.ablest(t.stackWith(u)))
		t.camera.reveal(u.At)
	} else if !slices.ContainsFunc(t.session.View().Friends(), func(u *engine.Unit) bool { return t.inView(u.At) }) {
		t.showHome()
	}
}
