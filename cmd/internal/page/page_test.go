package page

import (
	"strings"
	"testing"
)

func TestTextAlignsWideLettersAndShowsNoControlCharacters(t *testing.T) {
	table := NewTable("unit", "#strength", "note")
	table.Add(Text("近衛"), Number(7), Text("a\x1b[2Jb\u202ec\r\nd"))
	table.Add(Text("Garde"), Number(120), Text(""))
	table.Add(Text(strings.Repeat("x", widestColumn+1)), Number(1), Text("long"))
	got := (&Document{Title: "A\aB", Sections: []Section{{Blocks: []Block{{Table: table}}}}}).Text()
	pad := func(n int) string { return strings.Repeat(" ", n) }
	want := "A\ufffdB\n===\n\n" +
		"  unit" + pad(38) + "strength  note\n" +
		"  近衛" + pad(45) + "7  a\ufffd[2Jb\ufffdc d\n" +
		"  Garde" + pad(42) + "120\n" +
		"  " + strings.Repeat("x", widestColumn+1) + "\n" + pad(51) + "1  long\n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPlotCoversItsFiguresWithRoundLevels(t *testing.T) {
	p := plotOf(&Graph{Series: []Series{{Values: []int64{-5, 30, 30, 72}}}})
	if first, last := p.Levels[0], p.Levels[len(p.Levels)-1]; first != (tick{plotBottom, -20}) || last != (tick{plotTop, 80}) {
		t.Errorf("the levels run from %v to %v", first, last)
	}
	if want := "M56.0 151.1H159.5V93.0H366.5V23.3H470.0"; p.Lines[0].Path != want {
		t.Errorf("the line is %s, want %s", p.Lines[0].Path, want)
	}
}
