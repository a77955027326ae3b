package table

import (
	"bytes"
	"image"
	"os"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/engine"
)

func (t *Table) ordersOf(u *engine.Unit) string {
	var orders []string
	for _, order := range u.Orders {
		orders = append(orders, t.wordsFor(u, order))
	}
	return strings.Join(orders, ", ")
}

func (p *player) expectOrders(name, want string) {
	p.Helper()
	if got := p.ordersOf(p.named(name)); got != want {
		p.Fatalf("%s has the orders %q, not %q", name, got, want)
	}
}

// strike presses keys one by one, and waits for what each brings.
func (p *player) strike(keys ...ui.Key) {
	for _, key := range keys {
		p.press(key)
		p.wait()
	}
}

func (p *player) clickLabel(label string) {
	p.Helper()
	r, found := p.desk.Find(label)
	if !found {
		p.Fatalf("nothing is labelled %q", label)
	}
	p.input.Cursor = r.Min.Add(r.Size().Div(2))
	p.clickHere()
	p.wait()
}

func (p *player) pickAt(at, label string) {
	p.Helper()
	p.hover(at)
	p.input.Secondary = ui.Button{Pressed: true, Released: true}
	p.tick()
	p.clickLabel(label)
}

func TestOrdersFromTheContextMenu(t *testing.T) {
	p := sit(t, engine.Parallel)
	p.pickAt("C-3", "Move here")
	p.pickAt("D-3", "Attack once")
	p.pickAt("D-3", "Pursue")
	p.pickAt("B-5", "Escort by Van")
	p.expectOrders("Van", "Move to C-3, Attack D-3, Pursue Picket, Escort Battery")
	p.pickAt("B-5", "Delay")
	p.pickAt("D-3", "Fire here")
	p.pickAt("A-1", "Patrol to here")
	p.expectOrders("Battery", "Delay, Fire on Picket, Patrol to A-1")
	p.pickAt("B-5", "Drop last order")
	p.expectOrders("Battery", "Delay, Fire on Picket")
	p.clickButton(unorder)
	p.expectOrders("Battery", "")
	p.clickButton(undo)
	p.expectOrders("Battery", "Delay, Fire on Picket")
}

func TestPlayingByKeysAlone(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.strike("Num7", "Ctrl+Up")
	p.expectAt("Van", "A-1")
	p.strike("Shift+Tab")
	p.expectSelected("Battery")
	p.strike("F", "Num9", "Num9")
	p.expectSaid("Picket loses")
	if p.strike("Enter"); p.named("Picket").Strength == 20 {
		t.Error("Enter did not fire")
	}
	p.strike("Esc", "Shift+Up", "Shift+Up", "Enter")
	p.expectSelected("Rear")
	p.strike("Shift+Right", "Enter")
	p.expectAt("Rear", "C-3")
	if p.hover("F-6"); p.pointer.over != location("F-6") {
		t.Error("the mouse did not take the cursor back")
	}
}

func TestAWholeStackMovesAndComesBackAsOne(t *testing.T) {
	p := sit(t, engine.Sequential)
	before := p.session.Save()
	p.clickButton(wholeStack)
	p.dragOver("B-3", "A-2")
	p.clickOn("A-1")
	p.expectAt("Van", "A-1")
	p.expectAt("Rear", "A-1")
	p.strike("Ctrl+Z")
	p.expectAt("Van", "A-2")
	if p.strike("Ctrl+Z"); !bytes.Equal(p.session.Save(), before) || len(p.stage.stacks[location("B-3")]) != 2 {
		t.Error("two steps back, the game or the map is not as it was")
	}
	p.strike("Ctrl+A", "Num6", "Num6", "Ctrl+Z")
	p.expectSaid("nothing to undo")
	p.expectAt("Van", "C-3")
	p.expectAt("Rear", "B-3")
}

func TestTheTipTellsTheStackTheGroundAndTheTurnOfArrival(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.hover("B-3")
	p.expectSaid("Van\nFoot, 20 / 20, moves 4\nRear")
	p.hover("A-8")
	p.expectSaid("Impassable")
	p.hover("A-1")
	p.expectSaid("in this turn\nEntry 1, no cover")
	p.press("Shift+Tab")
	p.hover("G-5")
	p.expectSaid("Costs 5: done on turn 3")
}

func TestTheAdvisorWeighsAttackAndFireAndGivesNoOrder(t *testing.T) {
	p := sit(t, engine.Sequential)
	before := p.session.Save()
	p.press("I")
	p.clickOn("B-5")
	p.hover("D-3")
	p.expectSaid("Attack\nAfter a march to C-")
	p.expectSaid("% to hit\nPicket loses")
	if p.clickHere(); p.sheet == nil || p.sheet.Title != "Battery against D-3" || !bytes.Equal(p.session.Save(), before) {
		t.Errorf("the sheet is %+v, or an order was given", p.sheet)
	}
}

func TestTheWarningOfIdleUnitsCanBeTurnedOffForGood(t *testing.T) {
	folder := store.At(t.TempDir())
	p := sit(t, engine.Sequential)
	p.Adopt(store.Defaults(), folder.Prefer)
	p.strike("Num8", "E")
	p.clickLabel("Show me")
	p.expectSelected("Rear")
	p.strike("E")
	p.clickLabel("Warn of idle units")
	p.strike("E")
	if preferences, _ := folder.Preferences(); preferences.IdleWarning || p.session.View().Turn() != 2 {
		t.Fatalf("on turn %d the preferences are %+v", p.session.View().Turn(), preferences)
	}
	if p.strike("E"); p.session.View().Turn() != 3 {
		t.Error("the warning came again")
	}
}

func TestTheToolbarCanBeReachedInALowWindow(t *testing.T) {
	p := sit(t, engine.Parallel)
	p.picture = image.NewRGBA(image.Rect(0, 0, 640, 420))
	p.Draw(p.picture, 1)
	p.clickButton(delay)
	p.expectOrders("Van", "Delay")
	p.clickButton(endTurn)
	if p.wait(); p.session.View().Turn() != 2 {
		t.Error("the turn did not end")
	}
}

func TestTheKeyListHasEveryOrder(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.press("F1")
	p.clickLabel("Keys")
	listed := map[string]bool{}
	for _, row := range p.keyRows() {
		key, _, _ := strings.Cut(row.keys, ", ")
		listed[key] = true
	}
	for action := range pictograms {
		if commandFor(action).shownOn(p.Table) && !listed[keymap.Of(action).Key()] {
			t.Errorf("the key of %s is not listed", action)
		}
	}
}

func TestTheManualNamesTheKeyOfEveryOrder(t *testing.T) {
	var manual []byte
	for _, page := range []string{"player.md", "empire.md"} {
		text, err := os.ReadFile("../../../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	for _, command := range commands {
		if key := command.Key(); key != "" && (command.Menu == OrdersMenu || command.Menu == HelpMenu) && !bytes.Contains(manual, []byte("`"+key+"`")) {
			t.Errorf("%s, the key of %q, is not in the manual", key, command.Label)
		}
	}
}
