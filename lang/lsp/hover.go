package lsp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/engine/scenario"
	"e2/lang/internal/build"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

func (s *server) hover(p protocol.TextDocumentPositionParams) (any, *failure) {
	c, found := s.cursor(p)
	if !found {
		return nil, nil
	}
	for _, explain := range []func() (string, source.Span){c.explainName, c.explainTiming, c.explainCell, c.explainColumn, c.explainGlyph, c.explainStatement} {
		if text, span := explain(); text != "" {
			return protocol.Hover{Contents: markdown(text), Range: new(c.text.rangeOf(span))}, nil
		}
	}
	return nil, nil
}

func markdown(text string) protocol.MarkupContent {
	return protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}
}

func fenced(lines ...string) string { return "```e2\n" + strings.Join(lines, "\n") + "\n```" }

func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func wordDoc(word *schema.Word) string { return paragraphs(word.Doc, sentence(word.Values())) }

func explainWord(word *schema.Word) string {
	return paragraphs(fenced(word.Usages()...), wordDoc(word))
}

func functionDoc(f *schema.Function) string { return f.Doc + " Gives " + string(f.Result) + "." }

func (c cursor) explainName() (text string, span source.Span) {
	var meanings []string
	for _, use := range c.uses() {
		symbol := use.Symbol
		meanings = append(meanings, paragraphs(fmt.Sprintf("%s `%s`", symbol.Kind, symbol.Name), symbol.Detail, commentAbove(symbol.Definition)))
		span = use.Span
	}
	return strings.Join(slices.Compact(meanings), "\n\n---\n\n"), span
}

// explainColumn answers on a heading in a table of unit types.
func (c cursor) explainColumn() (string, source.Span) {
	for n := range statements(c.body()) {
		if n.Word.Block != schema.TypeTable || len(n.Rows) == 0 || !c.touches(n.Rows[0]) {
			continue
		}
		for _, cell := range (table.Cell{Span: n.Rows[0], Text: n.Rows[0].Source()}).Split("|") {
			if column, found := schema.Unit.Column(table.Key(cell.Text)); found && c.touches(cell.Span) {
				return explainWord(column.Word()), cell.Span
			}
		}
	}
	return "", source.Span{}
}

// explainTiming answers on a turn, a time or a duration, and on the word that they follow.
func (c cursor) explainTiming() (string, source.Span) {
	asks, usage, span := c.touches, "", source.Span{}
	if n := c.statement(); n != nil && c.touches(n.Head) && n.First() != nil {
		written := n.First().Span
		asks = func(at source.Span) bool { return c.holds(at) && written.Start <= at.Start && at.End <= written.End }
		usage, span = explainWord(n.Word), n.Head
	}
	var lines []string
	seen, first := map[string]bool{}, ""
	for _, timing := range c.index.Timings {
		if !asks(timing.Span) || seen[timing.Text] {
			continue
		}
		seen[timing.Text], first, span = true, cmp.Or(first, timing.Scenario), cmp.Or(span, timing.Span)
		if timing.Scenario != first {
			timing.Text += ", in `" + timing.Scenario + "`"
		}
		lines = append(lines, timing.Text)
	}
	if lines == nil {
		return "", span
	}
	return paragraphs(append(lines, usage)...), span
}

