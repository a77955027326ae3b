package sim

import (
	"cmp"
	"math"

	"e2/engine/scenario"
)

// Tally is what happened in some games of one scenario. Its size is bounded by the scenario's.
type Tally struct {
	// Outcomes has an entry for each side's wins, then one for the draws and one for the unfinished games.
	Outcomes []Outcome `json:"outcomes"`
	// Scores has an entry for each side.
	Scores  []Spread `json:"scores"`
	Lengths Spread   `json:"lengths"`
	// Troops go by side and then by unit type.
	Troops     [][]Troops  `json:"troops"`
	Objectives []Objective `json:"objectives"`
	Triggers   []Trigger   `json:"triggers"`
	// Fights count the attacks and shots on each cell of the map, and Losses the units destroyed there.
	Fights Counts `json:"fights"`
	Losses Counts `json:"losses"`
}

// Counts leave out what is 0.
type Counts map[int]int

// Outcome is the games that ended in one way.
type Outcome struct {
	Margins Spread `json:"margins"`
	// Widest is the game with the greatest margin, and of several the shortest.
	Widest *Game `json:"widest"`
}

// Game is how one game ended.
type Game struct {
	Number int     `json:"number"`
	Turns  int     `json:"turns"`
	Scores []int64 `json:"scores"`
	// Margin is the lead of the winner, or else of the first side, over the best of the others.
	Margin int64 `json:"margin"`
}

// Troops is what the units of one side and type did. Dealt and Kills leave out fire on friends.
type Troops struct {
	Fielded  int `json:"fielded"`
	Attacks  int `json:"attacks"`
	Defences int `json:"defences"`
	Shots    int `json:"shots"`
	Dealt    int `json:"damage_dealt"`
	Taken    int `json:"damage_taken"`
	Kills    int `json:"kills"`
	Lost     int `json:"losses"`
}

// Objective is the history of one objective.
type Objective struct {
	Captures int `json:"captures"`
	// Contested counts the games in which it was captured.
	Contested int `json:"contested"`
	// Final counts by side the games that ended with it in that side's hands.
	Final Counts `json:"final"`
	// Changes holds, by side and turn, in how many more games it was held at that turn's end than at the one's before.
	Changes []Counts `json:"changes"`
}

// Trigger counts the games in which one fired, and adds up the turns on which it did.
type Trigger struct {
	Games int `json:"games"`
	Turns int `json:"turns"`
}

func newTally(s *scenario.Scenario) *Tally {
	sides := len(s.Sides)
	t := &Tally{
		Outcomes: make([]Outcome, sides+2), Scores: make([]Spread, sides), Triggers: make([]Trigger, len(Triggers(s))),
		Fights: Counts{}, Losses: Counts{},
	}
	for range sides {
		t.Troops = append(t.Troops, make([]Troops, len(s.Technology.Types)))
	}
	for range s.Objectives {
		objective := Objective{Final: Counts{}}
		for range sides {
			objective.Changes = append(objective.Changes, Counts{})
		}
		t.Objectives = append(t.Objectives, objective)
	}
	return t
}

// Games is how many were played.
func (t *Tally) Games() int { return t.Lengths.Count }

// Wins is how many games a side won.
func (t *Tally) Wins(side int) int { return t.Outcomes[side].Margins.Count }

// Draws is how many games ended with no winner.
func (t *Tally) Draws() int { return t.Outcomes[len(t.Scores)].Margins.Count }

// Unfinished is how many games were stopped.
func (t *Tally) Unfinished() int { return t.Outcomes[len(t.Scores)+1].Margins.Count }

func (t *Tally) record(outcome int, game *Game) {
	leader, rival := outcome, int64(math.MinInt64)
	if outcome >= len(t.Scores) {
		leader = 0
	}
	for side, score := range game.Scores {
		if t.Scores[side].add(score, nil); side != leader {
			rival = max(rival, score)
		}
	}
	game.Margin = game.Scores[leader] - rival
	t.Lengths.add(int64(game.Turns), nil)
	t.Outcomes[outcome].Margins.add(game.Margin, game)
	t.Outcomes[outcome].consider(game)
}

func (o *Outcome) consider(game *Game) {
	if best := o.Widest; best == nil || game != nil && cmp.Or(cmp.Compare(best.Margin, game.Margin), game.Turns-best.Turns, game.Number-best.Number) < 0 {
		o.Widest = game
	}
}

func (t *Tally) merge(other *Tally) {
	for i := range t.Outcomes {
		t.Outcomes[i].Margins.merge(&other.Outcomes[i].Margins)
		t.Outcomes[i].consider(other.Outcomes[i].Widest)
	}
	for side := range t.Scores {
		t.Scores[side].merge(&other.Scores[side])
		for unitType, troops := range other.Troops[side] {
			t.Troops[side][unitType].Add(troops)
		}
	}
	t.Lengths.merge(&other.Lengths)
	for i, from := range other.Objectives {
		into := &t.Objectives[i]
		into.Captures += from.Captures
		into.Contested += from.Contested
		into.Final.merge(from.Final)
		for side := range into.Changes {
			into.Changes[side].merge(from.Changes[side])
		}
	}
	for i, from := range other.Triggers {
		t.Triggers[i].Games += from.Games
		t.Triggers[i].Turns += from.Turns
	}
	t.Fights.merge(other.Fights)
	t.Losses.merge(other.Losses)
}

// Add adds what other units did.
func (t *Troops) Add(o Troops) {
	*t = Troops{
		t.Fielded + o.Fielded, t.Attacks + o.Attacks, t.Defences + o.Defences, t.Shots + o.Shots,
		t.Dealt + o.Dealt, t.Taken + o.Taken, t.Kills + o.Kills, t.Lost + o.Lost,
	}
}

func (c Counts) merge(other Counts) {
	for key, n := range other {
		if c[key] += n; c[key] == 0 {
			delete(c, key)
		}
	}
}

// Triggers lists the events that wait for a condition.
func Triggers(s *scenario.Scenario) (triggers []scenario.Event) {
	for _, event := range s.Events {
		if event.IsTrigger() {
			triggers = append(triggers, event)
		}
	}
	return triggers
}
