package balance

import (
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
)

// standing is how the games that had a winner are shared out.
type standing struct {
	decided, leader int
	// lead is the leader's share of them, and even what each side's would be in a fair scenario.
	lead page.Estimate
	even float64
	// gap is the leader's share less that of the side that wins least.
	gap float64
	// couldBeEven is false once some side's interval leaves out the even share.
	couldBeEven bool
}

func (r *summary) standing() standing {
	t, wins := r.tally, make([]int, len(r.rivals))
	for i, side := range r.rivals {
		wins[i] = t.Wins(side)
	}
	most, least, decided := slices.Max(wins), slices.Min(wins), t.Games()-t.Draws()-t.Unfinished()
	s := standing{decided: decided, leader: r.rivals[slices.Index(wins, most)], lead: wilson(most, decided), even: 1 / float64(len(wins)), gap: ratio(most-least, decided)}
	s.couldBeEven = decided > 0 && s.lead.Low <= s.even && s.even <= wilson(least, decided).High
	return s
}

// isLopsided asks for more than a lead that is real: one that is surely ten points above even.
func (s standing) isLopsided() bool { return s.decided > 0 && s.lead.Low > s.even+0.1 }

// leadership gives "West won 61% of the 98 decided games (95% interval 51–70%)".
func (r *summary) leadership() string {
	s, kind := r.standing(), "game"
	if s.decided < r.Games {
		kind = "decided game"
	}
	who := r.sideTitle(s.leader)
	if s.gap == 0 {
		who = "each side"
	}
	return fmt.Sprintf("%s won %s of %s (95%% interval %s)", who, s.lead.Percent(), phrase.Count(s.decided, kind), s.lead.Interval())
}

func (r *summary) verdict() string {
	switch s := r.standing(); {
	case s.decided == 0:
		return "No game had a winner."
	case s.isLopsided():
		return "Lopsided: " + r.leadership() + "."
	case !s.couldBeEven:
		return "Probably not even: " + r.leadership() + "."
	case s.lead.High-s.lead.Low > 0.3:
		return "Too few games to tell: " + r.leadership() + "."
	}
	return "Even, as far as these games can tell: " + r.leadership() + "."
}
