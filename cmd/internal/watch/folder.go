package watch

import (
	"context"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Folder calls look soon after anything has happened in a folder, and at every poll, until the context ends. It is for
// look to tell whether anything has changed.
func Folder(ctx context.Context, folder string, look func()) {
	var (
		events   <-chan fsnotify.Event
		failures <-chan error
	)
	notifier, err := fsnotify.NewWatcher()
	if err == nil {
		defer notifier.Close()
		events, failures = notifier.Events, notifier.Errors
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	// Only the first event of a burst moves the timer, so a folder that never rests is still looked at.
	for prompted := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-failures: // events may have been lost, which the poll makes good
		case <-events:
			if !prompted {
				prompted = true
				timer.Reset(5 * settleTime)
			}
		case <-timer.C:
			if notifier != nil && len(notifier.WatchList()) == 0 {
				_ = notifier.Add(folder) // until it is there, polling will have to do
			}
			look()
			prompted = false
			timer.Reset(pollTime)
		}
	}
}
