package schema

import "e2/engine/scenario"

func percentage(word, byDefault, doc string) *Word {
	return setting(word, whole("PERCENT", 0, 100), byDefault, doc)
}

func multiple(word, doc string) *Word {
	return setting(word, decimal("N", 0, scenario.MaxMultiple), "1", doc)
}

func installation(word, first, doc string, more ...*Word) *Word {
	return group(word, &Block{Name: "an economy's " + word, Words: append([]*Word{
		setting("first", whole("PRICE", 1, scenario.MaxPrice), first, "The price of a territory's first. Each further one costs 1 more than there are."),
		setting("most", whole("N", 0, scenario.MaxInstallations), "30", "How many a territory may construct."),
	}, more...)}, doc)
}

var economy = &Word{
	Name: "economy", Doc: "Every city is a territory that yields resources, with which its force buys units and improves itself. It needs `cities`.",
	Block: &Block{Name: "an economy", Words: []*Word{
		setting("territory", whole("VALUE", 0, scenario.MaxPrice), "1", "The value of a city to which the scenario gives none."),
		percentage("upkeep", "25", "The share of its price that a unit consumes by using all its movement points."),
		percentage("lost_capital", "50", "The share of its production that a force keeps without its capital."),
		setting("blockade", decimal("N", 0, scenario.MaxPrice), "4", "What a territory loses for each 100 points of `attack` in the enemy ships there."),
		percentage("wreck", "10", "A bomber's chance of destroying a factory or a gun in a raid."),
		installation("factory", "10", "Each factory makes one unit a turn, and a territory makes none whose price is more than 1 above their number."),
		installation("flak", "1", "Anti-aircraft guns.", percentage("accuracy", "3", "What each gun adds to the chance of shooting down an aircraft that enters or attacks.")),
		group("research", &Block{Name: "research", Words: []*Word{
			setting("price", whole("N", 1, scenario.MaxPrice), "5", "What one improvement costs."),
			setting("gain", decimal("N", 0, scenario.MaxMultiple), "0.05", "Divided by a multiple, what it adds to that; at least 0.01."),
		}}, "How a force improves its industry and its three levels of technology."),
		group("supply", &Block{Name: "an economy's supply", Words: []*Word{
			percentage("loss", "0", "What a unit's blows lose for each step, after the first, from the nearest territory of its side."),
			percentage("least", "50", "What they keep at any distance."),
		}}, "The supply multiple."),
	}},
}

var stacks = &Word{
	Name: "stacks", Doc: "The units at a location can move and fight as one, and allies share a location. A step is taken whole or not at all.",
	Block: &Block{Name: "stacks", Words: []*Word{
		flag("merge", "Units of one type that end a move together keep the fewest points that any of them has."),
		flag("layers", "Enemies of different classes share a location, and cargo boards and lands where its carrier is. It needs `volley`."),
	}},
}

var unitEconomy = []*Word{
	setting("price", whole("N", 0, scenario.MaxPrice), "0", "Unless 0, what it costs in an economy."),
	percentage("attack", "0", "Its chance to hit in a volley when it attacks."),
	percentage("defense", "0", "The same when it is attacked."),
	flag("first_strike", "What it hits when it attacks in a volley does not fire back."),
	setting("weight", whole("N", 1, scenario.MaxHold), "1", "The room that it takes in a hold."),
	flag("stealthy", "No enemy sees it until it fights or is swept for, and then only until its next turn. It needs the sighting rule."),
	percentage("sweeps", "0", "Its chance of finding each stealthy unit in a sweep."),
	setting("bombs", whole("N", 0, scenario.MaxPrice), "0", "Unless 0, its raid destroys from 1 to so many resources."),
	flag("must_land", "It is lost unless it ends its turn in a city of its side or on a carrier."),
}

