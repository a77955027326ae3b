// Package version tells which build of E2 is running.
package version

import (
	"fmt"
	"runtime/debug"

	"e2/engine/scenario"
)

// stamp is set by the linker in a release.
var stamp string

// LinkerFlag stamps a program with a version, as a part of go build's -ldflags.
func LinkerFlag(version string) string { return "-X e2/cmd/internal/version.stamp=" + version }

// Name is the release's version. Any other build has the one that Go made of the checkout's tag or commit, or else "devel".
func Name() string {
	info, _ := debug.ReadBuildInfo()
	return nameOf(stamp, info)
}

func nameOf(stamp string, info *debug.BuildInfo) string {
	switch {
	case stamp != "":
		return stamp
	case info != nil && info.Main.Version != "" && info.Main.Version != "(devel)":
		return info.Main.Version
	}
	return "devel"
}

// Line is what a program prints when it is asked for its version.
func Line(program string) string {
	return fmt.Sprintf("%s %s, file format %d\n", program, Name(), scenario.FormatVersion)
}
