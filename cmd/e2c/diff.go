package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/diff"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
)

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Tell what changed, in a designer's terms",
		Long: "Compare two versions of a design, each a .e2 file, a folder, a .SCN, a .MAP, a .TEC or an .ICL.\n" +
			"What is compared is what would be built, so layout and comments do not count.",
		Example: "  e2c diff release/tutorial.SCN examples/tutorial",
		Args:    cobra.ExactArgs(2),
	}
	pick, format := addScenarioPick(cmd), addFormat(cmd)
	exitCode := cmd.Flags().Bool("exit-code", false, "exit with status 1 if they differ")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var versions [2]project.Parts
		for i, path := range args {
			if versions[i], err = pick.parts(path); err != nil {
				return err
			}
		}
		changes, err := diff.Parts(versions[0], versions[1])
		switch {
		case err != nil:
			return project.Usagef("%s and %s: %w", args[0], args[1], err)
		case format.value == "json":
			err = printJSON(map[string]any{"changes": changes})
		case len(changes) == 0:
			_, err = fmt.Println("no changes")
		default:
			_, err = fmt.Printf("%s%s\n", diff.Text(changes, useColor(os.Stdout)), phrase.Count(len(changes), "change"))
		}
		if err != nil {
			return err
		}
		return verdict(!*exitCode || len(changes) == 0)
	}
	return cmd
}
