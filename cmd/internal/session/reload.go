package session

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

// Outcome is what a reload did.
type Outcome struct {
	// Failed leaves the game as it was; see Problems.
	Failed bool
	// Restarted tells that no order had been given, or the game was over, so it began again with the new deployment.
	Restarted bool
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
	outcome := Outcome{Restarted: !s.begun || s.game.Over(), Warnings: withSeverity(b.Diagnostics, lang.Warning)}
	gone := s.seats.Side
	if outcome.Restarted {
		outcome.Notices = s.lostChoices(b.Scenario)
		s.restart(b.Scenario)
	} else {
		var carried *engine.Game
		carried, outcome.Notices = s.game.Reload(b.Scenario)
		s.adopt(carried)
	}
	if gone != s.seats.Side {
		outcome.Notices = append(outcome.Notices, fmt.Sprintf("There is no side %q any more, so this is now the view of %s.", gone, b.Scenario.Sides[s.side].Title))
	}
	for _, notice := range outcome.Notices {
		s.write(Entry{Text: notice, Tone: Message})
	}
	fmt.Fprintln(report, outcome.line(b, s.game.Turn()))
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
