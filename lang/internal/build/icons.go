package build

import (
	"slices"
	"strings"

	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// library makes each of its icons when that is first wanted: a scenario uses few of the standard ones.
type library struct {
	name    string
	credits iconlib.Credits
	names   nameSet
	entries []*iconEntry
	// unread are the eras whose icons are not yet among the entries of the standard library.
	unread []era
}

type iconEntry struct {
	declaration
	// short is the name without its library.
	short string
	// original is set for an icon that a `from` statement copies.
	original *iconEntry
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
	defer c.enter(d)()
	body, unwanted := d.node.Body, unwantedIcons(d.node.Body)
	l := &library{name: d.name, credits: creditsOf(body), names: nameSet{what: "icon", lossy: body.MayHide("icon") || body.MayHide("from") || d.node.Broken}}
	for _, n := range body.Nodes {
		switch n.Word.Name {
		case "icon":
			c.addIcon(l, n, nil)
		case "from":
			c.copyIcons(l, n, unwanted)
		case "sheet":
			cut := c.openSheet(n, iconlib.Large.Size(), iconlib.Key{})
			l.names.lossy = l.names.lossy || n.Body.MayHide("icon")
			for icon := range n.Body.All("icon") {
				c.addIcon(l, icon, cut)
			}
		}
	}
	if d.file.prelude {
		l.unread = slices.Clone(eras())
	}
	c.checkRemovedIcons(l, body, unwanted)
	c.libraries[d.node] = l
	return l
}

func (c *compiler) addIcon(l *library, n *schema.Node, from *sheet) {
	name := n.First()
	switch {
	case name == nil:
	case l.names.has(name.Text):
		schema.Redeclared(c.diags, "icon", name, l.entries[l.names.index[name.Text]].node.First())
	default:
		c.addEntry(l, &iconEntry{declaration: declaration{node: n}, short: name.Text, sheet: from}, name)
	}
}

func (l *library) whole(c *compiler) *iconlib.Library {
	whole := &iconlib.Library{Name: l.name, Credits: l.credits}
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
			c.indexQualified(written, d, l.entries[l.names.index[name]].symbol)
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
	case entry.original != nil:
		entry.icon, entry.made = c.borrow(entry.original, n.Arg("LIBRARY"))
	case entry.sheet != nil:
		entry.icon, entry.made = c.cutIcon(entry.sheet, n)
	case from == nil:
		entry.icon, entry.made = c.paintIcon(n)
	case from.Kind != syntax.String && n.Arg("ICON") != nil:
		c.diags.Errorf(n.Span, diag.Arguments, "LIBRARY.NAME names the icon already").
			Helpf(`write icon NAME from LIBRARY.NAME, or icon NAME from "other.ICL" NAME`)
	case from.Kind == syntax.String:
		entry.icon, entry.made = c.iconFromFile(n)
	default:
		entry.icon, entry.made = c.qualifiedIcon(from)
	}
	if entry.made && n.Arg("SOURCE") != nil && n.HasBlock {
		entry.icon, entry.made = c.retouch(entry.icon, n)
	}
	entry.icon.Name, entry.tried = entry.short, true
	return entry.icon, entry.made
}
