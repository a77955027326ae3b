// Command e2play plays a scenario in a window, and follows each save of its source. docs/player.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/cmd/internal/version"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (exitCode int) {
	// A program with a window may well be started from a file manager.
	cobra.MousetrapHelpText = ""
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	command := newCommand()
	command.SetArgs(append([]string{}, args...))
	command.SetOut(stdout)
	command.SetErr(stderr)
	err := command.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if !errors.Is(err, project.ErrMistakes) {
		fmt.Fprintln(stderr, "e2play:", err)
	}
	return project.ExitCode(err)
}

func newCommand() *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "e2play [SCENARIO, saved game, turn file or LINK]",
		Short: "Play a scenario against the computer",
		Long: "Play a scenario against the computer.\n\n" +
			"With no argument it opens the main screen. SCENARIO is a .e2 file, a folder or a .SCN.\n" +
			"The game follows each save of it. A saved game is an .e2save file, and a turn of a game by mail an .e2turn file.\n" +
			"A LINK joins a game over the network, and an .e2host file goes on hosting one.",
		Example:       "  e2play examples/tutorial\n  e2play examples/waterloo\n  e2play battle.e2 --side french --ai allies=hard\n  e2play examples/winwar --side allies --ai japan=hard --industry germany=2\n  e2play battle.e2save\n  e2play examples/zama --mail ~/Shared/e2\n  e2play examples/zama --host --listen :7420",
		SilenceUsage:  true,
		SilenceErrors: true,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return project.Usagef("give one scenario or saved game, not %d", len(args))
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				o.path = args[0]
			}
			o.given = command.Flags().Changed
			o.stdout = command.OutOrStdout()
			return o.play(command.Context(), command.ErrOrStderr())
		},
	}
	command.Version = version.Name()
	command.SetVersionTemplate(version.Line("e2play"))
	command.CompletionOptions.DisableDefaultCmd = true
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return project.Usagef("%v; see e2play --help", err) })
	flags := command.Flags()
	flags.StringVar(&o.scenario, "scenario", "", "the `NAME` of the scenario, where there are several")
	flags.StringVar(&o.side, "side", "", "the `NAME` of the side or nation to play (default: the first that --ai leaves free)")
	flags.Uint64Var(&o.seed, "seed", 0, "the seed `N` of the game's luck (default: a new one)")
	flags.StringVar(&o.sequencing, "sequencing", "sequential", "`M` is sequential or parallel")
	flags.StringArrayVar(&o.levels, "ai", nil, "the computer plays a side or a nation, `NAME=LEVEL`: random, easy, normal or hard")
	flags.StringArrayVar(&o.choices, "option", nil, project.OptionUsage)
	flags.StringVar(&o.visibility, "visibility", "", "whose units a nation sees: `V` is own, allied or all (default: the scenario's)")
	flags.StringArrayVar(&o.industry, "industry", nil, "the industrial multiple of a force or a side, `NAME=N` from 0 to 5")
	flags.StringVar(&o.mail, "mail", "", "play by mail through the folder `DIR`: start SCENARIO there, or with none watch it for turns")
	o.network.addFlags(flags)
	flags.IntVar(&o.volume, "volume", 70, "the sound's volume, `N` from 0 to 100")
	flags.StringVar(&o.screenshot, "screenshot", "", "save the game screen as `OUT.png` and exit; needs no display")
	flags.Bool("version", false, "print the version")
	return command
}
