package balance

import (
	"fmt"
	"slices"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine/scenario"
)

// enoughGames is where "never" starts to mean something: what was not seen in 20 games most likely happens in fewer
// than one in seven.
const enoughGames = 20

// mostNamed keeps a finding about many things to a few lines.
const mostNamed = 6

type finding struct {
	Code string `json:"code"`
	Text string `json:"text"`
}

// isAbsolute tells a "never" or an "always" from a remark on the shares of the outcomes.
func (f finding) isAbsolute() bool {
	return !slices.Contains([]string{"lopsided", "many-draws", "many-unfinished", "many-neutral", "out-of-fuel", "often-short", "hoards"}, f.Code)
}

type findings []finding

func (f *findings) add(code, format string, args ...any) {
	*f = append(*f, finding{code, fmt.Sprintf(format, args...)})
}

// addEach says the same of several things, and counts those that are too many to name.
func (f *findings) addEach(code, format string, things []string) {
	for i, thing := range things {
		if i == mostNamed-1 && len(things) > mostNamed {
			f.add(code, format+" The same goes for %d more.", thing, len(things)-i-1)
			return
		}
		f.add(code, format, thing)
	}
}

func (r *summary) findings() []finding {
	found := findings{}
	r.judgeOutcomes(&found)
	if r.caveat() == "" {
		r.judgeUnits(&found)
		r.judgeCities(&found)
		r.judgeEconomy(&found)
		r.judgeFuel(&found)
		r.judgeObjectives(&found)
		r.judgeExits(&found)
		r.judgeLevels(&found)
		r.judgeEvents(&found)
	}
	return found
}

// caveat says why nothing can be said to happen never or always, or is empty.
func (r *summary) caveat() string {
	switch whole := (&sim.Plan{}).LastTurn(r.s); {
	case r.Games < enoughGames:
		return fmt.Sprintf("It takes %d games to say that something happens never or always.", enoughGames)
	case r.Unfinished > 0 && r.study.LastTurn(r.s) < whole:
		return "Games were cut short by --max-turns, so nothing is said to happen never or always."
	}
	return ""
}

func (r *summary) judgeOutcomes(found *findings) {
	if s := r.standing(); s.isLopsided() {
		aside := ""
		if r.levelsDiffer() {
			aside = " The sides were played at different levels."
		}
		found.add("lopsided", "The result is lopsided: %s won %d of the %d games that had a winner.%s", r.sideTitle(s.leader), r.tally.Wins(s.leader), s.decided, aside)
	}
	if draws := wilson(r.Draws, r.Games); draws.Low > 0.2 && r.Draws > 2 {
		found.add("many-draws", "%s of the games were drawn.", draws.Percent())
	}
	if stopped := wilson(r.Unfinished, r.Games); stopped.Low > 0.05 && r.Unfinished > 1 {
		found.add("many-unfinished", "%s of the games were still going after turn %d.", stopped.Percent(), r.study.LastTurn(r.s))
	}
	varies := func(s sim.Spread) bool { return s.Least != s.Greatest }
	alike := slices.ContainsFunc(r.tally.Outcomes, func(o sim.Outcome) bool { return o.Margins.Count == r.Games })
	if alike && r.Games >= enoughGames && !varies(r.tally.Lengths) && !slices.ContainsFunc(r.tally.Scores, varies) {
		found.add("no-variety", "Every game ended on the same turn with the same scores, so more games will tell little more.")
	}
}

func (r *summary) judgeUnits(found *findings) {
	if len(r.tally.Fights) == 0 {
		if len(r.Units) > 0 {
			found.add("no-fighting", "Nobody ever attacks or fires.")
		}
		return
	}
	var silent, idle, doomed []string
	for _, side := range r.rivals {
		var all sim.Troops
		for _, did := range r.tally.Troops[side] {
			all.Add(did)
		}
		wipedOut := all.Fielded >= r.Games && all.Lost == all.Fielded
		if wipedOut {
			found.add("always-wiped-out", "%s loses every unit in every game.", r.sideTitle(side))
		}
		for _, u := range r.Units {
			// A type that seldom arrives has had too few chances.
			if u.side != side || u.Fielded < enoughGames {
				continue
			}
			kind, name := &r.s.Technology.Types[u.unitType], r.typeTitle(u.unitType)+" of "+r.sideTitle(side)
			switch {
			case kind.Fire != nil && kind.Speed > 0 && u.Shots == 0:
				silent = append(silent, name)
			case u.Attacks+u.Defences+u.Shots+u.Exited == 0 && r.isMeantToFight(u):
				idle = append(idle, name)
			}
			if u.Lost == u.Fielded && !wipedOut {
				doomed = append(doomed, name)
			}
		}
	}
	found.addEach("never-fires", "No %s ever fires.", silent)
	found.addEach("never-fights", "No %s ever fights.", idle)
	found.addEach("always-dies", "No %s ever survives.", doomed)
}

// isMeantToFight lets off wagons, depots and whatever else cannot move or can harm no enemy.
func (r *summary) isMeantToFight(u troops) bool {
	kind := &r.s.Technology.Types[u.unitType]
	return kind.Speed > 0 && !kind.Supplies && !hasAnotherTask(kind) && slices.ContainsFunc(r.Units, func(enemy troops) bool {
		return enemy.side != u.side && r.charts().Modifier(scenario.CombatChart, u.unitType, enemy.unitType) != scenario.No
	})
}

// sharedFindings says each thing once, with the labels of the reports in which it holds. Tables show the outcomes
// well enough.
func sharedFindings(preposition, all string, labels []string, reports []*summary) (points []string) {
	var texts []string
	holdsIn := map[string][]string{}
	for i, r := range reports {
		for _, f := range r.Findings {
			if !f.isAbsolute() || slices.Contains(holdsIn[f.Text], labels[i]) {
				continue
			}
			if holdsIn[f.Text] = append(holdsIn[f.Text], labels[i]); len(holdsIn[f.Text]) == 1 {
				texts = append(texts, f.Text)
			}
		}
	}
	for _, text := range texts {
		where := phrase.List(holdsIn[text], 12)
		if len(holdsIn[text]) == len(reports) {
			where = all
		}
		points = append(points, preposition+" "+where+": "+text)
	}
	return points
}
