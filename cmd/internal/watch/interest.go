package watch

import (
	"path/filepath"
	"strings"
)

// interest is where to listen, and which events are worth a look. Without the second, a log written beside the
// source would never let things settle.
type interest struct {
	folders map[string]bool
	// paths are the followed ones and all their ancestors, in lower case since some systems ignore it.
	paths map[string]bool
	// scanned are the folders in which a new source or folder matters.
	scanned map[string]bool
}

func interestIn(paths []string) *interest {
	in := &interest{folders: map[string]bool{}, paths: map[string]bool{}, scanned: map[string]bool{}}
	for _, path := range paths {
		in.follow(path)
		if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
			in.follow(target)
		}
		if isFolder(path) && !in.scanned[path] {
			_, folders := scan(path)
			for _, folder := range folders {
				in.folders[folder], in.scanned[folder], in.paths[strings.ToLower(folder)] = true, true, true
			}
		}
	}
	return in
}

// follow listens in the nearest folder that exists, and in its parent, which sees that folder replaced.
func (in *interest) follow(path string) {
	for p := path; !in.paths[strings.ToLower(p)]; p = filepath.Dir(p) {
		in.paths[strings.ToLower(p)] = true
	}
	folder := filepath.Dir(path)
	for !in.folders[folder] && !isFolder(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	in.folders[folder], in.folders[filepath.Dir(folder)] = true, true
}

func (in *interest) covers(path string) bool {
	path = filepath.Clean(path)
	if in.paths[strings.ToLower(path)] {
		return true
	}
	return in.scanned[filepath.Dir(path)] && !isHidden(filepath.Base(path)) && (isSource(path) || isFolder(path))
}
