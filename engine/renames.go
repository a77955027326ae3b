package engine

import (
	"slices"

	"e2/engine/scenario"
)

// matchNames gives the new index for each old name, or Nobody. A name that is gone counts as renamed if a new one
// stands in its position, or if these are the only two left over.
func matchNames[T any](old, edited []T, nameOf func(T) string) []int {
	matches, taken := make([]int, len(old)), make([]bool, len(edited))
	for i, thing := range old {
		if matches[i] = slices.IndexFunc(edited, func(other T) bool { return nameOf(other) == nameOf(thing) }); matches[i] >= 0 {
			taken[matches[i]] = true
		}
	}
	gone, fresh := slices.Index(matches, scenario.Nobody), slices.Index(taken, false)
	if gone >= 0 && fresh >= 0 && !slices.Contains(matches[gone+1:], scenario.Nobody) && !slices.Contains(taken[fresh+1:], false) {
		matches[gone] = fresh
		return matches
	}
	for i := range min(len(old), len(edited)) {
		if matches[i] == scenario.Nobody && !taken[i] {
			matches[i] = i
		}
	}
	return matches
}

// renamed is a kind of constant and a name, as conditions hold them.
type renamed struct{ kind, name string }

// match pairs the sides, forces and unit types of the two scenarios, and notes each rename.
func (r *reloader) match() {
	old, edited := r.old.scenario, r.s
	r.renames = map[renamed]string{}
	r.sides = matchNoting(r, scenario.SideConstant, old.Sides, edited.Sides, func(s scenario.Side) string { return s.Name })
	r.forces = matchNoting(r, scenario.ForceConstant, old.Forces, edited.Forces, func(f scenario.Force) string { return f.Name })
	r.types = matchNoting(r, scenario.TypeConstant, old.Technology.Types, edited.Technology.Types, func(t scenario.UnitType) string { return t.Name })
}

func matchNoting[T any](r *reloader, kind string, old, edited []T, nameOf func(T) string) []int {
	matches := matchNames(old, edited, nameOf)
	for i, match := range matches {
		if before := nameOf(old[i]); match != scenario.Nobody && before != nameOf(edited[match]) {
			r.renames[renamed{kind, before}] = nameOf(edited[match])
			if r.renames[renamed{scenario.SideConstant, before}] != nameOf(edited[match]) || kind == scenario.SideConstant {
				r.notice("The %s %q is taken to be renamed %q.", kind, before, nameOf(edited[match]))
			}
		}
	}
	return matches
}

func (r *reloader) rename(e scenario.Expr) scenario.Expr {
	if name, changed := r.renames[renamed{e.Op, e.Name}]; changed {
		e.Name = name
	}
	e.Args = slices.Clone(e.Args)
	for i := range e.Args {
		e.Args[i] = r.rename(e.Args[i])
	}
	return e
}
