package diag

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"

	"e2/lang/internal/source"
)

// maxComparisons bounds the time spent on suggestions when thousands of names are wrong.
const maxComparisons = 2_000_000

// Closest gives the candidate that a word is most likely a slip for, or "".
func (l *List) Closest(word string, candidates []string) string {
	if l.suggestions += len(candidates); l.suggestions > maxComparisons || len(word) > 200 {
		return ""
	}
	word = strings.ToLower(word)
	// One slip is allowed in a short word, and one more for every four letters.
	best, least := "", 2+(utf8.RuneCountInString(word)-1)/4
	for _, candidate := range candidates {
		if distance := slips(word, strings.ToLower(candidate), least); distance < least {
			best, least = candidate, distance
		}
	}
	if best == "" && len(word) >= 3 {
		if i := slices.IndexFunc(candidates, func(c string) bool { return strings.HasPrefix(strings.ToLower(c), word) }); i >= 0 {
			return candidates[i]
		}
	}
	return best
}

// slips is the edit distance, in which two letters that changed places count once.
func slips(a, b string, enough int) int {
	if len(a) == len(b) {
		i := 0
		for i < len(a) && a[i] == b[i] {
			i++
		}
		if i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
			return 1
		}
	}
	if max(len(a)-len(b), len(b)-len(a)) > utf8.UTFMax*enough {
		return enough
	}
	distance := levenshtein.Distance(a, b, nil)
	if distance >= utf8.RuneCountInString(b) {
		return enough // nothing of the candidate is left
	}
	return distance
}

// Unknown reports a name that is none of the known ones, and gives the one that was probably meant, or "".
func (l *List) Unknown(span source.Span, what, name string, known []string) (meant string) {
	if l.IsSuspected(name) {
		return ""
	}
	if strings.EqualFold(span.Source(), name) {
		name = span.Source()
	}
	return l.Suggest(l.Errorf(span, UnknownName, "there is no %s %s", what, Quote(name)), name, known)
}

// Suggest helps with the closest of the known words, which it gives, or else with a list of them.
func (l *List) Suggest(d *Diagnostic, word string, known []string) (meant string) {
	switch meant = l.DidYouMean(d, word, known); {
	case meant != "":
	case len(known) == 1:
		d.Helpf("the only one is %s", Short(known[0]))
	case len(known) > 1:
		d.Helpf("choose from %s", Join(known, "or"))
	}
	return meant
}

// DidYouMean helps with the closest of the known words, if there is one, and offers it as a fix if it is unmistakable.
func (l *List) DidYouMean(d *Diagnostic, word string, known []string) (meant string) {
	if meant = l.Closest(word, known); meant == "" {
		return ""
	}
	d.Helpf("did you mean %s?", Quote(meant))
	if d.Span.File == nil {
		return meant // the diagnostic was dropped
	}
	written := d.Span.Source()
	if at := strings.Index(strings.ToLower(written), strings.ToLower(word)); at >= 0 && IsUnmistakable(word, meant, known) &&
		strings.EqualFold(strings.Trim(written, `"“”„`), word) && !strings.ContainsAny(meant, "\"\\\n,;|") {
		d.Mend("Change to "+Quote(meant), Edit{d.Span.Part(at, min(at+len(word), len(written))), meant})
	}
	return meant
}

// IsUnmistakable demands a small slip with no rival, and not in a number or a lone letter, which tell siblings apart.
func IsUnmistakable(word, meant string, known []string) bool {
	word = strings.ToLower(word)
	distance := slips(word, strings.ToLower(meant), 3)
	marks := func(name string) (kept []string) {
		for _, part := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" _-.", r) }) {
			if digits := strings.TrimFunc(part, func(r rune) bool { return r < '0' || r > '9' }); digits != "" || len(part) == 1 {
				kept = append(kept, cmp.Or(digits, part))
			}
		}
		return kept
	}
	return distance <= 1+len(word)/8 && slices.Equal(marks(word), marks(meant)) && !slices.ContainsFunc(known, func(rival string) bool {
		return rival != meant && slips(word, strings.ToLower(rival), distance+1) <= distance
	})
}
