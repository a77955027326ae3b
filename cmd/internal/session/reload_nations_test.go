package session

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// inPinksTurn has Redland buy, build and march, and stops with a Pinkland that has bought research.
func inPinksTurn(t *testing.T, replacements ...string) *Session {
	b := straitWith(t, replacements...)
	s := New(b.Scenario, engine.Setup{Industry: map[string]scenario.Fixed{"red": 200}}, everyNation)
	s.Design(b)
	s.issue(t, order{engine.Construct, "", "A-3", "flak"}, order{engine.Improve, "", "", "industry"}, order{engine.Move, "Lion Tiger", "B-4", ""}, endTurn, endTurn)
	return s
}

// books words the turn, Redland's figures and the player of the screen.
func (s *Session) books() string {
	rome, _ := s.game.TerritoryAt(location("A-3"))
	return fmt.Sprintf("%s as %s to move %v: stock %v, industry %v, score %d, works %v, Lion at %v", s.Commanders()[s.shown].Title(), s.seatName(), s.YourTurn(),
		s.game.View(s.game.SeatOf(0)).Account(0).Stock, s.game.Nations()[0].Multiples[scenario.Industry], s.game.Holdings(0), rome.Works, s.named("Lion").At)
}

func TestAnEditOfAWarLosesNothing(t *testing.T) {
	const order, kept = "turn_order red blue pink teal", "Ann as pink to move true: stock 44, industry 2.02, score 10, works [5 1], Lion at B-4"
	for name, c := range map[string]struct {
		edits, changes []string
		notices        string
	}{
		"a price":     {edits: []string{"technology winwar\n", "technology winwar { unit armor { price 9 } }\n"}},
		"a stock":     {edits: []string{"stock 30", "stock 33"}, changes: []string{"44", "47"}},
		"a territory": {edits: []string{"rome 6 { owner red; factories 5", "rome 9 { owner red; factories 7"}, changes: []string{"score 10", "score 13", "[5", "[7"}},
		"an industry": {edits: []string{"stock 30", "stock 30; industry 4"}, notices: "The industry of Redland stays as it was chosen for this game."},
		"the order": {
			edits:   []string{order, "turn_order teal red pink blue"},
			notices: "Under the new turn order, these move a second time in this turn: Blueland. Under the new turn order, these miss this turn: Tealand.",
		},
		"no order": {
			edits: []string{order, ""}, changes: []string{"pink", "axis"},
			notices: "Under the new turn order, these move a second time in this turn: Allies.",
		},
		"a new nation": {edits: []string{order, "turn_order rose red blue pink teal", "{ stock 5 }", "{ stock 5 }; force rose"}},
		"renames": {
			edits:   []string{"red ", "crimson ", "red;", "crimson;", "pink", "rose"},
			changes: []string{"pink", "rose"},
			notices: `The force "red" is taken to be renamed "crimson". The force "pink" is taken to be renamed "rose". There is no nation "pink" any more, so this is now the view of Pinkland.`,
		},
	} {
		s := inPinksTurn(t)
		log := s.logText()
		outcome := s.Reload(straitWith(t, c.edits...), io.Discard)
		if got := s.books(); got != strings.NewReplacer(c.changes...).Replace(kept) || strings.Join(outcome.Notices, " ") != c.notices || !strings.HasPrefix(s.logText(), log) {
			t.Errorf("%s: %s, with the notices %q", name, got, outcome.Notices)
		}
		s.turnsTaken(t, 3)
		if opened, err := Load(s.Save()); err != nil || !bytes.Equal(must(opened.game.Replay()).Save(), s.game.Save()) {
			t.Errorf("%s: the game does not replay from its save: %v", name, err)
		}
	}
}

func TestATurnOrderComesToAGameUnderWay(t *testing.T) {
	s := inPinksTurn(t, "turn_order red blue pink teal", "")
	outcome := s.Reload(straitWith(t), io.Discard)
	if got := s.turnsTaken(t, 3); got != "red * blue * pink" || len(outcome.Notices) != 1 || !strings.HasSuffix(outcome.Notices[0], "second time in this turn: Pinkland.") {
		t.Errorf("the turns go %s, after %q", got, outcome.Notices)
	}
}

func TestAnEditOfTheVisibilityShowsAtOnce(t *testing.T) {
	s := inPinksTurn(t)
	before := len(s.View().Enemies())
	if s.Reload(straitWith(t, "visibility own", "visibility all"), io.Discard); before != 0 || len(s.View().Enemies()) != 1 || len(s.View().Allies()) != 2 {
		t.Errorf("%d enemies were seen, and now %v", before, s.View().Enemies())
	}
}

func TestARerunFollowsStacksAndBoughtUnitsThroughARename(t *testing.T) {
	s := inPinksTurn(t)
	s.issue(t, endTurn, endTurn, order{engine.Buy, "", "A-3", "armor"}, endTurn, endTurn, endTurn, endTurn)
	bought := s.View().Friends()[2]
	if err := s.Order(engine.Command{Kind: engine.Move, Unit: bought.ID, At: location("A-4")}); err != nil {
		t.Fatal(err)
	}
	s.SetOnReload(Replay)
	if run := s.Reload(straitWith(t, "red ", "crimson ", "red;", "crimson;"), io.Discard).Rerun; run.Orders != 5 || run.Skipped != 0 || run.Difference != nil {
		t.Errorf("the rerun is %+v, differing by %+v", run, run.Difference)
	}
	d := s.Reload(straitWith(t, "red ", "crimson ", "red;", "crimson;", "factories 5", "factories 1"), io.Discard).Rerun.Difference
	if d == nil || d.Step != "at order 4 (Redland: buy armor A-3)" {
		t.Errorf("with too few factories it differs by %+v", d)
	}
}

func TestTheDesignersToolsGoByNation(t *testing.T) {
	s := inPinksTurn(t)
	path, _, err := s.SaveTest()
	if err != nil || !strings.Contains(string(must(os.ReadFile(path))), "construct") {
		t.Errorf("the moves make no test: %v", err)
	}
	tape := s.Replay(1)
	for tape.Wind(time.Minute); !tape.Ended(); tape.TakeNews() {
		tape.Think(time.Minute)
	}
	if tape.logText() != s.logText() || tape.seatName() != "pink" {
		t.Errorf("the replay ends as %s, with\n%s", tape.seatName(), tape.logText())
	}
	tape.ChooseViewer(1)
	if tape.Wind(time.Minute); tape.seatName() != "blue" {
		t.Errorf("the viewer is %s", tape.seatName())
	}
	s = atWar(t, Lineup{Side: "red"})
	s.PlaySeat(3)
	if s.letComputerPlay(); s.turnsTaken(t, 2) != "teal teal" || !slices.Equal(s.Commanders()[s.Shown()].Forces, []string{"teal"}) {
		t.Errorf("the commanders are %+v", s.Commanders())
	}
}

func TestAPersonResignsForAllTheirNations(t *testing.T) {
	s := atWar(t, Lineup{Side: "axis"})
	s.issue(t, order{kind: engine.Resign})
	s = must(Load(s.Save()))
	if s.letComputerPlay(); s.Result() != "Victory for Allies" || s.game.Turn() != 1 {
		t.Errorf("on turn %d: %s", s.game.Turn(), s.logText())
	}
}
