package main

import (
	"path/filepath"
	"testing"

	"e2/cmd/e2play/internal/ui"
)

func TestTheKeypadAndUndoInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	writeFile(t, filepath.Join(d.folder, "field.e2"), fieldSource())
	d.play("field.e2", "--seed", "1")
	d.await("the briefing", func() bool { return d.shows(ui.Accent) })
	d.xdotool("mousemove", "20", "20", "key", "Return")
	d.await("the map", func() bool { return d.shows(blue) && !d.shows(ui.Accent) })
	start := d.patchOf(blue, mapArea)

	d.xdotool("key", "KP_Down")
	d.await("a step south", func() bool { return d.patchOf(blue, mapArea).Min.Y >= start.Max.Y })
	d.xdotool("keydown", "ctrl", "key", "z")
	d.await("the step to be taken back", func() bool { return d.patchOf(blue, mapArea) == start })
	d.xdotool("keyup", "ctrl")
}
