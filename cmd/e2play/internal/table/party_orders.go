package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

const (
	strike  ui.Action = "attack"
	bomb    ui.Action = "bomb"
	sweep   ui.Action = "sweep"
	disband ui.Action = "disband"
)

// classWords go by Class.
var classWords = [...]struct{ title, units string }{{"Land", "land units"}, {"Sea", "ships"}, {"Air", "aircraft"}}

func toggleClass(class scenario.Class) ui.Action { return ui.Action("with " + class.String()) }
func onlyClass(class scenario.Class) ui.Action   { return ui.Action("only " + class.String()) }

func init() {
	order := func(shown func(*Table) bool, b ui.Binding) {
		Register(Command{Binding: b, Menu: OrdersMenu, Group: 15, Shown: shown,
			Fits: func(t *Table) bool { return t.isOpen(b.Action) }, Ticked: func(t *Table) bool { return t.isOn(b.Action) }})
	}
	order((*Table).hasStacks, bind(strike, "Attack", "Attack the next location or the stack's own, even where a move would not fight", "Shift+A"))
	order(func(t *Table) bool { return t.hasType(func(kind scenario.UnitType) bool { return kind.Bombs > 0 }) },
		bind(bomb, "Bomb", "Bomb the enemy territory beneath", "Shift+O"))
	order(func(t *Table) bool { return t.hasType(func(kind scenario.UnitType) bool { return kind.Sweeps > 0 }) },
		bind(sweep, "Sweep", "Search here for hidden enemies", "Shift+W"))
	order((*Table).hasEconomy, bind(disband, "Disband…", "Give the selected units up, for no refund", "Shift+Delete"))
	for class := range scenario.Air + 1 {
		words := classWords[class]
		present := func(t *Table) bool { return len(t.ofClass(class)) > 0 }
		Register(Command{
			Binding: bind(toggleClass(class), words.title, "Take the stack's "+words.units+" along, or leave them", ui.Key(fmt.Sprint("Shift+", int(class)+1))),
			Menu:    OrdersMenu, Group: 27, Shown: (*Table).hasStacks, Enabled: present,
			Ticked: func(t *Table) bool { return t.hasInParty(t.ofClass(class)) },
			Do:     func(t *Table) { t.toggleClass(class) },
		}, Command{
			Binding: bind(onlyClass(class), "", "Select only the stack's "+words.units, ui.Key(fmt.Sprint("Ctrl+", int(class)+1))),
			Shown:   (*Table).hasStacks, Do: func(t *Table) { t.choose(t.ofClass(class)) },
		})
	}
}

func (t *Table) toggleClass(class scenario.Class) {
	if picked := unitsWhere(t.group(), func(u *engine.Unit) bool { return t.typeOf(u).Class == class }); t.hasInParty(t.ofClass(class)) {
		t.include(picked, false)
	} else {
		t.include(t.ofClass(class), true)
	}
}

// stackWords and layerWords are the labels and hints of the commands that mean something else with stacks, and in layers.
var (
	stackWords = map[ui.Action][2]string{
		move:         {"Move", "March to a location, even one that a click would select"},
		nextUnit:     {"Next stack", "Select the next stack with no order, or skip the moves being shown"},
		previousUnit: {"Previous stack", "Select the stack before that has no order"},
		wholeStack:   {"Whole stack", "Select all of the stack that can act"},
		nextInStack:  {"Next type", "Select only the stack's next type of unit"},
		unorder:      {"Clear", "Drop the selected units' orders"},
		goHome:       {"Go home", "Go to the nearest territory of your side, or land on a carrier"},
		advisor:      {"Combat advisor", "Weigh an attack or a landing without making it"},
	}
	layerWords = map[ui.Action][2]string{
		load:   {"Load", "Put troops aboard the ships at their location"},
		unload: {"Unload", "Land the troops here, and fight whoever holds the shore"},
	}
)

// binding is an action's, in the words of this game.
func (t *Table) binding(action ui.Action) ui.Binding {
	b := keymap.Of(action)
	if words, differs := stackWords[action]; differs && t.hasStacks() {
		b.Label, b.Hint = words[0], words[1]
	} else if words, differs := layerWords[action]; differs && t.technology().HasLayers() {
		b.Label, b.Hint = words[0], words[1]
	} else if action == production && t.hasEconomy() {
		b.Label, b.Hint = "Buy…", "Buy units, factories and guns in the nearest territory"
	}
	if hint, differs := guestHints[action]; differs && t.guest != nil {
		b.Hint = hint
	}
	return b
}

// omits tells the commands that a game with stacks has no use for, or that would scatter a stack.
func (t *Table) omits(action ui.Action) bool {
	if !t.hasStacks() {
		return false
	}
	switch action {
	case head, wander, patrol, pursue, delay, dropLast:
		return true
	case fire:
		return !t.hasType(func(kind scenario.UnitType) bool { return kind.Fire != nil })
	case transit, entrench:
		return !t.hasType(func(kind scenario.UnitType) bool { return kind.HasMode(modeOrders[action]) })
	case flightPath:
		return !t.hasType(func(kind scenario.UnitType) bool { return kind.Fuel != nil })
	case leave:
		return len(t.stage.exits) == 0
	}
	return false
}

