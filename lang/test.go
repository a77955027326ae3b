package lang

import (
	"strings"

	"e2/lang/internal/build"
	"e2/lang/internal/diag"
	"e2/lang/internal/trial"
)

// Test is a test block, ready to run.
type Test struct {
	Name string
	Place
	built *build.Test
}

// Outcome is how a test went.
type Outcome struct {
	// Failure is nil if the test passed. It points at the step, and its Help has the value of each part.
	Failure *Diagnostic
	// Message says why the test failed. One that passed may have a remark.
	Message string
}

// Run plays the test. Different tests may run at the same time.
func (t *Test) Run() Outcome {
	failed, message := trial.Run(t.built)
	if failed == nil {
		return Outcome{Message: message}
	}
	cause, values, _ := strings.Cut(message, "\n")
	failure := publish(&diag.Diagnostic{Span: failed.Span, Code: diag.TestFailed, Message: cause, Help: values})
	return Outcome{&failure, message}
}
