package schema

import (
	"e2/engine/scenario"
	"e2/engine/worldgen"
)

// RandomSeed stands for the seed of each game.
const RandomSeed = "random"

var generate = group("generate", &Block{Name: "a generated world", Words: []*Word{
	required("seed", Arg{Name: "N", Kind: Seed, Choices: []string{RandomSeed}}, "Which world. The same seed, size and settings give the same one on every machine. With `random`, each game makes its own from the game's seed, and the scenario can name only its starts."),
	setting("shape", choice("SHAPE", scenario.ShapeNames()...), "natural", "Natural land has a climate, rivers and roads. The others are bare continents and islands in one sea: solid chunks, or winding arms."),
	setting("land", whole("PERCENT", 0, 100), "60", "How much of the map is land: islands at 30, a continent at 60, a country with a coast at 85. Grown and branching land takes 30 unless told."),
	setting("climate", choice("CLIMATE", worldgen.Climates()...), "temperate", "Which terrains cover the land."),
	setting("roads", whole("N", 0, 100), "50", "Below 30 only the larger towns are joined, and above it there are more and more ways round."),
	setting("rivers", whole("N", 0, 100), "50", "How much river there is."),
	setting("streams", whole("N", 0, 100), "50", "How much stream there is."),
	setting("population", whole("N", 0, 100), "50", "How many cities and villages there are."),
	setting("continents", whole("N", 1, scenario.MaxContinents), "", "How many continents of grown or branching land there are, beside the islands. Without it, they suit the map's size."),
	setting("cities", whole("N", 1, scenario.MaxCities), "", "Exactly so many cities of one location each, and no villages."),
	setting("starts", whole("N", 1, scenario.MaxSides), "", "So many of the cities are fair ones to begin from, with the places `start_1`, `start_2` and so on."),
}}, "Replaces the map with a world of its size, which later statements can paint over. It declares places and areas, such as `town_1`, `west_town`, `west_1` and `west_half`.")
