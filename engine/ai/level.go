package ai

import (
	"fmt"
	"slices"

	"e2/engine/ai/internal/nation"
	"e2/engine/ai/internal/realm"
)

// Level is how well a commander plays. No level sees more, or fights with a bonus.
type Level uint8

const (
	// Random gives legal orders by chance.
	Random Level = iota
	// Easy reasons like Normal, but misjudges odds, dawdles, sends its units in one by one and ignores danger.
	Easy
	// Normal scores what each unit could do over maps of distance and influence, and does the best.
	Normal
	// Hard tries several plans for the whole turn in an imagined game, and plays the one that comes out best.
	Hard
)

// LevelNames are the words for the levels, in their order.
func LevelNames() []string { return []string{"random", "easy", "normal", "hard"} }

func (l Level) String() string { return LevelNames()[l] }

// ParseLevel is the inverse of String.
func ParseLevel(word string) (Level, error) {
	if i := slices.Index(LevelNames(), word); i >= 0 {
		return Level(i), nil
	}
	return 0, fmt.Errorf("%q is no level; use random, easy, normal or hard", word)
}

// style is the temper in which a turn is played. Its figures are percentages.
type style struct {
	// caution weighs own losses in an attack, and wariness the danger of where a unit ends its march.
	caution, wariness int64
	// hunger weighs the enemy's units as a goal against the objectives.
	hunger int64
	// focus is the rank of one goal that draws all it can, or -1.
	focus int
	// blur is how far every judgement may be off, as whim decides. Whim is also the luck of a rehearsal.
	blur int64
	whim uint64
	// plain leaves out attacks in concert, forced marches, trenches, transit by road and the enemy's supply.
	plain bool
	// press queues each attack of a parallel turn as a march onto the enemy, which goes on until they give way.
	press bool
}

var (
	normalStyle = style{caution: 100, wariness: 100, hunger: 100, focus: -1}
	easyStyle   = style{caution: 25, hunger: 200, focus: -1, blur: 90, plain: true}
)

var tempers = map[Level]realm.Temper{
	Easy:   {Caution: 25, Sloth: 25, Careless: true},
	Normal: {Caution: 100},
	Hard:   {Caution: 100, Farsighted: true},
}

var leaders = map[Level]nation.Temper{
	Easy:   {Caution: 50, Margin: 100, Patience: 10, Sloth: 25, AirShare: 15, Careless: true},
	Normal: {Caution: 100, Margin: 100, Patience: 10, AirShare: 15},
	Hard:   {Caution: 100, Margin: 135, Patience: 3, AirShare: 5, Farsighted: true},
}
