package netplay

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

const ambush = `
technology t {
  rules sighting
  unit foot { speed 4; strength 10 }
  chart movement {
    |   | clear |
    | * | 1     |
  }
}
scenario ambush {
  map { size 30 9 }
  technology t
  side west "West" { force north "North"; force south "South" }
  side east "East"
  briefing west "Go east."
  briefing east "Lie low."
  deploy north { foot B-2 "Vanguard" }
  deploy south { foot B-8 "Rearguard" }
  deploy east { foot Z-5 "Lurker" }
  turn 2 { message east "Help has come." }
  when turn == 5 { message west "It is a trap." }
  victory { turns 6 }
}`

const secretSeed = 0x1badc0de5eed4242

var (
	west  = session.Commander{Side: "west"}
	north = session.Commander{Side: "west", Forces: []string{"north"}}
	south = session.Commander{Side: "west", Forces: []string{"south"}}
	east  = session.Commander{Side: "east"}
)

func compile(t testing.TB, files fs.FS, entry string) *scenario.Scenario {
	t.Helper()
	result := lang.Compile(files, entry)
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics[0].Text(false))
	}
	return result.Scenarios[len(result.Scenarios)-1]
}

func ambushOf(t testing.TB, sequencing engine.Sequencing, lineup session.Lineup) *session.Session {
	s := compile(t, fstest.MapFS{"a.e2": {Data: []byte(ambush)}}, "a.e2")
	return session.New(s, engine.Setup{Seed: secretSeed, Sequencing: sequencing}, lineup)
}

func people(commanders ...session.Commander) session.Lineup {
	return session.Lineup{Commanders: commanders}
}

// host is a game at a server on loopback.
type host struct {
	*Game
	t        testing.TB
	listener *Listener
	stop     func()
}

func hostOf(t testing.TB, s *session.Session) *host {
	t.Helper()
	g, err := NewGame(s, filepath.Join(t.TempDir(), "game"+Extension))
	if err != nil {
		t.Fatal(err)
	}
	return serve(t, g, &Server{}, "0")
}

func serve(t testing.TB, g *Game, server *Server, port string) *host {
	t.Helper()
	listener, err := Listen(port, "", "")
	if err == nil {
		err = server.Add(g)
	}
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = listener.Serve(ctx, server)
	}()
	h := &host{g, t, listener, func() {
		_ = g.Close()
		cancel()
		<-done
	}}
	t.Cleanup(h.stop)
	return h
}

func (h *host) link(commander int) Link { return Link{h.listener.Address, h.Seats()[commander].Code} }

// player is a guest at their own screen.
type player struct {
	*Client
	t     testing.TB
	game  *session.Session
	minds map[int]*ai.Commander
}

func (h *host) join(commander int, name string) *player {
	h.t.Helper()
	c, err := Join(context.Background(), h.link(commander), Guest{Name: name})
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(c.Close)
	return &player{c, h.t, c.Session(), map[int]*ai.Commander{}}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func (p *player) until(what string, holds func() bool) {
	p.t.Helper()
	eventually(p.t, what, func() bool {
		p.game.Think(0)
		return holds()
	})
}

func (p *player) awaitTurn(turn int) {
	p.t.Helper()
	p.until("the turn came", func() bool { return p.game.YourTurn() && p.game.View().Turn() == turn })
}

func (p *player) hears(text string) bool {
	return slices.ContainsFunc(p.Status().Chat, func(l Line) bool { return strings.Contains(l.Text, text) })
}

func (p *player) unit(name string) *engine.Unit {
	friends := p.game.View().Friends()
	return friends[slices.IndexFunc(friends, func(u *engine.Unit) bool { return u.Name == name })]
}

func at(word string) scenario.Location {
	location, _ := scenario.ParseLocation(word)
	return location
}

func (p *player) order(command engine.Command) {
	p.t.Helper()
	if err := p.game.Order(command); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) move(name, to string) {
	p.t.Helper()
	p.order(engine.Command{Kind: engine.Move, Unit: p.unit(name).ID, At: at(to)})
}

func (p *player) endTurn() {
	p.t.Helper()
	p.order(engine.Command{Kind: engine.EndTurn})
}

func wantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

// wire is a connection with no client, which sends whatever it is told to.
type wire struct {
	t    testing.TB
	conn *websocket.Conn
	// heard is all that it has read.
	heard []byte
}

func (h *host) wire() *wire {
	h.t.Helper()
	conn, err := dial(context.Background(), Link{Address: h.listener.Address}, Guest{})
	if err != nil {
		h.t.Fatal(err)
	}
	conn.SetReadLimit(mostNoticeBytes)
	h.t.Cleanup(func() { conn.CloseNow() })
	return &wire{t: h.t, conn: conn}
}

func (h *host) seatedWire(commander int) *wire {
	w := h.wire()
	w.send(encode(message{Hello: &hello{Protocol: protocol, Code: h.link(commander).Code}}))
	return w
}

func (w *wire) send(data []byte) {
	_ = w.conn.Write(context.Background(), websocket.MessageBinary, data)
}

// next reads on to the next answer or dismissal, and gives its words.
func (w *wire) next() (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	for {
		_, data, err := w.conn.Read(ctx)
		if err != nil {
			return "", err
		}
		var n notice
		if w.heard = append(w.heard, data...); decoder.Unmarshal(data, &n) != nil {
			w.t.Fatal("the host's notice cannot be read")
		}
		if n.Answer != nil {
			return n.Answer.Refusal, nil
		} else if n.Dismissal != "" {
			return n.Dismissal, nil
		}
	}
}

// want sends a message, or raw bytes, and expects a refusal with some words, or none.
func (w *wire) want(m any, refusal string) {
	w.t.Helper()
	data, raw := m.([]byte)
	if !raw {
		data = encode(m)
	}
	w.send(data)
	if got, err := w.next(); err != nil || !strings.Contains(got, refusal) || refusal == "" && got != "" {
		w.t.Errorf("got %q (%v), want %q", got, err, refusal)
	}
}

func ordering(turn int, command engine.Command) message {
	return message{Request: &session.Request{Turn: turn, Command: command}}
}
