//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// keepMarching gives whichever order the guest's view lacks. One that the host had lost would be acknowledged twice.
func (g guest) keepMarching(ctx context.Context, acknowledged *atomic.Int64) {
	game, given := g.Session(), map[string]bool{}
	for ctx.Err() == nil {
		game.Think(0)
		turn, friends, command := game.View().Turn(), game.View().Friends(), engine.Command{Kind: engine.EndTurn}
		if i := slices.IndexFunc(friends, func(u *engine.Unit) bool { return len(u.Orders) == 0 }); i >= 0 {
			command = engine.Command{Kind: engine.Move, Unit: friends[i].ID, At: scenario.At(turn, friends[i].At.Y)}
		}
		if i := slices.IndexFunc(friends, func(u *engine.Unit) bool { return u.At.X != turn-1 }); i >= 0 {
			g.t.Errorf("on turn %d a unit has come only to %v", turn, friends[i].At)
			return
		}
		if !game.YourTurn() || game.Order(command) != nil {
			time.Sleep(2 * time.Millisecond)
			continue
		}
		order := fmt.Sprint("turn ", turn, ", unit ", command.Unit)
		if given[order] {
			g.t.Errorf("the host lost the order of %s, which it had acknowledged", order)
		}
		given[order] = true
		acknowledged.Add(1)
	}
}

func TestAKilledHostHasEveryOrderThatItAcknowledged(t *testing.T) {
	folder, luck := marchFolder(t), rand.New(rand.NewPCG(1, 2))
	h := startHost(t, folder, "march.e2", "--sequencing=parallel")
	port := fmt.Sprint("--listen=", h.await("listening").Port)
	ctx, halt := context.WithCancel(context.Background())
	var marching sync.WaitGroup
	var acknowledged [2]atomic.Int64
	for seat := range acknowledged {
		g := h.join(0, seat, "")
		marching.Go(func() { g.keepMarching(ctx, &acknowledged[seat]) })
	}
	defer marching.Wait()
	defer halt()
	goOn := func(orders int64) {
		west, east := acknowledged[0].Load(), acknowledged[1].Load()
		eventually(t, "both guests gave orders again", func() bool {
			return t.Failed() || min(acknowledged[0].Load()-west, acknowledged[1].Load()-east) >= orders
		})
	}
	for kill := range 8 {
		goOn(2 + luck.Int64N(8))
		time.Sleep(time.Duration(luck.IntN(3000)) * time.Microsecond)
		h.kill()
		operands := [][]string{{"march.e2", "--sequencing=parallel"}, {"march.e2host"}, {"."}}[kill%3]
		if h = startHost(t, folder, append(operands, port)...); !h.await("game").Resumed {
			t.Fatal("the host began another game")
		}
	}
	goOn(10)
}

func codes(h *hostProcess, game int) string { return h.link(game, 0).Code + h.link(game, 1).Code }

