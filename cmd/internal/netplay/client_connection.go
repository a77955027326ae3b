package netplay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/coder/websocket"
)

// A guest waits so long for a host to pick up, for its first notice, which has the scenario, and for any later one.
const (
	dialTime    = 15 * time.Second
	openingTime = 10 * time.Minute
	silenceTime = 4 * heartbeat
)

// A dropped guest tries again after firstPause, and then less and less often.
const (
	firstPause   = 200 * time.Millisecond
	longestPause = 4 * time.Second
)

// dismissal is a failure that trying again will not mend.
type dismissal string

func (d dismissal) Error() string { return string(d) }

func (c *Client) connect(ctx context.Context) (*websocket.Conn, notice, error) {
	dialing, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	conn, err := dial(dialing, c.link, c.guest)
	if err != nil {
		return nil, notice{}, fmt.Errorf("cannot reach %s: %w", c.link.Address, err)
	}
	conn.SetReadLimit(mostNoticeBytes)
	var first notice
	if err = conn.Write(dialing, websocket.MessageBinary, encode(message{Hello: &hello{protocol, c.link.Code, c.guest.Name}})); err == nil {
		first, err = readNotice(ctx, conn, openingTime)
	}
	switch {
	case err != nil:
	case first.Outline == nil || first.Bulletin == nil || first.Company == nil || len(first.Company.Members) != len(first.Bulletin.Commanders):
		err = dismissal("the host did not begin by describing its game")
	case c.id != "" && first.Outline.ID != c.id:
		err = dismissal("the host now has another game under this link")
	default:
		return conn, first, nil
	}
	conn.CloseNow()
	return nil, notice{}, err
}

func readNotice(ctx context.Context, conn *websocket.Conn, patience time.Duration) (n notice, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, data, err := conn.Read(ctx)
	switch closed, wasClosed := errors.AsType[websocket.CloseError](err); {
	case wasClosed && closed.Reason != "":
		return n, errors.New(plain(closed.Reason))
	case err != nil:
		return n, errors.New("the connection to the host was lost")
	case decoder.Unmarshal(data, &n) != nil:
		return n, dismissal("the host has sent something that this release of E2 cannot read")
	case n.Dismissal != "":
		return n, dismissal(plain(n.Dismissal))
	}
	return n, nil
}

// stay listens, and joins again after each drop, until the client is closed or dismissed.
func (c *Client) stay(ctx context.Context, l *line) {
	defer close(c.ended)
	for {
		err := c.listen(ctx, l)
		for pause := firstPause; err != nil; pause = min(2*pause, longestPause) {
			if c.report(ctx, err) {
				return
			}
			select {
			case <-ctx.Done():
			case <-time.After(pause):
				var conn *websocket.Conn
				var first notice
				if conn, first, err = c.connect(ctx); err == nil {
					l = c.open(conn, first)
				}
			}
		}
	}
}

func (c *Client) listen(ctx context.Context, l *line) error {
	defer close(l.lost)
	defer l.conn.CloseNow()
	for {
		n, err := readNotice(ctx, l.conn, silenceTime)
		if err != nil {
			return err
		}
		c.lock.Lock()
		c.note(n)
		c.lock.Unlock()
		if n.Answer != nil && len(l.answers) == 0 {
			l.answers <- *n.Answer
		}
	}
}

// report tells whether the trouble is final.
func (c *Client) report(ctx context.Context, trouble error) bool {
	_, final := errors.AsType[dismissal](trouble)
	if ctx.Err() != nil {
		trouble, final = context.Cause(ctx), true
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	c.line, c.status.Trouble, c.status.Final = nil, trouble, final
	c.status.Revision++
	return final
}
