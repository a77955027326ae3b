package app

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
)

const meeting = `
scenario meeting {
  map { size 24 10 }
  technology {
    rules sighting
    sighting { detect 2; identify 1 }
    unit foot { speed 4; strength 20 }
    chart movement {
      |   | clear |
      | * | 1     |
    }
  }
  side west "West" { force west; force ally }
  side east "East"
  option riders no
  objective B-3 3 per_turn
  deploy west { foot B-3 "Van" }
  deploy ally { foot B-5 "Friend" }
  deploy east { foot W-8 "Picket" }
  if riders { deploy west { foot A-1 "Riders" } }
  turn 1 { message east "A secret." }
  victory { turns 2 }
}
`

// sitting works the app as people at one screen would, on a clock of its own.
type sitting struct {
	*testing.T
	app     *App
	game    *Game
	picture *image.RGBA
	scale   float64
	now     time.Time
}

func built(t *testing.T, replacements ...string) (b session.Build) {
	path := filepath.Join(t.TempDir(), "meeting.e2")
	if b.Err = os.WriteFile(path, []byte(strings.NewReplacer(replacements...).Replace(meeting)), 0o666); b.Err == nil {
		b.Loaded, b.Err = project.LoadScenario(path, "")
	}
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	return b
}

func sitDown(t *testing.T, home string, b session.Build) *sitting {
	s := &sitting{T: t, app: New(store.At(home)), picture: image.NewRGBA(image.Rect(0, 0, 1280, 800)), scale: 1, now: time.Unix(1, 0)}
	s.app.ShowHistories() // in the place of the main screen
	s.game = s.app.NewGame(b, nil)
	s.tick(ui.Input{})
	return s
}

func (s *sitting) tick(in ui.Input) {
	s.now = s.now.Add(time.Second)
	in.Now = s.now
	if s.app.Update(in); s.app.Stale() {
		s.app.Draw(s.picture, s.scale)
	}
}

func (s *sitting) press(keys ...ui.Key) {
	for _, key := range keys {
		s.tick(ui.Input{Pressed: []ui.Key{key}})
		s.settle()
	}
}

// settle lets the computer move, and all be shown.
func (s *sitting) settle() {
	for s.tick(ui.Input{}); s.app.Top() == Screen(s.game) && (s.game.Thinking() || !s.game.AtRest()); {
		s.tick(ui.Input{})
	}
}

func (s *sitting) click(labels ...string) {
	s.Helper()
	for _, label := range labels {
		r, found := s.app.Top().Desk().Find(label)
		if !found {
			s.Fatalf("nothing on the screen is labelled %q", label)
		}
		s.tick(ui.Input{Cursor: r.Min.Add(r.Size().Div(2)), Primary: ui.Button{Pressed: true, Released: true}})
		s.settle()
	}
}

func (s *sitting) offers(label string) bool {
	_, found := s.app.Top().Desk().Find(label)
	return found
}

func (s *sitting) setup() *setupScreen { return s.app.Top().(*setupScreen) }

// seatTwo starts a game between two people.
func (s *sitting) seatTwo() {
	s.click("Computer (normal)", "Person")
	s.setup().roster[0].name.Text, s.setup().roster[1].name.Text = "First", "後手"
	s.click("Start")
}

func TestTheSetupIsPlayedAndRemembered(t *testing.T) {
	home, b := t.TempDir(), built(t)
	s := sitDown(t, home, b)
	s.click("Player", "Another commander", "Computer (normal)", "Computer (hard)", "No handicap", "Handicap -2", "Riders", "Parallel")
	s.setup().roster[1].name.Text, s.setup().seed.Text = "player 1", "12"
	if s.click("Start", "Close"); s.app.Top() == Screen(s.game) {
		t.Fatal("two people may share a name")
	}
	s.setup().roster[1].name.Text = "Second"
	for round := range 2 {
		s.click("Start")
		setup, all := s.game.Session.Setup(), s.game.Session.Commanders()
		if len(all) != 3 || all[1].Name != "Second" || strings.Join(all[1].Forces, " ") != "ally" || all[2].Title() != "Computer (hard)" ||
			setup.Handicaps["east"] != -2 || !setup.Options["riders"] || setup.Sequencing != engine.Parallel || (setup.Seed == 12) != (round == 0) {
			t.Fatalf("round %d has %+v and %+v", round, all, setup)
		}
		s = sitDown(t, home, b)
	}
}

