package schema

import (
	"iter"
	"slices"

	"e2/lang/internal/syntax"
)

// Arguments yields the arguments that were written and fit, each with its entry in the schema.
func (n *Node) Arguments() iter.Seq2[*Arg, *syntax.Expr] {
	return func(yield func(*Arg, *syntax.Expr) bool) {
		for i, value := range n.values {
			values := []*syntax.Expr{value}
			if n.form[i].Repeats {
				values = n.repeats
			}
			if n.form[i].Kind == Border && value != nil {
				values = value.Args
			}
			for _, value := range values {
				if value != nil && !yield(&n.form[i], value) {
					return
				}
			}
		}
	}
}

// Values gives the word's ranges and default as Markdown, as the reference page has them.
func (w *Word) Values() string { return w.values() }

// FormFor gives the form of the word that these arguments are in.
func (w *Word) FormFor(written []*syntax.Expr) []Arg { return w.formFor(written) }

// NextKeywords lists the keywords that may follow some arguments.
func (w *Word) NextKeywords(written []*syntax.Expr) (keywords []string) {
	for _, form := range append([][]Arg{w.Args}, w.Or...) {
		// before counts the words of the arguments so far.
		before := 0
		for i := range form {
			arg := &form[i]
			isDue := len(written) > 0 || arg.Name == "file.csv" && form[0].Optional || arg.leads
			if arg.opens || arg.leads && !arg.Optional {
				isDue = len(written) == before
			}
			if arg.Name == companions.Name {
				isDue = len(written) >= before // it comes last
			}
			if arg.Keyword != "" && isDue && arg.keywordAt(written) < 0 {
				keywords = append(keywords, arg.Keyword)
			}
			if before++; arg.opens && arg.keywordAt(written) < 0 {
				break
			} else if arg.opens {
				before++
			}
		}
	}
	return slices.Compact(keywords)
}

// KeywordAt finds the argument's keyword among those written, or gives -1.
func (a *Arg) KeywordAt(written []*syntax.Expr) int { return a.keywordAt(written) }

// Fits tells whether an expression has the argument's form.
func (a *Arg) Fits(e *syntax.Expr) bool { return a.fits(e) }
