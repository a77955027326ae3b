package app

import "e2/cmd/e2play/internal/ui"

// stroke is a key, with what was typed since the one before. Either may be empty.
type stroke struct {
	typed string
	key   ui.Key
}

// nextKey hands out one key a tick, and keeps text in its place among them. Each then meets what the one before it
// opened, however slow the frames are.
func (a *App) nextKey(pressed []ui.Key, typed string) (next []ui.Key, text string) {
	for _, key := range pressed {
		a.waiting, typed = append(a.waiting, stroke{typed, key}), ""
	}
	if typed != "" {
		a.waiting = append(a.waiting, stroke{typed: typed})
	}
	for typing := a.Top().Desk().Typing(); len(a.waiting) > 0 && next == nil && !a.pasting; a.waiting = a.waiting[1:] {
		first := a.waiting[0]
		// A field has no use for the keys of its letters, so it need not fall behind by a tick for each.
		if text += first.typed; first.key != "" && !(typing && first.key.Types()) {
			next = []ui.Key{first.key}
		}
	}
	return next, text
}
