package netplay

import (
	"context"
	"errors"

	"github.com/coder/websocket"
)

// dial cannot tell why it failed, which a browser keeps from its pages.
func dial(ctx context.Context, link Link, _ Guest) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(ctx, link.socket(), nil)
	if err != nil {
		return nil, errors.New("it does not answer")
	}
	return conn, nil
}
