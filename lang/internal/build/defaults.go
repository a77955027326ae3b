package build

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"e2/engine/scenario"
	"e2/lang/internal/decompile"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/stdlib"
)

var defaults struct {
	sync.Once
	decompile.Defaults
}

// Defaults tells the decompiler what source need not say. It is not to be changed.
func Defaults() *decompile.Defaults {
	defaults.Do(func() { defaults.Defaults = newCompiler(nil, new(diag.List), Options{}).defaults() })
	return &defaults.Defaults
}

func (c *compiler) defaults() decompile.Defaults {
	c.loadPrelude()
	c.buildTerrains()
	known := decompile.Defaults{
		Terrains: c.terrains, Weather: map[string]scenario.Weather{}, ColorNames: map[scenario.Color]string{}, PlainColors: plainColors,
		Title: func(name string) string { return titleOf(nil, name) }, Abbrev: abbreviate, NextColor: unusedColor, Sounds: c.standardSounds(),
	}
	known.PlainEdge = plainEdge
	for _, d := range c.ordered["edge"] {
		known.EdgeKinds = append(known.EdgeKinds, c.edgeKind(d).EdgeKind)
	}
	for _, d := range c.ordered["weather"] {
		known.Weather[d.name] = *weatherOver(d, schema.Body{Block: schema.Weather}, nil)
	}
	for _, d := range c.ordered["icons"] {
		for _, icon := range c.library(d).whole(c).Icons {
			icon.Name = d.name + "." + icon.Name
			known.Icons = append(known.Icons, icon)
		}
	}
	for _, color := range slices.Backward(colors) {
		known.ColorNames[color.value] = color.name
	}
	return known
}

// StandardTechnologies builds each technology that `import "std/NAME"` declares as NAME.
func StandardTechnologies() (all []*scenario.Technology) {
	files, _ := fs.Glob(stdlib.Files, "*.e2")
	for _, file := range files {
		if slices.Contains(stdlib.Prelude(), file) {
			continue
		}
		c := newCompiler(nil, new(diag.List), Options{})
		c.loadPrelude()
		c.loadStandard(file)
		c.buildTerrains()
		if d := c.declared["technology"][strings.TrimSuffix(file, ".e2")]; d != nil {
			all = append(all, c.declaredTechnology(d).Technology)
		}
	}
	return all
}