func TestRunningTheCommandAgain(t *testing.T) {
	folder := marchFolder(t)
	flags := []string{".", "--seed=7", "--option=rain", "--time-limit=1h", "--seat=west", "--seat=east"}
	first := startHost(t, folder, flags...)
	west, east := first.join(0, 0, "Ann"), first.join(0, 1, "Bo")
	west.give(engine.EndTurn)
	east.give(engine.EndTurn)
	wantRefusal(t, folder, ".", 2, "march.e2host is being hosted by another program")
	wantRefusal(t, folder, ". --new", 2, "march.e2host is being hosted by another program")
	first.stop(syscall.SIGTERM, 0)
	first.await("stopped")
	eventually(t, "a guest lost the host", func() bool { return west.Status().Trouble != nil })
	if west.Status().Final {
		t.Errorf("the guest has given up: %v", west.Status().Trouble)
	}
	west.Close()
	east.Close()

	wantRefusal(t, folder, ". --seed=8 --sequencing=parallel --option=rain --games=2", 2, "a different --seed and --sequencing\n", "e2c serve march.e2host", "--new")
	wantRefusal(t, folder, ". --option=rain=no --time-limit=0 --seat=north", 2, "--option, --seat and --time-limit")
	write(t, folder, "march.e2", strings.Replace(march, "scenario march", "scenario stroll", 1))
	wantRefusal(t, folder, ". --file=march.e2host", 2, "holds another game, of The Long March")
	if left := must(filepath.Glob(filepath.Join(folder, "*.e2host*"))); len(left) != 1 {
		t.Errorf("the refusals left %v", left)
	}

	for source, remark := range map[string]string{"# A comment\n" + march: "", strings.Replace(march, "speed 4", "speed 5", 1): ". has changed since"} {
		write(t, folder, "march.e2", source)
		again := startHost(t, folder, flags...)
		if g := again.await("game"); !g.Resumed || g.Turn != 2 || g.Seats[0].Name != "Ann" || codes(again, 0) != codes(first, 0) ||
			!strings.HasPrefix(g.Text, remark) || remark == "" && g.Text != "" {
			t.Errorf("it resumed as %+v", g)
		}
		again.stop(syscall.SIGINT, 0)
	}

	for _, earlier := range []string{"march.e2host", "march-2.e2host"} {
		fresh := startHost(t, folder, ".", "--new")
		if g := fresh.await("game"); g.Resumed || g.Turn != 1 || codes(fresh, 0) == codes(first, 0) || !strings.Contains(g.Text, "earlier-games/"+earlier) {
			t.Errorf("it began afresh as %+v", g)
		}
		fresh.kill()
	}
	if old := startHost(t, folder, "earlier-games/march.e2host"); codes(old, 0) != codes(first, 0) || old.await("game").Turn != 2 {
		t.Errorf("the game that was put aside is %+v", old.await("game"))
	}
}

func TestAFinishedGameIsSavedOnceAndStillShown(t *testing.T) {
	folder := marchFolder(t)
	write(t, folder, "march-final.e2save", "somebody's")
	h := startHost(t, folder, "march.e2", "--ai=east=easy")
	h.join(0, 0, "Ann").give(engine.Resign)
	over := h.await("over")
	if s := must(session.Load(must(os.ReadFile(filepath.Join(folder, over.Save))))); over.Save != "march-final-2.e2save" || s.View().Winner() != 1 || over.Text != s.Result() {
		t.Errorf("the end is %+v", over)
	}
	h.kill()

	h = startHost(t, folder, "march.e2", "--ai=east=easy")
	if g := h.await("game"); !g.Over || !strings.Contains(g.Text, "--new") || h.await("over").Save != over.Save || !h.join(0, 0, "").Session().View().Over() {
		t.Errorf("it resumed as %+v, and saved %+v", g, h.await("over"))
	}
	wantRefusal(t, folder, over.Save, 1, "is a game that is over")
}

func keptSeed(folder, file string) uint64 {
	return must(session.Load(keptSave(filepath.Join(folder, file)))).Setup().Seed
}

func TestSeveralGamesShareAnAddressAndABadOneHoldsUpNone(t *testing.T) {
	folder := marchFolder(t)
	first := startHost(t, folder, "march.e2", "--games=3", "--dir=club/monday")
	first.kill()
	club := filepath.Join(folder, "club", "monday")
	if keptSeed(club, "march.e2host") == keptSeed(club, "march-2.e2host") {
		t.Error("two games have one seed")
	}
	write(t, club, "z-copy.e2host", string(must(os.ReadFile(filepath.Join(club, "march.e2host")))))
	write(t, club, "march-2.e2host", "scribble")

	h := startHost(t, folder, "club/monday", "club/monday/march.e2host")
	if games := h.all("game"); len(games) != 2 || codes(h, 0) != codes(first, 2) || codes(h, 1) != codes(first, 0) || len(h.all("failed")) != 2 {
		t.Fatalf("it hosts %+v", games)
	}
	west, east, other := h.join(0, 0, ""), h.join(0, 1, ""), h.join(1, 0, "")
	west.give(engine.EndTurn)
	east.give(engine.EndTurn)
	if other.Session().Think(0); other.Status().Started || other.Session().View().Turn() != 1 {
		t.Error("one game's orders reached another")
	}
	wantText(t, h.stop(syscall.SIGINT, 1), "march-2.e2host: this is not a hosted game", "copies of one game")
}

