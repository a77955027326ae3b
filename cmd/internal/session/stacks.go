package session

import (
	"slices"

	"e2/cmd/internal/forecast"
	"e2/engine"
	"e2/engine/scenario"
)

// Joint gives a command to some units of a stack.
func Joint(party []*engine.Unit, command engine.Command) engine.Command {
	command.Unit, command.With = party[0].ID, nil
	for _, u := range party[1:] {
		command.With = append(command.With, u.ID)
	}
	return command
}

func (s *Session) kindOf(u *engine.Unit) *scenario.UnitType {
	return &s.View().Scenario().Technology.Types[u.Type]
}

// isStuck tells a unit of a stack that goes only with its carrier, or has too few points for any step.
func (s *Session) isStuck(u *engine.Unit) bool {
	view := s.View()
	if view.Scenario().Technology.Stacks == nil || u.Carrier == 0 && u.Moves == u.Allowance {
		return false
	}
	for next := range view.Map().Neighbours(u.At) {
		if cost, open := view.StepCost(u.Type, u.Mode, u.At, next); open && cost <= u.Moves && u.Carrier == 0 {
			return false
		}
	}
	return true
}

// JointApproach is Approach for a stack: one combat where its next step would be a fight, and otherwise a march.
func (s *Session) JointApproach(party []*engine.Unit, at scenario.Location) engine.Command {
	command, view := Joint(party, engine.Command{Kind: engine.Move, At: at}), s.View()
	if view.Map().Contains(at) && view.Map().Steps(party[0].At, at) == 1 && view.IsOpposed(engine.Movers(party), at) {
		command.Kind = engine.Attack
	}
	return command
}

// Loading gives the command that loads some units, or the holds among them, out of all those at their location.
func (s *Session) Loading(party, all []*engine.Unit) engine.Command {
	carriers := func(units []*engine.Unit) []*engine.Unit {
		return slices.DeleteFunc(slices.Clone(units), func(u *engine.Unit) bool { return s.kindOf(u).Hold == nil })
	}
	holds := carriers(party)
	if len(holds) == 0 {
		holds = carriers(all)
	}
	cargo := slices.DeleteFunc(slices.Clone(party), func(u *engine.Unit) bool {
		return u.Carrier != 0 || !slices.ContainsFunc(holds, func(hull *engine.Unit) bool { return s.View().Carries(hull.Type, u.Type) })
	})
	if len(holds) == 0 || len(cargo) == 0 && len(carriers(party)) == 0 {
		return Joint(party, engine.Command{Kind: engine.LoadCargo}) // for the refusal's words
	}
	return Joint(append(holds, cargo...), engine.Command{Kind: engine.LoadCargo})
}

// JointAdvice is Advise for the move or the attack of a stack, or of any unit that takes its steps whole.
func (s *Session) JointAdvice(command engine.Command) Advice {
	if err := s.Check(command); err != nil {
		return Advice{Refusal: err}
	}
	view := s.View()
	party, _ := view.Party(command) // it has been checked
	movers := engine.Movers(party)
	var advice Advice
	if advice.Legs, advice.Cost = s.JointLegs(movers, command.Kind, command.At); command.Kind == engine.Attack || view.IsOpposed(movers, command.At) {
		advice.Odds = s.JointAttack(movers, command.At)
	}
	return advice
}

// JointLegs gives the way that some units would take together, and its cost. They stop when one cannot pay for a whole step.
func (s *Session) JointLegs(movers []*engine.Unit, kind engine.Kind, to scenario.Location) (legs []Leg, cost scenario.Fixed) {
	view, from, turns := s.View(), movers[0].At, 0
	path := view.Path(movers[0], to, movers[1:]...)
	if path == nil && from != to {
		return []Leg{{Kind: kind, From: from, To: to, Later: kind != engine.Attack}}, 0
	}
	walkers := copiesAt(movers, from)
	for _, step := range path {
		price := step.Cost - cost
		if slices.ContainsFunc(walkers, func(u *engine.Unit) bool { return u.Moves < min(price, u.Allowance) }) {
			turns++
			for _, u := range walkers {
				u.Moves = u.Allowance
			}
		}
		for _, u := range walkers {
			u.Moves = max(u.Moves-price, 0)
		}
		legs = append(legs, Leg{Kind: kind, From: from, To: step.At, Later: turns > 0, Turns: turns})
		from, cost = step.At, step.Cost
	}
	return legs, cost
}

func copiesAt(units []*engine.Unit, at scenario.Location) (copies []*engine.Unit) {
	for _, u := range units {
		moved := *u
		moved.At = at
		copies = append(copies, &moved)
	}
	return copies
}

// JointAttack foretells an attack by some units from where they would make it. It gives nil if no enemy is known to be there.
func (s *Session) JointAttack(movers []*engine.Unit, at scenario.Location) *Odds {
	view, from := s.View(), movers[0].At
	if !view.Map().Contains(at) || len(view.Defenders(view.Side(), at)) == 0 {
		return nil
	}
	if path := view.Path(movers[0], at, movers[1:]...); len(path) > 1 {
		from = path[len(path)-2].At
	}
	if !view.Scenario().Technology.Combat.Volley {
		return s.Attack(copiesAt(movers, from)[0], at)
	}
	if from != movers[0].At {
		movers = copiesAt(view.Attackers(movers), from)
	}
	return &Odds{Clash: new(forecast.Volley(view, movers, at)), Across: s.between(from, at)}
}

// Assault foretells the landing of what some units carry, as if they were at a location. It gives nil if nobody would
// oppose it.
func (s *Session) Assault(party []*engine.Unit, at scenario.Location) *Odds {
	view := s.View()
	if !view.Scenario().Technology.HasLayers() || !view.Map().Contains(at) {
		return nil
	}
	cargo := slices.DeleteFunc(slices.Clone(party), func(u *engine.Unit) bool { return u.Carrier == 0 })
	if len(cargo) == 0 {
		for _, hull := range party {
			cargo = append(cargo, view.Cargo(hull)...)
		}
	}
	if len(cargo) == 0 {
		return nil
	}
	landers := view.Landers(copiesAt(cargo, at))
	if len(landers) == 0 || !view.IsOpposed(landers, at) {
		return nil
	}
	return &Odds{Clash: new(forecast.Assault(view, landers)), Assault: true}
}

// Might is the summed attack and defense of some units, with their force's multiples and their supply.
type Might struct{ Attack, Defense int }

// MightOf leaves out contacts, and goes by strength where combat is no volley.
func (s *Session) MightOf(units []*engine.Unit) Might {
	var attack, defense float64
	for _, u := range units {
		if u.IsContact() {
			continue
		}
		strike, parry, multiple := u.Strength, u.Strength, 1.0
		if s.View().Scenario().Technology.Combat.Volley {
			strike, parry = s.kindOf(u).Attack, s.kindOf(u).Defense
		}
		if f := s.View().Fitness(u); f.Applies {
			multiple = float64(f.Level*f.Support*f.Supply) / float64(scenario.One*scenario.One*scenario.One)
		}
		attack, defense = attack+multiple*float64(strike), defense+multiple*float64(parry)
	}
	return Might{int(attack + 0.5), int(defense + 0.5)}
}