// What one commander is shown must not change by a pixel with what the other has, reads or does out of sight.
func TestHotSeatLeaksNothing(t *testing.T) {
	for _, sequencing := range []string{"Sequential", "Parallel"} {
		watch := func(eastPresses []ui.Key, replacements ...string) (seen [][]byte) {
			s := sitDown(t, t.TempDir(), built(t, replacements...))
			look := func() { seen = append(seen, bytes.Clone(s.picture.Pix)) }
			look()
			s.click(sequencing)
			s.seatTwo()
			s.press("Enter", "Enter", "E", "E")
			if s.press("E"); !s.offers("Show my map") {
				t.Fatalf("%s: the map is not hidden after a turn", sequencing)
			}
			look()
			s.press("Enter", "Enter")
			s.press(eastPresses...)
			s.press("E", "E")
			look()
			if s.press("Enter"); s.game.Session.View().Turn() != 2 || s.game.Session.Shown() != 0 {
				t.Fatalf("%s: the first commander does not have the second turn", sequencing)
			}
			look()
			return seen
		}
		plain, other := watch(nil), watch([]ui.Key{"+", "+", "Space", "G"}, "W-8", "T-2", "A secret", "Another")
		for i := range plain {
			if !bytes.Equal(plain[i], other[i]) {
				t.Errorf("%s: screen %d tells of the other side", sequencing, i)
			}
		}
	}
}

func TestTheTurnEndsWhenTimeIsUp(t *testing.T) {
	s := sitDown(t, t.TempDir(), built(t))
	s.setup().minutes = 1
	s.seatTwo()
	wait := func(seconds int) {
		for range seconds {
			s.app.Update(ui.Input{Now: s.now.Add(time.Second)})
			s.now = s.now.Add(time.Second)
		}
		s.settle()
	}
	wait(100)
	s.press("Enter")
	wait(100)
	s.press("Enter")
	if wait(50); !s.game.Session.YourTurn() {
		t.Fatal("the clock ran over the hand-over or the briefing")
	}
	if wait(10); !s.offers("Show my map") {
		t.Fatal("the turn goes on after a minute")
	}
}

func TestResigningLeadsToTheResultAndTheHistories(t *testing.T) {
	s := sitDown(t, t.TempDir(), built(t))
	s.seatTwo()
	s.press("Enter", "Enter")
	s.click("Game", "Resign…", "Resign", "Histories", "Commanders")
	if !s.offers("後手") {
		t.Error("the winner is not in the histories")
	}
	s.click("Back", "See the map", "Game", "Result", "Done")
	records, _ := s.app.Store.Records()
	if _, goesOn := s.app.Store.Latest(); len(s.app.screens) != 1 || len(records) != 1 || !records[0].Sides[1].Won || goesOn {
		t.Errorf("the records are %+v, and that the game goes on is %v", records, goesOn)
	}
}

func TestContinueGoesOnFromWhereTheWindowWasClosed(t *testing.T) {
	home := t.TempDir()
	s := sitDown(t, home, built(t))
	s.seatTwo()
	s.press("Enter", "Enter", "E", "E", "Enter", "Enter")
	if latest, found := s.app.Store.Latest(); !found || !latest.Automatic {
		t.Fatal("a new turn made no autosave")
	}
	s.press("G")
	s.app.Quit()
	s.app = New(store.At(home))
	s.app.ShowHistories()
	s.app.Continue()
	s.game = s.app.screens[1].(*Game)
	s.settle()
	s.click("Show my map")
	if g := s.game.Session; g.Commanders()[g.Shown()].Name != "後手" || len(g.View().Friends()[0].Orders) != 1 {
		t.Errorf("commander %d has the screen, with %+v", g.Shown(), g.View().Friends()[0])
	}
}

func TestASaveThatFailsSaysWhyAndLosesNothing(t *testing.T) {
	home, elsewhere := filepath.Join(t.TempDir(), "a file"), filepath.Join(t.TempDir(), "rescued")
	if err := os.WriteFile(home, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	s := sitDown(t, home, built(t))
	s.press("Enter", "Enter", "G", "Ctrl+S")
	if !s.offers("Save elsewhere…") {
		t.Fatal("the failure is not explained")
	}
	s.click("Cancel")
	s.press("Ctrl+Q")
	s.click("Save elsewhere…")
	s.tick(ui.Input{Typed: elsewhere})
	s.press("Enter")
	if opened, err := load(elsewhere + store.SaveExtension); err != nil || !s.app.Done() || opened.Moment() == 0 {
		t.Errorf("the save gives %v, and that the window has closed is %v", err, s.app.Done())
	}
}

func TestSavingUnderANameAndLoading(t *testing.T) {
	s := sitDown(t, t.TempDir(), built(t))
	s.press("Enter", "Enter", "Ctrl+Shift+S")
	s.tick(ui.Input{Typed: "opening"})
	s.press("Enter", "E", "E")
	if err := project.WriteFile(filepath.Join(s.app.Store.SavesFolder(), "cut.e2save"), s.game.Session.Save()[:60]); err != nil {
		t.Fatal(err)
	}
	s.press("Ctrl+O")
	s.click("cut")
	s.press("Enter")
	s.click("Close")
	s.press("Delete", "Enter")
	s.click("opening", "Open")
	if g, playing := s.app.Top().(*Game); !playing || g.Session.View().Turn() != 1 || len(s.app.screens) != 2 || len(s.app.Store.Saves()) != 2 {
		t.Errorf("the screens are %v, and the saves %+v", s.app.screens, s.app.Store.Saves())
	}
}
