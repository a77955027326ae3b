package watch

import (
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// snapshot is how some paths were at one moment.
type snapshot map[string]state

// state is zero for a missing path, and also for a folder with no source in it, whose coming and going is no news.
type state struct {
	file fs.FileInfo
	// contents is a hash, or 0 if they were not read.
	contents uint64
	sources  []string
}

// mostHashed is the size of the largest source. Anything larger is judged by its size and time alone.
const mostHashed = 64 << 20

var contentsSeed = maphash.MakeSeed()

func take(paths []string, withContents bool) snapshot {
	s := snapshot{}
	for _, path := range paths {
		var now state
		switch info, err := os.Stat(path); {
		case err != nil:
		case info.IsDir():
			now.sources, _ = scan(path)
		default:
			now.file = info
			if withContents && info.Mode().IsRegular() && info.Size() <= mostHashed {
				now.contents = hashOf(path)
			}
		}
		s[path] = now
	}
	return s
}

func hashOf(path string) uint64 {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var h maphash.Hash
	h.SetSeed(contentsSeed)
	if _, err := io.Copy(&h, file); err != nil {
		return 0
	}
	return h.Sum64()
}

func (s snapshot) differsFrom(old snapshot) bool {
	for path, now := range s {
		if now.differsFrom(old[path]) {
			return true
		}
	}
	return false
}

// differsFrom counts a save that changed nothing, since its author expects an answer all the same.
func (s state) differsFrom(old state) bool {
	if s.file == nil || old.file == nil {
		return s.file != nil || old.file != nil || !slices.Equal(s.sources, old.sources)
	}
	return s.file.Size() != old.file.Size() || !s.file.ModTime().Equal(old.file.ModTime()) || s.file.Mode() != old.file.Mode() ||
		s.contents != 0 && s.contents != old.contents
}

func (s snapshot) lostSomethingOf(old snapshot) bool {
	for path, now := range s {
		if now.isEmpty() && !old[path].isEmpty() {
			return true
		}
	}
	return false
}

func (s state) isEmpty() bool { return s.file == nil || s.file.Size() == 0 }

// scan lists the sources and the folders under a folder, itself included, leaving out what is hidden.
func scan(folder string) (sources, folders []string) {
	folders = []string{folder}
	for i := 0; i < len(folders); i++ {
		entries, _ := os.ReadDir(folders[i]) // what cannot be read holds nothing that a build could read
		for _, entry := range entries {
			switch path := filepath.Join(folders[i], entry.Name()); {
			case isHidden(entry.Name()):
			case entry.IsDir():
				folders = append(folders, path)
			case isSource(path):
				sources = append(sources, path)
			}
		}
	}
	return sources, folders
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

func isSource(path string) bool { return strings.EqualFold(filepath.Ext(path), ".e2") }
