// Package audit keeps the first fault found in a decoded value, so that validation reads as a list of demands.
package audit

import "fmt"

// Audit is ready to use as it is.
type Audit struct{ Err error }

// That demands a condition, and tells whether all is still well: later demands may rely on earlier ones only then.
func (a *Audit) That(holds bool, format string, args ...any) bool {
	if !holds && a.Err == nil {
		a.Err = fmt.Errorf(format, args...)
	}
	return a.Err == nil
}

// Range demands least <= value <= most, and answers like That.
func (a *Audit) Range(what string, value, least, most int) bool {
	if value < least || value > most {
		return a.That(false, "%s is %d, outside %d..%d", what, value, least, most)
	}
	return a.Err == nil
}

// Index demands an index into so many things, and answers like That.
func (a *Audit) Index(what string, value, length int) bool { return a.Range(what, value, 0, length-1) }

// Also takes over the result of another validation, and answers like That.
func (a *Audit) Also(err error) bool { return a.That(err == nil, "%w", err) }

// Names demands that so many names are distinct and not empty, and answers like That.
func (a *Audit) Names(what string, count int, name func(int) string) bool {
	seen := make(map[string]bool, count)
	for i := range count {
		if name(i) == "" || seen[name(i)] {
			return a.That(false, "the %s name %q is empty or repeated", what, name(i))
		}
		seen[name(i)] = true
	}
	return a.Err == nil
}
