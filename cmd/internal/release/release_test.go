package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// Real archives are built and used by the tests of cmd/_release. These compile nothing.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// checkout commits a small stand-in for E2, changed by some files, of which the empty ones are left out.
func checkout(t *testing.T, changes map[string]string) string {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("it needs git")
	}
	files := map[string]string{
		"go.mod": "module e2\ngo 1.26\nrequire (\nlib v1.0.0\nwin v1.0.0\nweb v1.0.0\n)\nreplace (\nlib => ./lib\nwin => ./win\nweb => ./web\n)\n",

		"cmd/e2c/main.go":            `package main; import (_ "lib/inner/part"; _ "net/http")`,
		"cmd/e2play/main.go":         `package main`,
		"cmd/e2play/main_windows.go": `package main; import _ "win"`,
		"cmd/e2play/wasm/main.go":    `package main; import _ "web"`,

		"lib/go.mod": "module lib\ngo 1.26", "lib/LICENSE.md": "terms of lib", "lib/NOTICE": "notice of lib", "lib/license.go": "package lib // code",
		"lib/inner/COPYING": "terms of inner", "lib/inner/part/part.go": "package part", "lib/idle/LICENSE": "terms of idle",
		"win/go.mod": "module win", "win/win.go": "package win", "win/LICENCE-MIT": "terms of win",
		"web/go.mod": "module web", "web/web.go": "package web", "web/license": "terms of web",

		"README.md": "E2", "docs/a.md": "A", "docs/docs_test.go": "package docs", "examples/a/a.e2": "# a",
	}
	maps.Copy(files, changes)
	var c commit
	for name, text := range files {
		if text != "" {
			c.files = append(c.files, file{name: name, data: []byte(text)})
		}
	}
	folder := t.TempDir()
	if err := c.unpack(folder); err != nil {
		t.Fatal(err)
	}
	git(folder, "init")
	git(folder, "add", "-A")
	git(folder, "commit", "-m", "E2")
	return folder
}

func git(folder string, args ...string) {
	settings := []string{"-c", "user.name=E2", "-c", "user.email=e2@example.com", "-c", "commit.gpgsign=false", "-c", "tag.gpgsign=false"}
	must(run(folder, []string{"GIT_COMMITTER_DATE=2020-02-03T04:05:06+01:00"}, "git", append(settings, args...)...))
}

func TestNoticesAreOfWhatEachTargetLinks(t *testing.T) {
	linux, windows := allTargets[0], allTargets[2]
	all := must(release{source: checkout(t, nil), targets: []target{linux, windows}}.notices())
	for text, want := range map[string][2]bool{
		"terms of lib": {true, true}, "notice of lib": {true, true}, "lib v1.0.0: inner/COPYING": {true, true}, "terms of web": {true, true},
		"The Go Authors": {true, true}, "UNICODE LICENSE": {true, true}, "src/vendor/golang.org/x/net/LICENSE": {true, true},
		"terms of win": {false, true}, "terms of idle": {}, "// code": {},
	} {
		if got := [2]bool{bytes.Contains(all[linux], []byte(text)), bytes.Contains(all[windows], []byte(text))}; got != want {
			t.Errorf("that Linux and Windows have %q is %v", text, got)
		}
	}
}