var forceEconomy = []*Word{
	setting("stock", whole("N", 0, scenario.MaxPoints), "0", "Its resources at the start, in an economy."),
	multiple("industry", "Multiplies the value of its territories."),
	multiple("land_level", "Multiplies the blows of its land units."),
	multiple("sea_level", "The same for its ships."),
	multiple("air_level", "The same for its aircraft."),
}

// Territory is the body of a territory.
var Territory = &Block{Name: "a territory", Words: []*Word{
	setting("owner", name("FORCE"), "", "The force that controls it at the start, as `control` would say."),
	setting("factories", whole("N", 0, scenario.MaxInstallations), "0", "Those that it starts with."),
	setting("flak", whole("N", 0, scenario.MaxInstallations), "0", "The guns that it starts with."),
	flag("capital", "It is the capital of its first owner."),
}}

// TerritoryTable is the body of a table of territories.
var TerritoryTable = &Block{Name: "a table of territories", Rows: "a territory each, in the columns `at`, `value` and the words of [a territory](#in-a-territory)"}

var visibility = choice("WHOSE", scenario.VisibilityNames()...)

var scenarioNations = []*Word{
	setting("turn_order", name("FORCE").repeated(), "", "The forces move one by one in this order, each with a commander and a view of its own. It names all that are not neutral."),
	setting("visibility", visibility, "allied", "Under the sighting rule, whose units a force sees without looking: its `own`, all `allied` ones and what they see, or `all` that are not hidden."),
	many("territory", "The value of a city in an economy. A later statement for the same city changes what it names.", location, whole("VALUE", 0, scenario.MaxPrice).optional()).with(Territory),
	many("territories", "Territories as a table. Each row is the `territory` statement that it stands for.", fromCSV).with(TerritoryTable),
}

// companions are the others of a stack that take an order too. A name may be that of a formation, and `all` is the whole stack.
var companions = simple("OTHER").after("with").repeated().optional()

var purchases = []*Word{
	many("bomb", "Raids the enemy territory beneath.", unit, companions),
	many("sweep", "Searches for stealthy units.", unit, companions),
	many("disband", "Leaves the game, in an economy.", unit, companions),
	many("buy", "Buys units in a territory of the moving side.", location, name("TYPE"), whole("N", 1, scenario.MaxInstallations).optional()),
	many("construct", "Adds factories or guns there.", location, choice("WHAT", scenario.InstallationNames()...), whole("N", 1, scenario.MaxInstallations).optional()),
	many("improve", "Raises a multiple of the force that moves, so many times.", choice("WHAT", scenario.MultipleNames()...), whole("N", 1, scenario.MaxInstallations).optional(), name("FORCE").after("for").optional()),
}

func ofForce(name, doc string) Function { return Function{name, []Type{ForceType}, 1, NumberType, doc} }

var economyFunctions = []Function{
	{"moving", []Type{PartyType}, 1, TruthType, "Whether the game waits for its orders."},
	ofForce("stock", "Its resources."),
	ofForce("income", "What its territories yielded in its last production cycle."),
	ofForce("upkeep", "What its units consumed in that."),
	ofForce("support", "The share of that which it could pay, from 0 to 1."),
	ofForce("industry", "Its industrial multiple."),
	ofForce("land_level", "Its level of technology on land."),
	ofForce("sea_level", "The same at sea."),
	ofForce("air_level", "The same in the air."),
	{"holdings", []Type{PartyType}, 1, NumberType, "The value of its territories."},
	{"capitals", []Type{SideType}, 1, NumberType, "How many enemy capitals the side holds."},
	{"factories", []Type{LocationType}, 1, NumberType, "How many the territory there has."},
	{"flak", []Type{LocationType}, 1, NumberType, "How many guns it has."},
	ofUnit("supply_multiple", NumberType, "What the distance from its side's territories leaves of its blows, from 0 to 1."),
	{"hit_chance", []Type{UnitType, UnitType}, 2, NumberType, "The first unit's chance in percent of hitting the second when it attacks in a volley."},
	{"return_chance", []Type{UnitType, UnitType}, 2, NumberType, "The same when the second attacks it."},
}
