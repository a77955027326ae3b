package app

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

func init() { passwordWork = 2 }

// correspondent is a visitor with a machine of their own, who plays by mail.
type correspondent struct {
	*visitor
	log bytes.Buffer
}

func correspond(t *testing.T, home string) *correspondent {
	// A small picture spares the time of painting.
	c := &correspondent{visitor: &visitor{T: t, App: New(store.At(home)), picture: image.NewRGBA(image.Rectangle{Max: LeastSize.Div(2)}), density: 0.5}}
	c.App.Log, c.Preferences.IdleWarning = &c.log, false
	t.Cleanup(c.Quit)
	return c
}

func (c *correspondent) write(text string, then ...ui.Key) {
	c.input.Typed = text
	c.settle()
	c.press(then...)
}

func (c *correspondent) table() *Game {
	c.Helper()
	g, playing := c.Top().(*Game)
	if !playing {
		c.Fatalf("%s shows, with the trouble %q", c.Title(), c.mail.form.trouble)
	}
	return g
}

func (c *correspondent) drop(path string) {
	c.input.Dropped = []string{path}
	c.settle()
}

func (c *correspondent) awaitTurn() {
	c.Helper()
	c.until("the turn", func() bool { return strings.HasPrefix(c.Title(), "Your turn") })
	c.settle()
}

// endTurn gives the file that it has led to.
func (c *correspondent) endTurn() string {
	c.press("E")
	c.until("the turn to be sent", func() bool { return c.Top().Desk().Modal() })
	c.settle()
	return c.mail.chosen.Outgoing()
}

func (c *correspondent) unit(name string) *engine.Unit {
	for _, u := range append(c.table().Session.View().Friends(), c.table().Session.View().Enemies()...) {
		if u.Name == name {
			return u
		}
	}
	return nil
}

func (c *correspondent) march(name string, x, y int) {
	if err := c.table().Session.Order(engine.Command{Kind: engine.Move, Unit: c.unit(name).ID, At: scenario.Location{X: x, Y: y}}); err != nil {
		c.Fatal(err)
	}
	c.settle()
}

// invite has the West found a game of the meeting, from its source, and gives the invitation.
func invite(t *testing.T, folder string) (*correspondent, string) {
	west := correspond(t, t.TempDir())
	west.ShowMail(folder)
	west.NewGame(built(t, "W-8", "H-3"), nil)
	west.settle()
	west.press("Enter")
	west.write("west", "Tab")
	west.write("wets", "Enter")
	if !west.Top().Desk().Modal() {
		t.Fatal("two different passwords were taken")
	}
	west.write("west", "Tab")
	west.write("west", "Enter")
	return west, west.mail.chosen.Outgoing()
}

func TestAGameThroughASharedFolder(t *testing.T) {
	shared, east := t.TempDir(), correspond(t, t.TempDir())
	east.ShowMail(shared)
	west, _ := invite(t, shared)
	east.until("the invitation", func() bool { return east.mail.chosen != nil })
	east.settle()
	east.write("east", "Enter")
	east.write("east", "Enter")

	west.awaitTurn()
	west.press("Enter", "Enter", "Ctrl+S", "Ctrl+Shift+S", "F2")
	if g := west.table(); g.Desk().Modal() || g.Session.FromSource() {
		t.Fatal("the game can be saved, set up anew or designed")
	}
	west.march("Van", 5, 2)
	west.Quit()
	west = correspond(t, west.Store.Path())
	west.ShowMail("")
	west.settle()
	if west.write("east", "Enter"); west.mail.form.trouble != "That is not the password of Player 1." {
		t.Fatalf("the other's password leads to %s", west.Title())
	}
	if west.write("west", "Enter"); west.unit("Van").At.X != 5 {
		t.Fatal("the order that was given before the window closed is lost")
	}
	west.endTurn()
	west.click("Stay on the map")

	east.awaitTurn()
	if east.input.Pressed = []ui.Key{"Enter"}; !strings.Contains(east.log.String(), "your turn: Meeting, turn 1, for Player 2\n") || !east.Attention {
		t.Errorf("the East was told %q", east.log.String())
	}
	east.until("the table", func() bool { return east.Top() != Screen(east.mail) })
	for range 5 {
		east.tick()
	}
	if east.table().AtRest() {
		t.Fatal("the West's move was not shown, or was shown behind the briefing")
	}
	east.press("Enter")
	east.until("the replay to end", east.table().AtRest)
	if seen := east.table().Session.View().Enemies(); len(seen) != 1 || seen[0].At.X != 5 {
		t.Error("the East sees other units than the one that came near")
	}
	east.endTurn()
	east.press("Enter")

	west.awaitTurn()
	west.click("Play")
	west.until("the replay to end", west.table().AtRest)
	west.endTurn()
	for _, c := range []*correspondent{west, east} {
		if saves := c.Store.Saves(); len(saves) > 0 {
			t.Errorf("%s shows the game to anyone", saves[0].Path)
		}
	}
	west.press("Enter")
	east.awaitTurn()
	east.press("Enter")
	east.until("the replay to end", east.table().AtRest)
	east.endTurn()

	west.until("the end", west.mail.chosen.Over)
	west.settle()
	west.click("See the end")
	for _, c := range []*correspondent{west, east} {
		c.until("the result", func() bool { _, is := c.Top().(*resultScreen); return is })
		if records, _ := c.Store.Records(); len(records) != 1 || records[0].Result != "Victory for West" {
			t.Errorf("the histories have %+v", records)
		}
	}
	west.settle()
	west.press("S")
	if saves := west.Store.Saves(); len(saves) != 1 || !saves[0].Over {
		t.Errorf("the game that has ended is saved as %+v", saves)
	}
}

