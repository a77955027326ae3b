package netplay

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"e2/engine"
)

func fileOf(t testing.TB, path string) []byte {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func resumed(t testing.TB, file []byte) (*Game, error) {
	path := filepath.Join(t.TempDir(), "copy"+Extension)
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	g, err := ResumeGame(path)
	if err == nil {
		t.Cleanup(func() { g.Close() })
	}
	return g, err
}

func whereIs(t testing.TB, g *Game, name string) string {
	game, err := engine.Load(g.Save())
	if err != nil {
		t.Fatal(err)
	}
	u, _ := game.UnitNamed(name)
	return u.At.String()
}

func TestAFileCutAnywhereHasEveryOrderAcknowledgedByThen(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	w, _ := h.join(0, ""), h.join(1, "")
	w.awaitTurn(1)
	places, sizes := []string{"B-2", "C-2", "D-2"}, []int{len(fileOf(t, h.Path()))}
	for _, to := range places[1:] {
		w.move("Vanguard", to)
		sizes = append(sizes, len(fileOf(t, h.Path())))
	}
	file := fileOf(t, h.Path())
	for size := sizes[0]; size <= len(file); size += 7 {
		acknowledged, _ := slices.BinarySearch(sizes, size+1)
		for _, cut := range [][]byte{file[:size], append(file[:size:size], make([]byte, 300)...)} {
			g, err := restore(cut)
			if err != nil {
				t.Fatalf("cut at %d of %d: %v", size, len(file), err)
			}
			if got := whereIs(t, g, "Vanguard"); got != places[acknowledged-1] {
				t.Fatalf("cut at %d of %v, the vanguard is at %s", size, sizes, got)
			}
		}
	}
	for _, offset := range []int{1, recordHeaderSize + 5} {
		damaged := slices.Clone(file)
		damaged[sizes[0]+offset]++
		_, err := restore(damaged)
		wantError(t, err, "the file is damaged: its record")
	}
}

func TestAResumedHostGoesOnWithItsGuests(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Parallel, people(north, south, east)))
	n, s, e := h.join(0, "Ann"), h.join(1, "Bo"), h.join(2, "Cy")
	n.awaitTurn(1)
	n.move("Vanguard", "C-2")
	n.endTurn()
	e.awaitTurn(1)
	e.move("Lurker", "Y-5")
	if err := s.Say(0, "Wait for me"); err != nil {
		t.Fatal(err)
	}
	// This is what a kill would leave.
	g, err := resumed(t, fileOf(t, h.Path()))
	if err != nil {
		t.Fatal(err)
	}
	h.stop()
	for _, p := range []*player{n, s, e} {
		p.until("the guest was dropped", func() bool { return p.Status().Trouble != nil })
	}
	wantError(t, s.game.Order(engine.Command{Kind: engine.EndTurn}), "no connection")
	serve(t, g, &Server{}, strconv.Itoa(h.listener.Port()))
	for _, p := range []*player{n, s, e} {
		p.until("the guest was back", func() bool { return p.Status().Trouble == nil })
	}
	if n.game.Think(0); n.game.YourTurn() || !n.hears("Wait for me") || e.hears("Wait for me") || n.Status().Members[2].Name != "Cy" {
		t.Errorf("Ann comes back to %+v", n.Status())
	}
	s.endTurn()
	e.endTurn()
	if whereIs(t, g, "Vanguard") != "C-2" || whereIs(t, g, "Lurker") != "Y-5" {
		t.Error("an order was lost")
	}
}

func TestAGamesFileIsPrivateAndHasOneHost(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west)))
	if info, err := os.Stat(h.Path()); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file is %v (%v)", info, err)
	}
	_, err := ResumeGame(h.Path())
	wantError(t, err, "is being hosted by another program")
	h.stop()
	_, err = NewGame(ambushOf(t, engine.Sequential, people(west)), h.Path())
	wantError(t, err, "holds a game already")
	if left, _ := os.ReadDir(filepath.Dir(h.Path())); len(left) != 1 {
		t.Errorf("the folder has %v", left)
	}
	file := fileOf(t, h.Path())
	for refusal, bad := range map[string][]byte{
		"not a hosted game": h.Save(), "cut short": file[:len(file)/2], "a newer release": slices.Concat(file[:11], []byte{2}, file[12:]),
	} {
		_, err = resumed(t, bad)
		wantError(t, err, refusal)
	}
}

func TestAHostThatCannotWriteAcknowledgesNothing(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west)))
	w := h.join(0, "")
	w.awaitTurn(1)
	_ = h.read(func() error { return h.journal.file.Close() })
	wantError(t, w.game.Order(engine.Command{Kind: engine.EndTurn}), "before the host answered")
	wantError(t, h.Close(), "cannot write its file")
}

// The sample was written by the first release, and is never written again.
const sample = "testdata/format1/ambush" + Extension

func TestTheSampleOfFormat1Resumes(t *testing.T) {
	g, err := resumed(t, fileOf(t, sample))
	if err != nil {
		t.Fatal(err)
	}
	h := serve(t, g, &Server{}, "0")
	if seats := h.Seats(); seats[0].Code != "2CDW-45D1-MCXE-1M2Q" || seats[0].Name != "Ann" || !seats[1].Resigned || !seats[2].Taken {
		t.Errorf("the seats are %+v", seats)
	}
	n, e := h.join(0, ""), h.join(2, "")
	e.awaitTurn(2)
	if !n.hears("Go left") || e.hears("Go left") || whereIs(t, g, "Vanguard") != "D-2" || whereIs(t, g, "Lurker") != "Y-5" {
		t.Errorf("the vanguard is at %s, and the chat is %v", whereIs(t, g, "Vanguard"), n.Status().Chat)
	}
	e.endTurn()
	n.awaitTurn(3)
}

func FuzzJournal(f *testing.F) {
	file := fileOf(f, sample)
	records, _ := readJournal(file)
	start := slices.Concat(file[:len(journalMagic)+4], records[0].framed())
	for _, r := range records[1:] {
		f.Add(encode(r))
	}
	f.Fuzz(func(_ *testing.T, body []byte) {
		_, _ = readJournal(slices.Concat(file[:len(journalMagic)+4], body))
		var r record
		if decoder.Unmarshal(body, &r) != nil {
			return
		}
		if g, err := restore(slices.Concat(start, r.framed())); err == nil {
			g.Seats()
			g.umpire.Step()
		}
	})
}
