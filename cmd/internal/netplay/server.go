package netplay

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// A seat has one connection. These limit those that have yet to show a code.
const (
	mostStrangers           = 256
	mostStrangersPerAddress = 32
)

// Server hosts any number of games at one address. Set its fields before it is used.
type Server struct {
	// Page serves all but the WebSocket route, and may be nil.
	Page http.Handler
	// Log is told of comings and goings, under the game's lock. It may be nil.
	Log func(g *Game, line string)
	// Patience is how long a connection may take to show its code, or to take in a notice. 0 stands for 20 seconds.
	Patience time.Duration

	lock sync.Mutex
	// seats go by the hash of their code, so that the time of a look-up tells nothing.
	seats map[[sha256.Size]byte]place
	// strangers go by address.
	strangers    map[string]int
	allStrangers int
}

type place struct {
	game      *Game
	commander int
}

// Add has the server host a game until that is closed.
func (s *Server) Add(g *Game) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.seats == nil {
		s.seats = map[[sha256.Size]byte]place{}
	}
	places := map[[sha256.Size]byte]place{}
	for commander, seat := range g.Seats() {
		key := sha256.Sum256([]byte(seat.Code))
		if other := s.seats[key]; other.game != nil {
			return fmt.Errorf("%s and %s are copies of one game, with the same codes", other.game.Path(), g.Path())
		} else if seat.Code != "" {
			places[key] = place{g, commander}
		}
	}
	maps.Copy(s.seats, places)
	if s.Log != nil {
		g.log = func(line string) { s.Log(g, line) }
	}
	go func() {
		g.run()
		s.lock.Lock()
		defer s.lock.Unlock()
		for key := range places {
			s.seats[key] = place{} // its guests are to wait for it, not to be told that their code is wrong
		}
	}()
	return nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/"+route:
		s.receive(w, r)
	case s.Page != nil:
		s.Page.ServeHTTP(w, r)
	default:
		NoPage(w)
	}
}

// NoPage answers a browser at a host that has no player for it.
func NoPage(w http.ResponseWriter) {
	http.Error(w, "This host of E2 has no player for the browser. Join with: e2play LINK", http.StatusNotFound)
}

func (s *Server) receive(w http.ResponseWriter, r *http.Request) {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	if !s.countStranger(address, +1) {
		w.Header().Set("Retry-After", "5")
		http.Error(w, "the host has too many connections that have not shown a join code; try again in a moment", http.StatusServiceUnavailable)
		return
	}
	introduced := sync.OnceFunc(func() { s.countStranger(address, -1) })
	defer introduced()
	// The code is all that admits anyone, and no cookie does, so a page of any origin may ask.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true, CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow()
	conn.SetReadLimit(mostMessageBytes)
	patience := cmp.Or(s.Patience, 20*time.Second)
	silent := time.AfterFunc(patience, func() { dismiss(r.Context(), conn, fmt.Sprintf("no join code came within %v", patience)) })
	_, data, err := conn.Read(r.Context())
	if !silent.Stop() || err != nil {
		return
	}
	switch h, at, err := s.identify(data); {
	case err != nil:
		dismiss(r.Context(), conn, err.Error())
	case at.game == nil:
		conn.Close(websocket.StatusGoingAway, errClosed.Error())
	case !at.game.allowances[at.commander].joins.Allow():
		conn.Close(websocket.StatusTryAgainLater, "this seat has been joined too often; try again in a moment")
	default:
		introduced()
		newVisitor(at.game, at.commander, conn, patience).attend(r.Context(), h.Name)
	}
}

func (s *Server) countStranger(address string, more int) (hasRoom bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.allStrangers+more > mostStrangers || s.strangers[address]+more > mostStrangersPerAddress {
		return false
	}
	if s.strangers == nil {
		s.strangers = map[string]int{}
	}
	s.allStrangers += more
	if s.strangers[address] += more; s.strangers[address] == 0 {
		delete(s.strangers, address)
	}
	return true
}

func (s *Server) identify(data []byte) (*hello, place, error) {
	var m message
	if err := decoder.Unmarshal(data, &m); err != nil || m.Hello == nil {
		return nil, place{}, errors.New("the first message is malformed: it must be a hello with a join code")
	}
	if m.Hello.Protocol != protocol {
		return nil, place{}, fmt.Errorf("the host speaks protocol %d and this player speaks %d: use the host's release of E2, or open the link in a browser", protocol, m.Hello.Protocol)
	}
	code, err := parseCode(m.Hello.Code)
	if err != nil {
		return nil, place{}, err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	at, known := s.seats[sha256.Sum256([]byte(code))]
	if !known {
		return nil, place{}, errors.New("no seat at this host has that join code")
	}
	return m.Hello, at, nil
}
