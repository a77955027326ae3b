package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/project"
	"e2/cmd/internal/vary"
	"e2/engine/scenario"
	"e2/lang"
)

var completeFigures = completeFromScenario(func(s *scenario.Scenario) (paths []string) {
	for _, figure := range vary.Figures(s) {
		paths = append(paths, figure.Path+"=")
	}
	return paths
})

func sweepOf(flag, path string, s *scenario.Scenario) (*vary.Sweep, error) {
	sweep, err := vary.Parse(flag)
	if err != nil {
		return nil, fmt.Errorf("--vary: %w", err)
	}
	sweep.Stated = statedIn(path, s.Name)
	return sweep, nil
}

// statedIn tells what the source of a scenario spells out, and gives nothing for a built one.
func statedIn(path, name string) []string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() && !project.HasExtension(path, ".e2") {
		return nil
	}
	p, _ := project.Compile([]string{path}) // it has just been loaded
	for _, source := range p.Sources {
		full, err := filepath.Abs(source.Path)
		if err == nil && slices.ContainsFunc(source.Scenarios, func(s *scenario.Scenario) bool { return s.Name == name }) {
			root := filepath.VolumeName(full) + string(filepath.Separator)
			return lang.Stated(os.DirFS(root), filepath.ToSlash(strings.TrimPrefix(full, root)), name)
		}
	}
	return nil
}

func listFigures(s *scenario.Scenario, format string) error {
	type listed struct {
		Path  string      `json:"path"`
		Value json.Number `json:"value,omitempty"`
		Least json.Number `json:"least"`
		Most  json.Number `json:"most"`
		About string      `json:"about,omitempty"`
	}
	var all []listed
	table := page.NewTable("#now", "range", "path")
	for _, f := range vary.Figures(s) {
		one := listed{Path: f.Path, Least: json.Number(f.Least.String()), Most: json.Number(f.Most.String()), About: f.About}
		if f.Value != nil {
			one.Value = json.Number(f.Value.String())
		}
		if all = append(all, one); f.About != "" {
			f.Path += " (" + f.About + ")"
		}
		table.Add(page.Text(one.Value.String()), page.Text(fmt.Sprint(f.Least, "..", f.Most)), page.Text(f.Path))
	}
	if format == "json" {
		return printJSON(map[string]any{"figures": all})
	}
	_, err := fmt.Print((&page.Document{Sections: []page.Section{{Blocks: []page.Block{{Table: table}}}}}).Text())
	return err
}