// partyCommand is the one command that an action with no location gives the whole party.
func (t *Table) partyCommand(action ui.Action) engine.Command {
	if action == load && t.technology().HasLayers() {
		return t.session.Loading(t.group(), t.stackWith(t.unit()))
	}
	return session.Joint(t.group(), t.plainOrder(t.unit(), action))
}

// isJoint tells the actions that a party takes as one, and for which it is enough that some of it are able.
func (t *Table) isJoint(action ui.Action) bool {
	return action == bomb || action == sweep || action == disband || (action == load || action == unload) && t.technology().HasLayers()
}

// whyNot explains a dimmed button, in a game with stacks.
func (t *Table) whyNot(action ui.Action) string {
	switch {
	case t.waiting():
		return "It is not your turn."
	case action == undo:
		return "An order stands once it has led to a sighting, a fight or an event."
	case action == production:
		return "You have no territory."
	case t.unit() == nil:
		return "No stack is selected."
	case action == unorder:
		return "They have no orders."
	case t.isJoint(action):
		if err := t.session.Check(t.partyCommand(action)); err != nil {
			return sentence(t.collectively(err))
		}
	}
	return "They have no movement points left."
}

// collectively words a refusal that names the first of a party, but is of them all.
func (t *Table) collectively(refusal error) error {
	for _, u := range t.stackWith(t.unit()) {
		if reason, names := strings.CutPrefix(refusal.Error(), u.Name+" "); names && len(t.group()) > 1 && !strings.HasPrefix(reason, "must") {
			return errors.New("the selection " + reason)
		}
	}
	return refusal
}

// orderParty gives one command to the party, which then stays selected wherever it has gone.
func (t *Table) orderParty(command engine.Command) (given bool) {
	var ids []scenario.UnitID
	for _, u := range engine.Movers(t.group()) {
		ids = append(ids, u.ID)
	}
	if !t.order(command) {
		return false
	}
	var left []*engine.Unit
	for _, id := range ids {
		if u, known := t.session.View().Unit(id); known {
			left = append(left, u)
		}
	}
	if command.Kind == engine.LoadCargo {
		hull, _ := t.session.View().Unit(command.Unit)
		left = append(unitsWhere(left, func(u *engine.Unit) bool { return u != hull && t.typeOf(u).Class == t.typeOf(hull).Class }), hull)
	}
	t.choose(left)
	return true
}

// actJointly asks first before what cannot be taken back and was not pointed at: disbanding, and an assault.
func (t *Table) actJointly(action ui.Action) {
	command, party := t.partyCommand(action), t.group()
	revision := t.session.Revision()
	give := func() {
		// A reload or a time limit may have changed the game while the question stood. A guest's changes with
		// each move of a fellow commander, and the question goes when the turn does.
		if t.stale = true; revision == t.session.Revision() || t.guest != nil {
			t.orderParty(command)
		}
	}
	if err := t.session.Check(command); err != nil {
		t.notes.say(t.now, ui.Bad, sentence(t.collectively(err)))
	} else if action == disband {
		t.desk.Confirm("Disband?", t.muster(party)+" will leave the game. Nothing is refunded.", "Disband", give)
	} else if odds := t.session.Assault(party, party[0].At); action == unload && odds != nil {
		t.desk.Open(&ui.Dialog{
			Title: "Assault on " + t.session.Spot(party[0].At), Width: 620, Content: t.clashReport(odds),
			Buttons: []ui.Choice{{Label: "Stay aboard", Key: "Esc"}, {Label: "Land", Key: "Enter", Look: ui.Foremost, Do: give}},
		})
	} else {
		give()
	}
}

// partyRows are the toolbar of a game with stacks.
func (t *Table) partyRows() [][]ui.Action {
	rows := [][]ui.Action{{move, strike, load, unload, bomb, sweep, goHome, disband}, {hold, guard, unorder, production, research, showCycle, advisor, undo},
		{fire, transit, entrench, explore, flightPath, leave}}
	for i := range rows {
		rows[i] = slices.DeleteFunc(rows[i], func(action ui.Action) bool { return !commandFor(action).shownOn(t) })
	}
	return slices.DeleteFunc(rows, func(row []ui.Action) bool { return len(row) == 0 })
}

// partyItems are what the party could do about a location, for the context menu.
func (t *Table) partyItems(at scenario.Location) (items []ui.Item) {
	party, view := t.group(), t.session.View()
	offer := func(label string, kind engine.Kind) {
		command, item := session.Joint(party, engine.Command{Kind: kind, At: at}), ui.Item{Label: label}
		if t.session.Check(command) == nil {
			item.Do = func() {
				t.choose(party)
				t.orderParty(command)
			}
		}
		items = append(items, item)
	}
	enemy := len(view.Defenders(view.Side(), at)) > 0
	if enemy && view.Map().Steps(party[0].At, at) <= 1 {
		offer("Attack once", engine.Attack)
	}
	switch {
	case at == party[0].At:
	case view.IsOpposed(engine.Movers(party), at):
		offer("Attack while points last", engine.Move)
	default:
		offer("Move here: "+t.muster(party), engine.Move)
	}
	if enemy {
		items = append(items, ui.Item{Label: "Weigh the odds", Do: func() {
			t.choose(party)
			t.consult(at)
		}})
	}
	return items
}
