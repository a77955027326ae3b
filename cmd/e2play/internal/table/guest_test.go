package table

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/cmd/e2play/internal/company"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/session"
	"e2/engine"
)

var (
	westAndEast = []session.Commander{{Name: "Ann", Side: "west"}, {Name: "Bea", Side: "east"}}
	redAndBlue  = []session.Commander{{Name: "Ann", Side: "axis"}, {Name: "Bea", Side: "allies"}}
)

func succeed[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// hostAndSit seats each commander at a table of their own, with a real host between them.
func hostAndSit(t *testing.T, b session.Build, sequencing engine.Sequencing, lineup session.Lineup) (players []*player) {
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	game := succeed[*netplay.Game](t)(netplay.NewGame(session.New(b.Scenario, engine.Setup{Sequencing: sequencing}, lineup), filepath.Join(t.TempDir(), "game"+netplay.Extension)))
	listener, server := succeed[*netplay.Listener](t)(netplay.Listen("0", "", "")), &netplay.Server{}
	ctx, stop := context.WithCancel(context.Background())
	t.Cleanup(func() {
		stop()
		game.Close()
	})
	if err := server.Add(game); err != nil {
		t.Fatal(err)
	}
	go listener.Serve(ctx, server)
	for _, seat := range game.Seats() {
		client := succeed[*netplay.Client](t)(netplay.Join(ctx, netplay.Link{Address: listener.Address, Code: seat.Code}, netplay.Guest{}))
		t.Cleanup(client.Close)
		p := &player{TB: t, Table: New(client.Session(), nil), picture: image.NewRGBA(image.Rect(0, 0, 860, 600)), input: ui.Input{Now: time.Unix(1, 0)}}
		p.Attend(company.Of(client))
		players = append(players, p)
	}
	for _, p := range players {
		p.tick()
		p.until("the start", func() bool { return len(p.session.Owing()) > 0 && p.guest.Started && p.AtRest() })
	}
	return players
}

func (p *player) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(2 * time.Millisecond) {
		p.Hear(p.input.Now)
		if p.tick(); holds() {
			return
		} else if time.Now().After(deadline) {
			p.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestAGuestMayAskForEveryCommandInEveryKindOfGame(t *testing.T) {
	type kind struct {
		source, deployment string
		sequencing         engine.Sequencing
		commanders         []session.Commander
	}
	for name, k := range map[string]kind{
		"parallel": {skirmish, "", engine.Parallel, westAndEast},
		"hexes":    {ford, "", engine.Sequential, westAndEast},
		"cities":   {straits, "deploy west { army D-4; transport F-4 }", engine.Sequential, westAndEast},
		"nations":  {sound, "deploy red { infantry home; armor home }", engine.Sequential, redAndBlue},
	} {
		t.Run(name, func(t *testing.T) {
			players := hostAndSit(t, build(t, k.source, "# deploy", k.deployment), k.sequencing, session.Lineup{Commanders: k.commanders})
			askForAll := func(p *player) {
				for _, command := range commands {
					if command.Action == endTurn {
						continue
					}
					p.desk.CloseAll()
					p.sheet, p.reports.open, p.paused, p.guest.chat, p.views.insets = nil, false, false, chatPanel{}, nil
					p.selectFirst()
					p.Hear(p.input.Now)
					p.perform(command.Action)
					// A frame is slow, and it is what a command opens that could reach for the game.
					if p.Update(p.input); p.desk.Modal() || p.sheet != nil || p.reports.open || p.tool != "" {
						p.Draw(p.picture, 1)
					}
					if p.pickTool(""); p.replayer != nil || p.session.Designed() {
						t.Fatalf("%s gave a guest a replay or a designer's tool", command.Action)
					}
				}
				for _, menu := range p.menus() {
					if menu.Items(); menu.Title == ReplayMenu || menu.Title == DesignMenu {
						t.Errorf("a guest has the menu %s", menu.Title)
					}
				}
			}
			ann, bea := players[0], players[1]
			askForAll(ann)
			ann.endTurn()
			askForAll(ann)
			ann.Resign()
			bea.until("the other's turn", bea.session.YourTurn)
			bea.endTurn()
			ann.until("the end", func() bool {
				if bea.Hear(bea.input.Now); bea.session.YourTurn() {
					bea.endTurn()
				}
				return ann.session.View().Over() && ann.AtRest()
			})
			askForAll(ann)
		})
	}
}

func TestAGuestIsToldWhyThereIsNoUndoOrSave(t *testing.T) {
	ann := hostAndSit(t, build(t, skirmish), engine.Sequential, session.Lineup{Commanders: westAndEast})[0]
	ann.press("Ctrl+Z")
	ann.expectSaid("no undo over the network")
	ann.press("Ctrl+S")
	ann.expectSaid("The host keeps this game")
}

func TestAWaitingGuestIdlesAndIsToldForWhom(t *testing.T) {
	players := hostAndSit(t, build(t, skirmish), engine.Sequential, session.Lineup{Commanders: westAndEast})
	ann, bea := players[0], players[1]
	bea.input.Cursor = image.Pt(300, 300)
	bea.tick()
	if bea.Thinking() || bea.Stale() || bea.prompt() != "Waiting for Ann." {
		t.Errorf("thinking %v, stale %v, and the prompt is %q", bea.Thinking(), bea.Stale(), bea.prompt())
	}
	ann.endTurn()
	bea.until("her turn", func() bool { return !bea.waiting() })
	bea.expectSaid("Turn 1: your orders.")
}

func TestAFellowCommandersMovesLeaveTheCameraAndTheToolAlone(t *testing.T) {
	b := build(t, skirmish, `side west "West"`, `side west "West" { force west; force ally }`, "objective", "deploy ally { foot BC-35 \"Friend\" }\n objective")
	players := hostAndSit(t, b, engine.Sequential, session.Lineup{Commanders: []session.Commander{
		{Name: "Ann", Side: "west", Forces: []string{"west"}}, {Name: "Cid", Side: "west", Forces: []string{"ally"}}, {Name: "Bea", Side: "east"}}})
	ann, cid := players[0], players[1]
	ann.display.FollowMoves = true
	ann.camera.zoom, ann.camera.fitted = explorersZoom, false
	ann.camera.centreOn(location("B-3"))
	ann.press("M")
	focus, selected := ann.camera.focus, ann.selected
	if ann.inView(location("BC-35")) || !cid.order(engine.Command{Kind: engine.Move, Unit: cid.named("Friend").ID, At: location("BC-37")}) {
		t.Fatal("the fellow's unit should march, out of view:", cid.notes.toast.lines)
	}
	ann.until("the march", func() bool {
		if ann.waiting() {
			t.Fatal("her orders were held up")
		}
		return ann.named("Friend").At == location("BC-37") && ann.AtRest()
	})
	if ann.camera.focus != focus || ann.selected != selected || ann.tool != move {
		t.Errorf("the camera is at %v, not %v, with unit %v and tool %q", ann.camera.focus, focus, ann.selected, ann.tool)
	}
}

func TestTheHostsClockClosesWhatIsOpen(t *testing.T) {
	ann := hostAndSit(t, build(t, skirmish, "turns 3", "turns 999"), engine.Parallel, session.Lineup{Commanders: westAndEast, TimeLimit: 500 * time.Millisecond})[0]
	ann.until("her orders", func() bool { return !ann.waiting() })
	turn := ann.session.View().Turn()
	ann.openHelp(0)
	ann.pickTool(move)
	ann.until("the next turn", func() bool { return ann.session.View().Turn() > turn })
	told := slices.ContainsFunc(ann.notes.cards, func(card note) bool { return strings.Contains(card.lines[0], "Time ran out") })
	if ann.desk.Modal() || ann.tool != "" || !told {
		t.Errorf("dialog %v, tool %q, cards %v", ann.desk.Modal(), ann.tool, ann.notes.cards)
	}
}

func TestTypingInTheChatGivesNoOrder(t *testing.T) {
	players := hostAndSit(t, build(t, skirmish), engine.Sequential, session.Lineup{Commanders: westAndEast})
	ann, bea := players[0], players[1]
	ann.press("/")
	ann.tick()
	for _, letter := range "gem" {
		ann.input.Typed = string(letter)
		ann.press(ui.Key(strings.ToUpper(string(letter))))
	}
	ann.press("Tab")
	ann.press("Enter")
	if !ann.session.YourTurn() || ann.tool != "" || ann.desk.Modal() || len(ann.session.Idle()) != 3 {
		t.Error("a letter of the chat acted as a shortcut")
	}
	bea.until("the line", func() bool { return bea.guest.Unread() == 1 })
	if got := bea.guest.chat.overheard; got[len(got)-1] != (netplay.Line{From: 0, To: 1, Text: "gem"}) {
		t.Errorf("she overheard %v", got)
	}
	if bea.press("/"); bea.guest.Unread() != 0 {
		t.Error("a line that has been shown is unread")
	}
	ann.press("Esc")
	if ann.press("M"); ann.tool != move {
		t.Error("the keys did not go back to the map")
	}
}
