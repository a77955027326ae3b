package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/lang"
)

func fmtCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fmt [PATH…]",
		Short: "Lay source out in the one canonical way",
		Long: "Lay out the source files, or all under a folder (by default the current one), and list those that changed.\n" +
			"Comments are kept, and what is built stays the same. A file with syntax errors is left as it is.",
		Example: "  e2c fmt\n  e2c fmt --check examples",
	}
	check := cmd.Flags().Bool("check", false, "list the files that would change, write nothing, and fail if there are any")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		files, err := project.SourceFiles(paths)
		if err != nil {
			return err
		}
		var mistakes []lang.Diagnostic
		var failures []error
		untidy := false
		for _, path := range files {
			changed, diagnostics, err := formatFile(path, !*check)
			if changed && err == nil {
				fmt.Println(path)
			}
			untidy, mistakes, failures = untidy || changed, append(mistakes, diagnostics...), append(failures, err)
		}
		sound := printDiagnostics(os.Stdout, mistakes) == nil
		if err := errors.Join(failures...); err != nil {
			return err
		}
		return verdict(sound && !(*check && untidy))
	}
	return cmd
}

func formatFile(path string, write bool) (changed bool, _ []lang.Diagnostic, _ error) {
	data, err := project.ReadFile(path)
	if err != nil {
		return false, nil, err
	}
	formatted, diagnostics := lang.Format(path, data)
	if changed = diagnostics == nil && !bytes.Equal(formatted, data); changed && write {
		err = project.RewriteFile(path, formatted)
	}
	return changed, diagnostics, err
}
