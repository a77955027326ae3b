package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/cmd/internal/sim"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

type simOptions struct {
	scenario              string
	games, jobs, maxTurns int
	seed                  uint64
	levels                []string
	sequencing, format    *choice
}

func simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim SCENARIO",
		Short: "Play computer games and count who wins",
		Long: "Play computer games of a scenario, given as a .e2 file, a folder or a .SCN.\n" +
			"The same seed gives the same result on any number of jobs.",
		Example: "  e2c sim examples/tutorial --games 200 --ai raiders=easy",
		Args:    cobra.ExactArgs(1),
	}
	o := simOptions{format: addFormat(cmd), sequencing: addChoice(cmd, "sequencing", "how the sides take turns", "sequential", "parallel")}
	flags := cmd.Flags()
	flags.StringVar(&o.scenario, "scenario", "", "the `name` of the scenario, where there are several")
	flags.IntVar(&o.games, "games", 100, "how many games to play")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed of the first game; each further one adds 1")
	flags.StringArrayVar(&o.levels, "ai", nil, "`SIDE=LEVEL`, where LEVEL is random, easy, normal or hard (default normal)")
	flags.IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
	flags.IntVar(&o.maxTurns, "max-turns", 0, "stop a game as unfinished after this turn (default 1000 for one with no last turn)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.games < 1 || o.jobs < 1 || o.maxTurns < 1 && cmd.Flags().Changed("max-turns") {
			return project.Usagef("--games, --jobs and --max-turns must be at least 1")
		}
		return o.run(args[0])
	}
	return cmd
}

func (o simOptions) run(path string) error {
	loaded, err := project.LoadScenario(path, o.scenario)
	if errors.Is(err, project.ErrMistakes) {
		return printDiagnostics(os.Stderr, onlyErrors(loaded.Diagnostics))
	}
	if err != nil {
		return err
	}
	study, err := o.study(loaded.Scenario)
	if err != nil {
		return err
	}
	progress := func(int) {}
	if isTerminal(os.Stderr) {
		progress = func(finished int) { fmt.Fprintf(os.Stderr, "\r%d of %d games", finished, o.games) }
	}
	summary, err := study.Run(o.jobs, progress)
	if isTerminal(os.Stderr) {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
	switch {
	case err != nil:
		return err
	case o.format.value == "json":
		return printJSON(summary)
	}
	return printSummary(loaded.Scenario, summary)
}

func (o simOptions) study(s *scenario.Scenario) (sim.Study, error) {
	study := sim.Study{Scenario: s, Games: o.games, Seed: o.seed, Levels: slices.Repeat([]ai.Level{ai.Normal}, len(s.Sides)), LastTurn: o.maxTurns}
	if study.LastTurn == 0 {
		if study.LastTurn = s.Victory.Turns; study.LastTurn == 0 {
			study.LastTurn = ai.TurnLimit
		}
	}
	levels, err := project.ParseLevels(s, o.levels)
	if err != nil {
		return study, err
	}
	for side, level := range levels {
		study.Levels[side] = level
	}
	study.Sequencing, err = engine.ParseSequencing(o.sequencing.value)
	return study, err
}

func printSummary(s *scenario.Scenario, summary *sim.Summary) error {
	games := float64(summary.Games)
	fmt.Printf("%s: %s, %s, %.1f turns each\n\n", s.Title, phrase.Count(summary.Games, "game"), summary.Sequencing, float64(summary.Turns)/games)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	row := func(label, level string, n int, score string) {
		fmt.Fprintf(table, "%s\t%s\t%d\t%.0f%%%s\n", label, level, n, 100*float64(n)/games, score)
	}
	fmt.Fprintln(table, "side\tlevel\twins\tshare\tmean score")
	for _, side := range s.Sides {
		row(side.Name, summary.Levels[side.Name], summary.Wins[side.Name], fmt.Sprintf("\t%.1f", float64(summary.Points[side.Name])/games))
	}
	row("(draws)", "", summary.Draws, "")
	if summary.Unfinished > 0 {
		row("(unfinished)", "", summary.Unfinished, "")
	}
	return table.Flush()
}
