package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/examples"
	"e2/lang"
)

// scenariosFolder is where, in the user's folder, received scenarios go.
const scenariosFolder = "scenarios"

// offer is a scenario that can be played, or a file that should have held one.
type offer struct {
	scenario *scenario.Scenario
	// path is empty for a bundled scenario.
	path string
	// origin says where it was found.
	origin string
	err    error
}

func (o *offer) title() string {
	if o.scenario == nil {
		return filepath.Base(o.path)
	}
	return phrase.Title(o.scenario.Title, o.scenario.Name)
}

// bundledNames has the tutorial first.
func bundledNames() (names []string) {
	folders, _ := examples.Files.ReadDir(".") // an embedded folder can always be read
	for _, folder := range folders {
		if names = append(names, folder.Name()); folder.Name() == "tutorial" {
			names = append([]string{"tutorial"}, names[:len(names)-1]...)
		}
	}
	return names
}

// bundled compiles the example in a folder, whose main file has the folder's name.
func bundled(name string) (offers []*offer) {
	for _, s := range lang.Compile(examples.Files, path.Join(name, name+".e2")).Scenarios {
		offers = append(offers, shipped(s, "", "Comes with E2"))
	}
	return offers
}

// shipped sends a scenario through the codec, so that what is played is what a .SCN would hold.
func shipped(s *scenario.Scenario, path, origin string) *offer {
	decoded, err := scenario.Decode(s.Encode())
	return &offer{scenario: decoded, path: path, origin: origin, err: err}
}

// scenarioFiles looks only in the folder itself, which may be a home folder with a whole disk beneath it.
func scenarioFiles(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that is not there offers nothing
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && entry.Name()[0] != '.' && project.HasExtension(path, ".scn", ".e2") {
			paths = append(paths, path)
		}
	}
	return paths
}

var declaresScenario = regexp.MustCompile(`(?mi)^\W*scenario\s`)

// offersIn gives nothing for source that is only a part of a scenario, such as its map.
func offersIn(path, origin string) (offers []*offer) {
	if project.HasExtension(path, ".scn") {
		loaded, err := project.LoadScenario(path, "")
		if err != nil {
			err = errors.New(strings.TrimPrefix(err.Error(), path+": "))
		}
		return []*offer{{scenario: loaded.Scenario, path: path, origin: origin, err: err}}
	}
	if source, err := os.ReadFile(path); err == nil && !declaresScenario.Match(source) {
		return nil
	}
	p, err := project.Compile([]string{path})
	if err = cmp.Or(err, mistakes(p.Diagnostics)); err != nil {
		return []*offer{{path: path, origin: origin, err: err}}
	}
	for _, source := range p.Sources {
		for _, s := range source.Scenarios {
			offers = append(offers, shipped(s, source.Path, origin))
		}
	}
	return offers
}

// mistakes tells of the first few errors.
func mistakes(diagnostics []lang.Diagnostic) error {
	const most = 5
	found := slices.DeleteFunc(slices.Clone(diagnostics), func(d lang.Diagnostic) bool { return !lang.HasErrors([]lang.Diagnostic{d}) })
	if len(found) == 0 {
		return nil
	}
	lines := []string{"its source has " + phrase.Count(len(found), "error") + ", which e2c check shows in full."}
	for _, d := range found[:min(len(found), most)] {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", filepath.Base(d.File), d.Line, d.Message))
	}
	return errors.New(strings.Join(lines, "\n"))
}

// findOffers reports the bundled scenarios and then those in some folders, as each is compiled, while found holds.
func findOffers(userFolder string, found func([]*offer) bool) {
	for _, name := range bundledNames() {
		if !found(bundled(name)) {
			return
		}
	}
	seen := map[string]bool{}
	for _, place := range [][2]string{
		{filepath.Join(userFolder, scenariosFolder), "In your folder"}, {userFolder, "In your folder"}, {".", "In the current folder"},
	} {
		folder, _ := filepath.Abs(place[0]) // with no current folder there is nothing in it
		if seen[folder] {
			continue
		}
		seen[folder] = true
		for _, path := range scenarioFiles(folder) {
			if !found(offersIn(path, place[1])) {
				return
			}
		}
	}
}
