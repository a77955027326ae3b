// Package netplay hosts games over WebSocket, and joins them. The host alone has the game and its seed; a guest is sent
// what their commander knows. docs/network.md states the protocol and its limits.
package netplay

import (
	"strings"
	"time"
	"unicode"

	"github.com/fxamacker/cbor/v2"

	"e2/cmd/internal/session"
)

// protocol is the version of the messages. Host and guest must speak the same.
const protocol = 1

// route is where a host takes WebSocket connections, beneath its page.
const route = "play"

// The limits of what is sent from one seat, over however many connections.
const (
	mostMessageBytes = 64 << 10
	messagesASecond  = 50
	messagesAtOnce   = 200
	linesASecond     = 1
	linesAtOnce      = 10
	joinsASecond     = 1
	joinsAtOnce      = 20
	// MostLine and MostName count characters.
	MostLine = 500
	MostName = 32
)

// mostNoticeBytes has room for the largest scenario with its art and music.
const mostNoticeBytes = 256 << 20

// chatKept is how many lines a game remembers.
const chatKept = 500

// heartbeat is how often an idle host shows that it is there, and asks the same of its guests.
const heartbeat = 10 * time.Second

// message goes from a guest to the host, and has one of its parts. The first is a hello, and each later one is answered.
type message struct {
	Hello   *hello           `cbor:"hello,omitempty"`
	Request *session.Request `cbor:"request,omitempty"`
	Say     *Line            `cbor:"say,omitempty"`
	Ready   *bool            `cbor:"ready,omitempty"`
	Name    *string          `cbor:"name,omitempty"`
}

type hello struct {
	Protocol int    `cbor:"protocol"`
	Code     string `cbor:"code"`
	Name     string `cbor:"name,omitempty"`
}

// notice goes from the host to a guest. The first has the outline, and one with no part is a heartbeat.
type notice struct {
	Outline  *session.Outline  `cbor:"outline,omitempty"`
	Bulletin *session.Bulletin `cbor:"bulletin,omitempty"`
	Company  *Company          `cbor:"company,omitempty"`
	Chat     []Line            `cbor:"chat,omitempty"`
	Answer   *answer           `cbor:"answer,omitempty"`
	// Dismissal says why the host is closing the connection, which is of no use to try again.
	Dismissal string `cbor:"dismissal,omitempty"`
}

type answer struct {
	// Refusal is empty if the message was carried out. What it changed is then on the host's disk.
	Refusal string `cbor:"refusal,omitempty"`
}

// Company is who is at a game.
type Company struct {
	Started bool `cbor:"started,omitempty"`
	// Members has an entry for each commander.
	Members []Member `cbor:"members"`
}

// Member is one commander. The computer is always Taken and Present.
type Member struct {
	Name     string `cbor:"name"`
	Computer bool   `cbor:"computer,omitempty"`
	// Taken is set once the seat's code has been used. Until then the computer stands in, if the game has started.
	Taken   bool `cbor:"taken,omitempty"`
	Present bool `cbor:"present,omitempty"`
	// Ready is a vote to start without those who have not come.
	Ready    bool `cbor:"ready,omitempty"`
	Resigned bool `cbor:"resigned,omitempty"`
}

// Line is one line of chat, between commanders by their index.
type Line struct {
	From int    `cbor:"from"`
	To   int    `cbor:"to"`
	Text string `cbor:"text"`
}

const (
	// Everyone is the To of a line for all.
	Everyone = -1
	// Host is the From of what the game itself announces.
	Host = -1
)

func (l Line) isFor(commander int) bool {
	return l.To == Everyone || l.To == commander || l.From == commander
}

// isAmong tells a line whose two ends exist at a game of so many commanders.
func (l Line) isAmong(commanders int) bool {
	return min(l.From, l.To) >= Everyone && max(l.From, l.To) < commanders
}

// plain makes one line of what a person typed, with nothing in it that a terminal or a font would obey.
func plain(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)), " ")
}

var decoder = must(cbor.DecOptions{MaxArrayElements: 1 << 20, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive}.DecMode())

// encode cannot fail on our own types.
func encode(value any) []byte { return must(cbor.Marshal(value)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
