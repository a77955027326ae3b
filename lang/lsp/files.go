package lsp

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
)

// A file's name, here as in the compiler, is its absolute path with slashes and without the first of them.

func nameOfPath(absolute string) string {
	name := strings.TrimLeft(path.Clean("/"+filepath.ToSlash(absolute)), "/")
	if hasDrive(name) {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return path.Clean(name)
}

func hasDrive(name string) bool { return runtime.GOOS == "windows" && len(name) > 1 && name[1] == ':' }

func pathOf(name string) string {
	switch {
	case hasDrive(name):
		return filepath.Join(name[:2]+`\`, name[2:])
	case runtime.GOOS == "windows":
		return filepath.FromSlash("//" + name)
	}
	return path.Join("/", name)
}

func nameOfFileURI(uri string) (name string, isFile bool) {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return "", false
	}
	if runtime.GOOS == "windows" && parsed.Host != "localhost" {
		return nameOfPath(parsed.Host + parsed.Path), true
	}
	return nameOfPath(parsed.Path), true
}

func fileURI(name string) string {
	uri := url.URL{Scheme: "file", Path: "/" + name}
	if runtime.GOOS == "windows" && !hasDrive(name) {
		uri.Host, uri.Path, _ = strings.Cut(name, "/")
	}
	return uri.String()
}

// stamp changes when a file does. That of a missing file is zero.
type stamp struct {
	open           bool
	text           string
	size, modified int64
}

func (w *workspace) stampOf(name string) stamp {
	if b := w.buffers[name]; b != nil {
		return stamp{open: true, text: b.text}
	}
	if info, err := os.Stat(pathOf(name)); err == nil {
		return stamp{size: info.Size() + 1, modified: info.ModTime().UnixNano()}
	}
	return stamp{}
}

// overlay is the disk as the compiler sees it: under the open buffers, and under the drafts of a trial.
type overlay struct {
	w      *workspace
	drafts map[string]string
	// stamps are of every file asked for, taken before it was read; contents of those that were read.
	stamps   map[string]stamp
	contents map[string][]byte
}

func (o *overlay) unsaved(name string) (text string, is bool) {
	if text, is = o.drafts[name]; !is && o.w.buffers[name] != nil {
		return o.w.buffers[name].text, true
	}
	return text, is
}

func (o *overlay) Open(name string) (fs.File, error) { return os.Open(pathOf(name)) }

func (o *overlay) Stat(name string) (fs.FileInfo, error) {
	if _, asked := o.stamps[name]; !asked {
		o.stamps[name] = o.w.stampOf(name)
	}
	info, err := os.Stat(pathOf(name))
	if text, is := o.unsaved(name); is && err != nil {
		return unsavedInfo{size: int64(len(text))}, nil
	}
	return info, err
}

func (o *overlay) ReadFile(name string) (data []byte, err error) {
	if text, is := o.unsaved(name); is {
		data = []byte(text)
	} else if data, err = os.ReadFile(pathOf(name)); err != nil {
		return nil, err
	}
	o.contents[name] = data
	return data, nil
}

// unsavedInfo answers what the compiler asks about a file that is not on the disk.
type unsavedInfo struct {
	fs.FileInfo
	size int64
}

func (i unsavedInfo) Size() int64     { return i.size }
func (unsavedInfo) Mode() fs.FileMode { return 0 }

// copiesFolder holds the standard and the decompiled sources, for an editor to open. It is "" if there is no cache.
func copiesFolder() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return nameOfPath(filepath.Join(cache, "e2", "sources"))
}

func isCopy(name string) bool { return strings.HasPrefix(name, copiesFolder()+"/") }

// readOnlyCopy gives the name of a read-only copy of a source, in a folder of its own for each version.
func readOnlyCopy(original, text string) (name string, ok bool) {
	folder, sum := copiesFolder(), sha256.Sum256([]byte(text))
	if folder == "" {
		return "", false
	}
	name = fmt.Sprintf("%s/%x/%s.e2", folder, sum[:6], strings.TrimSuffix(path.Base(original), ".e2"))
	if info, err := os.Stat(pathOf(name)); err == nil && info.Size() == int64(len(text)) {
		return name, true
	}
	os.Remove(pathOf(name)) // one that was cut short cannot be written over
	return name, os.MkdirAll(pathOf(path.Dir(name)), 0o755) == nil && os.WriteFile(pathOf(name), []byte(text), 0o444) == nil
}