func TestAReleaseThatFailsSaysWhyAndWritesNothing(t *testing.T) {
	for _, c := range []struct {
		args    []string
		changes map[string]string
		status  int
		want    string
	}{
		{nil, map[string]string{"win/LICENCE-MIT": "", "win/NOTICE": "no terms"}, 1, "win v1.0.0 is linked in and has no licence file"},
		{nil, map[string]string{"lib/inner/part/a.ttf": "?", "lib/inner/part/part.go": "package part\nimport _ \"embed\"\n//go:embed a.ttf\nvar font string"}, 1, "lib/inner/part embeds a.ttf"},
		{[]string{"--target", "linux,plan9/386"}, nil, 2, `there is no target "plan9/386"`},
		{[]string{"v1 -X a=b"}, nil, 2, "is no version"},
		{[]string{"v1", "v2"}, nil, 2, "give one version"},
		{[]string{"--quick"}, nil, 2, "unknown flag"},
	} {
		t.Chdir(checkout(t, c.changes))
		var said strings.Builder
		if status := Run(c.args, &said, &said); status != c.status || !strings.Contains(said.String(), c.want) {
			t.Errorf("got %d and %q, want %d and %q", status, said.String(), c.status, c.want)
		}
		if _, err := os.Stat("build"); err == nil {
			t.Errorf("something was written before %q", c.want)
		}
	}
	if _, err := readCommit(t.TempDir()); err == nil || !strings.Contains(err.Error(), "in a git checkout") {
		t.Errorf("a plain folder gives %v", err)
	}
}

func TestTargetsGoBySystemOrByBoth(t *testing.T) {
	if got := fmt.Sprint(must(pickTargets([]string{"darwin", "linux/arm64", "darwin/arm64"}))); got != "[linux/arm64 darwin/amd64 darwin/arm64]" {
		t.Errorf("got %s", got)
	}
	if all := must(pickTargets(nil)); len(all) != 6 {
		t.Errorf("got %v", all)
	}
}

func TestTheCommitGivesTheVersionTheTimeAndTheFiles(t *testing.T) {
	folder := checkout(t, map[string]string{"LICENSE": "ours"})
	if c := must(readCommit(folder)); len(c.description) != 12 || c.edited || c.time.String() != "2020-02-03 03:05:06 +0000 UTC" {
		t.Errorf("got %q, %v, %v", c.description, c.edited, c.time)
	}
	git(folder, "tag", "v2.0.0")
	git(folder, "commit", "--allow-empty", "-m", "More")
	if err := os.WriteFile(filepath.Join(folder, "docs", "b.md"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	c := must(readCommit(filepath.Join(folder, "docs")))
	var names []string
	for _, f := range c.reading() {
		names = append(names, f.name)
	}
	if !strings.HasPrefix(c.description, "v2.0.0-1-g") || !c.edited || fmt.Sprint(names) != "[LICENSE README.md docs/a.md examples/a/a.e2]" {
		t.Errorf("got %q, %v, %v", c.description, c.edited, names)
	}
}

func TestArchivesKeepModesAndDependOnNoOrder(t *testing.T) {
	files, when := []file{{"e2c", []byte("program"), true}, {"docs/é.md", []byte("page"), false}}, time.Unix(1e9, 0)
	want := []string{"e2/docs/é.md -rw-r--r-- 1000000000 page", "e2/e2c -rwxr-xr-x 1000000000 program"}
	for target, name := range map[target]string{allTargets[0]: "e2.tar.gz", allTargets[2]: "e2.zip"} {
		archive := must(pack("e2", target, files, when))
		var got []string
		note := func(name string, info os.FileInfo, content io.Reader) {
			got = append(got, fmt.Sprintf("%s %v %d %s", name, info.Mode(), info.ModTime().Unix(), must(io.ReadAll(content))))
		}
		if target.os == "windows" {
			for _, entry := range must(zip.NewReader(bytes.NewReader(archive.data), int64(len(archive.data)))).File {
				note(entry.Name, entry.FileInfo(), must(entry.Open()))
			}
		} else {
			entries := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive.data))))
			for header, err := entries.Next(); err == nil; header, err = entries.Next() {
				note(header.Name, header.FileInfo(), entries)
			}
		}
		if archive.name != name || !slices.Equal(got, want) {
			t.Errorf("%s holds %q", archive.name, got)
		}
		slices.Reverse(files)
		if again := must(pack("e2", target, files, when.In(time.FixedZone("", 3600)))); !bytes.Equal(again.data, archive.data) {
			t.Errorf("%s has other bytes the second time", name)
		}
	}
}
