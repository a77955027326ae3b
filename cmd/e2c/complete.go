package main

import (
	"strings"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/engine/ai"
	"e2/engine/scenario"
)

func completeFiles(extensions ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

var (
	completeSources   = completeFiles("e2")
	completeScenarios = completeFiles("e2", "SCN")
)

// completeFromScenario offers what the scenario on the command line has, and nothing if that does not load.
func completeFromScenario(offer func(*scenario.Scenario) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) (words []cobra.Completion, _ cobra.ShellCompDirective) {
		name, _ := cmd.Flags().GetString("scenario")
		if len(args) > 0 {
			if loaded, err := project.LoadScenario(args[0], name); err == nil {
				for _, word := range offer(loaded.Scenario) {
					if strings.HasPrefix(strings.ToLower(word), strings.ToLower(typed)) && !strings.ContainsAny(word, "\n\t") {
						words = append(words, word)
					}
				}
			}
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

var (
	completeUnits = completeFromScenario(func(s *scenario.Scenario) (names []string) {
		for _, recruit := range s.Roster() {
			names = append(names, recruit.Name)
		}
		return names
	})
	completePlaces = completeFromScenario(func(s *scenario.Scenario) (names []string) {
		for _, place := range s.Map.Places {
			names = append(names, place.Name)
		}
		return names
	})
	completeOptions = completeFromScenario(func(s *scenario.Scenario) (choices []string) {
		for _, option := range s.Options {
			choices = append(choices, option.Name+"=yes", option.Name+"=no")
		}
		return choices
	})
	completeLevels = completeFromScenario(func(s *scenario.Scenario) (pairs []string) {
		for _, side := range s.Sides {
			for _, level := range ai.LevelNames() {
				pairs = append(pairs, side.Name+"="+level)
			}
		}
		return pairs
	})
)

func completeScenarioNames(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	p, _ := project.Compile(args[:min(len(args), 1)])
	for _, source := range p.Sources {
		for _, s := range source.Scenarios {
			names = append(names, s.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// addCompletion teaches the shell a command's arguments by their names in its usage line, and its flags by theirs.
func addCompletion(cmd *cobra.Command) {
	byName := map[string]cobra.CompletionFunc{"SCENARIO": completeScenarios, "UNIT": completeUnits, "LOCATION": completePlaces}
	if operands := strings.Fields(cmd.Use)[1:]; cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			switch {
			case len(operands) > 0 && operands[0] == "[PATH…]":
				return completeSources(cmd, args, typed)
			case len(args) < len(operands) && byName[operands[len(args)]] != nil:
				return byName[operands[len(args)]](cmd, args, typed)
			}
			return nil, cobra.ShellCompDirectiveDefault
		}
	}
	for flag, complete := range map[string]cobra.CompletionFunc{
		"scenario": completeScenarioNames, "ai": completeLevels, "reach": completeUnits, "option": completeOptions,
	} {
		_ = cmd.RegisterFlagCompletionFunc(flag, complete) // it fails for a command that has no such flag
	}
}
