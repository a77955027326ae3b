package engine

import (
	"hash/fnv"
	"math/bits"

	"e2/engine/internal/integer"
)

// purpose keeps one kind of luck from using up another's.
type purpose uint64

const (
	forDamage purpose = iota + 1
	forAccuracy
	forMorale
	forReplacements
	forPrecedence
	forChance
	forDuel
	forWandering
	forVolley
	forFlak
	forBombs
	forSweeps
)

// luck is keyed by the seed, the turn, the purpose, the subject and how often these have been asked for, so that one
// draw more or less, after an edit or a reloaded save, leaves all others as they were.
func (g *Game) luck(why purpose, subject uint64) uint64 {
	key := integer.Scramble(integer.Scramble(uint64(why)) ^ subject)
	g.memory.Draws[key]++
	return integer.Scramble(integer.Scramble(integer.Scramble(g.setup.Seed)^key) + uint64(g.status.TurnNumber)<<32 + uint64(g.memory.Draws[key]))
}

// draw gives one of 0..choices-1, evenly.
func (g *Game) draw(why purpose, subject, choices uint64) uint64 {
	choice, _ := bits.Mul64(g.luck(why, subject), choices)
	return choice
}

// succeeds tries a unit's chance in percent.
func (g *Game) succeeds(why purpose, p *piece, chance int) bool {
	return g.draw(why, uint64(p.ID), 100) < uint64(chance)
}

// variance draws a modifier for a unit.
func (g *Game) variance(why purpose, p *piece) int {
	spread := g.tech.Combat.Variance
	if spread == 0 {
		return 0
	}
	return int(g.draw(why, uint64(p.ID), uint64(2*spread+1))) - spread
}

// hashOf makes a subject of a name.
func hashOf(name string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return hash.Sum64()
}
