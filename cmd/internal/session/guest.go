package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// Link is a guest's way to the umpire.
type Link interface {
	// Ask waits for the answer. By then Take has what came of the request.
	Ask(Request) error
	// Take gives what has come since the last call, if anything has.
	Take() (Bulletin, bool)
	// Reject ends a link whose bulletins make no sense.
	Reject(error)
}

// guest is all that a session has in place of a game that is kept elsewhere.
type guest struct {
	link   Link
	mirror *engine.Mirror
	Standing
	deadline time.Time
}

// Join gives the session of a person at a hosted game. It cannot be saved, replayed or undone, and Think takes in
// what the host has sent.
func Join(outline Outline, first Bulletin, link Link) (*Session, error) {
	mirror, err := engine.NewMirror(outline.Game, first.Report)
	if err != nil {
		return nil, err
	}
	s := &Session{
		guest: &guest{link: link, mirror: mirror}, setup: mirror.Setup(), lineup: Lineup{TimeLimit: max(outline.TimeLimit, 0)},
		appointed: mirror.View().Scenario(), shown: outline.Commander, id: outline.ID, begun: true,
	}
	if first.Report = nil; !isIdentity(outline.ID) {
		return nil, errors.New("the identity of the game is not a word of capitals and digits")
	}
	if err := s.read(first); err != nil {
		return nil, err
	}
	return s, nil
}

// IsGuest tells whether the game is kept by a host.
func (s *Session) IsGuest() bool { return s.guest != nil }

// Owing lists the commanders whose orders the game waits for.
func (s *Session) Owing() (commanders []int) {
	for i := range s.posts {
		if s.owes(i) {
			commanders = append(commanders, i)
		}
	}
	return commanders
}

func (s *Session) ask(r Request) error {
	r.Turn, r.Command.Seat = s.seen().Turn(), s.seatName()
	err := s.guest.link.Ask(r)
	s.takeBulletin()
	return err
}

func (s *Session) takeBulletin() {
	if b, came := s.guest.link.Take(); came {
		if err := s.read(b); err != nil {
			s.guest.link.Reject(err)
		}
	}
}

func (s *Session) read(b Bulletin) error {
	if err := s.validateBulletin(&b); err != nil {
		return fmt.Errorf("the news of the game is not valid: %w", err)
	}
	if b.Report != nil {
		if err := s.guest.mirror.Update(b.Report); err != nil {
			return err
		}
	}
	if b.Scores != nil {
		s.scores = b.Scores
	}
	s.guest.Standing, s.guest.deadline = b.Standing, b.Received.Add(b.Left)
	b.News = slices.DeleteFunc(b.News, func(e engine.Event) bool { return !canBeShown(e, s.appointed) })
	s.log, s.news = b.extend(s.log), latestNews(append(s.news, b.News...))
	old := s.posts
	s.posts, s.lineup.Commanders = nil, b.Commanders
	for i, c := range b.Commanders {
		p := newPost(c, s.appointed)
		if p.vacant = slices.Contains(b.Vacant, i); i < len(old) {
			p.desk = old[i].desk
		}
		s.posts = append(s.posts, p)
	}
	s.seat, s.side = s.seen().Seat(), s.seen().Side()
	s.revision++
	return nil
}

// timeLeft shows a clock that stands at the whole limit between a guest's turns.
func (g *guest) timeLeft(limit time.Duration, running bool) (left time.Duration, limited bool) {
	if left = limit; running {
		left = max(time.Until(g.deadline), 0)
	}
	return left, limit > 0 && !g.mirror.View().Over()
}

// validateBulletin holds every index to the scenario, since the screen relies on them.
func (s *Session) validateBulletin(b *Bulletin) error {
	from := s.appointed
	switch {
	case s.shown < 0 || s.shown >= len(b.Commanders) || !(Lineup{Commanders: b.Commanders}).isComplete(from):
		return errors.New("its commanders do not match its sides")
	case s.guest.mirror.View().Over() && len(b.Casualties) != len(from.Forces), b.Casualties != nil && len(b.Casualties) != len(from.Forces):
		return errors.New("its casualties do not match its forces")
	case slices.ContainsFunc(b.Log, func(e Entry) bool { return e.Tone > Message || e.Placed && !from.Map.Contains(e.At) }):
		return errors.New("its log has an unknown tone or place")
	}
	return nil
}

// canBeShown tells an event whose every index is in the scenario. The view and the log are whole without any other.
func canBeShown(e engine.Event, s *scenario.Scenario) bool {
	within := func(index, least, count int) bool { return index >= least && index < count }
	least := 0
	if slices.Contains([]engine.EventKind{engine.Announced, engine.CityTaken, engine.Detonated, engine.GameEnded}, e.Kind) {
		least = scenario.Nobody
	}
	leastType := 0
	if e.GlimpsedBy != 0 || !e.Kind.IsAboutUnit() {
		leastType = -1
	}
	return within(e.Type, leastType, len(s.Technology.Types)) && within(e.Force, least, len(s.Forces)) && within(e.Side, least, len(s.Sides)) &&
		within(e.Seat, 0, len(s.Seats())) && s.Map.Contains(e.At) && s.Map.Contains(e.From) &&
		(e.Kind != engine.CityTaken || within(e.Amount, scenario.Nobody, len(s.Forces))) &&
		(e.Kind != engine.PlanGiven || e.Plan != nil && s.ValidateAction(&scenario.Action{Kind: scenario.GivePlan, Who: e.Plan.Who, Stance: e.Plan.Stance, Areas: e.Plan.Areas}) == nil)
}
