package session

import (
	"bytes"
	"reflect"

	"e2/engine"
	"e2/engine/scenario"
)

// Feed tells one connection of a commander what is new to it.
type Feed struct {
	umpire    *Umpire
	commander int
	// The rest is as last told.
	opened          bool
	standing        Standing
	report          []byte
	written, scores int
	lastLine        Entry
}

// Feed starts from nothing, as for a person who has just come or come back.
func (u *Umpire) Feed(commander int) (Outline, *Feed) {
	s := u.s
	return Outline{s.id, commander, s.lineup.TimeLimit, s.game.Outline(s.posts[commander].side)}, &Feed{umpire: u, commander: commander}
}

// Next tells whether anything has changed that the commander may know of, so that silence hides the rest.
func (f *Feed) Next() (b Bulletin, changed bool) {
	s := f.umpire.s
	s.show(f.commander)
	b = Bulletin{Standing: f.umpire.standing(), News: s.TakeNews(), Whole: !f.opened}
	b.Left, _ = s.TimeLeft()
	for i, e := range b.News {
		if e.Plan != nil { // its moment counts everyone's triggers
			b.News[i].Plan = &engine.Plan{Who: e.Plan.Who, Stance: e.Plan.Stance, Areas: e.Plan.Areas, Turn: e.Plan.Turn}
		}
	}
	if report := s.View().Report(); !bytes.Equal(report, f.report) {
		b.Report, f.report = report, report
	}
	if len(s.scores) != f.scores {
		b.Scores, f.scores = s.scores, len(s.scores)
	}
	f.addLog(&b, s.log, s.posts[f.commander].written)
	changed = b.Report != nil || b.Scores != nil || len(b.News)+len(b.Log) > 0 || !reflect.DeepEqual(b.Standing, f.standing)
	f.opened, f.standing = true, b.Standing
	return b, changed
}

// addLog relies on it that only the last line of a log is ever rewritten.
func (f *Feed) addLog(b *Bulletin, log []Entry, written int) {
	first := len(log) - (written - f.written)
	switch {
	case b.Whole || first <= 0:
		b.Whole, first = true, 0
	case log[first-1] != f.lastLine:
		b.Amends, first = true, first-1
	}
	if b.Log, f.written = log[first:], written; len(log) > 0 {
		f.lastLine = log[len(log)-1]
	}
}

func (u *Umpire) standing() Standing {
	s := u.s
	standing := Standing{Commanders: s.Commanders(), Owing: s.Owing(), Casualties: s.Casualties()}
	for i, p := range s.posts {
		// The turn of a nation that has nothing left is taken for it.
		if !p.Computer && (p.vacant || s.passing && s.awaitedSeat(p) != scenario.Nobody) {
			standing.Vacant = append(standing.Vacant, i)
		}
	}
	return standing
}
