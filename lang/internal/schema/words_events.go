package schema

import "e2/engine/scenario"

var (
	every  = duration("N").after("every").optional()
	chance = whole("CHANCE", 1, 100).after("chance").optional()
	troops = text("Unit")

	plan = many("plan", "Tells the computer what these units are to do, until a later plan says otherwise. `none` drops their plans, and takes no area.",
		who, choice("STANCE", "attack", "defend", "delay", "avoid", "none"), area.repeated().optional())
)

// Cues is the body of a named event.
var Cues = &Block{Name: "a named event", Words: []*Word{
	many("turn", "Actions for a turn, or for each turn of a range. With a chance, in percent, they are tried on each until they happen, once.",
		Arg{Name: "TURNS", Kind: Turns}, every, chance).needs(Actions),
	many("at", "The same by the clock: `\"14:30\"`, `\"1863-07-02 04:00\"` or a range of such. A time means the first turn that starts at or after it.",
		Arg{Name: "TIME", Kind: Times}, every, chance).needs(Actions),
	many("when", "Actions that happen once, as soon as the condition holds, or has held for so long without a break.",
		condition, duration("N").after("for").optional()).needs(Actions),
}}

// Actions is the body of a turn, an at or a when.
var Actions = &Block{Name: "an event", Words: []*Word{
	many("weather", "Changes the weather until further notice, in a named area or else everywhere. The kind gives the modifiers that are left out.",
		name("KIND"), text("Label").optional(), name("AREA_NAME").after("in").optional()).with(Weather),
	many("replace", "Strength for a force's damaged units; the pool is `general` unless given.",
		name("FORCE"), whole("POINTS", 1, scenario.MaxReplacements), choice("POOL", scenario.PoolNames()...).optional()),
	many("reinforce", "New units, at the legal locations nearest to this one. Unless their side holds it, with `if_controlled` they are lost and with `when_controlled` they wait.",
		name("FORCE"), location, choice("CONTROL", string(scenario.IfControlled), string(scenario.WhenControlled)).optional(), fromCSV).with(Reinforcement),
	many("message", "A text for one side, or for all.", name("SIDE").optional(), text("Text")),
	many("award", "Victory points, whatever the multipliers.", name("SIDE"), whole("POINTS", -scenario.MaxPoints, scenario.MaxPoints)),
	many("grant", "Resources for a force, in an economy. Its stock never falls below 0.", name("FORCE"), whole("POINTS", -scenario.MaxPoints, scenario.MaxPoints)),
	many("withdraw", "Takes a unit or a formation off the map. Nobody scores.", troops),
	many("damage", "Takes strength from a unit, from each unit of a formation, or from each in the areas. Nobody scores.",
		troops, whole("POINTS", 1, scenario.MaxStrength)).or(area.repeated(), whole("POINTS", 1, scenario.MaxStrength)),
	many("transfer", "Gives a unit or a formation to another force, of any side.", troops, name("FORCE")),
	fill,
	edge,
	erase,
	many("road", "Builds a road or a bridge through these points.", location.repeated()).with(&Block{Name: "a road action", Words: []*Word{stepped}}),
	control("Gives a force the land of these areas, or of the region enclosed around a location, but for where units stand."),
	many("reveal", "Shows a side the enemy units in these areas, until the end of the turn in which it next gives orders.", name("SIDE"), area.repeated()),
	plan,
	many("win", "Ends the game at once, whatever the scores, at this level or else at that of the lead.", name("SIDE"), text("Level").optional()),
}}

func init() {
	Actions.Words = append(Actions.Words,
		many("if", "Actions that happen only if the condition holds now.", condition).needs(Actions),
		many("after", "Actions that happen at the start of a later turn: 2 turns after turn 3 is turn 5. Hours and the like are rounded up to turns.", duration("N")).needs(Actions),
	)
}
