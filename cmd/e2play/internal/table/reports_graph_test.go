package table

import (
	"testing"

	"e2/cmd/internal/session"
	"e2/engine"
)

func TestTheVictoryReportPlotsTheNations(t *testing.T) {
	const stalemate = `import "std/winwar"
scenario stalemate {
  map { grid {
    | C . ~ . C
  } }
  technology winwar
  side west { force west { color "#ff00ff" } }
  side east
  territory A-1 7 { owner west; capital }
  territory E-1 4 { owner east; capital }
  victory { capitals 1; turns 9 }
}`
	p := sitAt(t, build(t, stalemate), engine.Sequential, session.Lineup{Side: "west"})
	widestRun := func() (widest int) {
		p.press("F5")
		defer p.press("F5")
		for i, run := 0, 0; i < len(p.picture.Pix); i += 4 {
			if run++; [3]byte(p.picture.Pix[i:]) != [3]byte{0xff, 0, 0xff} {
				run = 0
			}
			widest = max(widest, run)
		}
		return widest
	}
	before := widestRun()
	for p.session.View().Turn() < 3 {
		p.press("E")
		p.wait()
	}
	if after := widestRun(); before > 100 || after < 500 {
		t.Errorf("west's colour runs for %d pixels at the start, and for %d once it has a level line", before, after)
	}
}
