package session

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"e2/cmd/internal/diff"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

// Carry is what a reload does with a game under way.
type Carry uint8

const (
	// Keep carries the position over to the new rules.
	Keep Carry = iota
	// Replay gives the same orders again from the start, under the new rules.
	Replay
	Restart
)

// CarryNames are laid out like the constants.
var CarryNames = []string{"keep", "replay", "restart"}

// edit is a new scenario, and the game as that found it.
type edit struct {
	scenario *scenario.Scenario
	changes  []diff.Change
	game     *engine.Game
	log      []Entry
	begun    bool
	scores   [][]int64
}

// Outcome is what a reload did.
type Outcome struct {
	// Failed leaves the game as it was; see Problems.
	Failed bool
	// Unchanged leaves a game under way as it was too, since the save builds the same scenario.
	Unchanged bool
	// Restarted tells that the game began again with the new deployment: by choice, or since no order had been given or it was over.
	Restarted bool
	// Rerun is nil unless the orders were given again.
	Rerun   *Rerun
	Changes []diff.Change
	// Notices tell what could not be carried over as it was.
	Notices  []string
	Warnings []lang.Diagnostic
}

// Problems are the errors of the latest save, and nil if it was good. One that is about no line has only a Message.
func (s *Session) Problems() []lang.Diagnostic { return s.problems }

// Reload brings the game under a new build, and writes one line about it.
func (s *Session) Reload(b Build, report io.Writer) Outcome {
	if b.Err != nil {
		s.problems = withSeverity(b.Diagnostics, lang.Error)
		if len(s.problems) == 0 {
			s.problems = []lang.Diagnostic{{Severity: lang.Error, Message: b.Err.Error()}}
		}
		line := "reload failed: " + Summary(s.problems[0])
		if more := len(s.problems) - 1; more > 0 {
			line += fmt.Sprintf(" (and %d more)", more)
		}
		fmt.Fprintln(report, line)
		return Outcome{Failed: true}
	}
	s.problems = nil
	if !s.FromSource() {
		b.Origins = nil // a reload does not bring the tools to a game that began without them
	}
	s.Design(b)
	var outcome Outcome
	if old := s.game.Source(); s.begun && bytes.Equal(old.Encode(), b.Scenario.Encode()) {
		outcome = Outcome{Unchanged: true, Warnings: s.design.warnings}
	} else {
		// Both are scenarios, so there is always something to compare.
		changes, _ := diff.Parts(project.Parts{Scenarios: []*scenario.Scenario{old}}, project.Parts{Scenarios: []*scenario.Scenario{b.Scenario}})
		s.design.edited = &edit{game: s.game, log: slices.Clip(s.log), begun: s.begun, scores: s.scores, scenario: b.Scenario, changes: changes}
		way := s.design.onReload
		if way == Keep && s.game.Over() {
			way = Restart
		}
		outcome = s.carry(s.design.edited, way)
	}
	fmt.Fprintln(report, outcome.line(b, s.game.Turn()))
	return outcome
}

// OnReload is the standing choice of what a reload does.
func (s *Session) OnReload() Carry { return s.design.onReload }

// SetOnReload makes the standing choice.
func (s *Session) SetOnReload(way Carry) { s.design.onReload = way }

// CanRetake tells whether the last reload met a game under way, and the person has given no order since.
func (s *Session) CanRetake() bool { return s.design.edited != nil && s.design.edited.begun }

// Retake takes the last reload another way. If it is too late for that, it does so with the game as it is now.
func (s *Session) Retake(way Carry) Outcome {
	if !s.CanRetake() {
		s.design.edited = &edit{game: s.game, log: slices.Clip(s.log), begun: s.begun, scores: s.scores, scenario: s.game.Source()}
	}
	return s.carry(s.design.edited, way)
}

func (s *Session) carry(e *edit, way Carry) Outcome {
	outcome := Outcome{Changes: e.changes, Warnings: s.design.warnings}
	gone := s.game.Seats()[s.seat]
	switch s.game = e.game; {
	case way == Restart || !e.begun:
		outcome.Restarted, outcome.Notices = true, s.lostChoices(e.scenario)
		s.restart(e.scenario)
	case way == Replay:
		outcome.Notices = s.lostChoices(e.scenario)
		outcome.Rerun = s.rerun(e.game, e.scenario)
	default:
		var carried *engine.Game
		carried, outcome.Notices = e.game.Reload(e.scenario)
		s.log, s.begun, s.scores = e.log, true, e.scores
		s.adopt(carried)
	}
	s.design.used, s.design.edited = !outcome.Restarted, e
	if e.scenario.SideIndex(gone.Name) == scenario.Nobody && e.scenario.ForceIndex(gone.Name) == scenario.Nobody {
		kind := "side"
		if gone.Force != scenario.Nobody {
			kind = "nation"
		}
		outcome.Notices = append(outcome.Notices, fmt.Sprintf("There is no %s %q any more, so this is now the view of %s.", kind, gone.Name, s.game.Seats()[s.seat].Title))
	}
	for _, notice := range outcome.Notices {
		s.write(Entry{Text: notice, Tone: Message})
	}
	return outcome
}

// lostChoices names the chosen options that an edit has taken away. They count again if it is undone.
func (s *Session) lostChoices(edited *scenario.Scenario) (notices []string) {
	for _, option := range s.game.Source().Options {
		if _, chosen := s.setup.Options[option.Name]; chosen && edited.OptionIndex(option.Name) < 0 {
			notices = append(notices, fmt.Sprintf("There is no option %q any more, so your choice of it has no effect.", option.Name))
		}
	}
	return notices
}

func (o Outcome) line(b Build, turn int) string {
	parts := []string{fmt.Sprintf("turn %d goes on", turn)}
	if o.Restarted {
		parts[0] = "a new game"
	}
	if o.Rerun != nil {
		parts[0] = phrase.Count(o.Rerun.Orders, "order") + " replayed with no difference"
		if d := o.Rerun.Difference; d != nil {
			parts[0] = fmt.Sprintf("%s replayed, first differing on turn %d", phrase.Count(o.Rerun.Orders, "order"), d.Turn)
		}
	}
	if len(o.Notices) > 0 {
		parts = append(parts, phrase.Count(len(o.Notices), "notice"))
	}
	if len(o.Warnings) > 0 {
		parts = append(parts, phrase.Count(len(o.Warnings), "warning"))
	}
	return fmt.Sprintf("reloaded %s in %d ms: %s", oneLine(b.Scenario.Name), b.Took.Milliseconds(), strings.Join(parts, ", "))
}

// Summary puts a diagnostic's place and message on one line.
func Summary(d lang.Diagnostic) string {
	if d.File == "" {
		return oneLine(d.Message)
	}
	return oneLine(d.Place.String() + ": " + d.Message)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func withSeverity(all []lang.Diagnostic, severity lang.Severity) []lang.Diagnostic {
	return slices.DeleteFunc(slices.Clone(all), func(d lang.Diagnostic) bool { return d.Severity != severity })
}
