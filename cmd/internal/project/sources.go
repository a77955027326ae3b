// Package project connects the compiler to the disk and to the command line, in the same way for both programs.
package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// findSources gives the source files that some paths stand for, each once, and the folders that it looked in.
func findSources(paths []string) (files, folders []string, err error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	seen := map[string]bool{}
	for _, path := range paths {
		found, scanned, err := sourcesAt(path)
		if folders = append(folders, scanned...); err != nil {
			return nil, folders, err
		}
		for _, file := range found {
			if identity := identityOf(file); !seen[identity] {
				seen[identity], files = true, append(files, file)
			}
		}
	}
	return files, folders, nil
}

// HasSource tells whether there is any in a folder, or beneath it.
func HasSource(folder string) bool {
	files, _, _ := sourcesAt(folder) // a part that cannot be read has none
	return files != nil
}

func identityOf(path string) string {
	if real, err := filepath.EvalSymlinks(absolute(path)); err == nil {
		return real
	}
	return absolute(path)
}

func sourcesAt(path string) (files, folders []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, Usagef("cannot read %s: %w", path, cause(err))
	}
	if !info.IsDir() {
		return []string{path}, nil, checkSourceFile(path, info)
	}
	// A file system rooted at the folder follows it even if it is a link, which WalkDir on its path would not.
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		full, hidden := filepath.Join(path, name), name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return Usagef("cannot read %s: %w", full, cause(err))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			folders = append(folders, absolute(full))
		case !hidden && HasExtension(name, ".e2"): // editors keep their locks and backups in hidden files
			files = append(files, full)
		}
		return nil
	})
	if err == nil && files == nil {
		err = Usagef("there is no .e2 source in %s%s", path, otherContents(path))
	}
	return files, folders, err
}

func checkSourceFile(path string, info fs.FileInfo) error {
	if !info.Mode().IsRegular() {
		return Usagef("%s is not an .e2 source file or a folder", path)
	}
	if !HasExtension(path, ".e2") {
		return notSource(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return Usagef("cannot read %s: %w", path, cause(err))
	}
	return file.Close()
}

// HasExtension tells whether a path ends, in any case, in one of the lower-case extensions.
func HasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
