package schema

import (
	"slices"

	"e2/engine/scenario"
)

var wakeReasons = choice("REASON", slices.Concat(scenario.WakeNames(), []string{"none"})...).repeated()

// technologyMechanisms are the optional parts of a technology, which docs/mechanisms.md explains.
var technologyMechanisms = []*Word{
	flag("level_diagonals", "A diagonal step costs no more than a straight one."),
	{Name: "cities", Doc: "Every location of city terrain is neutral or belongs to the force that controls it, and builds units. It has room for any number.",
		Block: &Block{Name: "cities", Words: []*Word{
			setting("garrison", name("TYPE"), "", "A city defends itself as one unit of this type, and hides those in it; its captor takes that place. Left out, only the units in it defend it."),
			setting("repair", whole("N", 0, scenario.MaxStrength), "1", "The strength that a unit in one of its side's cities regains each turn."),
			setting("sight", decimal("N", 0, scenario.MaxDistance), "1.5", "Within this distance a city identifies every type."),
			flag("overflight", "Aircraft may cross cities that are not their side's."),
		}}},
	economy,
	stacks,
	setting("wake", wakeReasons, "none", "What makes a unit drop a long order when it comes into sight, until its side chooses otherwise."),
}

var unitMechanisms = []*Word{
	setting("sight", decimal("N", 0, scenario.MaxDistance), "0", "Unless 0, its range of both detection and identification."),
	setting("crippled_speed", whole("N", 0, scenario.MaxSpeed), "0", "Unless 0, its greatest speed at half its strength or less."),
	flag("captures", "It can take cities."),
	flag("bombards", "It can attack units on land where it cannot stand itself."),
	{Name: "build", Args: args(whole("TURNS", 0, scenario.MaxBuildTurns), whole("FIRST", 1, scenario.MaxBuildTurns).after("first").optional()),
		Doc: "Cities can build it in so many turns, and the first after a change of type in `first` turns. Ships need a coast. With 0 it cannot be built."},
	{Name: "carries", Args: args(whole("UNITS", 0, scenario.MaxHold), name("TYPE").repeated().optional()),
		Doc: "It carries so many units, by `weight`, of its force that are of these types or extend them. Damage shrinks its hold."},
	group("duel", &Block{Name: "a duel", Words: []*Word{
		setting("attack", decimal("N", 0, scenario.MaxFactor), "1", "Multiplies its chance to strike."),
		setting("defense", decimal("N", 0, scenario.MaxFactor), "1", "Multiplies its chance to parry."),
		setting("bombarded", decimal("N", 0, scenario.MaxFactor), "1", "Multiplies that again in a bombardment."),
		setting("damage", whole("N", 1, scenario.MaxStrength), "1", "The strength that each of its hits takes."),
	}}, "How it fights where combat is a `duel`, and against a city's garrison."),
	{Name: "fuel", Args: args(whole("STEPS", 0, scenario.MaxFuel)), Doc: "It goes so many steps from a city or a carrier. An aircraft that runs out is lost. With 0 it needs none.",
		Block: &Block{Name: "fuel", Words: []*Word{
			setting("hover", whole("N", 0, scenario.MaxFuel), "0", "What an aircraft burns in a turn in which it does not act."),
			flag("lands", "Over land it needs none to stay."),
		}}},
	{Name: "missile", Doc: "It is launched once, and flies straight until it strikes or its fuel is spent. It needs `class air` and `fuel`.",
		Block: &Block{Name: "a missile", Words: []*Word{
			setting("blast", decimal("N", 0, scenario.MaxDistance), "0", "Unless 0, it destroys every unit within this distance, and leaves the cities there neutral."),
		}}},
}

// errands are the further orders of sequential play.
var errands = []*Word{
	many("home", "Goes to the nearest city, or with fuel to the nearest city or carrier.", unit),
	many("head", "Goes straight on in the direction of a location. This launches a missile.", unit, location),
	many("wander", "Goes about at random.", unit),
	many("explore", "Goes to the nearest unexplored ground, again and again.", unit),
	many("sentry", "Stays until an enemy is in sight.", unit, companions),
	many("load", "Calls the units at and beside it aboard, each turn until it is full. In layers, it loads at once those at its own location.", unit, companions),
	many("unload", "Drops its cargo's orders and its own. In layers, it lands the cargo.", unit, companions),
	many("build", "Sets what a city of the moving side builds.", location, name("TYPE")),
	many("flight_path", "Sends the aircraft that land in a city of the moving side on to a location, or no longer.", location, Arg{Name: "TO", Kind: Location, Optional: true}),
	many("berserk", "The moving side's units explore whenever they have no order.", yesOrNo),
	many("wake", "Sets what wakes the moving side's units.", wakeReasons),
}

var campaignFunctions = []Function{
	{"cities", []Type{PartyType}, 1, NumberType, "How many cities the side or the force has."},
	{"building", []Type{LocationType}, 1, TypeType, "What the city there builds, or `none`."},
	{"due", []Type{LocationType}, 1, NumberType, "For how many more turns that city works until it has finished."},
	{"explored", []Type{SideType, LocationType}, 2, TruthType, "Whether the side knows the terrain there."},
	{"remembered", []Type{SideType, LocationType}, 2, TruthType, "Whether the side's map shows an enemy that was last seen there."},
	ofUnit("fuel", NumberType, "The fuel that it has left."),
	ofUnit("cargo", NumberType, "How many units it carries."),
	ofUnit("aboard", TruthType, "Whether it is carried."),
	ofUnit("idle", TruthType, "Whether it is on the map with no order."),
	{"odds", []Type{UnitType, LocationType}, 2, NumberType, "Its chance of winning a duel for the location, in percent to two decimals; 0 if it may not attack there."},
}
