package netplay

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

func TestBadMessagesAreRefusedAndChangeNothing(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	w := h.join(0, "")
	e := h.seatedWire(1)
	w.awaitTurn(1)
	vanguard := w.unit("Vanguard").ID
	move := engine.Command{Kind: engine.Move, Seat: "west", Unit: vanguard, At: at("C-2")}
	e.want(ordering(1, move), `you do not command "west"`)
	e.want(ordering(1, engine.Command{Kind: engine.EndTurn, Seat: "west"}), `you do not command "west"`)
	e.want(ordering(1, engine.Command{Kind: engine.Resign, Seat: "west"}), `you do not command "west"`)
	e.want(ordering(1, engine.Command{Kind: engine.EndTurn, Seat: "east"}), "it is the turn of West")
	e.want([]byte("end turn"), "malformed")
	e.want([]byte{}, "malformed")
	e.want(map[string]any{"request": "attack"}, "malformed")
	e.want(map[string]any{"teleport": true}, "nothing that this host knows")
	e.want(message{Name: new(strings.Repeat("x", MostName+1))}, "1 to 32 characters")
	if game, err := engine.Load(h.Save()); err != nil || game.Steps() != 0 {
		t.Errorf("a refused message changed the game (%v)", err)
	}

	w.endTurn()
	refusalFor := func(unit scenario.UnitID) string {
		e.send(encode(ordering(1, engine.Command{Kind: engine.Move, Seat: "east", Unit: unit, At: at("C-2")})))
		refusal, _ := e.next()
		return refusal
	}
	if real, imagined := refusalFor(vanguard), refusalFor(12345); real == "" || real != imagined {
		t.Errorf("an order to an unseen enemy gets %q, and one to nobody %q", real, imagined)
	}
	e.want(ordering(0, engine.Command{Kind: engine.EndTurn, Seat: "east"}), "after its turn had ended")
	e.want(ordering(1, engine.Command{Kind: 200, Seat: "east"}), "no such order")
	e.want(ordering(1, engine.Command{Kind: engine.EndTurn, Seat: "east"}), "")
	w.awaitTurn(2)
}

func TestAConnectionMustBeginWithAGoodHello(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west)))
	h.wire().want([]byte("GET /"), "must be a hello")
	h.wire().want(ordering(1, engine.Command{Kind: engine.EndTurn, Seat: "west"}), "must be a hello")
	h.wire().want(message{Hello: &hello{Protocol: protocol}}, "16 letters and digits")
	h.wire().want(message{Hello: &hello{Protocol: protocol + 1, Code: h.link(0).Code}}, "the host speaks protocol 1 and this player speaks 2")
	if h.Seats()[0].Taken {
		t.Error("the seat was taken")
	}
}

func TestTheSizeAndRateOfMessagesAreLimited(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	w, e := h.join(0, ""), h.seatedWire(1)
	refusal := ""
	for i := 0; i < 100*messagesAtOnce && !strings.Contains(refusal, "too many messages"); i++ {
		e.send(nil)
		if refusal, _ = e.next(); i < messagesAtOnce && !strings.Contains(refusal, "malformed") {
			t.Fatalf("message %d got %q", i, refusal)
		}
	}
	if !strings.Contains(refusal, "200 at once, and then 50 a second") {
		t.Errorf("the flood got %q", refusal)
	}
	huge := make([]byte, mostMessageBytes+100)
	rand.Read(huge)
	e.send(huge)
	if _, err := e.next(); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a huge message got %v", err)
	}
	w.awaitTurn(1)
	w.move("Vanguard", "C-2")
}

func TestJoiningAgainRenewsNoLimitAndHasOneOfItsOwn(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	h.allowances[0].lines.SetLimit(0) // so that a slow machine earns no more
	h.allowances[0].joins.SetLimit(0)
	for i := range joinsAtOnce {
		refusal := ""
		if i >= linesAtOnce {
			refusal = "too much chat"
		}
		h.seatedWire(0).want(message{Say: &Line{To: Everyone, Text: "Hurry"}}, refusal)
	}
	_, err := Join(context.Background(), h.link(0), Guest{})
	wantError(t, err, "joined too often")
	h.join(1, "Bo")
}

