package decompile

import (
	"cmp"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// trooper is a unit less what the blocks around it have said.
type trooper struct {
	head       string
	settings   []string
	formations []string
	condition  string
}

// deployment keeps the units' order, so a force may have several blocks.
func (b *battleWriter) deployment() {
	for force, units := range runs(b.s.Units, func(unit scenario.Unit) int { return unit.Force }) {
		b.line(tall("deploy "+b.force(force), b.troops(units, b.location)...))
	}
}

// troops gives the statements of a deployment or a reinforcement.
func (b *battleWriter) troops(units []scenario.Unit, location func(scenario.Location) string) []string {
	troopers := make([]trooper, len(units))
	for i, unit := range units {
		kind := &b.s.Technology.Types[unit.Type]
		head := phrase(b.name(kind.Name), location(unit.At), when(unit.Name != "", quote(unit.Name)))
		troopers[i] = trooper{head, b.unitSettings(unit, kind), unit.Formations, b.condition(unit.If)}
	}
	return muster(troopers)
}

func (b *battleWriter) unitSettings(unit scenario.Unit, kind *scenario.UnitType) []string {
	settings := []string{
		when(unit.OwnStrength != 0, "max_strength", whole(unit.OwnStrength)),
		when(unit.Strength != unit.MaxStrength(kind), "strength", whole(unit.Strength)),
		when(unit.OwnMoraleBreak != nil, "morale_break", whole(unit.MoraleBreak(kind))),
		when(unit.FireStrength != kind.MaxFireStrength(), "fire_strength", whole(unit.FireStrength)),
		setting(schema.Deployment.Entry.Block, "mode", unit.Mode.String()),
	}
	if order := unit.Order; order != nil {
		route := phrase(spellAll(order.Route, b.location)...)
		settings = append(settings, phrase(b.name(order.Kind), route, when(order.Target != "", quote(order.Target))))
	}
	return present(settings)
}

// muster nests the units in their formations, and puts each if as far out as it can stand.
func muster(troopers []trooper) (statements []string) {
	var parties [][]trooper
	for formation, members := range runs(troopers, trooper.largestFormation) {
		if formation == "" {
			parties = slices.AppendSeq(parties, slices.Chunk(members, 1))
		} else {
			parties = append(parties, members)
		}
	}
	for condition, alike := range runs(parties, sharedCondition) {
		if condition == "" {
			statements = append(statements, spellAll(alike, party)...)
			continue
		}
		inside := slices.Concat(alike...)
		for i := range inside {
			inside[i].condition = ""
		}
		statements = append(statements, enclosed("if "+condition, muster(inside)...))
	}
	return statements
}

// largestFormation is in quotes, and empty if there is none.
func (t trooper) largestFormation() string {
	if len(t.formations) == 0 {
		return ""
	}
	return quote(t.formations[0])
}

// readsAsOrder tells an unnamed unit of a type such as guard, which only braces set apart from a standing order.
func (t trooper) readsAsOrder() bool {
	unitType, _, _ := strings.Cut(t.head, " ")
	return slices.Contains(scenario.OrderKinds(), unitType) && !strings.HasSuffix(t.head, `"`)
}

func sharedCondition(members []trooper) string {
	differs := slices.ContainsFunc(members, func(t trooper) bool { return t.condition != members[0].condition })
	return when(!differs, members[0].condition)
}

// party gives a single unit, or a formation with the settings that all of its units share.
func party(members []trooper) string {
	first := members[0]
	if len(first.formations) == 0 {
		return phrase(first.head, cmp.Or(braced(first.settings...), when(first.readsAsOrder(), "{}")))
	}
	shared := slices.DeleteFunc(slices.Clone(first.settings), func(setting string) bool {
		return len(members) == 1 || slices.ContainsFunc(members, func(t trooper) bool { return !slices.Contains(t.settings, setting) })
	})
	for i := range members {
		members[i].formations = members[i].formations[1:]
		members[i].settings = slices.DeleteFunc(members[i].settings, func(setting string) bool { return slices.Contains(shared, setting) })
	}
	return tall("formation "+first.largestFormation(), slices.Concat(shared, muster(members))...)
}
