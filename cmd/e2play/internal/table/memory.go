package table

import (
	"fmt"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
)

// remembered is an enemy where it was last seen, as a unit to draw.
func remembered(s engine.Sighting) *engine.Unit {
	return &engine.Unit{Type: s.Type, Force: s.Force, At: s.At, Strength: s.Strength}
}

func (t *Table) drawLastSeen(v draw.Viewport) {
	near := v.Visible(1)
	for _, s := range t.stage.lastSeen {
		if near.Contains(s.At) && len(t.stage.stacks[s.At]) == 0 {
			t.counters.DrawFaded(v.Picture, v.Square(s.At), t.counterOf(remembered(s)), 0.5)
		}
	}
}

func (t *Table) lastSeenTip() (lines tip) {
	for _, s := range t.stage.lastSeen {
		if s.At != t.pointer.over {
			continue
		}
		name, when := "Unidentified unit", "in this turn"
		if s.Type >= 0 {
			name = typeTitle(&t.technology().Types[s.Type])
		}
		if age := t.stage.turn - s.Turn; age > 0 {
			when = phrase.Count(age, "turn") + " ago"
		}
		text := fmt.Sprintf("%s, %s\nLast seen %s", name, t.session.View().Scenario().Forces[s.Force].Title, when)
		lines = append(lines, tipLine{text: text, unit: remembered(s)})
	}
	return lines
}
