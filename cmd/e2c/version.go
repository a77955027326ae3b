package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"e2/cmd/internal/version"
)

// addVersion gives e2c both the command and the flag.
func addVersion(root *cobra.Command) {
	root.Version = version.Name()
	root.SetVersionTemplate(version.Line("e2c"))
	root.Flags().Bool("version", false, "print the version")
	root.AddCommand(&cobra.Command{
		Use:   "version",
		Short: "Print the version of e2c and of its file formats",
		Args:  cobra.NoArgs,
		Run:   func(*cobra.Command, []string) { fmt.Print(version.Line("e2c")) },
	})
}
