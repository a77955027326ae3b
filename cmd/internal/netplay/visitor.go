package netplay

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"e2/cmd/internal/session"
)

// pace is the least time between two notices that a guest did not ask for.
const pace = 50 * time.Millisecond

// slowestLink, in bytes a second, gives a long notice more time than the server's patience.
const slowestLink = 20_000

// visitor is one connection at a seat. Nothing queues for it: each notice is made when the last has gone out, and
// tells all that is new by then, so a slow one holds up nobody and costs no memory.
type visitor struct {
	game      *Game
	commander int
	conn      *websocket.Conn
	patience  time.Duration

	allowance
	nudged    chan struct{}
	answers   chan answer
	dismissal chan string
	// busyUntil is when a slow link will have carried the last long notice, behind which a ping would wait.
	busyUntil atomic.Int64

	// The rest is under the game's lock, and but for ready is as last told.
	ready          bool
	feed           *session.Feed
	company        Company
	heard, revised int
}

// allowance is a seat's, so that joining again does not renew it. Each joining costs the game a whole outline.
type allowance struct{ messages, lines, joins *rate.Limiter }

func newAllowance() allowance {
	return allowance{rate.NewLimiter(messagesASecond, messagesAtOnce), rate.NewLimiter(linesASecond, linesAtOnce), rate.NewLimiter(joinsASecond, joinsAtOnce)}
}

func newVisitor(g *Game, commander int, conn *websocket.Conn, patience time.Duration) *visitor {
	return &visitor{
		game: g, commander: commander, conn: conn, patience: patience, allowance: g.allowances[commander],
		nudged: make(chan struct{}, 1), answers: make(chan answer), dismissal: make(chan string, 1),
	}
}

func (v *visitor) dismiss(why string) {
	select {
	case v.dismissal <- why:
	default:
	}
}

// attend returns when the connection has ended.
func (v *visitor) attend(ctx context.Context, name string) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	// A game that has stopped says so through its channel.
	_ = v.game.change(func() error { v.game.admit(v, name); return nil })
	defer v.leave()
	go func() {
		defer hangUp()
		v.listen(ctx)
	}()
	go v.watch(ctx)
	v.speak(ctx)
}

func (v *visitor) leave() { _ = v.game.change(func() error { v.game.release(v); return nil }) }

func (v *visitor) listen(ctx context.Context) {
	for {
		_, data, err := v.conn.Read(ctx)
		if err != nil {
			return
		}
		var a answer
		if err := v.take(data); err != nil {
			a.Refusal = err.Error()
		}
		select {
		case v.answers <- a:
		case <-ctx.Done():
			return
		}
	}
}

func (v *visitor) take(data []byte) error {
	if !v.messages.Allow() {
		time.Sleep(time.Second / messagesASecond / 2) // so that a flood is slow to refuse, too
		return fmt.Errorf("that is too many messages: the limit is %d at once, and then %d a second", messagesAtOnce, messagesASecond)
	}
	var m message
	if err := decoder.Unmarshal(data, &m); err != nil {
		return fmt.Errorf("the message is malformed: %.200s", err)
	}
	return v.game.change(func() error { return v.game.handle(v, m) })
}

// watch ends a connection whose other end has stopped reading.
func (v *visitor) watch(ctx context.Context) {
	for ticks := time.Tick(min(heartbeat, v.patience)); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if time.Now().UnixNano() < v.busyUntil.Load() {
			continue
		}
		wait, cancel := context.WithTimeout(ctx, v.patience)
		err := v.conn.Ping(wait)
		if cancel(); err != nil && ctx.Err() == nil {
			v.leave() // closing waits for an answer too
			v.conn.Close(websocket.StatusPolicyViolation, fmt.Sprintf("the guest has not answered for %v", v.patience))
			return
		}
	}
}

func (v *visitor) speak(ctx context.Context) {
	idle := time.NewTimer(heartbeat)
	defer idle.Stop()
	nudged, rested := v.nudged, (<-chan time.Time)(nil)
	for {
		var n notice
		beat := false
		select {
		case <-ctx.Done():
			return
		case why := <-v.dismissal:
			dismiss(ctx, v.conn, why)
			return
		case <-v.game.stopped:
		case <-rested:
			nudged = v.nudged
			continue
		case <-nudged:
			nudged, rested = nil, time.After(pace)
		case a := <-v.answers:
			n.Answer = &a
		case <-idle.C:
			beat = true
		}
		data, err := v.compose(n, beat)
		if err != nil {
			if !errors.Is(err, errClosed) {
				err = errors.New("the host has had to stop the game")
			}
			v.conn.Close(websocket.StatusGoingAway, err.Error())
			return
		}
		if data != nil {
			if !v.write(ctx, data) {
				return
			}
			idle.Reset(heartbeat)
		}
	}
}

// compose adds what is new to a notice. It gives nil if there is nothing to say, unless it is to beat.
func (v *visitor) compose(n notice, beat bool) (data []byte, err error) {
	g := v.game
	err = g.read(func() error {
		if err := g.commit(); err != nil {
			return err
		}
		// What is new is given out once, and belongs to whoever has the seat now.
		if v.revised != g.revision && g.guests[v.commander] == v {
			v.update(&n)
		}
		if beat || n.Answer != nil || n.Bulletin != nil || n.Company != nil || n.Chat != nil {
			data = encode(n)
		}
		return nil
	})
	return data, err
}

func (v *visitor) update(n *notice) {
	g := v.game
	if v.feed == nil {
		n.Outline = new(session.Outline)
		*n.Outline, v.feed = g.umpire.Feed(v.commander)
	}
	if b, changed := v.feed.Next(); changed {
		n.Bulletin = &b
	}
	if company := g.company(); !company.equal(v.company) {
		n.Company, v.company = &company, company
	}
	for _, line := range g.chat[max(len(g.chat)-(g.said-v.heard), 0):] {
		if line.isFor(v.commander) {
			n.Chat = append(n.Chat, line)
		}
	}
	v.heard, v.revised = g.said, g.revision
}

func (v *visitor) write(ctx context.Context, data []byte) bool {
	allowed := v.patience + time.Duration(len(data)/slowestLink)*time.Second
	v.busyUntil.Store(max(v.busyUntil.Load(), time.Now().Add(allowed-v.patience).UnixNano()))
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	return v.conn.Write(ctx, websocket.MessageBinary, data) == nil
}

// dismiss ends a connection that should not be tried again.
func dismiss(ctx context.Context, conn *websocket.Conn, why string) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if conn.Write(ctx, websocket.MessageBinary, encode(notice{Dismissal: why})) == nil {
		conn.Close(websocket.StatusPolicyViolation, "dismissed")
	}
}
