package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestLanguageServerEndsWithItsInput(t *testing.T) {
	const request = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}`
	server := exec.Command("e2c", "lsp", "--stdio")
	server.Stdin = strings.NewReader("Content-Length: 58\r\n\r\n" + request)
	if out, err := server.Output(); err != nil || !strings.Contains(string(out), `"hoverProvider":true`) {
		t.Errorf("%v: %s", err, out)
	}
}

// Neovim is set up by the manual's own lines, and then edits the tutorial as testdata/neovim.lua says.
func TestNeovim(t *testing.T) {
	if _, err := exec.LookPath("nvim"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal("nvim is not installed, and CI must run this test")
	} else if err != nil {
		t.Skip("install Neovim (nvim) to test the language server against a real editor")
	}
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	manual, err := os.ReadFile("../../docs/editors.md")
	must(err)
	_, setup, _ := strings.Cut(string(manual), "```lua\n")
	setup, _, _ = strings.Cut(setup, "```")
	script, err := os.ReadFile("testdata/neovim.lua")
	must(err)
	home, project := t.TempDir(), t.TempDir()
	must(os.WriteFile(filepath.Join(home, "init.lua"), []byte(setup), 0o644))
	must(os.CopyFS(project, os.DirFS("../../examples/tutorial")))
	must(os.WriteFile(filepath.Join(project, "script.lua"), script, 0o644))

	editor := exec.Command("nvim", "--headless", "-n", "-i", "NONE", "-u", filepath.Join(home, "init.lua"), "-c", "luafile script.lua", "-c", "cquit")
	editor.Dir, editor.Env = project, os.Environ()
	for _, folder := range []string{"CONFIG", "CACHE", "DATA", "STATE"} {
		editor.Env = append(editor.Env, "XDG_"+folder+"_HOME="+home)
	}
	if out, err := editor.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	source, err := os.ReadFile(filepath.Join(project, "technology.e2"))
	must(err)
	if out, err := exec.Command("e2c", "test", project).CombinedOutput(); err != nil || !strings.Contains(string(source), "unit horse") {
		t.Errorf("the edited tutorial fails, or lacks the new name: %v\n%s", err, out)
	}
}
