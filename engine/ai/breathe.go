//go:build !js

package ai

// breathe has nothing to do where goroutines are preempted.
func breathe() {}
