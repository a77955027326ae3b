package main

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"e2/cmd/internal/netplay"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

const saveExtension = ".e2save"

// booking is one game that the command line asks for.
type booking struct {
	// path is the file that keeps it.
	path string
	// origin is nil where that file itself was named.
	*origin
	// ordinal counts from 0 among the games of its origin.
	ordinal int
}

// origin is what a new game is made from: a scenario, or a save of one.
type origin struct {
	operand    string
	source     *scenario.Scenario
	setup      engine.Setup
	commanders []session.Commander
	save       []byte
	savedID    string
}

// book reads the operands, and gives each game its file.
func (o *serveOptions) book(operands []string) (bookings []booking, _ error) {
	var origins []*origin
	var kept []string
	for _, operand := range operands {
		if files := keptGames(operand); files != nil {
			kept = append(kept, files...)
			continue
		}
		from, err := o.readOrigin(operand)
		if err != nil {
			return nil, err
		}
		origins = append(origins, from)
	}
	if err := o.checkFlagsApply(origins); err != nil {
		return nil, err
	}
	booked := map[string]bool{}
	isFree := func(path string) bool {
		full, _ := filepath.Abs(path) // without a current folder, nothing can be read either
		defer func() { booked[full] = true }()
		return !booked[full]
	}
	for _, from := range origins {
		first := cmp.Or(o.file, filepath.Join(o.folder, from.stem()+netplay.Extension))
		for ordinal := range o.games {
			bookings = append(bookings, booking{project.FirstNumbered(first, isFree), from, ordinal})
		}
	}
	for _, path := range kept {
		if isFree(path) {
			bookings = append(bookings, booking{path: path})
		}
	}
	return bookings, nil
}

func (from *origin) stem() string {
	if from.save != nil {
		return strings.TrimSuffix(filepath.Base(from.operand), filepath.Ext(from.operand))
	}
	// A built file may bear any name, and it must not lead out of the folder.
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|.`, r) {
			return '_'
		}
		return r
	}, strings.ToLower(from.source.Name))
}

// keptGames gives the .e2host files that an operand stands for. A folder with source in it stands for that, since an
// author's own games are kept there too.
func keptGames(operand string) (files []string) {
	entries, err := os.ReadDir(operand)
	if err != nil && project.HasExtension(operand, netplay.Extension) {
		return []string{operand}
	}
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && project.HasExtension(entry.Name(), netplay.Extension) {
			files = append(files, filepath.Join(operand, entry.Name()))
		}
	}
	if files != nil && project.HasSource(operand) {
		return nil
	}
	return files
}

// checkFlagsApply refuses a flag that would do nothing.
func (o *serveOptions) checkFlagsApply(origins []*origin) error {
	idle, what := []string(nil), ""
	switch {
	case len(origins) > 1 && o.given("file"):
		return project.Usagef("--file is for one scenario; keep several in a folder with --dir")
	case origins == nil:
		idle, what = slices.Concat(setupFlags, lineupFlags, []string{"file", "dir", "games", "new"}), "an .e2host file, which is resumed as it is"
	case !slices.ContainsFunc(origins, func(from *origin) bool { return from.save == nil }):
		idle, what = setupFlags, "a saved game, which has its own"
	}
	if i := slices.IndexFunc(idle, o.given); i >= 0 {
		return project.Usagef("--%s does not go with %s", idle[i], what)
	}
	return nil
}

func (o *serveOptions) readOrigin(operand string) (from *origin, err error) {
	from = &origin{operand: operand}
	if project.HasExtension(operand, saveExtension) {
		return from, o.readSave(from)
	}
	loaded, err := project.LoadScenario(operand, o.pick.name)
	if errors.Is(err, project.ErrMistakes) {
		return nil, printDiagnostics(os.Stderr, onlyErrors(loaded.Diagnostics))
	} else if err != nil {
		return nil, err
	}
	from.source = loaded.Scenario
	flags := project.SetupFlags{Sequencing: o.sequencing.value, Visibility: o.visibility.value, Options: o.pick.options, Industry: o.industry}
	if from.setup, err = flags.Parse(from.source); err == nil {
		from.commanders, err = commandersOf(from.source, o.seats, o.levels)
	}
	return from, asUsage(err)
}

// readSave leaves the commanders as they were saved, unless the flags name others.
func (o *serveOptions) readSave(from *origin) (err error) {
	if from.save, err = project.ReadFile(from.operand); err != nil {
		return err
	}
	s, err := session.Load(from.save)
	if err != nil {
		return asProblem(project.Refusal(from.operand, from.save, saveExtension, err))
	}
	from.source, from.savedID = s.Source(), s.Synopsis().ID
	switch {
	case s.Synopsis().Over:
		return fmt.Errorf("%s is a game that is over; e2play replays it", from.operand)
	case o.given("seat") || o.given("ai"):
		from.commanders, err = commandersOf(from.source, o.seats, o.levels)
	case !slices.ContainsFunc(s.Commanders(), func(c session.Commander) bool { return !c.Computer }):
		err = fmt.Errorf("the computer has every seat of %s; give people some with --seat", from.operand)
	}
	return asUsage(err)
}

// begin makes a booking's game afresh.
func (o *serveOptions) begin(b booking) (*session.Session, error) {
	lineup := session.Lineup{Commanders: b.commanders, TimeLimit: o.timeLimit}
	if b.save == nil {
		setup := b.setup
		setup.Seed = o.seedOf(b)
		return session.New(b.source, setup, lineup), nil
	}
	s, err := session.Load(b.save)
	if err != nil {
		return nil, err
	}
	limit := s.Lineup().TimeLimit
	if o.given("time-limit") {
		limit = o.timeLimit
	}
	if b.commanders != nil {
		s.Recast(lineup)
	}
	s.SetTimeLimit(limit)
	return s, nil
}

func (o *serveOptions) seedOf(b booking) uint64 {
	if o.given("seed") {
		return o.seed + uint64(b.ordinal)
	}
	var chance [8]byte
	rand.Read(chance[:])
	return binary.BigEndian.Uint64(chance[:])
}
