// Package trial plays test blocks.
package trial

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang/internal/build"
)

// Run plays a test on its scenario's real bytes. It gives the step that failed, or nil, and what there is to say.
func Run(test *build.Test) (failed *build.Step, message string) {
	s, err := scenario.Decode(test.Scenario.Encode())
	if err != nil {
		return &build.Step{Span: test.Span}, err.Error()
	}
	t := &trial{}
	t.game, _ = engine.New(s, test.Setup)
	for i := range test.Steps {
		if err := t.run(&test.Steps[i]); err != nil {
			failed = &test.Steps[i]
			if inner, is := errors.AsType[unmet](err); is {
				failed = &build.Step{Span: inner.at}
			}
			return failed, strings.Join(append([]string{err.Error()}, t.remarks...), "\n")
		}
	}
	return nil, strings.Join(t.remarks, "\n")
}

type trial struct {
	game    *engine.Game
	remarks []string
}

func (t *trial) run(step *build.Step) error {
	switch step.Word {
	case "next_side":
		return t.endSide()
	case "next_turn":
		for until := t.game.Turn() + step.Turns; t.game.Turn() < until && !t.game.Over(); {
			if err := t.endSide(); err != nil {
				return err
			}
		}
		return nil
	case "autoplay":
		return t.autoplay(step)
	case "simulate":
		return t.simulate(step)
	case "put", "set":
		_, err := t.game.Arrange(step.Unit, step.Arrangement)
		return err
	case "expect":
		return t.expect(&step.Condition)
	}
	switch refusal := t.order(step); {
	case step.Refused && refusal == nil:
		return errors.New("the order was accepted")
	case !step.Refused && refusal != nil:
		return fmt.Errorf("the order was refused: %w", refusal)
	}
	return nil
}

func (t *trial) endSide() error {
	if t.game.Over() {
		return nil
	}
	_, err := t.game.Apply(engine.Command{Kind: engine.EndTurn, Seat: t.game.Seats()[t.game.NextSeat()].Name})
	return err
}

func (t *trial) autoplay(step *build.Step) error {
	s, last := t.game.Scenario(), scenario.MaxTurns
	if step.Turns > 0 {
		last = t.game.Turn() + step.Turns - 1
	} else if s.Victory.Turns == 0 {
		last = ai.TurnLimit
	}
	err := ai.Play(t.game, slices.Repeat([]ai.Level{step.Level}, len(s.Sides)), last)
	if step.Turns == 0 && !t.game.Over() {
		t.remarks = append(t.remarks, fmt.Sprintf("the game was stopped unfinished after %d turns", last))
	}
	return err
}

func (t *trial) order(step *build.Step) error {
	command := step.Command
	if !command.Kind.IsOrder() {
		command.Seat = t.game.Seats()[max(t.game.NextSeat(), 0)].Name
		for range max(step.Times, 1) {
			if _, err := t.game.Apply(command); err != nil {
				return err
			}
		}
		return nil
	}
	unit, found := t.game.UnitNamed(step.Unit)
	if !found {
		return fmt.Errorf("%s is not on the map", step.Unit)
	}
	command.Seat, command.Unit = t.game.Seats()[t.game.SeatOf(unit.Force)].Name, unit.ID
	for _, name := range step.With {
		others := t.game.Troops(name)
		if others == nil {
			return fmt.Errorf("%s is not on the map", name)
		}
		for _, other := range others {
			command.With = append(command.With, other.ID)
		}
	}
	for other := range t.game.Stack(unit.At) {
		if step.WithAll && other.Force == unit.Force && other.ID != unit.ID {
			command.With = append(command.With, other.ID)
		}
	}
	if step.Target != "" {
		target, found := t.game.UnitNamed(step.Target)
		if !found {
			return fmt.Errorf("%s is not on the map", step.Target)
		}
		command.Target = target.ID
	}
	_, err := t.game.Apply(command)
	return err
}

func (t *trial) expect(condition *scenario.Expr) error {
	if t.game.Evaluate(condition).Holds() {
		return nil
	}
	lines := []string{fmt.Sprintf("the condition does not hold on turn %d", t.game.Turn())}
	var explain func(e *scenario.Expr)
	explain = func(e *scenario.Expr) {
		for i := range e.Args {
			explain(&e.Args[i])
		}
		isArithmetic := slices.Contains([]string{"+", "-", "*", "/"}, e.Op)
		if line := fmt.Sprintf("%v is %v", e, t.game.Evaluate(e)); !e.IsConstant() && (!e.IsOperator() || isArithmetic) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	explain(condition)
	return errors.New(strings.Join(lines, "\n"))
}
