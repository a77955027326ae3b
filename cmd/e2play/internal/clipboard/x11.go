//go:build unix && !darwin

package clipboard

import (
	"errors"
	"io"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// patience is how long the program that holds the clipboard may take to hand it over.
const patience = 3 * time.Second

// mostWords is how much is read, in X's units of four bytes.
const mostWords = 4096

func init() { xgb.Logger.SetOutput(io.Discard) }

// window is an unseen one of our own, as X asks of both who copies and who pastes. The libraries that do this need cgo,
// or a program such as xclip that most desktops lack.
type window struct {
	conn                     *xgb.Conn
	id                       xproto.Window
	clipboard, text, targets xproto.Atom
}

func open() (*window, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	w := &window{conn: conn}
	for name, atom := range map[string]*xproto.Atom{"CLIPBOARD": &w.clipboard, "UTF8_STRING": &w.text, "TARGETS": &w.targets} {
		reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			conn.Close()
			return nil, err
		}
		*atom = reply.Atom
	}
	if w.id, err = xproto.NewWindowId(conn); err == nil {
		root := xproto.Setup(conn).DefaultScreen(conn).Root
		err = xproto.CreateWindowChecked(conn, 0, w.id, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return w, nil
}

// events ends when the connection does.
func (w *window) events(yield func(xgb.Event) bool) {
	for {
		if event, err := w.conn.WaitForEvent(); event == nil && err == nil || event != nil && !yield(event) {
			return
		}
	}
}

// Read gives the text that was last copied, which is empty if that was no text.
func (System) Read() (string, error) {
	w, err := open()
	if err != nil {
		return "", err
	}
	defer w.conn.Close()
	xproto.ConvertSelection(w.conn, w.id, w.clipboard, w.text, w.clipboard, xproto.TimeCurrentTime)
	handed := make(chan struct{})
	go func() {
		for event := range w.events {
			if _, is := event.(xproto.SelectionNotifyEvent); is {
				close(handed)
				return
			}
		}
	}()
	select {
	case <-handed:
	case <-time.After(patience):
		return "", errors.New("the program that holds the clipboard does not answer")
	}
	reply, err := xproto.GetProperty(w.conn, true, w.id, w.clipboard, xproto.GetPropertyTypeAny, 0, mostWords).Reply()
	if err != nil || reply.Format != 8 {
		return "", err
	}
	return string(reply.Value), nil
}

// Write copies some text, which can be pasted until something else is copied or this program ends.
func (System) Write(text string) error {
	w, err := open()
	if err != nil {
		return err
	}
	if err := xproto.SetSelectionOwnerChecked(w.conn, w.id, w.clipboard, xproto.TimeCurrentTime).Check(); err != nil {
		w.conn.Close()
		return err
	}
	go func() {
		defer w.conn.Close()
		for event := range w.events {
			switch event := event.(type) {
			case xproto.SelectionRequestEvent:
				w.hand(event, text)
			case xproto.SelectionClearEvent:
				return
			}
		}
	}()
	return nil
}

func (w *window) hand(r xproto.SelectionRequestEvent, text string) {
	switch r.Target {
	case w.targets:
		offered := []xproto.Atom{w.targets, w.text, xproto.AtomString}
		data := make([]byte, 4*len(offered))
		for i, atom := range offered {
			xgb.Put32(data[4*i:], uint32(atom))
		}
		xproto.ChangeProperty(w.conn, xproto.PropModeReplace, r.Requestor, r.Property, xproto.AtomAtom, 32, uint32(len(offered)), data)
	case w.text, xproto.AtomString:
		xproto.ChangeProperty(w.conn, xproto.PropModeReplace, r.Requestor, r.Property, r.Target, 8, uint32(len(text)), []byte(text))
	default:
		r.Property = xproto.AtomNone
	}
	answer := xproto.SelectionNotifyEvent{Time: r.Time, Requestor: r.Requestor, Selection: r.Selection, Target: r.Target, Property: r.Property}
	xproto.SendEvent(w.conn, false, r.Requestor, 0, string(answer.Bytes()))
}
