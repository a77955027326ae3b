package table

import "e2/lang/internal/syntax"

// IsRule tells whether a row is a Markdown rule, which a table skips.
func IsRule(row string) bool { return markdownRule.MatchString(syntax.Fold(row)) }
