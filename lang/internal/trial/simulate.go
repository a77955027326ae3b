package trial

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang/internal/build"
	"e2/lang/internal/source"
)

// results count how the games of a simulate step ended.
type results struct {
	sides                    []scenario.Side
	wins                     []int
	games, draws, unfinished int
}

// unmet is the failure of a step inside another.
type unmet struct {
	error
	at source.Span
}

func (t *trial) simulate(step *build.Step) error {
	r, err := playMany(t.game.Source(), t.game.Setup(), step)
	if err != nil {
		return err
	}
	if r.unfinished > 0 {
		t.remarks = append(t.remarks, fmt.Sprintf("%d of the %d games were stopped unfinished after %d turns", r.unfinished, r.games, ai.TurnLimit))
	}
	for _, expect := range step.Expectations {
		if known := r.substitute(expect.Condition); !t.game.Evaluate(&known).Holds() {
			return unmet{errors.New(r.String()), expect.Span}
		}
	}
	return nil
}

// playMany plays from the scenario's start, on the seeds that e2c sim would take.
func playMany(s *scenario.Scenario, first engine.Setup, step *build.Step) (*results, error) {
	r := &results{sides: s.Sides, wins: make([]int, len(s.Sides)), games: step.Games}
	levels, last := slices.Repeat([]ai.Level{step.Level}, len(s.Sides)), cmp.Or(s.Victory.Turns, ai.TurnLimit)
	var (
		started  atomic.Int64
		workers  sync.WaitGroup
		counting sync.Mutex
		failure  error
	)
	for range min(runtime.GOMAXPROCS(0), r.games) {
		workers.Go(func() {
			for i := started.Add(1) - 1; i < int64(r.games); i = started.Add(1) - 1 {
				setup := first
				setup.Seed += uint64(i)
				game, _ := engine.New(s, setup)
				err := ai.Play(game, levels, last)
				counting.Lock()
				failure = cmp.Or(failure, err)
				r.count(game, last)
				counting.Unlock()
			}
		})
	}
	workers.Wait()
	return r, failure
}

func (r *results) count(game *engine.Game, lastTurn int) {
	switch {
	case !game.Over() || game.Turn() > lastTurn:
		r.unfinished++
	case game.Winner() == scenario.Nobody:
		r.draws++
	default:
		r.wins[game.Winner()]++
	}
}

// substitute puts in each percentage as a quotient, which the engine keeps exact.
func (r *results) substitute(e scenario.Expr) scenario.Expr {
	number := func(n int) scenario.Expr {
		return scenario.Expr{Op: scenario.NumberConstant, Number: scenario.Whole(n)}
	}
	percentage := func(count int) scenario.Expr {
		return scenario.Expr{Op: "/", Args: []scenario.Expr{number(100 * count), number(r.games)}}
	}
	switch e.Op {
	case "draws":
		return percentage(r.draws)
	case "wins":
		return percentage(r.wins[slices.IndexFunc(r.sides, func(side scenario.Side) bool { return side.Name == e.Args[0].Name })])
	}
	e.Args = slices.Clone(e.Args)
	for i := range e.Args {
		e.Args[i] = r.substitute(e.Args[i])
	}
	return e
}

func (r *results) String() string {
	lines := []string{"the condition does not hold for these games"}
	add := func(question string, count int) {
		lines = append(lines, fmt.Sprintf("%s is %.4g (%d of %d)", question, 100*float64(count)/float64(r.games), count, r.games))
	}
	for side, wins := range r.wins {
		if !r.sides[side].Neutral {
			add("wins("+r.sides[side].Name+")", wins)
		}
	}
	add("draws", r.draws)
	return strings.Join(lines, "\n")
}
