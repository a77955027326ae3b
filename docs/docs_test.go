// Package docs_test holds the documentation to the product.
package docs_test

import (
	"encoding/json"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/lang"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func pages() []string {
	paths, _ := filepath.Glob("*.md")
	return append(paths, "../README.md")
}

var (
	fenced   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	fileName = regexp.MustCompile(`^# (\S+\.(?:e2|csv))\n|^<!-- (\S+\.tmx) -->\n`)
)

// A page's examples are the files of one folder, named by their first line, with the tutorial's art beside them.
func TestExamplesCompileAndPassTheirTests(t *testing.T) {
	compiled := 0
	for _, page := range pages() {
		files := fstest.MapFS{"art/troops.pcx": {Data: []byte(read(t, "../examples/tutorial/art/troops.pcx"))}}
		for i, block := range fenced.FindAllStringSubmatch(read(t, page), -1) {
			name := strings.Repeat("_", i+1) + "." + block[1]
			if named := fileName.FindStringSubmatch(block[2]); named != nil {
				name = named[1] + named[2]
			}
			files[name] = &fstest.MapFile{Data: []byte(block[2])}
			if block[1] == "" || block[1] == "json" && !json.Valid([]byte(block[2])) {
				t.Errorf("%s: this block has no language, or is not valid in it:\n%s", page, block[2])
			}
		}
		sources, _ := fs.Glob(files, "*.e2")
		for _, name := range sources {
			compiled++
			result := lang.Compile(files, name)
			for _, d := range result.Diagnostics {
				t.Errorf("%s: %s", page, d.Text(false))
			}
			for _, test := range result.Tests {
				if failure := test.Run().Failure; failure != nil {
					t.Errorf("%s: %s", page, failure.Text(false))
				}
			}
		}
	}
	if compiled == 0 {
		t.Error("no example was found")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages() {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			text := strings.NewReplacer(" ", "-", "'", "", "`", "", ",", "").Replace(strings.ToLower(read(t, target)))
			if link[2] != "" && !strings.Contains(text, "#-"+link[2]+"\n") {
				t.Errorf("%s: %s has no heading %s", page, target, link[2])
			}
		}
	}
}

func TestFileFormatsNameEveryStoredKey(t *testing.T) {
	page, keys := read(t, "file-formats.md"), 0
	for _, pattern := range []string{"../engine/*.go", "../engine/scenario/*.go", "../iconlib/*.go", "../soundlib/*.go", "../cmd/internal/netplay/journal.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			if filepath.Base(path) == "mirror_report.go" {
				continue // it is sent to guests, and never stored
			}
			for _, key := range regexp.MustCompile(`cbor:"(\w+)`).FindAllStringSubmatch(read(t, path), -1) {
				if keys++; !strings.Contains(page, "`"+key[1]+"`") {
					t.Errorf("the key %s of %s is not specified", key[1], path)
				}
			}
		}
	}
	if keys == 0 {
		t.Error("no key was found")
	}
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	// The first folder that holds a package says which of our trees it may import.
	allowed := []struct {
		folder string
		trees  []string
	}{
		{"cmd/internal", []string{"cmd/internal", "lang", "engine", "iconlib", "soundlib"}},
		{"cmd", []string{"cmd", "lang", "engine", "iconlib", "examples", "soundlib"}},
		{"lang", []string{"lang", "engine", "iconlib", "soundlib", "stdlib"}},
		{"engine/internal", nil},
		{"engine/scenario", []string{"engine/internal", "iconlib", "soundlib"}},
		{"engine/ai", []string{"engine"}},
		{"engine/worldgen", []string{"engine/scenario", "engine/internal"}},
		{"engine", []string{"engine/scenario", "engine/worldgen", "engine/internal"}},
		{"iconlib", []string{"iconlib"}},
		{"soundlib", []string{"soundlib"}},
		{"", nil},
	}
	within := func(path, tree string) bool { return tree == "" || strings.HasPrefix(path+"/", tree+"/") }
	err := fs.WalkDir(os.DirFS(".."), ".", func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || strings.HasPrefix(folder, ".") {
			return err
		}
		rule := 0
		for !within(folder, allowed[rule].folder) {
			rule++
		}
		pkg, _ := build.ImportDir(filepath.Join("..", folder), 0)
		for _, imported := range pkg.Imports {
			ours, isOurs := strings.CutPrefix(imported, "e2/")
			if isOurs && !slices.ContainsFunc(allowed[rule].trees, func(tree string) bool { return within(ours, tree) }) ||
				strings.Contains(imported, "ebiten") && !within(folder, "cmd/e2play") ||
				folder == "engine" && slices.Contains([]string{"os", "io/fs", "time", "math/rand", "math/rand/v2"}, imported) {
				t.Errorf("%s imports %s", folder, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
