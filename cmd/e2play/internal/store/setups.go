package store

import (
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// Setup is what was last chosen for a scenario. The seed is left out, so that the next game is a new one.
type Setup struct {
	Commanders []session.Commander `json:"commanders"`
	// Handicaps go by force.
	Handicaps map[string]int  `json:"handicaps,omitempty"`
	Options   map[string]bool `json:"options,omitempty"`
	Parallel  bool            `json:"parallel,omitempty"`
	// Industry holds, by force and in hundredths, the multiples that are not the scenario's own.
	Industry map[string]scenario.Fixed `json:"industry,omitempty"`
	// Visibility is empty for the scenario's own.
	Visibility string `json:"visibility,omitempty"`
	// Minutes is the time limit for a turn, or 0.
	Minutes int `json:"minutes,omitempty"`
}
