//go:build linux

package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/netplay"
)

func TestHostingAndTheClipboardInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "E2_SOURCE="+d.folder) // so that it builds no player for browsers
	writeFile(t, filepath.Join(d.folder, "field.e2"), fieldSource())
	d.play("field.e2", "--host", "--listen", "0", "--name", "Ann")

	// The only button among the commanders copies the other side's link.
	var button image.Rectangle
	d.await("the lobby", func() bool {
		button = d.patchOf(ui.Raised, image.Rect(0, 200, 710, 400))
		return !button.Empty()
	})
	d.click(middle(button))
	d.await("the button to be lit", func() bool { return !d.patchOf(draw.Mix(ui.Raised, draw.Paper, 0.12), button).Empty() })
	seats := store.At(filepath.Join(d.folder, "home")).Seats()
	var link netplay.Link
	d.await("the link, pasted into the chat", func() bool {
		d.xdotool("key", "ctrl+v", "sleep", "0.2", "key", "Return")
		_, rest, _ := strings.Cut(string(must(os.ReadFile(seats[0].Host.File))), "http://")
		address, code, _ := strings.Cut(rest, "#")
		link, _ = netplay.ParseLink(address + "#" + code[:min(len(code), len("K7QM-2XRD-9TWB-HF4A"))])
		return link.Code != ""
	})
	guest := must(netplay.Join(t.Context(), link, netplay.Guest{Name: "Bea"}))
	defer guest.Close()
	if status := guest.Status(); !status.Started || status.Members[0].Name != "Ann" {
		t.Errorf("the guest finds %+v", status.Company)
	}
	d.await("the table", func() bool { return !d.patchOf(blue, image.Rect(980, 30, 1280, 760)).Empty() })
}
