package page

import (
	"fmt"
	"math"
	"strings"

	"e2/cmd/internal/draw"
)

// Stack is a whole that is split among some keys.
type Stack struct {
	Label  string
	Shares []float64
}

// Stacks draws each as one bar. The labels take no room if there is only one.
func Stacks(description string, keys []Key, stacks []Stack) *Figure {
	const height, gap = 34.0, 10.0
	left, bottom := 190.0, (height+gap)*float64(len(stacks))
	if len(stacks) == 1 {
		left = 12
	}
	f, x := &Figure{Description: description, Width: fullWidth, Height: bottom + 14, Legend: keys}, scale(0, 1, left, fullWidth-16)
	for share := 0.0; share <= 1; share += 0.25 {
		f.rule("level", x(share), 0, x(share), bottom-4)
		f.label("", "middle", x(share), bottom+5, wholePercent(share))
	}
	for row, stack := range stacks {
		top, from := (height+gap)*float64(row), 0.0
		if len(stacks) > 1 {
			f.label("name", "end", left-12, top+height/2, clipped(stack.Label, 26))
		}
		for k, share := range stack.Shares {
			width, class := x(from+share)-x(from), "on-light"
			if ink := draw.InkOn(keys[k].Color); ink.R > 128 {
				class = "on-dark"
			}
			if share > 0 {
				f.mark("slice", keys[k].Color, rectangle(x(from), top, width, height), keys[k].Label+": "+wholePercent(share))
			}
			if width > 30 {
				f.label(class, "middle", x(from)+width/2, top+height/2, wholePercent(share))
			}
			from += share
		}
	}
	return f
}

// Difference is a change, and the interval in which the true one is likely to lie.
type Difference struct {
	Change float64 `json:"change"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

// IsClear tells a change that luck is unlikely to explain.
func (d Difference) IsClear() bool { return d.Low > 0 || d.High < 0 }

// Spell gives the change and its interval, multiplied and with so many decimals.
func (d Difference) Spell(times float64, decimals int) (change, interval string) {
	signed := func(value float64) string {
		if text := fmt.Sprintf("%+.*f", decimals, value*times); strings.ContainsAny(text, "123456789") {
			return text
		}
		return "0"
	}
	return signed(d.Change), signed(d.Low) + " to " + signed(d.High)
}

// Shift is a change in a share.
type Shift struct {
	Key
	Difference
}

// Shifts draws each as a dot on its interval, either side of a line for no change.
func Shifts(description, axis string, shifts []Shift) *Figure {
	const left, row = 190.0, 28.0
	widest := 0.1
	for _, s := range shifts {
		widest = max(widest, -s.Low, s.High)
	}
	step := float64(draw.RoundStep(int64(math.Ceil(100*widest)), 4))
	reach, bottom := math.Ceil(100*widest/step)*step, row*float64(len(shifts))+4
	f, x := &Figure{Description: description, Width: fullWidth, Height: bottom + 40}, scale(-reach, reach, left, fullWidth-16)
	for points := -reach; points <= reach; points += step {
		text, _ := Difference{Change: points}.Spell(1, 0)
		f.rule("level", x(points), 0, x(points), bottom)
		f.label("", "middle", x(points), bottom+11, text)
	}
	f.rule("whisker", x(0), 0, x(0), bottom)
	f.label("name", "middle", x(0), bottom+31, axis)
	for i, s := range shifts {
		y := 2 + row*(float64(i)+0.5)
		change, interval := s.Spell(100, 0)
		f.label("name", "end", left-14, y, clipped(s.Label, 27))
		f.mark("veil", s.Color, rectangle(x(100*s.Low), y-3, x(100*s.High)-x(100*s.Low), 6), "")
		f.mark("dot", s.Color, disc(x(100*s.Change), y, 7), fmt.Sprintf("%s: %s (%s)", s.Label, change, interval))
	}
	return f
}
