package table

import (
	"bytes"
	"io"
	"testing"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
)

func (p *player) windReplay() {
	for p.replayer.replay.Winding() {
		p.tick()
	}
}

// finishReplay draws nothing, to be quick.
func (p *player) finishReplay() {
	r := p.replayer
	r.display.Pace, r.paused = "instant", false
	for !r.replayOver() {
		r.roll()
	}
	p.tick()
}

func TestAReplayShowsNothingThatTheSideCouldNotSee(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		twins := secretTwins(t, sequencing)
		if twins[0].session.Moment() == twins[1].session.Moment() {
			t.Fatal("the hidden units were given no orders")
		}
		for _, p := range twins {
			p.ReplayGame()
			p.replayer.paused = true
			p.windReplay()
		}
		steps := 0
		for ; !twins[0].replayer.replayOver(); steps++ {
			for _, p := range twins {
				p.press(".")
			}
			if !bytes.Equal(twins[0].picture.Pix, twins[1].picture.Pix) {
				t.Fatalf("%v: step %d tells a secret", sequencing, steps)
			}
		}
		if _, offered := twins[0].Desk().Find("West"); offered || steps < 3 || !twins[1].replayer.replayOver() {
			t.Errorf("%v: after %d steps the other views are on offer, or the replays end apart", sequencing, steps)
		}
	}
}

func TestTheReplayOfASaveThatChanceEndedEndsTheSameWay(t *testing.T) {
	b := build(t, skirmish, "victory { turns 3 }", "turn 2..40 chance 25 { win east }; victory { turns 40 }", "strength 20", "strength 90")
	endings := map[int]bool{}
	for seed := range uint64(4) {
		watched := session.Lineup{Side: "west", Levels: map[string]ai.Level{"west": ai.Easy}}
		p := sitAt(t, b, engine.Sequential, watched)
		game, _ := engine.New(b.Scenario, engine.Setup{Seed: seed})
		for !game.Over() {
			if _, err := game.Apply(engine.Command{Kind: engine.EndTurn, Seat: b.Scenario.Sides[game.NextSeat()].Name}); err != nil {
				t.Fatal(err)
			}
		}
		loaded, err := engine.Load(game.Save())
		if err != nil {
			t.Fatal(err)
		}
		p.session = session.Resume(loaded, watched)
		p.resetStage()
		p.ReplayGame()
		if p.replayer.paused = true; seed == 0 {
			p.windReplay()
			p.replayer.replay.ChooseViewer(session.Everything)
			if p.windReplay(); len(p.replayer.session.View().Enemies()) != 2 || p.replayer.stage.turn != 1 {
				t.Error("not everything shows on the first turn of a finished game")
			}
		}
		p.finishReplay()
		if view := p.replayer.session.View(); !view.Over() || view.Turn() != game.Turn() || view.Winner() != 1 {
			t.Errorf("seed %d: the game ended on turn %d, and its replay stops on turn %d", seed, game.Turn(), view.Turn())
		}
		endings[game.Turn()] = true
	}
	if len(endings) < 2 {
		t.Error("chance had no part in it")
	}
}

func TestADesignerScrubsBackAcrossAReloadAndBranches(t *testing.T) {
	b := build(t, skirmish, "turns 3", "turns 9")
	p := sitAt(t, b, engine.Sequential, session.Lineup{Side: "west"})
	p.session.Design(b)
	for turn := 1; turn <= 3; turn++ {
		if turn == 3 {
			p.Reloaded(p.session.Reload(build(t, skirmish, "turns 3", "turns 9", "unit foot", "unit horse { speed 9; strength 5 }; unit foot", "speed 2", "speed 7"), io.Discard))
		}
		if err := p.session.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
			t.Fatal(err)
		}
		p.catchUp()
		p.wait()
	}
	now := p.session.Moment()
	p.press("Ctrl+G")
	p.press("E")
	if p.finishReplay(); p.replayer.session.Moment() != now || p.session.Moment() != now {
		t.Fatal("the replay does not come to the present, or has changed the game")
	}
	p.press("Z")
	for range 2 {
		p.press("PageUp")
		p.windReplay()
	}
	if view := p.replayer.session.View(); view.Turn() != 2 || len(view.Scenario().Technology.Types) != 2 {
		t.Fatalf("scrubbing leads to turn %d, or to the edited rules", view.Turn())
	}
	p.clickLabelled("Branch…")
	p.clickLabelled("Play on")
	view := p.session.View()
	if p.replayer != nil || view.Turn() != 2 || !p.session.YourTurn() || view.Scenario().Technology.Types[p.named("Battery").Type].Speed != 7 {
		t.Errorf("the branch is on turn %d, or not under the edited rules", view.Turn())
	}
	p.press("Ctrl+T")
	if p.finishReplay(); p.replayer.replay.Failure() != nil {
		t.Error(p.replayer.replay.Failure())
	}
	p.press("Esc")
	if p.press("Esc"); p.replayer != nil {
		t.Error("Esc does not leave the replay")
	}
}
