package decompile

import "e2/engine/scenario"

// recipe writes the size and the generate of a map that is made anew for each game. Its sample follows from them.
func (w *writer) recipe(m *scenario.Map) {
	r := m.Recipe
	w.line("size", whole(m.Width), whole(m.Height))
	w.block(func() {
		w.line("seed random")
		w.line("shape", r.Shape.String())
		w.line("land", whole(r.Land))
		if r.Shape == scenario.Natural {
			w.line("climate", w.name(r.Climate))
			w.line("roads", whole(r.Roads))
			w.line("rivers", whole(r.Rivers))
			w.line("streams", whole(r.Streams))
		}
		w.line(when(r.Continents > 0, "continents "+whole(r.Continents)))
		w.line(when(r.Cities > 0, "cities "+whole(r.Cities)))
		w.line("starts", whole(r.Starts))
	}, "generate")
}

// startsOnly leaves an atlas the places that every world of a recipe has.
func (a *atlas) startsOnly(m *scenario.Map) {
	clear(a.places)
	for i, at := range m.Starts() {
		a.places[at] = scenario.StartName(i)
	}
}

// startsOf is all that a force can control of a world that is not known.
func startsOf(s *scenario.Scenario, force int) (held scenario.Areas) {
	for _, at := range s.Map.Starts() {
		if int(s.Control[s.Map.Index(at)]) == force+1 {
			held = append(held, scenario.Area{From: at, To: at})
		}
	}
	return held
}
