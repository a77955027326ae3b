package lang

import (
	"io/fs"

	"e2/lang/internal/build"
)

// Stated lists, sorted, what the source of a scenario spells out where it could have been inherited or worked out,
// such as "unit guards speed" or "value guards". A compiled scenario does not tell. It gives nil if there are errors.
func Stated(files fs.FS, entry, scenario string) []string {
	return build.Stated(files, entry, scenario)
}
