package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/lang"
)

func decompileCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "decompile FILE -o DIR",
		Short: "Write source and art for a .SCN, .MAP, .TEC or .ICL file",
		Long: "Write source and art that build back to the same bytes, which is checked first.\n" +
			"If that would replace a file with other content, nothing is written.",
		Example: "  e2c decompile build/tutorial.SCN -o tutorial",
		Args:    cobra.ExactArgs(1),
	}
	folder := cmd.Flags().StringP("output", "o", "", "the `folder` to write into")
	force := cmd.Flags().Bool("force", false, "replace files that have other content")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *folder == "" {
			return project.Usagef("name the folder to write into with -o")
		}
		data, err := project.ReadFile(args[0])
		if err != nil {
			return err
		}
		files, err := lang.Decompile(data)
		if err != nil {
			return project.Refusal(args[0], data, "", err)
		}
		return writeSources(*folder, files, *force)
	}
	return cmd
}

func writeSources(folder string, files map[string][]byte, force bool) error {
	var needed, inTheWay []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if there, err := project.ReadFile(path); err == nil && bytes.Equal(there, files[name]) {
			continue
		}
		needed = append(needed, name)
		if _, err := os.Lstat(path); err == nil && !force {
			inTheWay = append(inTheWay, path)
		}
	}
	if inTheWay != nil {
		return project.Usagef("this would replace %s; choose another folder, or add --force", strings.Join(inTheWay, ", "))
	}
	for _, name := range needed {
		path := filepath.Join(folder, name)
		if err := project.WriteFile(path, files[name]); err != nil {
			return err
		}
		fmt.Println("wrote", path)
	}
	if needed == nil {
		fmt.Println(folder, "has this source already")
	}
	return nil
}
