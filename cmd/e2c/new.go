package main

import (
	"embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
)

//go:embed starter
var starter embed.FS

// starterFiles says where each embedded file goes.
var starterFiles = [][2]string{
	{"battle.e2", "battle.e2"}, {"tests.e2", "tests.e2"}, {"workflow.yml", ".github/workflows/e2.yml"}, {"gitignore", ".gitignore"},
}

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new DIR",
		Short:   "Start a scenario that plays at once, with tests and a CI workflow",
		Long:    "Write a small battle, its tests and a GitHub Actions workflow into a folder. No file is ever replaced.",
		Example: "  e2c new my-battle",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return startProject(args[0]) },
	}
}

func startProject(folder string) error {
	exists := func(path string) bool {
		_, err := os.Lstat(path)
		return err == nil
	}
	for _, file := range starterFiles {
		if path := filepath.Join(folder, file[1]); exists(path) && file[0] != "gitignore" {
			return project.Usagef("%s exists already; name a new folder", path)
		}
	}
	for _, file := range starterFiles {
		path := filepath.Join(folder, file[1])
		if exists(path) {
			continue
		}
		data, err := starter.ReadFile("starter/" + file[0])
		if err == nil {
			err = project.WriteFile(path, data)
		}
		if err != nil {
			return err
		}
		fmt.Println("wrote", path)
	}
	fmt.Println("\nIn that folder, e2play plays the battle and follows each save, and e2c test runs its tests.")
	return nil
}
