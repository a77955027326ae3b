// Package watch tells when the files that a build read have been saved again, however an editor goes about it.
//
// File system events serve only as a prompt to look: what counts is whether the files differ from how they were just
// before the build. So an event that is missed, doubled or about something else can do no harm.
package watch

import (
	"context"
	"os"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settleTime is the quiet that ends one save's burst of events.
	settleTime = 20 * time.Millisecond
	// graceTime is how long a file that has gone or been emptied is taken to be in the middle of a save.
	graceTime = 500 * time.Millisecond
	// pollTime is for what sends no events: network drives, some container mounts, a system out of watches.
	pollTime = time.Second
)

// Watcher follows the files of one build after another. Its methods are for one goroutine at a time.
type Watcher struct {
	// notifier is nil if the system would not give one.
	notifier *fsnotify.Watcher
	prompt   chan struct{}
	interest atomic.Pointer[interest]
	paths    []string
	built    snapshot

	settle, grace, poll time.Duration
}

// New makes a Watcher that follows nothing until its first Build.
func New() *Watcher {
	w := &Watcher{prompt: make(chan struct{}, 1), settle: settleTime, grace: graceTime, poll: pollTime}
	w.interest.Store(new(interest))
	if notifier, err := fsnotify.NewWatcher(); err == nil {
		w.notifier = notifier
		go w.listen()
	}
	return w
}

// Close gives back what the Watcher holds of the system.
func (w *Watcher) Close() {
	if w.notifier != nil {
		w.notifier.Close()
	}
}

// Build runs a build, which gives the absolute paths of the files that it read or looked for and of the folders that
// it scanned for source. A build that read a file for the first time is run again, since a save of that file
// meanwhile could not have been noticed. So the caller should use only the last result.
func (w *Watcher) Build(build func() (paths []string)) {
	for {
		w.renew()
		before := take(w.paths, true)
		paths := build()
		w.built = snapshot{}
		var fresh []string
		for _, path := range paths {
			if state, known := before[path]; known {
				w.built[path] = state
			} else {
				fresh = append(fresh, path)
			}
		}
		if len(fresh) == 0 {
			w.paths = paths
			return
		}
		w.paths = append(w.paths, fresh...)
	}
}

// Wait returns once something that the last Build read has changed, even if that was during the build, or with the
// context's error.
func (w *Watcher) Wait(ctx context.Context) error {
	var patienceEnds time.Time
	look := time.NewTimer(w.poll)
	defer look.Stop()
	for prompted := false; ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-w.prompt:
			prompted = true
			look.Reset(w.settle)
			continue
		case <-look.C:
		}
		if prompted {
			w.renew()
		}
		// Only contents tell two quick saves of one size apart, but they are too dear to read at every poll.
		now := take(w.paths, prompted)
		switch {
		case !now.differsFrom(w.built):
			prompted, patienceEnds = false, time.Time{}
			look.Reset(w.poll)
		case !prompted:
			prompted = true
			look.Reset(w.settle)
		case !now.lostSomethingOf(w.built), !patienceEnds.IsZero() && !time.Now().Before(patienceEnds):
			return nil
		default:
			if patienceEnds.IsZero() {
				patienceEnds = time.Now().Add(w.grace)
			}
			look.Reset(time.Until(patienceEnds))
		}
	}
}

// renew watches every folder afresh, since one that was moved or replaced loses its watch without a word.
func (w *Watcher) renew() {
	if w.notifier == nil {
		return
	}
	wanted := interestIn(w.paths)
	w.interest.Store(wanted)
	// Where these calls fail, the folder has just gone or polling will have to do.
	for _, folder := range w.notifier.WatchList() {
		_ = w.notifier.Remove(folder)
	}
	for folder := range wanted.folders {
		_ = w.notifier.Add(folder)
	}
}

func (w *Watcher) listen() {
	for {
		select {
		case event, open := <-w.notifier.Events:
			if !open {
				return
			}
			if !w.interest.Load().covers(event.Name) {
				continue
			}
		case _, open := <-w.notifier.Errors:
			// An error means that events may have been lost.
			if !open {
				return
			}
		}
		select {
		case w.prompt <- struct{}{}:
		default:
		}
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
