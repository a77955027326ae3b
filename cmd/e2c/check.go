package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/lang"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [PATH…]",
		Short:   "Report every error and warning",
		Long:    "Report every error and warning in the source files, or in all under a folder (by default the current one).",
		Example: "  e2c check\n  e2c check battle.e2 --format json",
	}
	format := addFormat(cmd)
	strict := cmd.Flags().Bool("strict", false, "fail on warnings too")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		p, err := project.Compile(paths)
		switch {
		case err != nil:
			return err
		case format.value == "json":
			err = printJSON(map[string]any{"diagnostics": append([]lang.Diagnostic{}, p.Diagnostics...)})
		case len(p.Diagnostics) == 0:
			fmt.Printf("%s checked, no problems\n", count(len(p.Sources), "file"))
		default:
			err = printDiagnostics(os.Stdout, p.Diagnostics)
		}
		if err != nil {
			return err
		}
		return verdict(!lang.HasErrors(p.Diagnostics) && !(*strict && len(p.Diagnostics) > 0))
	}
	return cmd
}
