package mail

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestASharedFolderWithAllThatSyncingLeavesInIt(t *testing.T) {
	p, other := crossroads(t), crossroads(t)
	bob := p.players[1]
	box := bob.box()
	g, deliveries := box.Games()[0], make(chan Delivery)
	go Follow(t.Context(), bob.files, func(d Delivery) {
		select {
		case deliveries <- d:
		case <-t.Context().Done():
		}
	})
	until := func(what string, holds func() bool) {
		t.Helper()
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		for !holds() {
			select {
			case d := <-deliveries:
				box.Collect(d)
			case <-ctx.Done():
				t.Fatalf("gave up waiting for %s; the notices are %q", what, g.Notices())
			}
		}
	}
	p.pass()
	other.pass()
	name, file := filepath.Base(p.file), must(os.ReadFile(p.file))
	bob.save("notes.txt", nil)
	bob.save("._"+name, []byte("a resource fork"))
	bob.save(filepath.Base(other.file), must(os.ReadFile(other.file)))
	check(t, os.Mkdir(filepath.Join(bob.files, "old.e2turn"), 0o777))
	bob.save(name, file[:300])
	until("word of the half of a file", func() bool { return len(g.Notices()) == 1 && strings.Contains(g.Notices()[0], "cut short") })

	bob.save(strings.Replace(name, Extension, " (Ann's conflicted copy)"+Extension, 1), file)
	bob.save("copy"+Extension, file)
	until("the turn", func() bool { return g.Due() == 1 })
	if len(g.Notices()) > 0 || bob.game().Due() != 1 {
		t.Errorf("the turn is not kept, or there are notices: %q", g.Notices())
	}

	bob.save("all"+Extension, must(os.ReadFile(must(other.players[0].game().PostWhole()))))
	until("the other game", func() bool { return len(box.Games()) == 2 })
	if kept := len(bob.box().Games()); kept != 1 {
		t.Errorf("%d games are kept, though only one is played here", kept)
	}
}

func TestANewMachineFindsTheWholeGameInTheFolder(t *testing.T) {
	p, shared := crossroads(t), t.TempDir()
	p.playTo(3)
	for _, who := range p.players {
		for _, path := range must(filepath.Glob(filepath.Join(who.files, "*"))) {
			check(t, os.WriteFile(filepath.Join(shared, filepath.Base(path)), must(os.ReadFile(path)), 0o666))
		}
	}
	ann := p.players[0]
	ann.home = t.TempDir()
	games := ann.box().Collect(look(Delivery{Folder: shared}))
	if len(games) != 1 || games[0].Turn() != 3 || !ann.sit(games[0]).Session.YourTurn() {
		t.Fatalf("the folder gave %d games", len(games))
	}
	check(t, os.RemoveAll(shared))
	if games[0].box.Collect(look(Delivery{Folder: shared})); len(games[0].Notices()) != 1 {
		t.Errorf("of a folder that has gone, the notices are %q", games[0].Notices())
	}
}
