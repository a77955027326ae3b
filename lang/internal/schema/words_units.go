package schema

import (
	"slices"

	"e2/engine/scenario"
)

var (
	mode     = choice("MODE", "standard", "transit", "entrenched")
	unitMode = setting("mode", mode, "standard", "A mode that the type has.")
)

// unitState is what any unit may have of its own.
var unitState = []*Word{
	setting("count", whole("N", 1, 1000), "1", "So many units alike, each of which is given a name of its own."),
	setting("strength", whole("N", 0, scenario.MaxStrength), "", "Above the type's kill level and at most its greatest strength, which it is if left out."),
	setting("max_strength", whole("N", 1, scenario.MaxStrength), "", "Its greatest strength, in place of the type's."),
	setting("morale_break", whole("N", 0, scenario.MaxStrength), "", "It is demoralized at or below this strength, in place of the type's figure."),
	setting("fire_strength", whole("N", 0, scenario.MaxStrength), "", "At most the type's fire strength, which it is if left out."),
	unitMode,
	{Name: "guard", Doc: "A standing order: it stays where it is. A unit has at most one standing order."},
	{Name: "move", Args: args(location), Doc: "A standing order: it marches there."},
	{Name: "patrol", Args: args(location.repeated()), Doc: "A standing order: it marches through the locations and back to its start, for ever."},
	{Name: "pursue", Args: args(text("Target")), Doc: "A standing order: it hunts an enemy, or escorts a friend."},
}

// UnitState is what a deployed unit may have of its own.
var UnitState = &Block{Name: "a deployed unit", Words: slices.Concat(unitState, []*Word{
	setting("force", name("FORCE"), "", "Its force, in place of the deployment's."),
	setting("arrives", simple("WHEN"), "", "It comes as a reinforcement: on a turn, at a time in quotes, or with the event of this name."),
})}

// Deployment lists units and where they stand.
var Deployment = &Block{
	Name:  "a deployment",
	Entry: many("", "A unit. One with no name gets one such as \"2nd French Infantry\".", name("TYPE"), location, text("Name").optional()).with(UnitState),
	Rows:  "a table with the columns `type` and `at`, and any of `name`, `count`, `force`, `formation`, `arrives`, `strength`, `max_strength`, `morale_break`, `fire_strength`, `mode`, `order` and `if`; see [Orders of battle](events.md#the-order-of-battle)",
}

// Reinforcement lists units that arrive together.
var Reinforcement = &Block{
	Name:  "a reinforcement",
	Entry: many("", "A unit.", name("TYPE"), text("Name").optional()).with(&Block{Name: "an arriving unit", Words: unitState}),
	Rows:  "a table as in a deployment, without `at`, `force` and `arrives`",
}

func init() {
	addGroupings(Deployment, "a deployed formation")
	addGroupings(Reinforcement, "an arriving formation")
}

// addGroupings lets a list of units hold formations and ifs, which hold such lists again.
func addGroupings(list *Block, formationName string) {
	formation := &Block{Name: formationName, Entry: list.Entry, Rows: list.Rows}
	list.Words = []*Word{
		many("formation", "Units that one name stands for. Its settings are their defaults.", text("Name")).needs(formation),
		many("if", "Units that take part only with some options.", condition).needs(list),
	}
	formation.Words = slices.Concat(list.Words, list.Entry.Block.Words)
}
