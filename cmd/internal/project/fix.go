package project

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"e2/lang"
)

// maxFixRounds bounds the repairs that each bring another mistake to light.
const maxFixRounds = 20

// Fix applies the safe repairs until none is left, and tells mended of each. It gives the project as it then is.
func Fix(options lang.Options, paths []string, mended func(lang.Diagnostic)) (*Project, error) {
	for round := 0; ; round++ {
		p, err := CompileWith(options, paths)
		if err != nil || round == maxFixRounds {
			return p, err
		}
		byFile, changed := fixesByFile(p.Diagnostics), false
		for _, file := range slices.Sorted(maps.Keys(byFile)) {
			wrote, err := mendFile(byFile[file])
			if err != nil {
				return p, err
			}
			for _, d := range byFile[file] {
				if changed = changed || wrote; wrote {
					mended(d)
				}
			}
		}
		if !changed {
			return p, nil
		}
	}
}

// fixesByFile takes no fix that touches the one before it. It leaves a unit where it is
// while something is misspelt, since that may be why it seems to stand in the wrong place.
func fixesByFile(diagnostics []lang.Diagnostic) map[string][]lang.Diagnostic {
	movesUnit := func(d lang.Diagnostic) bool { return d.Code == "cannot-stand" || d.Code == "stacking" }
	fixable := slices.DeleteFunc(slices.Clone(diagnostics), func(d lang.Diagnostic) bool { return d.Fix == nil })
	if others := slices.DeleteFunc(slices.Clone(fixable), movesUnit); len(others) > 0 {
		fixable = others
	}
	byFile := map[string][]lang.Diagnostic{}
	for _, d := range fixable {
		file := identityOf(d.File)
		if before := byFile[file]; len(before) == 0 || before[len(before)-1].Line != d.Line || before[len(before)-1].Fix.Edits[0].EndColumn < d.Column {
			byFile[file] = append(before, d)
		}
	}
	return byFile
}

func mendFile(diagnostics []lang.Diagnostic) (wrote bool, _ error) {
	path := diagnostics[0].File
	data, err := ReadFile(path)
	if err != nil {
		return false, err
	}
	var edits []lang.Edit
	for _, d := range diagnostics {
		edits = append(edits, d.Fix.Edits...)
	}
	mended, err := lang.Mend(data, edits)
	if err != nil {
		return false, fmt.Errorf("cannot fix %s: %w", path, err)
	}
	if bytes.Equal(mended, data) {
		return false, nil
	}
	return true, RewriteFile(path, mended)
}
