// Package promise is for tests that hold what has been released, one entry a line, to the listings in docs/api.
package promise

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"e2/cmd/internal/project"
)

// Check names each entry of a listing that is not among the present ones. Further entries are no fault, and extend
// adds them to the listing. It never drops one.
func Check(path string, present []string, extend bool) error {
	data, err := os.ReadFile(path)
	if err != nil && !(extend && errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if extend {
		listed = slices.Compact(slices.Sorted(slices.Values(slices.Concat(listed, present))))
		if err := project.WriteFile(path, []byte(strings.Join(listed, "\n")+"\n")); err != nil {
			return err
		}
	}
	if len(listed) == 0 {
		return fmt.Errorf("%s lists nothing", path)
	}
	if gone := slices.DeleteFunc(listed, func(entry string) bool { return slices.Contains(present, entry) }); len(gone) > 0 {
		return fmt.Errorf("%s promises what has gone or changed:\n%s", path, strings.Join(gone, "\n"))
	}
	return nil
}
