package project

import (
	"maps"
	"os"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang"
	"e2/soundlib"
)

// Parts are all that a path declares or holds.
type Parts struct {
	Scenarios    []*scenario.Scenario
	Maps         []*scenario.Map
	Technologies []*scenario.Technology
	Libraries    []*iconlib.Library
	IconOrigins  map[string]string
	Sounds       []soundlib.Sound
	Diagnostics  []lang.Diagnostic
	// Built tells a built file, which holds one part, from source.
	Built bool
}

// LoadParts takes a .e2 file, a folder or any built file. With a name it gives that scenario alone, where there
// can be scenarios at all.
func LoadParts(path, name string) (Parts, error) {
	load := loadSourceParts
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !HasExtension(path, ".e2") {
		load = loadBuiltPart
	}
	parts, err := load(path)
	if err != nil || name == "" || parts.Built && parts.Scenarios == nil {
		return parts, err
	}
	chosen, err := choose(parts.Scenarios, path, name)
	return Parts{Scenarios: []*scenario.Scenario{chosen}, IconOrigins: parts.IconOrigins, Diagnostics: parts.Diagnostics, Built: parts.Built}, err
}

func loadSourceParts(path string) (Parts, error) {
	p, err := Compile([]string{path})
	parts := Parts{Diagnostics: p.Diagnostics, IconOrigins: map[string]string{}}
	if err != nil {
		return parts, err
	}
	if lang.HasErrors(p.Diagnostics) {
		return parts, ErrMistakes
	}
	for _, source := range p.Sources {
		parts.Scenarios = append(parts.Scenarios, source.Scenarios...)
		parts.Maps = append(parts.Maps, source.Maps...)
		parts.Technologies = append(parts.Technologies, source.Technologies...)
		parts.Libraries = append(parts.Libraries, source.Libraries...)
		maps.Copy(parts.IconOrigins, source.IconOrigins)
		parts.Sounds = append(parts.Sounds, source.Sounds...)
	}
	return parts, nil
}

// OnlyScenario gives the one scenario among the parts of a path, or says how to pick one.
func (p Parts) OnlyScenario(path string) (*scenario.Scenario, error) {
	return choose(p.Scenarios, path, "")
}

func loadBuiltPart(path string) (Parts, error) {
	data, err := ReadFile(path)
	if err != nil {
		return Parts{}, err
	}
	built, err := scenario.DecodeAny(data)
	if err != nil {
		return Parts{}, Refusal(path, data, "", err)
	}
	parts := Parts{Built: true}
	switch part := built.(type) {
	case *scenario.Scenario:
		parts.Scenarios = append(parts.Scenarios, part)
	case *scenario.Map:
		parts.Maps = append(parts.Maps, part)
	case *scenario.Technology:
		parts.Technologies = append(parts.Technologies, part)
	case *iconlib.Library:
		parts.Libraries = append(parts.Libraries, part)
	}
	return parts, nil
}
