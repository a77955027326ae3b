package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/cmd/internal/watch"
)

func addWatch(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("watch", false, "do it again after every save, until interrupted")
}

// onEachSave compiles and uses a project once, or if watching, again after every save. Then only wrong usage at the
// start ends it with an error.
func onEachSave(ctx context.Context, watching bool, compile func() (*project.Project, error), use func(*project.Project) error) error {
	if !watching {
		postponeCollection()
		p, err := compile()
		if err != nil {
			return err
		}
		return use(p)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	watcher := watch.New()
	defer watcher.Close()
	for first := true; first || watcher.Wait(ctx) == nil; first = false {
		var p *project.Project
		var err error
		watcher.Build(func() []string {
			p, err = compile()
			return p.Files
		})
		if isTerminal(os.Stdout) && useColor(os.Stdout) {
			fmt.Print("\x1b[H\x1b[2J")
		}
		if err == nil {
			err = use(p)
		}
		if first && project.ExitCode(err) == 2 {
			return err
		}
		if err != nil && !errors.Is(err, errReported) {
			fmt.Fprintln(os.Stderr, "e2c:", err)
		}
		if isTerminal(os.Stderr) {
			fmt.Fprintln(os.Stderr, "Watching for saves; Ctrl-C stops.")
		}
	}
	return nil
}

// postponeCollection lets the heap grow to about 256 MiB before garbage is first collected. Nearly every single run
// ends before that, and collecting from 4 MiB on took a third of its time.
func postponeCollection() {
	usual := debug.SetGCPercent(6400)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
