package ai

import "time"

var lastBreath time.Time

// breathe lets a web page paint and take input in the midst of a long thought. A browser has one thread, and gets it
// back only while every goroutine waits.
func breathe() {
	if time.Since(lastBreath) > 25*time.Millisecond {
		time.Sleep(time.Millisecond)
		lastBreath = time.Now()
	}
}
