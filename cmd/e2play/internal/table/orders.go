package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"e2/cmd/e2play/internal/ui"
	"e2/engine"
	"e2/engine/scenario"
)

// unit is the selected unit, or nil.
func (t *Table) unit() *engine.Unit {
	view := t.session.View()
	if u, known := view.Unit(t.selected); known && view.SideOf(u) == view.Side() {
		return u
	}
	return nil
}

func (t *Table) friendsAt(at scenario.Location) (friends []scenario.UnitID) {
	if view := t.session.View(); view.Map().Contains(at) {
		for u := range view.Stack(at) {
			if view.SideOf(u) == view.Side() {
				friends = append(friends, u.ID)
			}
		}
	}
	return friends
}

// selectAt tells whether one of the side's units is at a location. If the selected one is, cycle takes the next.
func (t *Table) selectAt(at scenario.Location, cycle bool) bool {
	friends := t.friendsAt(at)
	if i := slices.Index(friends, t.selected); len(friends) > 0 && (i < 0 || cycle) {
		t.selected = friends[(i+1)%len(friends)]
	}
	return len(friends) > 0
}

func (t *Table) selectNext() {
	idle, friends := t.session.Idle(), t.session.View().Friends()
	if len(idle) == 0 {
		t.notes.say(t.now, ui.Text, "Every unit has its orders. Press E to end the turn.")
		return
	}
	later := map[*engine.Unit]bool{}
	for _, u := range friends[slices.Index(friends, t.unit())+1:] {
		later[u] = true
	}
	next := idle[max(slices.IndexFunc(idle, func(u *engine.Unit) bool { return later[u] }), 0)]
	t.selected = next.ID
	t.pickTool("")
	t.camera.reveal(next.At)
}

// intent is the command that the location pointed at would give, by a click or by the end of a drag.
func (t *Table) intent() (command engine.Command, meant bool) {
	u, at := t.unit(), t.pointer.over
	if u == nil || at == scenario.Nowhere || !t.session.YourTurn() {
		return command, false
	}
	command = engine.Command{Kind: engine.Move, Unit: u.ID, At: at}
	switch t.tool {
	case move:
	case fire:
		command = t.session.Aim(u, at)
	case pursue:
		command.Kind = engine.Pursue
		for other := range t.session.View().Stack(at) {
			if command.Target == 0 && other.ID != u.ID {
				command.Target = other.ID
			}
		}
	case patrol:
		command = engine.Command{Kind: engine.Patrol, Unit: u.ID, Route: slices.Compact(append(slices.Clone(t.corners), at))}
	default:
		return t.session.Approach(u, at), at != u.At && (t.pointer.gesture == draggingUnit || len(t.friendsAt(at)) == 0)
	}
	return command, true
}

func (t *Table) click(at scenario.Location) {
	command, meant := t.intent()
	switch {
	case !meant:
		t.selectAt(at, true)
	case t.tool == patrol && len(command.Route) > len(t.corners) && t.session.Check(command) == nil:
		t.corners = command.Route
	default:
		t.order(command)
	}
}

// command is for the actions that concern the selected unit or the turn.
func (t *Table) command(action ui.Action) {
	u := t.unit()
	switch {
	case action == nextUnit && (t.stage.busy() || !t.session.YourTurn()):
		t.stage.hurried = true
	case action == nextUnit:
		t.selectNext()
	case action == endTurn && t.stage.busy() && t.stage.othersMoving:
		// The turn being shown is not the one that the key would end.
		t.stage.hurried = true
	case action == endTurn:
		if t.order(engine.Command{Kind: engine.EndTurn}) {
			t.notes.cards = nil
		}
	case (action == confirm || action == patrol) && len(t.corners) > 0:
		t.order(engine.Command{Kind: engine.Patrol, Unit: t.selected, Route: t.corners})
	case !isTool(action) && action != leave && plainOrders[action] == 0:
	case u == nil:
		t.notes.say(t.now, ui.Text, "Select one of your units first.")
	case action == leave:
		t.marchOff(u)
	case action == t.tool:
		t.pickTool("")
	case action == fire && t.typeOf(u).Fire == nil:
		t.order(t.session.Aim(u, u.At)) // for the refusal's words
	case isTool(action):
		t.pickTool(action)
	case t.order(t.plainOrder(u, action)) && (action == hold || action == guard):
		t.selectNext()
	}
}

func (t *Table) marchOff(u *engine.Unit) {
	if command, err := t.session.MarchOff(u); err != nil {
		t.notes.say(t.now, ui.Bad, sentence(err))
	} else {
		t.order(command)
	}
}

// isTool tells the orders that wait for a location to be clicked.
func isTool(action ui.Action) bool {
	return action == move || action == fire || action == pursue || action == patrol
}

var plainOrders = map[ui.Action]engine.Kind{
	transit: engine.ChangeMode, entrench: engine.ChangeMode, guard: engine.Guard, hold: engine.Hold, delay: engine.Delay,
	resume: engine.Resume, unorder: engine.Clear,
}

var modeOrders = map[ui.Action]scenario.Mode{transit: scenario.InTransit, entrench: scenario.Entrenched}

// plainOrder makes a mode's key lead back to standard from that mode.
func (t *Table) plainOrder(u *engine.Unit, action ui.Action) engine.Command {
	command := engine.Command{Kind: plainOrders[action], Unit: u.ID}
	if t.session.View().Projected(u).Mode != modeOrders[action] {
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
	if err := t.session.Order(command); err != nil {
		t.notes.say(t.now, ui.Bad, sentence(err))
		return false
	}
	t.notes.toast = note{}
	t.pickTool("")
	t.stage.othersMoving = command.Kind == engine.EndTurn
	t.stage.enqueue(t.session.TakeNews(), t.now)
	return true
}

func sentence(err error) string { return capitalized(err.Error()) + "." }

func capitalized(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
