package skirmish

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// The map has a middle column, so that both sides are as far from the objective.
const width, height = 17, 11

// vanguard names the unit that the tests give orders to.
const vanguard = "Vanguard"

type text struct{ strings.Builder }

func (t *text) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")

func quote(s string) string { return `"` + escapes.Replace(s) + `"` }

// camp is a side, and the force that it fields.
type camp struct{ side, force string }

// Battle gives the scenario's source, which is yet to be formatted.
func (p *Plan) Battle() string {
	var t text
	t.line("# Play this with `e2play`, then change anything here and save: the game follows.")
	t.line("import %s\n", quote(p.Import))
	if p.war != nil {
		p.writeWar(&t)
		return t.String()
	}
	t.line("scenario %s %s {", p.Name, quote(phrase.Title(p.tech.Title, p.tech.Name)+": a Skirmish"))
	t.line("technology %s\nmap {", p.tech.Name)
	if len(p.troops) > 0 {
		p.writeField(&t)
	} else {
		p.writeOcean(&t)
	}
	t.line("}\n")
	camps := p.writeSides(&t)
	for i, c := range camps {
		var units []string
		for _, post := range p.posts(i) {
			units = append(units, fmt.Sprintf("%s %v", p.tech.Types[post.unitType].Name, post.at))
		}
		if i == 0 {
			units[0] += " " + quote(vanguard)
		}
		t.line("deploy %s { %s }", c.force, strings.Join(units, "; "))
	}
	if p.tech.Rules.Supply {
		held := [2]string{"A-1..H-11", "J-1..Q-11"}
		t.line("control %s %s\ncontrol %s %s\nsupply A-5 Q-5", camps[0].force, held[0], camps[1].force, held[1])
	}
	t.line("")
	if len(p.troops) > 0 {
		t.line("objective crossroads 1 per_turn")
	}
	t.line("victory { turns %d }\n}", p.turns())
	return t.String()
}

// fill paints a terrain only if some unit can enter it, and tells whether it did.
func (p *Plan) fill(t *text, types []int, terrain, areas string) bool {
	entered := slices.ContainsFunc(types, func(i int) bool { return p.crosses(i, p.terrain(terrain)) })
	if entered {
		t.line("fill %s %s", terrain, areas)
	}
	return entered
}

func (p *Plan) writeField(t *text) {
	t.line("size %d %d %s", width, height, p.terrains[p.land].Name)
	p.fill(t, p.troops, "forest", "A-1..D-1 F-2..G-3 E-2 N-1..Q-1 K-2..L-3 M-2")
	p.fill(t, p.troops, "broken", "F-7..G-7 K-7..L-7 I-1..I-2")
	if p.crosses(p.troops[0], p.terrain("village")) {
		t.line("fill village A-5 I-5 Q-5")
	}
	if len(p.ships) > 0 {
		t.line("fill %s A-10..Q-11 D-9..N-9", p.terrains[p.sea].Name)
		if p.sea == p.terrain("deep_sea") {
			p.fill(t, p.ships, "shallow_sea", "D-9..N-9 H-8..J-8")
		}
	}
	if slices.ContainsFunc(p.troops, func(i int) bool {
		return p.charts.NetworkEntry(scenario.MovementChart, i, scenario.Road).Kind == scenario.Number
	}) {
		t.line("road A-5 Q-5\nroad I-3 I-7")
	}
	t.line(`place crossroads I-5 "The Crossroads"`)
}

