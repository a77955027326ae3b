package draw

import "e2/engine/scenario"

// CoastsOf tells, for each of a map's terrains, whether it is land on which ships sail too. Only in layers do troops
// and ships share such zones, so it gives nil for any other technology.
func CoastsOf(tech *scenario.Technology, m *scenario.Map) []bool {
	if tech == nil || !tech.HasLayers() {
		return nil
	}
	charts, coasts := scenario.NewCharts(tech, m.Terrains, m.EdgeKinds...), make([]bool, len(m.Terrains))
	for terrain := range m.Terrains {
		var open [scenario.Air + 1]bool
		for i, kind := range tech.Types {
			open[kind.Class] = open[kind.Class] || charts.Entry(scenario.MovementChart, i, terrain).Kind == scenario.Number
		}
		coasts[terrain] = m.Terrains[terrain].Class == scenario.Land && open[scenario.Land] && open[scenario.Sea]
	}
	return coasts
}

// coastalShore is how far a coastal zone stands out of the water, of the 1 of other land. The sea comes some way in, and
// the rest is sandy.
const coastalShore = 0.66

func withCoasts(looks []look, coasts []bool) []look {
	for i := range looks {
		if i < len(coasts) && coasts[i] {
			looks[i].flood()
		}
	}
	return looks
}

func (l *look) flood() {
	l.sunken = 1 - coastalShore
	if own := l.scenery; own != nil && !l.town {
		l.scenery = func(p *plot) {
			inlets(p)
			own(p)
		}
	}
}

// inlets puts a little water on a coastal zone, which tells one that has no open sea beside it.
func inlets(p *plot) {
	water := Mix(surf, RGB(0x4f97c0), 0.7)
	for _, spot := range []Point{{0.32, 0.34}, {0.68, 0.72}} {
		if at := spot.Plus(p.jitter(0.08)); p.cell >= 10 && p.free(at, 0.12) {
			Line(p.dst, max(0.04*p.cell, 1), water, p.pixels(at, 0.17, []Point{{-1, 0}, {-0.7, 0}, {-0.45, -0.3}, {-0.2, 0}, {0.2, 0}, {0.45, -0.3}, {0.7, 0}, {1, 0}})...)
		}
	}
}
