package engine

import (
	"fmt"
	"maps"
	"slices"

	"e2/engine/scenario"
)

// pairing matches things from before an edit with those after it, each at most once.
type pairing[T any] struct {
	old, edited []T
	// to gives the new index for each old one, or Nobody.
	to    []int
	taken []bool
}

func newPairing[T any](old, edited []T) *pairing[T] {
	return &pairing[T]{old, edited, slices.Repeat([]int{scenario.Nobody}, len(old)), make([]bool, len(edited))}
}

// by pairs, in order, those things left over that have the same key. An empty key pairs with none.
func (p *pairing[T]) by(keyOf func(T) string) {
	free := map[string][]int{}
	for i, thing := range p.edited {
		if !p.taken[i] {
			key := keyOf(thing)
			free[key] = append(free[key], i)
		}
	}
	delete(free, "")
	for i, thing := range p.old {
		if p.to[i] != scenario.Nobody {
			continue
		}
		if key := keyOf(thing); len(free[key]) > 0 {
			p.to[i], p.taken[free[key][0]], free[key] = free[key][0], true, free[key][1:]
		}
	}
}

// matchNames gives the new index for each old name, or Nobody. A name that is gone counts as renamed if a new one
// stands in its position, or if these are the only two left over.
func matchNames[T any](old, edited []T, nameOf func(T) string) []int {
	p := newPairing(old, edited)
	p.by(nameOf)
	gone, fresh := slices.Index(p.to, scenario.Nobody), slices.Index(p.taken, false)
	if gone >= 0 && fresh >= 0 && !slices.Contains(p.to[gone+1:], scenario.Nobody) && !slices.Contains(p.taken[fresh+1:], false) {
		p.to[gone] = fresh
		return p.to
	}
	for i := range min(len(old), len(edited)) {
		if p.to[i] == scenario.Nobody && !p.taken[i] {
			p.to[i] = i
		}
	}
	return p.to
}

// renamed is a kind of constant and a name, as conditions hold them.
type renamed struct{ kind, name string }

// match pairs the sides, forces and unit types of the two scenarios, and notes each rename.
func (r *reloader) match(edited *scenario.Scenario) {
	old := r.old.scenario
	r.matchParties(old, edited)
	r.types = matchNoting(r, scenario.TypeConstant, old.Technology.Types, edited.Technology.Types, func(t scenario.UnitType) string { return t.Name })
}

func (r *reloader) matchParties(old, edited *scenario.Scenario) {
	r.sides = matchNoting(r, scenario.SideConstant, old.Sides, edited.Sides, func(s scenario.Side) string { return s.Name })
	r.forces = matchNoting(r, scenario.ForceConstant, old.Forces, edited.Forces, func(f scenario.Force) string { return f.Name })
}

func matchNoting[T any](r *reloader, kind string, old, edited []T, nameOf func(T) string) []int {
	matches := matchNames(old, edited, nameOf)
	for i, match := range matches {
		if match != scenario.Nobody {
			r.noteRename(kind, kind, nameOf(old[i]), nameOf(edited[match]))
		}
	}
	return matches
}

func (r *reloader) noteRename(kind, noun, before, after string) {
	if before == after {
		return
	}
	r.renames[renamed{kind, before}] = after
	if kind != scenario.ForceConstant || r.renames[renamed{scenario.SideConstant, before}] != after {
		r.notice("The %s %q is taken to be renamed %q.", noun, before, after)
	}
}

// carrySetup fixes each option as it has been played, so that a new default cannot turn it in the middle of a game.
// A choice once made is never changed, since the earlier chapters of the log replay with it.
func (r *reloader) carrySetup(edited *scenario.Scenario) Setup {
	setup, played := r.old.setup, r.old.scenario.Options
	choices := map[string]bool{}
	matches := matchNoting(r, scenario.OptionConstant, played, edited.Options, func(o scenario.Option) string { return o.Name })
	for i, match := range matches {
		if choices[played[i].Name] = played[i].On; match == scenario.Nobody {
			continue
		}
		option := edited.Options[match]
		if choices[option.Name] = played[i].On; option.On != played[i].On && option.On != r.old.Source().Options[i].On {
			r.notice("The option %q stays as it was chosen; its new default shows in a new game.", option.Name)
		}
	}
	maps.Copy(choices, setup.Options)
	setup.Options, setup.Handicaps, setup.Industry = choices, carryChoices(r, setup.Handicaps), carryChoices(r, setup.Industry)
	return setup
}

// matchRecruits finds each unit's new entry in the roster: by its identity, or else as the new unit that has taken
// its type, force, place and time.
func (r *reloader) matchRecruits() {
	old, edited := slices.Clone(r.old.script.roster), r.s.Roster()
	for i := range old {
		old[i].Type, old[i].Force = r.types[old[i].Type], r.forces[old[i].Force]
	}
	p := newPairing(old, edited)
	p.by(func(u scenario.Recruit) string { return fmt.Sprint(u.ID) })
	for i := range edited {
		p.taken[i] = p.taken[i] || r.old.byID[edited[i].ID] != nil // it is in the game from an earlier edit
	}
	p.by(func(u scenario.Recruit) string { return fmt.Sprint(u.Type, u.Force, u.At, u.Turn, u.By == nil) })

	named, formed, wasFormed := givenNames(r.s), map[string]bool{}, r.old.script.formed
	r.entries = make(map[scenario.UnitID]entry, len(edited))
	for i := range edited {
		r.entries[edited[i].ID] = entry{before: &edited[i], after: &edited[i]}
		for _, formation := range edited[i].Formations {
			formed[formation] = true
		}
	}
	for i, match := range p.to {
		if match == scenario.Nobody {
			continue
		}
		before, after := &r.old.script.roster[i], &edited[match]
		r.entries[before.ID] = entry{before, after, before.ID != after.ID && named[after.Name]}
		if r.entries[before.ID].renamed {
			r.noteRename(scenario.UnitConstant, "unit", before.Name, after.Name)
			r.renames[renamed{scenario.TroopsConstant, before.Name}] = after.Name
		}
		for depth, was := range before.Formations {
			if len(after.Formations) == len(before.Formations) && !formed[was] && wasFormed[after.Formations[depth]] == nil {
				r.noteRename(scenario.TroopsConstant, "formation", was, after.Formations[depth])
			}
		}
	}
}

// entry is a unit in the roster before and after an edit.
type entry struct {
	before, after *scenario.Recruit
	// renamed is set for a new name from the author. One that the roster made up never replaces the name in play.
	renamed bool
}

func givenNames(s *scenario.Scenario) map[string]bool {
	names := map[string]bool{}
	for i := range s.Units {
		names[s.Units[i].Name] = true
	}
	for action := range s.Actions() {
		for i := range action.Units {
			names[action.Units[i].Name] = true
		}
	}
	return names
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

func (r *reloader) renameWho(who scenario.Who) scenario.Who {
	who.Name = r.rename(scenario.Expr{Op: who.Kind, Name: who.Name}).Name
	return who
}
