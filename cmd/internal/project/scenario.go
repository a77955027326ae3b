package project

import (
	"os"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang"
)

// Loaded is a scenario and what came of loading it.
type Loaded struct {
	Scenario    *scenario.Scenario
	Diagnostics []lang.Diagnostic
	// Files are the absolute paths whose change may change the result.
	Files []string
	// Origins is nil for a built file, and after an error.
	Origins *Origins
}

// LoadScenario takes a .e2 file, a folder or a .SCN. The name picks one of several scenarios. Source goes through
// the codec, so that what is played is what would be shipped. Even with an error, Loaded has all that is known.
func LoadScenario(path, name string) (Loaded, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !HasExtension(path, ".e2") {
		return loadBuilt(path, name)
	}
	p, err := Compile([]string{path})
	loaded := Loaded{Diagnostics: p.Diagnostics, Files: p.Files}
	if err != nil {
		return loaded, err
	}
	if lang.HasErrors(p.Diagnostics) {
		return loaded, ErrMistakes
	}
	var offered []*scenario.Scenario
	for _, source := range p.Sources {
		offered = append(offered, source.Scenarios...)
	}
	chosen, err := choose(offered, path, name)
	if err == nil {
		loaded.Origins = originsOf(p, chosen)
		loaded.Scenario, err = scenario.Decode(chosen.Encode())
	}
	return loaded, err
}

func loadBuilt(path, name string) (Loaded, error) {
	loaded := Loaded{Files: []string{absolute(path)}}
	data, err := ReadFile(path)
	if err != nil {
		return loaded, err
	}
	s, err := scenario.Decode(data)
	if err != nil {
		return loaded, Refusal(path, data, "", err)
	}
	loaded.Scenario, err = choose([]*scenario.Scenario{s}, path, name)
	return loaded, err
}

func choose(offered []*scenario.Scenario, path, name string) (*scenario.Scenario, error) {
	var names []string
	for _, s := range offered {
		names = append(names, s.Name)
	}
	matching := slices.DeleteFunc(offered, func(s *scenario.Scenario) bool { return name != "" && !strings.EqualFold(s.Name, name) })
	switch {
	case len(matching) == 1:
		return matching[0], nil
	case names == nil:
		return nil, Usagef("%s declares no scenario", path)
	case len(matching) == 0:
		return nil, Usagef("%s has no scenario %q; it has %s", path, name, strings.Join(names, ", "))
	case name != "":
		return nil, Usagef("more than one file in %s declares a scenario %q; name the file", path, name)
	}
	return nil, Usagef("%s has several scenarios; pick one with --scenario: %s", path, strings.Join(names, ", "))
}

// FindSide gives the index of a side named on the command line.
func FindSide(s *scenario.Scenario, name string) (int, error) {
	if side := s.SideIndex(strings.ToLower(name)); side != scenario.Nobody {
		return side, nil
	}
	var names []string
	for _, side := range s.Sides {
		names = append(names, side.Name)
	}
	return scenario.Nobody, Usagef("there is no side %q; the sides are %s", name, strings.Join(names, ", "))
}
