package nation

import (
	"slices"

	"e2/engine/scenario"
)

// crossing is a way by sea to an errand.
type crossing struct {
	// beach is where the ferries go, and time is for the voyage and the march from there, in hundredths of a turn.
	beach, time int
	// staging marks a beach at which they only gather, until they are enough for an assault.
	staging bool
	// help is the might that is ashore already, and that they would join.
	help int
}

// havens lists the side's ports on the seas where the seat has ferries, or could build them.
func (t *turn) havens() (ports []int) {
	if t.barge == nil || t.barge.alien {
		return nil
	}
	keel, served := t.barge.gait, map[int32]bool{}
	for _, u := range t.units {
		if t.kindOf(u).role == ferry {
			served[keel.regions[t.cell(u.At)]] = true
		}
	}
	for _, s := range t.sites {
		if t.isPort(s) && t.v.Commands(s.Owner) && t.barge.Price > 0 && s.Works[scenario.Factories] > 0 {
			served[keel.regions[s.cell]] = true
		}
	}
	for _, s := range t.sites {
		if t.isPort(s) && served[keel.regions[s.cell]] {
			ports = append(ports, s.cell)
		}
	}
	t.served = served
	return ports
}

func (t *turn) isPort(s *site) bool { return s.ours && s.isCity && t.barge.gait.stands[s.cell] }

// portsFor gives the nearest few havens that a party can march to, or if there is none the nearest shore.
func (t *turn) portsFor(p party, havens []int) []int {
	const few = 3
	g, from := t.kindOf(p[0]).gait, t.where(p)
	if t.barge == nil || len(t.served) == 0 {
		return nil
	}
	ports := nearest(havens, few, func(port int) int { return t.distance(g, from, port) })
	if len(ports) == 0 {
		for _, s := range t.reach(g, from, 8*t.pace(p), false, nil) {
			if t.served[t.barge.gait.regions[s.cell]] {
				return []int{s.cell}
			}
		}
	}
	return ports
}

// gatesOf lists the side's ports that are nearest to a site by land, and last the shore that is.
func (t *turn) gatesOf(s *site) []int {
	const few = 3
	if s.gates != nil {
		return s.gates
	}
	if t.ports == nil {
		for _, port := range t.sites {
			if t.isPort(port) {
				t.ports = append(t.ports, port.cell)
			}
		}
	}
	s.gates = append([]int{}, nearest(t.ports, few, func(port int) int { return t.distance(t.soldier.gait, port, s.cell) })...)
	if shore := t.shoreOf(s.cell); shore >= 0 && !s.ours {
		s.gates = append(s.gates, shore)
	}
	return s.gates
}

// shoreOf gives the nearest cell by land in which a ferry can be, or -1.
func (t *turn) shoreOf(cell int) int {
	shore, known := t.shores[cell]
	if !known {
		shore = -1
		stops := t.reach(t.soldier.gait, cell, 3*t.soldier.pace, false, nil)
		if i := slices.IndexFunc(stops, func(s stop) bool { return t.barge.gait.stands[s.cell] }); i >= 0 {
			shore = stops[i].cell
		}
		t.shores[cell] = shore
	}
	return shore
}

// crossing finds the quickest for troops of some might from a cell at sea. They land on a hostile shore only if they are enough.
func (t *turn) crossing(from int, e *errand, might int) (best crossing, found bool) {
	// So many hundredths of a turn are allowed for gathering more.
	const gathering = 400
	for _, gate := range t.gatesOf(e.site) {
		voyage := t.distance(t.barge.gait, from, gate)
		if voyage >= far {
			continue
		}
		c := crossing{beach: gate, time: 100*voyage/t.barge.pace + 100*t.distance(t.soldier.gait, gate, e.cell)/t.soldier.pace, help: e.near}
		if port := t.siteAt[gate]; port == nil || !port.ours {
			if c.help /= 2; might+c.help < e.needed {
				c.staging, c.time = true, c.time+gathering
			}
		} else if gate == from {
			continue
		}
		if !found || c.time < best.time {
			best, found = c, true
		}
	}
	return best, found
}

// muscle is the might that troops can count on at the end of a crossing. Where they gather, other convoys will come.
func (t *turn) muscle(own int, c crossing) int {
	if c.staging {
		own = max(own, t.expedition.attack*2/3)
	}
	return own + c.help
}

// stagingPort is the safe one of the side's that is nearest to a beach, or -1.
func (t *turn) stagingPort(beach int, convoy party) int {
	port, found := bestOf(t.sites, func(s *site) int {
		if !t.isPort(s) || t.danger[scenario.Land][s.cell] > int32(t.friendsAt(s.cell, scenario.Land).defense) {
			return 0
		}
		return far - t.distance(t.kindOf(convoy[0]).gait, s.cell, beach)
	})
	if !found {
		return -1
	}
	return port.cell
}

// claimForCargo counts the troops that are afloat toward the sites that they are bound for.
func (t *turn) claimForCargo() {
	for _, u := range t.units {
		if aim, has := t.aims[u.ID]; has && u.Carrier != 0 && t.siteAt[aim] != nil && t.isPresent(u) {
			t.siteAt[aim].claimed += t.mightOf(u.Force, u.Type).attack
		}
	}
}
