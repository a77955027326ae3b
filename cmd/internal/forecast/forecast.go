// Package forecast turns the engine's blows into chances: all that a combat or a shot may do, over every draw of luck.
package forecast

import (
	"fmt"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Ground is a game, or one side's view of it.
type Ground interface {
	Scenario() *scenario.Scenario
	Exchange(attacker, defender *engine.Unit, defenders int) (dealt, taken engine.Blow)
	Shot(firer, target *engine.Unit) engine.Blow
	Aftermath(u *engine.Unit, lost, dealt int) engine.Aftermath
	Refuge(u *engine.Unit, attacker scenario.Location) (scenario.Location, bool)
}

// Losses holds the chance of each loss of strength, from 0.
type Losses []float64

// Least is the smallest loss that can come.
func (l Losses) Least() int {
	return slices.IndexFunc(l, func(chance float64) bool { return chance > 0 })
}

// Most is the greatest loss that can come.
func (l Losses) Most() int { return len(l) - 1 }

// Mean is the loss on average.
func (l Losses) Mean() (mean float64) {
	for lost, chance := range l {
		mean += float64(lost) * chance
	}
	return mean
}

// plus adds a blow with some equally likely damages, in rising order. No unit loses more than it has.
func (l Losses) plus(damages []int, strength int) Losses {
	sum := make(Losses, min(len(l)-1+damages[len(damages)-1], strength)+1)
	for lost, chance := range l {
		for _, damage := range damages {
			sum[min(lost+damage, strength)] += chance / float64(len(damages))
		}
	}
	return sum
}

// atChance gives the losses from a blow that may miss.
func (l Losses) atChance(hit float64) Losses {
	mixed := make(Losses, len(l))
	for lost, chance := range l {
		mixed[lost] = chance * hit
	}
	mixed[0] += 1 - hit
	return mixed
}

// Fate is all that may become of a unit.
type Fate struct {
	Unit   *engine.Unit
	Losses Losses
	engine.Aftermath
	// Refuge is where a defender would retreat to. It is Nowhere for one that never would, or is Cornered.
	Refuge scenario.Location
	// Cornered marks a defender that may be beaten and has nowhere to go.
	Cornered bool
}

func fateOf(g Ground, u *engine.Unit, suffered Losses) Fate {
	f := Fate{Unit: u, Losses: suffered, Refuge: scenario.Nowhere()}
	for lost, chance := range suffered {
		after := g.Aftermath(u, lost, 0)
		f.Destroyed += chance * after.Destroyed
		f.Demoralized += chance * after.Demoralized
	}
	return f
}

// Defence is one defender's part in a combat, or a target's in a shot.
type Defence struct {
	Fate
	// Dealt falls on it, and Taken is what it gives back, which is the zero Blow in a shot.
	Dealt, Taken engine.Blow
}

// Combat foretells one combat against a whole stack, of which none may be a contact.
func Combat(g Ground, attacker *engine.Unit, defenders []*engine.Unit) (attack Fate, defences []Defence) {
	suffered := Losses{1}
	for _, u := range defenders {
		var d Defence
		d.Dealt, d.Taken = g.Exchange(attacker, u, len(defenders))
		lost, given := draws(g, d.Dealt), draws(g, d.Taken)
		d.Fate = fateOf(g, u, Losses{1}.plus(lost, u.Strength))
		d.addRetreat(g, attacker.At, lost, given)
		suffered, defences = suffered.plus(given, attacker.Strength), append(defences, d)
	}
	return fateOf(g, attacker, suffered), defences
}

// addRetreat takes both blows, since a defender that gives as good as it gets stands.
func (f *Fate) addRetreat(g Ground, attacker scenario.Location, suffered, dealt []int) {
	for _, lost := range suffered {
		for _, given := range dealt {
			f.Retreats += g.Aftermath(f.Unit, lost, given).Retreats / float64(len(suffered)*len(dealt))
		}
	}
	if f.Retreats == 0 {
		return
	}
	if to, found := g.Refuge(f.Unit, attacker); found && to != attacker {
		f.Refuge = to
	} else {
		f.Retreats, f.Cornered = 0, true
	}
}

// Fire foretells one shot at some units, which are tried in turn until one is hit. None may be a contact.
func Fire(g Ground, firer *engine.Unit, targets ...*engine.Unit) (defences []Defence) {
	accuracy, missed := float64(g.Scenario().Technology.Types[firer.Type].Fire.Accuracy)/100, 1.0
	for _, u := range targets {
		shot := g.Shot(firer, u)
		suffered := Losses{1}
		if missed > 0 {
			suffered = suffered.plus(draws(g, shot), u.Strength).atChance(missed * accuracy)
		}
		defences, missed = append(defences, Defence{Fate: fateOf(g, u, suffered), Dealt: shot}), missed*(1-accuracy)
	}
	return defences
}

// draws gives a blow's damage for each draw of variance, from the worst to the best. All are equally likely.
func draws(g Ground, blow engine.Blow) (damages []int) {
	spread := g.Scenario().Technology.Combat.Variance
	for luck := -spread; luck <= spread; luck++ {
		blow.Modifiers[engine.VarianceFactor] = luck
		damages = append(damages, blow.Damage())
	}
	return damages
}

// Multiplier words a modifier with what it does, and gives nothing for 0.
func Multiplier(modifier int) string {
	if modifier == 0 {
		return ""
	}
	return fmt.Sprintf("%+d ×%.1f", modifier, float64(10+modifier)/10)
}

// Span words a range.
func Span(low, high int) string {
	if low == high {
		return fmt.Sprint(low)
	}
	return fmt.Sprintf("%d to %d", low, high)
}

// Percent words a chance, and never rounds one to a certainty.
func Percent(chance float64) string {
	switch {
	case chance == 0:
		return "never"
	case chance > 1-1e-12:
		return "always"
	case chance < 0.01:
		return "<1%"
	case chance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
