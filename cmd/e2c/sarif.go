package main

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"e2/lang"
)

// object is a JSON object. The few of SARIF's that we write do not earn a type each; a test holds them to its schema.
type object = map[string]any

// sarifLog gives a SARIF 2.1.0 log, which code scanning services read.
func sarifLog(diagnostics []lang.Diagnostic) object {
	explanations := lang.Explanations()
	rules, results := make([]object, len(explanations)), make([]object, len(diagnostics))
	for i, e := range explanations {
		rules[i] = object{
			"id": e.Code, "shortDescription": sarifText(e.Summary), "fullDescription": sarifText(strings.ReplaceAll(e.Text, "\n", " ")),
			"help": sarifText(explanationText(e)), "defaultConfiguration": object{"level": e.Severity},
		}
	}
	for i, d := range diagnostics {
		results[i] = sarifResult(d)
		results[i]["ruleIndex"] = slices.IndexFunc(explanations, func(e lang.Explanation) bool { return e.Code == d.Code })
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool": object{"driver": object{"name": "e2c", "language": "en", "rules": rules}}, "language": "en",
			"columnKind": "unicodeCodePoints", "newlineSequences": []string{"\r\n", "\n", "\r"}, "results": results,
		}},
	}
}

func sarifResult(d lang.Diagnostic) object {
	result := object{"ruleId": d.Code, "level": d.Severity, "message": sarifMessage(messageAndHelp(d)), "locations": []object{sarifLocation(d.Place)}}
	var related []object
	for i, other := range d.Related {
		related = append(related, sarifLocation(other.Place))
		related[i]["id"], related[i]["message"] = i, sarifMessage(other.Message)
	}
	if related != nil {
		result["relatedLocations"] = related
	}
	if d.Fix != nil {
		var replacements []object
		for _, edit := range d.Fix.Edits {
			replacements = append(replacements, object{"deletedRegion": sarifRegion(edit.Place), "insertedContent": sarifText(edit.Text)})
		}
		result["fixes"] = []object{{
			"description":     sarifMessage(d.Fix.Title),
			"artifactChanges": []object{{"artifactLocation": sarifArtifact(d.File), "replacements": replacements}},
		}}
	}
	return result
}

func sarifText(text string) object { return object{"text": text} }

// In a message, SARIF reads square brackets as a link.
var sarifEscapes = strings.NewReplacer("[", `\[`, "]", `\]`)

func sarifMessage(text string) object { return sarifText(sarifEscapes.Replace(text)) }

func sarifLocation(p lang.Place) object {
	return object{"physicalLocation": object{"artifactLocation": sarifArtifact(p.File), "region": sarifRegion(p)}}
}

func sarifArtifact(path string) object {
	uri := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return object{"uri": uri.String()}
}

func sarifRegion(p lang.Place) object {
	return object{"startLine": p.Line, "startColumn": p.Column, "endLine": p.EndLine, "endColumn": p.EndColumn}
}
