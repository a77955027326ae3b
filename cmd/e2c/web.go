package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"e2/cmd/internal/project"
	"e2/cmd/internal/web"
)

func webCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "web SCENARIO -o DIR",
		Short: "Write a static site that plays a scenario in a browser",
		Long: "Write index.html, the player as WebAssembly and the built scenario into a folder, for any web server.\n" +
			"A visitor plays against the computer, and their saves stay in their browser.",
		Example: "  e2c web examples/waterloo -o site",
		Args:    cobra.ExactArgs(1),
	}
	pick, output := addScenarioPick(cmd), cmd.Flags().StringP("output", "o", "", "the `folder` to write into")
	_ = cmd.MarkFlagDirname("output") // the flag exists
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *output == "" {
			return project.Usagef("name the site's folder with -o, as in: e2c web %s -o site", args[0])
		}
		if info, err := os.Stat(*output); err == nil && !info.IsDir() {
			return project.Usagef("-o takes a folder, and %s is a file", *output)
		}
		s, err := pick.load(args[0])
		if err != nil {
			return err
		}
		player, err := web.FindPlayer(cmd.Context(), announceWebBuild)
		if err == nil {
			err = web.WriteSite(*output, player, s.source)
		}
		if err == nil {
			fmt.Println("wrote", filepath.Join(*output, "index.html"))
		}
		return err
	}
	return cmd
}

func announceWebBuild() {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprintln(os.Stderr, "building the player for the browser, which takes a minute or two the first time")
	}
}
