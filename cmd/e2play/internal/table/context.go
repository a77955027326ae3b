package table

import (
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/engine"
	"e2/engine/scenario"
)

// openContextMenu offers the orders of the unit at a location, or what the selected unit could do about the location.
func (t *Table) openContextMenu(at scenario.Location) {
	var items []ui.Item
	u, friends := t.unit(), t.friendsAt(at)
	if u != nil && t.hasStacks() {
		items = t.partyItems(at)
	}
	if len(friends) > 0 && (u == nil || u.At != at) {
		// The click selects these units, so what the one before could do here is kept at the foot of the menu.
		if u != nil && !t.hasStacks() {
			items = t.joinItems(u, at)
		}
		t.selectAt(at, false)
	}
	switch {
	case len(friends) > 0 && t.hasStacks():
		items = parted(items, t.orderItems())
	case u != nil && t.hasStacks():
		items = parted(items, t.items(undo, nextUnit, endTurn))
	case len(friends) > 0:
		items = parted(t.orderItems(), items)
	case u != nil:
		items = parted(t.targetItems(u, at), t.items(undo, nextUnit, endTurn))
	default:
		items = t.items(undo, nextUnit, endTurn)
	}
	t.desk.OpenMenu(t.pointer.at, parted(t.cityItems(at), items, t.sourceItems(at)))
}

func (t *Table) items(actions ...ui.Action) (items []ui.Item) {
	for _, action := range actions {
		items = append(items, t.item(action))
	}
	return items
}

// parted puts a rule between those of some groups that hold anything.
func parted(groups ...[]ui.Item) (items []ui.Item) {
	for _, group := range groups {
		if len(items) > 0 && len(group) > 0 {
			items = append(items, ui.Item{})
		}
		items = append(items, group...)
	}
	return items
}

// orderItems leaves out what the unit cannot do now.
func (t *Table) orderItems() []ui.Item {
	wait, amend := t.waitAndAmend()
	open := func(actions ...ui.Action) []ui.Item {
		return t.items(slices.DeleteFunc(actions, func(action ui.Action) bool { return !commandFor(action).shownOn(t) || !t.isOpen(action) })...)
	}
	stack := open(wholeStack)
	if stack != nil {
		stack = append(stack, t.item(nextInStack))
	}
	return parted(open(move, fire, pursue, patrol, leave), open(head, goHome, explore, wander, sentry, load, unload, bomb, sweep, disband),
		open(transit, entrench, guard, wait, amend, unorder), stack, t.items(advisor, undo))
}

// offer is an item that gives a command, and is greyed if that would be refused.
func (t *Table) offer(label string, command engine.Command) ui.Item {
	item := ui.Item{Label: label}
	if t.session.Check(command) == nil {
		item.Do = func() {
			t.selected, t.stale = command.Unit, true
			t.orderAll(command)
		}
	}
	return item
}

func (t *Table) joinItems(u *engine.Unit, at scenario.Location) []ui.Item {
	return []ui.Item{t.offer("Bring "+u.Name+" here", t.aimed(u, move, at)), t.offer("Escort by "+u.Name, t.aimed(u, pursue, at))}
}

func (t *Table) targetItems(u *engine.Unit, at scenario.Location) (items []ui.Item) {
	if t.typeOf(u).Missile != nil {
		return []ui.Item{t.offer("Launch this way", t.aimed(u, head, at))}
	}
	enemy := len(t.stage.stacks[at]) > 0
	if enemy {
		if view := t.session.View(); view.Map().Steps(view.Projected(u).At, at) == 1 {
			items = append(items, t.offer("Attack once", engine.Command{Kind: engine.Attack, Unit: u.ID, At: at}))
		}
		items = append(items, t.offer("Attack while points last", t.aimed(u, move, at)), t.offer("Pursue", t.aimed(u, pursue, at)))
	} else {
		items = append(items, t.offer("Move here", t.aimed(u, move, at)), t.offer("Patrol to here", t.aimed(u, patrol, at)))
	}
	if t.hasErrands() && !enemy {
		items = append(items, t.offer("Head this way", t.aimed(u, head, at)))
	}
	if t.typeOf(u).Fire != nil {
		items = append(items, t.offer("Fire here", t.aimed(u, fire, at)))
	}
	if enemy || t.session.Attack(u, at) != nil {
		items = append(items, ui.Item{Label: "Weigh the odds", Do: func() { t.consult(at) }})
	}
	return items
}
