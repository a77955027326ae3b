package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
)

// nameArguments has each command that takes arguments say which, where cobra only counts them.
func nameArguments(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		nameArguments(cmd)
		fits := cmd.Args
		if fits == nil || cmd.Use == strings.ToLower(cmd.Use) {
			continue
		}
		cmd.Args = func(_ *cobra.Command, args []string) error {
			if fits(cmd, args) == nil {
				return nil
			}
			given := "none"
			if len(args) > 0 {
				given = fmt.Sprintf("%q", args)
			}
			return fmt.Errorf("wrong number of arguments for %s %s: got %s", parent.CommandPath(), cmd.Use, given)
		}
	}
}

// addBuiltins adds cobra's own commands, which left alone answer wrong usage with their help and status 0.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error {
				return project.Usagef("name a shell: bash, zsh, fish or powershell")
			}
		}
	}
}
