package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"e2/cmd/internal/project"
)

const preferencesFile = "preferences.json"

// Preferences are the choices that are remembered from one run to the next. A field that the file lacks has its default.
type Preferences struct {
	Window Window `json:"window"`
	// MusicVolume is in percent of Volume.
	MusicVolume int `json:"music_volume"`

	Volume     int     `json:"volume"` // in percent
	Muted      bool    `json:"muted"`
	MusicMuted bool    `json:"music_muted"`
	Display    Display `json:"display"`

	// Commander is the name that was last played under, and Setups go by the title of the scenario.
	Commander string           `json:"commander,omitempty"`
	Setups    map[string]Setup `json:"setups,omitempty"`
	Autosave  bool             `json:"autosave"`
	// IdleWarning asks before a turn is ended in which some unit has had no order.
	IdleWarning bool `json:"idle_warning"`

	// Editor is the command that opens a source line, and OnReload is keep, replay or restart.
	Editor   string `json:"editor,omitempty"`
	OnReload string `json:"on_reload,omitempty"`
}

// Defaults are the preferences of a new user.
func Defaults() Preferences {
	return Preferences{
		Window:      defaultWindow,
		MusicVolume: 100,

		Volume:      70,
		Autosave:    true,
		IdleWarning: true,
		Display:     defaultDisplay,
	}
}

// Preferences reads the preferences. If the file cannot be used, it returns the defaults beside the error.
func (s *Store) Preferences() (Preferences, error) {
	path, p := s.Path(preferencesFile), Defaults()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return p, nil
	}
	if err != nil {
		return p, err
	}
	if err := json.Unmarshal(data, &p); err != nil {
		return Defaults(), fmt.Errorf("%s is damaged: %w", path, err)
	}
	return p, nil
}

// Prefer changes some preferences. It starts from the file as it now is, so what another window has changed stays.
func (s *Store) Prefer(change func(*Preferences)) error {
	p, _ := s.Preferences() // a damaged file gives way to the defaults
	change(&p)
	data, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	return project.WriteFile(s.Path(preferencesFile), append(data, '\n'))
}
