package store

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"e2/cmd/internal/project"
)

// Each seat is a file of its own, so windows that are open at once lose nothing of each other's.
const (
	networkFolder = "network"
	seatVersion   = 1
)

// Seat is the way back to a game over the network.
type Seat struct {
	Version int `json:"version"`
	// Game is the game's identity, and Commander the person's place in it.
	Game      string    `json:"game"`
	Commander int       `json:"commander"`
	Title     string    `json:"title"`
	Command   string    `json:"command"`
	Turn      int       `json:"turn"`
	Over      bool      `json:"over,omitempty"`
	Played    time.Time `json:"played"`
	// Link and Authority, which names a file of certificates, are a guest's. Host is set in their place for a host.
	Link      string `json:"link,omitempty"`
	Authority string `json:"authority,omitempty"`
	Host      *Host  `json:"host,omitempty"`
}

// Host is how a game is hosted from this machine.
type Host struct {
	File   string `json:"file"`
	Listen string `json:"listen"`
	// URL is what the links start with, if that is not where it listens.
	URL         string `json:"url,omitempty"`
	Certificate string `json:"certificate,omitempty"`
	Key         string `json:"key,omitempty"`
}

// HostFile is where a new hosted game is kept, less the extension.
func (s *Store) HostFile(scenario, id string) string {
	return s.Path(networkFolder, scenario+"-"+strings.ToLower(id[:min(len(id), 8)]))
}

func (s *Store) seatFile(seat Seat) string {
	return s.Path(networkFolder, fmt.Sprintf("%s-%d.json", seat.Game, seat.Commander))
}

// KeepSeat writes a file that only its owner can read, since a link is all that it takes to play the seat.
func (s *Store) KeepSeat(seat Seat) error {
	seat.Version = seatVersion
	data, err := json.MarshalIndent(seat, "", "  ")
	if err != nil {
		return err
	}
	return project.WritePrivate(s.seatFile(seat), append(data, '\n'))
}

// ForgetSeat leaves a hosted game's own file alone.
func (s *Store) ForgetSeat(seat Seat) error { return os.Remove(s.seatFile(seat)) }

// Seats lists them, the last played first. It leaves out any that is damaged or from a later release.
func (s *Store) Seats() (seats []Seat) {
	entries, _ := os.ReadDir(s.Path(networkFolder)) // there is none before the first game
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		var seat Seat
		path := s.Path(networkFolder, entry.Name())
		if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &seat) == nil && seat.Version == seatVersion && s.seatFile(seat) == path {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b Seat) int { return b.Played.Compare(a.Played) })
	return seats
}
