package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/engine"
	"e2/engine/scenario"
)

// Rerun is what came of giving a game's orders again under edited rules.
type Rerun struct {
	// Orders counts those of every side, but not the ends of turns. Skipped of them could no longer be given.
	Orders, Skipped int
	// Difference is nil if everything happened as before.
	Difference *Difference
}

// Difference is the first point at which the same orders had another effect.
type Difference struct {
	Turn int
	// Step says which order it was, as "order 3, Van: attack C-3".
	Step      string
	Then, Now string
	// At is where it happened, or Nowhere.
	At scenario.Location
}

// rerun starts a game of another scenario, and gives it an earlier game's commands.
func (s *Session) rerun(old *engine.Game, edited *scenario.Scenario) *Rerun {
	then, thenEvents := old.Opening()
	s.restart(edited)
	_, nowEvents := s.game.Opening()
	run, cast := &Rerun{}, castOf(then.Scenario(), s.game.Scenario())
	compare := func(turn int, step string, refusal error) {
		if run.Difference == nil {
			if run.Difference = cast.differ(then, s.game, thenEvents, nowEvents, refusal); run.Difference != nil {
				run.Difference.Turn, run.Difference.Step = turn, step
			}
		}
	}
	compare(1, "before the first order", nil)
	for then.Steps() < old.Steps() {
		turn := then.Turn()
		next, step, err := old.Retrace(then)
		if then, thenEvents = next, step.Events; err != nil {
			break
		}
		if step.Reload {
			earlier := cast
			cast = castOf(then.Scenario(), s.game.Scenario())
			cast.built = earlier.built
			continue
		}
		var refusal error
		nowEvents, refusal = s.game.Apply(cast.recast(step.Command))
		s.absorb(nowEvents)
		cast.pairBuilt(thenEvents, nowEvents)
		if step.Command.Kind != engine.EndTurn {
			if run.Orders++; refusal != nil {
				run.Skipped++
			}
		}
		compare(turn, cast.describe(step.Command, run.Orders), refusal)
	}
	s.begun, s.news = true, nil
	return run
}

// cast matches the units and the sides of a scenario with those of its edited version.
type cast struct {
	old     *scenario.Scenario
	renamed renames
	names   map[scenario.UnitID]string
	// heirs holds the units whose identity the edit has changed, by a new name, type or starting place.
	heirs map[scenario.UnitID]scenario.UnitID
	// built gives, for each unit that was made in the old game, the event of its making in the new.
	built map[scenario.UnitID]engine.Event
}

func castOf(old, edited *scenario.Scenario) cast {
	c := cast{old, renamesOf(old, edited), map[scenario.UnitID]string{}, map[scenario.UnitID]scenario.UnitID{}, map[scenario.UnitID]engine.Event{}}
	before, after, stays := old.Roster(), edited.Roster(), map[scenario.UnitID]bool{}
	for _, recruit := range before {
		c.names[recruit.ID] = recruit.Name
	}
	for _, recruit := range after {
		stays[recruit.ID] = c.names[recruit.ID] != ""
	}
	isKept := func(recruit scenario.Recruit) bool { return stays[recruit.ID] }
	gone, come := slices.DeleteFunc(before, isKept), slices.DeleteFunc(after, isKept)
	for _, recruit := range gone {
		i := slices.IndexFunc(come, func(heir scenario.Recruit) bool {
			sameType := edited.Technology.Types[heir.Type].Name == old.Technology.Types[recruit.Type].Name
			return heir.Name == recruit.Name || heir.At == recruit.At && (sameType || heir.Type == recruit.Type)
		})
		if i >= 0 {
			c.heirs[recruit.ID] = come[i].ID
			come = slices.Delete(come, i, i+1)
		}
	}
	return c
}

// pairBuilt matches the units that one command has made at the same place in both games.
func (c cast) pairBuilt(then, now []engine.Event) {
	for _, old := range then {
		if i := slices.IndexFunc(now, func(e engine.Event) bool { return old.Kind == engine.Built && e.Kind == engine.Built && e.At == old.At }); i >= 0 {
			c.built[old.Unit] = now[i]
		}
	}
}

