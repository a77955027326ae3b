package schema

// maxSimulated keeps a slip of the finger from holding up CI for days.
const maxSimulated = 100_000

// Simulation is the body of a simulate step.
var Simulation = &Block{Name: "a simulation", Words: []*Word{{
	Name: "expect", Args: args(condition), Use: Many, Required: true,
	Doc: "Fails the test, showing how the games ended, unless the condition holds. It can ask only for `wins` and `draws`.",
}}}

// Shares are the questions about many games, which only a simulation can ask.
var Shares = []Function{
	{"wins", []Type{SideType}, 1, NumberType, "Only in `simulate`: the percentage of the games that the side won."},
	{"draws", nil, 0, NumberType, "Only in `simulate`: the percentage of the games that were drawn. An unfinished game is no draw."},
}

// IsShare tells whether a name is one of Shares.
func IsShare(name string) bool { return functionAmong(Shares, name) != nil }

// FunctionsIn lists what a condition in a block can ask.
func FunctionsIn(block *Block) []Function {
	if block == Simulation {
		return Shares
	}
	return Functions
}

func functionAmong(functions []Function, name string) *Function {
	for i := range functions {
		if functions[i].Name == name {
			return &functions[i]
		}
	}
	return nil
}
