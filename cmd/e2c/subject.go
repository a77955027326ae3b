package main

import (
	"errors"
	"fmt"
	"maps"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/cmd/internal/project"
	"e2/engine/scenario"
)

// scenarioPick holds the --scenario and --option flags of the commands that look into one design.
type scenarioPick struct {
	name    string
	options []string
}

func addScenarioPick(cmd *cobra.Command) *scenarioPick {
	pick := &scenarioPick{}
	cmd.Flags().StringVar(&pick.name, "scenario", "", "the `name` of the scenario, where there are several")
	return pick
}

// addGamePick is for a command that makes a game, or a picture of one.
func addGamePick(cmd *cobra.Command) *scenarioPick {
	pick := addScenarioPick(cmd)
	cmd.Flags().StringArrayVar(&pick.options, "option", nil, project.OptionUsage)
	return pick
}

func addVisibility(cmd *cobra.Command) *choice {
	c := addChoice(cmd, "visibility", "whose units a nation sees (default: as the scenario has it)", scenario.VisibilityNames()...)
	c.value, cmd.Flags().Lookup("visibility").DefValue = "", ""
	return c
}

const industryUsage = "the industrial multiple of a nation or a side, `NAME=N` from 0 to 5"

// parts loads a path, and shows its errors if it has any.
func (p *scenarioPick) parts(path string) (project.Parts, error) {
	parts, err := project.LoadParts(path, p.name)
	if errors.Is(err, project.ErrMistakes) {
		err = printDiagnostics(os.Stderr, onlyErrors(parts.Diagnostics))
	}
	return parts, err
}

// subject is a scenario as it is played with the options on the command line.
type subject struct {
	*scenario.Scenario
	// source has its options still open.
	source  *scenario.Scenario
	choices map[string]bool
}

func (p *scenarioPick) load(path string) (subject, error) {
	parts, err := p.parts(path)
	if err != nil {
		return subject{}, err
	}
	return p.among(parts, path)
}

func (p *scenarioPick) among(parts project.Parts, path string) (subject, error) {
	source, err := parts.OnlyScenario(path)
	if err != nil {
		return subject{}, err
	}
	choices, err := project.ParseOptions(source, p.options)
	return subject{source.With(choices), source, choices}, err
}

// findUnit tells a unit that the options leave out from a misspelt one.
func (s subject) findUnit(name string) (preview.Subject, error) {
	unit, err := preview.FindUnit(s.Scenario, name)
	if err == nil {
		return unit, nil
	}
	for _, option := range s.Options {
		flipped := map[string]bool{}
		maps.Copy(flipped, s.choices)
		flipped[option.Name] = !option.On
		if other, absent := preview.FindUnit(s.source.With(flipped), name); absent == nil {
			return unit, asUsage(fmt.Errorf("%s is not in this game; it takes part with --option %s", other.Name, phrase.Choice(option.Name, !option.On)))
		}
	}
	return unit, asUsage(err)
}

// asUsage and asProblem keep an author's names, which these errors quote, from steering the terminal.
func asUsage(err error) error {
	if err == nil {
		return nil
	}
	return project.Usagef("%w", asProblem(err))
}

func asProblem(err error) error { return errors.New(page.Printable(err.Error())) }

// whatIfFlags change the situation that odds and path work out.
type whatIfFlags struct {
	cmd  *cobra.Command
	turn int
	at   string
	mode *choice
}

func addWhatIf(cmd *cobra.Command, atFlag, atUsage, modeUsage string) *whatIfFlags {
	f := &whatIfFlags{cmd: cmd, mode: addChoice(cmd, "mode", modeUsage, "standard", "transit", "entrenched")}
	cmd.Flags().Lookup("mode").DefValue = ""
	cmd.Flags().IntVar(&f.turn, "turn", 0, "take the weather, the map and the control of this `turn` (default 1, or when a reinforcement can arrive)")
	cmd.Flags().StringVar(&f.at, atFlag, "", atUsage)
	return f
}

func (f *whatIfFlags) resolve(s *scenario.Scenario) (preview.WhatIf, error) {
	what := preview.WhatIf{Turn: f.turn}
	if f.cmd.Flags().Changed("turn") && (f.turn < 1 || f.turn > scenario.MaxTurns) {
		return what, project.Usagef("--turn must be from 1 to %d", scenario.MaxTurns)
	}
	for _, mode := range []scenario.Mode{scenario.Standard, scenario.InTransit, scenario.Entrenched} {
		if f.cmd.Flags().Changed("mode") && mode.String() == f.mode.value {
			what.Mode = &mode
		}
	}
	if f.at == "" {
		return what, nil
	}
	at, err := preview.FindLocation(s.Map, f.at)
	what.At = &at
	return what, asUsage(err)
}
