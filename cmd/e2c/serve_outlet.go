package main

import (
	"io"
	"sync"
	"time"
)

// mostWaiting is how many bytes may wait for a reader before news is left out.
const mostWaiting = 1 << 20

// outlet writes in the background, so that a paused terminal or a full pipe holds up no game.
type outlet struct {
	// excuse words the number of texts that were left out.
	excuse func(int) string

	lock    sync.Mutex
	waiting []byte
	skipped int

	wake             chan struct{}
	closing, drained chan struct{}
}

func newOutlet(to io.Writer, excuse func(int) string) *outlet {
	o := &outlet{excuse: excuse, wake: make(chan struct{}, 1), closing: make(chan struct{}), drained: make(chan struct{})}
	go func() {
		defer close(o.drained)
		for open := true; open; {
			select {
			case <-o.wake:
			case <-o.closing:
				open = false
			}
			if text := o.take(); len(text) > 0 {
				_, _ = to.Write(text) // a reader that has gone misses nothing that the games' files lack
			}
		}
	}()
	return o
}

func (o *outlet) take() (text []byte) {
	o.lock.Lock()
	defer o.lock.Unlock()
	if text = o.waiting; o.skipped > 0 {
		text = append(text, o.excuse(o.skipped)...)
	}
	o.waiting, o.skipped = nil, 0
	return text
}

// insist is for what is said a bounded number of times, and offer for what guests can cause without end.
func (o *outlet) insist(text string) { o.add(text, true) }
func (o *outlet) offer(text string)  { o.add(text, false) }

func (o *outlet) add(text string, always bool) {
	o.lock.Lock()
	defer o.lock.Unlock()
	if always || len(o.waiting) < mostWaiting {
		o.waiting = append(o.waiting, text...)
	} else {
		o.skipped++
	}
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

// close gives up on a reader that does not take the rest.
func (o *outlet) close() {
	close(o.closing)
	select {
	case <-o.drained:
	case <-time.After(2 * time.Second):
	}
}
