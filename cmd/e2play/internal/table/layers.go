package table

import (
	"slices"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

const (
	showSupply     ui.Action = "supply"
	showObjectives ui.Action = "objectives"
	showLabels     ui.Action = "labels"
	showGrid       ui.Action = "grid"
	showWeather    ui.Action = "weather"
	showMinimap    ui.Action = "minimap"
	followMoves    ui.Action = "follow moves"
	followFights   ui.Action = "follow fights"
)

// displaySwitch finds what an action turns on and off, or gives nil.
func displaySwitch(d *store.Display, action ui.Action) *bool {
	return map[ui.Action]*bool{
		showControl: &d.Control, showSupply: &d.Supply, showObjectives: &d.Objectives, showLabels: &d.Labels,
		showGrid: &d.Grid, showPlans: &d.Plans, showWeather: &d.Weather, showMinimap: &d.Minimap,
		followMoves: &d.FollowMoves, followFights: &d.FollowFights,
	}[action]
}

func (t *Table) switchDisplay(action ui.Action) {
	on := displaySwitch(&t.display, action)
	if *on = !*on; action == showSupply && *on && !t.session.View().Scenario().Technology.Rules.Supply {
		t.notes.say(t.now, ui.Text, "This scenario has no supply rule.")
	}
	t.remember(func(p *store.Preferences) { *displaySwitch(&p.Display, action) = *on })
}

func (t *Table) nextPace() {
	t.display.Pace = store.Paces[(slices.Index(store.Paces, t.display.Pace)+1)%len(store.Paces)]
	t.notes.say(t.now, ui.Text, "Pace: "+t.display.Pace+".")
	t.remember(func(p *store.Preferences) { p.Display.Pace = t.display.Pace })
}

// Adopt takes the display from the user's preferences, and hands later changes of it and of the sound to prefer.
func (t *Table) Adopt(preferences store.Preferences, prefer func(change func(*store.Preferences)) error) {
	t.prefer, t.display, t.stale = prefer, preferences.Display, true
	t.idleWarning = preferences.IdleWarning
	t.preferDesign(preferences)
	if !slices.Contains(store.Paces, t.display.Pace) {
		t.display.Pace = store.Defaults().Display.Pace
	}
}

func (t *Table) remember(change func(*store.Preferences)) {
	if t.prefer == nil {
		return
	}
	if err := t.prefer(change); err != nil {
		t.notes.say(t.now, ui.Bad, "This choice will not be remembered: "+err.Error())
	}
}

// veil gathers the layers that lie under the counters.
func (t *Table) veil() draw.Veil {
	view, s := t.session.View(), &t.stage
	veil := draw.Veil{Grid: t.display.Grid, InSight: s.inSight}
	if t.display.Weather {
		veil.Sky, veil.Fronts = draw.SkyOf(s.weather), s.fronts
	}
	if t.display.Control {
		veil.Controller, veil.Forces = view.Controller, view.Scenario().Forces
	}
	if t.display.Supply && view.Scenario().Technology.Rules.Supply {
		if s.supplied == nil {
			s.supplied = view.SupplyRoutes(view.Side())
		}
		veil.Supplied = s.supplied
	}
	return veil
}
