package build

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// library makes each of its icons when that is first wanted: a scenario uses few of the standard ones.
type library struct {
	name    string
	names   nameSet
	entries []*iconEntry
	// unread are the eras whose icons are not yet among the entries of the standard library.
	unread []era
}

type iconEntry struct {
	declaration
	// sheet is nil for an icon that is painted or borrowed.
	sheet       *sheet
	icon        iconlib.Icon
	tried, made bool
}

// library gives a library with all its entries.
func (c *compiler) library(d *declaration) *library {
	l := c.openLibrary(d)
	for len(l.unread) > 0 {
		c.readEra(l, 0)
	}
	return l
}

func (c *compiler) openLibrary(d *declaration) *library {
	if l := c.libraries[d.node]; l != nil {
		return l
	}
	body := d.node.Body
	l := &library{name: d.name, names: nameSet{what: "icon", lossy: body.MayHide("icon") || d.node.Broken}}
	for _, n := range body.Nodes {
		if n.Word.Name == "icon" {
			c.addIcon(l, n, nil)
			continue
		}
		cut := c.openSheet(n)
		l.names.lossy = l.names.lossy || n.Body.MayHide("icon")
		for icon := range n.Body.All("icon") {
			c.addIcon(l, icon, cut)
		}
	}
	if d.file.prelude {
		l.unread = slices.Clone(eras())
	}
	c.libraries[d.node] = l
	return l
}

func (c *compiler) addIcon(l *library, n *schema.Node, from *sheet) {
	name := n.First()
	switch {
	case name == nil:
	case l.names.has(name.Text):
		schema.Redeclared(c.diags, "icon", name, l.entries[l.names.index[name.Text]].node.First())
	case len(l.entries) == iconlib.MaxIcons:
		if !l.names.lossy {
			c.diags.Errorf(name.Span, diag.Limit, "a library holds at most %d icons", iconlib.MaxIcons)
		}
		l.names.lossy = true
	default:
		d := declaration{kind: "icon", name: l.name + "." + name.Text, node: n}
		d.symbol = c.index.Define(index.Icon, d.name, name.Span)
		l.names.add(name.Text, d.symbol)
		l.entries = append(l.entries, &iconEntry{declaration: d, sheet: from})
	}
}

func (l *library) whole(c *compiler) *iconlib.Library {
	whole := &iconlib.Library{Name: l.name}
	for _, entry := range l.entries {
		if icon, made := c.icon(entry); made {
			whole.Icons = append(whole.Icons, icon)
		}
	}
	return whole
}

// qualifiedIcon gives the icon that LIBRARY.NAME stands for.
func (c *compiler) qualifiedIcon(written *syntax.Expr) (iconlib.Icon, bool) {
	var known []string
	lossy := c.mayMissDeclarations(written.Span)
	for _, d := range c.visible("icons", written.Span) {
		l := c.openLibrary(d)
		if name, inside := strings.CutPrefix(written.Text, l.name+"."); inside && c.hasIcon(l, name) {
			c.indexIcon(written, d, l.entries[l.names.index[name]])
			return c.borrow(l.entries[l.names.index[name]], written)
		} else if inside {
			lossy = lossy || l.names.lossy
		}
	}
	if icon, found := c.carriedIcon(written); found {
		return icon, true
	}
	for _, d := range c.visible("icons", written.Span) {
		for _, entry := range c.library(d).entries {
			known = append(known, entry.name)
		}
	}
	if lossy {
		c.diags.Fail()
		return iconlib.Icon{}, false
	}
	d := c.diags.Errorf(written.Span, diag.UnknownName, "there is no icon %s", diag.Quote(written.Text))
	if i := slices.IndexFunc(known, func(name string) bool { return strings.HasSuffix(name, "."+written.Text) }); i >= 0 {
		d.Helpf("did you mean %s?", diag.Quote(known[i]))
	}
	c.diags.Suggest(d, written.Text, known)
	return iconlib.Icon{}, false
}

func (c *compiler) borrow(entry *iconEntry, written *syntax.Expr) (iconlib.Icon, bool) {
	if !c.mayBuild(&entry.declaration, written) {
		return iconlib.Icon{}, false
	}
	return c.icon(entry)
}

func (c *compiler) icon(entry *iconEntry) (iconlib.Icon, bool) {
	if entry.tried {
		return entry.icon, entry.made
	}
	defer c.enter(&entry.declaration)()
	n := entry.node
	switch from := n.Arg("SOURCE"); {
	case n.Broken:
	case entry.sheet != nil:
		entry.icon, entry.made = c.cutIcon(entry.sheet, n)
	case from == nil:
		entry.icon, entry.made = c.paintIcon(n)
	case n.HasBlock || from.Kind != syntax.String && n.Arg("ICON") != nil:
		c.diags.Errorf(n.Span, diag.Arguments, "an icon from another library is taken as it is").
			Helpf(`write icon NAME from LIBRARY.NAME, or icon NAME from "other.ICL" NAME`)
	case from.Kind == syntax.String:
		entry.icon, entry.made = c.iconFromFile(n)
	default:
		entry.icon, entry.made = c.qualifiedIcon(from)
	}
	entry.icon.Name, entry.tried = n.First().Text, true
	return entry.icon, entry.made
}

func (c *compiler) iconFromFile(n *schema.Node) (iconlib.Icon, bool) {
	written, name := n.Arg("SOURCE"), n.Arg("ICON")
	if name == nil {
		name = n.First()
	}
	data, ok := c.read(written, maxPictureSize)
	if !ok {
		return iconlib.Icon{}, false
	}
	stored, err := scenario.DecodeIcons(data)
	if err != nil {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s cannot be read: %v", diag.Quote(written.Path()), err)
		return iconlib.Icon{}, false
	}
	names := nameSet{what: "icon"}
	for _, icon := range stored.Icons {
		names.add(icon.Name, nil)
	}
	if i, found := c.lookUp(&names, name); found {
		return stored.Icons[i], true
	}
	return iconlib.Icon{}, false
}

// maxPaintedSide is far more than an icon can show.
const maxPaintedSide = 1000

func (c *compiler) paintIcon(n *schema.Node) (iconlib.Icon, bool) {
	errors, legend := c.diags.Errors, n.Body.Inner("colors")
	inks, lossy := map[rune]color.Color{'.': color.Transparent}, legend.Lossy || n.Body.Lossy
	for _, entry := range legend.Nodes {
		character, ok := c.glyph(entry.Arg("c"))
		if character == '.' {
			c.diags.Errorf(entry.Head, diag.ReservedName, `"." is always transparent`)
		}
		inks[character], _ = c.color(entry.Arg("COLOR"))
		lossy = lossy || !ok
	}
	width, _ := c.measure(n, maxPaintedSide, "pixel")
	if width == 0 {
		return iconlib.Icon{}, false
	}
	art := image.NewNRGBA(image.Rect(0, 0, width, len(n.Rows)))
	for y, row := range n.Rows {
		x := 0
		for offset, character := range glyphsOf(row) {
			if _, known := inks[character]; !known {
				if inks[character] = color.Transparent; !lossy {
					c.diags.Errorf(row.Part(offset, offset+utf8.RuneLen(character)), diag.UnknownGlyph, "%q has no colour", string(character)).
						Helpf(`add %q "#rrggbb" to colors`, string(character))
				}
			}
			art.Set(x, y, inks[character])
			x++
		}
	}
	if c.diags.Errors == errors {
		lint.Transparency(art, n.First().Span, `paint its background with "."`, c.diags)
	}
	return iconlib.NewIcon("", art, nil, nil), c.diags.Errors == errors
}
