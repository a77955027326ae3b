package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// intent is the command that the location pointed at would give, by a click or by the end of a drag.
func (t *Table) intent() (command engine.Command, meant bool) {
	u, at := t.unit(), t.pointer.over
	if u == nil || at == scenario.Nowhere() || !t.session.YourTurn() || t.tool == advisor || t.tool == flightPath {
		return command, false
	}
	selects := (len(t.friendsAt(at)) > 0 || t.session.Directs(at)) && t.boards(u, at) == nil
	if t.hasStacks() && selects {
		// An empty territory within reach is more likely a goal than a place to buy in.
		selects = !t.pointer.shifted && (len(t.friendsAt(at)) > 0 || t.stage.busy() || !t.advice.reach[at])
	}
	return t.aimed(u, t.tool, at), t.tool != "" || at != u.At && (t.pointer.gesture == draggingUnit || !selects)
}

// aimed is the command that a tool gives at a location. With no tool it is the one most likely meant.
func (t *Table) aimed(u *engine.Unit, tool ui.Action, at scenario.Location) engine.Command {
	switch tool {
	case move:
		return engine.Command{Kind: engine.Move, Unit: u.ID, At: at}
	case strike:
		return engine.Command{Kind: engine.Attack, Unit: u.ID, At: at}
	case head:
		return t.session.Heading(u, at)
	case fire:
		return t.session.Aim(u, at)
	case pursue:
		command := engine.Command{Kind: engine.Pursue, Unit: u.ID, At: at}
		for other := range t.session.View().Stack(at) {
			if command.Target == 0 && other.ID != u.ID && other.Carrier == 0 {
				command.Target = other.ID
			}
		}
		return command
	case patrol:
		return engine.Command{Kind: engine.Patrol, Unit: u.ID, Route: slices.Compact(append(slices.Clone(t.corners), at))}
	}
	if t.hasStacks() {
		return t.session.JointApproach(t.party(u), at)
	}
	return t.session.Approach(u, at)
}

func (t *Table) click(at scenario.Location) {
	command, meant := t.intent()
	switch friends := t.friendsAt(at); {
	case t.tool == flightPath:
		t.order(engine.Command{Kind: engine.FlightPath, At: t.airfield, Route: []scenario.Location{at}})
	case !meant && t.tool == "" && t.hasStacks() && len(friends) > 0:
		t.clickStack(at)
	case !meant && t.tool == advisor && t.hasStacks() && t.unit() != nil && t.opinions(t.unit(), at) != nil:
		t.consult(at)
	case !meant && t.tool == "" && t.session.Directs(at) && (len(friends) == 0 || friends[len(friends)-1] == t.selected):
		t.selectAt(at, true)
		t.clickCity(at)
	case !meant:
		if !t.selectAt(at, true) && t.tool == advisor {
			t.consult(at)
		}
	case t.tool == "" && t.typeOf(t.unit()).Missile != nil && t.session.Check(command) == nil:
		t.pickTool(head) // a stray click must not launch it
	case t.tool == patrol && len(command.Route) > len(t.corners) && t.session.Check(command) == nil:
		t.corners = command.Route
	default:
		t.orderAll(command)
	}
}

// command is for the actions that concern the selected unit or the turn.
func (t *Table) command(action ui.Action) {
	u := t.unit()
	switch {
	case action == nextUnit && (t.stage.busy() && !t.stage.alongside || !t.session.YourTurn()):
		t.stage.hurried = true
	case action == nextUnit, action == previousUnit:
		t.selectIdle(action == previousUnit)
	case action == endTurn && t.stage.busy() && t.stage.othersMoving:
		// The turn being shown is not the one that the key would end.
		t.stage.hurried = true
	case action == endTurn:
		t.askToEndTurn()
	case action == undo:
		t.undo()
	case action == confirm && t.pointer.byKey:
		t.click(t.pointer.over)
	case (action == confirm || action == patrol) && len(t.corners) > 0:
		t.orderAll(engine.Command{Kind: engine.Patrol, Unit: t.selected, Route: t.corners})
	case !isTool(action) && action != leave && action != wholeStack && action != nextInStack && plainOrders[action] == 0:
	case u == nil:
		t.notes.say(t.now, ui.Text, "Select one of your units first.")
	case action == nextInStack && t.hasStacks():
		t.selectNextRank()
	case action == wholeStack && t.hasStacks():
		t.choose(t.ablest(t.stackWith(u)))
	case t.isJoint(action):
		t.actJointly(action)
	case action == nextInStack:
		t.selectAt(u.At, true)
	case action == wholeStack:
		t.toggleStack(u)
	case action == unload:
		t.wakeCargo(u)
	case action == leave:
		t.marchOff(u)
	case action == t.tool:
		t.pickTool("")
	case action == fire && !slices.ContainsFunc(t.group(), func(u *engine.Unit) bool { return t.typeOf(u).Fire != nil }):
		t.order(t.session.Aim(u, u.At)) // for the refusal's words
	case isTool(action):
		t.pickTool(action)
	case (action == dropLast || action == unorder) && !t.isOpen(action) && t.session.Check(t.plainOrder(u, action)) == nil:
		t.notes.say(t.now, ui.Text, u.Name+" has no orders.")
	case t.orderEach(func(u *engine.Unit) engine.Command { return t.plainOrder(u, action) }) && (action == hold || action == guard):
		t.selectNext()
	}
}

