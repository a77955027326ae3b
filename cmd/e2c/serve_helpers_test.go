package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"e2/cmd/internal/netplay"
	"e2/engine"
)

// march has room for each unit to go a step east on every turn, and never meet an enemy.
const march = `
technology t {
  unit foot { speed 4; strength 10 }
  chart movement {
    |   | clear |
    | * | 1     |
  }
}
scenario march "The Long March" {
  map { size 200 12 }
  technology t
  option rain "Rain"
  side west "West" { force north "North"; force south "South" }
  side east "East"
  deploy north { foot A-1; foot A-2 }
  deploy south { foot A-3; foot A-4 }
  deploy east { foot A-9; foot A-10; foot A-11; foot A-12 }
  victory { turns 190 }
}`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t testing.TB, folder, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func marchFolder(t *testing.T) string {
	t.Parallel()
	folder := t.TempDir()
	write(t, folder, "march.e2", march)
	return folder
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func wantText(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is missing from:\n%s", part, got)
		}
	}
}

// hostProcess is a real e2c serve, on loopback.
type hostProcess struct {
	t      testing.TB
	cmd    *exec.Cmd
	exited chan struct{}
	// stderr may be read once it has exited.
	stderr strings.Builder

	lock   sync.Mutex
	stdout string
	events []hostEvent
}

func serveIn(folder string, args ...string) *exec.Cmd {
	cmd := exec.Command("e2c", append([]string{"serve"}, args...)...)
	cmd.Dir = folder
	return cmd
}

// launch returns once the host listens, or has exited.
func launch(t testing.TB, cmd *exec.Cmd) *hostProcess {
	t.Helper()
	h := &hostProcess{t: t, cmd: cmd, exited: make(chan struct{})}
	stdout := must(cmd.StdoutPipe())
	cmd.Stderr = &h.stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(h.exited)
		h.read(stdout)
		_ = cmd.Wait()
	}()
	t.Cleanup(h.kill)
	eventually(t, "the host listened", func() bool {
		return h.hasExited() || len(h.all("listening")) > 0 || strings.Contains(h.printed(), "Ctrl+C stops")
	})
	return h
}

// startHost takes any free port and prints JSON, unless the arguments say otherwise.
func startHost(t testing.TB, folder string, args ...string) *hostProcess {
	t.Helper()
	h := launch(t, serveIn(folder, append([]string{"--no-page", "--listen=0", "--format=json"}, args...)...))
	if h.hasExited() {
		t.Fatalf("e2c serve %v: %s", args, &h.stderr)
	}
	return h
}

func wantRefusal(t testing.TB, folder, args string, status int, parts ...string) {
	t.Helper()
	h := launch(t, serveIn(folder, strings.Fields("--no-page --listen=0 "+args)...))
	if h.kill(); h.cmd.ProcessState.ExitCode() != status {
		t.Errorf("e2c serve %s ended with %v, want status %d", args, h.cmd.ProcessState, status)
	}
	wantText(t, h.stderr.String(), parts...)
}

func (h *hostProcess) read(stdout io.Reader) {
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		var e hostEvent
		h.lock.Lock()
		if json.Unmarshal(lines.Bytes(), &e) == nil {
			h.events = append(h.events, e)
		} else {
			h.stdout += lines.Text() + "\n"
		}
		h.lock.Unlock()
	}
}

// printed is what was not JSON.
func (h *hostProcess) printed() string {
	h.lock.Lock()
	defer h.lock.Unlock()
	return h.stdout
}

func (h *hostProcess) all(event string) []hostEvent {
	h.lock.Lock()
	defer h.lock.Unlock()
	return slices.DeleteFunc(slices.Clone(h.events), func(e hostEvent) bool { return e.Event != event })
}

func (h *hostProcess) await(event string) hostEvent {
	h.t.Helper()
	eventually(h.t, "the host printed "+event, func() bool { return len(h.all(event)) > 0 })
	return h.all(event)[0]
}

func (h *hostProcess) hasExited() bool {
	select {
	case <-h.exited:
		return true
	default:
		return false
	}
}

func (h *hostProcess) kill() {
	_ = h.cmd.Process.Kill()
	<-h.exited
}

// stop gives what the host said on standard error.
func (h *hostProcess) stop(signal syscall.Signal, status int) string {
	h.t.Helper()
	_ = h.cmd.Process.Signal(signal)
	if eventually(h.t, "the host exited", h.hasExited); h.cmd.ProcessState.ExitCode() != status {
		h.t.Errorf("the host ended with %v, want status %d: %s", h.cmd.ProcessState, status, &h.stderr)
	}
	return h.stderr.String()
}

func (h *hostProcess) link(game, seat int) netplay.Link {
	return must(netplay.ParseLink(h.all("game")[game].Seats[seat].Link))
}

func fetch(address string) (status int, body string) {
	response := must(http.Get(address))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

type guest struct {
	*netplay.Client
	t testing.TB
}

func join(t testing.TB, link netplay.Link, who netplay.Guest) guest {
	t.Helper()
	c, err := netplay.Join(context.Background(), link, who)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return guest{c, t}
}

func (h *hostProcess) join(game, seat int, name string) guest {
	h.t.Helper()
	return join(h.t, h.link(game, seat), netplay.Guest{Name: name})
}

func (g guest) until(what string, holds func() bool) {
	g.t.Helper()
	eventually(g.t, what, func() bool {
		g.Session().Think(0)
		return holds()
	})
}

// give waits for the guest's turn.
func (g guest) give(kind engine.Kind) {
	g.t.Helper()
	g.until("the turn came", g.Session().YourTurn)
	if err := g.Session().Order(engine.Command{Kind: kind}); err != nil {
		g.t.Fatal(err)
	}
}

// keptSave resumes a copy of a game's file, since the game may be hosted.
func keptSave(path string) []byte {
	folder := must(os.MkdirTemp("", "e2-kept-"))
	defer os.RemoveAll(folder)
	copied := filepath.Join(folder, filepath.Base(path))
	if err := os.WriteFile(copied, must(os.ReadFile(path)), 0o600); err != nil {
		panic(err)
	}
	g := must(netplay.ResumeGame(copied))
	defer g.Close()
	return g.Save()
}
