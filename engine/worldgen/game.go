package worldgen

import "e2/engine/scenario"

// WorldOf gives the world that a map with a recipe has in a game with this seed. A game must start, so a seed whose
// world has no room for the recipe gets the sample, as does a game with no seed.
func WorldOf(sample *scenario.Map, seed uint64) *scenario.Map {
	recipe, world := *sample.Recipe, *sample
	recipe.Seed, world.Recipe = seed, nil
	if seed != 0 && seed != scenario.SampleSeed {
		if fresh, err := Generate(recipe, &world); err == nil {
			return fresh
		}
	}
	return &world
}

// ForGame gives a scenario as a game with this seed plays it: on that seed's world if its map has a recipe.
func ForGame(s *scenario.Scenario, seed uint64) *scenario.Scenario {
	if s.Map.Recipe == nil {
		return s
	}
	played, err := s.OnWorld(WorldOf(s.Map, seed))
	if err != nil {
		// It says something that holds only on the sample, such as a straight road between two starts.
		played = new(*s)
		played.Map = WorldOf(s.Map, scenario.SampleSeed)
	}
	return played
}
