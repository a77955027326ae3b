package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/lang"
)

type checkOptions struct {
	lang.Options
	format      *choice
	strict, fix bool
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [PATH…]",
		Short:   "Report every error and warning",
		Long:    "Report every error and warning in the source files, or in all under a folder (by default the current one).",
		Example: "  e2c check\n  e2c check battle.e2 --fix\n  e2c check --strict --format github",
	}
	o := checkOptions{format: addFormat(cmd, "sarif", "github")}
	cmd.Flags().BoolVar(&o.strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&o.fix, "fix", false, "first mend whatever has one safe repair")
	cmd.Flags().BoolVar(&o.Classic, "classic", false, "hold the source to the limits of the original game")
	watching := addWatch(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		return onEachSave(cmd.Context(), *watching, func() (*project.Project, error) { return o.compile(paths) }, o.report)
	}
	return cmd
}

func (o *checkOptions) compile(paths []string) (*project.Project, error) {
	if !o.fix {
		return project.CompileWith(o.Options, paths)
	}
	// Standard output must stay one document in the formats that programs read.
	log := os.Stderr
	if o.format.value == "text" {
		log = os.Stdout
	}
	return project.Fix(o.Options, paths, func(d lang.Diagnostic) { fmt.Fprintf(log, "%v: fixed: %s → %s\n", d.Place, d.Message, d.Fix.Title) })
}

func (o *checkOptions) report(p *project.Project) (err error) {
	switch o.format.value {
	case "json":
		err = printJSON(map[string]any{"diagnostics": append([]lang.Diagnostic{}, p.Diagnostics...)})
	case "sarif":
		err = printJSON(sarifLog(p.Diagnostics))
	case "github":
		printAnnotations(p.Diagnostics)
	default:
		printCheck(p)
	}
	if err != nil {
		return err
	}
	return verdict(!lang.HasErrors(p.Diagnostics) && !(o.strict && len(p.Diagnostics) > 0))
}

func printCheck(p *project.Project) {
	if len(p.Diagnostics) == 0 {
		fmt.Printf("%s checked, no problems\n", phrase.Count(len(p.Sources), "file"))
		return
	}
	_ = printDiagnostics(os.Stdout, p.Diagnostics) // the caller gives the verdict, for every format alike
	if fixable := len(slices.DeleteFunc(slices.Clone(p.Diagnostics), func(d lang.Diagnostic) bool { return d.Fix == nil })); fixable > 0 {
		fmt.Printf("e2c check --fix mends %d of them. ", fixable)
	}
	fmt.Printf("For more, try e2c explain %s.\n", p.Diagnostics[0].Code)
}
