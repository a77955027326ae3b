package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/lang"
)

func explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "explain [CODE]",
		Short:   "Explain an error or a warning, with a wrong and a right example",
		Long:    "Explain the code that ends a diagnostic's first line. With no code, list them all.",
		Example: "  e2c explain unknown-name",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (codes []cobra.Completion, _ cobra.ShellCompDirective) {
			for _, e := range lang.Explanations() {
				codes = append(codes, cobra.CompletionWithDesc(e.Code, e.Summary))
			}
			return codes, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listCodes()
			}
			e, err := lang.Explain(args[0])
			if err != nil {
				return project.Usagef("%w\nSee 'e2c explain' for them all.", err)
			}
			fmt.Print(explanationText(e))
			return nil
		},
	}
}

func listCodes() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, e := range lang.Explanations() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", e.Code, e.Severity, e.Summary)
	}
	return table.Flush()
}

func explanationText(e lang.Explanation) string {
	indented := func(example string) string { return "    " + strings.ReplaceAll(example, "\n", "\n    ") }
	text := fmt.Sprintf("%s (%s): %s\n\n%s\n", e.Code, e.Severity, e.Summary, e.Text)
	if e.Wrong != "" {
		text += fmt.Sprintf("\nWrong, in %s:\n\n%s\n\nRight:\n\n%s\n", e.Context, indented(e.Wrong), indented(e.Right))
	}
	if e.Severity == lang.Warning {
		text += fmt.Sprintf("\nIf you mean it, write this on the line before the statement:\n\n    # allow: %s\n", e.Code)
	}
	return text
}
