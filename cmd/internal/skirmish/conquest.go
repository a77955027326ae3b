package skirmish

import (
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// The world of a war for cities has a middle column too.
const worldWidth, worldHeight = 25, 13

// conquestTurns is ample for one side to take so small a world.
const conquestTurns = 200

// expedition is the unit types with which each side starts a war for cities. All but the captor may be -1.
type expedition struct {
	captor, ferry, scout int
	// port is the terrain of the cities that ships use.
	port int
}

// expedition gives nil unless cities can build or buy a type that marches and takes others.
func (p *Plan) expedition() *expedition {
	city := p.terrain("city")
	for i, terrain := range p.terrains {
		if terrain.Is("city") && p.crossers(i) > p.crossers(city) {
			city = i
		}
	}
	first := func(suits func(i int, kind *scenario.UnitType) bool) int {
		for i := range p.tech.Types {
			if p.crosses(i, city) && suits(i, &p.tech.Types[i]) {
				return i
			}
		}
		return -1
	}
	captor := first(func(i int, kind *scenario.UnitType) bool {
		return kind.Captures && (kind.Build != nil || kind.Price > 0 && p.tech.Economy != nil) && p.crosses(i, p.land)
	})
	if p.tech.Cities == nil || captor < 0 {
		return nil
	}
	return &expedition{
		captor: captor, port: city,
		ferry: first(func(i int, _ *scenario.UnitType) bool { return p.tech.Carries(i, captor) && p.crosses(i, p.sea) }),
		scout: first(func(i int, kind *scenario.UnitType) bool {
			return i != captor && kind.Class == scenario.Air && kind.Missile == nil
		}),
	}
}

// mirrored spells rectangles of the west, each x1, y1, x2, y2, and then their images in the east.
func mirrored(rectangles ...[4]int) string {
	var west, east []string
	for _, r := range rectangles {
		spell := func(left, right int) string {
			return scenario.Rectangle(scenario.At(left, r[1]), scenario.At(right, r[3])).String()
		}
		if r[2] == worldWidth/2 {
			west = append(west, spell(r[0], worldWidth-1-r[0]))
		} else {
			west, east = append(west, spell(r[0], r[2])), append(east, spell(worldWidth-1-r[2], worldWidth-1-r[0]))
		}
	}
	return strings.Join(slices.Concat(west, east), " ")
}

// writeWorld draws two lands that an isthmus joins, and islands for those who can get to them.
func (p *Plan) writeWorld(t *text) {
	land := p.terrains[p.land].Name
	if p.crossers(p.sea) == 0 {
		t.line("size %d %d %s", worldWidth, worldHeight, land)
	} else {
		t.line("size %d %d %s", worldWidth, worldHeight, p.terrains[p.sea].Name)
		t.line("fill %s %s", land, mirrored([4]int{2, 3, 6, 9}, [4]int{3, 2, 5, 2}, [4]int{1, 5, 7, 8}, [4]int{4, 10, 7, 10}))
		t.line("fill %s %s  # the isthmus", land, mirrored([4]int{8, 6, 12, 6}, [4]int{11, 5, 12, 7}))
	}
	port := p.terrains[p.war.port].Name
	t.line("fill %s west_home east_home", port)
	t.line("fill city %s", mirrored([4]int{2, 7, 2, 7}, [4]int{6, 10, 6, 10}, [4]int{12, 6, 12, 6}))
	if p.war.ferry >= 0 {
		t.line("fill %s %s  # two islands", land, mirrored([4]int{11, 1, 12, 2}, [4]int{11, 10, 12, 11}))
		t.line("fill %s %s", port, mirrored([4]int{12, 2, 12, 2}, [4]int{12, 10, 12, 10}))
	}
	t.line("place west_home G-5 \"Westport\"\nplace east_home S-5 \"Eastport\"")
}

func (p *Plan) writeWar(t *text) {
	t.line("scenario %s %s {", p.Name, quote(phrase.Title(p.tech.Title, p.tech.Name)+": a Small War"))
	t.line("technology %s\nmap {", p.tech.Name)
	p.writeWorld(t)
	t.line("}\n")
	camps := p.writeSides(t)
	if p.buys() {
		p.writeNations(t, camps)
		return
	}
	for i, c := range camps {
		home := [2]string{"west_home", "east_home"}[i]
		units := []string{p.tech.Types[p.war.captor].Name + " " + [2]string{"F-7 " + quote(vanguard), "T-7"}[i]}
		if p.war.ferry >= 0 {
			units = append(units, p.tech.Types[p.war.ferry].Name+" "+[2]string{"H-4", "R-4"}[i])
		}
		if p.war.scout >= 0 {
			units = append(units, p.tech.Types[p.war.scout].Name+" "+home)
		}
		t.line("\ncontrol %s %s\nbuild %[2]s %s\ndeploy %[1]s { %[4]s }", c.force, home, p.tech.Types[p.war.captor].Name, strings.Join(units, "; "))
	}
	if p.tech.Rules.Supply {
		t.line("supply west_home east_home")
	}
	t.line("\n# Take every city of your rival's. Should time run out, the score decides.\nvictory { conquest; turns %d }\n}", conquestTurns)
}

func (p *Plan) writeCityTest(t *text) {
	captor := &p.tech.Types[p.war.captor]
	t.line("test \"a city works on what it is told to build\" {\nscenario %s\nexpect building(west_home) == %s", p.Name, captor.Name)
	t.line("expect cities(%s) == 1\n}\n", p.writeSides(new(text))[0].side)
}
