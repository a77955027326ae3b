// Package store keeps what outlasts a run of the player in the user's folder: preferences, saved games and histories.
// Every file is replaced atomically, so a program that is killed leaves the last good one whole.
package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// A Store is the user's folder. It is made when something is first written to it.
type Store struct{ dir string }

// At returns the store in a folder.
func At(dir string) *Store { return &Store{dir: dir} }

// Open returns the user's own store: $E2_HOME, or else e2 in the system's folder for settings.
func Open() (*Store, error) {
	if dir := os.Getenv("E2_HOME"); dir != "" {
		return At(dir), nil
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for saves and preferences (set E2_HOME to name one): %w", err)
	}
	return At(filepath.Join(dir, "e2")), nil
}

// Path names a file or a folder in the store; with no argument, the store itself.
func (s *Store) Path(names ...string) string {
	return filepath.Join(append([]string{s.dir}, names...)...)
}
