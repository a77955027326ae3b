// Package gallery gathers the icons of source or of a built file, with where each comes from and what uses it.
package gallery

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strings"

	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang"
)

// Entry is one icon. Its name is LIBRARY.NAME, as source would write it.
type Entry struct {
	Name   string `json:"name"`
	Origin string `json:"origin"`
	// Drawn and Scaled part the three zooms between them.
	Drawn  []string     `json:"drawn"`
	Scaled []string     `json:"scaled"`
	UsedBy []Use        `json:"used_by"`
	Icon   iconlib.Icon `json:"-"`
}

// Use is a unit type that shows an icon, always or in transit.
type Use struct {
	Technology string `json:"technology"`
	Unit       string `json:"unit"`
	Transit    bool   `json:"transit"`
}

// Of lists the icons of the libraries in their order, and then the others that units use.
func Of(parts project.Parts) []*Entry {
	entries, byName, standard := []*Entry{}, map[string][]*Entry{}, lang.StandardIcons()
	add := func(name string, icon iconlib.Icon) *Entry {
		// Files that do not import each other may give one name to different pictures.
		for _, known := range byName[name] {
			if reflect.DeepEqual(known.Icon.Zooms, icon.Zooms) {
				return known
			}
		}
		icon.Name = name
		e := &Entry{Name: name, Origin: cmp.Or(parts.IconOrigins[name], originOf(icon, standard)), Scaled: []string{}, UsedBy: []Use{}, Icon: icon}
		for zoom, scaled := range icon.Scaled() {
			if word := iconlib.Zoom(zoom).String(); scaled {
				e.Scaled = append(e.Scaled, word)
			} else {
				e.Drawn = append(e.Drawn, word)
			}
		}
		entries, byName[name] = append(entries, e), append(byName[name], e)
		return e
	}
	for _, library := range parts.Libraries {
		for _, icon := range library.Icons {
			add(library.Name+"."+icon.Name, icon)
		}
	}
	for _, t := range technologies(parts) {
		for _, icon := range t.Icons {
			add(icon.Name, icon).noteUses(t)
		}
	}
	return entries
}

func technologies(parts project.Parts) []*scenario.Technology {
	all := slices.Clone(parts.Technologies)
	for _, s := range parts.Scenarios {
		all = append(all, s.Technology)
	}
	return all
}

// originOf is all that can be told without source.
func originOf(icon iconlib.Icon, standard *iconlib.Library) string {
	if strings.HasPrefix(icon.Name, standard.Name+".") {
		return "standard"
	}
	for _, other := range standard.Icons {
		if reflect.DeepEqual(other.Zooms, icon.Zooms) {
			return "from " + standard.Name + "." + other.Name
		}
	}
	return "built"
}

func (e *Entry) noteUses(t *scenario.Technology) {
	note := func(use Use) {
		if !slices.Contains(e.UsedBy, use) {
			e.UsedBy = append(e.UsedBy, use)
		}
	}
	for _, kind := range t.Types {
		if kind.Icon == e.Name {
			note(Use{t.Name, kind.Name, false})
		}
		if kind.Transit != nil && kind.Transit.Icon == e.Name {
			note(Use{t.Name, kind.Name, true})
		}
	}
}

// Matches tells whether the name holds a word, or with its library or without fits a pattern such as "symbol_*".
func (e *Entry) Matches(pattern string) bool {
	pattern, name := strings.ToLower(pattern), strings.ToLower(e.Name)
	if !strings.ContainsAny(pattern, "*?[") {
		return strings.Contains(name, pattern)
	}
	whole, _ := path.Match(pattern, name)
	last, _ := path.Match("*."+pattern, name)
	return whole || last
}

// ForceColors lists the colour of every force of the parts, each once.
func ForceColors(parts project.Parts) (colors []scenario.Color) {
	var forces []scenario.Force
	for _, s := range parts.Scenarios {
		forces = append(forces, s.Forces...)
	}
	for _, t := range parts.Technologies {
		forces = append(forces, t.Forces...)
	}
	for _, force := range forces {
		if !slices.Contains(colors, force.Color) {
			colors = append(colors, force.Color)
		}
	}
	return colors
}
