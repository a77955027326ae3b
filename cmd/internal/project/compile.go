package project

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"e2/lang"
)

// Project is the sources under some paths, compiled. Its paths are spelled as the user would type them.
type Project struct {
	Sources []Source
	// Diagnostics holds each mistake once, though several sources may import its file.
	Diagnostics []lang.Diagnostic
	// Files are the absolute paths of all that was read or looked for, and of the folders that were scanned.
	Files []string
}

// Source is one file and what it declares.
type Source struct {
	Path string
	*lang.Result
	// root is the folder that the compiler's paths start from.
	root string
}

// Compile compiles every source file at the paths, or under the current folder for none. The project is never nil.
func Compile(paths []string) (*Project, error) { return CompileWith(lang.Options{}, paths) }

// CompileWith is Compile with options.
func CompileWith(options lang.Options, paths []string) (*Project, error) {
	files, folders, err := findSources(paths)
	p := &Project{Files: folders}
	if err != nil {
		for _, path := range paths {
			p.Files = append(p.Files, absolute(path))
		}
		return p, err
	}
	for _, path := range files {
		root, entry := OnVolume(path)
		s := Source{Path: path, Result: options.Compile(os.DirFS(root), entry), root: root}
		for _, name := range s.Files {
			p.Files = append(p.Files, filepath.Join(s.root, name))
		}
		for _, d := range s.Diagnostics {
			p.Diagnostics = append(p.Diagnostics, s.Respell(d))
		}
		p.Sources = append(p.Sources, s)
	}
	p.Files = slices.Compact(slices.Sorted(slices.Values(p.Files)))
	p.Diagnostics = distinct(p.Diagnostics)
	return p, nil
}

// OnVolume gives the root of a file's volume and its path from there, since the files that it names may lie anywhere.
func OnVolume(path string) (root, name string) {
	full := absolute(path)
	root = filepath.VolumeName(full) + string(filepath.Separator)
	return root, filepath.ToSlash(strings.TrimPrefix(full, root))
}

// Respell turns the compiler's paths in a diagnostic into the user's.
func (s Source) Respell(d lang.Diagnostic) lang.Diagnostic {
	d.File, d.Related = s.spell(d.File), slices.Clone(d.Related)
	for i := range d.Related {
		d.Related[i].File = s.spell(d.Related[i].File)
	}
	if d.Fix != nil {
		d.Fix = &lang.Fix{Title: d.Fix.Title, Edits: slices.Clone(d.Fix.Edits)}
		for i := range d.Fix.Edits {
			d.Fix.Edits[i].File = d.File
		}
	}
	return d
}

func (s Source) spell(name string) string {
	if !slices.Contains(s.Files, name) {
		return name // it is the standard library's
	}
	relative, err := filepath.Rel(filepath.Dir(absolute(s.Path)), filepath.Join(s.root, name))
	if err != nil {
		return name
	}
	return filepath.Join(filepath.Dir(s.Path), relative)
}

func distinct(diagnostics []lang.Diagnostic) []lang.Diagnostic {
	type mistake struct {
		file, code   string
		line, column int
	}
	seen, identities := map[mistake]bool{}, map[string]string{}
	diagnostics = slices.DeleteFunc(diagnostics, func(d lang.Diagnostic) bool {
		if identities[d.File] == "" {
			identities[d.File] = identityOf(d.File)
		}
		key := mistake{identities[d.File], d.Code, d.Line, d.Column}
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
	slices.SortStableFunc(diagnostics, func(a, b lang.Diagnostic) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return diagnostics
}
