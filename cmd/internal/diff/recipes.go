package diff

import "e2/engine/scenario"

func recipeProperties(r *scenario.Recipe) []property {
	if r == nil {
		r = &scenario.Recipe{}
	}
	return properties("a new world each game", r.Starts > 0, "shape", r.Shape, "land", r.Land, "climate", r.Climate, "roads", r.Roads,
		"rivers", r.Rivers, "streams", r.Streams, "continents", r.Continents, "cities", r.Cities, "starts", r.Starts)
}

// onOneWorld puts two scenarios with recipes on the same sample, so that a start is not taken to have moved.
func onOneWorld(a, b *scenario.Scenario) (_, _ *scenario.Scenario) {
	if a.Map.Recipe == nil || b.Map.Recipe == nil {
		return a, b
	}
	if moved, err := a.OnWorld(b.Map); err == nil {
		return moved, b
	}
	if moved, err := b.OnWorld(a.Map); err == nil {
		return a, moved
	}
	return a, b
}
