package decompile

import (
	"maps"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// typeWriter works out which of a unit type's settings must be written, given those that its ancestors write.
type typeWriter struct {
	*scenario.UnitType
	spelled  stated
	abstract bool
	// immobile marks an abstract type whose speed of 0 is given, rather than left to its heirs.
	immobile bool
	// dormant is what a type without fuel says of it for its heirs.
	dormant scenario.Fuel
	// written holds the values that the type and its ancestors write, by a path such as "fire.cost".
	written map[string]string
	text    string
}

func (w *writer) unitTypes(t *scenario.Technology) {
	all := slices.Concat(t.Bases, t.Types)
	writers := make(map[string]*typeWriter, len(all))
	for i := range all {
		writers[all[i].Name] = &typeWriter{UnitType: &all[i], spelled: t.Stated, abstract: i < len(t.Bases)}
	}
	for _, heir := range t.Types {
		if heir.Speed == 0 {
			markImmobile(writers, heir.Name)
		}
	}
	for i := range all {
		passFuelUp(writers, writers[all[i].Name])
	}
	var settle func(u *typeWriter)
	settle = func(u *typeWriter) {
		if u.written != nil {
			return
		}
		u.written = map[string]string{}
		if parent := writers[u.Parent]; parent != nil {
			settle(parent)
			maps.Copy(u.written, parent.written)
		}
		u.text = w.unitType(t, u)
	}
	for i := range all {
		settle(writers[all[i].Name])
		w.line(writers[all[i].Name].text)
	}
}

// markImmobile gives a type's speed of 0 to its first ancestor, if the technology shows that no later one stated it.
func markImmobile(writers map[string]*typeWriter, heir string) {
	for u := writers[heir]; u != nil && len(u.spelled) > 0 && !u.spelled.has("unit", u.Name, "speed"); u = writers[u.Parent] {
		u.immobile = u.Parent == ""
	}
}

func (w *writer) unitType(tech *scenario.Technology, u *typeWriter) string {
	icon := func(path, name string) string {
		if name == "" {
			return ""
		}
		return u.setting(path, w.name(name), "")
	}
	statements := []string{
		u.abstractness(), icon("icon", u.Icon), u.abbrev(w.Abbrev(u.Title)), u.plain("class", u.Class.String()),
		u.plain("speed", whole(u.Speed)), u.plain("strength", whole(u.Strength)), u.plain("kill_level", whole(u.KillLevel)),
		u.setting("morale_break", whole(u.MoraleBreak), whole(u.KillLevel)),
		u.flag("zoc", u.Zone), u.flag("supplies", u.Supplies), u.flag("entrench", u.Entrench),
	}
	if t := u.Transit; t != nil {
		gained := u.setting("transit", "yes", "") != ""
		block := braced(
			u.setting("transit.speed", whole(t.Speed), whole(u.Speed)), u.setting("transit.class", t.Class.String(), u.Class.String()),
			icon("transit.icon", t.Icon),
		)
		statements = append(statements, when(gained || block != "", "transit", block))
	}
	if f := u.Fire; f != nil {
		block := braced(
			u.plain("fire.kind", w.name(f.Kind)), u.plain("fire.strength", whole(f.Strength)), u.plain("fire.range", f.Range.String()),
			u.plain("fire.accuracy", whole(f.Accuracy)), u.setting("fire.cost", f.Cost.String(), whole(u.Speed)),
			u.plain("fire.depletion", whole(f.Depletion)),
		)
		if block == "" && u.written["fire"] == "" {
			block = "{}"
		}
		u.written["fire"], statements = "yes", append(statements, when(block != "", "fire", block))
	}
	statements = append(append(statements, w.unitMechanisms(u)...), w.unitSounds(tech, u))
	head := phrase("unit", w.titled(u.Name, u.Title), when(u.Parent != "", "extends", u.Parent))
	if len(present(statements)) == 0 {
		return head
	}
	return enclosed(head, statements...)
}

// setting gives a statement, or nothing if the type has the value anyway: by inheritance, or else by default.
func (u *typeWriter) setting(path, value, byDefault string) string {
	anyway, inherited := u.written[path]
	if !inherited {
		anyway = byDefault
	}
	if value == anyway && !u.spelled.has("unit", u.Name, path) {
		return ""
	}
	u.written[path] = value
	return phrase(path[strings.IndexByte(path, '.')+1:], value)
}

// plain is for a setting whose default, if it has one, is the schema's.
func (u *typeWriter) plain(path, value string) string {
	outer, inner, nested := strings.Cut(path, ".")
	word := schema.Unit.Word(outer)
	if nested {
		word = word.Block.Word(inner)
	}
	if word.Required && u.abstract && !(u.immobile && path == "speed") {
		return u.setting(path, value, "0") // what it leaves to its heirs
	}
	return u.setting(path, value, word.Default)
}

func (u *typeWriter) flag(word string, on bool) string {
	if on {
		return strings.TrimSuffix(u.plain(word, "yes"), " yes")
	}
	return u.plain(word, "no")
}

// abstractness is never inherited.
func (u *typeWriter) abstractness() string {
	return when(u.abstract || u.spelled.has("unit", u.Name, "abstract"), "abstract", when(!u.abstract, "no"))
}

// abbrev minds that an empty one undoes what is inherited.
func (u *typeWriter) abbrev(byDefault string) string {
	if u.spelled.has("unit", u.Name, "default_abbrev") || u.Abbrev == "" && u.written["abbrev"] != "" {
		delete(u.written, "abbrev")
		return `abbrev ""`
	}
	return u.setting("abbrev", quote(u.Abbrev), quote(byDefault))
}
