package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"e2/cmd/internal/project"
	"e2/cmd/internal/skirmish"
	"e2/engine/scenario"
	"e2/lang"
)

// battleFrom gives the sources of a new folder that build on a technology: std/NAME, source or a .TEC.
func battleFrom(folder, from, name string) (map[string][]byte, error) {
	parts, err := new(scenarioPick).partsOrStandard(from)
	if err != nil {
		return nil, err
	}
	tech, err := chooseTechnology(parts.Technologies, from, name)
	if err != nil {
		return nil, err
	}
	plan, err := skirmish.For(tech)
	if err != nil {
		return nil, fmt.Errorf("no battle can be made of the technology %s: %w", tech.Name, err)
	}
	files := map[string][]byte{}
	switch {
	case strings.HasPrefix(from, "std/"):
		plan.Import = "std/" + tech.Name
	case parts.Built:
		plan.Import = tech.Name + ".TEC"
		files[plan.Import] = tech.Encode()
	default:
		if plan.Import, err = importPath(folder, from, tech.Name); err != nil {
			return nil, err
		}
	}
	compile := func(p *skirmish.Plan) []lang.Diagnostic {
		files["battle.e2"], _ = lang.Format("battle.e2", []byte(p.Battle()))
		return compileUnwritten(folder, files, "battle.e2")
	}
	// The author's file, or one that it imports, may have a scenario of this name.
	for tries := 2; tries < 10 && slices.ContainsFunc(compile(plan), func(d lang.Diagnostic) bool { return d.Code == "duplicate" }); tries++ {
		plan.Name = fmt.Sprint("skirmish_", tries)
	}
	plan.Settle(func(p *skirmish.Plan) int { return len(compile(p)) })
	if mistakes := onlyErrors(compile(plan)); len(mistakes) > 0 {
		return nil, asProblem(fmt.Errorf("no battle can be made of the technology %s: %s", tech.Name, mistakes[0].Message))
	}
	files["tests.e2"], _ = lang.Format("tests.e2", []byte(plan.Tests("battle.e2")))
	return files, nil
}

func chooseTechnology(offered []*scenario.Technology, from, name string) (*scenario.Technology, error) {
	var names []string
	for _, tech := range offered {
		if names = append(names, tech.Name); strings.EqualFold(tech.Name, name) || name == "" && len(offered) == 1 {
			return tech, nil
		}
	}
	if names == nil {
		return nil, project.Usagef("%s declares no technology", from)
	}
	return nil, asUsage(fmt.Errorf("pick one of the technologies of %s with --technology: %s", from, strings.Join(names, ", ")))
}

// importPath leads from the new folder to the file, at or under a path, that declares a technology.
func importPath(folder, from, technology string) (string, error) {
	p, err := project.Compile([]string{from})
	if err != nil {
		return "", err
	}
	for _, source := range p.Sources {
		if slices.ContainsFunc(source.Technologies, func(t *scenario.Technology) bool { return t.Name == technology }) {
			from = source.Path
		}
	}
	if folder, err = filepath.Abs(folder); err != nil {
		return "", err
	}
	if from, err = filepath.Abs(from); err != nil {
		return "", err
	}
	path, err := filepath.Rel(folder, from)
	return filepath.ToSlash(path), err
}

// overlay shows files that are not yet written among those of the disk.
type overlay struct {
	disk      fs.FS
	unwritten fstest.MapFS
}

func (o overlay) Open(name string) (fs.File, error) {
	file, err := o.disk.Open(name)
	if o.unwritten[name] == nil && err == nil {
		return file, nil
	}
	if err == nil {
		_ = file.Close() // nothing was written to it
	}
	return o.unwritten.Open(name)
}

func compileUnwritten(folder string, files map[string][]byte, entry string) []lang.Diagnostic {
	full, _ := filepath.Abs(folder) // without a current folder, writing fails and says so
	root := filepath.VolumeName(full) + string(filepath.Separator)
	inside := func(name string) string { return filepath.ToSlash(strings.TrimPrefix(filepath.Join(full, name), root)) }
	all := overlay{os.DirFS(root), fstest.MapFS{}}
	for name, data := range files {
		all.unwritten[inside(name)] = &fstest.MapFile{Data: data}
	}
	return lang.Compile(all, inside(entry)).Diagnostics
}
