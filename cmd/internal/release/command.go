package release

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
)

// Run is the whole command, and gives its exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	command := &cobra.Command{
		Use:   "release [VERSION]",
		Short: "Build the archives of a release",
		Long: "Build an archive for each target, and a file of their checksums, from the commit that is checked out.\n" +
			"VERSION is such as v1.2.0. Without it, git describes the commit.",
		Example:       "  go run ./cmd/_release v1.2.0\n  go run ./cmd/_release --target linux --target windows/amd64",
		SilenceUsage:  true,
		SilenceErrors: true,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return project.Usagef("give one version, not %d", len(args))
			}
			return nil
		},
	}
	folder := command.Flags().StringP("output", "o", filepath.Join("build", "release"), "write into this `folder`")
	chosen := command.Flags().StringSlice("target", nil, "build only for this `OS/ARCH`, or OS: "+fmt.Sprint(allTargets))
	command.RunE = func(_ *cobra.Command, args []string) error {
		targets, err := pickTargets(*chosen)
		if err != nil {
			return err
		}
		r := release{targets: targets, progress: stderr}
		if len(args) > 0 {
			if r.version = args[0]; !versionPattern.MatchString(r.version) {
				return project.Usagef("%q is no version; write one such as v1.2.0, in letters, digits and . + - _", r.version)
			}
		}
		files, err := r.make(".")
		for _, f := range files {
			path := filepath.Join(*folder, f.name)
			if err := project.WriteFile(path, f.data); err != nil {
				return err
			}
			fmt.Fprintln(stdout, "wrote", path)
		}
		return err
	}
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return project.Usagef("%v; see --help", err) })
	command.SetArgs(append([]string{}, args...))
	command.SetOut(stdout)
	err := command.Execute()
	if err != nil {
		fmt.Fprintln(stderr, "release:", err)
	}
	return project.ExitCode(err)
}
