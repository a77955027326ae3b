package main

import (
	"embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/lang"
)

//go:embed starter
var starter embed.FS

// starterFiles names the embedded file for each that is written.
var starterFiles = map[string]string{
	"battle.e2": "battle.e2", "tests.e2": "tests.e2", ".github/workflows/e2.yml": "workflow.yml", ".gitignore": "gitignore",
}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a scenario that plays at once, with tests and a CI workflow",
		Long: "Write a small battle, its tests and a GitHub Actions workflow into a folder. No file is ever replaced.\n" +
			"With --from, the battle is made to suit a technology: a standard one, or your own in source or a .TEC.",
		Example: "  e2c new my-battle\n  e2c new convoy --from std/sail",
		Args:    cobra.ExactArgs(1),
	}
	from := cmd.Flags().String("from", "", "start from this `technology`: std/NAME, a .e2 file, a folder or a .TEC")
	name := cmd.Flags().String("technology", "", "the `name` of the technology, where --from has several")
	_ = cmd.RegisterFlagCompletionFunc("from", completeTechnologies) // it fails only for a flag that does not exist
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		files := map[string][]byte{}
		if cmd.Flags().Changed("from") {
			files, err = battleFrom(args[0], *from, *name)
		} else if *name != "" {
			err = project.Usagef("--technology picks among those of --from; for a standard one, write --from std/NAME")
		}
		if err != nil {
			return err
		}
		return startProject(args[0], files)
	}
	return cmd
}

func completeTechnologies(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, t := range lang.StandardTechnologies() {
		names = append(names, "std/"+t.Name)
	}
	return names, cobra.ShellCompDirectiveDefault
}

// startProject writes the given files, and the starter's in place of any that are missing.
func startProject(folder string, files map[string][]byte) (err error) {
	for name, embedded := range starterFiles {
		if files[name] == nil {
			if files[name], err = starter.ReadFile("starter/" + embedded); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if _, err := os.Lstat(path); err != nil {
			continue
		}
		if there, _ := os.ReadFile(path); name != ".gitignore" && !(project.HasExtension(name, ".tec") && slices.Equal(there, files[name])) {
			return project.Usagef("%s exists already; name a new folder", path)
		}
		delete(files, name)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if err := project.WriteFile(path, files[name]); err != nil {
			return err
		}
		fmt.Println("wrote", path)
	}
	fmt.Println("\nIn that folder, e2play plays the battle and follows each save, and e2c test runs its tests.")
	return nil
}
