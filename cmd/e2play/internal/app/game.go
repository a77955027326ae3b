package app

import (
	"io"

	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
)

// Game is the table as a screen, following the saves of its source.
type Game struct {
	*table.Table
	Session *session.Session
	// Builds is nil for a game that holds its own scenario.
	Builds <-chan session.Build
	// Log takes a line for each reload.
	Log io.Writer
}

// Update takes a new build, if one has come, and then the input.
func (g *Game) Update(in ui.Input) {
	select {
	case build := <-g.Builds:
		g.Reloaded(g.Session.Reload(build, g.Log))
	default:
	}
	g.Table.Update(in)
}

// Busy holds while the computer has the move.
func (g *Game) Busy() bool { return g.Thinking() }