func (p *Plan) writeOcean(t *text) {
	t.line("size %d %d %s", width, height, p.terrains[p.sea].Name)
	if p.sea == p.terrain("deep_sea") {
		p.fill(t, p.ships, "shallow_sea", "G-1..K-2 H-3..J-3 G-10..K-11 H-9..J-9")
	}
	var land []string
	// Islands need a chart that knows of land, if only to forbid it.
	if p.charts.Entry(scenario.MovementChart, p.ships[0], p.land).Kind != scenario.Unset || p.crossers(p.land) > 0 {
		land = append(land, "H-1..J-1 I-2 H-11..J-11 I-10")
	}
	if p.tech.Rules.Supply {
		if land == nil {
			t.line("# allow: closed-terrain (supply needs land)")
		}
		land = append(land, "A-4..A-6 Q-4..Q-6")
	}
	if land != nil {
		t.line("fill %s %s", p.terrains[p.land].Name, strings.Join(land, " "))
	}
}

// writeSides takes the technology's own if it has two. Otherwise it declares two, its first ones among them.
func (p *Plan) writeSides(t *text) (camps []camp) {
	for i, side := range p.tech.Sides[:min(len(p.tech.Sides), 2)] {
		force := p.tech.Forces[slices.IndexFunc(p.tech.Forces, func(f scenario.Force) bool { return f.Side == i })]
		if camps = append(camps, camp{side.Name, force.Name}); len(p.tech.Sides) != 2 {
			t.line("side %s %s { force %s %s { color %q; efficiency %d } }", side.Name, quote(side.Title), force.Name, quote(force.Title), phrase.Color(force.Color), force.Efficiency)
		}
	}
	for _, name := range []string{"west", "east", "invaders", "defenders"}[len(camps):] {
		taken := slices.ContainsFunc(camps, func(c camp) bool { return c.side == name || c.force == name })
		if len(camps) < 2 && !taken {
			camps = append(camps, camp{name, name})
			t.line("side %s", name)
		}
	}
	return camps
}

type post struct {
	unitType int
	at       scenario.Location
}

// posts draws a side up in line, with those who fire from afar a step behind.
func (p *Plan) posts(side int) (posts []post) {
	add := func(unitType, x, y int) {
		posts = append(posts, post{unitType, scenario.At([]int{x, width - 1 - x}[side], y)})
	}
	for i, unitType := range p.troops {
		x := 2
		if fire := p.tech.Types[unitType].Fire; fire != nil && fire.Range > scenario.Whole(2) {
			x = 1
		}
		add(unitType, x, []int{4, 3, 5, 2, 6, 1}[i])
	}
	for i, unitType := range p.ships {
		if len(p.troops) > 0 {
			add(unitType, 1, 9+i)
		} else {
			add(unitType, 2, []int{5, 4, 6, 3, 7}[i])
		}
	}
	return posts
}

// first gives the first unit of the first side, and the terrain under it.
func (p *Plan) first() (post, int) {
	if p.war != nil {
		return post{p.war.captor, scenario.At(5, 6)}, p.land
	}
	if len(p.troops) > 0 {
		return p.posts(0)[0], p.land
	}
	return p.posts(0)[0], p.sea
}

// turns leaves time for a fight after the march to the middle.
func (p *Plan) turns() int {
	unit, ground := p.first()
	steps := int(scenario.Whole(p.tech.Types[unit.unitType].Speed)) / int(p.charts.Entry(scenario.MovementChart, unit.unitType, ground).Value)
	return 10 + width/2/steps
}

// Tests gives the source of the battle's tests.
func (p *Plan) Tests(battleFile string) string {
	var t text
	t.line("# Run these with `e2c test`.\nimport %s\n", quote(battleFile))
	unit, _ := p.first()
	ahead := unit.at.Plus(scenario.At(1, 0))
	t.line("test \"the vanguard can advance\" {\nscenario %s\nmove %q %v\nexpect location(%[2]q) == %[3]v\n}\n", p.Name, vanguard, ahead)
	if p.war != nil && p.buys() {
		p.writeEconomyTest(&t)
	} else if p.war != nil {
		p.writeCityTest(&t)
	}
	t.line("test \"the computer can play it to the end\" {\nscenario %s\nautoplay\nexpect over\n}", p.Name)
	return t.String()
}
