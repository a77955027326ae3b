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
			case e.Args[i].Op != scenario.WordConstant || word == "none":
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
		spellAll(b.s.Forces, func(force scenario.Force) string { return force.Name }),
		spellAll(b.s.Technology.Types, func(t scenario.UnitType) string { return t.Name }),
		spellAll(slices.Concat(b.Terrains, own), func(t scenario.Terrain) string { return t.Name }),
	)
}

func (b *battleWriter) declareWeather(own []scenario.Weather) {
	b.kinds = maps.Clone(b.Weather)
	for _, kind := range own {
		if kind.Label == "" {
			kind.Label = b.Title(kind.Kind)
		}
		b.kinds[kind.Kind] = kind
		b.line(b.weather(kind, scenario.Weather{Label: b.Title(kind.Kind)}))
	}
}

func (b *battleWriter) weather(weather, usual scenario.Weather) string {
	differing := func(word string, value, otherwise int) string { return when(value != otherwise, word, modifier(value)) }
	return phrase("weather", b.name(weather.Kind), when(weather.Label != usual.Label, quote(weather.Label)), braced(
		differing("attack", weather.Attack, usual.Attack), differing("defend", weather.Defend, usual.Defend),
		differing("fire", weather.Fire, usual.Fire), differing("land_move", weather.LandMove, usual.LandMove),
		differing("sea_move", weather.SeaMove, usual.SeaMove), differing("sighting", weather.Sighting, usual.Sighting),
	))
}

func (b *battleWriter) events() {
	for _, event := range b.s.Events {
		if event.IsTrigger() {
			condition := b.respelled(*event.When)
			event.When = &condition
		}
		b.line(enclosed(event.Cue(), spellAll(event.Actions, b.action)...))
	}
}

// respelled gives a condition whose constants print as source spells them.
func (b *battleWriter) respelled(e scenario.Expr) scenario.Expr {
	word := func(text string) scenario.Expr { return scenario.Expr{Op: scenario.WordConstant, Name: text} }
	switch {
	case e.Op == scenario.AreaConstant:
		return word(b.area(e.Area))
	case e.Op == scenario.UnitConstant:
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

func (b *battleWriter) action(a scenario.Action) string {
	head, areas := string(a.Kind), phrase(spellAll(a.Areas, b.area)...)
	switch a.Kind {
	case scenario.ChangeWeather:
		return b.weather(*a.Weather, b.kinds[a.Weather.Kind])
	case scenario.Replace:
		return phrase(head, b.force(a.Force), whole(a.Points), when(a.Pool != scenario.GeneralPool, scenario.PoolNames[a.Pool]))
	case scenario.Reinforce:
		units := spellAll(a.Units, func(unit scenario.Unit) string { return b.unit(unit, "") })
		return enclosed(phrase(head, b.force(a.Force), b.location(a.At), string(a.Entry)), units...)
	case scenario.Message:
		if a.Side == scenario.Nobody {
			return phrase(head, prose(a.Text))
		}
		return phrase(head, b.side(a.Side), prose(a.Text))
	case scenario.Withdraw:
		return phrase(head, quote(a.Text))
	case scenario.Fill:
		return phrase(head, b.name(a.Text), areas)
	case scenario.Erase:
		return phrase(head, a.Network.String(), areas)
	}
	return phrase(head, b.side(a.Side), when(a.Kind == scenario.Award, whole(a.Points)))
}
