package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// SaveExtension ends the name of every saved game.
const SaveExtension = ".e2save"

// Each game has an autosave of its own, so two windows never write over each other's.
const (
	savesFolder     = "saves"
	autosavesFolder = "autosaves"
	autosavesKept   = 10
)

// Save is a saved game as a list shows it.
type Save struct {
	Path      string
	Modified  time.Time
	Automatic bool
	session.Synopsis
	// Err tells why the file cannot be opened.
	Err error
}

// Name is what the person called the save.
func (s Save) Name() string {
	if s.Automatic {
		return "Autosave"
	}
	return strings.TrimSuffix(filepath.Base(s.Path), filepath.Ext(s.Path))
}

// SavesFolder is where games are saved unless the person says otherwise.
func (s *Store) SavesFolder() string { return s.Path(savesFolder) }

// Autosave replaces a game's automatic save, and drops those of games that were last played long before.
func (s *Store) Autosave(id string, file []byte) error {
	if err := project.WriteFile(s.Path(autosavesFolder, id+SaveExtension), file); err != nil {
		return err
	}
	all := newestFirst(savesIn(s.Path(autosavesFolder), true))
	for _, old := range all[min(len(all), autosavesKept):] {
		if filepath.Base(old.Path) != id+SaveExtension {
			_ = os.Remove(old.Path) // one that stays does no harm
		}
	}
	return nil
}

// Saves lists the store's saved games and those in some more folders, newest first.
func (s *Store) Saves(folders ...string) []Save {
	all := s.saveFiles(folders)
	for i := range all {
		all[i].summarize()
	}
	return all
}

// Latest finds the newest save of a game that has not ended since.
func (s *Store) Latest() (Save, bool) {
	ended := map[string]bool{}
	for _, save := range s.saveFiles(nil) {
		if save.summarize(); save.Over {
			ended[save.ID] = true
		} else if save.Err == nil && !ended[save.ID] {
			return save, true
		}
	}
	return Save{}, false
}

func (s *Store) saveFiles(folders []string) []Save {
	all := slices.Concat(savesIn(s.SavesFolder(), false), savesIn(s.Path(autosavesFolder), true))
	for _, folder := range folders {
		for _, save := range savesIn(folder, false) {
			if !slices.ContainsFunc(all, func(other Save) bool { return other.Path == save.Path }) {
				all = append(all, save)
			}
		}
	}
	return newestFirst(all)
}

func (s *Save) summarize() {
	file, err := project.ReadFile(s.Path)
	if s.Err = err; err == nil {
		s.Synopsis, s.Err = session.Summarize(file)
	}
}

func savesIn(folder string, automatic bool) (saves []Save) {
	folder, _ = filepath.Abs(folder) // a folder that cannot be named or read has no saves
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !entry.IsDir() && project.HasExtension(entry.Name(), SaveExtension) {
			saves = append(saves, Save{Path: filepath.Join(folder, entry.Name()), Modified: info.ModTime(), Automatic: automatic})
		}
	}
	return saves
}

func newestFirst(saves []Save) []Save {
	slices.SortStableFunc(saves, func(a, b Save) int { return b.Modified.Compare(a.Modified) })
	return saves
}

// SaveName makes a file's name of one that may come from a received file, and so is not trusted as a path.
func SaveName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return unicode.ToLower(r)
		}
		return '_'
	}, fmt.Sprintf("%.48s", name)) + SaveExtension
}

// UnusedPath names a save that spares those of earlier games.
func UnusedPath(folder, name string) string {
	stem := strings.TrimSuffix(SaveName(name), SaveExtension)
	return project.FirstNumbered(filepath.Join(folder, stem+SaveExtension), project.IsAbsent)
}
