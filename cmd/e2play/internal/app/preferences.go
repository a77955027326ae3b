package app

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
)

const showPreferences ui.Action = "preferences"

func init() {
	table.Register(table.Hosted(table.Command{Menu: table.GameMenu, Group: 80, OverSheets: true, Binding: ui.Binding{
		Action: showPreferences, Keys: []ui.Key{"Ctrl+P"}, Label: "Preferences…", Hint: "Sound, pace, map and window"}}))
}

// preferences is the screen on which they are chosen. Each change is remembered at once.
type preferences struct {
	page
	app      *App
	scroller ui.Scroller
	editor   ui.TextField
	failure  error
}

func (a *App) showPreferences() {
	p := &preferences{app: a}
	p.title, p.paint = "Preferences – E2", p.draw
	p.editor = ui.TextField{Text: a.Preferences.Editor, Placeholder: "$VISUAL or $EDITOR", Changed: func(text string) {
		p.change(func(to *store.Preferences) { to.Editor = text })
	}}
	a.Push(p)
}

func (p *preferences) change(how func(*store.Preferences)) {
	if p.failure = p.app.Prefer(how); p.app.Speaker != nil {
		p.app.Speaker.Set(p.app.Sound())
	}
}

// Sound is what the preferences ask of a speaker.
func (a *App) Sound() audio.Settings {
	p := a.Preferences
	return audio.Settings{Volume: p.Volume, MusicLowered: 100 - p.MusicVolume, Muted: p.Muted, MusicMuted: p.MusicMuted}
}

// restore leaves alone what is remembered but not chosen here.
func (p *preferences) restore() {
	p.editor.Text = ""
	p.change(func(to *store.Preferences) {
		d := store.Defaults()
		to.Volume, to.MusicVolume, to.Muted, to.MusicMuted = d.Volume, d.MusicVolume, d.Muted, d.MusicMuted
		to.Display, to.Autosave, to.IdleWarning, to.Editor = d.Display, d.Autosave, d.IdleWarning, d.Editor
		to.Window.Scale, to.Window.FullScreen = d.Window.Scale, d.Window.FullScreen
	})
}

func (p *preferences) draw(c *ui.Canvas) {
	p.frame(c, "Preferences", 1000, func(body image.Rectangle) {
		p.scroller.Draw(c, body, func(c *ui.Column) {
			if p.failure != nil {
				c.Paragraph(c.Body, ui.Bad, "These last only until you quit: "+p.failure.Error())
				c.Gap(8)
			}
			left, right := c.Column(c.Free), c.Column(c.Free)
			left.Free.Max.X = c.Free.Min.X + c.Free.Dx()*11/20 - c.Px(20)
			right.Free.Min.X = left.Free.Max.X + c.Px(40)
			p.drawPlay(left)
			p.drawSound(left)
			p.drawWindow(left)
			if p.drawMap(right); !p.app.inTab() {
				p.drawDesign(right)
			}
			c.Free.Min.Y = max(left.Free.Min.Y, right.Free.Min.Y)
		})
	}, ui.Choice{Label: "Restore the defaults", Do: p.restore}, ui.Choice{Label: "Done", Key: "Esc", Look: ui.Foremost, Do: p.app.Pop})
}

func (p *preferences) group(c *ui.Column, title string, content func()) {
	c.Line(c.Strong, ui.Accent, title)
	c.Rule()
	content()
	c.Gap(10)
}

func (p *preferences) checkbox(c *ui.Column, label string, field func(*store.Preferences) *bool) {
	c.Checkbox(c.Take(c.Px(26)), label, *field(&p.app.Preferences), func(on bool) {
		p.change(func(to *store.Preferences) { *field(to) = on })
	})
}

