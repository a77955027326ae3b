package netplay

import (
	"bytes"
	"context"
	"encoding/binary"
	"io/fs"
	"slices"
	"testing"
	"time"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
	"e2/examples"
)

// play gives a few of the orders that the computer would, from the guest's own view, and ends the turn.
func (p *player) play(orders int) {
	view := p.game.View()
	if p.minds[view.Seat()] == nil {
		p.minds[view.Seat()] = ai.New(ai.Easy, 1)
	}
	p.game.CarryOn()
	for range orders {
		command := p.minds[view.Seat()].Next(view)
		if command.Kind == engine.EndTurn {
			break
		}
		p.order(command)
	}
	p.endTurn()
}

func TestEveryBundledGameIsPlayedByGuests(t *testing.T) {
	folders, _ := fs.ReadDir(examples.Files, ".")
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			s := compile(t, examples.Files, folder.Name()+"/"+folder.Name()+".e2")
			var lineup session.Lineup
			for _, side := range s.Rivals()[:2] {
				lineup.Commanders = append(lineup.Commanders, session.Commander{Side: s.Sides[side].Name})
			}
			h := hostOf(t, session.New(s, engine.Setup{Seed: 1}, lineup))
			players := []*player{h.join(0, "Ann"), h.join(1, "Bo")}
			eventually(t, "a turn was played", func() bool {
				for _, p := range players {
					if p.game.Think(0); p.game.YourTurn() && p.game.View().Turn() < 2 {
						p.play(6)
					}
				}
				return h.Synopsis().Turn == 2
			})
			for _, p := range players {
				p.until("the guest knew what the host says that they do", func() bool {
					truth, err := engine.Load(h.Save())
					return err == nil && len(p.game.Log()) > 0 && bytes.Equal(p.game.View().Report(), truth.View(p.game.View().Seat()).Report())
				})
			}
		})
	}
}

func TestAGuestIsSentNoSecret(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	w, enemy := h.seatedWire(0), h.join(1, "")
	for turn := 1; turn <= 3; turn++ {
		w.want(ordering(turn, engine.Command{Kind: engine.EndTurn, Seat: "west"}), "")
		enemy.awaitTurn(turn)
		if err := enemy.Say(1, "Note to self"); err != nil {
			t.Fatal(err)
		}
		enemy.move("Lurker", []string{"Z-4", "Z-3", "Z-2"}[turn-1])
		enemy.endTurn()
	}
	w.want(message{Say: &Line{To: Everyone, Text: "Anyone there?"}}, "")
	for _, known := range []string{"Vanguard", "Go east.", "Anyone there?"} {
		if !bytes.Contains(w.heard, []byte(known)) {
			t.Errorf("the west was not sent %q", known)
		}
	}
	seed := string(binary.BigEndian.AppendUint64(nil, secretSeed))
	for _, secret := range []string{"Lurker", "Lie low.", "Help has come.", "It is a trap.", "Note to self", seed, h.link(1).Code} {
		if bytes.Contains(w.heard, []byte(secret)) {
			t.Errorf("the west was sent %q", secret)
		}
	}
}

func TestParallelOrdersAreGivenAtTheSameTime(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Parallel, people(north, south, east)))
	n, s, e := h.join(0, ""), h.join(1, ""), h.join(2, "")
	for _, p := range []*player{n, s, e} {
		p.awaitTurn(1)
	}
	e.move("Lurker", "Y-5")
	n.move("Vanguard", "C-2")
	s.move("Rearguard", "C-8")
	wantError(t, n.game.Order(engine.Command{Kind: engine.Move, Unit: n.unit("Rearguard").ID, At: at("B-7")}), "takes its orders from West: South")
	e.endTurn()
	n.endTurn()
	if owing := n.game.Owing(); n.game.YourTurn() || !slices.Equal(owing, []int{1}) || n.unit("Vanguard").At != at("B-2") {
		t.Errorf("the game waits for %v, with the vanguard at %v", owing, n.unit("Vanguard").At)
	}
	s.endTurn()
	n.awaitTurn(2)
	e.awaitTurn(2)
	if n.unit("Vanguard").At != at("C-2") || n.unit("Rearguard").At != at("C-8") || e.unit("Lurker").At != at("Y-5") {
		t.Error("the orders were not all carried out")
	}
}

func TestTheComputerFillsTheSeatsThatNobodyTakes(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(north, south, east)))
	n, s := h.join(0, "Ann"), h.join(1, "Bo")
	wantError(t, n.game.Order(engine.Command{Kind: engine.EndTurn}), "has not begun")
	if err := n.Ready(true); err != nil || n.Status().Started {
		t.Fatalf("one vote of two started the game (%v)", err)
	}
	if err := s.Ready(true); err != nil || !s.hears("The computer plays for East") {
		t.Fatalf("two votes did not (%v): %v", err, s.Status().Chat)
	}
	for turn := 1; turn <= 2; turn++ {
		n.awaitTurn(turn)
		s.awaitTurn(turn)
		n.endTurn()
		if turn == 2 {
			late := h.join(2, "Cy")
			defer late.awaitTurn(2)
		}
		s.endTurn()
	}
}

