package table

import (
	"image"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
)

// studio is a player whose game runs from a source that the test can edit.
type studio struct {
	*player
	path   string
	folder *store.Store
}

func sitDesigning(t *testing.T) studio {
	b := build(t, skirmish)
	s := studio{sitAt(t, b, engine.Sequential, session.Lineup{Side: "west"}), b.Origins.Path, store.At(t.TempDir())}
	s.session.Design(b)
	s.Adopt(store.Defaults(), s.folder.Prefer)
	s.tick()
	return s
}

func (s studio) resave(replacements ...string) {
	if err := os.WriteFile(s.path, []byte(strings.NewReplacer(replacements...).Replace(skirmish)), 0o666); err != nil {
		s.Fatal(err)
	}
	var b session.Build
	b.Loaded, b.Err = project.LoadScenario(s.path, "")
	s.Reloaded(s.session.Reload(b, io.Discard))
	s.tick()
}

func (s studio) work(label string) {
	s.Helper()
	r, found := s.desk.Find(label)
	if !found {
		s.Fatalf("the screen has no %q", label)
	}
	s.input.Cursor = image.Pt((r.Min.X+r.Max.X)/2, (r.Min.Y+r.Max.Y)/2)
	s.tick()
	s.clickHere()
	s.tick()
}

func TestTheDesignersToolsNeedTheSource(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.press("F9", "F10", "F12")
	if _, offered := p.desk.Find(DesignMenu); offered || p.session.Designed() {
		t.Error("a built scenario has the designer's tools")
	}
}

func TestFogSidesAndTheStandInByKey(t *testing.T) {
	s := sitDesigning(t)
	if s.press("F9"); len(s.stage.stacks[location("T-20")]) != 1 {
		t.Error("the reserve does not show with the fog lifted")
	}
	if s.press("F9"); len(s.stage.stacks[location("T-20")]) != 0 {
		t.Error("the reserve shows through the fog")
	}
	s.press("F10")
	if s.wait(); s.session.View().Turn() != 2 {
		t.Fatalf("it is turn %d after the stand-in's turn", s.session.View().Turn())
	}
	s.press("Shift+F9")
	if s.wait(); s.session.View().Side() != 1 || !s.session.Designed() {
		t.Error("the person does not play east")
	}
}

func TestTakingAReloadAnotherWayFromItsNotice(t *testing.T) {
	s := sitDesigning(t)
	s.clickOn("B-1")
	s.resave("C-9 }", "C-9; fill deep_sea B-1 }")
	s.work("Replay the orders")
	if s.expectAt("Van", "B-3"); s.designer.reloaded.Rerun.Difference == nil {
		t.Error("the sea makes no difference")
	}
	s.work("Keep the position")
	if s.named("Van").At == location("B-3") {
		t.Error("the position has not come back")
	}
	s.work(DesignMenu)
	s.work("On reload, restart")
	s.resave()
	if preferences, _ := s.folder.Preferences(); s.session.Begun() || preferences.OnReload != "restart" {
		t.Errorf("the game goes on, or the choice is %q", preferences.OnReload)
	}
}

func TestOpeningLinesFromTheMapAndFromAPin(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the editor here is a shell script")
	}
	s, program := sitDesigning(t), filepath.Join(t.TempDir(), "subl")
	if err := os.WriteFile(program, []byte("#!/bin/sh\necho \"$1\" >\"$0.heard\"\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	expect := func(want string) {
		t.Helper()
		if s.designer.editing != nil {
			<-s.designer.editing
		}
		if heard, _ := os.ReadFile(program + ".heard"); !strings.HasPrefix(string(heard), s.path+want) {
			t.Errorf("the editor heard %q, not %s", heard, want)
		}
	}
	s.work(DesignMenu)
	s.work("Editor…")
	s.input.Typed = program
	s.tick()
	s.work("Use it")
	s.hover("B-5")
	s.press("F12")
	expect(":21:")
	s.hover("D-6")
	s.press("Shift+F12")
	s.work("Edit the objective at D-6")
	expect(":20:")
	s.resave("C-9 }", "C-9; fill forest H-12 }")
	s.work("pin H-12")
	expect(":3:")
	s.resave("foot T-20", "fot T-20")
	s.press("F11")
	s.work("Show T-20")
	s.work("pin T-20")
	expect(":22:")
}

func TestSavingTheMovesAsATestLeavesTheGameAlone(t *testing.T) {
	s := sitDesigning(t)
	s.chooseOnReload(session.Restart)
	s.clickOn("B-1")
	s.press("Ctrl+F12")
	text, err := os.ReadFile(filepath.Join(filepath.Dir(s.path), "skirmish-moves.e2"))
	if err != nil || !strings.Contains(string(text), `move "Van" B-1`) {
		t.Fatalf("%v\n%s", err, text)
	}
	s.resave()
	s.expectAt("Van", "B-1")
}
