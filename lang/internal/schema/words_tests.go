package schema

import (
	"slices"

	"e2/engine/ai"
	"e2/engine/scenario"
)

var unit = text("Unit")

// Orders are the steps of a test that command a unit.
var Orders = &Block{Name: "an order", Words: slices.Concat([]*Word{
	many("move", "Marches to a location, and fights whoever is there. With stacks, `with` names the units or formations that go along, or `all`.", unit, location, companions),
	many("attack", "One combat against an adjacent location, and no more.", unit, location, companions),
	many("pursue", "Hunts an enemy, or escorts a friend.", unit, text("Target")),
	many("patrol", "Marches through the locations and back to its start, for ever.", unit, location.repeated()),
	many("fire", "One shot at a location, or at a unit named in quotes.", unit, simple("TARGET")),
	many("mode", "Changes mode.", unit, mode),
	many("guard", "Stays until its orders are cleared. What is queued behind it waits as long.", unit, companions),
	many("hold", "Stays for this turn. Sequential play only.", unit, companions),
	many("delay", "Waits for one movement point. Parallel play only.", unit),
	many("clear", "Drops its orders, or all but the first N of its queue.", unit, whole("N", 1, 1000).optional(), companions),
	many("resume", "Goes on with its standing order now. Sequential play only.", unit),
}, errands, purchases)}

// TestSetup holds the words that open a test.
var TestSetup = []*Word{
	reference("scenario", Scenario),
	setting("sequencing", choice("MODE", "sequential", "parallel"), "sequential", "In sequential play an order is for the moving side and is carried out at once; in parallel play it is for any side and is queued."),
	setting("seed", Arg{Name: "N", Kind: Seed}, "1", "The game's luck."),
	setting("visibility", visibility, "", "In place of the scenario's."),
	perName("industry", "A force's industrial multiple, in place of the scenario's.", name("FORCE"), decimal("N", 0, scenario.MaxMultiple)),
	perName("handicap", "Modifies all damage that a force deals.", name("FORCE"), whole("N", -10, 10)),
	perName("option", "Turns one of the scenario's options on, or off.", name("NAME"), yesOrNo),
}

// Test is the body of a test.
var Test = &Block{Name: "a test", Words: slices.Concat(TestSetup, Orders.Words, []*Word{
	many("refused", "Passes only if the order is illegal. Any other illegal order fails the test.", Arg{Name: "ORDER", Kind: Order}),
	many("put", "Sets a unit down at a location, outside the rules. One that is yet to arrive comes now.", unit, location),
	many("set", "Changes a unit's figures, outside the rules.", unit).needs(arrangement),
	many("next_side", "Ends this side's turn, or with a turn order this force's."),
	many("next_turn", "Ends every turn up to the first order of the next one, or of N turns on, or to the game's end.", whole("N", 1, scenario.MaxTurns).optional()),
	many("autoplay", "The computer plays every side for N turns, or to the end. A game with no `turns` stops at 1,000.",
		whole("N", 1, scenario.MaxTurns).optional(), choice("LEVEL", ai.LevelNames()...).optional()),
	many("expect", "Fails the test, showing the value of each part, unless the condition holds.", condition),
	many("simulate", "The computer plays N whole games from the scenario's start, with the test's sequencing, handicaps and options. The first has the test's seed, and each further one adds 1.",
		whole("N", 1, maxSimulated), choice("LEVEL", ai.LevelNames()...).optional()).needs(Simulation),
})}

var arrangement = &Block{Name: "a set step", Words: []*Word{
	setting("strength", whole("N", 0, scenario.MaxStrength), "", "At the kill level it is destroyed, and nobody scores."),
	setting("fire_strength", whole("N", 0, scenario.MaxStrength), "", "At most the type's fire strength."),
	setting("fatigue", whole("N", 0, 10), "", "How tired it is."),
	setting("fuel", whole("N", 0, scenario.MaxFuel), "", "The fuel that it has left."),
	setting("moves", decimal("N", 0, 2*scenario.MaxSpeed), "", "The movement points that it has left."),
	setting("mode", mode, "", "A mode that the type has."),
}}
