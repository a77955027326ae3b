// Package web puts the player in a browser: it finds or builds the wasm, and makes the page that runs it, as a static
// site or behind a host's link. docs/web.md is its manual.
package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"e2/cmd/internal/project"
)

// The player's two files have these names beside e2c, and in a site.
const (
	WasmFile = "e2play.wasm"
	GlueFile = "wasm_exec.js"
)

// PlayerPackage is the main package of the wasm, in a checkout.
const PlayerPackage = "./cmd/e2play/wasm"

// sourceVariable names the checkout to build from, whatever else there is.
const sourceVariable = "E2_SOURCE"

// Player is e2play for a browser. Glue is the script that runs the wasm, and must come from the Go that built it.
type Player struct{ Wasm, Glue []byte }

// FindPlayer takes the player that lies beside the running program. With none there it builds one from the checkout
// that the program came from, or that the current folder is in. $E2_SOURCE names a checkout to use before all these.
// A first build takes a minute or so: if it is not over at once, building is called, unless it is nil.
func FindPlayer(ctx context.Context, building func()) (Player, error) {
	s := search{named: os.Getenv(sourceVariable)}
	if program, err := os.Executable(); err == nil {
		s.program = program
	}
	if _, file, _, known := runtime.Caller(0); known && filepath.IsAbs(file) {
		s.near = append(s.near, filepath.Dir(file))
	}
	if current, err := os.Getwd(); err == nil {
		s.near = append(s.near, current)
	}
	player, checkout, err := s.find()
	if err != nil || checkout == "" {
		return player, err
	}
	if building != nil {
		defer time.AfterFunc(3*time.Second, building).Stop()
	}
	return buildPlayer(ctx, checkout, true)
}

// search is where to look: a checkout that was named, beside a program, and in the checkouts that hold some folders.
type search struct {
	named, program string
	near           []string
}

// find gives a player, or else the checkout to build one from.
func (s search) find() (player Player, checkout string, err error) {
	if s.named != "" {
		if !isCheckout(s.named) {
			return Player{}, "", project.Usagef("%s is %s, which is not a checkout of E2's source", sourceVariable, s.named)
		}
		return Player{}, s.named, nil
	}
	real, _ := filepath.EvalSymlinks(s.program) // a program that has been deleted has nothing beside it
	for _, program := range []string{real, s.program} {
		if _, err := os.Stat(filepath.Join(filepath.Dir(program), WasmFile)); program != "" && !errors.Is(err, fs.ErrNotExist) {
			player, err = readPlayer(filepath.Join(filepath.Dir(program), WasmFile), filepath.Join(filepath.Dir(program), GlueFile))
			return player, "", err
		}
	}
	for _, folder := range s.near {
		for above := ""; folder != above; folder, above = filepath.Dir(folder), folder {
			if isCheckout(folder) {
				return Player{}, folder, nil
			}
		}
	}
	return Player{}, "", fmt.Errorf("there is no player for the browser: copy %s and %s from the release archive into %s, or set %s to a checkout of E2's source",
		WasmFile, GlueFile, filepath.Dir(s.program), sourceVariable)
}

var ourModule = regexp.MustCompile(`(?m)^module e2\s*$`)

func isCheckout(folder string) bool {
	module, _ := os.ReadFile(filepath.Join(folder, "go.mod")) // a folder without one is no checkout
	_, err := os.Stat(filepath.Join(folder, "cmd", "e2play"))
	return err == nil && ourModule.Match(module)
}

func readPlayer(wasm, glue string) (p Player, err error) {
	if p.Wasm, err = project.ReadFile(wasm); err != nil {
		return Player{}, err
	}
	if !bytes.HasPrefix(p.Wasm, []byte("\x00asm")) {
		return Player{}, fmt.Errorf("%s is not WebAssembly; copy it from the release archive again", wasm)
	}
	if p.Glue, err = project.ReadFile(glue); err != nil {
		return Player{}, fmt.Errorf("%w; it comes with %s", err, WasmFile)
	}
	return p, nil
}

// BuildPlayer builds the player from the checkout in a folder, with the go on the PATH. The same source and Go give the
// same bytes. A release holds its Wasm and Glue as WasmFile and GlueFile, beside e2c.
func BuildPlayer(ctx context.Context, checkout string) (Player, error) {
	return buildPlayer(ctx, checkout, false)
}

func buildPlayer(ctx context.Context, checkout string, keep bool) (Player, error) {
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		return Player{}, err
	}
	root, err := goTool(ctx, checkout, "env", "GOROOT")
	if err != nil {
		return Player{}, err
	}
	scratch, err := os.MkdirTemp("", "e2-web-")
	if err != nil {
		return Player{}, err
	}
	defer os.RemoveAll(scratch)
	// Go knows best what is stale, and leaves an output alone that is not. It is handed a copy of the last build, since
	// it does not replace a file atomically. A cache that cannot be read or written costs only time.
	output, cached := filepath.Join(scratch, WasmFile), cachePath(checkout)
	last, _ := os.ReadFile(cached)
	if len(last) > 0 && os.WriteFile(output, last, 0o666) != nil {
		_ = os.Remove(output)
	}
	if _, err := goTool(ctx, checkout, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, PlayerPackage); err != nil {
		return Player{}, err
	}
	player, err := readPlayer(output, filepath.Join(root, "lib", "wasm", GlueFile))
	if err == nil && keep && cached != "" && !bytes.Equal(player.Wasm, last) {
		_ = project.WriteFile(cached, player.Wasm)
	}
	return player, err
}

// cachePath is empty for a user who has no folder for caches.
func cachePath(checkout string) string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "e2", "web", digest([]byte(checkout))+".wasm")
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func goTool(ctx context.Context, checkout string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = checkout, &complaints
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-trimpath")
	output, err := command.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("the player for the browser is built from %s with Go, and there is no go on the PATH: install it from https://go.dev/dl/, or use a release archive", checkout)
	case err != nil:
		return "", fmt.Errorf("cannot build the player for the browser from %s: %w\n%s", checkout, err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(output)), nil
}
