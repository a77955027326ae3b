package app

import (
	"bytes"
	"image"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/engine"
)

type pasteboard struct{ text atomic.Value }

func (p *pasteboard) Read() (string, error) { return p.text.Load().(string), nil }

func (p *pasteboard) Write(text string) error {
	p.text.Store(text)
	return nil
}

// netizen is a visitor with no backdrop to paint, and with room for the whole of the setup.
func netizen(t *testing.T, board *pasteboard) *visitor {
	v := &visitor{T: t, App: New(store.At(t.TempDir())), picture: image.NewRGBA(image.Rect(0, 0, 900, 1000)), density: 1}
	v.Clipboard = board
	v.joinScreen()
	t.Cleanup(v.Quit)
	v.settle()
	return v
}

func (v *visitor) write(text string) {
	v.input.Typed = text
	v.settle()
}

func (v *visitor) sees(label string) bool {
	_, found := v.Top().Desk().Find(label)
	return found
}

func (v *visitor) atTable() *Game {
	v.Helper()
	v.until("the table", func() bool {
		g, is := v.Top().(*Game)
		return is && g.online != nil && len(g.Session.Owing()) > 0
	})
	v.settle()
	return v.Top().(*Game)
}

// hostAMeeting goes through the setup to the lobby, and copies the other side's link.
func hostAMeeting(t *testing.T) (ann *visitor, board *pasteboard) {
	board = &pasteboard{}
	board.text.Store("")
	ann = netizen(t, board)
	var out bytes.Buffer
	ann.Out, ann.Preferences.Commander = &out, "Ann"
	ann.NewGame(built(t), nil)
	ann.settle()
	ann.click("Over the network", "7420")
	ann.write("0")
	ann.click("Start", "Copy the link")
	ann.until("the copy", func() bool { return ann.sees("Copied") })
	if link, _ := board.Read(); out.String() != "East: "+link+"\n" {
		t.Fatalf("it copied %q and printed %q", link, &out)
	}
	return ann, board
}

func TestAGameOverTheNetworkFromItsSetupToItsHistories(t *testing.T) {
	ann, board := hostAMeeting(t)
	bea := netizen(t, board)
	bea.press("Ctrl+V", "Tab")
	bea.write("Bea")
	bea.press("Enter")
	guest, host := bea.atTable(), ann.atTable()
	if ann.Title() != "Your turn – Meeting" || bea.Title() != "Meeting" || host.Session.Commanders()[1].Name != "Bea" {
		t.Fatalf("the titles are %q and %q, of %v", ann.Title(), bea.Title(), host.Session.Commanders())
	}
	for _, v := range []*visitor{ann, bea} {
		if v.press("Enter", "Ctrl+S", "Ctrl+Shift+S", "Ctrl+O", "Ctrl+G"); v.Top().Desk().Modal() || len(v.screens) != 2 || len(v.Store.Saves()) > 0 {
			t.Fatal("a game over the network was saved or left before its end")
		}
	}
	if bea.press("F2"); bea.sees("Copy the link") {
		t.Error("a guest is shown a link")
	}
	bea.press("Esc")

	// The turn comes to a guest whose table is covered.
	bea.showPreferences()
	if err := host.Session.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
		t.Fatal(err)
	}
	bea.until("her turn", func() bool { return strings.HasPrefix(bea.Title(), "Your turn") })
	bea.press("Esc")

	ann.press("Ctrl+W")
	ann.click("Stop hosting")
	bea.until("the loss", func() bool { return strings.HasPrefix(bea.Title(), "No connection") })
	ann.press("Enter")
	ann.atTable()
	bea.until("the host", func() bool { return strings.HasPrefix(bea.Title(), "Your turn") })

	bea.press("Ctrl+W")
	bea.click("Meeting")
	bea.press("Enter")
	if again := bea.atTable(); again == guest || !again.Session.YourTurn() {
		t.Fatal("the list did not lead back to her seat")
	}
	files, _ := filepath.Glob(bea.Store.Path("network", "*"))
	if info, err := os.Stat(files[0]); err != nil || len(files) != 1 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("her link is kept in %v, as %v", files, info.Mode())
	}

	// One may resign out of turn.
	ann.press("Enter", "Alt+G")
	ann.click("Resign…", "Resign")
	if err := bea.Top().(*Game).Session.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
		t.Fatal(err)
	}
	bea.press("Enter")
	for v, saves := range map[*visitor]int{ann: 1, bea: 0} {
		v.until("the result", func() bool { _, is := v.Top().(*resultScreen); return is })
		v.press("S")
		records, _ := v.Store.Records()
		if len(records) != 1 || !records[0].Sides[1].Won || len(v.Store.Saves()) != saves {
			t.Errorf("the histories have %v, and the saves are %v", records, v.Store.Saves())
		}
	}
	if saved, err := load(ann.Store.Saves()[0].Path); err != nil || !saved.View().Over() {
		t.Errorf("the host's save: %v", err)
	}
}

