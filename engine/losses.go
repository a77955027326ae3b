package engine

import "e2/engine/scenario"

func (f *field) isSpent(u *Unit) bool { return u.Strength <= f.typeOf(u).KillLevel }

// wound is all that follows from being in a combat or being hit, short of a retreat.
func (g *Game) wound(p *piece, damage, byForce int) {
	p.Fatigue = min(p.Fatigue+g.tech.Combat.Fatigue, maxFatigue)
	g.hurt(p, damage, byForce)
}

// hurt takes strength from a unit.
func (g *Game) hurt(p *piece, damage, byForce int) {
	damage = min(damage, p.Strength)
	p.Strength -= damage
	g.countLoss(p, damage)
	g.report(p, Event{Kind: Damaged, Amount: damage})
	if g.isSpent(&p.Unit) {
		g.destroy(p, byForce)
		return
	}
	g.shedCargo(p, g.Capacity(&p.Unit), byForce)
	if g.typeOf(&p.Unit).CrippledSpeed > 0 {
		spent := p.Allowance - p.Moves
		p.Moves = min(p.Moves, max(g.allowance(&p.Unit)-spent, 0))
	}
	if damage > 0 {
		g.testMorale(p)
	}
	g.publish(p)
}

func (g *Game) countLoss(p *piece, strength int) {
	p.Lost, g.memory.Losses[p.Force] = p.Lost+int64(strength), g.memory.Losses[p.Force]+int64(strength)
}

// destroy counts all that a unit had left as lost, and its cargo too.
func (g *Game) destroy(p *piece, byForce int) {
	if !p.onMap() {
		return
	}
	g.shedCargo(p, 0, byForce)
	g.countLoss(p, p.Strength)
	g.viewOf(p).knowledge.Record[p.Type].Lost++
	if side := g.scenario.SideOf(byForce); side != scenario.Nobody && side != g.SideOf(&p.Unit) {
		g.status.Tallies[side].Kills += int64(g.scenario.Victory.Values[p.Type])
		if seat := g.commanders[byForce]; p.Identified.Has(seat) {
			g.views[seat].knowledge.Record[p.Type].Killed++
		}
	}
	g.report(p, Event{Kind: Destroyed})
	g.remove(p, destroyed)
}
