package ai

import (
	"fmt"
	"slices"
)

// Level is how well a commander plays. No level sees more or fights with a bonus.
type Level uint8

const (
	// Random gives legal orders by chance.
	Random Level = iota
	// Easy reasons like Normal, but misjudges what things are worth and ignores danger.
	Easy
	// Normal goes for objectives and picks its fights.
	Normal
	// Hard plays like Normal, and is a level of its own so that scripts can ask for the best there is.
	Hard
)

// LevelNames are the words for the levels, in their order.
var LevelNames = []string{"random", "easy", "normal", "hard"}

func (l Level) String() string { return LevelNames[l] }

// ParseLevel is the inverse of String.
func ParseLevel(word string) (Level, error) {
	if i := slices.Index(LevelNames, word); i >= 0 {
		return Level(i), nil
	}
	return 0, fmt.Errorf("%q is no level; use random, easy, normal or hard", word)
}
