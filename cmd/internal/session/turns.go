package session

import (
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// HotSeat tells whether several people share the screen.
func (s *Session) HotSeat() bool {
	return !s.IsByMail() && !s.apart() && len(slices.DeleteFunc(slices.Clone(s.posts), func(p *post) bool { return p.Computer })) > 1
}

// due is the commander whose orders come next, or Nobody. The computer gives its orders before any person does, so
// the game never changes under a commander that is thinking.
func (s *Session) due() int {
	due := scenario.Nobody
	for i, p := range s.posts {
		switch {
		case !s.owes(i):
		case p.Computer || p.vacant:
			return i
		case due == scenario.Nobody || i == s.shown && s.apart():
			due = i
		}
	}
	return due
}

// apart tells that each person has a screen of their own, so that none waits for another's.
func (s *Session) apart() bool { return s.guest != nil || s.umpire != nil }

// owes tells whether the game waits for a commander's orders.
func (s *Session) owes(commander int) bool {
	if s.guest != nil {
		return slices.Contains(s.guest.Owing, commander)
	}
	p := s.posts[commander]
	seat := s.awaitedSeat(p)
	return seat != scenario.Nobody && (p.Finished != s.game.Turn() || s.allFinished(seat, nil)) && (s.umpire == nil || s.umpire.started)
}

func (s *Session) allFinished(seat int, but *post) bool {
	return !slices.ContainsFunc(s.posts, func(p *post) bool { return p != but && slices.Contains(p.seats, seat) && p.Finished != s.seen().Turn() })
}

// finish ends a commander's orders, and the seat's if that was the last of its commanders.
func (s *Session) finish(p *post) error {
	s.journal.note(engine.Command{Kind: engine.EndTurn}, s.Moment(), s.Moment())
	p.Finished, p.Spent = s.game.Turn(), 0
	s.umpire.note(Act{Finishes: slices.Index(s.posts, p) + 1})
	s.revision++
	seat := s.awaitedSeat(p)
	if !s.allFinished(seat, p) {
		return nil
	}
	return s.apply(engine.Command{Kind: engine.EndTurn, Seat: s.seen().Seats()[seat].Name})
}

// Awaited gives the index of another person, if the game waits for them to take the screen.
func (s *Session) Awaited() (commander int, waits bool) {
	due := s.due()
	return due, due != scenario.Nobody && due != s.shown && !s.computerPlays(due) && !s.apart()
}

// HandOver gives the screen to the person who is awaited: from now on the view, the log and the news are theirs.
func (s *Session) HandOver() {
	if next, waits := s.Awaited(); waits && !s.IsByMail() {
		s.show(next)
	}
}

func (s *Session) show(next int) {
	from, to := s.posts[s.shown], s.posts[next]
	from.Log, from.news = s.log, s.news
	s.log, s.news, to.Log, to.news = to.Log, to.news, nil, nil
	s.shown, s.seat, s.side = next, to.seat, to.side
	s.revision++
}

// record tells every person what they saw of some events.
func (s *Session) record(events []engine.Event) {
	s.followTurn()
	s.hear(events)
	shown, revision := s.shown, s.revision
	for i, p := range s.posts {
		if i != shown && !p.Computer && !s.IsByMail() && (s.plays(p) || s.apart()) {
			s.show(i)
			s.hear(events)
			s.show(shown)
		}
	}
	s.revision = revision
}

// TimeLeft is what remains of the time for this turn, if there is a limit.
func (s *Session) TimeLeft() (left time.Duration, limited bool) {
	if s.guest != nil {
		return s.guest.timeLeft(s.lineup.TimeLimit, s.YourTurn())
	}
	return max(s.lineup.TimeLimit-s.posts[s.shown].Spent, 0), s.lineup.TimeLimit > 0 && !s.Watching() && !s.seen().Over()
}

// Spend runs the clock of the person whose turn it is, and tells whether their time is up.
func (s *Session) Spend(elapsed time.Duration) (timeUp bool) {
	if s.lineup.TimeLimit == 0 || !s.YourTurn() || s.guest != nil {
		return false
	}
	p := s.posts[s.shown]
	p.Spent += elapsed
	return p.Spent >= s.lineup.TimeLimit
}
