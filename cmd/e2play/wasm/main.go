//go:build js

// Command wasm is e2play for a browser. The page of package web starts it, and it plays that page's scenario or joins
// its host.
package main

import (
	"fmt"
	"os"

	"e2/cmd/e2play/internal/app"
	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/engine/scenario"
)

// reservedKeys never reach a page, and have others in their place.
var reservedKeys = map[ui.Key]ui.Key{"Ctrl+N": "Alt+N", "Ctrl+T": "Alt+T", "Ctrl+W": "Alt+W"}

func main() {
	if err := play(); err != nil {
		page.Call("fail", fmt.Sprintf("The game cannot go on: %v.", err))
	} else {
		page.Call("fail", "You have left the game.")
	}
}

func play() error {
	table.MoveKeys(reservedKeys)
	// The page has put the browser's storage behind package os.
	a := app.New(store.At("/"))
	a.Tab, a.Speaker, a.Log = tabOf(a), audio.New(a.Sound()), os.Stderr
	a.Speaker.Connect()
	if file := page.Get("scenario"); file.IsNull() {
		a.Join(global.Get("location").Get("href").String())
	} else if s, err := scenario.Decode(bytesOf(file)); err != nil {
		return fmt.Errorf("the page's scenario: %w", err)
	} else {
		a.ShowSite(s)
	}
	run(a)
	return nil
}
