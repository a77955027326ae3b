package lang_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"e2/engine/scenario"
	"e2/lang"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// repositorySources gives each .e2 file of the repository as the main.e2 of a project with the files of its folder.
func repositorySources(t testing.TB) map[string]project {
	projects, root := map[string]project{}, os.DirFS("..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) != ".e2" {
			return err
		}
		beside, _ := fs.Glob(root, path.Dir(name)+"/*.*")
		art, _ := fs.Glob(root, path.Dir(name)+"/art/*.*")
		p := project{}
		for _, other := range slices.Concat(beside, art) {
			p[strings.TrimPrefix(other, path.Dir(name)+"/")] = read(t, "../"+other)
		}
		p["main.e2"] = p[path.Base(name)]
		projects[name] = withSheets(p)
		return nil
	})
	if err != nil || len(projects) == 0 {
		t.Fatal("no source was found: ", err)
	}
	return projects
}

// builtFiles gives the bytes of all that a compilation declares, by the name that e2c would give the file.
func builtFiles(result *lang.Result) map[string][]byte {
	files := map[string][]byte{}
	for _, s := range result.Scenarios {
		files[s.Name+".SCN"] = s.Encode()
	}
	for _, m := range result.Maps {
		files[m.Name+".MAP"] = m.Encode()
	}
	for _, technology := range result.Technologies {
		files[technology.Name+".TEC"] = technology.Encode()
	}
	for _, library := range result.Libraries {
		files[library.Name+".ICL"] = scenario.EncodeIcons(library)
	}
	return files
}

var rulerLine = regexp.MustCompile(`^#[A-Z\s]+$`)

func commentsOf(text string) (comments []string) {
	for _, lexeme := range syntax.Lexemes(source.NewFile("", []byte(text))) {
		if lexeme.Kind == syntax.CommentLexeme && !rulerLine.MatchString(strings.Join(strings.FieldsFunc(lexeme.Text, syntax.IsBlank), "")) {
			comments = append(comments, lexeme.Text)
		}
	}
	return comments
}

// outline spells a syntax tree without its places, and a row without its blanks and bars.
func outline(block *syntax.Block) (text string) {
	var spell func(e *syntax.Expr) string
	spell = func(e *syntax.Expr) string {
		text := fmt.Sprintf("(%d %q", e.Kind, e.Text)
		for _, arg := range e.Args {
			text += spell(arg)
		}
		return text + ")"
	}
	for _, s := range block.Statements {
		if text += spell(&syntax.Expr{Args: append([]*syntax.Expr{s.Head}, s.Args...)}); s.Block != nil {
			text += "{" + outline(s.Block) + "}"
		}
	}
	for _, row := range block.Rows {
		text += "\n" + strings.Join(strings.FieldsFunc(syntax.Fold(row.Source()), func(r rune) bool { return syntax.IsBlank(r) || strings.ContainsRune("|-:", r) }), "")
	}
	return text
}

// formatsFaithfully demands that formatting is stable, and keeps the comments, the statements and the built bytes.
func formatsFaithfully(t *testing.T, p project) {
	t.Helper()
	data, diagnostics := lang.Format("main.e2", []byte(p["main.e2"]))
	before := p.compile()
	if diagnostics != nil {
		if data != nil || !lang.HasErrors(before.Diagnostics) {
			t.Fatalf("a sound file was refused:\n%s", show(diagnostics))
		}
		return
	}
	if again, diagnostics := lang.Format("main.e2", data); !bytes.Equal(again, data) || diagnostics != nil {
		t.Fatalf("once:\n%s\ntwice:\n%s%s", data, again, show(diagnostics))
	}
	if was, is := commentsOf(p["main.e2"]), commentsOf(string(data)); !slices.Equal(was, is) {
		t.Errorf("the comments %q became %q", was, is)
	}
	parsed := func(text string) string {
		return outline(syntax.Parse(source.NewFile("", []byte(text)), new(diag.List)))
	}
	if was, is := parsed(p["main.e2"]), parsed(string(data)); was != is {
		t.Errorf("the statements\n%s\nbecame\n%s", was, is)
	}
	after := maps.Clone(p)
	after["main.e2"] = string(data)
	if !maps.EqualFunc(builtFiles(before), builtFiles(after.compile()), bytes.Equal) {
		t.Errorf("other bytes are built from\n%s", data)
	}
}

