package table

import (
	"fmt"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/ui"
)

// The groups of the View menu, after the zoom.
const (
	viewsGroup  = 15
	layersGroup = 20
	paceGroup   = 30
)

func init() {
	Register(
		Command{Binding: bind(newView, "New view", "Open a small view, with a place and a zoom of its own", "1"), Menu: ViewMenu, Group: viewsGroup, Do: (*Table).openView},
		Command{
			Binding: bind(closeViews, "Close views", "Close all the small views", "0"), Menu: ViewMenu, Group: viewsGroup,
			Shown: func(t *Table) bool { return len(t.views.insets) > 0 }, Do: func(t *Table) { t.views.insets = nil },
		},
	)
	for number := 2; number <= mostViews; number++ {
		name := fmt.Sprint("View ", number)
		Register(Command{Binding: bind(swapView(number), name, "Open this view, or swap it with the main one", ui.Key(fmt.Sprint(number))), Do: func(t *Table) { t.callView(number) }})
	}
	for _, layer := range []ui.Binding{
		keymap.Of(showControl), keymap.Of(showPlans),
		bind(showSupply, "Supply", "Hatch the ground that your supply does not reach", "Y"),
		bind(showObjectives, "Objectives", "Show the objectives, exits and supply sources", "6"),
		bind(showLabels, "Labels", "Show the names of places", "7"),
		bind(showGrid, "Grid", "Show the lines between locations", "8"),
		bind(showWeather, "Weather", "Show night and weather on the map", "9"),
		bind(showMinimap, "Minimap", ""),
	} {
		Register(displayCommand(layer, layersGroup))
	}
	Register(displayCommand(bind(followMoves, "Follow moves", ""), paceGroup), displayCommand(bind(followFights, "Follow fights", ""), paceGroup))
	tick(pause, func(t *Table) bool { return t.paused })
	tick(mute, func(t *Table) bool { return t.heard().Muted })
	tick(muteMusic, func(t *Table) bool { return !t.heard().MusicMuted })
}

func displayCommand(binding ui.Binding, group int) Command {
	return Command{
		Binding: binding, Menu: ViewMenu, Group: group,
		Ticked: func(t *Table) bool { return *displaySwitch(&t.display, binding.Action) },
		Do:     func(t *Table) { t.switchDisplay(binding.Action) },
	}
}

// tick gives a command that is registered already its tick in the menu.
func tick(action ui.Action, ticked func(*Table) bool) {
	command := commandFor(action)
	command.Ticked = ticked
	Register(command)
}

func (t *Table) heard() audio.Settings {
	if t.speaker == nil {
		return audio.Settings{}
	}
	return t.speaker.Settings()
}
