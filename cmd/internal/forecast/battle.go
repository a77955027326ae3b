package forecast

import (
	"math/rand/v2"
	"slices"
)

const (
	// Trials is how often a combat is played that has more than mostStates ways to stand.
	Trials     = 4000
	mostStates = 800
)

// battle works out what comes of volleys. Squads fire in their order, which among units that may hit the same
// targets is as good as the engine's.
type battle struct {
	attackers, defenders army
	toTheEnd             bool
	// chances go by army, firing squad and target squad, and are -1 for a target that may not be aimed at.
	chances [2][][]float64
	// With luck every shot goes one way. Without, all its ways are followed, and known keeps what each state leads to.
	luck  *rand.Rand
	known map[[2]int]*prospect
}

// remnant counts the units that each squad of an army has left.
type remnant []int

type branch struct {
	left   remnant
	chance float64
}

// prospect holds means. Its left has the attackers' squads and then the defenders'.
type prospect struct {
	cleared, repulsed, volleys float64
	left                       []float64
}

func (p *prospect) add(other *prospect, weight float64) {
	p.cleared, p.repulsed, p.volleys = p.cleared+weight*other.cleared, p.repulsed+weight*other.repulsed, p.volleys+weight*other.volleys
	for i, left := range other.left {
		p.left[i] += weight * left
	}
}

func (b *battle) blank() *prospect {
	return &prospect{left: make([]float64, len(b.attackers)+len(b.defenders))}
}

func (b *battle) solve() *prospect {
	states, trials := 1, 1
	for side, a := range []army{b.attackers, b.defenders} {
		for _, s := range a {
			states, b.chances[side] = min(states*(len(s.units)+1), mostStates+1), append(b.chances[side], s.chances())
		}
	}
	if b.known = map[[2]int]*prospect{}; states > mostStates {
		b.luck, trials = rand.New(rand.NewPCG(1, 1)), Trials
	}
	mean := b.blank()
	for range trials {
		for _, arrived := range b.runFlak() {
			mean.add(b.fight(arrived.left, b.defenders.whole()), arrived.chance/float64(trials))
		}
	}
	return mean
}

func (s *squad) chances() (chances []float64) {
	for _, salvo := range s.salvos {
		chance := float64(salvo.Chance()) / 100
		if salvo.Strength == 0 {
			chance = -1
		}
		chances = append(chances, chance)
	}
	return chances
}

func (a army) whole() (all remnant) {
	for _, s := range a {
		all = append(all, len(s.units))
	}
	return all
}

// code numbers the remnants of an army that has few enough of them.
func (a army) code(r remnant) (code int) {
	for i, s := range a {
		code = code*(len(s.units)+1) + r[i]
	}
	return code
}

func (b *battle) runFlak() []branch {
	branches := []branch{{b.attackers.whole(), 1}}
	for i, s := range b.attackers {
		for n := 0; n < len(s.units) && s.flak > 0; n++ {
			branches = b.shoot(b.attackers, branches, func(_ remnant, hits []float64) { hits[i] = float64(s.flak) / 100 })
		}
	}
	return branches
}

// shoot follows one shot, for which aim fills in the chance that it destroys a unit of each squad.
func (b *battle) shoot(targets army, branches []branch, aim func(standing remnant, hits []float64)) []branch {
	var buffer [16]float64
	hits := slices.Grow(buffer[:0], len(targets))[:len(targets)]
	if b.luck != nil {
		aim(branches[0].left, hits)
		draw := b.luck.Float64()
		for i, chance := range hits {
			if draw -= chance; draw < 0 {
				branches[0].left[i]--
				break
			}
		}
		return branches
	}
	var after []branch
	places := map[int]int{}
	reach := func(left remnant, chance float64) {
		if i, reached := places[targets.code(left)]; reached {
			after[i].chance += chance
		} else if chance > 0 {
			places[targets.code(left)], after = len(after), append(after, branch{slices.Clone(left), chance})
		}
	}
	for _, from := range branches {
		clear(hits)
		aim(from.left, hits)
		miss := 1.0
		for i, chance := range hits {
			if miss -= chance; chance > 0 {
				from.left[i]--
				reach(from.left, from.chance*chance)
				from.left[i]++
			}
		}
		if miss > 1e-9 {
			reach(from.left, from.chance*miss)
		}
	}
	return after
}

