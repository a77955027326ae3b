package decompile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// longestInline is the length up to which a block's statements share its line.
const longestInline = 72

// writer writes statements and leaves their layout to the formatter. It remembers its first error.
type writer struct {
	*Defaults
	out strings.Builder
	err error
}

// phrase joins the parts that are not empty.
func phrase(parts ...string) string { return strings.Join(present(parts), " ") }

func present(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// when gives a phrase if the condition holds, and else nothing.
func when(condition bool, parts ...string) string {
	if !condition {
		return ""
	}
	return phrase(parts...)
}

// braced gives a block on one line, or nothing if it has no statement.
func braced(statements ...string) string {
	statements = present(statements)
	return when(len(statements) > 0, "{", strings.Join(statements, "; "), "}")
}

// enclosed gives a statement with a block, on one line if that is short and holds no comment.
func enclosed(head string, statements ...string) string {
	statements = present(statements)
	if inline := braced(statements...); inline == "" {
		return head + " {}"
	} else if len(inline) <= longestInline && !strings.Contains(inline, "\n") && !strings.Contains(inline, " # ") {
		return head + " " + inline
	}
	return tall(head, statements...)
}

// tall gives a statement with a block that has a line for each statement.
func tall(head string, statements ...string) string {
	return head + " {\n" + strings.Join(statements, "\n") + "\n}"
}

// optional gives a word and its block, or nothing if the block is empty.
func optional(head string, statements ...string) string {
	return when(len(present(statements)) > 0, enclosed(head, statements...))
}

func (w *writer) line(parts ...string) {
	if text := phrase(parts...); text != "" {
		w.out.WriteString(text + "\n")
	}
}

// gap parts two paragraphs. The formatter removes those that are not needed.
func (w *writer) gap() { w.out.WriteByte('\n') }

func (w *writer) each(count int, paragraph func(i int)) {
	for i := range count {
		paragraph(i)
		w.gap()
	}
}

func (w *writer) block(body func(), head ...string) {
	w.line(phrase(head...), "{")
	body()
	w.line("}")
}

// list writes as many statements as it takes to keep a list's lines short.
func (w *writer) list(head string, items []string) {
	const perLine = 8
	for chunk := range slices.Chunk(items, perLine) {
		w.line(head, phrase(chunk...))
	}
}

// name passes on only what reads back as one word, so that a crafted file cannot smuggle in a statement or a path.
func (w *writer) name(name string) string {
	if syntax.IsName(name) {
		return name
	}
	if w.err == nil {
		w.err = fmt.Errorf("%s cannot be a name", diag.Quote(name))
	}
	return "invalid"
}

// titled gives a name, and its title unless that follows from it.
func (w *writer) titled(name, title string) string {
	return phrase(w.name(name), when(title != w.Title(name), quote(title)))
}

func (w *writer) color(color scenario.Color) string {
	if name := w.ColorNames[color]; name != "" {
		return name
	}
	return fmt.Sprintf(`"#%06x"`, uint32(color))
}

var (
	escaper     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\n`)
	longEscaper = strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`)
)

func quote(text string) string { return `"` + escaper.Replace(text) + `"` }

// prose quotes a text of several lines as such, if it then reads back the same.
func prose(text string) string {
	if !strings.Contains(text, "\n") {
		return quote(text)
	}
	long := "\"\"\"\n" + longEscaper.Replace(text) + "\n\"\"\""
	if read := syntax.Parse(source.NewFile("", []byte(long)), new(diag.List)); read != nil && len(read.Statements) == 1 && read.Statements[0].Head.Text == text {
		return long
	}
	return quote(text)
}

func description(text string) string { return when(text != "", "description", prose(text)) }

func (w *writer) credits(c scenario.Credits) {
	w.line(when(c.Author != "", "author", quote(c.Author)))
	w.line(when(c.Licence != "", "licence", quote(c.Licence)))
	w.line(when(c.Version != "", "version", quote(c.Version)))
}

func whole(n int) string { return strconv.Itoa(n) }

// modifier spells a number that may go either way.
func modifier(n int) string { return when(n > 0, "+") + whole(n) }

// setting gives a statement of a block, or nothing if the value is its default.
func setting(in *schema.Block, word, value string) string {
	return when(value != in.Word(word).Default, word, value)
}
