package session

import (
	"slices"

	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

// design is what a game that runs from source has for its designer.
type design struct {
	// origins and warnings are those of the last good build.
	origins  *project.Origins
	warnings []lang.Diagnostic
	// used is set by whatever makes the game no fair contest.
	used bool

	fogless bool
	// overview is the view with no fog, until the game changes.
	overview *engine.View
	// standInUntil is the last turn that the computer is to play for a person, or 0, and standInFor is their post.
	standInUntil, standInFor int

	onReload Carry
	// edited is the last reload, for as long as it can be taken another way.
	edited *edit
}

// Design tells the session which build it plays. If that came from source, the designer's tools are on offer.
func (s *Session) Design(b Build) {
	s.design.origins, s.design.warnings = b.Origins, withSeverity(b.Diagnostics, lang.Warning)
}

// FromSource tells whether the designer's tools are on offer.
func (s *Session) FromSource() bool { return s.design.origins != nil }

// Designed tells whether the designer's tools, or an edit, have had a hand in this game. It then enters no history.
func (s *Session) Designed() bool { return s.design.used || s.design.fogless }

// Fogless tells whether the person sees through the fog.
func (s *Session) Fogless() bool { return s.design.fogless }

// LiftFog shows the person every unit, or stops doing so. The units and the computer know no more than they did.
func (s *Session) LiftFog(lifted bool) {
	s.design.fogless, s.design.used = lifted, true
	s.revision++
}

func (s *Session) overview() *engine.View {
	if v := s.design.overview; v == nil || v.Seat() != s.seat {
		s.design.overview = s.game.Overview(s.seat)
	}
	return s.design.overview
}

// PlaySeat gives the person who has the screen another side or nation, and the computer what they had.
func (s *Session) PlaySeat(seat int) {
	wanted := s.game.Seats()[seat]
	if s.game.Scenario().Sides[wanted.Side].Neutral {
		return
	}
	s.TakeBack()
	s.design.used = true
	if person := slices.IndexFunc(s.posts, func(p *post) bool { return slices.Contains(p.seats, seat) && !p.Computer }); person >= 0 && (person != s.shown || seat == s.seat) {
		s.show(person)
		return
	}
	lineup, first := s.lineup, slices.IndexFunc(s.posts, func(p *post) bool { return slices.Contains(p.seats, seat) })
	lineup.Side, lineup.Commanders = wanted.Name, s.Commanders()
	taken := Commander{Side: s.posts[first].Side, Forces: s.posts[first].Forces}
	if left := &lineup.Commanders[s.shown]; !left.Computer {
		taken.Name, left.Name, left.Computer, left.Level = left.Name, "", true, ai.Normal
	}
	if from := &lineup.Commanders[first]; wanted.Force == scenario.Nobody {
		*from = taken
	} else {
		taken.Forces, from.Forces = []string{wanted.Name}, slices.DeleteFunc(from.Forces, func(name string) bool { return name == wanted.Name })
		lineup.Commanders = append(lineup.Commanders, taken)
	}
	s.Reseat(lineup)
	s.log = nil
	s.hear([]engine.Event{{Kind: engine.TurnBegan, Amount: s.game.Turn(), SeenBy: ^engine.Seats(0)}})
}

func (s *Session) computerPlays(post int) bool {
	return s.posts[post].Computer || s.posts[post].vacant || s.passing && s.awaitedSeat(s.posts[post]) != scenario.Nobody || post == s.design.standInFor && s.StandingIn()
}

// StandingIn tells whether the computer is playing for the person.
func (s *Session) StandingIn() bool {
	return s.seen().Turn() <= s.design.standInUntil && !s.seen().Over()
}

// StandInForTurn has the computer give the person's orders for what is left of this turn, or else for their next.
func (s *Session) StandInForTurn() {
	last := s.game.Turn()
	if slices.Max(s.posts[s.shown].seats) < s.game.NextSeat() {
		last++
	}
	s.standIn(last)
}

// StandIn has the computer play for the person until TakeBack.
func (s *Session) StandIn() { s.standIn(scenario.MaxTurns) }

func (s *Session) standIn(lastTurn int) {
	s.design.standInUntil, s.design.standInFor = lastTurn, s.shown
	clear(s.posts[s.shown].minds)
	s.design.used, s.design.edited, s.begun = true, nil, true
	s.revision++
}

// TakeBack gives the person their side again, with whatever orders the computer has not given yet.
func (s *Session) TakeBack() {
	s.design.standInUntil = 0
	if s.thought != nil { // it may be about the person's side, and goes on reading the game
		news := s.news
		s.adopt(s.game.At(s.game.Checkpoint()))
		s.news = news
	}
	s.revision++
}

// Finding is an error or a warning, and the location that it concerns, which is Nowhere if there is none.
type Finding struct {
	lang.Diagnostic
	At scenario.Location
}

// Findings are the errors of the latest save, and the warnings of the latest good one.
func (s *Session) Findings() (findings []Finding) {
	for _, d := range slices.Concat(s.problems, s.design.warnings) {
		finding := Finding{d, scenario.Nowhere()}
		if s.FromSource() {
			if at, pinned := s.design.origins.Pin(d, s.game.Map()); pinned {
				finding.At = at
			}
		}
		findings = append(findings, finding)
	}
	return findings
}

// Origins lists where the things at a location were written: the units that the person sees, and then the rest.
// Off the map it gives the scenario itself.
func (s *Session) Origins(at scenario.Location) (origins []lang.Origin) {
	if !s.FromSource() {
		return nil
	}
	if !s.game.Map().Contains(at) {
		return []lang.Origin{s.design.origins.Scenario()}
	}
	options := s.game.Setup().Options
	for _, u := range s.stack(at) {
		if origin, found := s.design.origins.Unit(u.ID, u.Name, options); found && !u.IsContact() {
			origins = append(origins, origin)
		}
	}
	return append(origins, s.design.origins.At(at, options)...)
}
