package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var field = sync.OnceValue(func() project.Loaded { return must(project.LoadScenario("../../testdata/field.e2", "")) })

func newGame(west, east string) *session.Session {
	seats := session.Lineup{Side: "west", Commanders: []session.Commander{{Name: west, Side: "west"}, {Name: east, Side: "east"}}}
	return session.New(field().Scenario, engine.Setup{Handicaps: map[string]int{"west": 3}}, seats)
}

func resigned(game *session.Session) *session.Session {
	if err := game.Order(engine.Command{Kind: engine.Resign}); err != nil {
		panic(err)
	}
	return game
}

// The test runs itself as a program that saves for ever. A long name makes the file slow enough to be caught halfway.
func TestKillingTheProgramLeavesTheLastSaveWhole(t *testing.T) {
	const home = "E2_TEST_SAVE_FOR_EVER"
	if dir := os.Getenv(home); dir != "" {
		game := newGame(strings.Repeat("x", 2<<20), "Second")
		for file := game.Save(); ; fmt.Println("saved") {
			check(t, At(dir).Autosave(game.Synopsis().ID, file))
		}
	}
	for round := range 12 {
		s := At(t.TempDir())
		program := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		program.Env = append(os.Environ(), home+"="+s.Path(), "TMPDIR="+t.TempDir())
		said := must(program.StdoutPipe())
		check(t, program.Start())
		line, _ := bufio.NewReader(said).ReadString('\n')
		time.Sleep(time.Duration(round) * 700 * time.Microsecond)
		check(t, program.Process.Kill())
		_ = program.Wait() // it was killed
		saves := s.Saves()
		if line != "saved\n" || len(saves) != 1 {
			t.Fatalf("the program said %q and left %d saves", line, len(saves))
		}
		if _, err := session.Load(must(os.ReadFile(saves[0].Path))); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
	}
}

func TestContinueTakesTheNewestGameThatGoesOn(t *testing.T) {
	s, age := At(t.TempDir()), 100
	write := func(name string, file []byte) {
		path := filepath.Join(s.SavesFolder(), name+SaveExtension)
		check(t, project.WriteFile(path, file))
		age--
		check(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
	}
	write("oldest", newGame("A", "B").Save())
	write("wanted", newGame("A", "B").Save())
	ended := newGame("A", "B")
	write("before the end", ended.Save())
	write("the end", resigned(ended).Save())
	write("cut", ended.Save()[:50])
	if latest, _ := s.Latest(); latest.Name() != "wanted" {
		t.Errorf("it takes %q", latest.Name())
	}
	if saves := s.Saves(s.SavesFolder()); len(saves) != 5 || !strings.Contains(fmt.Sprint(saves[0].Err), "cut short") {
		t.Errorf("the list is %+v", saves)
	}
}

func TestOnlyTheLatestAutosavesAreKept(t *testing.T) {
	s := At(t.TempDir())
	for range autosavesKept + 3 {
		game := newGame("A", "B")
		check(t, s.Autosave(game.Synopsis().ID, game.Save()))
	}
	if kept := len(s.Saves()); kept < autosavesKept || kept > autosavesKept+1 {
		t.Errorf("%d are kept", kept)
	}
}

func TestANewSaveSparesEarlierGamesAndStaysInItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for range 2 {
		check(t, project.WriteFile(UnusedPath(".", "../Field"), []byte("game")))
	}
	if got := strings.Join(must(filepath.Glob("*")), " "); got != "___field-2.e2save ___field.e2save" {
		t.Errorf("the folder holds %s", got)
	}
}

func TestWindowsThatFinishAtOnceAllEnterTheHistories(t *testing.T) {
	dir := t.TempDir()
	var windows sync.WaitGroup
	for i := range 8 {
		names := []string{"先手", "Second"}
		game := resigned(newGame(names[min(i, 1)], names[1-min(i, 1)]))
		windows.Go(func() {
			for range 2 {
				if err := At(dir).Remember(game, time.Now()); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	check(t, os.WriteFile(At(dir).Path(historyFolder, "cut.json"), []byte("{"), 0o666))
	records, err := At(dir).Records()
	if len(records) != 8 || !strings.Contains(fmt.Sprint(err), "cut.json is damaged") {
		t.Fatalf("there are %d records, and %v", len(records), err)
	}
	for _, h := range CommanderHistories(records) {
		won := map[string]int{"先手": 7, "Second": 1}[h.Name]
		if h.Score.Count != 8 || h.Won != won || h.Handicap.Mean() != 3*float64(8-won)/8 || h.Score.High != h.Opposing.High {
			t.Errorf("got %+v", h)
		}
	}
	if all := ScenarioHistories(records); len(all) != 1 || all[0].Sides[0].Won != 0 || all[0].Sides[1].Won != 8 {
		t.Errorf("got %+v", all)
	}
}
