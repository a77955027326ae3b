package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/engine/scenario"
)

func buildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build [PATH…]",
		Short: "Write .SCN, .MAP, .TEC and .ICL files",
		Long: "Write a file for each scenario, map, technology and icon library that the sources declare.\n" +
			"If any source has an error, nothing is written and the last good files stay.",
		Example: "  e2c build examples/tutorial -o dist\n  e2c build --watch",
	}
	folder := cmd.Flags().StringP("output", "o", "build", "the `folder` to write into")
	watching := addWatch(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		compile := func() (*project.Project, error) { return project.Compile(paths) }
		return onEachSave(cmd.Context(), *watching, compile, func(p *project.Project) error { return build(p, *folder) })
	}
	return cmd
}

func build(p *project.Project, folder string) error {
	if err := printDiagnostics(os.Stdout, p.Diagnostics); err != nil {
		return err
	}
	files, err := artifacts(p)
	if err != nil {
		return err
	}
	for _, file := range files {
		path := filepath.Join(folder, file.name)
		if err := project.WriteFile(path, file.data); err != nil {
			return err
		}
		fmt.Println("wrote", path)
	}
	if files == nil {
		fmt.Println("nothing to build: no scenario, map, technology or icon library is declared")
	}
	return nil
}

type artifact struct {
	name, source string
	data         []byte
}

// artifacts refuses two different things of one name, of which the second would silently replace the first.
func artifacts(p *project.Project) ([]artifact, error) {
	var all []artifact
	for _, source := range p.Sources {
		add := func(name string, data []byte) { all = append(all, artifact{name, source.Path, data}) }
		for _, library := range source.Libraries {
			add(library.Name+".ICL", scenario.EncodeIcons(library))
		}
		for _, m := range source.Maps {
			add(m.Name+".MAP", m.Encode())
		}
		for _, technology := range source.Technologies {
			add(technology.Name+".TEC", technology.Encode())
		}
		for _, s := range source.Scenarios {
			add(s.Name+".SCN", s.Encode())
		}
	}
	var distinct []artifact
	firsts := map[string]artifact{}
	for _, file := range all {
		if first, repeated := firsts[file.name]; !repeated {
			firsts[file.name], distinct = file, append(distinct, file)
		} else if !bytes.Equal(first.data, file.data) {
			return nil, fmt.Errorf("both %s and %s would write %s; rename one, or build them into different folders", first.source, file.source, file.name)
		}
	}
	return distinct, nil
}
