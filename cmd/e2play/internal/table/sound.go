package table

import (
	"fmt"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/engine"
	"e2/engine/scenario"
)

const (
	quieter   ui.Action = "quieter"
	louder    ui.Action = "louder"
	mute      ui.Action = "mute"
	muteMusic ui.Action = "mute music"
)

// PlayOn gives the table a speaker. Without one it is silent.
func (t *Table) PlayOn(speaker *audio.Speaker) { t.speaker = speaker }

// sound plays an event that is being shown.
func (t *Table) sound(e engine.Event, mode scenario.Mode) {
	if t.speaker != nil {
		t.speaker.Hear(e, mode)
	}
}

// signal plays an event of an economy that is the side's own, or is in view.
func (t *Table) signal(e engine.Event) {
	if t.speaker != nil && (e.Side == t.session.View().Side() || t.inView(e.At)) {
		t.speaker.Signal(e)
	}
}

func (t *Table) adjustSound(action ui.Action) {
	if t.speaker == nil || !t.speaker.Connected() {
		t.notes.say(t.now, ui.Text, "There is no sound device.")
		return
	}
	const step = 10
	settings := t.speaker.Settings()
	switch action {
	case quieter:
		settings.Volume -= step
	case louder:
		settings.Volume, settings.Muted = settings.Volume+step, false
	case mute:
		settings.Muted = !settings.Muted
	case muteMusic:
		settings.MusicMuted = !settings.MusicMuted
	}
	t.speaker.Set(settings)
	news := fmt.Sprintf("Volume %d%%.", t.speaker.Settings().Volume)
	if settings.Muted {
		news = "The sound is off."
	} else if settings.MusicMuted {
		news += " The music is off."
	}
	t.notes.say(t.now, ui.Text, news)
	t.remember(func(p *store.Preferences) {
		p.Volume, p.Muted, p.MusicMuted = t.speaker.Settings().Volume, settings.Muted, settings.MusicMuted
	})
}