func (c cast) name(id scenario.UnitID) string {
	return cmp.Or(c.names[id], c.built[id].Name, "a new unit")
}

func (c cast) unit(id scenario.UnitID) scenario.UnitID {
	if made, is := c.built[id]; is {
		return made.Unit
	}
	if heir, changed := c.heirs[id]; changed {
		return heir
	}
	return id
}

func (c cast) recast(command engine.Command) engine.Command {
	command.Unit, command.Target = c.unit(command.Unit), c.unit(command.Target)
	command.With = slices.Clone(command.With)
	for i, id := range command.With {
		command.With[i] = c.unit(id)
	}
	command.Seat, command.Force = c.renamed.of(command.Seat), c.renamed.of(command.Force)
	return command
}

func (c cast) describe(command engine.Command, number int) string {
	words, seat := []string{command.Kind.String()}, c.old.Seats()[c.old.SeatIndex(command.Seat)].Title
	switch {
	case command.Kind == engine.EndTurn:
		return "when " + seat + " ended the turn"
	case command.Kind == engine.Resign:
		return "when " + seat + " resigned"
	case command.Unit == 0:
		if words = append(words, command.Type); command.Kind != engine.Improve && command.Type != "" {
			words = append(words, command.At.String())
		}
		return fmt.Sprintf("at order %d (%s: %s)", number, seat, strings.TrimSpace(strings.Join(words, " ")))
	case command.Target != 0:
		words = append(words, c.name(command.Target))
	case command.Kind == engine.Move, command.Kind == engine.Attack, command.Kind == engine.Fire:
		words = append(words, command.At.String())
	case command.Kind == engine.ChangeMode:
		words = append(words, command.Mode.String())
	}
	return fmt.Sprintf("at order %d (%s: %s)", number, c.name(command.Unit), strings.Join(words, " "))
}

// differ compares what one command did in the two games, and gives nil if that is the same.
func (c cast) differ(thenGame, nowGame *engine.Game, then, now []engine.Event, refusal error) *Difference {
	then, now = deeds(then), deeds(now)
	if refusal != nil {
		d := &Difference{Now: "The order is refused: " + refusal.Error() + ".", At: scenario.Nowhere()}
		if d.Then = "The order was accepted."; len(then) > 0 {
			d.Then, d.At = tell(thenGame, then[0]), placeOf(then[0])
		}
		return d
	}
	same := 0
	for same < min(len(then), len(now)) && c.alike(then[same], now[same]) {
		same++
	}
	if same == len(then) && same == len(now) {
		return nil
	}
	d := &Difference{Then: "Nothing more happened.", Now: "Nothing more happens.", At: scenario.Nowhere()}
	if same < len(then) {
		d.Then, d.At = tell(thenGame, then[same]), placeOf(then[same])
	}
	if same < len(now) {
		if d.Now = tell(nowGame, now[same]); placeOf(now[same]) != scenario.Nowhere() {
			d.At = now[same].At
		}
	}
	return d
}

// deeds leaves out the events that change nothing on the map or in the score.
func deeds(events []engine.Event) []engine.Event {
	idle := []engine.EventKind{engine.Sighted, engine.Resisted, engine.Aimed, engine.OrdersAwaited, engine.EventFired, engine.PlanGiven, engine.Announced}
	return slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool { return slices.Contains(idle, e.Kind) })
}

func (c cast) alike(then, now engine.Event) bool {
	sameText := then.Text == now.Text || then.Kind != engine.ModeChanged && then.Kind != engine.GameEnded && then.Kind != engine.WeatherChanged
	return then.Kind == now.Kind && c.unit(then.Unit) == now.Unit && then.Side == now.Side && then.From == now.From && then.At == now.At &&
		then.Amount == now.Amount && sameText
}

// tell words any event of a game, whoever saw it.
func tell(game *engine.Game, e engine.Event) string {
	teller := &Session{game: game}
	switch e.Kind {
	case engine.Moved:
		return fmt.Sprintf("%s moves from %v to %s.", e.Name, e.From, teller.Spot(e.At))
	case engine.TurnBegan:
		return fmt.Sprintf("Turn %d begins.", e.Amount)
	}
	return teller.Describe(e).Text
}