func TestTurnsThatAreDroppedOnTheWindow(t *testing.T) {
	west, invitation := invite(t, t.TempDir())
	east := correspond(t, t.TempDir())
	attached := func(path string) string {
		file, _ := os.ReadFile(path)
		return east.put(filepath.Join(t.TempDir(), filepath.Base(path)), string(file))
	}
	east.ShowHistories()
	east.settle()
	if east.drop(east.put(filepath.Join(t.TempDir(), "half.e2turn"), "\x89E2TRN")); east.mail != nil || !east.Top().Desk().Modal() {
		t.Fatalf("half a file led to %s", east.Title())
	}
	east.press("Enter")
	east.drop(attached(invitation))
	east.write("east", "Enter")
	east.write("east", "Enter")
	answer := east.mail.chosen.Outgoing()

	if west.drop(answer); west.Top().Desk().Modal() || west.Title() != "Your turn – Games by mail" {
		t.Fatalf("the answer led to %s", west.Title())
	}
	if west.drop(answer); !west.Top().Desk().Modal() {
		t.Error("nothing is said of a stale file")
	}
	west.press("Enter", "Enter", "Enter")
	if east.drop(attached(west.endTurn())); !isTurnHere(east.mail.chosen) {
		t.Fatal("the turn has not come")
	}
	east.click("Forget…", "Forget")
	if east.ShowMail(""); east.mailInBrief() != correspond(t, t.TempDir()).mailInBrief() {
		t.Errorf("of a forgotten game, the main screen says %q", east.mailInBrief())
	}
}

func TestTwoPeopleAtOneMachineEachGiveTheirPassword(t *testing.T) {
	c, _ := invite(t, t.TempDir())
	c.click("Player 1 – West", "Player 2 – East")
	c.write("east", "Enter")
	c.write("east", "Enter")
	if c.press("Enter"); c.Top() != Screen(c.mail) {
		t.Fatal("the West's seat opened for the East")
	}
	c.write("west", "Enter", "Enter")
	c.endTurn()
	if c.press("Enter", "Enter"); c.Top() != Screen(c.mail) {
		t.Fatal("the East's seat opened for the West")
	}
	if c.write("east", "Enter"); c.table().Session.Shown() != 1 {
		t.Error("the East's password opened another seat")
	}
}

func TestTheCommandLineChoosesWhoPlaysByMail(t *testing.T) {
	c, from := correspond(t, t.TempDir()), built(t, `side east "East"`, `side north "North"; side east "East"`).Scenario
	c.ShowMail(t.TempDir())
	c.SetUpByMail(session.New(from, engine.Setup{}, session.Lineup{Side: "east"}), nil, []string{"west"})
	c.settle()
	c.press("Enter")
	c.write("east", "Tab")
	c.write("east", "Enter")
	if g := c.mail.chosen; !g.Commanders()[0].Computer || g.Command(g.Sender()) != "East" || g.Command(g.Due()) != "North" {
		t.Errorf("%s invites %s, among %+v", g.Command(g.Sender()), g.Command(g.Due()), g.Commanders())
	}
}
