package main

import (
	"encoding/xml"
	"fmt"

	"e2/lang"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []*junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Remark  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"`
}

func problemOf(d lang.Diagnostic) *junitProblem {
	return &junitProblem{d.Message, d.Code, d.Text(false)}
}

// printJUnit writes a suite for each file. An error in the source is a case of its own, so that a report is never
// green because nothing ran.
func printJUnit(results []testResult, mistakes []lang.Diagnostic) error {
	var report junitReport
	for _, result := range results {
		c := junitCase{Name: result.Name, File: result.File, Line: result.Line, Remark: result.Message}
		if !result.Passed {
			c.Failure, c.Remark = problemOf(result.failure), ""
		}
		report.add(c)
	}
	for _, d := range mistakes {
		report.add(junitCase{Name: fmt.Sprintf("line %d compiles", d.Line), File: d.File, Line: d.Line, Error: problemOf(d)})
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = fmt.Printf("%s%s\n", xml.Header, text)
	}
	return err
}

func (r *junitReport) add(c junitCase) {
	if len(r.Suites) == 0 || r.Suites[len(r.Suites)-1].Name != c.File {
		r.Suites = append(r.Suites, &junitSuite{Name: c.File})
	}
	suite := r.Suites[len(r.Suites)-1]
	c.Class = c.File
	suite.Cases = append(suite.Cases, c)
	for _, counts := range []*junitCounts{&r.junitCounts, &suite.junitCounts} {
		counts.Tests++
		if c.Failure != nil {
			counts.Failures++
		}
		if c.Error != nil {
			counts.Errors++
		}
	}
}