// commentAbove gives what the author wrote about a declaration that starts its line.
func commentAbove(name source.Span) string {
	line := name.Line()
	if len(strings.Fields(name.File.Text[name.File.Line(line).Start:name.Start])) != 1 {
		return ""
	}
	var lines []string
	for line--; line > 0; line-- {
		text, isComment := strings.CutPrefix(strings.TrimSpace(name.File.Line(line).Source()), "#")
		if !isComment {
			break
		}
		if text = strings.TrimSpace(text); !strings.HasPrefix(text, "allow:") {
			lines = append(lines, text)
		}
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n")
}

// titleOf takes the title from the start of a unit type's or a terrain's detail.
func titleOf(symbol *index.Symbol) string {
	if end := strings.LastIndex(symbol.Detail, ": "); end >= 0 {
		return symbol.Detail[:end]
	}
	return cmp.Or(symbol.Detail, symbol.Name)
}

// glyph is a character of a grid. That of a network, and an unknown one, has no terrain.
type glyph struct {
	span    source.Span
	at      scenario.Location
	terrain *index.Symbol
}

func (c cursor) glyph() (glyph, bool) {
	for _, grid := range c.index.Grids {
		y := slices.IndexFunc(grid.Rows, c.touches)
		if y < 0 {
			continue
		}
		x := 0
		for offset, character := range build.Glyphs(grid.Rows[y]) {
			if span := grid.Rows[y].Part(offset, offset+utf8.RuneLen(character)); span.Start == c.at {
				return glyph{span, scenario.At(x, y), grid.Legend[character]}, true
			}
			x++
		}
	}
	return glyph{}, false
}

func (c cursor) explainGlyph() (string, source.Span) {
	g, found := c.glyph()
	switch {
	case !found:
		return "", g.span
	case g.terrain != nil:
		return fmt.Sprintf("**%v**: %s", g.at, titleOf(g.terrain)), g.span
	}
	return c.explainLocation(g.at), g.span
}

func (c cursor) explainLocation(at scenario.Location) string {
	text, ground := fmt.Sprintf("**%v**", at), c.scope().Ground
	if ground == nil {
		return text
	}
	if !ground.Contains(at) {
		return fmt.Sprintf("%s is off the map, which is %d×%d", text, ground.Width, ground.Height)
	}
	text += ": " + ground.TerrainAt(at).Title
	for i, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		if ground.NetworksAt(at)&network != 0 {
			text += ", " + networks[i]
		}
	}
	for next := range ground.Neighbours(at) {
		for kind := range (ground.EdgeBetween(next, at) | ground.EdgeBetween(at, next)).Kinds() {
			text += fmt.Sprintf(", %s toward %v", ground.EdgeKinds[kind].Name, next)
		}
	}
	for _, place := range ground.Places {
		if place.At == at {
			text += ", at `" + place.Name + "`"
		}
	}
	for _, region := range ground.Regions {
		if region.Areas.Contains(at) {
			text += ", in `" + region.Name + "`"
		}
	}
	return text
}

func (c cursor) explainStatement() (text string, span source.Span) {
	n := c.statement()
	if n == nil {
		return "", span
	}
	if c.touches(n.Head) {
		return explainWord(n.Word), n.Head
	}
	for arg, value := range n.Arguments() {
		visitExpr(value, func(e *syntax.Expr) {
			if !c.touches(e.Span) {
				return
			}
			if f, name := functionIn(arg, e); f != nil && c.touches(name) {
				text, span = paragraphs(fenced(f.Usage()), functionDoc(f)), name
			} else if at, is := locationIn(arg, e); is {
				text, span = c.explainLocation(at), e.Span
			} else if arg.Kind == schema.Choice || arg.Kind == schema.Whole || arg.Kind == schema.Decimal {
				text, span = explainWord(n.Word), e.Span
			}
		})
	}
	return text, span
}

// functionIn gives the function that a part of an argument calls, or nil, and the span of its name.
func functionIn(arg *schema.Arg, e *syntax.Expr) (*schema.Function, source.Span) {
	if arg.Kind != schema.Condition || e.Kind != syntax.Call && e.Kind != syntax.Word {
		return nil, e.Span
	}
	name, _, _ := strings.Cut(e.Span.Source(), "(")
	return schema.FunctionNamed(e.Text), e.Span.Part(0, len(name))
}

// isOnMap tells the arguments that are a location or an area. A sheet's cell only looks like one.
func isOnMap(arg *schema.Arg) bool {
	return arg.Kind == schema.Location && arg.Name != "CELL" || arg.Kind == schema.Area || arg.Kind == schema.Border || arg.Name == "TARGET"
}

func locationIn(arg *schema.Arg, e *syntax.Expr) (scenario.Location, bool) {
	at, is := scenario.ParseLocation(e.Text)
	return at, is && e.Kind == syntax.Word && (isOnMap(arg) || arg.Kind == schema.Condition)
}
