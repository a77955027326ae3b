package web

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func checkoutAt(t *testing.T, says string) string {
	folder := t.TempDir()
	put(t, filepath.Join(folder, "go.mod"), "module e2\r\n\r\ngo 1.26\r\n")
	put(t, filepath.Join(folder, "cmd", "e2play", "wasm", "main.go"), `package main; func main() { println("`+says+`") }`)
	return folder
}

func TestThePlayerIsLookedForInOrder(t *testing.T) {
	release, bare, damaged, halved, other := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	checkout, named := checkoutAt(t, ""), checkoutAt(t, "")
	put(t, filepath.Join(release, WasmFile), string(toy.Wasm))
	put(t, filepath.Join(release, GlueFile), string(toy.Glue))
	put(t, filepath.Join(damaged, WasmFile), "<html>")
	put(t, filepath.Join(halved, WasmFile), string(toy.Wasm))
	put(t, filepath.Join(other, "go.mod"), "module e2/other\n")
	put(t, filepath.Join(other, "cmd", "e2play", "main.go"), "")
	program := func(folder string) string { return put(t, filepath.Join(folder, "e2c"), "") }
	link := filepath.Join(t.TempDir(), "e2c")
	if err := os.Symlink(program(release), link); err != nil {
		link = program(release) // not everyone may make links on Windows
	}
	for _, c := range []struct {
		what string
		search
		checkout, complaint string
	}{
		{"beside", search{program: program(release), near: []string{checkout}}, "", ""},
		{"through a link", search{program: link}, "", ""},
		{"named", search{named: named, program: program(release), near: []string{checkout}}, named, ""},
		{"within a checkout", search{program: program(bare), near: []string{other, filepath.Join(checkout, "cmd", "gone")}}, checkout, ""},
		{"named wrongly", search{named: other, program: program(release)}, "", "not a checkout"},
		{"damaged", search{program: program(damaged)}, "", "is not WebAssembly"},
		{"with no glue", search{program: program(halved)}, "", GlueFile},
		{"nowhere", search{program: program(bare), near: []string{other}}, "", "into " + bare + ", or set E2_SOURCE"},
	} {
		player, checkout, err := c.find()
		if found := c.checkout+c.complaint == ""; checkout != c.checkout || bytes.Equal(player.Wasm, toy.Wasm) != found ||
			(err != nil) != (c.complaint != "") || err != nil && !strings.Contains(err.Error(), c.complaint) {
			t.Errorf("%s: got %d bytes, the checkout %q and %v", c.what, len(player.Wasm), checkout, err)
		}
	}
}

func TestABuildIsKeptUntilItsSourceChanges(t *testing.T) {
	checkout := checkoutAt(t, "the first")
	t.Setenv(sourceVariable, checkout)
	t.Setenv("GOCACHE", must(goTool(t.Context(), checkout, "env", "GOCACHE")))
	for _, variable := range []string{"XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	cached := cachePath(checkout)
	t.Cleanup(func() { _ = os.Remove(cached) }) // a Mac's folder for caches has no variable of its own
	first := must(FindPlayer(t.Context(), nil))
	if !bytes.Contains(first.Wasm, []byte("the first")) || !bytes.Contains(first.Glue, []byte("globalThis.Go")) {
		t.Fatal("the player is not the checkout's")
	}
	// Only a build that is not made again can still have this mark.
	put(t, cached, strings.Replace(string(must(os.ReadFile(cached))), "the first", "the FIRST", 1))
	if !bytes.Contains(must(FindPlayer(t.Context(), nil)).Wasm, []byte("the FIRST")) {
		t.Error("the same source was built again")
	}
	source := filepath.Join(checkout, "cmd", "e2play", "wasm", "main.go")
	put(t, source, `package main; func main() { println("the second") }`)
	if !bytes.Contains(must(FindPlayer(t.Context(), nil)).Wasm, []byte("the second")) {
		t.Error("an edit was not built")
	}
	put(t, source, `package main; func main() { missing() }`)
	if _, err := FindPlayer(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "undefined: missing") {
		t.Errorf("broken source gives %v", err)
	}
	t.Setenv("PATH", "")
	if _, err := FindPlayer(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "no go on the PATH") {
		t.Errorf("no Go gives %v", err)
	}
}
