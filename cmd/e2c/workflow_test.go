package main

import (
	"io"
	"testing"

	"github.com/rhysd/actionlint"
)

// cmd/_release runs the workflow's steps.
func TestTheStartersWorkflowPassesActionlint(t *testing.T) {
	workflow, _ := starter.ReadFile("starter/workflow.yml")
	linter, err := actionlint.NewLinter(io.Discard, &actionlint.LinterOptions{Shellcheck: "shellcheck"})
	if err != nil {
		t.Fatal(err)
	}
	if faults, err := linter.Lint("<stdin>", workflow, nil); err != nil || len(faults) > 0 {
		t.Errorf("%v %v", faults, err)
	}
}
