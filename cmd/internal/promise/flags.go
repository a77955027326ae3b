package promise

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Flags lists a command, those under it, and their flags with what each takes.
func Flags(command *cobra.Command) []string {
	entries := []string{command.CommandPath()}
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		// A choice has an entry for each word, so that it can gain more.
		for takes := range strings.SplitSeq(flag.Value.Type(), "|") {
			entries = append(entries, command.CommandPath()+" --"+flag.Name+" "+takes)
		}
		if flag.Shorthand != "" {
			entries = append(entries, command.CommandPath()+" -"+flag.Shorthand+" is --"+flag.Name)
		}
	})
	for _, under := range command.Commands() {
		entries = append(entries, Flags(under)...)
	}
	return entries
}
