package build

import (
	"io/fs"
	"slices"

	"e2/lang/internal/diag"
)

// Stated gives what Technology.Stated would hold for a scenario's technology, and "value TYPE" for each value given.
func Stated(files fs.FS, entry, name string) []string {
	c := newCompiler(files, &diag.List{}, Options{})
	main := c.load(entry)
	if main == nil {
		return nil
	}
	c.build(main)
	d := c.declared["scenario"][name]
	if d == nil || c.diags.Errors > 0 {
		return nil
	}
	b := c.declaredScenario(d)
	stated := statedIn(b.tech.body)
	for n := range b.body.Inner("victory").All("value") {
		stated = append(stated, "value "+n.First().Text)
	}
	slices.Sort(stated)
	return stated
}