func (t *Table) toggleStack(u *engine.Unit) {
	switch {
	case len(t.group()) > 1:
		t.stacked = 0
	case len(t.friendsAt(u.At)) > 1:
		t.stacked = u.ID
	default:
		t.notes.say(t.now, ui.Text, u.Name+" stands alone.")
	}
}

func (t *Table) endTurn() {
	if t.order(engine.Command{Kind: engine.EndTurn}) {
		t.notes.cards, t.pointer.byKey = nil, false
	}
}

// undo first takes back the corners of a patrol that is being laid out.
func (t *Table) undo() {
	if len(t.corners) > 0 {
		t.corners = t.corners[:len(t.corners)-1]
		return
	}
	if t.session.CanUndo() {
		t.catchUp()
	}
	id, err := t.session.Undo()
	if err != nil {
		t.notes.say(t.now, ui.Text, sentence(err))
		return
	}
	t.catchUp()
	if u, known := t.session.View().Unit(id); known {
		t.focusOn(u)
		t.notes.say(t.now, ui.Text, "The order is taken back.")
	}
}

// orderAll gives the selected unit's command to its whole group.
func (t *Table) orderAll(command engine.Command) (given bool) {
	return t.orderEach(func(u *engine.Unit) engine.Command {
		command.Unit = u.ID
		return command
	})
}

// orderEach orders the units of the group in turn, as one step to undo. One that refuses does not stop the others.
func (t *Table) orderEach(commandFor func(*engine.Unit) engine.Command) (given bool) {
	if party := t.group(); t.hasStacks() && len(party) > 0 {
		joint := session.Joint(party, commandFor(party[0]))
		if _, err := t.session.View().Party(joint); err == nil {
			return t.orderParty(joint)
		} else if joint.Kind == engine.Resume {
			return t.orderParty(commandFor(party[0])) // those that share its order go along
		}
	}
	var commands []engine.Command
	for _, u := range t.group() {
		commands = append(commands, commandFor(u))
	}
	var refusal note
	t.session.Together(func() {
		for _, command := range commands {
			if t.order(command) {
				given = true
			} else {
				refusal = t.notes.toast
			}
		}
	})
	t.notes.toast = refusal
	return given
}

func (t *Table) marchOff(u *engine.Unit) {
	if command, err := t.session.MarchOff(u); err != nil {
		t.notes.say(t.now, ui.Bad, sentence(err))
	} else {
		t.orderAll(command)
	}
}

// isTool tells the orders that wait for a location to be clicked.
func isTool(action ui.Action) bool {
	return action == move || action == fire || action == pursue || action == patrol || action == advisor || action == head || action == strike
}

var plainOrders = map[ui.Action]engine.Kind{
	transit: engine.ChangeMode, entrench: engine.ChangeMode, guard: engine.Guard, hold: engine.Hold, delay: engine.Delay,
	resume: engine.Resume, unorder: engine.Clear, dropLast: engine.Clear,
	goHome: engine.GoHome, wander: engine.Wander, explore: engine.Explore, sentry: engine.Sentry, load: engine.LoadCargo, unload: engine.UnloadCargo,
	bomb: engine.Bomb, sweep: engine.Sweep, disband: engine.Disband,
}

var modeOrders = map[ui.Action]scenario.Mode{transit: scenario.InTransit, entrench: scenario.Entrenched}

// plainOrder makes a mode's key lead back to standard from that mode. A stack goes by its selected unit.
func (t *Table) plainOrder(u *engine.Unit, action ui.Action) engine.Command {
	command := engine.Command{Kind: plainOrders[action], Unit: u.ID}
	if action == dropLast {
		command.Keep = max(len(u.Orders)-1, 0)
	}
	if t.session.View().Projected(t.unit()).Mode != modeOrders[action] {
		command.Mode = modeOrders[action]
	}
	return command
}

func (t *Table) typeOf(u *engine.Unit) *scenario.UnitType {
	return &t.session.View().Scenario().Technology.Types[u.Type]
}

// order gives a command, or says why not. Moves still being shown are cut short, so they never hold up the player.
func (t *Table) order(command engine.Command) (given bool) {
	if t.session.YourTurn() {
		t.catchUp()
	}
	carrier := command.Unit
	if u, known := t.session.View().Unit(command.Unit); known && u.Carrier != 0 {
		carrier = u.Carrier
	}
	if err := t.session.Order(command); err != nil {
		t.notes.say(t.now, ui.Bad, sentence(err))
		return false
	}
	t.notes.toast, t.notes.statement = note{}, false
	t.pickTool("")
	t.agenda.advance, t.agenda.carrier = command.Unit != 0 && command.Kind != engine.Clear, carrier
	t.stage.othersMoving, t.stage.alongside = command.Kind == engine.EndTurn, false
	t.guest.ordered(t)
	t.stage.enqueue(t.session.TakeNews(), t.now)
	return true
}

func sentence(err error) string { return capitalized(err.Error()) + "." }

func capitalized(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
