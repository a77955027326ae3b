package engine

import "e2/engine/scenario"

// carryCities keeps each city at its work. Assembling the game drops those that are no longer cities.
func (r *reloader) carryCities() map[int]City {
	cities := map[int]City{}
	for _, city := range r.old.citiesOf(everyone) {
		if !r.s.Map.Contains(city.At) {
			continue
		}
		if was := city.Type; was >= 0 {
			if city.Type = r.types[was]; city.Type < 0 || r.s.Technology.Types[city.Type].Build == nil {
				r.notice("%s can no longer be built, so the cities that were building it start on something else.", r.old.tech.Types[was].Title)
			}
		}
		if city.FlightPath != nil && !r.s.Map.Contains(*city.FlightPath) {
			city.FlightPath = nil
		}
		cities[r.s.Map.Index(city.At)] = city
	}
	return cities
}

func (r *reloader) carryKnowledge(old *View) knowledge {
	k, m := firstKnowledge(r.s), r.s.Map
	if k.Berserk, k.Captures = old.knowledge.Berserk, old.knowledge.Captures; old.knowledge.Wake != r.old.tech.Wake {
		k.Wake = old.knowledge.Wake
	}
	for was, record := range old.knowledge.Record {
		if r.types[was] >= 0 {
			k.Record[r.types[was]] = record
		}
	}
	for cell, explored := range old.knowledge.Explored {
		if at := r.old.ground.Location(cell); k.Explored != nil && m.Contains(at) {
			k.Explored[m.Index(at)] = explored
		}
	}
	k.Sightings = map[int]Sighting{}
	for _, last := range old.knowledge.Sightings {
		if last.Force = r.forces[last.Force]; last.Type >= 0 {
			last.Type = r.types[last.Type]
		}
		if r.s.Technology.Rules.Memory && m.Contains(last.At) && last.Force != scenario.Nobody {
			k.Sightings[m.Index(last.At)] = last
		}
	}
	return k
}

// refuel keeps a tank that was full, full.
func refuel(p *piece, was, kind *scenario.UnitType) {
	switch {
	case kind.Fuel == nil:
		p.Fuel = 0
	case was.Fuel == nil:
		p.Fuel = kind.Fuel.Steps
	default:
		p.Fuel = carryStrength(p.Fuel, was.Fuel.Steps, kind.Fuel.Steps)
	}
}

// reembark puts a unit back aboard its carrier, wherever that now is, and tells whether it still takes it.
func (r *reloader) reembark(p *piece, units []piece) bool {
	carrier := &units[r.old.byID[r.old.pieces[p.slot].Carrier].slot]
	if p.Carrier = 0; !carrier.onMap() || !r.game.takes(&carrier.Unit, &p.Unit) {
		return false
	}
	p.At, p.Carrier = carrier.At, carrier.ID
	r.game.put(&p.Unit)
	return true
}

// carryEconomy keeps what play has added to each figure or taken from it, on top of the new scenario's.
func (r *reloader) carryEconomy(st *state) {
	if st.Nations == nil || r.old.status.Nations == nil {
		return
	}
	before := openingState(r.old.scenario, r.old.setup)
	for range r.old.status.Standings {
		st.Standings = append(st.Standings, make([]int, len(st.Nations)))
	}
	for old, force := range r.forces {
		if force == scenario.Nobody {
			continue
		}
		nation, account := r.old.status.Nations[old], r.old.memory.Accounts[old]
		for i, opening := range st.Nations[force].Multiples {
			nation.Multiples[i] = min(max(nation.Multiples[i]+opening-before.Nations[old].Multiples[i], 0), scenario.Whole(scenario.MaxMultiple))
		}
		account.Stock = max(account.Stock+st.Accounts[force].Stock-before.Accounts[old].Stock, 0)
		st.Nations[force], st.Accounts[force] = nation, account
		for turn, standing := range r.old.status.Standings {
			st.Standings[turn][force] = standing[old]
		}
	}
	for cell, works := range r.old.status.Works {
		if at := r.old.ground.Location(cell); r.s.Map.Contains(at) {
			for i, opening := range st.Works[r.s.Map.Index(at)] {
				works[i] = min(max(works[i]+opening-before.Works[cell][i], 0), scenario.MaxInstallations)
			}
			st.Works[r.s.Map.Index(at)] = works
		}
	}
}
