package app

import (
	"image"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

// LeastSize is the room that every screen is laid out to fit, on an ordinary display.
var LeastSize = image.Pt(860, 600)

const (
	fullScreen    ui.Action = "full screen"
	fullScreenKey ui.Key    = "Alt+Enter"
)

func init() {
	table.Register(table.Hosted(table.Command{Menu: table.ViewMenu, Group: 90, OverSheets: true, Binding: ui.Binding{
		Action: fullScreen, Keys: []ui.Key{fullScreenKey}, Label: "Full screen", Hint: "Fill the screen, or go back to a window"}}))
}

func (a *App) switchFullScreen() {
	wanted := !a.Preferences.Window.FullScreen
	_ = a.Prefer(func(p *store.Preferences) { p.Window.FullScreen = wanted }) // it holds for this run all the same
	a.Top().Desk().Refresh()
}

// scaleFor gives the preferred size of the interface, or less where a screen would not fit the window.
func (a *App) scaleFor(size image.Point, density float64) float64 {
	percent := min(max(a.Preferences.Window.Scale, interfaceScales[0]), interfaceScales[len(interfaceScales)-1])
	wanted := density * float64(percent) / 100
	most := min(float64(size.X)/float64(LeastSize.X), float64(size.Y)/float64(LeastSize.Y))
	a.cramped = most < wanted
	return max(min(wanted, most), 0.25)
}

// Icons are the window's, in the sizes that desktops ask for: a counter with the program's name.
func Icons() (icons []image.Image) {
	for _, side := range []int{16, 32, 48, 128} {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Box(icon, icon.Rect, float64(side)/6, ui.Surface)
		draw.Frame(icon, icon.Rect, float64(side)/6, float64(side)/16, ui.Accent)
		font := draw.Font{Style: draw.Bold, Size: side * 9 / 16}
		font.Draw(icon, font.Centred(icon.Rect, "E2"), ui.Accent, "E2")
		icons = append(icons, icon)
	}
	return icons
}
