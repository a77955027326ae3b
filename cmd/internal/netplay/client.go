package netplay

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// answerTime is how long a guest waits for an answer before taking the connection for lost.
const answerTime = 15 * time.Second

// Guest is who joins.
type Guest struct {
	// Name counts the first time that the seat is taken, and may be empty.
	Name string
	// Authorities, unless nil, are trusted for https in place of the system's. A browser has its own.
	Authorities *x509.CertPool
}

// ReadAuthorities reads a PEM file of certificates.
func ReadAuthorities(path string) (*x509.CertPool, error) {
	file, err := project.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pool := x509.NewCertPool()
	if !pool.AppendCertsFromPEM(file) {
		return nil, fmt.Errorf("%s holds no certificate in PEM form", path)
	}
	return pool, nil
}

// Status is how things stand for a Client. What it holds never changes.
type Status struct {
	// Revision changes whenever the rest may have.
	Revision int
	Company
	Chat []Line
	// Heard counts the lines of chat that have come since the client joined, those no longer kept included.
	Heard int
	// Trouble says why the client is not connected, and is nil while it is. It goes on trying unless that is Final.
	Trouble error
	Final   bool
}

// Client is a person's place at a hosted game. It joins again by itself when it is dropped. Its Session is for one
// goroutine, and the rest is safe for any.
type Client struct {
	link    Link
	guest   Guest
	id      string
	session *session.Session
	end     context.CancelCauseFunc
	ended   chan struct{}

	// asking is held from a message until its answer.
	asking sync.Mutex
	pacing *rate.Limiter

	lock    sync.Mutex
	line    *line
	status  Status
	pending *session.Bulletin
}

// line is one connection.
type line struct {
	conn    *websocket.Conn
	answers chan answer
	lost    chan struct{}
}

// Join takes the seat that a link names. The context bounds only the joining.
func Join(ctx context.Context, link Link, guest Guest) (*Client, error) {
	// It keeps a little under the host's limits, since a network bunches messages up.
	c := &Client{link: link, guest: guest, ended: make(chan struct{}), pacing: rate.NewLimiter(messagesASecond*0.9, messagesAtOnce*3/4)}
	conn, first, err := c.connect(ctx)
	if err != nil {
		return nil, err
	}
	c.id = first.Outline.ID
	l := c.open(conn, first)
	opening, _ := c.take()
	if c.session, err = session.Join(*first.Outline, opening, sessionLink{c}); err != nil {
		conn.CloseNow()
		return nil, err
	}
	ctx, c.end = context.WithCancelCause(context.Background())
	go c.stay(ctx, l)
	return c, nil
}

// Session is the game as this guest knows it.
func (c *Client) Session() *session.Session { return c.session }

// Link is the one that it joined by.
func (c *Client) Link() Link { return c.link }

// Status tells how things stand.
func (c *Client) Status() Status {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.status
}

// HasBulletin tells whether the session has something to take in.
func (c *Client) HasBulletin() bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.pending != nil
}

// Say sends a line of chat to a commander, or to Everyone.
func (c *Client) Say(to int, text string) error {
	return c.ask(message{Say: &Line{To: to, Text: text}})
}

// Ready votes for or against starting without those who have not come.
func (c *Client) Ready(is bool) error { return c.ask(message{Ready: &is}) }

// Rename changes what the person is called.
func (c *Client) Rename(name string) error { return c.ask(message{Name: &name}) }

// Close leaves the seat, which its link can take again.
func (c *Client) Close() {
	c.end(errors.New("you have left the game"))
	<-c.ended
}

// ask never sends a message twice. After a drop, the game as the host then tells it shows whether it came through.
func (c *Client) ask(m message) error {
	data := encode(m)
	if len(data) > mostMessageBytes {
		return errors.New("that is too long for the host to take in one message")
	}
	c.asking.Lock()
	defer c.asking.Unlock()
	c.lock.Lock()
	l, status := c.line, c.status
	c.lock.Unlock()
	if status.Final {
		return status.Trouble
	} else if l == nil {
		return errors.New("there is no connection to the host at the moment")
	}
	ctx, cancel := context.WithTimeout(context.Background(), answerTime)
	defer cancel()
	if c.pacing.Wait(ctx) == nil && l.conn.Write(ctx, websocket.MessageBinary, data) == nil {
		select {
		case a := <-l.answers:
			return a.err()
		case <-l.lost:
		case <-ctx.Done():
		}
	}
	if len(l.answers) > 0 {
		return (<-l.answers).err()
	}
	l.conn.CloseNow()
	return errors.New("the connection was lost before the host answered")
}

func (a answer) err() error {
	if a.Refusal == "" {
		return nil
	}
	return errors.New(plain(a.Refusal))
}

// open starts afresh from a connection's first notice.
func (c *Client) open(conn *websocket.Conn, first notice) *line {
	l := &line{conn, make(chan answer, 1), make(chan struct{})}
	c.lock.Lock()
	defer c.lock.Unlock()
	// The chat comes again, and only what follows the last line heard is new.
	known := 0
	if had := c.status.Chat; len(had) > 0 {
		for known = len(first.Chat); known > 0 && first.Chat[known-1] != had[len(had)-1]; {
			known--
		}
	}
	c.line, c.status.Trouble, c.status.Chat, c.status.Heard = l, nil, nil, c.status.Heard-known
	c.note(first)
	return l
}

// note is called under the lock.
func (c *Client) note(n notice) {
	if b := n.Bulletin; b != nil {
		if b.Received = time.Now(); c.pending != nil {
			*b = c.pending.Then(*b)
		}
		c.pending = b
	}
	// The commanders are always the same number, so that the screen can go by their index.
	if n.Company != nil && (c.status.Members == nil || len(n.Company.Members) == len(c.status.Members)) {
		c.status.Company = *n.Company
	}
	n.Chat = slices.DeleteFunc(n.Chat, func(l Line) bool { return !l.isAmong(len(c.status.Members)) })
	chat := append(c.status.Chat, n.Chat...)
	c.status.Chat, c.status.Heard = chat[max(len(chat)-chatKept, 0):], c.status.Heard+len(n.Chat)
	if n.Company != nil || len(n.Chat) > 0 {
		c.status.Revision++
	}
}

func (c *Client) take() (b session.Bulletin, came bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if came = c.pending != nil; came {
		b, c.pending = *c.pending, nil
	}
	return b, came
}

// sessionLink keeps what only the session may call out of a Client's methods.
type sessionLink struct{ client *Client }

func (l sessionLink) Ask(r session.Request) error    { return l.client.ask(message{Request: &r}) }
func (l sessionLink) Take() (session.Bulletin, bool) { return l.client.take() }
func (l sessionLink) Reject(why error)               { l.client.end(why) }
