package schema

var unitSounds = &Block{Name: "a unit's sounds", Words: []*Word{
	unitSound("move", "Heard as it moves."),
	unitSound("transit", "Heard as it moves in transit. Left out, that of `move`."),
	unitSound("fire", "Heard as it fires. Left out, the standard sound of its kind of fire."),
	unitSound("hit", "Heard as its shot or its attack strikes."),
}}

func unitSound(word, doc string) *Word {
	return &Word{Name: word, Args: args(name("LIBRARY.NAME")), Or: args(text("path"), name("LIBRARY.NAME").optional()), Doc: doc}
}
