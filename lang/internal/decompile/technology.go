package decompile

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

func (w *writer) technology(t *scenario.Technology) {
	in := schema.Technology
	sighting, combat := in.Word("sighting").Block, in.Word("combat").Block
	unit := t.TurnLength.Unit
	if t.TurnLength.Count == 1 {
		unit = strings.TrimSuffix(unit, "s")
	}
	rules := phrase(when(t.Rules.Sighting, "sighting"), when(t.Rules.Supply, "supply"), when(t.Rules.Morale, "morale"),
		when(t.Rules.Exploration, "exploration"), when(t.Rules.Memory, "memory"))
	w.block(func() {
		w.line(description(t.Description))
		w.credits(t.Credits)
		w.line(setting(in, "turn_length", phrase(whole(t.TurnLength.Count), unit)))
		w.line(when(rules != "", "rules", rules))
		w.line(optional("sighting", setting(sighting, "detect", t.Detect.String()), setting(sighting, "identify", t.Identify.String())))
		w.line(optional("combat", when(t.Combat.Duel, "duel"), when(t.Combat.Volley, "volley"),
			setting(combat, "effectiveness", whole(t.Combat.Effectiveness)), setting(combat, "variance", whole(t.Combat.Variance)),
			setting(combat, "entrenched", modifier(t.Combat.Entrenched)), setting(combat, "transit", modifier(t.Combat.Transit)),
			setting(combat, "disorder", modifier(t.Combat.Disorder)), setting(combat, "retreat", whole(t.Combat.Retreat)),
			setting(combat, "fatigue", whole(t.Combat.Fatigue)), setting(combat, "recovery", whole(t.Combat.Recovery)),
		))
		w.line(setting(in, "stack", whole(t.Stack)))
		w.mechanisms(t)
		w.gap()
		w.sides(t.Sides, t.Forces, t.Stated)
		w.gap()
		w.unitTypes(t)
		w.gap()
		w.charts(t)
	}, "technology", w.titled(t.Name, t.Title))
}

// stated is a technology's sorted list of what its source spelled out.
type stated []string

func (s stated) has(path ...string) bool {
	_, found := slices.BinarySearch(s, phrase(path...))
	return found
}

func (w *writer) sides(sides []scenario.Side, forces []scenario.Force, spelled stated) {
	automatic := w.colorsFollow(forces, spelled)
	for i, side := range sides {
		var own []string
		for _, force := range forces {
			if force.Side != i {
				continue
			}
			colored := !automatic || spelled.has("force", force.Name, "color")
			own = append(own, phrase("force", w.titled(force.Name, force.Title), braced(append([]string{
				when(colored, "color", w.color(force.Color)), when(force.Efficiency != 0, "efficiency", modifier(force.Efficiency)),
				when(force.Production != 0, "production", modifier(force.Production)),
			}, means(&force)...)...)))
		}
		head := w.titled(side.Name, side.Title)
		if len(own) == 1 && own[0] == "force "+head && !spelled.has("force", side.Name) {
			w.line("side", head, braced(when(side.Neutral, "neutral")))
		} else {
			w.line(enclosed("side "+head, append(own, when(side.Neutral, "neutral"))...))
		}
	}
}

// colorsFollow tells whether the forces whose colour was not stated have the ones that they would be given.
func (w *writer) colorsFollow(forces []scenario.Force, spelled stated) bool {
	var taken, plain []scenario.Color
	for _, force := range forces {
		if spelled.has("force", force.Name, "color") {
			taken = append(taken, force.Color)
		} else {
			plain = append(plain, force.Color)
		}
	}
	for _, color := range plain {
		if color != w.NextColor(taken) {
			return false
		}
		taken = append(taken, color)
	}
	return true
}

func (w *writer) charts(t *scenario.Technology) {
	types, ground := []string{scenario.Any}, []string{scenario.Any}
	for _, unitType := range slices.Concat(t.Bases, t.Types) {
		types = append(types, w.name(unitType.Name))
	}
	for _, terrain := range slices.Concat(w.Terrains, t.Terrains) {
		ground = append(ground, w.name(terrain.Name))
	}
	ground = append(ground, "road", "river", "stream")
	var edges []string
	for _, kind := range slices.Concat(w.EdgeKinds, t.EdgeKinds) {
		edges = append(edges, w.name(kind.Column()))
	}
	for chart := range scenario.Chart(len(scenario.ChartNames())) {
		if chart.HasTerrainColumns() {
			w.chart(chart, t.Cells, types, ground)
			w.chart(chart, t.Cells, types, edges)
		} else {
			w.chart(chart, t.Cells, types, types)
		}
	}
}

// chart writes those of the rows and columns that have a cell.
func (w *writer) chart(chart scenario.Chart, all []scenario.Cell, rows, columns []string) {
	cells, filled := map[string]map[string]string{}, map[string]bool{}
	wanted := map[string]bool{}
	for _, column := range columns {
		wanted[column] = true
	}
	for _, cell := range all {
		if cell.Chart != chart || !wanted[cell.Column] {
			continue
		}
		if cells[cell.Row] == nil {
			cells[cell.Row] = map[string]string{}
		}
		cells[cell.Row][cell.Column], filled[cell.Column] = entry(chart, cell.Entry), true
	}
	if len(cells) == 0 {
		return
	}
	columns = slices.DeleteFunc(slices.Clone(columns), func(column string) bool { return !filled[column] })
	w.block(func() {
		w.line("| |", strings.Join(columns, "|"))
		for _, row := range rows {
			if cells[row] != nil {
				w.line("|", row, "|", strings.Join(spellAll(columns, func(column string) string { return cells[row][column] }), "|"))
			}
		}
	}, "chart", chart.String())
}

func entry(chart scenario.Chart, e scenario.Entry) string {
	switch {
	case e.Kind == scenario.Closed || !chart.HasCosts() && e.Value == scenario.No:
		return "no"
	case e.Kind == scenario.PlaceOnly:
		return "place"
	case chart.HasCosts():
		return phrase(when(e.Kind == scenario.Barrier, "add"), scenario.Fixed(e.Value).String())
	case e.Value == scenario.SeesAll:
		return "all"
	}
	return modifier(int(e.Value))
}
