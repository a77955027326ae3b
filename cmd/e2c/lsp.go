package main

import (
	"os"

	"github.com/spf13/cobra"

	"e2/lang/lsp"
)

func lspCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor: mistakes as you type, completion, hover, rename and more",
		Long:  "Speak the Language Server Protocol on standard input and output. An editor starts this; docs/editors.md says how.",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return lsp.Serve(os.Stdin, os.Stdout) },
	}
	cmd.Flags().Bool("stdio", false, "changes nothing; some editors always pass it")
	return cmd
}
