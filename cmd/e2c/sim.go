package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"e2/cmd/internal/balance"
	"e2/cmd/internal/project"
	"e2/cmd/internal/sim"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

type simOptions struct {
	simOutput
	pick                   *scenarioPick
	games, jobs, maxTurns  int
	seed                   uint64
	levels, vary, industry []string
	sequencing, visibility *choice
	balance, listFigures   bool
	compare                bool
	shard                  string
	given                  func(flag string) bool
}

func simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim SCENARIO",
		Short: "Play computer games, and report whether a scenario is fair and how it plays",
		Long: "Play computer games of a scenario, given as a .e2 file, a folder or a .SCN, and report who wins, what each unit\n" +
			"type does, who holds the objectives and what stands out. The same seed gives the same result on any number of\n" +
			"jobs or shards.",
		Example: "  e2c sim examples/tutorial --games 200 --ai raiders=easy -o report.html\n" +
			"  e2c sim examples/tutorial --vary 'unit.cavalry.speed=8..14' --balance\n" +
			"  e2c sim examples/waterloo --compare-options",
		Args: cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	o := &simOptions{pick: addGamePick(cmd), sequencing: addChoice(cmd, "sequencing", "how the sides take turns", "sequential", "parallel"), given: flags.Changed}
	o.addTo(cmd, "write the report to this .html `file` too; with --shard, write the shard there")
	flags.IntVar(&o.games, "games", 100, "how many games to play, for each value of a sweep or each setting compared")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed of the first game; each further one adds 1")
	flags.StringArrayVar(&o.levels, "ai", nil, "`NAME=LEVEL` for a side or a nation, where LEVEL is random, easy, normal or hard (default normal)")
	o.visibility = addVisibility(cmd)
	flags.StringArrayVar(&o.industry, "industry", nil, industryUsage)
	flags.IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
	flags.IntVar(&o.maxTurns, "max-turns", 0, "stop a game as unfinished after this turn (default 1000 for one with no last turn)")
	flags.StringArrayVar(&o.vary, "vary", nil, "sweep a figure: `PATH=VALUES`, with values such as 8..14, 8..14:2 or 8,10,14")
	flags.BoolVar(&o.balance, "balance", false, "with --vary, find the value that comes nearest to even")
	flags.BoolVar(&o.compare, "compare-options", false, "play each option on and off with the same seeds, but for those that --option settles")
	flags.BoolVar(&o.listFigures, "list-figures", false, "list the paths that --vary takes, and play nothing")
	flags.StringVar(&o.shard, "shard", "", "play only part `I/N` of the games, for sim merge; I counts from 1")
	_ = cmd.RegisterFlagCompletionFunc("vary", completeFigures) // it fails only for a flag that does not exist
	cmd.RunE = func(_ *cobra.Command, args []string) error { return o.run(args[0]) }
	cmd.AddCommand(mergeCommand())
	return cmd
}

// check gives the part of the games that is to be played.
func (o *simOptions) check() (part sim.Part, err error) {
	switch {
	case o.games < 1 || o.jobs < 1 || o.maxTurns < 1 && o.given("max-turns"):
		return part, errors.New("--games, --jobs and --max-turns must be at least 1")
	case o.games > sim.MaxGames:
		return part, fmt.Errorf("--games must be at most %d", sim.MaxGames)
	case len(o.vary) > 1:
		return part, errors.New("--vary sweeps one figure at a time")
	case o.compare && o.vary != nil:
		return part, errors.New("--compare-options and --vary are two studies; to sweep with an option on, use --option")
	case o.compare && o.games < 2:
		return part, errors.New("--compare-options needs at least 2 games to tell an effect from luck")
	case o.balance && o.vary == nil:
		return part, errors.New("--balance needs a figure to try values of, as in --vary 'unit.cavalry.speed=8..14'")
	case o.listFigures && o.given("output"):
		return part, errors.New("--list-figures prints its list, and takes no -o")
	case !o.given("shard"):
		return sim.Whole, o.checkPage()
	case o.isPage():
		return part, errors.New("a shard is no report; give -o a name such as 1.shard, and make the page with e2c sim merge")
	}
	return sim.ParsePart(o.shard)
}

