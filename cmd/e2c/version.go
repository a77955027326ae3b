package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"e2/engine/scenario"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version of e2c and of its file formats",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			version := "(devel)"
			if info, known := debug.ReadBuildInfo(); known && info.Main.Version != "" {
				version = info.Main.Version
			}
			fmt.Printf("e2c %s, file format %d\n", version, scenario.FormatVersion)
		},
	}
}
