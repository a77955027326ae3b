package release

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"e2/cmd/internal/project"
)

// target is a system and a processor, by Go's names.
type target struct{ os, arch string }

var (
	allTargets = []target{
		{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
	}
	browser = target{"js", "wasm"}
)

func (t target) String() string { return t.os + "/" + t.arch }

func (t target) goesBy(name string) bool { return name == t.os || name == t.String() }

// pickTargets gives all of them if none is named.
func pickTargets(names []string) ([]target, error) {
	for _, name := range names {
		if !slices.ContainsFunc(allTargets, func(t target) bool { return t.goesBy(name) }) {
			return nil, project.Usagef("there is no target %q; the targets are %v", name, allTargets)
		}
	}
	return slices.DeleteFunc(slices.Clone(allTargets), func(t target) bool {
		return len(names) > 0 && !slices.ContainsFunc(names, t.goesBy)
	}), nil
}

func (t target) executable(program string) string {
	if t.os == "windows" {
		return program + ".exe"
	}
	return program
}

// environment overrules the settings of the machine that would change a program's bytes. .ci/run compiles with the
// same flags, so that its test of a release has only to link.
func (t target) environment() []string {
	return []string{
		"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOFLAGS=-trimpath -buildvcs=false -gcflags=all=-dwarf=false",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off", "GOWORK=off",
	}
}

// run gives what a program prints, or an error with what it complained of.
func run(folder string, environment []string, program string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &complaint
	command.Env = append(os.Environ(), environment...)
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", program, args[0], err, strings.TrimSpace(complaint.String()))
	}
	return output, nil
}
