package engine

import (
	"slices"
	"strconv"

	"e2/engine/scenario"
)

// script is the scenario's deployment and events, indexed for play.
type script struct {
	deployed []scenario.Recruit
	arriving map[arrival][]scenario.Recruit
	// pending are the triggers that have not fired.
	pending    []pendingTrigger
	objectives map[scenario.Location]bool
	// keenestSight is the highest modifier in the sighting chart, and at least 0.
	keenestSight int
}

// arrival is a reinforce action on one turn, or on turn 0 for a trigger's.
type arrival struct {
	action *scenario.Action
	turn   int
}

// pendingTrigger has a key made from its condition, by which it is known after an edit.
type pendingTrigger struct {
	*scenario.Trigger
	key string
}

func newScript(s *scenario.Scenario, fired []string) script {
	made := script{arriving: map[arrival][]scenario.Recruit{}, objectives: map[scenario.Location]bool{}}
	roster := s.Roster()
	made.deployed = roster[:len(s.Units)]
	for _, recruit := range roster[len(s.Units):] {
		when := arrival{recruit.By, recruit.Turn}
		made.arriving[when] = append(made.arriving[when], recruit)
	}
	for i, key := range triggerKeys(s.Triggers) {
		if !slices.Contains(fired, key) {
			made.pending = append(made.pending, pendingTrigger{&s.Triggers[i], key})
		}
	}
	for _, objective := range s.Objectives {
		made.objectives[objective.At] = true
	}
	for _, cell := range s.Technology.Cells {
		if cell.Chart == scenario.SightingChart {
			made.keenestSight = max(made.keenestSight, int(cell.Entry.Value))
		}
	}
	return made
}

func triggerKeys(triggers []scenario.Trigger) (keys []string) {
	alike := map[string]int{}
	for i := range triggers {
		condition := triggers[i].When.String()
		alike[condition]++
		keys = append(keys, condition+" #"+strconv.Itoa(alike[condition]))
	}
	return keys
}

func (g *Game) runTimetable(wanted func(*scenario.Action) bool) {
	for _, scheduled := range g.scenario.Timetable {
		for i := range scheduled.Actions {
			if action := &scheduled.Actions[i]; scheduled.FallsOn(g.TurnNumber) && wanted(action) {
				g.perform(arrival{action, g.TurnNumber})
			}
		}
	}
}

// pullTriggers fires every trigger that holds, and those that then do. Each fires once, so a chain ends.
func (g *Game) pullTriggers() {
	for !g.Ended {
		i := slices.IndexFunc(g.script.pending, func(t pendingTrigger) bool { return g.Evaluate(&t.When).Holds() })
		if i < 0 {
			return
		}
		trigger := g.script.pending[i]
		g.script.pending = slices.Delete(g.script.pending, i, i+1)
		g.Fired = append(g.Fired, trigger.key)
		g.emit(Event{Kind: TriggerFired, Text: trigger.When.String()}, 0)
		for i := range trigger.Actions {
			g.perform(arrival{action: &trigger.Actions[i]})
		}
	}
}

func (g *Game) perform(now arrival) {
	if g.Ended {
		return
	}
	g.surprises++
	switch action := now.action; action.Kind {
	case scenario.ChangeWeather:
		g.Sky, g.FreakWeather = *action.Weather, now.turn == 0
		g.emit(Event{Kind: WeatherChanged, Text: g.Sky.Label}, everyone)
	case scenario.Replace:
		g.replace(action)
	case scenario.Reinforce:
		g.reinforce(action, g.script.arriving[now])
	case scenario.Message:
		readers := everyone
		if action.Side != scenario.Nobody {
			readers = only(action.Side)
		}
		g.emit(Event{Kind: Announced, Side: action.Side, Text: action.Text}, readers)
	case scenario.Award:
		g.Tallies[action.Side].Awards += int64(action.Points)
		g.emit(Event{Kind: Awarded, Side: action.Side, Amount: action.Points}, everyone)
	case scenario.Withdraw:
		if p := g.byName[action.Text]; p != nil && p.onMap() {
			g.report(p, Event{Kind: Withdrew})
			g.remove(p, withdrawn)
		}
	case scenario.Fill, scenario.Erase:
		g.changeMap(action)
	case scenario.Win:
		g.end(action.Side)
	}
}

func (g *Game) changeMap(action *scenario.Action) {
	g.MapChanges = append(g.MapChanges, *action)
	g.repaint(action)
	for _, area := range action.Areas {
		for at := range area.Locations() {
			if !g.ground.IsLand(at) {
				g.setControl(g.ground.Index(at), scenario.Nobody, everyone)
			} else if there := g.first(at); there != nil {
				g.takeControl(g.pieces[there.slot], at, g.pieces[there.slot].Detected)
			}
		}
	}
	g.emit(Event{Kind: MapChanged}, everyone)
}

func (f *field) repaint(action *scenario.Action) {
	terrain := uint8(f.ground.TerrainIndex(action.Text))
	for _, area := range action.Areas {
		for at := range area.Locations() {
			if cell := f.ground.Index(at); action.Kind == scenario.Fill {
				f.ground.Cells[cell] = terrain
			} else {
				f.ground.Networks[cell] &^= action.Network
			}
		}
	}
}
