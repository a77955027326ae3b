package table

import (
	"fmt"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
)

const (
	replayTurn  ui.Action = "replay turn"
	replayGame  ui.Action = "replay game"
	replayStep  ui.Action = "replay step"
	turnBack    ui.Action = "replay turn back"
	turnOn      ui.Action = "replay turn on"
	branchHere  ui.Action = "branch"
	leaveReplay ui.Action = "leave replay"
)

func init() {
	replaying := func(t *Table) bool { return t.replay != nil }
	played := func(t *Table) bool {
		return t.replay != nil || t.session.Begun() || t.session.View().Turn() > 1 || t.session.View().Side() > 0
	}
	add := func(group int, binding ui.Binding, enabled func(*Table) bool, do func(*Table)) {
		Register(Command{Binding: binding, Menu: ReplayMenu, Group: group, Enabled: enabled, Do: do, Shown: keptHere})
	}
	add(10, bind(replayTurn, "Last turn", "See the last turn again, as your side saw it", "Ctrl+T"), played, (*Table).replayLastTurn)
	add(10, bind(replayGame, "Whole game", "See the whole game again", "Ctrl+G"), played, (*Table).ReplayGame)
	add(20, bind(replayStep, "Step", ""), replaying, (*Table).stepReplay)
	add(20, bind(turnBack, "Turn back", "In a replay, go back a turn", "PageUp"), replaying, func(t *Table) { t.replay.seek(t.replay.turn - 1) })
	add(20, bind(turnOn, "Turn on", "In a replay, go on a turn", "PageDown"), replaying, func(t *Table) { t.replay.seek(t.replay.turn + 1) })
	Register(Command{Binding: bind(branchHere, "Play on from here…", ""), Menu: ReplayMenu, Group: 30, Enabled: replaying, Do: (*Table).askToBranch,
		Shown: func(t *Table) bool { return t.live().session.FromSource() }})
	add(40, bind(leaveReplay, "Back to the game", ""), replaying, func(t *Table) { t.live().closeReplay() })
}

// replay makes a table show a game's past. The table of the game itself waits behind it, untouched.
type replay struct {
	*session.Tape
	behind *Table
	// revision is that of the game when the replay began.
	revision int
	// turn is where the slider stands, which past the last turn is the present.
	turn int
}

func (r *replay) seek(turn int) {
	r.turn = min(max(turn, 1), r.Turns()+1)
	r.Seek(r.turn)
}

// live is the table of the game itself.
func (t *Table) live() *Table {
	if t.replay != nil {
		return t.replay.behind
	}
	return t
}

// front is the table of an open replay, or nil. A reload, or anything else that changes the game, ends a replay.
func (t *Table) front() *Table {
	if t.replayer != nil && t.replayer.replay.revision != t.session.Revision() {
		t.closeReplay()
	}
	return t.replayer
}

// ReplayGame shows the game again from its start.
func (t *Table) ReplayGame() { t.live().replayFrom(1) }

func (t *Table) replayLastTurn() {
	view := t.live().session.View()
	if view.Over() {
		t.live().replayFrom(view.Turn())
	} else {
		t.live().replayFrom(view.Turn() - 1)
	}
}

func (t *Table) replayFrom(turn int) {
	if t.front() == nil {
		r := &replay{Tape: t.session.Replay(turn), behind: t, revision: t.session.Revision()}
		t.replayer = &Table{
			terrain: t.terrain, session: r.Session, replay: r, stale: true, now: t.now, canvas: t.canvas, camera: t.camera, pointer: pointer{over: t.pointer.over},
			display: t.display, speaker: t.speaker,
		}
		t.replayer.resetStage()
	}
	t.replayer.paused = false
	t.replayer.replay.seek(turn)
}

func (t *Table) closeReplay() { t.replayer, t.stale, t.stage.played = nil, true, t.now }

// inReplay tells the commands that only look, and so have a meaning in a replay.
func (c Command) inReplay() bool {
	return slices.Contains([]string{"", ViewMenu, ReportsMenu, ReplayMenu, HelpMenu}, c.Menu) || c.Action == pause || c.Action == showBriefing
}

// replayKeys takes the keys that mean something else in a replay.
func (t *Table) replayKeys(keys []ui.Key) []ui.Key {
	if t.replay == nil || t.sheet != nil {
		return keys
	}
	return slices.DeleteFunc(slices.Clone(keys), func(key ui.Key) bool {
		switch {
		case key == "Space":
			t.playOrPause()
		case key == ".":
			t.perform(replayStep)
		case key == "Esc" && len(t.notes.cards) == 0:
			t.live().closeReplay()
		default:
			return false
		}
		return true
	})
}

func (t *Table) replayOver() bool { return t.replay.Ended() && !t.stage.busy() }

func (t *Table) playOrPause() {
	if t.stale = true; t.replayOver() {
		t.paused = false
		t.replay.seek(1)
	} else {
		t.paused = !t.paused
	}
}

// roll is play for a replay, which may first have to wind to another turn.
func (t *Table) roll() {
	r := t.replay
	if !r.Winding() {
		t.play()
	} else if r.Wind(2 * thinkingTime) {
		t.notes.cards = nil
		t.resetStage()
		t.stage.played = t.now
	} else {
		return
	}
	turn := t.stage.turn
	if t.replayOver() && r.Failure() == nil {
		turn = r.Turns() + 1
	}
	t.stale, r.turn = t.stale || turn != r.turn, turn
}

// stepReplay pauses after the next thing that can be seen.
func (t *Table) stepReplay() {
	s := &t.stage
	if t.paused, s.bursts = true, nil; t.replay.Winding() {
		return
	}
	for !s.busy() && !t.replay.Ended() {
		t.session.Think(thinkingTime)
		t.settleUnless(t.session.TakeNews())
	}
	if !s.busy() {
		return
	}
	if s.since = t.now; s.beat.events == nil {
		s.beat = t.begin(s.script[:beatLength(s.script, s.parallel)])
	}
	s.since = t.now.Add(-s.beat.lead - s.beat.lasts)
	for i := range s.bursts {
		s.bursts[i].since = t.now.Add(-200 * time.Millisecond) // far enough on to be read
	}
	if t.act(); !s.busy() {
		t.settle()
	}
}

// settleUnless puts some news on the stage, or with none brings the stage up to date, as after a reload.
func (t *Table) settleUnless(news []engine.Event) {
	if t.stage.enqueue(news, t.now); len(news) == 0 {
		t.settle()
	}
}

func (t *Table) askToBranch() {
	if t.paused = true; t.replay.Winding() {
		return
	}
	t.catchUp()
	text := fmt.Sprintf("The game goes on from this point of turn %d, under the scenario as it now is. All that came after it is dropped.", t.stage.turn)
	t.desk.Confirm("Play on from here?", text, "Play on", func() {
		live := t.live()
		notices, err := t.replay.Branch()
		if live.closeReplay(); err != nil {
			live.notes.say(t.now, ui.Bad, capitalized(err.Error())+".")
			return
		}
		live.camera, live.sheet, live.notes.cards, live.now = t.camera, nil, nil, t.now
		live.resetStage()
		live.pickTool("")
		live.selectFirst()
		if len(notices) > 0 {
			live.notes.pin(note{title: "Carried over", lines: notices, ink: ui.Accent})
		}
	})
}
