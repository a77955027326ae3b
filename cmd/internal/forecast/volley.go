package forecast

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Battlefield is a game, or one seat's view of it, whose combats are volleys.
type Battlefield interface {
	Scenario() *scenario.Scenario
	SideOf(u *engine.Unit) int
	SideAt(at scenario.Location) int
	IsCity(at scenario.Location) bool
	Attackers(units []*engine.Unit) []*engine.Unit
	Defenders(side int, at scenario.Location) []*engine.Unit
	Salvo(from, target *engine.Unit, attacking bool) engine.Salvo
	FlakChance(u *engine.Unit, at scenario.Location) int
}

// Clash is what may come of a volley or an assault.
type Clash struct {
	Attackers, Defenders []Group
	// Cleared is the chance that some attackers are left, with nobody in their way or to fire at. Repulsed is the
	// chance that none is left.
	Cleared, Repulsed float64
	// Volleys is how many are fired on average.
	Volleys float64
	// Unknown counts the contacts among the defenders, which all the figures leave out.
	Unknown int
	// Sampled marks a combat too large to work out, whose figures are the means of Trials and good to about a point.
	Sampled bool
}

// Group is the units of one force and type in a clash.
type Group struct {
	Units []*engine.Unit
	// Aims has its shot at each group of enemies that it may hit, the likeliest first.
	Aims []Aim
	// Flak is the chance in percent that each is shot down before it fires.
	Flak int
	// Lost is how many are destroyed on average.
	Lost float64
}

// Aim is one unit's shot at a target that stands for its group.
type Aim struct {
	Target *engine.Unit
	engine.Salvo
}

// Chances gives the least and the greatest chance of its shots, in percent. Both are 0 if it cannot fire.
func (g *Group) Chances() (least, most int) {
	if len(g.Aims) == 0 {
		return 0, 0
	}
	return g.Aims[len(g.Aims)-1].Chance(), g.Aims[0].Chance()
}

// Toll counts the units in some groups, and how many of them are destroyed on average.
func Toll(groups []Group) (units int, lost float64) {
	for _, g := range groups {
		units, lost = units+len(g.Units), lost+g.Lost
	}
	return units, lost
}

// Volley foretells one attack on a location by some units that stand together, flak included.
func Volley(f Battlefield, party []*engine.Unit, at scenario.Location) Clash {
	return foretell(f, party, f.Attackers(party), at, false)
}

// Assault foretells a landing by some cargo, which fights at its location until it or those in its way are gone.
func Assault(f Battlefield, landers []*engine.Unit) Clash {
	return foretell(f, landers, landers, landers[0].At, true)
}

func foretell(f Battlefield, party, attackers []*engine.Unit, at scenario.Location, toTheEnd bool) Clash {
	present := f.Defenders(f.SideOf(party[0]), at)
	defenders := slices.DeleteFunc(slices.Clone(present), (*engine.Unit).IsContact)
	b := &battle{attackers: muster(f, attackers), defenders: muster(f, defenders), toTheEnd: toTheEnd}
	b.attackers.takeAim(f, b.defenders, true)
	b.defenders.takeAim(f, b.attackers, false)
	for i := range b.attackers {
		s := &b.attackers[i]
		if s.advances = slices.Contains(party, s.units[0]); party[0].At != at {
			s.flak = f.FlakChance(s.units[0], at)
		}
		for j, enemy := range b.defenders {
			s.stoppedBy = append(s.stoppedBy, bars(f.Scenario().Technology, enemy.units[0], s.units[0]) || !toTheEnd && s.salvos[j].Strength > 0)
		}
	}
	mean := b.solve()
	if b.luck != nil { // trials prove nothing certain
		const least = 0.5 / Trials
		mean.cleared, mean.repulsed = min(max(mean.cleared, least), 1-least), min(max(mean.repulsed, least), 1-least)
	}
	return Clash{
		Attackers: b.attackers.groups(b.defenders, mean.left), Defenders: b.defenders.groups(b.attackers, mean.left[len(b.attackers):]),
		Cleared: mean.cleared, Repulsed: mean.repulsed, Volleys: mean.volleys, Unknown: len(present) - len(defenders), Sampled: b.luck != nil,
	}
}

