package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/lang"
)

type testResult struct {
	Name    string `json:"name"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Passed  bool   `json:"passed"`
	Message string `json:"message"`
	failure lang.Diagnostic
}

func testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "test [PATH…]",
		Short:   "Run the test blocks",
		Long:    "Run the test blocks of the sources. Warnings do not fail it; an error does, and so does finding no test.",
		Example: "  e2c test\n  e2c test battle.e2 --run bridge",
	}
	format := addFormat(cmd, "junit")
	filter := cmd.Flags().String("run", "", "run only the tests whose title contains this `text`")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		p, err := project.Compile(paths)
		if err != nil {
			return err
		}
		results, mistakes := runTests(p, *filter), onlyErrors(p.Diagnostics)
		failed := 0
		for _, result := range results {
			if !result.Passed {
				failed++
			}
		}
		switch format.value {
		case "json":
			err = printJSON(map[string]any{"tests": results, "diagnostics": mistakes})
		case "junit":
			err = printJUnit(results, mistakes)
		default:
			err = printTests(results, failed, mistakes)
		}
		switch {
		case err != nil:
			return err
		case len(results)+len(mistakes) > 0:
			return verdict(failed+len(mistakes) == 0)
		case *filter != "":
			return fmt.Errorf("no test has %q in its title", *filter)
		}
		return errors.New("there is no test in these sources")
	}
	return cmd
}

func runTests(p *project.Project, filter string) []testResult {
	results := []testResult{}
	for _, source := range p.Sources {
		for _, test := range source.Tests {
			if !strings.Contains(strings.ToLower(test.Name), strings.ToLower(filter)) {
				continue
			}
			outcome := test.Run()
			result := testResult{Name: test.Name, File: source.Path, Line: test.Line, Passed: outcome.Failure == nil, Message: outcome.Message}
			if outcome.Failure != nil {
				result.failure = source.Respell(*outcome.Failure)
				result.Message = fmt.Sprintf("line %d: %s", result.failure.Line, outcome.Message)
			}
			results = append(results, result)
		}
	}
	return results
}

func printTests(results []testResult, failed int, mistakes []lang.Diagnostic) error {
	for _, result := range results {
		switch {
		case !result.Passed:
			fmt.Printf("FAIL  %s\n%s\n", result.Name, result.failure.Text(useColor(os.Stdout)))
		case result.Message != "":
			fmt.Printf("ok    %s (%s)\n", result.Name, result.Message)
		default:
			fmt.Printf("ok    %s\n", result.Name)
		}
	}
	if len(results) > 0 {
		fmt.Printf("%d passed, %d failed\n", len(results)-failed, failed)
	}
	return printDiagnostics(os.Stdout, mistakes)
}
