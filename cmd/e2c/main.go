// Command e2c checks, tests and builds E2 scenarios.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
)

// errReported ends a command with status 1 after it has said why.
var errReported = errors.New("reported")

func main() { os.Exit(run()) }

func run() int {
	// Whatever goes wrong before a command starts is wrong usage.
	started := false
	root := rootCommand()
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	cmd, err := root.ExecuteC()
	if err != nil && !started {
		err = project.Usagef("%w\nSee '%s --help'.", err, cmd.CommandPath())
	}
	if err != nil && !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "e2c:", err)
	}
	return project.ExitCode(err)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "e2c",
		Short:         "Check, test and build turn-based wargames written as text",
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return project.Usagef("name a command\n\n%s", cmd.UsageString())
		},
	}
	addGroup(root, "Write", newCommand(), checkCommand(), explainCommand(), fmtCommand(), lspCommand())
	addGroup(root, "Try", testCommand(), simCommand(), oddsCommand(), pathCommand(), renderCommand(), reportCommand(), diffCommand())
	addGroup(root, "Build", buildCommand(), decompileCommand(), convertCommand(), iconsCommand(), soundsCommand())
	addGroup(root, "Share", serveCommand(), webCommand())
	addVersion(root)
	for _, cmd := range root.Commands() {
		addCompletion(cmd)
	}
	nameArguments(root)
	addBuiltins(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}
