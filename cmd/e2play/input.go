package main

import (
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"e2/cmd/e2play/internal/ui"
)

// focusTime is how long after the window comes to the front a click is taken to be the one that brought it there.
// An author coming back from the editor must not move a unit with it.
const focusTime = 200 * time.Millisecond

// input turns Ebitengine's state into the screens' plain input.
type input struct {
	everFocused bool
	lastAway    time.Time
}

func (i *input) read() ui.Input {
	in := ui.Input{Now: time.Now(), Cursor: image.Pt(ebiten.CursorPosition())}
	in.Primary = buttonOf(ebiten.MouseButtonLeft)
	in.Secondary = buttonOf(ebiten.MouseButtonRight, ebiten.MouseButtonMiddle)
	if ebiten.IsFocused() {
		i.everFocused = true
	} else if i.everFocused {
		i.lastAway = in.Now
	}
	if in.Now.Sub(i.lastAway) < focusTime {
		in.Primary.Pressed = false
	}
	_, in.Wheel = ebiten.Wheel()
	// With these held, a key is meant for the desktop: Alt-Tab is not "next unit".
	if !ebiten.IsKeyPressed(ebiten.KeyAlt) && !ebiten.IsKeyPressed(ebiten.KeyMeta) {
		in.Pressed = namesOf(inpututil.AppendJustPressedKeys(nil))
		in.Held = namesOf(inpututil.AppendPressedKeys(nil))
	}
	return in
}

func buttonOf(buttons ...ebiten.MouseButton) (b ui.Button) {
	for _, button := range buttons {
		b.Pressed = b.Pressed || inpututil.IsMouseButtonJustPressed(button)
		b.Released = b.Released || inpututil.IsMouseButtonJustReleased(button)
	}
	return b
}

var keyNames = map[ebiten.Key]ui.Key{
	ebiten.KeyEscape: "Esc", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyNumpadAdd: "+", ebiten.KeyNumpadSubtract: "-",
	ebiten.KeyArrowLeft: "Left", ebiten.KeyArrowRight: "Right", ebiten.KeyArrowUp: "Up", ebiten.KeyArrowDown: "Down",
}

// namesOf goes by what the keyboard's layout prints on a key, and by the key's place where that is not Latin.
func namesOf(keys []ebiten.Key) (names []ui.Key) {
	for _, key := range keys {
		name, special := keyNames[key]
		if printed := ebiten.KeyName(key); !special && len(printed) == 1 && printed != " " {
			name = ui.Key(strings.ToUpper(printed))
		} else if !special {
			name = ui.Key(key.String())
		}
		names = append(names, name)
	}
	return names
}
