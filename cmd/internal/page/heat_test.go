package page

import (
	"testing"

	"e2/engine/scenario"
)

func TestHeatCoversAHexExactly(t *testing.T) {
	// Two columns and a half fill the 458 units beside the ruler, so a hex is 183.2 across and B-2 touches the right edge.
	// Its top is one row of 158.5 below the ruler of 14, and it is a third more than that high.
	m := &scenario.Map{Width: 2, Height: 2, Layout: scenario.EvenRows}
	f := Heat("fights", m, nil, map[int]int{3: 1}, 1)
	if want := "M388.4 172.5 480.0 225.4 480.0 331.1 388.4 383.9 296.8 331.1 296.8 225.4 z"; f.Marks[0].Path != want {
		t.Errorf("got %s, want %s", f.Marks[0].Path, want)
	}
}
