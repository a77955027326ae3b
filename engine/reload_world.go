package engine

import "e2/engine/scenario"

// keepWorld puts an edited scenario that makes a world for each game on the world of the running one.
func (r *reloader) keepWorld(edited *scenario.Scenario) (*scenario.Scenario, error) {
	was, now := r.old.Source().Map, edited.Map
	if now.Recipe == nil {
		return edited, nil
	}
	if was.Recipe == nil || *was.Recipe != *now.Recipe || was.Bounds() != now.Bounds() || was.WrapX != now.WrapX || was.WrapY != now.WrapY {
		r.notice("The world's recipe has changed; that shows in a new game.")
	}
	return edited.OnWorld(r.old.scenario.Map)
}