func (o *simOptions) run(path string) error {
	part, err := o.check()
	if err != nil {
		return asUsage(err)
	}
	loaded, err := project.LoadScenario(path, o.pick.name)
	if errors.Is(err, project.ErrMistakes) {
		return printDiagnostics(os.Stderr, onlyErrors(loaded.Diagnostics))
	}
	if err != nil {
		return err
	}
	if o.listFigures {
		return listFigures(loaded.Scenario, o.format.value)
	}
	study, err := o.study(path, loaded.Scenario)
	if err != nil {
		return asUsage(err)
	}
	bar := newProgressBar(os.Stderr)
	err = study.Run(part, min(o.jobs, maxJobs), bar.show)
	if bar.erase(); err != nil {
		return asProblem(err)
	}
	if o.given("shard") {
		return writeShard(study, part, o.file)
	}
	return o.report(study)
}

// maxJobs is more than any machine has cores, and keeps a slip from filling the memory with games.
const maxJobs = 1024

func (o *simOptions) study(path string, s *scenario.Scenario) (*sim.Study, error) {
	plan := sim.Plan{
		Games: o.games, Seed: o.seed, Levels: slices.Repeat([]ai.Level{ai.Normal}, len(s.Seats())), MaxTurns: o.maxTurns,
		Balance: o.balance, Operands: []string{path},
	}
	if o.pick.name != "" {
		plan.Operands = append(plan.Operands, "--scenario", s.Name)
	}
	levels, err := project.ParseLevels(s, o.levels)
	if err != nil {
		return nil, err
	}
	for seat, level := range levels {
		plan.Levels[seat] = level
	}
	if plan.Sequencing, err = engine.ParseSequencing(o.sequencing.value); err != nil {
		return nil, err
	}
	if plan.Options, err = project.ParseOptions(s, o.pick.options); err != nil {
		return nil, err
	}
	if plan.Industry, err = project.ParseIndustry(s, o.industry); err != nil {
		return nil, err
	}
	if plan.Visibility, err = project.ParseVisibility(s, o.visibility.value); err != nil {
		return nil, err
	}
	if o.compare {
		if plan.Compare, err = openOptions(s, plan.Options); err != nil {
			return nil, err
		}
	}
	if o.vary != nil {
		if plan.Sweep, err = sweepOf(o.vary[0], path, s); err != nil {
			return nil, err
		}
	}
	return sim.New(s, plan)
}

func openOptions(s *scenario.Scenario, choices map[string]bool) (names []string, _ error) {
	for _, option := range s.Options {
		if _, settled := choices[option.Name]; !settled {
			names = append(names, option.Name)
		}
	}
	switch {
	case len(s.Options) == 0:
		return nil, fmt.Errorf("--compare-options: the scenario %s has no options", s.Name)
	case names == nil:
		return nil, errors.New("--compare-options has nothing to compare, since --option settles every option")
	}
	return names, nil
}

// simOutput is where and how sim and sim merge report.
type simOutput struct {
	format *choice
	file   string
}

func (o *simOutput) addTo(cmd *cobra.Command, usage string) {
	o.format = addFormat(cmd)
	cmd.Flags().StringVarP(&o.file, "output", "o", "", usage)
}

func (o *simOutput) isPage() bool {
	return project.HasExtension(o.file, ".html", ".htm")
}

func (o *simOutput) checkPage() error {
	if o.file != "" && !o.isPage() {
		return project.Usagef("-o takes an .html file; text and JSON go to standard output")
	}
	return nil
}

// report prints first, so that a page that cannot be written does not lose a long study.
func (o *simOutput) report(study *sim.Study) (err error) {
	report := balance.Of(study)
	if o.format.value == "json" {
		err = printJSON(report)
	} else {
		_, err = fmt.Print(report.Document(false).Text())
	}
	if err != nil || o.file == "" {
		return err
	}
	html, err := report.Document(true).HTML()
	if err != nil {
		return err
	}
	return project.WriteFile(o.file, html)
}
