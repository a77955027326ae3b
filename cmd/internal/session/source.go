package session

import (
	"context"
	"time"

	"e2/cmd/internal/project"
	"e2/cmd/internal/watch"
)

// Build is one attempt to load a scenario.
type Build struct {
	project.Loaded
	Err  error
	Took time.Duration
}

// Follow loads a scenario as project.LoadScenario does, and again after every save until the context ends.
func Follow(ctx context.Context, path, name string) (first Build, later <-chan Build) {
	watcher, builds := watch.New(), make(chan Build)
	playing := name
	load := func() (b Build) {
		start := time.Now()
		watcher.Build(func() []string {
			// The scenario in play stays the one when another joins it, and may be renamed while it is alone.
			if b.Loaded, b.Err = project.LoadScenario(path, name); project.ExitCode(b.Err) == 2 && playing != name {
				b.Loaded, b.Err = project.LoadScenario(path, playing)
			}
			if b.Err == nil {
				playing = b.Scenario.Name
			}
			return b.Files
		})
		b.Took = time.Since(start)
		return b
	}
	first = load()
	go func() {
		defer watcher.Close()
		for watcher.Wait(ctx) == nil {
			select {
			case builds <- load():
			case <-ctx.Done():
			}
		}
	}()
	return first, builds
}