// untidyForms change only the layout, so formatting undoes them.
var untidyForms = map[string]func(string) string{
	"no indentation":     rewriting(`(?m)^ +([a-z|}]|\d+ \|)(.*[|{}])?$`, "$1$2"),
	"tight tables":       rewriting(` +\| *([a-z+*-]\w+) +\|`, "|$1|"),
	"tight blocks":       rewriting(`(?m)^([^#|]*?) \{ (\w)`, "$1{$2"),
	"braces on own line": typedForms["braces on own line"],
	"more empty lines":   replacing("}\n\n", "}\n\n \n\n"),
	"CRLF":               savedForms["CRLF"],
	"UTF-16":             savedForms["UTF-16 BE"],
}

func TestFormattingKeepsTheMeaningOfEverySource(t *testing.T) {
	for name, p := range repositorySources(t) {
		t.Run(name, func(t *testing.T) {
			formatsFaithfully(t, p)
			text := p["main.e2"]
			want, _ := lang.Format(name, []byte(text))
			for form, change := range untidyForms {
				if got, _ := lang.Format(name, []byte(change(text))); want != nil && !bytes.Equal(got, want) {
					t.Errorf("with %s it becomes\n%s", form, got)
				}
			}
		})
	}
}

func TestFormattingKeepsTheMeaningOfEverySpelling(t *testing.T) {
	for _, forms := range []map[string]func(string) string{savedForms, typedForms} {
		for form, change := range forms {
			t.Run(form, func(t *testing.T) {
				formatsFaithfully(t, withSheets(project{"main.e2": change(read(t, "testdata/everything.e2"))}))
			})
		}
	}
}

func TestFormattingKeepsTheMeaningOfRandomPhrases(t *testing.T) {
	pieces := []string{
		"place", "a", "B-2", "not a", "1", "-2", "1,5", ", a", "a .. b", "f(a,1)", "(a + 1)", `"s"`, "“s”", `"s”`, "\"\"\"x\n\t y\\ \n  \"\"\"",
		"\"\"\"\n\" \"\"\"", ";", "\n", "\n", "\n\n", "# c\n", "# A B C\n", "\n| a.b\n", "\n3|. . 山|\n", "\n|--|\n", "\n|\n", "\n| a | # b ||\n",
	}
	heads, blanks := []string{"grid", "chart", "deploy", "a b", "icon # c\n", "road\n", `a "s”` + "\n"}, []string{"", " ", " ", "\t "}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []string) string { return from[random.IntN(len(from))] + blanks[random.IntN(len(blanks))] }
	var phrases func(depth int) string
	phrases = func(depth int) (text string) {
		for range random.IntN(7) {
			if depth < 3 && random.IntN(3) == 0 {
				text += " " + pick(heads) + "{" + phrases(depth+1) + "}"
			} else {
				text += pick(pieces)
			}
		}
		return text
	}
	for range 1500 {
		formatsFaithfully(t, project{"main.e2": phrases(0)})
	}
}

func FuzzFormat(f *testing.F) {
	f.Add(read(f, "testdata/everything.e2"))
	for text := range strings.SplitSeq(read(f, "internal/format/testdata/layouts.txtar"), " --\n") {
		f.Add(text[:max(0, strings.LastIndex(text, "\n-- "))])
	}
	f.Fuzz(func(t *testing.T, text string) { formatsFaithfully(t, withSheets(project{"main.e2": text})) })
}
