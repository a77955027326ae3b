package sim

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"e2/engine"
	"e2/engine/ai"
)

// Run plays a part of the games on so many goroutines. It calls progress from one at a time.
func (s *Study) Run(part Part, jobs int, progress func(finished, all int)) error {
	// Small games keep so little that the collector would run in each, and hold up the other cores. It paces itself by
	// the live heap, to which this adds without ever being touched.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	// A job is one seed of a batch of variants. Those that are compared seed by seed are all in one batch.
	share, batchSize := part.share(s.Games), len(s.Compare)+1
	all := share * len(s.Variants) / batchSize
	var (
		started  atomic.Int64
		workers  sync.WaitGroup
		shared   sync.Mutex
		finished int
		failure  error
	)
	for range min(jobs, all) {
		workers.Go(func() {
			// The jobs come batch by batch, so a worker needs the tallies of only one at a time.
			for job := int(started.Add(1) - 1); job < all; {
				batch := job / share
				watchers := s.watchers(batch*batchSize, batchSize)
				for ; job < all && job/share == batch; job = int(started.Add(1) - 1) {
					err := s.play(watchers, part.game(job%share))
					shared.Lock()
					if finished += batchSize; err != nil {
						failure = cmp.Or(failure, err)
						started.Store(int64(all))
					}
					progress(finished, all*batchSize)
					shared.Unlock()
				}
				shared.Lock()
				for i, w := range watchers {
					s.Tallies[batch*batchSize+i].merge(w.tally)
				}
				shared.Unlock()
			}
		})
	}
	workers.Wait()
	return failure
}

func (s *Study) watchers(first, count int) (watchers []*watcher) {
	for variant := first; variant < first+count; variant++ {
		watchers = append(watchers, newWatcher(s.Variants[variant], s.LastTurn(s.Variants[variant]), s.emptyTally(variant)))
	}
	return watchers
}

func (p *Plan) play(watchers []*watcher, number int) error {
	seed := p.Seed + uint64(number)
	var first result
	for _, w := range watchers {
		w.begin(engine.New(w.scenario, engine.Setup{Seed: seed, Sequencing: p.Sequencing, Visibility: p.Visibility, Industry: p.Industry}))
		if err := ai.PlaySeats(w.game, p.Levels, w.lastTurn, w.see); err != nil {
			return fmt.Errorf("seed %d: %w", seed, err)
		}
		if ended := w.end(number); w.tally.Contrast == nil {
			first = ended
		} else {
			w.tally.Contrast.record(first, ended)
		}
	}
	return nil
}
