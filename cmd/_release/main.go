// Command _release builds the archives of a release: go run ./cmd/_release. docs/releases.md is its manual.
// The underscore keeps it out of go install ./cmd/...
package main

import (
	"os"

	"e2/cmd/internal/release"
)

func main() { os.Exit(release.Run(os.Args[1:], os.Stdout, os.Stderr)) }
