package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/page"
	"e2/cmd/internal/preview"
	"e2/cmd/internal/project"
	"e2/engine/scenario"
)

// scenarioPick is the --scenario flag of the commands that look into one design.
type scenarioPick struct{ name string }

func addScenarioPick(cmd *cobra.Command) *scenarioPick {
	pick := &scenarioPick{}
	cmd.Flags().StringVar(&pick.name, "scenario", "", "the `name` of the scenario, where there are several")
	return pick
}

// parts loads a path, and shows its errors if it has any.
func (p *scenarioPick) parts(path string) (project.Parts, error) {
	parts, err := project.LoadParts(path, p.name)
	if errors.Is(err, project.ErrMistakes) {
		err = printDiagnostics(os.Stderr, onlyErrors(parts.Diagnostics))
	}
	return parts, err
}

func (p *scenarioPick) scenario(path string) (*scenario.Scenario, error) {
	parts, err := p.parts(path)
	if err != nil {
		return nil, err
	}
	return parts.OnlyScenario(path)
}

func findSubject(s *scenario.Scenario, name string) (preview.Subject, error) {
	subject, err := preview.FindUnit(s, name)
	return subject, asUsage(err)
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
	cmd.Flags().IntVar(&f.turn, "turn", 0, "take the weather and the map of this `turn` (default 1, or when a reinforcement arrives)")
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
