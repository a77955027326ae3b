// Package lang compiles E2 source and runs its tests. docs/language.md describes the language.
package lang

import (
	"io/fs"
	"slices"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/build"
	"e2/lang/internal/diag"
	"e2/soundlib"
)

// Result is what the entry file declares, and what is wrong with it and its imports. If there is an error, it holds
// nothing but Diagnostics and Files.
type Result struct {
	Scenarios    []*scenario.Scenario
	Maps         []*scenario.Map
	Technologies []*scenario.Technology
	Libraries    []*iconlib.Library
	Tests        []*Test
	// Positions says where the parts of each of the Scenarios were written.
	Positions map[*scenario.Scenario]Positions
	// IconOrigins says how each icon of the file and of the source that it imports was made, by LIBRARY.NAME.
	IconOrigins map[string]string
	// Sounds are those of its sound libraries.
	Sounds []soundlib.Sound
	// Diagnostics are sorted by file and place.
	Diagnostics []Diagnostic
	// Files are the paths that were read or looked for: a change to any of them may change the result.
	Files []string
}

// Compile reads a source file, and through the same file system all that it names.
func Compile(files fs.FS, entry string) *Result { return Options{}.Compile(files, entry) }

// Options change what counts as a mistake.
type Options struct {
	// Classic makes errors of whatever exceeds the limits of the original game.
	Classic bool
}

// Compile is the package's Compile with these options.
func (o Options) Compile(files fs.FS, entry string) *Result {
	var diags diag.List
	out, read := build.Compile(files, entry, &diags, build.Options{Classic: o.Classic})
	result := &Result{Files: read}
	for _, d := range diags.Sorted() {
		result.Diagnostics = append(result.Diagnostics, publish(d))
	}
	if diags.Errors > 0 {
		return result
	}
	result.Scenarios, result.Maps, result.Technologies, result.Libraries = out.Scenarios, out.Maps, out.Technologies, out.Libraries
	result.IconOrigins = out.IconOrigins
	result.Sounds = out.Sounds
	result.Positions = map[*scenario.Scenario]Positions{}
	for i, s := range out.Scenarios {
		result.Positions[s] = Positions{out.Positions[i]}
	}
	for _, test := range out.Tests {
		result.Tests = append(result.Tests, &Test{Name: test.Name, Place: placeOf(test.Span), built: test})
	}
	return result
}

// HasErrors tells whether any of the diagnostics is more than a warning.
func HasErrors(diagnostics []Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d Diagnostic) bool { return d.Severity == Error })
}
