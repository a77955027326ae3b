package app

import (
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
)

// Clipboard is the desktop's. It is called on other goroutines, since another program may be slow to answer.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// pastes tells whether some keys ask to paste into a field, and if so starts on that.
func (a *App) pastes(keys []ui.Key) bool {
	desk := a.Top().Desk()
	if a.Clipboard == nil || !slices.Contains(keys, "Ctrl+V") && !slices.Contains(keys, "Shift+Insert") || !desk.Typing() {
		return false
	}
	a.readClipboard(desk, desk.Type)
	return true
}

// readClipboard gives the text as one line.
func (a *App) readClipboard(desk *ui.Desk, use func(text string)) {
	a.pasting = true
	go func() {
		text, err := a.Clipboard.Read()
		a.Later(func() {
			if a.pasting = false; err != nil {
				desk.Tell("Nothing was pasted", "The clipboard cannot be read: "+err.Error()+".")
			} else {
				use(strings.Join(strings.Fields(text), " "))
			}
		})
	}()
}

func (a *App) writeClipboard(desk *ui.Desk, text string, then func()) {
	go func() {
		err := a.Clipboard.Write(text)
		a.Later(func() {
			if err != nil {
				desk.Tell("Nothing was copied", "The clipboard cannot be written: "+err.Error()+".")
			} else {
				then()
			}
		})
	}()
}
