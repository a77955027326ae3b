// Package release builds the archives in which E2 is handed out. docs/releases.md describes them.
package release

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"e2/cmd/internal/version"
	"e2/cmd/internal/web"
)

var (
	programs       = []string{"e2c", "e2play"}
	versionPattern = regexp.MustCompile(`^[A-Za-z0-9][\w.+-]*$`)
)

type release struct {
	// version is empty for git's description.
	version  string
	targets  []target
	progress io.Writer
	// source is a copy of the commit, and output is where programs are built.
	source, output string
}

// make gives the archives and then their checksums, or nothing if any part fails.
func (r release) make(checkout string) (archives []file, err error) {
	c, err := r.begin(checkout)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "e2-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	r.source, r.output = filepath.Join(scratch, "source"), filepath.Join(scratch, "output")
	if err := c.unpack(r.source); err != nil {
		return nil, err
	}
	// The notices come first, since they can fail and take no time.
	notices, err := r.notices()
	if err != nil {
		return nil, err
	}
	common, err := r.commonFiles()
	if err != nil {
		return nil, err
	}
	for _, t := range r.targets {
		built, err := r.build(t)
		if err != nil {
			return nil, err
		}
		files := slices.Concat(built, common, c.reading(), []file{{name: noticesFile, data: notices[t]}})
		archive, err := pack(fmt.Sprintf("e2-%s-%s-%s", r.version, t.os, t.arch), t, files, c.time)
		if err != nil {
			return nil, err
		}
		archives = append(archives, archive)
	}
	return append(archives, file{name: "e2-" + r.version + "-checksums.txt", data: checksums(archives)}), nil
}

// begin reads the commit and settles the version.
func (r *release) begin(checkout string) (commit, error) {
	c, err := readCommit(checkout)
	if err != nil {
		return c, err
	}
	if r.version == "" {
		if r.version = c.description; !versionPattern.MatchString(r.version) {
			return c, fmt.Errorf("the tag in %q cannot be part of a file's name; give a version", r.version)
		}
	}
	if c.edited {
		fmt.Fprintln(r.progress, "note: changes that are not committed are left out")
	}
	if !slices.ContainsFunc(c.files, func(f file) bool { return isLicence(f.name) }) {
		fmt.Fprintln(r.progress, "note: E2 has no licence file of its own, so the archives carry none")
	}
	return c, nil
}

func (r release) notices() (map[target][]byte, error) {
	answer, err := run(r.source, nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(strings.TrimSpace(string(answer)), "\n")
	inBrowser, err := linkedInto(r.source, browser, web.PlayerPackage)
	if err != nil {
		return nil, err
	}
	all := map[target][]byte{}
	for _, t := range r.targets {
		native, err := linkedInto(r.source, t, mainPackages()...)
		if err == nil {
			all[t], err = noticesOf(slices.Concat(native, inBrowser), goVersion, goRoot)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// commonFiles are those that are made once for all targets.
func (r release) commonFiles() ([]file, error) {
	fmt.Fprintln(r.progress, "building the player for the browser")
	player, err := web.BuildPlayer(context.Background(), r.source)
	if err != nil {
		return nil, err
	}
	files := []file{{name: web.WasmFile, data: player.Wasm}, {name: web.GlueFile, data: player.Glue}}
	for _, program := range programs {
		scripts, err := completions(program)
		if err != nil {
			return nil, err
		}
		files = append(files, scripts...)
	}
	return files, nil
}

func (r release) build(t target) (files []file, err error) {
	fmt.Fprintln(r.progress, "building", r.version, "for", t)
	folder := filepath.Join(r.output, t.os+"-"+t.arch) + string(filepath.Separator)
	args := append([]string{"build", "-ldflags=-s -w " + version.LinkerFlag(r.version), "-o", folder}, mainPackages()...)
	if _, err := run(r.source, t.environment(), "go", args...); err != nil {
		return nil, err
	}
	for _, program := range programs {
		data, err := os.ReadFile(filepath.Join(folder, t.executable(program)))
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: t.executable(program), data: data, executable: true})
	}
	return files, nil
}

func mainPackages() (paths []string) {
	for _, program := range programs {
		paths = append(paths, "./cmd/"+program)
	}
	return paths
}
