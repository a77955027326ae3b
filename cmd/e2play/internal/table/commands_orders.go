package table

import (
	"fmt"
	"image"

	"e2/cmd/e2play/internal/ui"
	"e2/engine"
)

const (
	previousUnit ui.Action = "previous unit"
	nextInStack  ui.Action = "next in stack"
	wholeStack   ui.Action = "whole stack"
	dropLast     ui.Action = "drop last"
	undo         ui.Action = "undo"
	advisor      ui.Action = "advisor"
	warnOfIdle   ui.Action = "idle warning"
)

// compass gives each direction its key on the keypad, and its arrow if it has one.
var compass = []struct {
	name, arrow string
	keypad      int
	way         image.Point
}{
	{"north", "Up", 8, image.Pt(0, -1)}, {"north-east", "", 9, image.Pt(1, -1)}, {"east", "Right", 6, image.Pt(1, 0)},
	{"south-east", "", 3, image.Pt(1, 1)}, {"south", "Down", 2, image.Pt(0, 1)}, {"south-west", "", 1, image.Pt(-1, 1)},
	{"west", "Left", 4, image.Pt(-1, 0)}, {"north-west", "", 7, image.Pt(-1, -1)},
}

func init() {
	order := func(group int, b ui.Binding) Command { return Command{Binding: b, Menu: OrdersMenu, Group: group} }
	warning := order(40, bind(warnOfIdle, "Warn of idle units", "Ask before ending a turn in which units have no order"))
	warning.Do, warning.Ticked = func(t *Table) { t.setIdleWarning(!t.idleWarning) }, func(t *Table) bool { return t.idleWarning }
	Register(
		order(5, bind(undo, "Undo", "Take back an order that led to no sighting, fight or event", "Ctrl+Z")),
		order(20, bind(dropLast, "Drop last order", "Take the last order off the unit's queue", "Shift+C", "Shift+Backspace")),
		order(25, bind(wholeStack, "Whole stack", "Give the next orders to every unit of the stack", "Ctrl+A")),
		order(25, bind(advisor, "Combat advisor", "Weigh an attack or a shot without making it", "I")),
		order(28, bind(nextInStack, "Next in stack", "Select the other unit of the stack", ".")),
		order(28, bind(previousUnit, "Previous unit", "Select the unit before that has no order", "Shift+Space", "Shift+N", "Shift+Tab")),
		warning,
	)
	for _, c := range compass {
		step := bind(ui.Action("step "+c.name), "", "", ui.Key(fmt.Sprint("Num", c.keypad)))
		if c.arrow != "" {
			step.Keys = append(step.Keys, ui.Key("Ctrl+"+c.arrow))
			Register(Command{Binding: bind(ui.Action("cursor "+c.name), "", "", ui.Key("Shift+"+c.arrow)), Do: func(t *Table) { t.moveCursor(c.way) }})
		}
		Register(Command{Binding: step, Do: func(t *Table) { t.step(c.way) }})
	}
	for _, action := range []ui.Action{move, fire, pursue, patrol, leave, transit, entrench, guard, hold, delay, resume, dropLast, unorder, undo, wholeStack, advisor} {
		command := commandFor(action)
		command.Fits = func(t *Table) bool { return t.isOpen(action) }
		command.Ticked = func(t *Table) bool { return t.isOn(action) }
		Register(command)
	}
}

// repeat lets a held key keep the cursor going. It never repeats an order.
func (t *Table) repeat(keys []ui.Key) {
	for _, action := range keymap.Actions(keys) {
		for _, c := range compass {
			if t.pointer.byKey && (action == ui.Action("cursor "+c.name) || action == ui.Action("step "+c.name)) {
				t.perform(action)
			}
		}
	}
}

func (t *Table) parallel() bool { return t.session.View().Sequencing() == engine.Parallel }