// fire has some units of one army, 0 for the attackers, each shoot once at those of the other that are not yet hit.
func (b *battle) fire(side int, firers, standing remnant) []branch {
	targets, branches := []army{b.defenders, b.attackers}[side], []branch{{slices.Clone(standing), 1}}
	for i, units := range firers {
		chances := b.chances[side][i]
		aim := func(standing remnant, hits []float64) {
			open := 0
			for j, chance := range chances {
				if chance >= 0 {
					open += standing[j]
				}
			}
			for j, chance := range chances {
				if chance > 0 && open > 0 {
					hits[j] = chance * float64(standing[j]) / float64(open)
				}
			}
		}
		for range units {
			branches = b.shoot(targets, branches, aim)
		}
	}
	for _, after := range branches {
		for i, s := range targets {
			if s.carrier >= 0 && after.left[s.carrier] == 0 {
				after.left[i] = 0
			}
		}
	}
	return branches
}

// volley yields the ways in which one may end.
func (b *battle) volley(attackers, defenders remnant, yield func(attackers, defenders remnant, chance float64)) {
	first, rest := slices.Clone(attackers), slices.Clone(attackers)
	for i, s := range b.attackers {
		if s.firstStrike {
			rest[i] = 0
		} else {
			first[i] = 0
		}
	}
	for _, struck := range b.fire(0, first, defenders) {
		answers := b.fire(1, struck.left, attackers)
		for _, dealt := range b.fire(0, rest, struck.left) {
			for _, taken := range answers {
				yield(taken.left, dealt.left, struck.chance*dealt.chance*taken.chance)
			}
		}
	}
}

func (b *battle) fight(attackers, defenders remnant) *prospect {
	if b.toTheEnd {
		return b.fightOn(attackers, defenders)
	}
	mean := b.blank()
	b.volley(attackers, defenders, func(a, d remnant, chance float64) { mean.add(b.ending(a, d), chance) })
	mean.volleys = 1
	return mean
}

func (b *battle) fightOn(attackers, defenders remnant) *prospect {
	state := [2]int{b.attackers.code(attackers), b.defenders.code(defenders)}
	if known := b.known[state]; known != nil {
		return known
	}
	mean := b.blank()
	if !b.isOpposed(attackers, defenders) || !b.isDecisive(attackers, defenders) {
		mean = b.ending(attackers, defenders)
	} else {
		// A volley that hits nothing only puts off what comes of the next.
		sum, decided := b.blank(), 0.0
		for decided == 0 {
			sum.volleys++
			b.volley(attackers, defenders, func(a, d remnant, chance float64) {
				if !slices.Equal(a, attackers) || !slices.Equal(d, defenders) {
					sum.add(b.fightOn(a, d), chance)
					decided += chance
				}
			})
		}
		mean.add(sum, 1/decided)
	}
	if b.luck == nil {
		b.known[state] = mean
	}
	return mean
}

func (b *battle) ending(attackers, defenders remnant) *prospect {
	end, advancing := b.blank(), 0
	for i, s := range b.attackers {
		if end.left[i] = float64(attackers[i]); s.advances {
			advancing += attackers[i]
		}
	}
	for j, left := range defenders {
		end.left[len(attackers)+j] = float64(left)
	}
	if advancing == 0 {
		end.repulsed = 1
	} else if !b.isOpposed(attackers, defenders) {
		end.cleared = 1
	}
	return end
}

func (b *battle) isOpposed(attackers, defenders remnant) bool {
	return anyPair(attackers, defenders, func(i, j int) bool { return b.attackers[i].advances && b.attackers[i].stoppedBy[j] })
}

func (b *battle) isDecisive(attackers, defenders remnant) bool {
	return anyPair(attackers, defenders, func(i, j int) bool { return b.chances[0][i][j] > 0 || b.chances[1][j][i] > 0 })
}

func anyPair(attackers, defenders remnant, test func(i, j int) bool) bool {
	for i, a := range attackers {
		for j, d := range defenders {
			if a > 0 && d > 0 && test(i, j) {
				return true
			}
		}
	}
	return false
}