func TestAGameThatCannotBeWrittenStopsAndTheOthersGoOn(t *testing.T) {
	folder := marchFolder(t)
	startHost(t, folder, "march.e2", "--games=2", "--ai=east=easy").kill()
	blocks := must(os.Stat(filepath.Join(folder, "march.e2host"))).Size()/512 + 6
	cmd := exec.Command("sh", "-c", fmt.Sprintf("ulimit -f %d && exec e2c serve march.e2host march-2.e2host --no-page --listen=0 --format=json", blocks))
	cmd.Dir = folder
	h := launch(t, cmd)
	fill := func(game int) {
		g := h.join(game, 0, "")
		g.until("the game's file was full", func() bool {
			_ = g.Session().Order(engine.Command{Kind: engine.EndTurn})
			return g.Status().Trouble != nil
		})
		g.Close()
	}
	if fill(0); h.await("failed").File != "march.e2host" {
		t.Errorf("the failure is %+v", h.await("failed"))
	}
	h.join(1, 0, "").give(engine.EndTurn)
	fill(1)
	eventually(t, "the host exited with its last game", h.hasExited)
	wantText(t, h.stop(syscall.SIGTERM, 1), "the game has stopped", "march.e2host: file too large", "march-2.e2host: file too large")
	if g := startHost(t, folder, "march.e2host").await("game"); g.Turn < 2 {
		t.Errorf("it resumed as %+v", g)
	}
}

func TestAHostThatCannotLeaveItsGameSaysSo(t *testing.T) {
	folder := marchFolder(t)
	h := startHost(t, folder, "march.e2", "--dir=gone")
	if err := os.RemoveAll(filepath.Join(folder, "gone")); err != nil {
		t.Fatal(err)
	}
	wantText(t, h.stop(syscall.SIGTERM, 1), "gone/march.e2host")
}

func TestASavedGameIsHosted(t *testing.T) {
	folder := marchFolder(t)
	saved := session.New(compileMarch(t), engine.Setup{Seed: 5}, session.Lineup{Commanders: []session.Commander{{Name: "Ann", Side: "west"}, {Name: "Bo", Side: "east"}}})
	for range 2 {
		saved.HandOver()
		if err := saved.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
			t.Fatal(err)
		}
	}
	write(t, folder, "evening.e2save", string(saved.Save()))
	wantRefusal(t, folder, "evening.e2save --seed=1", 2, "--seed does not go with a saved game")

	h := startHost(t, folder, "evening.e2save", "--time-limit=1h")
	bo := h.join(0, 1, "")
	if left, _ := bo.Session().TimeLeft(); h.await("game").File != "evening.e2host" || bo.Session().View().Turn() != 2 || bo.Status().Members[1].Name != "Bo" ||
		left != time.Hour || len(bo.Session().Log()) < 2 {
		t.Errorf("it hosts %+v, with %v left and the log %v", h.await("game"), left, bo.Session().Log())
	}
	recast := startHost(t, folder, "evening.e2save", "--seat=south", "--file=other.e2host")
	if seats := recast.await("game").Seats; len(seats) != 3 || seats[0].Command != "West: South" || !seats[1].Computer || !seats[2].Computer {
		t.Errorf("the seats are %+v", seats)
	}
	if !bytes.Equal(must(os.ReadFile(filepath.Join(folder, "evening.e2save"))), saved.Save()) || keptSeed(folder, "other.e2host") != 5 {
		t.Error("the save has changed, or its seed was not kept")
	}
}
