package skirmish

import (
	"fmt"
	"strings"
)

// nationTurns is when a war that no capital has decided goes to the richer side.
const nationTurns = 40

// homeGuard is how many of the captors stand in a capital at the start.
const homeGuard = 3

// buys tells a war for cities that is paid for by territories.
func (p *Plan) buys() bool { return p.tech.Economy != nil && p.tech.Types[p.war.captor].Price > 0 }

// capitalValue buys a few of the captors in each turn.
func (p *Plan) capitalValue() int { return 3 * p.tech.Types[p.war.captor].Price }

func (p *Plan) writeNations(t *text, camps []camp) {
	captor, value := p.tech.Types[p.war.captor].Name, p.capitalValue()
	t.line("\n# Each turn a territory yields its value. Its factories make as many units, at prices up to 1 above their number.")
	for i, c := range camps {
		t.line("territory %s %d { owner %s; factories %d; capital }", [2]string{"west_home", "east_home"}[i], value, c.force, value)
		t.line("territory %s %d { owner %s; factories %d }", [2]string{"C-8", "W-8"}[i], value/2, c.force, value/2)
	}
	t.line("# Nobody owns these yet.\nterritory M-7 %d\nterritory G-11 %d\nterritory S-11 %[2]d", value, value/3)
	if p.war.ferry >= 0 {
		t.line("territory M-3 %d\nterritory M-11 %[1]d", value/2)
	}
	t.line("")
	for i, c := range camps {
		home := [2]string{"west_home", "east_home"}[i]
		units := []string{captor + " " + [2]string{"F-7 " + quote(vanguard), "T-7"}[i], fmt.Sprintf("%s %s { count %d }", captor, home, homeGuard)}
		for _, unitType := range []int{p.war.ferry, p.war.scout} {
			if unitType >= 0 {
				units = append(units, p.tech.Types[unitType].Name+" "+home)
			}
		}
		t.line("deploy %s { %s }", c.force, strings.Join(units, "; "))
	}
	if p.tech.Rules.Supply {
		t.line("supply west_home east_home")
	}
	t.line("\n# Take your rival's capital. Should time run out, the score decides.\nvictory { capitals 1; turns %d }\n}", nationTurns)
}

func (p *Plan) writeEconomyTest(t *text) {
	side, captor := p.writeSides(new(text))[0].side, p.tech.Types[p.war.captor].Name
	t.line("test \"the first income buys a unit\" {\nscenario %s\nexpect holdings(%s) == %d", p.Name, side, p.capitalValue()+p.capitalValue()/2)
	t.line("buy west_home %s\nexpect count(%s, %[1]s) == %[3]d\n}\n", captor, side, homeGuard+2)
}
