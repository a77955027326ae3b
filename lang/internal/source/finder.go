package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxSourceSize is the limit of a source file or a CSV file.
const MaxSourceSize = 64 << 20

// Finder opens the files that an author names, and remembers which it was asked for.
type Finder struct {
	files fs.FS
	// Asked lists every path read or looked for.
	Asked []string
}

// NewFinder reads from a file system.
func NewFinder(files fs.FS) *Finder { return &Finder{files: files} }

// Resolve gives the path that a file means by a name written in it, in which \ separates like /.
func Resolve(from, written string) string {
	written = strings.ReplaceAll(written, `\`, "/")
	if path.IsAbs(written) {
		return path.Clean(written[1:])
	}
	return path.Join(path.Dir(from), written)
}

// Find gives the path as the file system spells it, so that a project builds the same on systems that do and do not
// mind letter case. A path that leads nowhere comes back as it is.
func (f *Finder) Find(wanted string) string {
	if wanted == "." || !fs.ValidPath(wanted) {
		return wanted
	}
	folder, name := f.Find(path.Dir(wanted)), path.Base(wanted)
	names := f.Siblings(path.Join(folder, name))
	if !slices.Contains(names, name) {
		if i := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(norm.NFC.String(other), name) }); i >= 0 {
			name = names[i]
		}
	}
	return path.Join(folder, name)
}

// Siblings lists the names in the folder of a path.
func (f *Finder) Siblings(of string) []string {
	entries, _ := fs.ReadDir(f.files, path.Dir(of))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// Stat notes the path, and tells whether it can be read. Its errors complete a sentence about the file.
func (f *Finder) Stat(name string, limit int64) (fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	if !slices.Contains(f.Asked, name) {
		f.Asked = append(f.Asked, name)
	}
	info, err := fs.Stat(f.files, name)
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return info, nil
}

// Read gives a file of at most limit bytes.
func (f *Finder) Read(name string, limit int64) ([]byte, error) {
	if _, err := f.Stat(name, limit); err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(f.files, name)
	return data, withoutPath(err)
}

func withoutPath(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	return err
}
