package engine

import (
	"errors"
	"fmt"
	"slices"

	"e2/engine/internal/container"
	"e2/engine/scenario"
)

// chapter is a stretch of the game's log under one scenario. Each reload opens a new one.
type chapter struct {
	// scenario is the source on the game's own world, if it makes one, and otherwise the same.
	source, scenario *scenario.Scenario
	// start is the carried-over state, and nil in a chapter that starts a new game.
	start    *state
	commands []Command
	// turns tells after how many of the commands each turn began that did in this chapter.
	turns []int
}

// openChapter continues a log from the state as it is.
func (g *Game) openChapter(log []chapter, source, s *scenario.Scenario) {
	if last := log[len(log)-1]; last.start != nil && len(last.commands) == 0 {
		log = log[:len(log)-1] // edit after edit must not make the log grow
	}
	g.chapters = append(slices.Clone(log), chapter{source: source, scenario: s, start: g.snapshot()})
}

type storedChapter struct {
	Scenario []byte    `cbor:"scenario"`
	World    []byte    `cbor:"world,omitempty"`
	Start    *state    `cbor:"start,omitempty"`
	Commands []Command `cbor:"commands,omitempty"`
	Turns    []int     `cbor:"turns,omitempty"`
}

func saveSections(setup *Setup, log *[]storedChapter, now *state) []container.Section {
	return []container.Section{{Tag: "SETP", Value: setup}, {Tag: "LOGG", Value: log}, {Tag: "STAT", Value: now}}
}

// Save gives the bytes of an .e2save file, which holds the scenario, the log and the state.
func (g *Game) Save() []byte { return g.save() }

// SaveWith is Save with one more section, for what a player keeps beside the game: who sits at the table. Load skips it.
func (g *Game) SaveWith(table any) []byte {
	return g.save(container.Section{Tag: "TABL", Value: table})
}

// ReadTable decodes the section that SaveWith added. It leaves the value as it is if the file has none.
func ReadTable(file []byte, table any) error {
	return container.Read(file, container.Save, container.Section{Tag: "TABL", Value: table})
}

func (g *Game) save(more ...container.Section) []byte {
	var log []storedChapter
	for _, c := range g.chapters {
		stored := storedChapter{Scenario: c.source.Encode(), Start: c.start, Commands: c.commands, Turns: c.turns}
		if c.source.Map.Recipe != nil {
			stored.World = c.scenario.Map.Encode()
		}
		log = append(log, stored)
	}
	return container.Write(container.Save, append(saveSections(&g.setup, &log, g.snapshot()), more...)...)
}

// Load reads and validates an .e2save file.
func Load(file []byte) (*Game, error) {
	var (
		setup Setup
		log   []storedChapter
		now   state
	)
	if err := container.Read(file, container.Save, saveSections(&setup, &log, &now)...); err != nil {
		return nil, err
	}
	chapters, err := readLog(log, setup)
	if err == nil {
		err = now.validate(chapters[len(chapters)-1].scenario, setup.Sequencing)
	}
	if err != nil {
		return nil, fmt.Errorf("the saved game is not valid: %w", err)
	}
	g := assemble(chapters[len(chapters)-1].scenario.With(setup.Options), setup, &now)
	g.chapters = chapters
	return g, nil
}

func readLog(log []storedChapter, setup Setup) ([]chapter, error) {
	if len(log) == 0 || setup.Sequencing > Parallel {
		return nil, errors.New("it has no scenario, or an unknown sequencing")
	}
	var chapters []chapter
	for _, stored := range log {
		source, s, err := stored.scenarios()
		if err == nil && stored.Start != nil {
			err = stored.Start.validate(s, setup.Sequencing)
		}
		if turns := stored.Turns; len(turns) > 0 && (!slices.IsSorted(turns) || turns[0] < 0 || turns[len(turns)-1] > len(stored.Commands)) {
			err = errors.New("its turns do not match its log")
		}
		if err != nil {
			return nil, err
		}
		chapters = append(chapters, chapter{source, s, stored.Start, stored.Commands, stored.Turns})
	}
	return chapters, nil
}

func (c storedChapter) scenarios() (source, s *scenario.Scenario, err error) {
	if source, err = scenario.Decode(c.Scenario); err != nil || source.Map.Recipe == nil {
		return source, source, err
	}
	world, err := scenario.DecodeMap(c.World)
	if err != nil {
		return nil, nil, fmt.Errorf("its world: %w", err)
	}
	s, err = source.OnWorld(world)
	return source, s, err
}
