package lsp

import (
	"maps"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// maxFolders keeps a workspace such as a home folder from being searched for minutes.
const maxFolders = 5000

// workspace is the sources in the editor's folders and buffers, and what the compiler made of each.
type workspace struct {
	encoding encoding
	roots    []string
	buffers  map[string]*buffer
	// onDisk holds the sources that were found, and is nil when they must be looked for again.
	onDisk   map[string]bool
	analyses map[string]*analysis
	// unpublished is set by a compilation, which a request may start before a change on disk has been noticed.
	unpublished bool
}

// buffer is a file that is open in the editor.
type buffer struct {
	uri, text string
	// isSource is false for a CSV file.
	isSource bool
}

func newWorkspace() *workspace {
	return &workspace{encoding: inUTF16, buffers: map[string]*buffer{}, analyses: map[string]*analysis{}}
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// nameOf places an untitled buffer in the first folder, so that it can import from there.
func (w *workspace) nameOf(uri string) string {
	if name, isFile := nameOfFileURI(uri); isFile {
		return name
	}
	for name, b := range w.buffers {
		if b.uri == uri {
			return name
		}
	}
	folder, _ := os.Getwd()
	if folder = nameOfPath(folder); len(w.roots) > 0 {
		folder = w.roots[0]
	}
	return path.Join(folder, url.QueryEscape(uri))
}

// uriOf prefers the editor's own spelling.
func (w *workspace) uriOf(name string) string {
	if b := w.buffers[name]; b != nil {
		return b.uri
	}
	return fileURI(name)
}

func (w *workspace) open(uri, language, text string) {
	name := w.nameOf(uri)
	isSource := hasExtension(name, ".e2") || language != "csv" && !hasExtension(name, ".csv", ".tsv")
	w.buffers[name], w.onDisk = &buffer{uri: uri, text: text, isSource: isSource}, nil
}

func (w *workspace) close(uri string) {
	delete(w.buffers, w.nameOf(uri))
	w.onDisk = nil
}

func (w *workspace) changeRoots(added, removed []protocol.WorkspaceFolder) {
	for _, folder := range removed {
		name, _ := nameOfFileURI(folder.URI)
		w.roots = slices.DeleteFunc(w.roots, func(root string) bool { return root == name })
	}
	for _, folder := range added {
		if name, isFile := nameOfFileURI(folder.URI); isFile {
			w.roots = append(w.roots, name)
		}
	}
	w.onDisk = nil
}

// search finds the sources under the roots, nearest first, and those beside each open file.
func (w *workspace) search() {
	w.onDisk = map[string]bool{}
	list := func(folder string) (subfolders []string) {
		entries, _ := os.ReadDir(pathOf(folder))
		for _, entry := range entries {
			switch name := path.Join(folder, entry.Name()); {
			case strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules":
			case entry.IsDir():
				subfolders = append(subfolders, name)
			case entry.Type().IsRegular() && hasExtension(name, ".e2"):
				w.onDisk[name] = true
			}
		}
		return subfolders
	}
	folders := slices.Clone(w.roots)
	for i := 0; i < min(len(folders), maxFolders); i++ {
		folders = append(folders, list(folders[i])...)
	}
	for name, b := range w.buffers {
		if _, isFile := nameOfFileURI(b.uri); isFile {
			list(path.Dir(name))
		}
	}
}

// sources lists every file that is compiled, the open ones first, and forgets what was made of any other.
func (w *workspace) sources() []string {
	if w.onDisk == nil {
		w.search()
	}
	var names []string
	for _, name := range slices.Sorted(maps.Keys(w.buffers)) {
		if w.buffers[name].isSource {
			names = append(names, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.onDisk)) {
		if w.buffers[name] == nil {
			names = append(names, name)
		}
	}
	maps.DeleteFunc(w.analyses, func(name string, _ *analysis) bool { return !w.onDisk[name] && w.buffers[name] == nil })
	return slices.DeleteFunc(names, isCopy) // compiled as an author's, each of its names would be taken
}

// analysisOf compiles a source unless nothing that it read has changed.
func (w *workspace) analysisOf(name string) *analysis {
	if a := w.analyses[name]; a == nil || a.isStale() {
		w.analyses[name], w.unpublished = w.analyse(name, nil), true
	}
	return w.analyses[name]
}

// everything gives the analysis of every source, as the disk is now.
func (w *workspace) everything() (all []*analysis) {
	w.onDisk = nil
	for _, name := range w.sources() {
		all = append(all, w.analysisOf(name))
	}
	return all
}

// view finds a document in its own analysis, or a CSV file in that of a source that reads it.
func (w *workspace) view(uri string) (view, bool) {
	name := w.nameOf(uri)
	candidates := []string{name}
	if b := w.buffers[name]; b != nil && !b.isSource || b == nil && !hasExtension(name, ".e2") {
		candidates = w.sources()
	}
	for _, candidate := range candidates {
		if a := w.analysisOf(candidate); a.hasRead(name) {
			return view{a, a.textOf(name)}, true
		}
	}
	return view{}, false
}

func (w *workspace) cursor(p protocol.TextDocumentPositionParams) (cursor, bool) {
	v, found := w.view(p.TextDocument.URI)
	if !found {
		return cursor{}, false
	}
	return cursor{v, v.text.offset(p.Position)}, true
}
