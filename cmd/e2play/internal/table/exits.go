package table

import (
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// exit is one of the scenario's, as the side may know it.
type exit struct {
	scenario.Exit
	mark draw.Exit
	own  bool
	// users says whom it serves. Troops that are not known to be the side's own are never named.
	users string
}

func (e exit) serves(s *scenario.Scenario, u *engine.Unit) bool {
	return s.Includes(e.Who, u.Force, u.Name, u.Formations)
}

func exitsOf(from *session.Session) (exits []exit) {
	view, s := from.View(), from.View().Scenario()
	for i := range s.Exits {
		e, force := exit{Exit: s.Exits[i]}, scenario.Nobody
		for _, u := range append(view.Friends(), view.Enemies()...) {
			if force == scenario.Nobody && e.serves(s, u) {
				force = u.Force
			}
		}
		if force == scenario.Nobody || e.Who.Kind != scenario.TroopsConstant {
			force = draw.ForceMeant(s, e.Who)
		}
		switch e.mark, e.own = draw.ExitOf(s, &e.Exit, force), s.SideOf(force) == view.Side(); {
		case e.own || e.Who.Kind != scenario.TroopsConstant:
			e.users = from.Troops(e.Who)
		case force != scenario.Nobody:
			e.users = "part of " + s.Forces[force].Title
		default:
			e.users = "other troops"
		}
		exits = append(exits, e)
	}
	return exits
}

func (t *Table) exitMarks() (marks []draw.Exit) {
	for _, e := range t.stage.exits {
		marks = append(marks, e.mark)
	}
	return marks
}

// reward ends a sentence about leaving the map.
func reward(points int, each string) string {
	if points == 0 {
		return ""
	}
	return ", for " + phrase.Count(points, "point") + each
}
