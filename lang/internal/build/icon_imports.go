package build

import (
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// copyIcons adds the icons that a `from` names, or all of its source, but for those that the library declares or removes.
func (c *compiler) copyIcons(l *library, n *schema.Node, unwanted map[string]bool) {
	source := c.sourceLibrary(n.Arg("LIBRARY"))
	if source == nil || n.Broken {
		l.names.lossy = true
		return
	}
	l.names.lossy = l.names.lossy || source.names.lossy
	chosen := source.entries
	if names := n.Repeated(); len(names) > 0 {
		chosen = nil
		for _, name := range names {
			if i, found := c.lookUp(&source.names, name); found {
				chosen = append(chosen, source.entries[i])
			} else {
				l.names.lossy = true
			}
		}
	}
	for _, original := range chosen {
		if _, skipped := unwanted[original.short]; skipped {
			unwanted[original.short] = true
			continue
		}
		if l.names.has(original.short) {
			c.diags.Errorf(n.Span, diag.Duplicate, "this brings a second icon called %s", diag.Quote(original.short)).
				Helpf("say which is meant with icon %s from %s", original.short, original.name)
			continue
		}
		c.addEntry(l, &iconEntry{declaration: declaration{node: n}, short: original.short, original: original}, n.Arg("LIBRARY"))
	}
}

// sourceLibrary gives a library by its name, or from an .ICL by its path; nil after a mistake.
func (c *compiler) sourceLibrary(written *syntax.Expr) *library {
	if written == nil {
		return nil
	}
	if written.Kind != syntax.String {
		if d := c.dependency("icons", written); d != nil {
			return c.library(d)
		}
		return nil
	}
	data, ok := c.read(written, maxPictureSize)
	if !ok {
		return nil
	}
	stored, err := scenario.DecodeIcons(data)
	if err != nil {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s cannot be read: %v", diag.Quote(written.Path()), err)
		return nil
	}
	l := &library{name: stored.Name, names: nameSet{what: "icon"}}
	for _, icon := range stored.Icons {
		l.names.add(icon.Name, nil)
		l.entries = append(l.entries, &iconEntry{
			declaration: declaration{name: diag.Quote(written.Path()) + " " + icon.Name}, short: icon.Name, icon: icon, tried: true, made: true,
		})
	}
	return l
}

func (c *compiler) iconFromFile(n *schema.Node) (iconlib.Icon, bool) {
	name := n.Arg("ICON")
	if name == nil {
		name = n.First()
	}
	if source := c.sourceLibrary(n.Arg("SOURCE")); source != nil {
		if i, found := c.lookUp(&source.names, name); found {
			return source.entries[i].icon, true
		}
	}
	return iconlib.Icon{}, false
}

// unwantedIcons holds the names that no `from` is to bring. Each turns true when one would have.
func unwantedIcons(body schema.Body) map[string]bool {
	unwanted := map[string]bool{}
	for _, n := range body.Nodes {
		switch n.Word.Name {
		case "remove":
			for _, name := range n.Repeated() {
				unwanted[name.Text] = false
			}
		case "icon":
			unwanted[n.Text("NAME")] = false
		case "sheet":
			for icon := range n.Body.All("icon") {
				unwanted[icon.Text("NAME")] = false
			}
		}
	}
	return unwanted
}

func (c *compiler) checkRemovedIcons(l *library, body schema.Body, unwanted map[string]bool) {
	for n := range body.All("remove") {
		for _, name := range n.Repeated() {
			if !unwanted[name.Text] && !l.names.lossy {
				d := c.diags.Errorf(name.Span, diag.UnknownName, "no `from` of this library brings an icon %s", diag.Quote(name.Text))
				c.diags.DidYouMean(d, name.Text, slices.DeleteFunc(slices.Clone(l.names.names), func(own string) bool { return own == name.Text }))
			}
		}
	}
}

func (c *compiler) addEntry(l *library, entry *iconEntry, written *syntax.Expr) {
	if len(l.entries) == iconlib.MaxIcons {
		if !l.names.lossy {
			c.diags.Errorf(written.Span, diag.Limit, "a library holds at most %d icons", iconlib.MaxIcons)
		}
		l.names.lossy = true
		return
	}
	entry.kind, entry.name = "icon", l.name+"."+entry.short
	if entry.original == nil {
		entry.symbol = c.index.Define(index.Icon, entry.name, written.Span)
	} else {
		// The name is the original's, and is renamed with it.
		entry.symbol = entry.original.symbol
	}
	l.names.add(entry.short, entry.symbol)
	l.entries = append(l.entries, entry)
}

// iconOrigins says how the author's source made each of its icons, by LIBRARY.NAME.
func (c *compiler) iconOrigins() map[string]string {
	origins := map[string]string{}
	for _, d := range c.authored("icons") {
		for _, entry := range c.library(d).entries {
			if d.file.built == nil {
				origins[entry.name] = entry.origin()
			}
		}
	}
	return origins
}

func (e *iconEntry) origin() string {
	n := e.node
	switch {
	case e.original != nil:
		return "from " + e.original.name
	case e.sheet == nil && n.Arg("SOURCE") == nil:
		return "painted"
	case e.sheet == nil:
		return strings.TrimSpace("from " + n.Arg("SOURCE").Span.Source() + " " + n.Text("ICON"))
	case n.Arg("CELL") != nil:
		return e.sheet.path + " " + n.Arg("CELL").Span.Source()
	}
	area := clipArea(n.Body.Last("clip"))
	return fmt.Sprintf("%s clip %d %d %d %d", e.sheet.path, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
}

// ownSymbols leaves out the icons that a `from` copies, whose names are declared elsewhere.
func (l *library) ownSymbols() (symbols []*index.Symbol) {
	for _, entry := range l.entries {
		if entry.original == nil {
			symbols = append(symbols, entry.symbol)
		}
	}
	return symbols
}
