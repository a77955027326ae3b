package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"e2/lang"
)

// These escapes keep an author's text from ending an annotation or starting a command of its own.
var (
	annotationText     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// printAnnotations writes the workflow commands by which GitHub Actions marks lines in a pull request.
func printAnnotations(diagnostics []lang.Diagnostic) {
	for _, d := range diagnostics {
		columns := ""
		if d.Line == d.EndLine { // GitHub takes columns only within one line
			columns = fmt.Sprintf(",col=%d,endColumn=%d", d.Column, d.EndColumn)
		}
		fmt.Printf("::%s file=%s,line=%d,endLine=%d%s,title=%s::%s\n", d.Severity, annotationProperty.Replace(filepath.ToSlash(d.File)),
			d.Line, d.EndLine, columns, d.Code, annotationText.Replace(messageAndHelp(d)))
	}
}

func messageAndHelp(d lang.Diagnostic) string { return strings.TrimSuffix(d.Message+"\n"+d.Help, "\n") }
