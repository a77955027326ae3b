// Package lint finds what compiles but would not play as it was meant to. Each pass is one small file, asks the
// engine rather than repeating its rules, and gives the benefit of the doubt: a sound scenario gets no warning.
package lint

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Origins says where the parts of a scenario were written. Each list is laid out like the scenario's.
type Origins struct {
	Scenario, Points                 source.Span
	Units, Objectives, Exits, Events []source.Span
	Levels                           map[string]source.Span
	Actions                          map[*scenario.Action]ActionOrigin
	// Transits has an entry for each unit type, which is set where that has a transit mode.
	Transits []source.Span
	// Edges holds the first statement that lays each kind of edge, by its name.
	Edges map[string]source.Span
	// Territories go by location, and Types are laid out like the technology's.
	Territories map[scenario.Location]source.Span
	Types       []source.Span
	// Painted gives the statement or the row that put a location's terrain there.
	Painted func(scenario.Location) source.Span
}

// ActionOrigin is where an action was written, and each of its units.
type ActionOrigin struct {
	Span  source.Span
	Units []source.Span
}

// pass holds what the passes over one scenario share.
type pass struct {
	*scenario.Scenario
	origins *Origins
	diags   *diag.List
	charts  *scenario.Charts
	// members are the deployed units and then the reinforcements, each once.
	members []member
	// grounds are empty games on the map as it starts and, if events change it, as they may leave it.
	grounds []*engine.Game
	// faulted holds the units that have had their one warning.
	faulted map[source.Span]bool
}

type member struct {
	scenario.Unit
	span source.Span
	// turn is the first on which it can be on the map.
	turn     int
	deployed bool
}

// Scenario runs every pass over a valid scenario.
func Scenario(s *scenario.Scenario, origins *Origins, diags *diag.List) {
	p := &pass{Scenario: s, origins: origins, diags: diags, faulted: map[source.Span]bool{}}
	p.muster()
	p.lateEvents()
	if len(p.members) == 0 && s.Technology.Cities == nil {
		return // all else would follow from there being no units, which has its own warning
	}
	p.surveyGround()
	p.cities()
	p.economy()
	p.volleys()
	p.landings()
	p.holds()
	if !p.goesFar() {
		p.immobileUnits()
		p.objectives()
		p.ways()
	}
	p.supply()
	p.morale()
	if combat := s.Technology.Combat; !combat.Duel && !combat.Volley {
		p.damage()
	}
	p.absentTargets()
	p.readyTriggers()
	if s.Technology.Cities == nil {
		p.replacements()
		p.pointsGoal()
		p.levels()
	}
	p.closedTerrain()
	p.idleEdges()
	p.transit()
}

func (p *pass) muster() {
	p.members = make([]member, 0, len(p.Units))
	for i, unit := range p.Units {
		if unit.If == nil || unit.If.String() != "no" {
			p.members = append(p.members, member{unit, p.origins.Units[i], 1, true})
		}
	}
	p.eachAction(func(action *scenario.Action, first, _, _ int) {
		for i, unit := range action.Units {
			p.members = append(p.members, member{unit, p.origins.Actions[action].Units[i], first, false})
		}
	})
}

// lastTurn is that of a game which nothing ends early.
func (p *pass) lastTurn() int {
	if p.Victory.Turns > 0 {
		return p.Victory.Turns
	}
	return scenario.MaxTurns
}

// eachAction visits the actions that can happen, with the first and the last turn on which they can, and how often.
func (p *pass) eachAction(visit func(action *scenario.Action, first, last, times int)) {
	for i := range p.Events {
		event := &p.Events[i]
		for action, around := range event.All() {
			first, last, times := earliest(event)+around.Delay, p.lastTurn(), 1
			if !event.IsTrigger() {
				last = min(event.Last+around.Delay, last)
				times = min(event.Times(), (last-first)/event.Every+1)
			}
			if first <= last {
				visit(action, first, last, times)
			}
		}
	}
}

// emptyGame starts a game with no units, on the map after some changes.
func (p *pass) emptyGame(changes []scenario.Action) *engine.Game {
	s := *p.Scenario
	s.Units, s.Exits, s.Events = nil, nil, []scenario.Event{scenario.OnTurn(1, changes...)}
	g, _ := engine.New(&s, engine.Setup{})
	return g
}

func (p *pass) surveyGround() {
	var changes []scenario.Action
	p.eachAction(func(action *scenario.Action, _, _, _ int) {
		if action.Kind.ChangesMap() {
			changes = append(changes, *action)
		}
	})
	p.grounds = []*engine.Game{p.emptyGame(nil)}
	// The ground is looked at after each of the first few changes, since a later one may undo it.
	const closely = 4
	for done := range changes {
		if done < closely || done == len(changes)-1 {
			p.grounds = append(p.grounds, p.emptyGame(changes[:done+1]))
		}
	}
	p.charts = p.grounds[0].Charts()
}

// stepCost is the least that a step ever costs.
func (p *pass) stepCost(unitType int, mode scenario.Mode, from, to scenario.Location) (least scenario.Fixed, open bool) {
	for _, ground := range p.grounds {
		if cost, passable := ground.StepCost(unitType, mode, from, to); passable && (!open || cost < least) {
			least, open = cost, true
		}
	}
	return least, open
}

func (p *pass) canStand(unitType int, mode scenario.Mode, at scenario.Location) bool {
	return p.Technology.Types[unitType].HasMode(mode) &&
		slices.ContainsFunc(p.grounds, func(g *engine.Game) bool { return p.charts.CanStand(g.Map(), unitType, mode, at) })
}

// fault warns about a unit, unless it has had a warning: mending the first may well mend the next.
func (p *pass) fault(m member, code diag.Code, format string, args ...any) *diag.Diagnostic {
	if p.faulted[m.span] {
		return new(diag.Diagnostic)
	}
	subject := "this " + p.Technology.Types[m.Type].Name
	if m.Name != "" {
		subject = diag.Quote(m.Name)
	}
	d := p.diags.Warnf(m.span, code, "%s "+format, append([]any{subject}, args...)...)
	d.About = &m.At
	p.faulted[m.span] = d.Message != ""
	return d
}
