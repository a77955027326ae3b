package table

import (
	"fmt"
	"slices"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
)

const (
	liftFog        ui.Action = "lift fog"
	playNextSide   ui.Action = "play next side"
	standInOnce    ui.Action = "stand in once"
	standInOn      ui.Action = "stand in"
	listFindings   ui.Action = "findings"
	showPins       ui.Action = "pins"
	showLastReload ui.Action = "last reload"
	openSource     ui.Action = "open source"
	listSources    ui.Action = "list sources"
	chooseEditor   ui.Action = "choose editor"
	saveTest       ui.Action = "save test"
)

// designer is what the table keeps for a game that runs from source.
type designer struct {
	// findings are the session's, as of the last save.
	findings   []session.Finding
	pinsHidden bool
	// reloaded is the last good reload, or nil.
	reloaded *session.Outcome
	// dialog is the list that was last opened.
	dialog *ui.Dialog
	editor string
	// editing tells how the editor that was last started has ended.
	editing <-chan error
}

// carryLabels are laid out like session.CarryNames.
var carryLabels = []string{"Keep the position", "Replay the orders", "Restart"}

func init() {
	tool := func(group int, binding ui.Binding, do func(*Table), enabled, ticked func(*Table) bool) {
		Register(Command{Binding: binding, Menu: DesignMenu, Group: group, Shown: fromSource, Do: do, Enabled: enabled, Ticked: ticked})
	}
	playing := func(t *Table) bool { return !t.session.Watching() && !t.session.View().Over() }
	tool(10, bind(liftFog, "See through the fog", "Design: show every unit, or stop doing so", "F9"), (*Table).liftFog, nil,
		func(t *Table) bool { return t.session.Fogless() })
	tool(10, bind(playNextSide, "Play the next side", "Design: take the next side, and leave this one to the computer", "Shift+F9"), (*Table).playNextSide, nil, nil)
	tool(10, bind(standInOnce, "Let the computer play a turn", "Design: the computer plays your side for a turn; again to take it back", "F10"),
		func(t *Table) { t.standIn(t.session.StandInForTurn) }, playing, nil)
	tool(10, bind(standInOn, "Let the computer play on", "Design: the computer plays your side until you take it back", "Shift+F10"),
		func(t *Table) { t.standIn(t.session.StandIn) }, playing, func(t *Table) bool { return t.session.StandingIn() })
	for i, label := range []string{"keep the position", "replay the orders", "restart"} {
		way := session.Carry(i)
		tool(30, bind(ui.Action("on reload "+session.CarryNames[way]), "On reload, "+label, ""), func(t *Table) { t.chooseOnReload(way) }, nil,
			func(t *Table) bool { return t.session.OnReload() == way })
	}
	tool(30, bind(showLastReload, "The last reload…", "Design: all that the last edit changed", "Shift+F11"), (*Table).showLastReload,
		func(t *Table) bool { return t.designer.reloaded != nil }, nil)
	tool(40, bind(listFindings, "Warnings and errors…", "Design: list the warnings and errors", "F11"), (*Table).listFindings, nil, nil)
	tool(40, bind(showPins, "Pin them on the map", ""), func(t *Table) { t.designer.pinsHidden = !t.designer.pinsHidden }, nil,
		func(t *Table) bool { return !t.designer.pinsHidden })
	tool(50, bind(openSource, "Open the source line", "Design: edit the line of what is pointed at, or of the selected unit", "F12"), (*Table).openSource, nil, nil)
	tool(50, bind(listSources, "Choose a source line…", "Design: choose among the lines of all that is at a location", "Shift+F12"), (*Table).listSources, nil, nil)
	tool(50, bind(chooseEditor, "Editor…", ""), (*Table).chooseEditor, nil, nil)
	tool(60, bind(saveTest, "Save the moves as a test", "Design: write the moves so far as a test beside the source", "Ctrl+F12"), (*Table).saveTest, nil, nil)
}

func fromSource(t *Table) bool { return t.session.FromSource() }

// preferDesign takes the designer's standing choices. A built file has no menu in which to change them.
func (t *Table) preferDesign(p store.Preferences) {
	if t.designer.editor = p.Editor; fromSource(t) {
		t.session.SetOnReload(session.Carry(max(slices.Index(session.CarryNames, p.OnReload), 0)))
	}
}

func (t *Table) chooseOnReload(way session.Carry) {
	t.session.SetOnReload(way)
	t.remember(func(p *store.Preferences) { p.OnReload = session.CarryNames[way] })
}

func (t *Table) liftFog() {
	t.session.LiftFog(!t.session.Fogless())
	t.catchUp()
}

func (t *Table) playNextSide() {
	view := t.session.View()
	seats := view.Seats()
	next := (view.Seat() + 1) % len(seats)
	for view.Scenario().Sides[seats[next].Side].Neutral {
		next = (next + 1) % len(seats)
	}
	t.session.PlaySeat(next)
	t.selected, t.notes.cards = 0, nil
	t.resetStage()
	t.pickTool("")
	t.selectFirst()
	t.notes.say(t.now, ui.Good, "You now play "+seats[next].Title+".")
}

// standIn starts the stand-in, or takes the side back from one that is playing.
func (t *Table) standIn(start func()) {
	if t.pickTool(""); t.session.StandingIn() {
		t.session.TakeBack()
		t.notes.say(t.now, ui.Good, "The side is yours again.")
		return
	}
	t.paused, t.agenda.delegated = false, true
	start()
}

func (t *Table) saveTest() {
	path, rerun, err := t.session.SaveTest()
	if err != nil {
		t.desk.Tell("No test was saved", capitalized(err.Error())+".")
		return
	}
	text := fmt.Sprintf("The moves so far, and the position that they reach, are in %s. Run it with e2c test.", path)
	if rerun != nil && rerun.Difference != nil {
		text += fmt.Sprintf("\n\nThe scenario was edited during this game. The test gives the same orders under the present rules, "+
			"so from turn %d on it is not the game on the screen.", rerun.Difference.Turn)
	}
	t.desk.Open(&ui.Dialog{Title: "Saved as a test", Text: text, Buttons: []ui.Choice{
		{Label: "Open it", Do: func() { t.edit(startOf(path)) }}, {Label: "Close", Look: ui.Foremost},
	}})
}

// topOfCards leaves room for drawDesignStatus or drawCompany.
func (t *Table) topOfCards(c *ui.Canvas) int {
	if t.guest != nil || fromSource(t) && (t.session.Fogless() || t.session.StandingIn() || len(t.designer.findings) > 0) {
		return t.camera.area.Min.Y + c.Px(36)
	}
	return t.camera.area.Min.Y
}

// drawDesignStatus reminds the designer, in a corner of the map, of the tools that are on and of what is wrong.
func (t *Table) drawDesignStatus(c *ui.Canvas) {
	if !fromSource(t) {
		return
	}
	r := t.camera.area.Inset(c.Px(10))
	r.Max.Y = r.Min.Y + c.Px(26)
	chip := func(action ui.Action, label string) {
		binding := keymap.Of(action)
		binding.Label = label
		r.Max.X = r.Min.X + c.ButtonWidth(binding)
		c.Button(r, binding, ui.On)
		r.Min.X = r.Max.X + c.Px(6)
	}
	if t.session.Fogless() {
		chip(liftFog, "No fog")
	}
	if t.session.StandingIn() {
		chip(standInOnce, "Take your side back")
	}
	if len(t.designer.findings) > 0 {
		chip(listFindings, t.countFindings())
	}
}
