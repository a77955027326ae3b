package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"e2/cmd/internal/phrase"
	"e2/lang"
)

// choice is a flag that takes one of a few words, the first by default.
type choice struct {
	value string
	words []string
}

func addChoice(cmd *cobra.Command, name, usage string, words ...string) *choice {
	c := &choice{words[0], words}
	cmd.Flags().Var(c, name, usage)
	// This fails only for a flag that does not exist or is registered twice.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	return c
}

func addFormat(cmd *cobra.Command, further ...string) *choice {
	return addChoice(cmd, "format", "how to print the result", append([]string{"text", "json"}, further...)...)
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.words, "|") }

func (c *choice) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("use %s", strings.Join(c.words, " or "))
	}
	c.value = word
	return nil
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func useColor(f *os.File) bool {
	return isTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printDiagnostics shows them and their count, and gives errReported if any is an error.
func printDiagnostics(to *os.File, diagnostics []lang.Diagnostic) error {
	for _, d := range diagnostics {
		fmt.Fprintln(to, d.Text(useColor(to)))
	}
	errors := len(onlyErrors(diagnostics))
	if len(diagnostics) > 0 {
		fmt.Fprintf(to, "%s, %s\n", phrase.Count(errors, "error"), phrase.Count(len(diagnostics)-errors, "warning"))
	}
	return verdict(errors == 0)
}

func onlyErrors(diagnostics []lang.Diagnostic) []lang.Diagnostic {
	return slices.DeleteFunc(append([]lang.Diagnostic{}, diagnostics...), func(d lang.Diagnostic) bool { return d.Severity != lang.Error })
}

func verdict(fine bool) error {
	if fine {
		return nil
	}
	return errReported
}