func TestTheVoteToStartIsCountedAgainWhenSomeoneLeaves(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(north, south, east)))
	n, s := h.join(0, "Ann"), h.join(1, "Bo")
	if err := n.Ready(true); err != nil {
		t.Fatal(err)
	}
	s.Close()
	n.awaitTurn(1)
}

func TestATurnEndsWhenItsTimeIsUp(t *testing.T) {
	lineup := people(west, east)
	lineup.TimeLimit = 300 * time.Millisecond
	h := hostOf(t, ambushOf(t, engine.Sequential, lineup))
	w := h.join(0, "Ann")
	h.join(1, "Bo").Close()
	w.until("both ran out of time", func() bool {
		return w.game.View().Turn() >= 2 && w.hears("Time ran out for Ann") && w.hears("Time ran out for Bo")
	})
	if left, limited := w.game.TimeLeft(); !limited || left > lineup.TimeLimit {
		t.Errorf("the clock shows %v", left)
	}
}

func TestChatGoesToOneOrToAll(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(north, south, east)))
	n, s, e := h.join(0, "Ann"), h.join(1, " Bo\x1b[2J\n"), h.join(2, "")
	if n.Say(1, "Go left") != nil || n.Say(Everyone, "Good\r\n luck\u202e\x07") != nil {
		t.Fatal("the lines were refused")
	}
	for _, p := range []*player{n, s, e} {
		p.until("the line for all came", func() bool { return slices.Contains(p.Status().Chat, Line{0, Everyone, "Good luck"}) })
		if p.hears("Go left") == (p == e) {
			t.Errorf("the private line went astray: %v", p.Status().Chat)
		}
	}
	if name := e.Status().Members[1].Name; name != "Bo[2J" {
		t.Errorf("the name is %q", name)
	}
	wantError(t, n.Say(7, "Hello"), "no such person")
	wantError(t, n.Say(Everyone, " "), "1 to 500 characters")
	var err error
	for i := 0; err == nil && i < 1000; i++ {
		err = n.Say(Everyone, "Hurry")
	}
	wantError(t, err, "too much chat")
}

func TestResigning(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(north, south, east)))
	n, s, e := h.join(0, "Ann"), h.join(1, "Bo"), h.join(2, "Cy")
	n.awaitTurn(1)
	n.order(engine.Command{Kind: engine.Resign})
	s.awaitTurn(1)
	s.endTurn()
	e.awaitTurn(1) // the computer has Ann's forces, and Bo plays on
	s.order(engine.Command{Kind: engine.Resign})
	e.until("the others were told", func() bool { return e.hears("Ann resigns") && e.hears("Bo resigns") })
	e.endTurn()
	for _, p := range []*player{n, s, e} {
		p.until("the game ended", p.game.View().Over)
		if p.game.View().Winner() != 1 || len(p.game.Casualties()) != 3 || !p.hears(p.game.Result()) {
			t.Errorf("the result is %q, and the chat %v", p.game.Result(), p.Status().Chat)
		}
	}
}

func TestADroppedGuestJoinsAgainAndMissesNothing(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west, east)))
	w, e := h.join(0, "Ann"), h.join(1, "Bo")
	w.awaitTurn(1)
	w.move("Vanguard", "C-2")
	w.endTurn()
	heard := w.Status().Heard
	w.lock.Lock()
	w.line.conn.CloseNow()
	w.lock.Unlock()
	e.awaitTurn(1)
	_ = e.Say(0, "Still there?")
	e.endTurn()
	w.awaitTurn(2)
	w.until("the chat came", func() bool { return w.hears("Still there?") })
	w.move("Vanguard", "D-2")
	var headings []string
	for _, entry := range w.game.Log() {
		headings = append(headings, entry.Text)
	}
	if !slices.Equal(headings, []string{"Turn 1", "Turn 2"}) || w.Status().Heard != heard+1 {
		t.Errorf("the log is %q, and %d lines of chat are new", headings, w.Status().Heard-heard)
	}
}

func TestASecondWindowTakesTheSeat(t *testing.T) {
	h := hostOf(t, ambushOf(t, engine.Sequential, people(west)))
	first, second := h.join(0, "Ann"), h.join(0, "Eve")
	first.until("the first was dismissed", func() bool { return first.Status().Final })
	wantError(t, first.game.Order(engine.Command{Kind: engine.EndTurn}), "another window")
	second.awaitTurn(1)
	second.endTurn()
	if name := second.Status().Members[0].Name; name != "Ann" {
		t.Errorf("the seat is %s's", name)
	}
	_, err := Join(context.Background(), Link{h.listener.Address, newCode()}, Guest{})
	wantError(t, err, "no seat at this host has that join code")
}
