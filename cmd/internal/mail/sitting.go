package mail

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// Sitting is a game that one person has opened.
type Sitting struct {
	Session *session.Session

	game      *Game
	key       *Key
	person    int
	draftPath string
	// known is the chain as it was opened, and played counts those of its links that the session has been through.
	known  chain
	played int
}

// Sit opens the game for the owner of a key. The sitting has no Session until Recall.
func (g *Game) Sit(key *Key) (*Sitting, error) {
	person, err := g.Owner(key)
	if err != nil {
		return nil, err
	}
	if g.Turn() == 0 && g.Due() != person {
		return nil, fmt.Errorf("the game has not begun: it waits for %s", g.Name(g.Due()))
	}
	return &Sitting{game: g, key: key, person: person, known: g.chain, draftPath: g.draftPath()}, nil
}

// Recall plays the game again as far as the person has seen it, and CatchUp brings the rest. It does not touch the
// Game, so it may run on another goroutine.
func (t *Sitting) Recall() error {
	if err := t.begin(); err != nil {
		return err
	}
	seen, draft := t.known.lastOf(t.person)+1, t.draft()
	if draft != nil {
		seen = len(t.known.links)
	}
	if err := t.playTo(seen); err != nil {
		return err
	}
	if draft != nil {
		if err := t.Session.Enact(t.person, draft.Commands); err != nil {
			return fmt.Errorf("the unfinished turn cannot be taken up: %w; delete %s to begin it again", err, t.draftPath)
		}
		t.Session.Spend(draft.Spent)
	}
	if t.Session.Moment() > 0 {
		t.Session.TakeNews() // they have been shown it; but the opening's messages wait for the first sitting
	}
	return nil
}

func (t *Sitting) begin() error {
	g := &t.known
	for t.played < len(g.links) && g.links[t.played].record.Claim != nil {
		t.played++
	}
	from, err := g.Scenario()
	if err != nil {
		return err
	}
	start, err := t.key.open(g.links[t.played-1].record.Sealed)
	if err == nil {
		setup := g.founding().Setup
		setup.Seed = start.Seed
		t.Session, err = session.ByMail(from, setup, g.founding().Lineup, g.ID(), t.person)
	}
	if err != nil {
		return fmt.Errorf("this game is not valid (%w); it must be started again", err)
	}
	return nil
}

// CatchUp plays the turns that the person has yet to see. What they saw of them becomes the session's news.
func (t *Sitting) CatchUp() error { return t.playTo(len(t.known.links)) }

func (t *Sitting) playTo(end int) error {
	for ; t.played < end; t.played++ {
		if err := t.play(t.known.links[t.played].record); err != nil {
			return fmt.Errorf("the game is out of step: %s does not come out here as it did there, since %w; everyone must use the same release of E2, unchanged",
				t.known.describe(t.played), err)
		}
	}
	return nil
}

func (t *Sitting) play(r record) error {
	o, err := t.key.open(r.Sealed)
	if err != nil {
		return fmt.Errorf("its orders cannot be read (%w)", err)
	}
	if err := t.Session.Enact(r.From, o.Commands); err != nil {
		return err
	}
	t.Session.ClearJournal()
	if next, settled := t.Session.Mover(); !settled || next != r.To || r.Turn != t.Session.Synopsis().Turn || !bytes.Equal(o.Fingerprint, t.Session.Fingerprint()) {
		return errors.New("its orders lead to another position")
	}
	return nil
}

// HasTurn tells whether the person has a turn that is yet to be sent.
func (t *Sitting) HasTurn() bool {
	return t.played == len(t.known.links) && t.known.head().To == t.person
}

// Finished tells whether that turn is ready to Send: they have played, and so has the computer after them.
func (t *Sitting) Finished() bool {
	next, settled := t.Session.Mover()
	return t.HasTurn() && settled && next != t.person
}

// Send adds a Finished turn to the game for good, which then has a file to Post.
func (t *Sitting) Send() error {
	g, r := t.game, t.known.next()
	if !t.Finished() {
		return errors.New("the turn is not over")
	}
	if g.reread(); !bytes.Equal(g.next().Previous, r.Previous) {
		return errors.New("this turn has been played already, in another window or on another machine; leave the game and open it again")
	}
	r.To, _ = t.Session.Mover()
	r.Turn = t.Session.Synopsis().Turn
	var err error
	if r.Sealed, err = seal(orders{Commands: t.Session.Journal(), Fingerprint: t.Session.Fingerprint()}, g.claims...); err != nil {
		return err
	}
	if err := g.extend(r, t.key); err != nil {
		return err
	}
	t.known, t.played = g.before(r.Number+1), r.Number+1
	t.Session.ClearJournal()
	_ = os.Remove(t.draftPath) // one that stays follows another link, and so is never taken up
	return nil
}

// Keep stores the turn so far, which the next Sit takes up.
func (t *Sitting) Keep() error {
	o := orders{Commands: t.Session.Journal(), Spent: t.Session.TimeSpent()}
	if !t.HasTurn() || !bytes.Equal(t.game.next().Previous, t.known.next().Previous) {
		return nil
	}
	if len(o.Commands) == 0 && o.Spent == 0 {
		_ = os.Remove(t.draftPath) // there is one only if every order has been undone
		return nil
	}
	r := t.known.next()
	r.To = r.From
	var err error
	if r.Sealed, err = seal(o, &t.key.claim); err != nil {
		return err
	}
	return project.WriteFile(t.draftPath, frame(draftMagic, section{"LINK", []link{sign(r, t.key)}}))
}

// draft gives nil unless the person has begun the turn that is due.
func (t *Sitting) draft() *orders {
	var links []link
	file, err := project.ReadFile(t.draftPath)
	if err != nil || unframe(file, draftMagic, section{"LINK", &links}) != nil || len(links) != 1 || links[0].decode() != nil {
		return nil
	}
	r := links[0].record
	if r.From != t.person || t.known.head().To != t.person || !bytes.Equal(r.Previous, t.known.next().Previous) || !t.known.mayHaveSigned(links[0]) {
		return nil
	}
	o, err := t.key.open(r.Sealed)
	if err != nil {
		return nil
	}
	return &o
}
