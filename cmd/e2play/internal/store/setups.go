package store

import "e2/cmd/internal/session"

// Setup is what was last chosen for a scenario. The seed is left out, so that the next game is a new one.
type Setup struct {
	Commanders []session.Commander `json:"commanders"`
	// Handicaps go by force.
	Handicaps map[string]int  `json:"handicaps,omitempty"`
	Options   map[string]bool `json:"options,omitempty"`
	Parallel  bool            `json:"parallel,omitempty"`
	// Minutes is the time limit for a turn, or 0.
	Minutes int `json:"minutes,omitempty"`
}
