package ui

import (
	"cmp"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"e2/cmd/internal/draw"
)

// TextField is one line that can be typed in. The screen keeps it from frame to frame.
type TextField struct {
	Text, Placeholder string
	// Most limits the characters; 0 allows 500.
	Most int
	// Focused gives it the keys while nothing else has them.
	Focused bool
	// Masked shows a dot for each character, as for a password.
	Masked bool
	// Changed may be nil.
	Changed func(text string)

	// after counts the bytes behind the caret, so that a new Text has it at the end.
	after    int
	selected bool
	shift    int
}

func (f *TextField) caret() int {
	at := max(len(f.Text)-f.after, 0)
	for at > 0 && at < len(f.Text) && !utf8.RuneStart(f.Text[at]) {
		at--
	}
	return at
}

// Focus gives the keys to a field, unless a menu or a dialog has them.
func (d *Desk) Focus(f *TextField) {
	if !d.Modal() {
		d.focus, d.fresh = f, false
	}
}

func (f *TextField) shown(text string) string {
	if f.Masked {
		return strings.Repeat("•", utf8.RuneCountInString(text))
	}
	return text
}

// Draw shows the field, scrolled so that the caret is in it.
func (f *TextField) Draw(c *Canvas, r image.Rectangle) {
	inner := c.padded(r, 10, 10)
	draw.Box(c.Picture, r, c.radius(), Backdrop)
	c.outline(r, Edge)
	focused := c.add(Spot{Bounds: r}, &control{id: f, label: f.Placeholder, keepsFocus: true, takesFocus: f.Focused,
		key: f.key, typed: f.insert, press: func(at image.Point, twice bool) {
			f.after, f.selected = 0, twice
			for i := range f.Text {
				if c.Body.Width(f.shown(f.Text[:i]))+c.Px(4) > at.X-inner.Min.X+f.shift {
					f.after = len(f.Text) - i
					break
				}
			}
		}})
	if f.Text == "" {
		c.Label(inner, c.Body, Faint, f.Placeholder)
	}
	if !focused {
		f.shift, f.selected = 0, false
		c.Label(inner, c.Body, Text, f.shown(f.Text))
		return
	}
	c.outline(r, Accent)
	caret := c.Body.Width(f.shown(f.Text[:f.caret()]))
	f.shift = max(min(f.shift, caret, c.Body.Width(f.shown(f.Text))-inner.Dx()), caret-inner.Dx(), 0)
	picture, at := draw.Clip(c.Picture, c.padded(r, 8, 8)), image.Pt(inner.Min.X-f.shift, c.Body.Centred(r, "").Y)
	if f.selected {
		draw.Fill(picture, image.Rect(0, 0, c.Body.Width(f.shown(f.Text)), c.Body.LineHeight()).Add(at), draw.Fade(Accent, 0.35))
	}
	c.Body.Draw(picture, at, Text, f.shown(f.Text))
	draw.Fill(picture, image.Rect(caret, 0, caret+c.Px(1), c.Body.LineHeight()).Add(at), Accent)
}

func (f *TextField) insert(typed string) {
	f.replace(f.caret(), f.caret(), strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, typed))
}

func (f *TextField) replace(from, to int, with string) {
	if f.selected {
		from, to, f.selected = 0, len(f.Text), false
	}
	// Of a paste that is too long, it takes what fits.
	if room := cmp.Or(f.Most, 500) - utf8.RuneCountInString(f.Text[:from]+f.Text[to:]); utf8.RuneCountInString(with) > room {
		with = string([]rune(with)[:max(room, 0)])
	}
	text := f.Text[:from] + with + f.Text[to:]
	if f.Text, f.after = text, len(f.Text)-to; f.Changed != nil {
		f.Changed(text)
	}
}

func (f *TextField) key(key Key) bool {
	at := f.caret()
	_, before := utf8.DecodeLastRuneInString(f.Text[:at])
	_, behind := utf8.DecodeRuneInString(f.Text[at:])
	if to, moves := map[Key]int{"Left": at - before, "Right": at + behind, "Home": 0, "End": len(f.Text)}[key]; moves {
		f.after, f.selected = len(f.Text)-to, false
		return true
	}
	switch key {
	case "Backspace", "Shift+Backspace":
		f.replace(at-before, at, "")
	case "Ctrl+Backspace":
		f.replace(strings.LastIndexByte(strings.TrimRight(f.Text[:at], " "), ' ')+1, at, "")
	case "Delete":
		f.replace(at, at+behind, "")
	case "Ctrl+A":
		f.selected = true
	default:
		return key.Types() // it is no shortcut here
	}
	return true
}
