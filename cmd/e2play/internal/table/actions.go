package table

import (
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

const (
	move     ui.Action = "move"
	fire     ui.Action = "fire"
	pursue   ui.Action = "pursue"
	patrol   ui.Action = "patrol"
	transit  ui.Action = "transit"
	entrench ui.Action = "entrench"
	guard    ui.Action = "guard"
	hold     ui.Action = "hold"
	delay    ui.Action = "delay"
	resume   ui.Action = "resume"
	leave    ui.Action = "leave"
	unorder  ui.Action = "clear"
	nextUnit ui.Action = "next unit"
	endTurn  ui.Action = "end turn"

	confirm      ui.Action = "confirm"
	cancel       ui.Action = "cancel"
	pause        ui.Action = "pause"
	changePace   ui.Action = "pace"
	showControl  ui.Action = "control"
	showPlans    ui.Action = "plans"
	showBriefing ui.Action = "briefing"
	showLog      ui.Action = "log"
	showHelp     ui.Action = "help"
	showProblems ui.Action = "problems"
	dismissCards ui.Action = "dismiss"
	saveGame     ui.Action = "save"

	zoomIn      ui.Action = "zoom in"
	zoomOut     ui.Action = "zoom out"
	wholeMap    ui.Action = "whole map"
	scrollLeft  ui.Action = "left"
	scrollRight ui.Action = "right"
	scrollUp    ui.Action = "up"
	scrollDown  ui.Action = "down"
)

func bind(action ui.Action, label, hint string, keys ...ui.Key) ui.Binding {
	return ui.Binding{Action: action, Keys: keys, Label: label, Hint: hint}
}

// keymap feeds the keys, the buttons and the help sheet alike. A binding with no hint is left off the sheet.
var keymap = ui.Keymap{
	bind(move, "Move", "March to a location: join a stack, or attack while points last", "M"),
	bind(fire, "Fire", "Shoot at a location within range", "F"),
	bind(pursue, "Pursue", "Hunt an enemy, or escort a friend", "U"),
	bind(patrol, "Patrol", "Go round some locations again and again", "P"),
	bind(transit, "Transit", "Change to transit mode, or back", "T"),
	bind(entrench, "Dig in", "Change to entrenched mode, or back", "D"),
	bind(guard, "Guard", "Stay here until given another order", "G"),
	bind(hold, "Hold", "Stay here for this turn (sequential play)", "H"),
	bind(delay, "Delay", "Wait for one movement point (parallel play)", "W"),
	bind(resume, "Resume", "Go on with the standing order now (sequential play)", "R"),
	bind(leave, "Leave", "March off the map by the nearest exit", "V"),
	bind(unorder, "Clear", "Drop the unit's orders", "C", "Backspace", "Delete"),
	bind(nextUnit, "Next unit", "Select the next unit with no order, or skip the moves being shown", "Space", "N", "Tab"),
	bind(endTurn, "End turn", "Finish your orders", "E"),
	bind(confirm, "Confirm", "Close a sheet, or finish a patrol's corners", "Enter"),
	bind(cancel, "Cancel", "Close what is open, or drop the tool or the selection", "Esc"),
	bind(pause, "Pause", "Stop the computer, or let it go on", "Z"),
	bind(changePace, "Pace", "How fast moves are shown", "A"),
	bind(showControl, "Control", "Show which force controls the land", "O"),
	bind(showPlans, "Plans", "Show what the scenario asks of your units", "K"),
	bind(showBriefing, "Briefing", "The situation, the objectives and the ending", "B"),
	bind(showProblems, "Errors", "Show or hide the errors of a broken save", "X"),
	bind(saveGame, "Save", "Write the game to an .e2save file", "S"),
	bind(quieter, "Quieter", "Turn the sound down", "["),
	bind(louder, "Louder", "Turn the sound up", "]"),
	bind(mute, "Mute", "Turn all sound off or on", "Q"),
	bind(muteMusic, "Music", "Turn the music off or on", "J"),
	bind(showHelp, "Help", "The mouse and the keys", "F1"),
	bind(zoomIn, "Zoom in", "Zoom in", "+", "="),
	bind(zoomOut, "Zoom out", "Zoom out", "-"),
	bind(wholeMap, "Whole map", "Zoom to fit the map", "Home"),
	bind(scrollLeft, "", "", "Left"),
	bind(scrollRight, "", "", "Right"),
	bind(scrollUp, "", "", "Up"),
	bind(scrollDown, "", "", "Down"),
}

func (t *Table) perform(action ui.Action) {
	t.stale = true
	switch {
	case t.run(action):
	case action == quieter, action == louder, action == mute, action == muteMusic:
		t.adjustSound(action)
	case action == showProblems:
		t.notes.problemsHidden = !t.notes.problemsHidden
	case action == cancel && t.showsProblems():
		t.notes.problemsHidden = true
	case t.sheet != nil:
		t.performOnSheet(action)
	default:
		t.performOnMap(action)
	}
}

func (t *Table) performOnSheet(action ui.Action) {
	if action == confirm || action == cancel || action == nextUnit {
		t.sheet = nil
	}
}

func (t *Table) performOnMap(action ui.Action) {
	switch action {
	case cancel:
		t.cancel()
	case dismissCards:
		t.notes.cards = nil
	case pause:
		t.paused = !t.paused
	case changePace:
		t.nextPace()
	case showBriefing:
		t.Brief()
	case zoomIn:
		t.camera.zoomAbout(t.camera.middle(), +1)
	case zoomOut:
		t.camera.zoomAbout(t.camera.middle(), -1)
	case wholeMap:
		t.camera.fit(0)
	default:
		t.command(action)
	}
}

func (t *Table) cancel() {
	switch {
	case t.tool != "" || t.pointer.byKey:
		t.pickTool("")
		t.pointer.byKey = false
	case len(t.notes.cards) > 0 || t.notes.statement:
		t.notes.cards, t.notes.statement = nil, false
	default:
		t.selected = 0
	}
}

// scrollSpeed is in pixels a second, on an ordinary screen.
const scrollSpeed = 900

var scrollDirections = map[ui.Action]draw.Point{scrollLeft: {X: -1}, scrollRight: {X: 1}, scrollUp: {Y: -1}, scrollDown: {Y: 1}}

func (t *Table) scroll(held ui.Action, elapsed time.Duration) {
	direction, scrolls := scrollDirections[held]
	if !scrolls {
		return
	}
	by := direction.Times(float64(t.canvas.Px(scrollSpeed)) * elapsed.Seconds())
	if t.stale = true; t.sheet != nil {
		t.sheet.Scroll += by.Round().Y
	} else {
		t.camera.pan(by)
	}
}

func (t *Table) pickTool(tool ui.Action) { t.tool, t.corners = tool, nil }