func (p *preferences) drawPlay(c *ui.Column) {
	p.group(c, "Play", func() {
		var paces []string
		for _, pace := range store.Paces {
			paces = append(paces, strings.ToUpper(pace[:1])+pace[1:])
		}
		c.Segmented(c.Field("Pace of the moves"), paces, slices.Index(store.Paces, p.app.Preferences.Display.Pace), func(i int) {
			p.change(func(to *store.Preferences) { to.Display.Pace = store.Paces[i] })
		})
		p.checkbox(c, "Follow moves that are off the screen", func(to *store.Preferences) *bool { return &to.Display.FollowMoves })
		p.checkbox(c, "Follow fights that are off the screen", func(to *store.Preferences) *bool { return &to.Display.FollowFights })
		p.checkbox(c, "Ask before ending a turn with idle units", func(to *store.Preferences) *bool { return &to.IdleWarning })
		p.checkbox(c, "Save the game automatically", func(to *store.Preferences) *bool { return &to.Autosave })
	})
}

func (p *preferences) drawSound(c *ui.Column) {
	// A slider shows what is heard, so it is at nothing while muted, and moving it unmutes.
	slider := func(label string, fields func(*store.Preferences) (volume *int, muted *bool)) {
		volume, muted := fields(&p.app.Preferences)
		heard, caption := *volume, fmt.Sprint(*volume, "%")
		if *muted || heard == 0 {
			heard, caption = 0, "Off"
		}
		c.Slider(c.Field(label), ui.Range{Most: 100, Step: 5}, heard, caption, func(wanted int) {
			p.change(func(to *store.Preferences) {
				volume, muted := fields(to)
				*volume, *muted = wanted, false
			})
		})
	}
	p.group(c, "Sound", func() {
		slider("Volume", func(to *store.Preferences) (*int, *bool) { return &to.Volume, &to.Muted })
		slider("Music", func(to *store.Preferences) (*int, *bool) { return &to.MusicVolume, &to.MusicMuted })
	})
}

var interfaceScales = []int{80, 90, 100, 110, 125, 150, 175, 200}

func (p *preferences) drawWindow(c *ui.Column) {
	p.group(c, "Window", func() {
		var labels []string
		for _, scale := range interfaceScales {
			labels = append(labels, fmt.Sprint(scale, "%"))
		}
		c.DropDown(c.Field("Size of the interface"), labels, slices.Index(interfaceScales, p.app.Preferences.Window.Scale), func(i int) {
			p.change(func(to *store.Preferences) { to.Window.Scale = interfaceScales[i] })
		})
		if p.app.cramped {
			c.Paragraph(c.Small, ui.Muted, "The window is too small for that, so the interface is as large as fits.")
		}
		p.checkbox(c, "Full screen (Alt+Enter)", func(to *store.Preferences) *bool { return &to.Window.FullScreen })
	})
}

func (p *preferences) drawMap(c *ui.Column) {
	p.group(c, "On the map", func() {
		p.checkbox(c, "Who controls the land", func(to *store.Preferences) *bool { return &to.Display.Control })
		p.checkbox(c, "Supply", func(to *store.Preferences) *bool { return &to.Display.Supply })
		p.checkbox(c, "Objectives", func(to *store.Preferences) *bool { return &to.Display.Objectives })
		p.checkbox(c, "Names of places", func(to *store.Preferences) *bool { return &to.Display.Labels })
		p.checkbox(c, "Grid", func(to *store.Preferences) *bool { return &to.Display.Grid })
		p.checkbox(c, "Plans", func(to *store.Preferences) *bool { return &to.Display.Plans })
		p.checkbox(c, "Night and weather", func(to *store.Preferences) *bool { return &to.Display.Weather })
		p.checkbox(c, "Minimap", func(to *store.Preferences) *bool { return &to.Display.Minimap })
	})
}

func (p *preferences) drawDesign(c *ui.Column) {
	p.group(c, "Editor for scenario source", func() {
		p.editor.Draw(c.Canvas, c.Take(c.RowHeight()))
		c.Gap(6)
		c.Paragraph(c.Small, ui.Muted, "A program's name, or a whole command such as")
		c.Paragraph(c.Source, ui.Muted, "code -g {file}:{line}:{column}")
	})
}
