package lint

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// arm is the units of one type in one force, at their best.
type arm struct {
	first member
	best  engine.Unit
	// fights and fires tell whether the charts allow it a target; wounds and hits whether it can ever hurt one.
	fights, wounds, fires, hits bool
	harmed                      bool
}

// maxArms keeps a comparison of each with each to a few million.
const maxArms = 2000

// damage holds every arm against every enemy one, on neutral ground and with the best of luck.
func (p *pass) damage() {
	arms := p.arms()
	if len(arms) > maxArms {
		return
	}
	for _, from := range arms {
		for _, to := range arms {
			if p.SideOf(from.first.Force) != p.SideOf(to.first.Force) {
				p.pit(from, to)
			}
		}
	}
	for _, a := range arms {
		switch kind := p.Technology.Types[a.first.Type]; {
		case a.isHarmless() && !kind.Supplies:
			p.fault(a.first, diag.Harmless, "can do no damage: against every enemy, even at full strength, its damage rounds to nothing").
				Helpf("damage is strength × effectiveness (%d%%) × the modifiers; raise one of them", p.Technology.Combat.Effectiveness)
		case a.fires && !a.hits:
			p.fault(a.first, diag.Harmless, "can do no damage by fire: against every enemy it rounds to nothing").
				Helpf("damage is fire strength × effectiveness (%d%%) × the modifiers; raise one of them", p.Technology.Combat.Effectiveness)
		}
	}
	for _, a := range arms {
		enemies := slices.DeleteFunc(slices.Clone(arms), func(other *arm) bool { return p.SideOf(other.first.Force) == p.SideOf(a.first.Force) })
		// Where the whole enemy is harmless, that is the one mistake.
		if !a.harmed && slices.ContainsFunc(enemies, func(enemy *arm) bool { return !enemy.isHarmless() }) {
			p.fault(a.first, diag.Invulnerable, "cannot be harmed by any enemy unit").
				Helpf(`the combat and fire charts give each of them "no" against %s, or damage that rounds to nothing`, p.Technology.Types[a.first.Type].Name)
		}
	}
}

func (a *arm) isHarmless() bool { return (a.fights || a.fires) && !a.wounds && !a.hits }

func (p *pass) arms() (arms []*arm) {
	seen := map[[2]int]*arm{}
	for _, m := range p.members {
		kind, key := &p.Technology.Types[m.Type], [2]int{m.Force, m.Type}
		if seen[key] == nil {
			seen[key] = &arm{first: m}
			arms = append(arms, seen[key])
		}
		if a := seen[key]; m.MaxStrength(kind) > a.best.Strength {
			a.best = engine.Unit{Type: m.Type, Force: m.Force, At: m.At, Size: m.Size, Strength: m.MaxStrength(kind), FireStrength: kind.MaxFireStrength()}
		}
	}
	return arms
}

func (p *pass) pit(from, to *arm) {
	hurts := func(blow engine.Blow) bool {
		blow.Modifiers[engine.TerrainFactor], blow.Modifiers[engine.RiverFactor] = 0, 0
		blow.Modifiers[engine.VarianceFactor] = p.Technology.Combat.Variance
		return blow.Damage() > 0
	}
	if dealt, _ := p.grounds[0].Exchange(&from.best, &to.best, 1); dealt.Modifiers[engine.UnitFactor] != scenario.No {
		from.fights = true
		if hurts(dealt) {
			from.wounds, to.harmed = true, true
		}
	}
	if from.best.FireStrength == 0 {
		return
	}
	if shot := p.grounds[0].Shot(&from.best, &to.best); shot.Modifiers[engine.UnitFactor] != scenario.No {
		from.fires = true
		if hurts(shot) {
			from.hits, to.harmed = true, true
		}
	}
}
