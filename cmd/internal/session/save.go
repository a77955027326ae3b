package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// Synopsis is what a saved game says of itself, which is quick to read. It tells nothing that a side may not know.
type Synopsis struct {
	// ID is the same in every save of one game.
	ID    string `cbor:"id"`
	Title string `cbor:"title"`
	Turn  int    `cbor:"turn"`
	Over  bool   `cbor:"over,omitempty"`
}

// stored is the section of a saved game that the rules have no use for.
type stored struct {
	Synopsis
	Lineup Lineup `cbor:"lineup"`
	// Shown is the commander who has the screen, and Seat the one through which they look.
	Seat   int       `cbor:"seat,omitempty"`
	Shown  int       `cbor:"shown"`
	Desks  []desk    `cbor:"desks"`
	Scores [][]int64 `cbor:"scores"`
	// Designed keeps a game out of the histories.
	Designed bool `cbor:"designed,omitempty"`
}

// Synopsis describes the game as it stands.
func (s *Session) Synopsis() Synopsis {
	from := s.appointed
	title := from.Title
	if title == "" {
		title = from.Name
	}
	return Synopsis{ID: s.id, Title: title, Turn: s.seen().Turn(), Over: s.seen().Over()}
}

// Save gives the bytes of an .e2save file.
func (s *Session) Save() []byte {
	st := stored{Synopsis: s.Synopsis(), Lineup: s.lineup, Shown: s.shown, Seat: s.seat, Scores: s.scores, Designed: s.Designed()}
	for _, p := range s.posts {
		st.Desks = append(st.Desks, p.desk)
	}
	st.Desks[s.shown].Log = s.log
	return s.game.SaveWith(st)
}

// Summarize reads a saved game's synopsis.
func Summarize(file []byte) (Synopsis, error) {
	var synopsis *Synopsis
	if err := engine.ReadTable(file, &synopsis); err != nil {
		return Synopsis{}, err
	}
	if synopsis != nil {
		return *synopsis, nil
	}
	s, err := Load(file)
	if err != nil {
		return Synopsis{}, err
	}
	return s.Synopsis(), nil
}

// Load goes on with a saved game. In one that names no lineup, a person plays the seat whose turn it is.
func Load(file []byte) (*Session, error) {
	game, err := engine.Load(file)
	if err != nil {
		return nil, err
	}
	var st *stored
	if err := engine.ReadTable(file, &st); err != nil {
		return nil, err
	}
	if st == nil {
		return Resume(game, Lineup{Side: game.Seats()[max(game.NextSeat(), 0)].Name}), nil
	}
	if err := st.validate(game); err != nil {
		return nil, fmt.Errorf("the saved game is not valid: %w", err)
	}
	s := &Session{setup: game.Setup(), lineup: st.Lineup, begun: true, id: st.ID, scores: st.Scores}
	s.design.used = st.Designed
	s.adopt(game)
	if len(s.posts) != len(st.Desks) {
		return nil, errors.New("the saved game is not valid: its commanders do not match its sides")
	}
	for i, p := range s.posts {
		p.desk = st.Desks[i]
	}
	if s.shown = st.Shown; slices.Contains(s.posts[s.shown].seats, st.Seat) {
		s.posts[s.shown].seat = st.Seat
	}
	s.followTurn()
	s.log, s.posts[s.shown].Log = st.Desks[s.shown].Log, nil
	return s, nil
}

// Recast seats others at a saved game, who do not get to read the logs of those who played it.
func (s *Session) Recast(lineup Lineup) {
	s.Reseat(lineup)
	s.log = nil
	s.record([]engine.Event{{Kind: engine.TurnBegan, Amount: s.game.Turn(), SeenBy: ^engine.Seats(0)}})
}

func (st *stored) validate(game *engine.Game) error {
	from := game.Scenario()
	all := st.Lineup.commandersOf(from)
	switch {
	case !isIdentity(st.ID):
		return errors.New("its identity is not a word of capitals and digits")
	case len(all) > scenario.MaxForces+scenario.MaxSides || st.Shown < 0 || st.Shown >= len(st.Desks):
		return errors.New("its commanders do not match its sides")
	case slices.ContainsFunc(all, func(c Commander) bool { return c.Level > ai.Hard }):
		return errors.New("a commander has an unknown level")
	case st.Lineup.TimeLimit < 0 || slices.ContainsFunc(st.Desks, func(d desk) bool { return d.Spent < 0 }):
		return errors.New("it has a negative time")
	case slices.ContainsFunc(st.Desks, func(d desk) bool { return slices.ContainsFunc(d.Log, func(e Entry) bool { return e.Tone > Message }) }):
		return errors.New("its log has an unknown tone")
	}
	return nil
}

// isIdentity tells a game's identity, which is safe in a file's name.
func isIdentity(id string) bool {
	return id != "" && len(id) <= 64 && strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}
