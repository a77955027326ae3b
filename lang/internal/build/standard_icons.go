package build

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/stdlib"
)

// era is a file of standard icons. It is parsed only when one of them is named, as most sources use one era or none.
type era struct{ path, text string }

var eras = sync.OnceValue(func() (all []era) {
	paths, _ := fs.Glob(stdlib.Eras, "*/*.e2")
	for _, path := range paths {
		data, _ := fs.ReadFile(stdlib.Eras, path)
		all = append(all, era{stdPrefix + path, string(data)})
	}
	return all
})

// hasIcon tells whether a library has an icon, and reads the era that holds it if need be.
func (c *compiler) hasIcon(l *library, name string) bool {
	if !l.names.has(name) {
		if i := slices.IndexFunc(l.unread, func(e era) bool { return strings.Contains(e.text, "icon "+name+" {") }); i >= 0 {
			c.readEra(l, i)
		}
	}
	return l.names.has(name)
}

// readEra adds an era's icons to the standard library. The era's own name is not declared, so it stays free for authors.
func (c *compiler) readEra(l *library, i int) {
	f := &file{text: source.NewFile(l.unread[i].path, []byte(l.unread[i].text)), standard: true}
	f.body = schema.Bind(schema.File, syntax.Parse(f.text, c.diags), c.diags)
	c.files, c.byText[f.text], l.unread = append(c.files, f), f, slices.Delete(l.unread, i, i+1)
	for icons := range f.body.All("icons") {
		for n := range icons.Body.All("icon") {
			c.addIcon(l, n, nil)
		}
	}
}
