package build

import (
	"maps"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// muster is what is known of a scenario's units and formations by name.
type muster struct {
	// unitNames counts the units of each name, those that a mistake kept out included.
	unitNames map[string]int
	// namesakes holds, for each unit of a name that depends on options, the choice under which it takes part.
	namesakes  map[string][]*scenario.Expr
	formations map[string]formation
	// spellings gives a formation's name by its folded form, and paths some of those that share a name.
	spellings map[string]string
	paths     map[string][]string
	// named is set once the roster's names are among the unitNames.
	named bool
	// unitsLost marks a scenario in which a mistake may have hidden a unit's name.
	unitsLost bool
	// mentions wait to be checked until all units are known.
	mentions                      []mention
	unitSymbols, formationSymbols map[string]*index.Symbol
}

// mention is the name of a unit, or for TroopsType of a unit or a formation.
type mention struct {
	*syntax.Expr
	of schema.Type
}

func newMuster(lossy bool) muster {
	return muster{
		unitNames: map[string]int{}, namesakes: map[string][]*scenario.Expr{}, unitsLost: lossy,
		formations: map[string]formation{}, spellings: map[string]string{}, paths: map[string][]string{},
		unitSymbols: map[string]*index.Symbol{}, formationSymbols: map[string]*index.Symbol{},
	}
}

func (b *battle) mention(name *syntax.Expr, of schema.Type) string {
	if name == nil {
		return ""
	}
	b.mentions = append(b.mentions, mention{name, of})
	return name.Text
}

func (b *battle) who(e *syntax.Expr) scenario.Who {
	if e == nil {
		return scenario.Who{}
	}
	who := b.typed(e, schema.WhoType)
	return scenario.Who{Kind: who.Op, Name: who.Name}
}

// admit tells whether a unit can join the roster. One that cannot is still known by name.
func (b *battle) admit(unit scenario.Unit, around *scenario.Expr, resolved bool) bool {
	if !resolved {
		b.unitNames[unit.Name]++
		for _, name := range unit.Formations {
			b.formations[name] = formation{hasNamesake: true}
		}
	}
	if choice := scenario.Both(around, unit.If); choice != nil {
		b.namesakes[unit.Name] = append(b.namesakes[unit.Name], choice)
	}
	return resolved
}

func (b *battle) nameRoster() {
	if !b.named {
		for _, recruit := range b.Roster() {
			b.unitNames[recruit.Name]++
		}
		b.named = true
	}
}

// knowsTroops tells whether a unit or a formation has the name.
func (b *battle) knowsTroops(name string) bool {
	if b == nil {
		return false
	}
	b.nameRoster()
	_, isFormation := b.formations[name]
	return name != "" && (b.unitNames[name] > 0 || isFormation)
}

// formerOwner finds the nearest ancestor that had a unit or a formation which this scenario lacks, or gives nil.
func (b *battle) formerOwner(name string) *battle {
	if b.knowsTroops(name) {
		return nil
	}
	ancestor := b.parent
	for ancestor != nil && !ancestor.knowsTroops(name) {
		ancestor = ancestor.parent
	}
	return ancestor
}

func (b *battle) troopNames(of schema.Type) []string {
	b.nameRoster()
	names := slices.Collect(maps.Keys(b.unitNames))
	if of == schema.TroopsType {
		names = slices.AppendSeq(names, maps.Keys(b.formations))
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

func (b *battle) inheritedTroops() []string {
	if b.parent == nil {
		return nil
	}
	return b.parent.troopNames(schema.TroopsType)
}

func (b *battle) inheritedSymbol(name string) *index.Symbol {
	for ancestor := b.parent; ancestor != nil; ancestor = ancestor.parent {
		if symbol := ancestor.troopsSymbol(name); symbol != nil {
			return symbol
		}
	}
	return nil
}

func (b *battle) troopsSymbol(name string) *index.Symbol {
	if symbol := b.formationSymbols[name]; symbol != nil {
		return symbol
	}
	return b.unitSymbols[name]
}

// keepStandIns deploys, for no game, each removed unit or formation that an inherited event still speaks of. The
// scenario then explains all its names without its ancestors.
func (b *battle) keepStandIns() {
	for _, m := range b.mentions {
		owner := b.formerOwner(m.Text)
		if owner == nil || len(b.Forces) == 0 || len(b.Technology.Types) == 0 {
			continue
		}
		kind := &b.Technology.Types[0]
		unit := scenario.Unit{Strength: kind.Strength, FireStrength: kind.MaxFireStrength(), If: never}
		if _, isFormation := owner.formations[m.Text]; isFormation {
			unit.Formations, b.formationSymbols[m.Text] = []string{m.Text}, owner.formationSymbols[m.Text]
		}
		if owner.unitNames[m.Text] > 0 {
			unit.Name, b.unitSymbols[m.Text] = m.Text, owner.unitSymbols[m.Text]
		}
		b.admit(unit, nil, false)
		b.Units, b.origins.Units = append(b.Units, unit), append(b.origins.Units, m.Span)
	}
}

// checkMentions holds each name that was used to the roster.
func (b *battle) checkMentions() {
	for _, m := range b.mentions {
		b.nameRoster()
		count := b.unitNames[m.Text]
		f, isFormation := b.formations[m.Text]
		switch {
		case m.of == schema.TroopsType && b.reportVagueFormation(m.Expr):
		case m.Text != "" && count > 1 && b.canMeet(m.Text):
			b.reportNamesakes(m)
		case m.of == schema.TroopsType && isFormation && count > 0 && !f.hasNamesake:
			b.diags.Errorf(m.Span, diag.AmbiguousName, "%s is both a formation and a unit outside it", diag.Quote(m.Text)).Helpf("rename one of the two")
			b.formations[m.Text] = formation{hasNamesake: true} // it is one mistake, however often the name is used
		case m.of == schema.TroopsType && isFormation:
			b.index.Use(m.Span, b.formationSymbols[m.Text])
		case m.Text != "" && count > 0:
			b.index.Use(m.Span, b.unitSymbols[m.Text])
		case isFormation:
			b.diags.Errorf(m.Span, diag.WrongType, "%s is a formation, and a single unit is needed here", diag.Quote(m.Text)).
				Helpf("name one of its units; of a whole formation one can ask count, losses, arrived, destroyed and exited")
		case b.mayBeBuilt(m.Text):
		case b.formerOwner(m.Text) != nil: // a test may ask after what was removed
		case b.unitsLost:
			b.diags.Fail()
		default:
			what := map[bool]string{true: "unit or formation", false: "unit"}[m.of == schema.TroopsType && len(b.formations) > 0]
			d := b.diags.Errorf(m.Span, diag.UnknownName, "there is no %s %s", what, diag.Quote(m.Text))
			if name := syntax.Fold(m.Text); m.of == schema.TroopsType && (b.camps.sideNames.has(name) || b.camps.forceNames.has(name)) {
				d.Helpf("a side or a force is named without quotes")
			}
			if last := m.Text[strings.LastIndex(m.Text, ">")+1:]; last != m.Text && b.knowsTroops(strings.TrimSpace(last)) {
				d.Helpf("a formation needs its path only where several share its name; write %s", diag.Quote(strings.TrimSpace(last)))
			}
			if !b.diags.Full() {
				b.diags.DidYouMean(d, m.Text, b.troopNames(m.of))
			}
			if b.Technology.Cities != nil && len(b.Forces) > 0 && len(b.Technology.Types) > 0 {
				d.Helpf("a unit that a city builds is named like %s", diag.Quote(b.OrdinalName(0, 0, 1)))
			}
			d.Helpf("a unit gets its name where it is deployed, or in a reinforce action")
		}
	}
	b.mentions = nil
}

// canMeet tells whether two units of one name can be in the same game.
func (b *battle) canMeet(name string) bool {
	choices := b.namesakes[name]
	return b.unitNames[name]-len(choices)+b.mostAtOnce(choices...) > 1
}

func (b *battle) reportNamesakes(m mention) {
	d := b.diags.Errorf(m.Span, diag.AmbiguousName, "%d units are called %s", b.unitNames[m.Text], diag.Quote(m.Text)).
		Helpf("a unit that is referred to needs a name of its own")
	for i, unit := range b.Units {
		if unit.Name == m.Text && len(d.Related) < 3 {
			d.Relate(b.origins.Units[i], "one of them is deployed here")
		}
	}
	b.unitNames[m.Text] = 1 // it is one mistake, however often the name is used
}
