package decompile

import (
	"maps"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// namedByEvents finds the kinds of weather that need declaring, and adds the terrains that only conditions name.
// Of those nothing but the name is kept.
func (w *writer) namedByEvents(s *scenario.Scenario, terrains []scenario.Terrain) ([]scenario.Terrain, []scenario.Weather) {
	var weather []scenario.Weather
	isWeather := func(name string) bool {
		_, standard := w.Weather[name]
		return standard || slices.ContainsFunc(weather, func(own scenario.Weather) bool { return own.Kind == name })
	}
	for action := range s.Actions() {
		if action.Kind == scenario.ChangeWeather && !isWeather(action.Weather.Kind) {
			weather = append(weather, *action.Weather)
		}
	}
	var visit func(e *scenario.Expr)
	visit = func(e *scenario.Expr) {
		for i := range e.Args {
			word, other := e.Args[i].Name, &e.Args[len(e.Args)-1-i]
			isTerrain := indexOf(w.Terrains, word) >= 0 || indexOf(terrains, word) >= 0
			switch {
			case e.Args[i].Op != scenario.WordConstant || word == "none" && other.Op != "weather" && other.Op != "terrain":
				visit(&e.Args[i])
			case other.Op == "weather" || other.Op == scenario.WordConstant && isWeather(other.Name):
				if !isWeather(word) {
					weather = append(weather, scenario.Weather{Kind: word, Label: w.Title(word)})
				}
			case !isTerrain && (other.Op == "terrain" || !isWeather(word) && !slices.Contains(constants(), word)):
				terrains = append(terrains, scenario.Terrain{Name: word, Title: w.Title(word), Color: w.PlainColors[scenario.Land]})
			}
		}
	}
	for condition := range s.Conditions() {
		visit(condition)
	}
	return terrains, weather
}

func constants() []string { return slices.Concat(slices.Collect(maps.Values(schema.Constants))...) }

// rivalsOfPlaces are the words that a condition would read as something other than a location.
func (b *battleWriter) rivalsOfPlaces() []string {
	rivals := slices.AppendSeq(constants(), maps.Keys(b.kinds))
	own, _ := b.namedByEvents(b.s, b.ownTerrains(b.s.Map, b.s.Technology))
	return slices.Concat(rivals,
		spellAll(b.s.Sides, func(side scenario.Side) string { return side.Name }),
		spellAll(b.s.Options, func(option scenario.Option) string { return option.Name }),
		spellAll(b.s.Forces, func(force scenario.Force) string { return force.Name }),
		spellAll(b.s.Technology.AllTypes(), func(t scenario.UnitType) string { return t.Name }),
		spellAll(slices.Concat(b.Terrains, own), func(t scenario.Terrain) string { return t.Name }),
	)
}

// condition spells a condition, and gives "" for none.
func (b *battleWriter) condition(e *scenario.Expr) string {
	if e == nil {
		return ""
	}
	spelled := b.respelled(*e)
	return spelled.String()
}

// respelled gives a condition whose constants print as source spells them.
func (b *battleWriter) respelled(e scenario.Expr) scenario.Expr {
	word := func(text string) scenario.Expr { return scenario.Expr{Op: scenario.WordConstant, Name: text} }
	switch {
	case e.Op == scenario.AreaConstant:
		return word(b.area(e.Area))
	case e.IsQuoted():
		return word(quote(e.Name))
	case e.Name != "":
		return word(b.name(e.Name))
	}
	e.Args = slices.Clone(e.Args)
	for i, arg := range e.Args {
		e.Args[i] = b.respelled(arg)
	}
	return e
}
