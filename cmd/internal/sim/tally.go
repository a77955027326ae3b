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
	// Endings counts the games by their index in Endings.
	Endings Counts `json:"endings"`
	// Scores has an entry for each side.
	Scores  []Spread `json:"scores"`
	Lengths Spread   `json:"lengths"`
	// Troops go by side and then by unit type.
	Troops [][]Troops `json:"troops"`
	// Objectives go with Sites, and Events and Exits with the scenario's.
	Objectives []Objective `json:"objectives"`
	Events     []Event     `json:"events"`
	Exits      []Exit      `json:"exits"`
	// Fights count the attacks and shots on each cell of the map, and Losses the units destroyed there.
	Fights Counts `json:"fights"`
	Losses Counts `json:"losses"`
	// Conquest is set for a technology with cities.
	Conquest *Conquest `json:"conquest,omitempty"`
	// Economy is set for a technology with one.
	Economy *Economy `json:"economy,omitempty"`
	// Contrast is set for a variant that is compared with the first.
	Contrast *Contrast `json:"contrast,omitempty"`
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
	// Level is that of the victory, if it has one.
	Level string `json:"level,omitempty"`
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
	Exited   int `json:"exits"`
	// ShotDown are among those lost.
	ShotDown int `json:"shot_down,omitempty"`
	// Built are among those fielded, Crashed among those lost, and Garrisons have taken a city and left the game.
	Built     int `json:"built,omitempty"`
	Crashed   int `json:"out_of_fuel,omitempty"`
	Garrisons int `json:"garrisons,omitempty"`
}

// Objective is the history of a location that has one or more objectives.
type Objective struct {
	Captures int `json:"captures"`
	// Contested counts the games in which it was captured.
	Contested int `json:"contested"`
	// Final counts by side the games that ended with it in that side's hands.
	Final Counts `json:"final"`
	// Changes holds, by side and turn, in how many more games it was held at that turn's end than at the one's before.
	Changes []Counts `json:"changes"`
}

// Event is the history of an event that has a name or is not certain.
type Event struct {
	// Turns counts the games by the turn on which it first fired, and Outcomes by how they then ended.
	Turns    Counts `json:"turns"`
	Outcomes Counts `json:"outcomes"`
}

// Exit counts the games in which one was used and the units that left by it, and adds up the turns on which they did.
type Exit struct {
	Games int `json:"games"`
	Units int `json:"units"`
	Turns int `json:"turns"`
}

// Sites lists the locations that have an objective. Each may have one for every side.
func Sites(s *scenario.Scenario) (sites []scenario.Location) {
	listed := map[scenario.Location]bool{}
	for _, objective := range s.Objectives {
		if !listed[objective.At] {
			sites, listed[objective.At] = append(sites, objective.At), true
		}
	}
	return sites
}

func newTally(s *scenario.Scenario) *Tally {
	sides := len(s.Sides)
	t := &Tally{
		Outcomes: make([]Outcome, sides+2), Scores: make([]Spread, sides), Exits: make([]Exit, len(s.Exits)),
		Endings: Counts{}, Fights: Counts{}, Losses: Counts{}, Conquest: newConquest(s), Economy: newEconomy(s),
	}
	for range sides {
		t.Troops = append(t.Troops, make([]Troops, len(s.Technology.Types)))
	}
	for range s.Events {
		t.Events = append(t.Events, Event{Counts{}, Counts{}})
	}
	for range Sites(s) {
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

func (t *Tally) record(outcome int, game *Game, rivals []int) {
	leader := outcome
	if outcome >= len(t.Scores) {
		leader = rivals[0]
	}
	for side, score := range game.Scores {
		t.Scores[side].add(score, nil)
	}
	game.Margin = game.leadOf(leader, rivals)
	t.Lengths.add(int64(game.Turns), nil)
	t.Outcomes[outcome].Margins.add(game.Margin, game)
	t.Outcomes[outcome].consider(game)
}

func (g *Game) leadOf(side int, rivals []int) int64 {
	best := int64(math.MinInt64)
	for _, rival := range rivals {
		if rival != side {
			best = max(best, g.Scores[rival])
		}
	}
	return g.Scores[side] - best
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
	for i, from := range other.Events {
		t.Events[i].Turns.merge(from.Turns)
		t.Events[i].Outcomes.merge(from.Outcomes)
	}
	for i, from := range other.Exits {
		into := t.Exits[i]
		t.Exits[i] = Exit{into.Games + from.Games, into.Units + from.Units, into.Turns + from.Turns}
	}
	if t.Contrast != nil {
		t.Contrast.merge(other.Contrast)
	}
	if t.Conquest != nil {
		t.Conquest.merge(other.Conquest)
	}
	if t.Economy != nil {
		t.Economy.merge(other.Economy)
	}
	t.Endings.merge(other.Endings)
	t.Fights.merge(other.Fights)
	t.Losses.merge(other.Losses)
}

// Add adds what other units did.
func (t *Troops) Add(o Troops) {
	*t = Troops{
		t.Fielded + o.Fielded, t.Attacks + o.Attacks, t.Defences + o.Defences, t.Shots + o.Shots,
		t.Dealt + o.Dealt, t.Taken + o.Taken, t.Kills + o.Kills, t.Lost + o.Lost, t.Exited + o.Exited,
		t.ShotDown + o.ShotDown, t.Built + o.Built, t.Crashed + o.Crashed, t.Garrisons + o.Garrisons,
	}
}

func (c Counts) merge(other Counts) {
	for key, n := range other {
		c.add(key, n)
	}
}

func (c Counts) add(key, n int) {
	if c[key] += n; c[key] == 0 {
		delete(c, key)
	}
}

// UpTo adds up the counts of the keys that are no greater than one, which turns changes by turn into a level.
func (c Counts) UpTo(last int) (total int) {
	for key, n := range c {
		if key <= last {
			total += n
		}
	}
	return total
}

// Total adds up the counts.
func (c Counts) Total() (total int) {
	for _, n := range c {
		total += n
	}
	return total
}
