package lang

import (
	"errors"
	"fmt"
	"strings"

	"e2/lang/internal/diag"
)

// Explanation says what a diagnostic's code means.
type Explanation struct {
	Code     string
	Severity Severity
	Summary  string
	Text     string
	// Context is where the two examples stand, such as "a scenario". All three are empty for a code with none.
	Context, Wrong, Right string
}

// Explanations lists every code.
func Explanations() (all []Explanation) {
	for _, e := range diag.Explanations() {
		all = append(all, Explanation{string(e.Code), severityOf(e.Warning), e.Summary, e.Text, e.Context, e.Wrong, e.Right})
	}
	return all
}

// Explain finds a code, which may be written in the brackets that a diagnostic shows it in.
func Explain(code string) (Explanation, error) {
	code = strings.ToLower(strings.Trim(code, "[]"))
	var known []string
	for _, e := range Explanations() {
		if known = append(known, e.Code); e.Code == code {
			return e, nil
		}
	}
	message := "there is no code " + diag.Quote(code)
	if meant := new(diag.List).Closest(code, known); meant != "" {
		message += fmt.Sprintf("; did you mean %q?", meant)
	}
	return Explanation{}, errors.New(message)
}