func TestChatAloneDoesNotGrowTheFileForEver(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	for range 3 {
		_ = h.read(func() error {
			for range actsBetweenSaves / 2 {
				h.say(Line{0, Everyone, "Hurry"})
			}
			return h.commit()
		})
	}
	if records := must(readJournal(must(os.ReadFile(h.Path())))); len(records) != 1 || len(records[0].Chat) != chatKept {
		t.Errorf("the file has %d records", len(records))
	}
}

func impatientHost(t *testing.T, patience time.Duration) *host {
	g, err := NewGame(ambushOf(t, engine.Parallel, people(west, east)), filepath.Join(t.TempDir(), "game"+Extension))
	if err != nil {
		t.Fatal(err)
	}
	return serve(t, g, &Server{Patience: patience}, "0")
}

func TestAStalledGuestIsDroppedAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	h := impatientHost(t, time.Second)
	silent, stalled, w := h.wire(), h.seatedWire(1), h.join(0, "")
	w.awaitTurn(1)
	eventually(t, "the stalled guest was dropped", func() bool {
		_ = w.game.Order(engine.Command{Kind: engine.Guard, Unit: w.unit("Vanguard").ID})
		time.Sleep(50 * time.Millisecond)
		return !h.Seats()[1].Present
	})
	if len(w.unit("Vanguard").Orders) != 1 {
		t.Error("the other guest's order was not taken")
	}
	if _, err := stalled.next(); err == nil || !strings.Contains(err.Error(), "has not answered for 1s") {
		t.Errorf("the stalled guest was told %v", err)
	}
	if refusal, err := silent.next(); refusal != "no join code came within 1s" {
		t.Errorf("the silent one was told %q (%v)", refusal, err)
	}
}

func TestConnectionsWithoutACodeAreLimited(t *testing.T) {
	h := impatientHost(t, time.Hour)
	w := h.join(0, "")
	var last *wire
	for range mostStrangersPerAddress {
		last = h.wire()
	}
	_, err := Join(context.Background(), h.link(1), Guest{})
	wantError(t, err, "too many connections")
	if err := w.Say(Everyone, "Still here"); err != nil {
		t.Error(err)
	}
	last.conn.CloseNow()
	eventually(t, "there was room again", func() bool {
		c, err := Join(context.Background(), h.link(1), Guest{})
		if err == nil {
			c.Close()
		}
		return err == nil
	})
}

func TestJoiningWhatIsNoHostSaysSo(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	link := Link{other.URL + "/", newCode()}
	_, err := Join(context.Background(), link, Guest{})
	wantError(t, err, "it answers 404, and is no host of E2")
	other.Close()
	_, err = Join(context.Background(), link, Guest{})
	wantError(t, err, "cannot reach "+link.Address)
}

func FuzzMessage(f *testing.F) {
	save := ambushOf(f, engine.Sequential, people(west, east)).Save()
	s, _ := session.Load(save)
	for kind := range engine.Improve + 1 {
		f.Add(encode(ordering(1, engine.Command{Kind: kind, Seat: "west", Unit: s.View().Friends()[0].ID, At: at("C-2"), Route: []scenario.Location{at("D-4")}})))
	}
	f.Add(encode(message{Say: &Line{To: 1, Text: "Hello"}}))
	f.Add(encode(message{Name: new("Ann")}))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, _ := session.Load(save)
		g := gameOf(session.NewUmpire(s))
		g.unlock = func() {}
		_ = g.takeRoll(roll{Started: true, Seats: []seat{{Code: "a", Taken: true}, {Code: "b", Taken: true}}})
		g.guests[0] = newVisitor(g, 0, nil, 0)
		if _ = g.guests[0].take(data); g.failure != nil {
			t.Fatal(g.failure)
		}
	})
}

func FuzzNotice(f *testing.F) {
	s := ambushOf(f, engine.Sequential, people(west, east))
	outline, feed := session.NewUmpire(s).Feed(0)
	first, _ := feed.Next()
	f.Add(encode(notice{Bulletin: &first, Company: &Company{Members: make([]Member, 2)}, Chat: []Line{{Host, Everyone, "Hello"}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		c := &Client{end: func(error) {}}
		guest, err := session.Join(outline, first, sessionLink{c})
		if err != nil {
			t.Fatal(err)
		}
		var n notice
		if decoder.Unmarshal(data, &n) != nil {
			return
		}
		c.note(n)
		guest.Think(0)
		for _, e := range guest.TakeNews() {
			guest.Describe(e)
		}
		_, _, _ = guest.Idle(), guest.Check(engine.Command{Kind: engine.EndTurn}), guest.Scores(1)
	})
}
