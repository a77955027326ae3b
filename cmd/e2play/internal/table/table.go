// Package table is the game screen: the map, the panel beside it, and what the mouse and the keys do there. It holds
// no rules, and knows the game only through its session.
package table

import (
	"image"
	"time"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// thinkingTime is how long a tick waits for the computer, which leaves the rest of a frame for drawing.
const thinkingTime = 8 * time.Millisecond

// Table shows one session.
type Table struct {
	session *session.Session
	// save writes a saved game and tells where. It explains a failure itself.
	save func(file []byte) (path string, err error)

	now time.Time
	// canvas is the last frame drawn, which is what the mouse points at.
	canvas *ui.Canvas
	desk   ui.Desk
	hosted map[ui.Action]func()
	stale  bool
	camera camera
	views  views
	stage  stage

	pointer  pointer
	selected scenario.UnitID
	// stacked is the selected unit while its orders go to its whole stack.
	stacked scenario.UnitID
	split   split
	tool    ui.Action
	corners []scenario.Location
	advice  advice
	// airfield is the city whose flight path is being laid.
	airfield scenario.Location
	agenda   agenda

	display store.Display
	// prefer remembers the display and the sound, and may be nil.
	prefer              func(change func(*store.Preferences)) error
	paused, idleWarning bool

	sheet   *ui.Sheet
	seat    Seat
	notes   notes
	reports reports
	beacon  beacon
	// replayer is the table of a replay that stands in front of this one, and has replay set.
	replayer *Table
	replay   *replay

	terrain  *draw.Terrain
	counters draw.Counters
	speaker  *audio.Speaker
	designer designer
	// guest is nil unless the game is hosted.
	guest *guest
}

// New lays out a session, with its first idle unit selected.
func New(s *session.Session, save func([]byte) (string, error)) *Table {
	t := &Table{session: s, save: save, stale: true, display: store.Defaults().Display, pointer: pointer{over: scenario.Nowhere()}}
	t.terrain, t.designer.findings = &draw.Terrain{}, s.Findings()
	t.resetStage()
	t.selectFirst()
	return t
}

func (t *Table) selectFirst() {
	if idle := t.session.Idle(); len(idle) > 0 && !t.session.Watching() {
		t.selected = idle[0].ID
	}
}

// Title names the window.
func (t *Table) Title() string {
	s := t.session.View().Scenario()
	return titleOr(s.Title, s.Name)
}

func titleOr(title, name string) string {
	if title == "" {
		return name
	}
	return title
}

// Update takes one tick's input, and lets the game go on.
func (t *Table) Update(in ui.Input) {
	if front := t.front(); front != nil {
		t.now = in.Now
		front.Update(in)
		return
	}
	if t.canvas == nil {
		return
	}
	elapsed := min(in.Now.Sub(t.now), time.Second/10)
	t.now = in.Now
	in = t.updateDesk(in)
	if t.reports.open {
		t.readReports(in)
		t.stage.played = t.now
		return
	}
	in.Pressed = t.replayKeys(in.Pressed)
	t.pointAtViews(in)
	t.point(in)
	for _, action := range t.actions(in.Pressed) {
		t.perform(action)
	}
	t.repeat(in.Repeated)
	for _, action := range keymap.Actions(in.Held) {
		t.scroll(action, elapsed)
	}
	if t.speaker != nil {
		t.speaker.Follow(t.session.View().Scenario())
	}
	if t.replay != nil {
		t.roll()
	} else {
		t.play()
	}
	t.watchEditor()
	t.stale = t.notes.expire(t.now) || t.stale
}

// Stale tells whether a new frame would differ from the last one drawn.
func (t *Table) Stale() bool {
	if front := t.front(); front != nil {
		return front.Stale()
	}
	return t.stale || t.desk.Stale() || t.beacon.lit()
}

// Draw paints a whole frame, for a screen that has so many pixels to an ordinary one.
func (t *Table) Draw(picture *image.RGBA, scale float64) {
	if front := t.front(); front != nil {
		front.Draw(picture, scale)
		return
	}
	c := t.desk.Begin(picture, scale)
	field := t.drawMenuBar(c)
	whole, panel, bar := field, field, field
	bar.Min.Y = bar.Max.Y - c.Px(34)
	panel.Min.X, panel.Max.Y = panel.Max.X-c.Px(296), bar.Min.Y
	field.Max = image.Pt(panel.Min.X, bar.Min.Y)
	t.camera.frame(field, scale, t.session.View().Map())
	if t.canvas == nil {
		t.openingView()
	}
	t.canvas = c
	t.drawViews(c)
	t.drawBeacon(c)
	t.drawDesignStatus(c)
	t.drawCompany(c)
	t.drawPanel(c, panel)
	if t.replay != nil {
		t.drawReplayBar(c, bar)
	} else {
		t.drawBar(c, bar)
	}
	if t.sheet != nil {
		t.sheet.Draw(c, field)
	} else {
		t.drawStatement(c)
		t.drawCards(c)
		t.drawTip(c)
		t.drawToast(c)
	}
	t.drawChat(c)
	t.drawReports(c, whole)
	t.drawTrouble(c)
	t.drawProblems(c)
	t.desk.Finish()
	t.stale = false
}

// openingView shows the whole map if its counters can then be read, and otherwise the side's first unit.
func (t *Table) openingView() {
	view := t.session.View()
	t.camera.fit(readableZoom)
	if t.hasStacks() {
		t.openOnCapital()
		return
	}
	if cities := view.Cities(); len(cities) > 0 {
		if t.technology().Rules.Exploration {
			t.camera.zoom, t.camera.fitted = max(t.camera.zoom, explorersZoom), false
		}
		t.camera.centreOn(cities[0].At)
		return
	}
	if friends := view.Friends(); len(friends) > 0 {
		t.camera.reveal(friends[0].At)
	}
}