func TestStartingWithoutTheOthersAndLosingASeatToAnotherWindow(t *testing.T) {
	ann, board := hostAMeeting(t)
	ann.write("Half a li")
	if ann.click("Start without the others"); !ann.atTable().Chatting() {
		t.Error("the start took the keys from a line of chat")
	}
	if state, _ := ann.atTable().online.State(1); state != "computer stands in" {
		t.Errorf("the empty seat is %q", state)
	}
	link, _ := board.Read()
	first, second := netizen(t, board), netizen(t, board)
	first.Join(link)
	if first.settle(); first.Top().(*joinScreen).cancel != nil {
		t.Fatal("a link joined before a name was given")
	}
	first.write("Bea")
	first.press("Enter")
	first.atTable()
	second.JoinAs(link, "Bea", "")
	second.atTable()
	first.until("the dismissal", func() bool { return first.sees("Join again") })
	first.click("Join again")
	first.atTable()
	second.until("the dismissal", func() bool { return second.sees("Join again") })

	if ann.AskToQuit(); ann.Done() {
		t.Fatal("a host's window closed with no warning")
	}
	if ann.AskToQuit(); !ann.Done() {
		t.Error("a host's window would not close")
	}
}

func TestJoiningTellsWhyItFailsAndCanBeCancelled(t *testing.T) {
	_, board := hostAMeeting(t)
	link, _ := board.Read()
	address, _, _ := strings.Cut(link, "#")
	v := netizen(t, board)
	j := v.Top().(*joinScreen)
	for typed, want := range map[string]string{"nonsense": "a link is", address + "#K7QM": "16 letters", address + "#K7QM-2XRD-9TWB-HF4A": "no seat at this host"} {
		v.JoinAs(typed, "Bea", "")
		if v.until("the refusal", func() bool { return j.trouble != nil }); !strings.Contains(j.trouble.Error(), want) {
			t.Errorf("%s: %v", typed, j.trouble)
		}
	}
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	v.JoinAs(silent.Addr().String()+"#K7QM-2XRD-9TWB-HF4A", "Bea", "")
	if v.settle(); !v.sees("Cancel") {
		t.Fatal("it is not connecting")
	}
	if v.press(ui.Key("Esc")); j.cancel != nil || j.trouble != nil || !v.sees("Join") {
		t.Errorf("after cancelling: %v", j.trouble)
	}
}

func TestTextDoesNotOvertakeTheKeysThatWait(t *testing.T) {
	v := netizen(t, &pasteboard{})
	v.input.Typed, v.input.Pressed = "ab", []ui.Key{"A", "B", "Left", "End", "Tab"}
	v.tick()
	v.write("Bea")
	if j := v.Top().(*joinScreen); j.link.Text != "ab" || j.name.Text != "Bea" {
		t.Errorf("the fields have %q and %q", j.link.Text, j.name.Text)
	}
}
