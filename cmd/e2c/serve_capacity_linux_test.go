package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
)

var (
	orderPace = flag.Duration("pace", 2*time.Second, "in BenchmarkCapacity, the time between a commander's orders")
	loadSpan  = flag.Duration("span", 30*time.Second, "in BenchmarkCapacity, how long each load lasts")
)

// BenchmarkCapacity loads a real host with guests on loopback. docs/network.md has its command and its figures.
func BenchmarkCapacity(b *testing.B) {
	for _, c := range []struct {
		example    string
		sequencing engine.Sequencing
		games      []int
	}{
		{"tutorial", engine.Parallel, []int{10, 100, 500}},
		{"winwar", engine.Sequential, []int{5, 25, 100}},
	} {
		recorded := sync.OnceValue(func() recording { return record(c.example, c.sequencing) })
		for _, games := range c.games {
			b.Run(fmt.Sprintf("%s/games=%d", c.example, games), func(b *testing.B) { measureHost(b, recorded(), games) })
		}
	}
}

// recording is a game in mid-course with a person at each seat, and the orders that the computer gave from there on.
// The guests repeat those, so that their thinking takes no processor from the host.
type recording struct {
	save   []byte
	seats  int
	orders map[string][]engine.Command
}

const firstRecordedTurn, recordedTurns = 3, 6

func record(example string, sequencing engine.Sequencing) recording {
	s := must(project.LoadScenario("../../examples/"+example, "")).Scenario
	game, _ := engine.New(s, engine.Setup{Seed: 1, Sequencing: sequencing})
	r, lineup, minds := recording{orders: map[string][]engine.Command{}}, session.Lineup{}, map[int]*ai.Commander{}
	for i, seat := range s.Seats() {
		if c := (session.Commander{Side: s.Sides[seat.Side].Name, Forces: []string{seat.Name}}); !s.Sides[seat.Side].Neutral {
			lineup.Commanders, minds[i] = append(lineup.Commanders, c), ai.Seat(ai.Normal, game.Setup(), i)
		}
	}
	for r.seats = len(minds); !game.Over() && game.Turn() < firstRecordedTurn+recordedTurns; {
		if r.save == nil && game.Turn() == firstRecordedTurn {
			r.save = session.Resume(game, lineup).Save()
		}
		command := minds[game.NextSeat()].Next(game.View(game.NextSeat()))
		if must(game.Apply(command)); r.save != nil {
			r.orders[command.Seat] = append(r.orders[command.Seat], command)
		}
	}
	return r
}

// replay gives one order at each beat of the guest's turn, and tells how long each took to be answered and taken in.
func (g guest) replay(r recording, until time.Time) (waits []time.Duration) {
	game := g.Session()
	orders := r.orders[game.View().Seats()[game.View().Seat()].Name]
	for beat := time.Now().Add(rand.N(*orderPace)); beat.Before(until) && time.Now().Before(until); beat = beat.Add(*orderPace) {
		time.Sleep(time.Until(beat))
		game.Think(0)
		if game.TakeNews(); !game.YourTurn() {
			continue
		}
		if len(waits) == len(orders) {
			g.t.Error("the recorded orders have run out")
			break
		}
		asked := time.Now()
		if err := game.Order(orders[len(waits)]); err != nil {
			g.t.Error(err)
			break
		}
		waits = append(waits, time.Since(asked))
	}
	return waits
}

func measureHost(b *testing.B, r recording, games int) {
	folder := b.TempDir()
	write(b, folder, "game.e2save", string(r.save))
	h := startHost(b, folder, "game.e2save", fmt.Sprint("--games=", games))
	host, received := h.cmd.Process.Pid, func() float64 { return processFigure(os.Getpid(), "io", "rchar") }
	var guests []guest
	beforeJoining := received()
	for i := range games * r.seats {
		guests = append(guests, h.join(i/r.seats, i%r.seats, ""))
	}
	time.Sleep(time.Second) // for the news of the last comings
	joined, spent, began := received(), processorTime(host), time.Now()
	each := make([][]time.Duration, len(guests))
	var playing sync.WaitGroup
	for i, g := range guests {
		playing.Go(func() { each[i] = g.replay(r, began.Add(*loadSpan)) })
	}
	playing.Wait()
	spent, took, waits := processorTime(host)-spent, time.Since(began), slices.Sorted(slices.Values(slices.Concat(each...)))
	if len(waits) == 0 {
		b.Fatal("no order was given")
	}
	for unit, figure := range map[string]float64{
		"ns/op": 0, "commanders": float64(len(guests)), "orders/s": float64(len(waits)) / took.Seconds(),
		"host-MB": processFigure(host, "status", "VmHWM") * 1024 / 1e6, "host-%core": 100 * spent.Seconds() / took.Seconds(),
		"median-ms": 1000 * waits[len(waits)/2].Seconds(), "p99-ms": 1000 * waits[len(waits)*99/100].Seconds(),
		"kB/order": (received() - joined) / 1000 / float64(len(waits)), "kB/join": (joined - beforeJoining) / 1000 / float64(len(guests)),
	} {
		b.ReportMetric(figure, unit)
	}
	if slices.ContainsFunc(h.all("news"), func(e hostEvent) bool { return strings.HasSuffix(e.Text, "has gone.") }) {
		b.Error("a guest was dropped")
	}
	h.stop(syscall.SIGTERM, 0)
}

func processFigure(pid int, file, name string) float64 {
	text := must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file)))
	return must(strconv.ParseFloat(string(regexp.MustCompile(name + `:\s*(\d+)`).FindSubmatch(text)[1]), 64))
}

// processorTime adds the user's and the system's, which are in hundredths of a second.
func processorTime(pid int) time.Duration {
	fields := strings.Fields(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)))))
	return time.Duration(must(strconv.Atoi(fields[13]))+must(strconv.Atoi(fields[14]))) * 10 * time.Millisecond
}