// bars tells whether a defender that has been brought into the open keeps an attacker out.
func bars(tech *scenario.Technology, defender, attacker *engine.Unit) bool {
	theirs, own := tech.Types[defender.Type].Class, tech.Types[attacker.Type].Class
	return tech.Stacks == nil || !tech.Stacks.Layers || defender.Carrier == 0 && (theirs == own || own == scenario.Land && theirs == scenario.Air)
}

// squad is units that are interchangeable in a volley.
type squad struct {
	units []*engine.Unit
	// salvos and stoppedBy go by the enemy's squads.
	salvos    []engine.Salvo
	stoppedBy []bool
	// carrier is the squad of one unit with which these go down, or -1.
	carrier     int
	flak        int
	firstStrike bool
	// advances is false for aircraft that only ride with the attackers.
	advances bool
}

type army []squad

func muster(f Battlefield, units []*engine.Unit) (a army) {
	isCarrying := func(carrier *engine.Unit) bool {
		return slices.ContainsFunc(units, func(u *engine.Unit) bool { return u.Carrier == carrier.ID })
	}
	for _, u := range units {
		i := slices.IndexFunc(a, func(s squad) bool { return areAlike(s.units[0], u) && !isCarrying(u) && !isCarrying(s.units[0]) })
		if i < 0 {
			i, a = len(a), append(a, squad{firstStrike: f.Scenario().Technology.Types[u.Type].FirstStrike})
		}
		a[i].units = append(a[i].units, u)
	}
	for i := range a {
		u := a[i].units[0]
		a[i].carrier = slices.IndexFunc(a, func(s squad) bool { return s.units[0].ID == u.Carrier })
		if f.IsCity(u.At) && f.SideAt(u.At) == f.SideOf(u) {
			a[i].carrier = -1 // at home, cargo gets ashore
		}
	}
	return a
}

func areAlike(a, b *engine.Unit) bool {
	return a.Force == b.Force && a.Type == b.Type && a.Carrier == b.Carrier && a.Mode == b.Mode && a.Fatigue == b.Fatigue &&
		a.Sortied == b.Sortied && a.Disordered() == b.Disordered()
}

func (a army) takeAim(f Battlefield, enemies army, attacking bool) {
	for i := range a {
		for _, enemy := range enemies {
			a[i].salvos = append(a[i].salvos, f.Salvo(a[i].units[0], enemy.units[0], attacking))
		}
	}
}

// groups joins the squads of one force and type, of which so many are left on average.
func (a army) groups(enemies army, left []float64) (groups []Group) {
	isKin := func(u, other *engine.Unit) bool { return u.Force == other.Force && u.Type == other.Type }
	for i, s := range a {
		at := slices.IndexFunc(groups, func(g Group) bool { return isKin(g.Units[0], s.units[0]) })
		if at < 0 {
			at, groups = len(groups), append(groups, Group{Flak: s.flak})
		}
		g := &groups[at]
		if g.Units = append(g.Units, s.units...); float64(len(s.units))-left[i] > 1e-9 {
			g.Lost += float64(len(s.units)) - left[i]
		}
		for j, salvo := range s.salvos {
			aim := Aim{enemies[j].units[0], salvo}
			if salvo.Strength > 0 && !slices.ContainsFunc(g.Aims, func(other Aim) bool { return isKin(other.Target, aim.Target) && other.Salvo == salvo }) {
				g.Aims = append(g.Aims, aim)
			}
		}
		slices.SortStableFunc(g.Aims, func(x, y Aim) int { return y.Chance() - x.Chance() })
	}
	return groups
}
