package main

import (
	"cmp"
	"image"
	"io/fs"
	"math"
	"runtime"
	"slices"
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
	repeating   ui.Key
	repeatAt    time.Time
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
	i.readKeys(&in)
	in.Dropped = droppedPaths()
	return in
}

// A held key strikes again after repeatDelay, and then once in repeatTime.
const (
	repeatDelay = 400 * time.Millisecond
	repeatTime  = 40 * time.Millisecond
)

func (i *input) readKeys(in *ui.Input) {
	in.Ctrl = ebiten.IsKeyPressed(ebiten.KeyControl) || runtime.GOOS == "darwin" && ebiten.IsKeyPressed(ebiten.KeyMeta)
	in.Alt, in.Shift = ebiten.IsKeyPressed(ebiten.KeyAlt), ebiten.IsKeyPressed(ebiten.KeyShift)
	in.Typed = string(ebiten.AppendInputChars(nil))
	if ebiten.IsKeyPressed(ebiten.KeyMeta) && !in.Ctrl {
		return // the key is meant for the desktop
	}
	prefix := ""
	for _, modifier := range []struct {
		held bool
		name string
	}{{in.Ctrl, "Ctrl+"}, {in.Alt, "Alt+"}, {in.Shift, "Shift+"}} {
		if modifier.held {
			prefix += modifier.name
		}
	}
	in.Pressed = inOrderTyped(namesOf(prefix, inpututil.AppendJustPressedKeys(nil)), in.Typed)
	in.Held = namesOf(prefix, inpututil.AppendPressedKeys(nil))
	if len(in.Pressed) > 0 {
		i.repeating, i.repeatAt = in.Pressed[len(in.Pressed)-1], in.Now.Add(repeatDelay)
	} else if slices.Contains(in.Held, i.repeating) && in.Now.After(i.repeatAt) {
		in.Repeated, i.repeatAt = []ui.Key{i.repeating}, in.Now.Add(repeatTime)
	}
}

// inOrderTyped mends Ebitengine's list of a tick's keys, which is alphabetical. Keys that type nothing come last.
func inOrderTyped(keys []ui.Key, typed string) []ui.Key {
	place := func(key ui.Key) int {
		letter := strings.Replace(strings.TrimPrefix(string(key), "Shift+"), "Space", " ", 1)
		if i := strings.Index(strings.ToUpper(typed), letter); i >= 0 && len(letter) == 1 {
			return i
		}
		return math.MaxInt
	}
	slices.SortStableFunc(keys, func(a, b ui.Key) int { return cmp.Compare(place(a), place(b)) })
	return keys
}

func droppedPaths() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		if file, known := entry.(ebiten.AbsPather); known {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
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
	ebiten.KeyNumpad1: "Num1", ebiten.KeyNumpad2: "Num2", ebiten.KeyNumpad3: "Num3", ebiten.KeyNumpad4: "Num4",
	ebiten.KeyNumpad5: "Enter", ebiten.KeyNumpad6: "Num6", ebiten.KeyNumpad7: "Num7", ebiten.KeyNumpad8: "Num8", ebiten.KeyNumpad9: "Num9",
}

func isModifier(key ebiten.Key) bool {
	return slices.ContainsFunc([]string{"Control", "Alt", "Shift", "Meta"}, func(name string) bool {
		return strings.HasPrefix(key.String(), name)
	})
}

// namesOf goes by what the keyboard's layout prints on a key, and by the key's place where that is not Latin.
func namesOf(prefix string, keys []ebiten.Key) (names []ui.Key) {
	for _, key := range keys {
		if isModifier(key) {
			continue
		}
		name, special := keyNames[key]
		if printed := ebiten.KeyName(key); !special && len(printed) == 1 && printed != " " {
			name = ui.Key(strings.ToUpper(printed))
		} else if !special {
			name = ui.Key(strings.TrimPrefix(key.String(), "Digit"))
		}
		names = append(names, ui.Key(prefix)+name)
	}
	return names
}
