package project

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// FirstNumbered tries NAME.EXT, NAME-2.EXT and so on.
func FirstNumbered(path string, suits func(string) bool) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for number := 2; !suits(path); number++ {
		path = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
	return path
}

// IsAbsent holds too for a path that cannot be reached, where writing will say why.
func IsAbsent(path string) bool {
	_, err := os.Lstat(path)
	return err != nil
}
