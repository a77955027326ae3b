package build

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// within leads from a larger formation to a smaller one.
const within = " > "

// formation is what is known of one by its name.
type formation struct {
	// hasNamesake tells whether one of its units has the same name.
	hasNamesake bool
	sides       []int
}

// enterFormation gives the grouping inside a formation statement, or nil for one that has been removed.
func (b *battle) enterFormation(n *schema.Node, g grouping) *grouping {
	if name := n.First(); name != nil {
		for part := range strings.SplitSeq(name.Text, within) {
			if !b.joinFormation(&g, strings.TrimSpace(part), name) {
				return nil
			}
		}
	}
	settings := n.Body
	settings.Nodes = slices.DeleteFunc(slices.Clone(settings.Nodes), func(n *schema.Node) bool { return n.Word.Use != schema.Once })
	g.defaults = g.defaults.Then(settings)
	return &g
}

// joinFormation takes a name in any letter case as the first that was spelled so.
func (b *battle) joinFormation(g *grouping, name string, written *syntax.Expr) (kept bool) {
	if name == "" {
		b.diags.Errorf(written.Span, diag.Arguments, "a formation needs a name")
		return true
	}
	if b.spellings[syntax.Fold(name)] == "" {
		b.spellings[syntax.Fold(name)] = name
	}
	if name = b.spellings[syntax.Fold(name)]; !slices.Contains(g.formations, name) {
		g.formations = append(slices.Clip(g.formations), name)
	}
	if b.index != nil && strings.EqualFold(name, written.Text) {
		if b.formationSymbols[name] == nil {
			b.formationSymbols[name] = b.index.Define(index.Formation, name, written.Span)
		}
		b.index.Use(written.Span, b.formationSymbols[name])
	}
	named := func(text string) *syntax.Expr { return &syntax.Expr{Kind: syntax.String, Text: text} }
	return !b.isRemoved(named(name), g.heritage) && !b.isRemoved(named(strings.Join(g.formations, within)), g.heritage)
}

func (b *battle) allUnits() iter.Seq[*scenario.Unit] {
	return func(yield func(*scenario.Unit) bool) {
		lists := [][]scenario.Unit{b.Units}
		for action := range b.Actions() {
			lists = append(lists, action.Units)
		}
		for _, units := range lists {
			for i := range units {
				if !yield(&units[i]) {
					return
				}
			}
		}
	}
}

// settleFormations makes each name stand for one formation. One that is named alone belongs to the larger one that
// it has elsewhere. Those of one name in several larger ones get their whole paths as their names.
func (b *battle) settleFormations() {
	superiors := map[string]map[string]bool{}
	for unit := range b.allUnits() {
		for i, name := range unit.Formations {
			if superiors[name] == nil {
				superiors[name] = map[string]bool{}
			}
			if i > 0 {
				superiors[name][unit.Formations[i-1]] = true
			}
		}
	}
	ways := map[string][]string{}
	for unit := range b.allUnits() {
		for unit.Formations != nil && len(superiors[unit.Formations[0]]) == 1 {
			superior := slices.Collect(maps.Keys(superiors[unit.Formations[0]]))[0]
			if slices.Contains(unit.Formations, superior) {
				break
			}
			unit.Formations = append([]string{superior}, unit.Formations...)
		}
		for i, name := range unit.Formations {
			if path := strings.Join(unit.Formations[:i+1], within); len(ways[name]) < 2 && !slices.Contains(ways[name], path) {
				ways[name] = append(ways[name], path)
			}
		}
	}
	for unit := range b.allUnits() {
		path := unit.Formations
		unit.Formations = slices.Clone(path)
		for i, name := range path {
			if len(ways[name]) > 1 {
				unit.Formations[i], b.paths[name] = strings.Join(path[:i+1], within), ways[name]
			}
		}
		b.noteFormations(unit)
	}
}

func (b *battle) noteFormations(unit *scenario.Unit) {
	for _, name := range unit.Formations {
		f := b.formations[name]
		if f.hasNamesake = f.hasNamesake || name == unit.Name; unit.Force < len(b.Forces) && !slices.Contains(f.sides, b.SideOf(unit.Force)) {
			f.sides = append(f.sides, b.SideOf(unit.Force))
		}
		b.formations[name] = f
	}
}

// reportVagueFormation reports a name that stands for several formations, and tells whether it does.
func (b *battle) reportVagueFormation(name *syntax.Expr) bool {
	f, isFormation := b.formations[name.Text]
	switch paths := b.paths[name.Text]; {
	case len(paths) > 0 && !isFormation && b.unitNames[name.Text] == 0:
		b.diags.Errorf(name.Span, diag.AmbiguousName, "%s is part of more than one formation", diag.Quote(name.Text)).Helpf("write it with its path, such as %s", diag.Quote(paths[0]))
	case len(f.sides) > 1:
		b.diags.Errorf(name.Span, diag.AmbiguousName, "both %s and %s have a formation %s", b.Sides[f.sides[0]].Name, b.Sides[f.sides[1]].Name, diag.Quote(name.Text)).
			Helpf("rename one of them, or put each inside a formation for its army and write the path")
	default:
		return false
	}
	return true
}
